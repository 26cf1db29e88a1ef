"""A teacher's own puzzles, read from a spreadsheet. Whatever is not read is named."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NotRequired, TypedDict

from ..engine import CasinoError
from ..engine.cards import refuse_doubt
from ..formats.inputs import bad_input, short_text
from ..formats.puzzles import PuzzleRecord, own_id, position_of, read_record
from ..formats.sets import MAX_PUZZLES
from ..text import ENGLISH, N_, _, typed, words
from ..tutor.practice.generator import ListedPuzzle, listed
from ..tutor.puzzles import KINDS, Goal
from . import to_notation
from .tables import DELIMITERS, LINES_ABOVE_HEADINGS, MAX_BYTES, Page, letter, note, place, records

MAX_PILES = 12
MAX_HAND = 4
_NEEDED = ("hand", "table", "goal")
_HEADINGS = ("title", "hand", "table", "goal", "rules", "players")


class SheetLine(TypedDict):
    """A row's cells by column name, or the `problem` that keeps it from being read.

    `language` is that of the headings, where it is not English.
    """

    place: str
    cells: dict[str, str]
    problem: NotRequired[str]
    language: NotRequired[str]


class ReadSheet(TypedDict):
    """`notes` name whatever was left out, or read in a way that the teacher should know of."""

    rows: list[SheetLine]
    notes: list[str]


class CheckedLine(TypedDict):
    """A puzzle with its solutions, or a problem that names the line and the cause."""

    puzzle: NotRequired[ListedPuzzle]
    problem: NotRequired[str]


def _tidied(heading: str) -> str:
    return to_notation.plain(heading.replace("_", " ")).strip(" :*#")


def _language_of(headings: list[str]) -> str:
    said = set(map(_tidied, headings))
    found = (
        code
        for code, lists in typed.by_language().items()
        if said & set(map(to_notation.plain, lists["heading goal"]))
    )
    return next(found, ENGLISH)


class _Reader:
    def __init__(self) -> None:
        self.found = ReadSheet(rows=[], notes=[])

    def names(self, cells: list[str]) -> list[str]:
        return [typed.meanings("heading").get(cell, cell) for cell in map(_tidied, cells)]

    def are_headings(self, cells: list[str]) -> bool:
        return set(self.names(cells)) >= set(_NEEDED)

    def tell(self, text: str) -> None:
        if text not in self.found["notes"]:
            self.found["notes"].append(text)

    def read(self, page: Page) -> bool:
        """Gives whether it has headings."""
        for delimiter in DELIMITERS:
            top = islice(records(page["text"], delimiter), LINES_ABOVE_HEADINGS)
            if any(self.are_headings(cells) for _line, cells in top):
                self.read_rows(page["name"], records(page["text"], delimiter))
                return True
        return False

    def read_rows(self, page: str, rows: Iterator[tuple[int, list[str]]]) -> None:
        headings: list[str] = []
        for line, cells in (row for row in rows if any(row[1])):
            if self.are_headings(cells):
                names = self.names(headings := cells)
                if twice := [name for name in _HEADINGS if names.count(name) > 1]:
                    raise bad_input("column-twice", line=line, text=twice[0])
            elif headings:
                self.found["rows"].append(self.row(place(page, line), headings, cells))
            elif not cells[0].startswith("sep="):  # Excel's own remark on the delimiter
                self.tell(
                    note(place(page, line), _("This is above the headings, and is not read."))
                )
            if len(self.found["rows"]) > MAX_PUZZLES:
                raise bad_input("row-count", limit=MAX_PUZZLES)

    def row(self, where: str, headings: list[str], cells: list[str]) -> SheetLine:
        row, names, left = SheetLine(place=where, cells={}), self.names(headings), ""
        if (language := _language_of(headings)) != ENGLISH:
            row["language"] = language
        for column, (name, cell) in enumerate(zip_longest(names, cells)):
            left = name or left
            if name in _HEADINGS:
                row["cells"][name] = cell or ""
            elif not cell:
                continue
            elif name:
                message = N_("Column {column}, {heading}, is not understood, and is not read.")
                self.tell(_(message, column=letter(column), heading=words.quoted(headings[column])))
            elif name == "" and left in ("hand", "table"):  # one heading over a cell for each card
                row["cells"][left] = f"{row['cells'][left]} {cell}".strip()
                message = N_("Column {column} has no heading, and is read as part of “{heading}”.")
                self.tell(_(message, column=letter(column), heading=headings[names.index(left)]))
            elif name == "" and not left:
                self.tell(
                    _("Column {column} has no heading, and is not read.", column=letter(column))
                )
            else:
                problem = bad_input("no-heading", text=cell, column=letter(column))
                advice = bad_input("extra-cells") if name is None else ""
                row.setdefault("problem", words.sentences(str(problem), str(advice)))
        return row


def read(pages: list[Page]) -> ReadSheet:
    if sum(len(page["text"]) for page in pages) > MAX_BYTES:
        raise bad_input("text-size")
    reader = _Reader()
    unread = [page["name"] for page in pages if not reader.read(page)]
    if len(unread) == len(pages):
        raise bad_input("no-header")
    if not reader.found["rows"]:
        raise bad_input("no-rows")
    for name in unread:
        reader.tell(note(name, _("This sheet has no hand, table and goal, and is not read.")))
    return reader.found


def check(row: SheetLine, rules: str = "norwegian") -> CheckedLine:
    cells = row["cells"]
    if "problem" in row:
        return {"problem": note(row["place"], row["problem"])}
    try:
        for name in ("hand", "goal"):
            if not cells.get(name):
                raise bad_input(f"empty-{name}")
        written = read_record(cells)
        written["hand"], written["table"] = (
            to_notation.cards(cells.get(n, "")) for n in _NEEDED[:2]
        )
        written["goal"] = to_notation.goal(cells["goal"])
        written["rules"] = cells.get("rules") or rules
        detail = written["goal"].partition(" ")[2]
        language = row.get("language", ENGLISH)
        refuse_doubt(written["hand"], written["table"], detail, language=language)
        return {"puzzle": own_puzzle(written, untitled=row["place"])}
    except CasinoError as error:
        return {"problem": note(row["place"], error)}


def own_puzzle(record: PuzzleRecord, untitled: str = "") -> ListedPuzzle:
    """A position and a goal, tidied, solved and given an id."""
    goal, position = Goal.of(record), position_of(record)
    if not KINDS[goal.name].aliases:
        raise bad_input("sheet-goal", text=goal)
    if len(position.table) > MAX_PILES or len(position.hand) > MAX_HAND:
        raise bad_input("sheet-size", hand=MAX_HAND, limit=MAX_PILES)
    tidied = PuzzleRecord(
        title=" ".join(short_text(record.get("title", ""), "title", 200).split()) or untitled,
        theme="own",
        goal=str(goal),
        hand=" ".join(map(str, position.hand)),
        table=" ".join(map(str, position.table)),
        rules=str(position.rules),
        players=record.get("players", 0),
    )
    return listed(read_record({**tidied, "id": own_id(tidied)}))
