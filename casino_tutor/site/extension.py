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
from sphinx.errors import ConfigError, ExtensionError
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from ..engine import CasinoError
from ..formats.puzzles import PuzzleRecord, read_record
from ..studies import RESULTS
from ..text import ENGLISH, _, authored, is_spoken, pgettext, speaking
from ..widgets.scripts import in_language
from . import contents, copies, data, downloads, editions, pyodide, sources, stages, wheel
from .catalogue import boards_of, book_puzzles, check_outputs, set_titles
from .recording import check_size, compact, record
from .translations import LOCALE, in_prose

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
        self.other_editions: list[editions.Build] = []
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
        self.parts = [
            part._replace(caption=in_prose(self.language, part.caption))
            for part in contents.parts(self.root)
        ]
        pages: dict[str, list[str]] = {}
        for puzzle in self.puzzles:
            pages.setdefault(puzzle["page"], []).append(puzzle["id"])
        # A change in html_context makes Sphinx write every page again, as a new release needs.
        config.html_context["casino"] = {
            "release": self.release,
            "wheel": f"{editions.site_root(self.language)}_static/{wheel.NAME}",
            "fonts": sorted(font.name for font in _BUNDLES.glob("site/*.woff2")),
            "first_stage": stages.stages(self.root)[0].id,
            "translated": self.language != ENGLISH,
            "twins": [twin._asdict() for twin in editions.twins(self.language)],
            "page_puzzles": compact(pages),
            "engine_bytes": sum(len(file) for name, file in engine.items() if "mjs" not in name),
            "engine_megabytes": round(
                sum(len(gzip.compress(d, 6)) for d in engine.values()) / 1e6, 1
            ),
        }

    def start_other_editions(self, app: Sphinx) -> None:
        self.other_editions = editions.start_building(app)

    def _wait_for_other_editions(self) -> None:
        while self.other_editions:  # a fault brings Sphinx back to `finish`, to stop those left
            edition = self.other_editions.pop()
            _logger.info(f"waiting for the edition in {edition.language}/ ...")
            is_built, said = edition.finish()
            if not is_built:
                raise ExtensionError(f"The edition in {edition.language}/ was not built.\n{said}")
            if said:
                _logger.warning(f"In the edition in {edition.language}/: {said}")

    def _write_bundles(self) -> None:
        with speaking(self.language):
            titles = {title: authored(title) for title in set_titles(self.root)}
        for path in [*(_BUNDLES / "site").iterdir(), *(_HERE / "theme").glob("icon*")]:
            if path.suffix == ".js" and path.name != "worker.js":
                script = in_language(path.read_text(encoding="utf-8"), self.language, titles)
                _write(self.assets / path.name, script)
            else:
                shutil.copyfile(path, self.assets / path.name)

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
        with speaking(self.language):
            context["body"] = _polish(body, escape(pgettext("rows and columns", "Table")))
        context["bundles"] = _bundles_for('data-casino-page="search"' if page == "search" else body)
        context["form"] = contents.form_of(self.root, page)
        context["parts"] = self.parts
        context["titles"] = {name: title.astext() for name, title in app.env.titles.items()}
        context["_"] = self._worded

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            for edition in self.other_editions:
                edition.finish(give_up=True)
            return
        self._remove_stale(app.env.found_docs)
        self._write_bundles()
        with speaking(self.language):
            pages = sorted(app.env.found_docs)
            for name, script in data.scripts(
                self.root, self.out, pages, self.puzzles, self._recording
            ):
                _write(self.assets / name, script)
        if self.language == ENGLISH:
            wheel.write(self.out / "_static", self.root)
        for path in sources.notebooks(self.root):
            with speaking(self.language):
                _write(
                    self.out / path.relative_to(self.root), downloads.notebook_of(path, wheel.NAME)
                )
        _write(self.out / "manifest.webmanifest", compact(self._manifest()))
        _write(self.out / "classroom.json", "{}")
        _write(self.out / ".nojekyll", "")
        _write(self.out / "index.html", _FRONT_DOOR.format(language=self.language))
        self._wait_for_other_editions()
        # Written last, since it marks the site as whole.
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
    '<!DOCTYPE html><html lang="{language}"><title>Casino Tutor</title><link rel="icon" href="data:,">'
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
    app.connect("builder-inited", site.start_other_editions)
    app.connect("source-read", editions.translate_source)
    app.connect("doctree-read", editions.translate_names, priority=100)  # before titles are listed
    app.connect("html-page-context", site.fill_page)
    app.connect("build-finished", site.finish)
    # A chapter is drawn and translated as it is read, so it must be read again when these change.
    used = [
        *LOCALE.glob("*/*/pages.po"),
        *_HERE.glob("*.py"),
        *_HERE.glob("../widgets/*.py"),
        RESULTS,
    ]
    return {
        "env_version": int(site.engine + sources.digest(sorted(used)), 16),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
