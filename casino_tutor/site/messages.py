"""Gather the messages and compile their translations: python -m casino_tutor.site.messages [--check]

docs/translating.md says what each catalogue holds.
"""

import io
import json
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from ..text import typed
from ..tutor.puzzles.walks import script_lines
from ..widgets.figures import redrawn
from . import contents, generated, proofreading, prose, sources
from .catalogue import boards_of, chapter_of, figures_of
from .stages import stages
from .translations import LOCALE, finished, po_file, read, translated, typed_collisions, typed_lists

_READ_BY_PYTHON = ("tutor", "boards")
_KEYWORDS = {name: extract.DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext")}
_METHODS = {
    "tutor": {".py": "python", ".html": "jinja2"},
    "web": {".ts": "javascript", ".tsx": "javascript"},
}
_OPTIONS = {"parse_template_string": True, "template_string": False}


def _blank() -> Catalog:
    # A fixed date, so that the file changes only when a message does.
    date = datetime(2026, 1, 1, tzinfo=UTC)
    return Catalog(project="Casino Tutor", creation_date=date, header_comment="", fuzzy=False)


def _from_code(methods: dict[str, str]) -> Catalog:
    catalog = _blank()
    for path in sources.files_in(sources.PACKAGE):
        if method := methods.get(path.suffix):
            found = extract.extract_from_file(
                method, path, _KEYWORDS, ["Translators:"], _OPTIONS, True
            )
            place = [(path.relative_to(sources.PACKAGE).as_posix(), 0)]
            for _line, message, comments, context in found:
                catalog.add(message, locations=place, auto_comments=comments, context=context)
    return catalog


def _authored(notebook: Path) -> Iterator[str]:
    for board in boards_of(notebook):
        yield chapter_of(notebook) if "id" in board else ""
        yield from (board.get("title", ""), board.get("prompt", ""))
        yield from (board.get("hint", ""), board.get("explanation", ""))
        yield from (comment for _move, comment in script_lines(board.get("script", "")))
    for recipe in figures_of(notebook):
        yield from (text for text in redrawn(recipe).authored if re.search("[a-z]{2}", text))


def _from_boards() -> Catalog:
    catalog = _blank()
    for notebook in sources.notebooks():
        for text in filter(None, _authored(notebook)):
            catalog.add(text, locations=[(notebook.relative_to(sources.ROOT).as_posix(), 0)])
    for stage in stages():
        for text in (stage.part, stage.title):
            catalog.add(text, locations=[("_stages.yml", 0)])
    return catalog


def _from_pages() -> Catalog:
    catalog = _blank()
    for path in sources.pages():
        for passage in prose.of_page(path):
            catalog.add(passage.text, locations=[(path.relative_to(sources.ROOT).as_posix(), 0)])
    for part in contents.parts(sources.ROOT):
        if part.caption:
            catalog.add(part.caption, locations=[("_toc.yml", 0)])
    return catalog


def _from_typed() -> Catalog:
    catalog = _blank()
    for key, listed in typed.LISTS.items():
        catalog.add(listed, context=key)
    return catalog


@cache
def templates() -> dict[str, Catalog]:
    found = {domain: _from_code(methods) for domain, methods in _METHODS.items()}
    return found | {"boards": _from_boards(), "pages": _from_pages(), "typed": _from_typed()}


def _written(catalog: Catalog) -> bytes:
    pofile.write_po(
        out := io.BytesIO(),
        catalog,
        width=100,
        include_lineno=False,
        include_previous=True,
        ignore_obsolete=True,
    )
    # Babel signs the header, and a newer Babel must not make the file stale.
    lines = out.getvalue().splitlines(True)
    return b"".join(line for line in lines if not line.startswith(b'"Generated-By'))


def _by_file(forms: dict[str, list[str]]) -> dict[str, dict[str, list[str]]]:
    """So that a script can carry just the messages of the files that were bundled into it."""
    files: dict[str, dict[str, list[str]]] = {}
    for message in templates()["web"]:
        english = proofreading.forms_of(message.id)[0]
        for path, _line in message.locations if english in forms else ():
            files.setdefault(path, {})[english] = forms[english]
    return files


def files() -> Iterator[tuple[Path, bytes]]:
    """A changed message keeps its old translation, marked as fuzzy, for the translator to mend."""
    for domain, template in templates().items():
        for language in translated():
            catalog, path = read(language, domain), po_file(language, domain)
            catalog.update(template, update_creation_date=True)
            yield path, _written(catalog)
            if domain in _READ_BY_PYTHON:
                mofile.write_mo(out := io.BytesIO(), catalog)
                yield path.with_suffix(".mo"), out.getvalue()
    for language in translated():
        rule = read(language, "web").plural_expr
        forms = {"plural": rule, "files": _by_file(finished(language, "web"))}
        yield LOCALE / language / "web.json", json.dumps(forms, ensure_ascii=False).encode() + b"\n"
    lists = {language: typed_lists(language) for language in translated()}
    yield LOCALE / "typed.json", json.dumps(lists, ensure_ascii=False).encode() + b"\n"


def faults(language: str) -> Iterator[str]:
    lists = typed_lists(language)
    for domain, template in templates().items():
        for fault in proofreading.faults(template, read(language, domain), lists):
            yield f"{language}/LC_MESSAGES/{domain}.po: {fault}"


if __name__ == "__main__":
    if collisions := typed_collisions():
        sys.exit(collisions)
    generated.write_or_check(dict(files()), "make words")
    for each in (fault for language in translated() for fault in faults(language)):
        print(each)
