"""Whose each result code is, in whatever a teacher pasted. Where the layout leaves a doubt, so does this."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .code_finder import CodeFinder
from .code_tables import CodeLine, tables_in
from .columns import CODE, says
from .names import as_name, without_stamps
from .tables import lines_of

_CELL = re.compile(r'(?:"[^"]*"|[^\t;,|])+')
_HOLE = "\0"  # stands where a code stood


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
    for number, written in enumerate(lines_of(text), 1):
        if number in taken:
            continue
        line = without_stamps(written)
        spans = finder.spans(line)
        above_codes &= not spans
        if spans:
            edges = pairwise([(0, 0), *(span[:2] for span in spans), (len(line), 0)])
            holed = _HOLE.join(line[before[1] : after[0]] for before, after in edges)
            yield from _on_line(number, holed, [span.code for span in spans])
        elif not (above_codes and says(line, CODE)) and (names := _names_in(line)):
            yield CodeLine(number, " ".join(names), "")


def entries(text: str, finder: CodeFinder) -> list[CodeLine]:
    """A name with no code gives an entry without one. A bare code next to such a line may be that pupil's."""
    tables = tables_in(text, finder, headed_only=True)
    in_table = [entry for table in tables for entry in table.entries()]
    loose = list(_line_by_line(text, finder, {line for table in tables for line in table.lines}))
    waiting = {entry.line: entry.name for entry in loose if not entry.code}
    for at, entry in enumerate(loose):
        if entry.code and not entry.name and not entry.maybe:
            beside = (loose[near].line for near in (at - 1, at + 1) if 0 <= near < len(loose))
            loose[at] = entry._replace(
                maybe=tuple(waiting[line] for line in beside if line in waiting)
            )
    return sorted(in_table + loose, key=lambda entry: entry.line)
