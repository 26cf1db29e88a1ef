"""Rows of cells in text, and tables to hand to a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from typing import TypedDict

from ..formats.inputs import bad_input
from ..text import _, pgettext

MAX_BYTES = 1_000_000
DELIMITERS = "\t,;|"
LINES_ABOVE_HEADINGS = 50


class Page(TypedDict):
    """Text, with the name of its file or sheet if there are several."""

    name: str
    text: str


class Spreadsheet(TypedDict):
    """Its first row has the headings."""

    name: str
    rows: list[list[str | int]]


def records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the line that it starts on."""
    lines = io.StringIO(text.replace("\0", "").replace("\ufeff", "").rstrip("\x1a"), newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise bad_input("open-quote", line=line) from None


def place(page: str, line: int) -> str:
    return _("{page}, line {line}", page=page, line=line) if page else _("Line {line}", line=line)


def note(where: str, problem: object) -> str:
    return _("{place}: {problem}", place=where, problem=problem)


def as_csv(table: Spreadsheet) -> bytes:
    """A spreadsheet would run text that starts like a formula. The byte order mark is for Excel."""
    out = io.StringIO()
    csv.writer(out, delimiter=pgettext("between the cells of a CSV file", ",")).writerows(
        [f"'{cell}" if str(cell).lstrip().startswith(tuple("=+-@")) else cell for cell in row]
        for row in table["rows"]
    )
    return out.getvalue().encode("utf-8-sig")
