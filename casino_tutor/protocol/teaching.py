"""The operations of the teachers' and pupils' pages. A `catalogue` need have only the set's own puzzles."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict, Unpack

from ..classroom import paper, sets, sheets, twins
from ..classroom.code_finder import CodeFinder
from ..classroom.code_tables import ReadCodes, read_codes
from ..classroom.columns import Pointed
from ..classroom.follow_up import follow_up
from ..classroom.grid import Grid, grid
from ..classroom.marking import HandedIn
from ..classroom.roster import read_list, roster
from ..classroom.tables import Page, Spreadsheet, as_csv
from ..formats.codes import MAX_SEAT
from ..formats.inputs import bad_input, whole_number
from ..formats.puzzles import PuzzleRecord, read_record
from ..formats.sets import Assignment, SetFields
from ..tutor.practice import generator
from .operations import Generated
from .registry import operation

_parsed_set = lru_cache(4)(Assignment.parse)  # a page asks about one set many times
Listed = Sequence[sets.BookPuzzle]


class MadeSet(TypedDict):
    set: str


class FileBytes(TypedDict):
    base64: str


class Pages(TypedDict):
    pages: list[Page]


class CheckedLines(TypedDict):
    checked: list[sheets.CheckedLine]


operation("roster")(roster)
operation("read-list")(read_list)
operation("sheet-rows")(sheets.read)


@operation("set-make")
def _set_make(fields: SetFields) -> MadeSet:
    return {"set": str(sets.make(fields))}


@operation("set-puzzle")
def _set_puzzle(set: str, seat: int, at: int, other_sheet: bool = False) -> Generated:
    """`at` counts from 0 through a set's generated or own puzzles. `other_sheet` asks for its twin."""
    assignment, seat = _parsed_set(set), whole_number(seat, "seat", sets.THE_CLASS, MAX_SEAT)
    count = assignment.length + sets.EXTRAS if assignment.themes else len(assignment.own)
    at = whole_number(at, "puzzle", 0, count - 1)
    if assignment.themes:
        return {"exercise": sets.generated_at(assignment, seat, at, other_sheet)}
    return {"exercise": twins.twin(assignment.own[at]) if other_sheet else assignment.own[at]}


@operation("on-paper")
def _on_paper(exercise: PuzzleRecord) -> paper.OnPaper:
    return paper.on_paper(read_record(exercise))


@operation("set-follow-up")
def _set_follow_up(set: str, catalogue: Listed = (), **handed: Unpack[HandedIn]) -> MadeSet:
    return {"set": str(follow_up(_parsed_set(set), handed, catalogue))}


@operation("grid")
def _grid(set: str, catalogue: Listed = (), **handed: Unpack[HandedIn]) -> Grid:
    return grid(_parsed_set(set), handed, catalogue)


@operation("read-codes")
def _read_codes(set: str, pages: list[Page], pointed: Sequence[Pointed] = ()) -> ReadCodes:
    return read_codes(pages, CodeFinder(_parsed_set(set)), pointed)


@operation("sheet-check")
def _sheet_check(rows: list[sheets.SheetLine]) -> CheckedLines:
    return {"checked": [sheets.check(row) for row in rows]}


@operation("own-puzzle")
def _own_puzzle(exercise: PuzzleRecord) -> generator.ListedPuzzle:
    return sheets.own_puzzle(read_record(exercise))


@operation("write-csv")
def _write_csv(table: Spreadsheet) -> FileBytes:
    return {"base64": b2a_base64(as_csv(table), newline=False).decode()}


# These import libraries, which a browser fetches only when one of them is asked for.
NEED_LIBRARIES = ("read-file", "write-xlsx")


@operation("read-file")
def _read_file(base64: str) -> Pages:
    from ..classroom.files import pages

    try:
        data = a2b_base64(base64, strict_mode=True)
    except ValueError:  # not ASCII, or not base64
        raise bad_input("file-garbled") from None
    return {"pages": pages(data)}


@operation("write-xlsx")
def _write_xlsx(tables: list[Spreadsheet]) -> FileBytes:
    from ..classroom.workbooks import as_xlsx

    return {"base64": b2a_base64(as_xlsx(tables), newline=False).decode()}
