"""A teacher's table as it was read, with a proposal for which columns hold the names.

The proposal need not be right. It is shown, and she can point at other columns.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple, TypedDict

from ..text import typed
from .names import MAX_NAME, alike, without_mail, without_stamps
from .to_notation import plain

CODE, SEAT, NAME, FIRST_NAME, LAST_NAME, NOT_A_NAME = HEADING_WORDS = tuple(
    f"in a heading: {what}"
    for what in ("code", "seat", "name", "first name", "last name", "not a pupil's name")
)
Role = Literal["", "name", "code", "seat"]


class Pointed(TypedDict):
    """What each column is taken for, and the lines of the rows that are `left_out`."""

    roles: list[Role]
    left_out: list[int]


class FoundRow(TypedDict):
    line: int
    cells: list[str]
    name: str


class FoundTable(TypedDict):
    """`rows` may be only the first few of `count`. It `is_sure` unless other columns fit as well."""

    page: str
    headings: list[str]
    rows: list[FoundRow]
    count: int
    pointed: Pointed
    is_sure: bool


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", plain(text))


def says(heading: str, *lists: str) -> bool:
    text = " ".join(words_in(heading))
    return any(f" {word} " in f" {text} " for each in lists for word in typed.anywhere(each))


def could_be_a_name(cell: str) -> bool:
    cell = without_mail(cell)
    is_nobody = plain(cell) in typed.anywhere("in place of a name")
    return bool(words_in(cell)) and without_stamps(cell) == cell and not is_nobody


def _surname_last(cell: str) -> str:
    """School systems write “Lie, Åse”."""
    parts = without_mail(cell).split(",")
    return " ".join(" ".join(reversed(parts) if len(parts) == 2 else parts).split())


class Cells(NamedTuple):
    """Rows by their lines, all as wide as the `headings`, which are empty if there are none."""

    headings: list[str]
    rows: dict[int, list[str]]

    @staticmethod
    def padded(headings: list[str], rows: dict[int, list[str]]) -> "Cells":
        width = max(map(len, [headings, *rows.values()]))

        def full(cells: list[str]) -> list[str]:
            return cells + [""] * (width - len(cells))

        return Cells(full(headings), {line: full(cells) for line, cells in rows.items()})

    def filled(self, column: int) -> list[str]:
        return [cells[column] for cells in self.rows.values() if cells[column]]

    def saying(self, *lists: str) -> list[int]:
        return [at for at, heading in enumerate(self.headings) if says(heading, *lists)]

    def name_in(self, cells: list[str], columns: Iterable[int]) -> str:
        """First names go first. A name that two columns give is said once."""

        def order(at: int) -> int:
            return says(self.headings[at], LAST_NAME) - says(self.headings[at], FIRST_NAME)

        name = ""
        for at in sorted(columns, key=order):
            part = _surname_last(cells[at]) if could_be_a_name(cells[at]) else ""
            is_again = not order(at) and alike(name, part)
            name = max(name, part, key=len) if is_again else self._with(name, part)
        return name[: MAX_NAME + 1]

    @staticmethod
    def _with(name: str, part: str) -> str:
        is_there = len(name.split()) > 1 and name.casefold().endswith(part.casefold())
        return name if is_there else f"{name} {part}".strip()

    def _holds_names(self, column: int) -> bool:
        """Not ids, dates or a class's name, which every row has."""
        cells = self.filled(column)
        names = [
            cell
            for cell in cells
            if could_be_a_name(cell) and not re.search(r"\d", without_mail(cell))
        ]
        is_constant = len(cells) == len(self.rows) > 1 and len(set(cells)) == 1
        return 2 * len(names) > len(cells) and not is_constant

    def readings(self, taken: Sequence[int]) -> tuple[list[list[int]], bool]:
        """The ways to read a name, each a list of columns and the likeliest first, and whether all agree."""
        others = {*taken, *self.saying(CODE, SEAT, NOT_A_NAME)}
        free = [at for at in range(len(self.headings)) if at not in others]
        headed = [at for at in self.saying(NAME, FIRST_NAME, LAST_NAME) if at in free]
        likely = [at for at in free if self._holds_names(at)]
        if not likely:  # odd names, under a heading that is plain
            likely = [at for at in headed if any(map(could_be_a_name, self.filled(at)))]
        parts = [at for at in self.saying(FIRST_NAME, LAST_NAME) if at in headed]
        if not set(parts) & set(likely):
            parts = []
        wholes = [
            [at, at + 1] if at + 1 in likely and not self.headings[at + 1] else [at]
            for at in headed
            if at in likely and at not in parts
        ]
        if found := [parts] * bool(parts) + wholes:
            names = ([self.name_in(cells, each) for each in found] for cells in self.rows.values())
            return found, all(alike(*two) for row in names for two in combinations(row, 2))
        found = [[at] for at in likely]
        halves = [
            [at, at + 1]
            for at in likely
            if at + 1 in likely and not any(" " in cell for cell in self.filled(at + 1))
        ]
        return halves[:1] + found, not found or (len(found) == 1 and not any(self.headings))

    def proposed(self, codes: Sequence[int], seats: Sequence[int]) -> tuple[list[Role], bool]:
        readings, is_sure = self.readings([*codes, *seats])
        names = [at for each in (readings if is_sure else readings[:1]) for at in each]
        return [
            "code" if at in codes else "seat" if at in seats else "name" if at in names else ""
            for at in range(len(self.headings))
        ], is_sure


def having(role: Role, pointed: Pointed, table: Cells) -> list[int]:
    return [at for at, each in enumerate(pointed["roles"][: len(table.headings)]) if each == role]
