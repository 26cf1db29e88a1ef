"""The book in each language. English is at the site's root, and each other edition is a whole site inside it."""

import subprocess
import tempfile
from pathlib import Path
from typing import IO, NamedTuple

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util import logging

from ..text import ENGLISH, N_, _, speaking, typed
from . import prose, rerun, sources
from .translations import in_prose, translated

# Translators: name your own language here. It is shown to a browser that prefers it.
_OFFER = N_("This book is also in English.")
_logger = logging.getLogger(__name__)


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

    suffix = Path(app.env.doc2path(page)).suffix
    source[0] = prose.page_reworded(source[0], suffix, wording)
    if suffix == ".ipynb":
        source[0] = rerun.with_outputs_in(app.config.language, source[0])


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


class OtherEditions:
    """Each is built by a Sphinx of its own, while the English one goes on."""

    def __init__(self) -> None:
        self._builds: dict[str, tuple[subprocess.Popen[bytes], IO[bytes]]] = {}

    def start(self, app: Sphinx) -> None:
        for language in translated() if app.config.language == ENGLISH else []:
            folders = [app.srcdir, app.outdir / language, "-d", app.doctreedir / language]
            options = ["-c", Path(__file__).parent, "-D", f"language={language}", "--quiet"]
            command = [*sources.SPHINX, *map(str, [*folders, *options])]
            said = tempfile.TemporaryFile()  # noqa: SIM115
            self._builds[language] = (
                subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=said),
                said,
            )

    def wait(self) -> None:
        for language, (process, said) in self._builds.items():
            _logger.info(f"waiting for the edition in {language}/ ...")
            process.wait()
            said.seek(0)
            warnings = said.read().decode(errors="replace").strip()
            if process.returncode:  # Sphinx then comes back to `give_up`, for those that are left
                raise ExtensionError(f"The edition in {language}/ was not built.\n{warnings}")
            if warnings:
                _logger.warning(f"In the edition in {language}/: {warnings}")

    def give_up(self) -> None:
        for process, _said in self._builds.values():
            process.terminate()
            process.wait()
