"""The Sphinx extension that makes a Jupyter Book build into the live site."""

import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config
from sphinx.errors import ConfigError
from sphinx.util.typing import ExtensionMetadata

from ..engine import CasinoError
from ..studies import RESULTS
from ..text import ENGLISH, is_spoken, speaking
from ..widgets.scripts import BUNDLES
from . import (
    assets,
    contents,
    copies,
    data,
    downloads,
    editions,
    installable,
    moved,
    pages,
    printing,
    sources,
    stages,
    wheel,
)
from .catalogue import book_puzzles, check_outputs
from .recording import Recordings, compact
from .translations import LOCALE, in_prose, typed_collisions

_HERE = Path(__file__).parent


class Site:
    """One build's state. Its methods are the Sphinx event handlers, and each hands its job on."""

    def __init__(self, app: Sphinx) -> None:
        self.root, self.out = Path(app.srcdir), Path(app.outdir)
        self.assets = self.out / "_static" / "casino" / sources.release(self.root)
        try:
            check_outputs(self.root)
        except CasinoError as error:
            raise ConfigError(str(error)) from None
        if collisions := typed_collisions():
            raise ConfigError(collisions)
        self.puzzles = list(book_puzzles(self.root))
        self.other_editions = editions.OtherEditions()
        self.engine = sources.digest(
            [*sources.browser_modules(), _HERE / "recording.py", _HERE / "boards.py"]
        )
        self.recordings = Recordings(Path(app.doctreedir) / "recordings" / self.engine)

    def configure(self, app: Sphinx, config: Config) -> None:
        self.language: str = config.language
        if not is_spoken(self.language):
            raise ConfigError(
                f"There are no compiled catalogues for “{self.language}”. Run: make words"
            )
        for stale in (self.assets.parent, self.out / "jupyter_execute"):
            shutil.rmtree(stale, ignore_errors=True)
        self.assets.mkdir(parents=True)
        self.parts = [
            part._replace(caption=in_prose(self.language, part.caption))
            for part in contents.parts(self.root)
        ]
        kept = Path(app.doctreedir, editions.site_root(self.language), "engine").resolve()
        ids: dict[str, list[str]] = {}
        for puzzle in self.puzzles:
            ids.setdefault(puzzle["page"], []).append(puzzle["id"])
        # A change in html_context makes Sphinx write every page again, as a new release needs.
        config.html_context["casino"] = {
            "release": self.assets.name,
            "wheel": f"{editions.site_root(self.language)}_static/{wheel.NAME}",
            "site_root": editions.site_root(self.language),
            "fonts": sorted(font.name for font in BUNDLES.glob("site/*.woff2")),
            "first_stage": stages.stages(self.root)[0].id,
            "translated": self.language != ENGLISH,
            "twins": [twin._asdict() for twin in editions.twins(self.language)],
            "page_puzzles": compact(ids),
            **assets.pack_engine(self.assets, self.language, kept),
        }

    def fill_page(
        self, app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
    ) -> None:
        titles = {
            name: contents.numbered(self.root, name, title.astext())
            for name, title in app.env.titles.items()
        }
        with speaking(self.language):
            context |= pages.context_for(
                self.root, page, context.get("body", ""), titles, self.recordings
            )
        context["parts"] = self.parts
        context["before"], context["after"] = contents.neighbours(
            self.root, page, app.config.root_doc
        )

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            return self.other_editions.give_up()
        built = sorted(app.env.found_docs)
        copies.remove_all_but(self.out, built)
        with speaking(self.language):
            assets.write_bundles(self.assets, self.root)
            for course in contents.courses(self.root):
                printing.fill(self.out, course)
            moved.write(self.out, self.language)
            for name, script in data.scripts(
                self.root, self.out, built, self.puzzles, self.recordings
            ):
                sources.write(self.assets / name, script)
            for path in sources.notebooks(self.root):
                sources.write(
                    self.out / path.relative_to(self.root), downloads.notebook_of(path, wheel.NAME)
                )
        if self.language == ENGLISH:
            wheel.write(self.out / "_static", self.root)
        self.other_editions.wait()
        installable.write(self.out, self.assets, self.language)


def _use_our_search(app: Sphinx) -> None:
    """Sphinx's own index holds the hidden code, and with it the puzzles' solutions."""
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False
        app.config.html_additional_pages = {"search": "search.html"}
        Path(app.outdir, "searchindex.js").unlink(missing_ok=True)


def _keep_notebooks_out(app: Sphinx) -> None:
    """MyST-NB writes a copy of each beside the output folder, which for another edition is inside the site."""
    env: Any = app.env
    env.mystnb_config.output_folder = str(Path(app.doctreedir, "jupyter_execute").resolve())


def setup(app: Sphinx) -> ExtensionMetadata:
    site = Site(app)
    app.add_html_theme("casino", str(assets.THEME))
    app.connect("config-inited", site.configure)
    app.connect("builder-inited", _use_our_search)
    app.connect("builder-inited", _keep_notebooks_out, priority=900)
    app.connect("builder-inited", site.other_editions.start)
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
