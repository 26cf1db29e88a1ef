"""The operations of the teachers' and pupils' pages."""

from binascii import a2b_base64, b2a_base64
from functools import lru_cache
from typing import NotRequired, TypedDict

from ..classroom import paper, sets, sheets, twins
from ..classroom.follow_up import follow_up
from ..classroom.grid import Grid, grid
from ..classroom.marking import HandedIn
from ..classroom.names import Pupil
from ..classroom.roster import Roster, roster
from ..classroom.tables import Page, Spreadsheet, as_csv
from ..formats.codes import MAX_SEAT
from ..formats.inputs import bad_input, whole_number
from ..formats.puzzles import read_record
from ..formats.sets import Assignment, SetFields
from ..tutor.practice import generator
from .operations import BoardRequest, Generated
from .registry import operation

_parsed_set = lru_cache(4)(Assignment.parse)  # a page asks about one set many times


class MakeSetRequest(TypedDict):
    fields: SetFields


class MadeSet(TypedDict):
    set: str


class SetPuzzleRequest(MadeSet):
    """`at` counts from 0 through a set's generated or own puzzles. `other_sheet` asks for its twin."""

    seat: int
    at: int
    other_sheet: NotRequired[bool]


class GridRequest(MadeSet, HandedIn):
    """The `catalogue` need have only the set's own puzzles."""

    catalogue: NotRequired[list[sets.BookPuzzle]]


class RosterRequest(TypedDict):
    """`earlier` is everyone who has had a seat in the class."""

    text: str
    earlier: NotRequired[list[Pupil]]


class FileBytes(TypedDict):
    base64: str


class Pages(TypedDict):
    pages: list[Page]


class SheetLines(TypedDict):
    rows: list[sheets.SheetLine]


class CheckedLines(TypedDict):
    checked: list[sheets.CheckedLine]


class OneTable(TypedDict):
    table: Spreadsheet


class Tables(TypedDict):
    tables: list[Spreadsheet]


@operation("set-make")
def _set_make(request: MakeSetRequest) -> MadeSet:
    return {"set": str(sets.make(request["fields"]))}


@operation("set-puzzle")
def _set_puzzle(request: SetPuzzleRequest) -> Generated:
    assignment, other_sheet = _parsed_set(request["set"]), request.get("other_sheet", False)
    seat = whole_number(request["seat"], "seat", sets.THE_CLASS, MAX_SEAT)
    count = assignment.length + sets.EXTRAS if assignment.themes else len(assignment.own)
    at = whole_number(request["at"], "puzzle", 0, count - 1)
    if assignment.themes:
        return {"exercise": sets.generated_at(assignment, seat, at, other_sheet)}
    return {"exercise": twins.twin(assignment.own[at]) if other_sheet else assignment.own[at]}


@operation("on-paper")
def _on_paper(request: BoardRequest) -> paper.OnPaper:
    return paper.on_paper(read_record(request["exercise"]))


@operation("set-follow-up")
def _set_follow_up(request: GridRequest) -> MadeSet:
    done = _parsed_set(request["set"])
    return {"set": str(follow_up(done, request, request.get("catalogue", [])))}


@operation("grid")
def _grid(request: GridRequest) -> Grid:
    return grid(_parsed_set(request["set"]), request, request.get("catalogue", []))


@operation("roster")
def _roster(request: RosterRequest) -> Roster:
    return roster(request["text"], request.get("earlier", []))


@operation("sheet-rows")
def _sheet_rows(request: Pages) -> sheets.ReadSheet:
    return sheets.read(request["pages"])


@operation("sheet-check")
def _sheet_check(request: SheetLines) -> CheckedLines:
    return {"checked": [sheets.check(row) for row in request["rows"]]}


@operation("own-puzzle")
def _own_puzzle(request: BoardRequest) -> generator.ListedPuzzle:
    return sheets.own_puzzle(read_record(request["exercise"]))


@operation("write-csv")
def _write_csv(request: OneTable) -> FileBytes:
    return {"base64": b2a_base64(as_csv(request["table"]), newline=False).decode()}


# These import libraries, which a browser fetches only when one of them is asked for.
NEED_LIBRARIES = ("read-file", "write-xlsx")


@operation("read-file")
def _read_file(request: FileBytes) -> Pages:
    from ..classroom.files import pages

    try:
        data = a2b_base64(request["base64"], strict_mode=True)
    except ValueError:  # not ASCII, or not base64
        raise bad_input("file-garbled") from None
    return {"pages": pages(data)}


@operation("write-xlsx")
def _write_xlsx(request: Tables) -> FileBytes:
    from ..classroom.workbooks import as_xlsx

    return {"base64": b2a_base64(as_xlsx(request["tables"]), newline=False).decode()}
