"""What makes an edition an app: its front address, its manifest and its service worker."""

from pathlib import Path

from ..text import ENGLISH
from ..widgets.scripts import BUNDLES
from . import editions, sources
from .assets import ENGINE
from .moved import signpost
from .recording import compact


def write(out: Path, assets: Path, language: str) -> None:
    """On a home screen, Safari does not clear the book's storage."""
    icons = [
        {
            "src": f"{assets.relative_to(out).as_posix()}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        **dict.fromkeys(("name", "short_name"), "Casino Tutor"),
        "lang": language,
        "start_url": "book/index.html",
        "scope": "./",
        "display": "standalone",
        **dict.fromkeys(("theme_color", "background_color"), "#1f6a50"),
        "icons": icons,
    }
    named = {
        "index.html": signpost("book/index.html", language),
        "classroom.json": "{}",
        "manifest.webmanifest": compact(manifest),
    }
    for name, text in {**named, ".nojekyll": ""}.items():
        sources.write(out / name, text)
    paths = [
        out / "search.html",
        *sources.files_in(assets),
        *sorted((out / "book").rglob("*.html")),
    ]
    # The English edition has written the engine before it starts any other.
    shared = out / editions.site_root(language) / assets.relative_to(out) / ENGINE
    paths += sources.files_in(shared) if language != ENGLISH and shared.is_dir() else []
    release = {
        "id": assets.name,
        "files": [
            *named,
            *(path.relative_to(out).as_posix() for path in paths if path.suffix != ".br"),
        ],
    }
    # Written last, since it marks the site as whole.
    script = (BUNDLES / "offline-worker.js").read_text(encoding="utf-8")
    sources.write(out / "offline.js", f"globalThis.RELEASE={compact(release)};\n{script}")
