"""The Sphinx extension that makes a Jupyter Book build into the live site."""

import gzip
import hashlib
import re
import shutil
from html import escape
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config
from sphinx.errors import ConfigError
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from ..engine import CasinoError
from ..formats.puzzles import PuzzleRecord, read_record
from ..text import _, is_spoken, speaking
from . import contents, copies, data, downloads, messages, pyodide, sources, stages, wheel
from .catalogue import boards_of, book_puzzles, check_outputs
from .recording import check_size, compact, record

_HERE = Path(__file__).parent
_BUNDLES = sources.PACKAGE / "web" / "dist"
_NEEDS_ENGINE = "Try any position, Our house rules, Score pad, Practice, Play, Set work and Results"
_CARD_IN_TEXT = re.compile(r"(?<!\w)((?:10|[2-9AJQK])([♠♥♦♣]))(?=[^<>]*<)")
_logger = logging.getLogger(__name__)


class Site:
    """One build's state. Its methods are the Sphinx event handlers."""

    def __init__(self, app: Sphinx) -> None:
        self.root = Path(app.srcdir)
        self.out = Path(app.outdir)
        self.release = sources.release(self.root)
        self.assets = self.out / "_static" / "casino" / self.release
        try:
            check_outputs(self.root)
        except CasinoError as error:
            raise ConfigError(str(error)) from None
        self.puzzles = list(book_puzzles(self.root))
        self.parts = contents.parts(self.root)
        self.engine = sources.digest(
            [*sources.browser_modules(), _HERE / "recording.py", _HERE / "boards.py"]
        )
        self.recordings = Path(app.doctreedir) / "recordings" / self.engine

    def configure(self, app: Sphinx, config: Config) -> None:
        self.language: str = config.language
        if not is_spoken(self.language):
            raise ConfigError(
                f"There are no compiled catalogues for “{self.language}”. Run: make words"
            )
        shutil.rmtree(self.assets.parent, ignore_errors=True)
        self.assets.mkdir(parents=True)
        engine = self._pack_engine()
        if script := messages.browser_script(self.language):
            _write(self.assets / "text.js", script)
        pages: dict[str, list[str]] = {}
        for puzzle in self.puzzles:
            pages.setdefault(puzzle["page"], []).append(puzzle["id"])
        # A change in html_context makes Sphinx write every page again, as a new release needs.
        config.html_context["casino"] = {
            "release": self.release,
            "wheel": wheel.NAME,
            "first_stage": stages.stages(self.root)[0].id,
            "translated": bool(script),
            "page_puzzles": compact(pages),
            "engine_bytes": sum(len(file) for name, file in engine.items() if "mjs" not in name),
            "engine_megabytes": round(
                sum(len(gzip.compress(d, 6)) for d in engine.values()) / 1e6, 1
            ),
        }

    def _pack_engine(self) -> dict[str, bytes]:
        folder = self.assets / "pyodide"
        _logger.info("packing the card engine (Pyodide is downloaded the first time)...")
        try:
            pyodide.pack(folder, self.language)
        except pyodide.Unavailable as error:
            _logger.warning(
                f"Pyodide could not be fetched ({error}). The lessons will work, but these pages "
                f"will not: {_NEEDS_ENGINE}."
            )
            return {}
        return {
            path.name: path.read_bytes()
            for path in folder.iterdir()
            if path.name != pyodide.FILES_ZIP
        }

    def _recording(self, board: PuzzleRecord) -> str:
        board = read_record(board)
        kept = self.recordings / self.language / hashlib.sha256(compact(board).encode()).hexdigest()
        if not kept.exists():
            with speaking(self.language):
                _write(kept, compact(record(board)))
        return kept.read_text(encoding="utf-8")

    def _worded(self, message: str) -> str:
        with speaking(self.language):
            return escape(_(message))

    def fill_page(
        self, app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
    ) -> None:
        notebook, body = self.root / f"{page}.ipynb", context.get("body", "")
        boards = boards_of(notebook) if notebook.exists() else []
        context["recordings"] = [self._recording(board) for board in boards]
        check_size(page, context["recordings"])
        context["body"] = _polish(body, self._worded("Table"))
        context["bundles"] = _bundles_for('data-casino-page="search"' if page == "search" else body)
        context["form"] = contents.form_of(self.root, page)
        context["parts"] = self.parts
        context["titles"] = {name: title.astext() for name, title in app.env.titles.items()}
        context["_"] = self._worded

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            return
        self._remove_stale(app.env.found_docs)
        for path in [*(_BUNDLES / "site").iterdir(), *(_HERE / "theme").glob("icon*")]:
            shutil.copyfile(path, self.assets / path.name)
        with speaking(self.language):
            pages = sorted(app.env.found_docs)
            for name, script in data.scripts(
                self.root, self.out, pages, self.puzzles, self._recording
            ):
                _write(self.assets / name, script)
        wheel.write(self.out / "_static", self.root)
        for path in sources.notebooks(self.root):
            with speaking(self.language):
                _write(
                    self.out / path.relative_to(self.root), downloads.notebook_of(path, wheel.NAME)
                )
        _write(self.out / "manifest.webmanifest", compact(self._manifest()))
        _write(self.out / "classroom.json", "{}")
        _write(self.out / ".nojekyll", "")
        _write(self.out / "index.html", _FRONT_DOOR)
        release = compact({"id": self.release, "files": self._offline_files()})
        script = (_BUNDLES / "offline-worker.js").read_text(encoding="utf-8")
        _write(self.out / "offline.js", f"globalThis.RELEASE={release};\n{script}")

    def _manifest(self) -> dict[str, object]:
        """Makes the book an app on a home screen, where Safari does not clear its storage."""
        assets = self.assets.relative_to(self.out).as_posix()
        return {
            "name": "Casino Tutor",
            "short_name": "Casino Tutor",
            "lang": self.language,
            "start_url": "book/index.html",
            "scope": "./",
            "display": "standalone",
            "theme_color": "#1f6a50",
            "background_color": "#1f6a50",
            "icons": [
                {
                    "src": f"{assets}/icon-{size}.png",
                    "sizes": f"{size}x{size}",
                    "type": "image/png",
                    "purpose": purpose,
                }
                for size in (192, 512)
                for purpose in ("any", "maskable")
            ],
        }

    def _remove_stale(self, pages: set[str]) -> None:
        """Sphinx leaves the page of a chapter that has gone. Notebooks and the wheel are written anew."""
        for path in list(copies.published_files(self.out)):
            if path.relative_to(self.out).as_posix().removesuffix(".html") not in pages:
                copies.remove(path)

    def _offline_files(self) -> list[str]:
        paths = [*sources.files_in(self.assets), *sorted((self.out / "book").rglob("*.html"))]
        named = ["index.html", "search.html", "classroom.json", "manifest.webmanifest"]
        return [*named, *(path.relative_to(self.out).as_posix() for path in paths)]


_FRONT_DOOR = (
    '<!DOCTYPE html><html lang="en"><title>Casino Tutor</title><link rel="icon" href="data:,">'
    '<meta http-equiv="refresh" content="0; url=book/index.html">'
    '<a href="book/index.html">Casino Tutor</a></html>'
)


def _bundles_for(body: str) -> dict[str, str | list[str]]:
    """A page's one script, and its styles. `data-casino-page` names them; a chapter has `site`."""
    named = re.search(r'data-casino-page="([\w-]+)"', body)
    name = named[1] if named else "lesson-plan" if "data-casino-set" in body else "site"
    if not (_BUNDLES / "site" / f"{name}.js").exists():
        raise ConfigError(f"No script is bundled for the page “{name}”. Run: make bundle")
    styles = [
        each
        for each in dict.fromkeys(["site.css", f"{name}.css"])
        if (_BUNDLES / "site" / each).exists()
    ]
    return {"script": f"{name}.js", "styles": styles}


def _polish(body: str, table_label: str) -> str:
    """Mark the cards in prose, and let wide tables scroll."""

    def mark(match: re.Match[str]) -> str:
        return f'<span class="ct-{"red" if match[2] in "♥♦" else "black"}">{match[1]}\ufe0e</span>'

    def scroller(table: re.Match[str]) -> str:
        return f'<div class="ct-scroll" tabindex="0" role="group" aria-label="{table_label}">{table[0]}</div>'

    if "tag_show-code" not in body:  # colouring hidden code would add thousands of elements
        body = re.sub(r"(?s)<pre>.*?</pre>", lambda pre: re.sub("</?span.*?>", "", pre[0]), body)
    body = re.sub(r'(?s)<table class="[^"]*docutils.*?</table>', scroller, body)
    return re.sub(
        r"(?s)<p>.*?</p>|<li>[^<]+</li>", lambda match: _CARD_IN_TEXT.sub(mark, match[0]), body
    )


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _use_our_search(app: Sphinx) -> None:
    """Sphinx's own index holds the hidden code, and with it the puzzles' solutions."""
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False
        app.config.html_additional_pages = {"search": "search.html"}
        Path(app.outdir, "searchindex.js").unlink(missing_ok=True)


def setup(app: Sphinx) -> ExtensionMetadata:
    site = Site(app)
    app.add_html_theme("casino", str(_HERE / "theme"))
    app.connect("config-inited", site.configure)
    app.connect("builder-inited", _use_our_search)
    app.connect("html-page-context", site.fill_page)
    app.connect("build-finished", site.finish)
    # The engine draws the boards while a chapter is read, so a changed engine must read them again.
    return {
        "env_version": int(site.engine, 16),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
