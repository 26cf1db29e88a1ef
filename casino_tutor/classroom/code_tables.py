"""The tables among a teacher's result codes, such as a form's export, and the little that is kept of them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple, TypedDict

from ..engine import CasinoError
from ..formats.inputs import as_number, short_text
from ..text import _
from .code_finder import CodeFinder
from .columns import HEADING_WORDS, SEAT, Cells, FoundRow, FoundTable, Pointed, having, says
from .names import is_prose, without_stamps
from .tables import DELIMITERS, MAX_BYTES, Page, lines_of, records

_ROWS_SHOWN = 40


class CodeLine(NamedTuple):
    """`maybe` has the names that could be meant, where none is sure. `seat` is one that was written beside it."""

    line: int
    name: str
    code: str
    maybe: tuple[str, ...] = ()
    seat: int = 0


class ReadCodes(TypedDict):
    """`kept` is each page with only its names and codes. It `asks` if words are dropped, or in doubt.

    `loose` are the first few lines that are in no table.
    """

    tables: list[FoundTable]
    loose: list[str]
    kept: list[Page]
    asks: bool


class _Row(NamedTuple):
    """`sound` are the columns that hold a sound code of this set."""

    line: int
    cells: list[str]
    sound: list[int]

    @property
    def lines(self) -> range:
        return range(self.line, self.line + 1 + "".join(self.cells).count("\n"))


class CodeTable:
    def __init__(self, heading: _Row | None, rows: list[_Row], finder: CodeFinder) -> None:
        self.heading, self.finder = heading, finder
        self.lines = {line for row in [*rows, *filter(None, [heading])] for line in row.lines}
        self.cells = Cells.padded(
            heading.cells if heading else [], {row.line: row.cells for row in rows}
        )
        self.usual = _code_column(rows, finder)
        # A pupil may have put her code under the wrong question.
        others = {row.sound[0] for row in rows if row.sound and self.usual not in row.sound}
        self.strays = {at for at in others if not all(map(finder.spans, self.cells.filled(at)))}
        codes = {self.usual, *(at for row in rows for at in row.sound)} - self.strays
        seats = [at for at in self.cells.saying(SEAT) if at not in codes][:1]
        roles, self.is_sure = self.cells.proposed(sorted(codes), seats)
        self.pointed = Pointed(roles=roles, left_out=[])
        self.rivals = [] if self.is_sure else self.cells.readings([*codes, *seats])[0]

    def point(self, pointed: Pointed) -> None:
        self.pointed, self.rivals = pointed, []

    def _codes_in(self, cells: list[str], columns: Sequence[int]) -> list[str]:
        spans = (self.finder.spans(without_stamps(cells[at])) for at in columns)
        return list(dict.fromkeys(span.code for each in spans for span in each))

    def _name_in(self, cells: list[str], columns: Sequence[int]) -> str:
        without_codes = (at for at in columns if not self.finder.has_sound(cells[at]))
        return self.cells.name_in(cells, without_codes)

    def entries(self) -> Iterator[CodeLine]:
        """While the columns are in doubt, so is each name."""
        names, codes, seats = (
            having(role, self.pointed, self.cells) for role in ("name", "code", "seat")
        )
        for line, cells in self.cells.rows.items():
            astray = self._codes_in(cells, sorted(self.strays) if self.usual in codes else [])
            found = [*self._codes_in(cells, codes), *filter(self.finder.is_sound, astray)]
            name = self._name_in(cells, names)
            maybe = tuple(filter(None, (self._name_in(cells, each) for each in self.rivals)))
            seat = next((number for at in seats if (number := as_number(cells[at]))), 0)
            if line in self.pointed["left_out"] or not (found or name):
                continue
            for code in dict.fromkeys(found or [""]):
                yield CodeLine(line, "" if maybe and code else name, code, maybe, seat)

    def kept(self) -> dict[int, str]:
        """Each of its lines, written again so that `entries` gives the same."""
        found = list(self.entries())
        has_seats = any(entry.seat for entry in found)
        width = max([1, *(len(entry.maybe) for entry in found)])
        rows: dict[int, list[str]] = {line: [] for line in self.lines}
        for line, name, code, maybe, seat in found:
            names = [*(maybe or [name]), *[""] * width][:width]
            start = [str(seat or "")] * has_seats + names
            rows[line] = [*(rows[line] or start), code]
        if self.heading:
            codes = max(map(len, rows.values())) - has_seats - width
            headings = [_("Seat")] * has_seats + [_("Name")] * width + [_("Code")] * max(codes, 1)
            rows[self.heading.line] = headings
        # Without headings, tabs would make one name of the rivals.
        delimiter = "," if width > 1 and not self.heading else "\t"
        return {line: _written(cells, delimiter) for line, cells in rows.items()}

    @property
    def drops_something(self) -> bool:
        unused = having("", self.pointed, self.cells)
        return any(map(self.cells.filled, unused))

    def shown(self, page: str) -> FoundTable:
        names = having("name", self.pointed, self.cells)
        return FoundTable(
            page=page,
            headings=self.cells.headings,
            rows=[
                FoundRow(line=line, cells=cells, name=self._name_in(cells, names))
                for line, cells in islice(self.cells.rows.items(), _ROWS_SHOWN)
            ],
            count=len(self.cells.rows),
            pointed=self.pointed,
            is_sure=self.is_sure,
        )


def _written(cells: list[str], delimiter: str) -> str:
    csv.writer(out := io.StringIO(), delimiter=delimiter, lineterminator="").writerow(cells)
    return out.getvalue()


def _code_column(rows: list[_Row], finder: CodeFinder) -> int:
    """Where most sound codes are, or else most that are mistyped or another set's. It is -1 with none."""
    counts = Counter(at for row in rows for at in row.sound) or Counter(
        at
        for row in rows
        for at, cell in enumerate(row.cells)
        if finder.spans(without_stamps(cell))
    )
    return counts.most_common(1)[0][0] if counts else -1


def _are_headings(row: _Row, is_first: bool, finder: CodeFinder) -> bool:
    """A first row may have words that are not known, as long as it is unlike the rows of answers."""
    text = "\t".join(row.cells)
    if row.sound or without_stamps(text) != text or finder.spans(text):
        return False
    known = sum(says(cell, *HEADING_WORDS) for cell in row.cells)
    return known > 1 or (is_first and sum(map(bool, row.cells)) > 2 - known)


def _table(heading: _Row | None, rows: list[_Row], finder: CodeFinder) -> CodeTable | None:
    """Of the rows that fit. The others can still be read line by line."""
    column = _code_column(rows, finder)
    if heading:
        width = len(heading.cells)
        rows = [
            row
            for row in rows
            if len(row.cells) == width
            or (len(row.cells) < width and (not row.sound or column in row.sound))
        ]
    else:
        shapes = {(len(row.cells), *row.sound) for row in rows if row.sound}
        if [len(shape) for shape in shapes] != [2] or max(len(row.cells) for row in rows) < 3:
            return None
    return CodeTable(heading, rows, finder) if rows and column >= 0 else None


def tables_in(text: str, finder: CodeFinder, headed_only: bool = False) -> list[CodeTable]:
    """Several may have been pasted one after another."""
    found: list[CodeTable] = []
    for delimiter in (each for each in DELIMITERS if each in text):
        taken = {line for table in found for line in table.lines}
        try:
            rows = [
                _Row(line, cells, [at for at, cell in enumerate(cells) if finder.has_sound(cell)])
                for line, cells in records(text, delimiter)
                if len(cells) > 1 and any(cells) and line not in taken
            ]
        except CasinoError:  # an open quote
            continue
        blocks: list[tuple[_Row | None, list[_Row]]] = [(None, [])]
        is_first = True
        for row in rows:
            if _are_headings(row, is_first and not blocks[-1][1], finder):
                blocks.append((row, []))
            else:
                blocks[-1][1].append(row)
                is_first &= not row.sound
        for heading, below in blocks:
            table = _table(heading, below, finder) if heading else None
            rest = [row for row in below if not (table and row.line in table.lines)]
            found += filter(None, [table, None if headed_only else _table(None, rest, finder)])
    return sorted(found, key=lambda table: min(table.lines))


def _without_prose(line: str, finder: CodeFinder) -> str:
    edges = [0, *(edge for span in finder.spans(line) for edge in span[:2]), len(line)]
    if len(edges) == 2:
        return "" if is_prose(line) else line
    parts = (line[start:end] for start, end in pairwise(edges))
    return "".join(
        re.sub(r"[^\t;,|]+", lambda cell: " " if is_prose(cell[0]) else cell[0], part)
        for part in parts
    )


def read_codes(pages: list[Page], finder: CodeFinder, pointed: Sequence[Pointed] = ()) -> ReadCodes:
    """`pointed` has the teacher's word on each table, once she has seen them."""
    read, said = ReadCodes(tables=[], loose=[], kept=[], asks=False), iter(pointed)
    for page in pages:
        text = short_text(page["text"], "codes", MAX_BYTES)
        loose = {line: without_stamps(each) for line, each in enumerate(lines_of(text), 1)}
        kept = dict(loose)
        for table in tables_in(text, finder):
            if word := next(said, None):
                table.point(word)
            if word or table.drops_something or not table.is_sure:
                kept |= table.kept()
                read["asks"] = True
            loose = {line: each for line, each in loose.items() if line not in table.lines}
            read["tables"].append(table.shown(page["name"]))
        brief = {line: _without_prose(each, finder) for line, each in loose.items()}
        kept |= brief
        read["asks"] |= brief != loose
        read["loose"] += [each for each in brief.values() if each.strip()][:_ROWS_SHOWN]
        read["kept"].append(Page(name=page["name"], text="\n".join(kept.values())))
    return read
