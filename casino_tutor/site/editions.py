"""The book in each language. English is at the site's root, and each other edition is a whole site inside it."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from ..text import ENGLISH, N_, _, speaking, typed
from . import prose, sources
from .translations import in_prose, translated

# Translators: name your own language here. It is shown to a browser that prefers it.
_OFFER = N_("This book is also in English.")


class Twin(NamedTuple):
    """Another edition, in its own words. `root` leads there from this edition's root."""

    language: str
    root: str
    name: str
    browsers: str
    offer: str
    accept: str
    decline: str


def site_root(language: str) -> str:
    return "" if language == ENGLISH else "../"


def twins(language: str) -> list[Twin]:
    def twin(other: str) -> Twin:
        lists = typed.by_language()[other]
        with speaking(other):
            offer = _(_OFFER), _("Read it in English"), _("No, thanks")
        root, browsers = (
            site_root(language) + sources.edition_folder(other),
            " ".join(lists["browser languages"]),
        )
        return Twin(other, root, lists["language"][0], browsers, *offer)

    return [twin(other) for other in typed.by_language() if other != language]


def translate_source(app: Sphinx, page: str, source: list[str]) -> None:
    """Names wait for `translate_names`, so that every edition has the same anchors."""
    if app.config.language == ENGLISH:
        return

    def wording(passage: prose.Passage) -> str:
        return passage.text if passage.is_name else in_prose(app.config.language, passage.text)

    source[0] = prose.page_reworded(source[0], Path(app.env.doc2path(page)).suffix, wording)


def translate_names(app: Sphinx, tree: nodes.document) -> None:
    if app.config.language == ENGLISH:
        return
    headings = [
        title for title in tree.findall(nodes.title) if isinstance(title.parent, nodes.section)
    ]
    for name in (*headings, *tree.findall(nodes.term)):
        if (said := in_prose(app.config.language, name.rawsource)) != name.rawsource:
            name[:] = [nodes.Text(said)]
    for glossary in tree.findall(addnodes.glossary):
        glossary[0][:] = sorted(glossary[0].children, key=lambda entry: entry.astext().casefold())


class Build:
    """One other edition, built by a second Sphinx while the first goes on."""

    def __init__(self, app: Sphinx, language: str) -> None:
        self.language, self._said = language, tempfile.TemporaryFile()  # noqa: SIM115
        folders = [app.srcdir, app.outdir / language, "-d", app.doctreedir / language]
        options = ["-c", Path(__file__).parent, "-D", f"language={language}", "--quiet"]
        command = [*sources.SPHINX, *map(str, [*folders, *options])]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=self._said)

    def finish(self, give_up: bool = False) -> tuple[bool, str]:
        """Whether it was built, and its warnings."""
        if give_up:
            self._process.terminate()
        is_built = self._process.wait() == 0
        with self._said as said:
            said.seek(0)
            return is_built, said.read().decode(errors="replace").strip()


def start_building(app: Sphinx) -> list[Build]:
    return [Build(app, each) for each in translated()] if app.config.language == ENGLISH else []
