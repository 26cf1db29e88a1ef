"""Rows of cells in text, and tables to hand to a spreadsheet."""

import csv
import io
import re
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


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text.replace("\0", "").replace("\ufeff", "").rstrip("\x1a"))


def records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the line that it starts on.

    A quoted cell may run over several lines. But if each of those is a row in itself, the quote is a stray.
    """
    lines, start, width = lines_of(text), 0, 0
    while start < len(lines):
        rest = (lines[at] + "\n" for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            raise bad_input("open-quote", line=start + 1) from None
        plain = [line.split(delimiter) for line in lines[start : start + used] if line.strip()]
        is_open = any("\n" in cell for cell in cells)
        # Of one row that is cut in two, one part has at most half the cells.
        least = min(full := width or len(cells), (full + 3) // 2)
        if is_open and all(len(row) >= least for row in plain):
            cells, used = [cell.strip().strip('"') for cell in plain[0]], 1
        yield start + 1, [cell.strip() for cell in cells]
        start, width = start + used, max(width, len(cells))


def letter(column: int) -> str:
    """As a spreadsheet names it."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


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
