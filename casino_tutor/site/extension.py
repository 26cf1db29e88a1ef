"""The Sphinx extension that makes a Jupyter Book build into the live site."""

import gzip
import hashlib
import json
import re
import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging

from ..engine import FORMS
from ..tutor import mistakes
from ..tutor.exercise import Exercise, Json
from ..tutor.themes import THEMES
from ..tutor.wording import rules as rule_words
from . import notebooks, pyodide, sources, wheel
from .catalogue import book_puzzles, exercises_in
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
        self.puzzles = list(book_puzzles(self.root))
        engine = sources.digest([*sources.browser_modules(), _HERE / "recording.py"])
        self.recordings = Path(app.doctreedir) / "recordings" / engine

    def configure(self, app: Sphinx, config: Config) -> None:
        shutil.rmtree(self.assets.parent, ignore_errors=True)
        self.assets.mkdir(parents=True)
        engine = self._pack_engine()
        pages: dict[str, list[str]] = {}
        for puzzle in self.puzzles:
            pages.setdefault(puzzle["page"], []).append(puzzle["id"])
        # A change in html_context makes Sphinx write every page again, as a new release needs.
        config.html_context["casino"] = {
            "release": self.release,
            "wheel": wheel.NAME,
            "page_puzzles": compact(pages),
            "engine_bytes": sum(len(data) for name, data in engine.items() if "mjs" not in name),
            "engine_megabytes": round(
                sum(len(gzip.compress(d, 6)) for d in engine.values()) / 1e6, 1
            ),
        }

    def _pack_engine(self) -> dict[str, bytes]:
        folder = self.assets / "pyodide"
        _logger.info("packing the card engine (Pyodide is downloaded the first time)...")
        try:
            pyodide.pack(folder)
        except pyodide.Unavailable as error:
            _logger.warning(
                f"Pyodide could not be fetched ({error}). The lessons will work, but these pages "
                f"will not: {_NEEDS_ENGINE}."
            )
            return {}
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    def _recording(self, board: Json) -> str:
        exercise = Exercise.from_json(board).to_json()
        kept = self.recordings / hashlib.sha256(compact(exercise).encode()).hexdigest()
        if not kept.exists():
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_text(compact(record(exercise)), encoding="utf-8")
        return kept.read_text(encoding="utf-8")

    def add_recordings(
        self, app: Sphinx, page: str, template: str, context: Json, tree: Any
    ) -> None:
        body = context.get("body", "")
        context["recordings"] = [self._recording(board) for board in exercises_in(body)]
        check_size(page, context["recordings"])
        context["body"] = _polish(body)

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            return
        for path in [
            *(_BUNDLES / n for n in ("site.js", "site.css", "worker.js", "THIRD-PARTY.txt")),
            _HERE / "theme" / "icon.svg",
        ]:
            shutil.copyfile(path, self.assets / path.name)
        self._write_puzzles()
        wheel.write(self.out / "_static", self.root)
        for path in sources.notebooks(self.root):
            _write(self.out / path.relative_to(self.root), notebooks.for_download(path, wheel.NAME))
        _write(self.out / "classroom.json", "{}")
        _write(self.out / ".nojekyll", "")
        _write(self.out / "index.html", _FRONT_DOOR)
        release = compact({"id": self.release, "files": self._offline_files()})
        script = (_BUNDLES / "offline-worker.js").read_text(encoding="utf-8")
        _write(self.out / "offline.js", f"globalThis.RELEASE={release};\n{script}")

    def _write_puzzles(self) -> None:
        for puzzle in self.puzzles:
            script = f"(globalThis.casinoRecordings??={{}})[{json.dumps(puzzle['id'])}]="
            _write(self.assets / "puzzles" / f"{puzzle['id']}.js", script + self._recording(puzzle))
        listed = ("id", "title", "theme", "level", "rules", "page", "chapter")
        catalogue = {
            "puzzles": [{name: puzzle[name] for name in listed} for puzzle in self.puzzles],
            "themes": {name: theme.title for name, theme in THEMES.items()},
            "forms": {name: rule_words.name(rules) for name, rules in FORMS.items()},
            "players": {name: rules.player_counts for name, rules in FORMS.items()},
            "mistakes": mistakes.KINDS,
        }
        _write(self.assets / "catalogue.js", f"globalThis.casinoCatalogue={compact(catalogue)}")

    def _offline_files(self) -> list[str]:
        search = (
            "documentation_options",
            "doctools",
            "sphinx_highlight",
            "searchtools",
            "language_data",
        )
        paths = [*sources.files_in(self.assets), *sorted((self.out / "book").rglob("*.html"))]
        named = ["index.html", "search.html", "searchindex.js", "classroom.json"]
        return [
            *named,
            *(f"_static/{name}.js" for name in search),
            *(p.relative_to(self.out).as_posix() for p in paths),
        ]


_FRONT_DOOR = (
    '<!DOCTYPE html><html lang="en"><title>Casino Tutor</title><link rel="icon" href="data:,">'
    '<meta http-equiv="refresh" content="0; url=book/index.html">'
    '<a href="book/index.html">Casino Tutor</a></html>'
)


def _polish(body: str) -> str:
    """Mark the cards in prose, let wide tables scroll, and give each puzzle an anchor."""

    def mark(match: re.Match[str]) -> str:
        return f'<span class="ct-{"red" if match[2] in "♥♦" else "black"}">{match[1]}\ufe0e</span>'

    def anchor(match: re.Match[str]) -> str:
        found = exercises_in(match[0])[0].get("id")
        return f'id="{found}" {match[0]}' if found else match[0]

    body = re.sub(r"data-casino-board data-exercise='[^']*'>", anchor, body)
    if "tag_show-code" not in body:  # colouring hidden code would add thousands of elements
        body = re.sub(r"(?s)<pre>.*?</pre>", lambda pre: re.sub("</?span.*?>", "", pre[0]), body)
    scroller = r'<div class="ct-scroll" tabindex="0" role="group" aria-label="Table">\g<0></div>'
    body = re.sub(r'(?s)<table class="[^"]*docutils.*?</table>', scroller, body)
    return re.sub(r"(?s)<p>.*?</p>", lambda match: _CARD_IN_TEXT.sub(mark, match[0]), body)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def setup(app: Sphinx) -> Json:
    site = Site(app)
    app.add_html_theme("casino", str(_HERE / "theme"))
    app.connect("config-inited", site.configure)
    app.connect("html-page-context", site.add_recordings)
    app.connect("build-finished", site.finish)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
