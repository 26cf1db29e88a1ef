"""Gather the messages and compile their translations: python -m casino_tutor.site.messages [--check]

There are three catalogues: `tutor` for Python and the page frame, `web` for the browser's scripts,
and `boards` for what the chapters write on their boards.
"""

import io
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from ..text import ENGLISH
from ..tutor.puzzles.walks import script_lines
from . import generated, sources
from .catalogue import boards_of, chapter_of
from .recording import compact
from .stages import stages

LOCALE = sources.PACKAGE / "text" / "locale"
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


def _from_boards() -> Catalog:
    catalog = _blank()
    for notebook in sources.notebooks():
        for text in filter(None, _authored(notebook)):
            catalog.add(text, locations=[(notebook.relative_to(sources.ROOT).as_posix(), 0)])
    for stage in stages():
        for text in (stage.part, stage.title):
            catalog.add(text, locations=[("_stages.yml", 0)])
    return catalog


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def templates() -> Iterator[tuple[Path, bytes]]:
    catalogs = {domain: _from_code(methods) for domain, methods in _METHODS.items()}
    for domain, catalog in (catalogs | {"boards": _from_boards()}).items():
        pofile.write_po(out := io.BytesIO(), catalog, width=100, include_lineno=False)
        # Babel signs the header, and a newer Babel must not make the file stale.
        lines = (
            line
            for line in out.getvalue().splitlines(True)
            if not line.startswith(b'"Generated-By')
        )
        yield LOCALE / f"{domain}.pot", b"".join(lines)


def compiled() -> Iterator[tuple[Path, bytes]]:
    """What Python's gettext reads. The browser's catalogue is made when the site is built."""
    for path in sorted(LOCALE.glob("*/LC_MESSAGES/*.po")):
        if path.stem != "web":
            mofile.write_mo(out := io.BytesIO(), _read(path))
            yield path.with_suffix(".mo"), out.getvalue()


def browser_script(language: str) -> str:
    """Sets what web/platform/text.ts reads. English needs none."""
    if language == ENGLISH:
        return ""
    catalog, forms = _read(LOCALE / language / "LC_MESSAGES" / "web.po"), {}
    for message in catalog:
        texts = message.string if isinstance(message.string, tuple | list) else [message.string]
        if message.id and all(texts) and not message.fuzzy:
            forms[message.id if isinstance(message.id, str) else message.id[0]] = texts
    return (
        f"globalThis.casinoText={{plural:n=>Number({catalog.plural_expr}),forms:{compact(forms)}}}"
    )


if __name__ == "__main__":
    generated.write_or_check(dict([*templates(), *compiled()]), "make words")
