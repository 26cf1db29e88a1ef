"""Whose each result code is, in whatever a teacher pasted. Where the layout leaves a doubt, so does this."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ..engine import CasinoError
from ..formats.inputs import as_number
from ..text import typed
from .code_finder import CodeFinder, CodeSpan
from .names import alike, as_name, without_stamps
from .tables import DELIMITERS, LINES_ABOVE_HEADINGS, records
from .to_notation import plain

_CODE, _SEAT, _NAME, _FIRST_NAME, _LAST_NAME, _NOT_A_NAME = (
    f"in a heading: {what}"
    for what in ("code", "seat", "name", "first name", "last name", "not a pupil's name")
)
_CELL = re.compile(r'(?:"[^"]*"|[^\t;,|])+')
_HOLE = "\0"  # stands where a code stood


class CodeLine(NamedTuple):
    """`maybe` has the names that could be meant, where none is sure. `seat` is one that was written beside it."""

    line: int
    name: str
    code: str
    maybe: tuple[str, ...] = ()
    seat: int = 0


def _says(heading: str, listed: str) -> bool:
    text = " ".join(re.findall(r"[^\W\d_]+", plain(heading)))
    return any(f" {word} " in f" {text} " for word in typed.anywhere(listed))


class _Columns(NamedTuple):
    """Where a table with headings has each thing."""

    width: int
    names: list[int]
    name_parts: list[int]
    seats: list[int]

    @staticmethod
    def under(headings: list[str]) -> "_Columns":
        def saying(*lists: str) -> list[int]:
            return [at for each in lists for at, cell in enumerate(headings) if _says(cell, each)]

        others = saying(_CODE, _NOT_A_NAME, _SEAT)
        parts = [at for at in dict.fromkeys(saying(_FIRST_NAME, _LAST_NAME)) if at not in others]
        names = [at for at in saying(_NAME) if at not in others + parts]
        return _Columns(len(headings), names, parts, saying(_SEAT))

    def fit(self, cells: list[str], held: dict[int, list[CodeSpan]]) -> bool:
        """Whether this is a row of the table, with at most one code, and that not under a name."""
        in_names = any(held[at] for at in self.names + self.name_parts if at in held)
        return len(cells) == self.width and sum(map(len, held.values())) <= 1 and not in_names

    def entry(self, line: int, cells: list[str], code: str) -> CodeLine:
        written = [*(cells[at] for at in self.names), " ".join(cells[at] for at in self.name_parts)]
        names = [name for each in written if (name := as_name(each, whole_cell=True))]
        seat = next((number for at in self.seats if (number := as_number(cells[at]))), 0)
        if all(alike(*pair) for pair in pairwise(names)):
            return CodeLine(line, max(names, key=len, default=""), code, seat=seat)
        return CodeLine(line, "", code, tuple(names), seat)


def _by_headings(text: str, finder: CodeFinder) -> tuple[list[CodeLine], set[int]]:
    """The rows of a table whose headings say where the names are, and the lines that they take up."""
    for delimiter in DELIMITERS:
        try:
            top = list(islice(records(text, delimiter), LINES_ABOVE_HEADINGS))
            if not any(_are_headings(cells, finder) for _line, cells in top):
                continue
            rows = list(records(text, delimiter))
        except CasinoError:  # an open quote: the lines can still be read one by one
            continue
        found, taken, columns = [], set[int](), None
        for line, cells in rows:
            held = {at: finder.spans(without_stamps(cell)) for at, cell in enumerate(cells)}
            spans = [span for each in held.values() for span in each]
            if not spans and _are_headings(cells, finder):
                columns = _Columns.under(cells)
            elif not (columns and columns.fit(cells, held)):
                continue
            elif any(cells):
                found.append(columns.entry(line, cells, spans[0].code if spans else ""))
            taken.update(range(line, line + 1 + "".join(cells).count("\n")))
        return found, taken
    return [], set()


def _are_headings(cells: list[str], finder: CodeFinder) -> bool:
    columns = _Columns.under(cells)
    has_code = [at for at, cell in enumerate(cells) if _says(cell, _CODE)]
    is_table = (
        len(cells) > 1 and has_code and (columns.names or columns.name_parts or columns.seats)
    )
    return bool(is_table) and not finder.spans(without_stamps(" ".join(cells)))


def _names_in(text: str) -> list[str]:
    """Cells with tabs between them are one row of a spreadsheet, and so one pupil's name."""
    names = [name for cell in _CELL.findall(text) if (name := as_name(cell))]
    return (
        [" ".join(names)]
        if names and not re.search("[;,|]", re.sub('"[^"]*"', "", text))
        else names
    )


def _in_turn(text: str) -> list[str] | None:
    """A name for each code, if every name stands on the same side of its code."""
    gaps = [_names_in(gap) for gap in text.split(_HOLE)]
    if not any(gaps):
        return [""] * (len(gaps) - 1)
    for named, spare in ((gaps[:-1], gaps[-1]), (gaps[1:], gaps[0])):
        if not spare and all(len(gap) == 1 for gap in named):
            return [gap[0] for gap in named]
    return None


def _on_line(line: int, text: str, codes: list[str]) -> Iterator[CodeLine]:
    """`text` has a hole for each code."""
    cells = _CELL.findall(text)
    holding = [cell for cell in cells if _HOLE in cell]
    alone = [name for cell in cells if _HOLE not in cell and (name := as_name(cell))]
    paired = [_in_turn(cell) for cell in holding]
    # A name in the same cell as a code is its own, unless the cells may have been cut in the wrong places.
    if alone and not all(all(each or [""]) for each in paired):
        names, alone = (None if any(map(any, filter(None, paired))) else _in_turn(text)), []
    else:
        names = None if None in paired else [name for each in paired for name in each or []]
    if names is None or (alone and len(codes) == 1):
        gaps = [_names_in(gap) for gap in text.split(_HOLE)]
        for code, (before, after) in zip(codes, pairwise(gaps), strict=True):
            whole = [" ".join(gap) for gap in (before, after) if len(gap) > 1]
            yield CodeLine(line, "", code, (*whole, *before, *after))
        return
    yield from (CodeLine(line, name, code) for name, code in zip(names, codes, strict=True))
    yield from (CodeLine(line, name, "") for name in alone)


def _line_by_line(text: str, finder: CodeFinder, taken: set[int]) -> Iterator[CodeLine]:
    above_codes = True
    for number, written in enumerate(re.split(r"\r\n?|\n", text.replace(_HOLE, "")), 1):
        if number in taken:
            continue
        line = without_stamps(written)
        spans = finder.spans(line)
        above_codes &= not spans
        if spans:
            edges = pairwise([(0, 0), *(span[:2] for span in spans), (len(line), 0)])
            holed = _HOLE.join(line[before[1] : after[0]] for before, after in edges)
            yield from _on_line(number, holed, [span.code for span in spans])
        elif not (above_codes and _says(line, _CODE)) and (names := _names_in(line)):
            yield CodeLine(number, " ".join(names), "")


def entries(text: str, finder: CodeFinder) -> list[CodeLine]:
    """A name with no code gives an entry without one. A bare code next to such a line may be that pupil's."""
    in_table, taken = _by_headings(text, finder)
    loose = list(_line_by_line(text, finder, taken))
    waiting = {entry.line: entry.name for entry in loose if not entry.code}
    for at, entry in enumerate(loose):
        if entry.code and not entry.name and not entry.maybe:
            beside = (loose[near].line for near in (at - 1, at + 1) if 0 <= near < len(loose))
            loose[at] = entry._replace(
                maybe=tuple(waiting[line] for line in beside if line in waiting)
            )
    return sorted(in_table + loose, key=lambda entry: entry.line)
