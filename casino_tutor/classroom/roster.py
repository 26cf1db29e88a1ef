"""A class list, as a teacher types it or as her school's system exports it."""

import re
from collections.abc import Iterator, Sequence
from typing import TypedDict

from ..engine import CasinoError
from ..formats.codes import MAX_SEAT
from ..formats.inputs import as_number, bad_input, short_text, whole_number
from ..text import typed
from . import columns
from .columns import Cells, FoundRow, FoundTable, Pointed, having, says, words_in
from .names import LABELS, MAX_NAME, Pupil, alike
from .tables import DELIMITERS, LINES_ABOVE_HEADINGS, records
from .to_notation import plain

_MAX_TEXT = 300_000
_LARGEST_CLASS = 100  # higher numbers in a column with no heading are ids, not seats
_NAMES = (columns.NAME, columns.FIRST_NAME, columns.LAST_NAME)


class Roster(TypedDict):
    pupils: list[Pupil]


class ReadList(TypedDict):
    """It `is_plain` if each line is a pupil, and there is nothing to point at."""

    table: FoundTable
    is_plain: bool


def _is_a_label(text: str) -> bool:
    """Such as “Pupils in 5B” or “Points Possible”."""
    lists = (*columns.HEADING_WORDS, LABELS, "in a class list's title")
    known = {word for each in lists for listed in typed.anywhere(each) for word in listed.split()}
    words = words_in(re.sub(r"\b\d+\.? ?\w\b", "", text))
    if not words:
        return bool(re.search(r"\d\.? ?[^\W\d]", text))
    return 2 * len([word for word in words if word in known]) > len(words)


def _rows(text: str) -> dict[int, list[str]]:
    def split_at(delimiter: str) -> dict[int, list[str]]:
        return {line: cells for line, cells in records(text, delimiter) if any(cells)}

    def split_rows(rows: dict[int, list[str]]) -> int:
        return sum(len(cells) > 1 for cells in rows.values())

    rows = max(map(split_at, DELIMITERS), key=split_rows)
    if len(rows) == 1 and len(only := next(iter(rows.values()))) > 2 and not _has_digits(only[:1]):
        return rows if any(map(_is_a_label, only)) else {at: [c] for at, c in enumerate(only, 1)}
    top = " ".join(next(iter(rows.values()), []))
    is_surname_first = re.search(r"[^\W\d], [^\W\d]", text) and not re.search(r"[\t;|]|,\S", text)
    if is_surname_first and max(map(len, rows.values())) == 2 and not says(top, *_NAMES):
        return split_at("\t")
    return {line: cells for line, cells in rows.items() if not cells[0].startswith("sep=")}


def _cells(text: str) -> Cells:
    """Whatever stands above the headings is no pupil."""
    rows = _rows(short_text(text, "roster", _MAX_TEXT))
    if len(rows) > MAX_SEAT + LINES_ABOVE_HEADINGS:
        raise bad_input("roster-size", limit=MAX_SEAT)
    wide = [(line, cells) for line, cells in rows.items() if sum(map(bool, cells)) > 1]
    for at, (line, cells) in enumerate(wide[:LINES_ABOVE_HEADINGS]):
        if _are_headings(cells, [each for _line, each in wide[at + 1 :]], is_first=not at):
            return Cells.padded(cells, {at: row for at, row in rows.items() if at > line})
    return Cells.padded([], rows)


def _are_headings(cells: list[str], below: list[list[str]], is_first: bool) -> bool:
    """A first row may have words that are not known, if it has no number where the rest have."""
    if _has_digits(cells[:1]) or any("@" in cell for cell in cells):
        return False
    names_names = any(says(cell, *_NAMES) for cell in cells)
    labels = [cell for cell in cells if _is_a_label(cell) and not _has_digits([cell])]
    if not is_first:
        return names_names and len(labels) > 1
    is_unlike_the_rest = len(below) > 1 and any(
        top and _has_digits(rest) and not _has_digits([top])
        for top, *rest in zip(cells, *below, strict=False)
    )
    return names_names or len(labels) > 1 or (is_unlike_the_rest and not _is_a_label(cells[0]))


def _has_digits(cells: Sequence[str]) -> bool:
    return bool(cells) and all(re.search(r"[\d@]", cell) for cell in cells)


def _proposed(table: Cells) -> tuple[Pointed, bool]:
    def holds_seats(at: int) -> bool:
        numbers = [as_number(cell.rstrip(".)")) or 0 for cell in table.filled(at)]
        if says(heading := table.headings[at], columns.SEAT):
            return any(numbers)
        is_numbering = set(words_in(heading)) <= set(typed.anywhere(LABELS))
        # Ages and ids do not start near 1.
        are_small = 0 < max(numbers, default=0) <= _LARGEST_CLASS and (
            bool(heading) or min(numbers) < 4
        )
        return is_numbering and are_small and 2 * sum(map(bool, numbers)) > len(numbers)

    width = len(table.headings)
    seats = list(filter(holds_seats, range(width)))[:1] if width > 1 else []
    roles, is_sure = table.proposed([], seats)
    if width - len(seats) == 1:
        roles, is_sure = ["seat" if at in seats else "name" for at in range(width)], True
    names = [at for at, role in enumerate(roles) if role == "name"]
    is_two_halves = len(names) == 2 == width - len(seats) and not any(table.headings)
    left_out, seen = [], set[tuple[str, ...]]()
    for line, cells in table.rows.items():
        name, mail = table.name_in(cells, names), [cell for cell in cells if "@" in cell]
        is_again = mail and (name, *mail) in seen
        seen.add((name, *mail))
        left_out += [line] if is_again or _is_a_label(name or " ".join(cells)) else []
    return Pointed(roles=roles, left_out=left_out), bool(names) and (is_sure or is_two_halves)


def class_table(text: str, pointed: Pointed | None = None) -> FoundTable:
    table = _cells(text)
    proposal, is_sure = _proposed(table)
    names = having("name", pointed := pointed or proposal, table)
    rows = [
        FoundRow(line=line, cells=cells, name=table.name_in(cells, names))
        for line, cells in table.rows.items()
    ]
    return FoundTable(
        page="",
        headings=table.headings,
        rows=rows,
        count=len(rows),
        pointed=pointed,
        is_sure=is_sure,
    )


def read_list(text: str, pointed: Pointed | None = None) -> ReadList:
    table = class_table(text, pointed)
    is_plain = (
        len(table["rows"]) <= text.count("\n") + 1
        and not table["pointed"]["left_out"]
        and all(
            row["cells"] == [row["name"]] or (len(row["cells"]) == 1 and as_number(row["cells"][0]))
            for row in table["rows"]
        )
    )
    return {"table": table, "is_plain": is_plain}


def _lines(table: FoundTable) -> Iterator[tuple[int, str, str]]:
    """Each pupil's line, seat if it has one, and name."""
    roles, left_out = table["pointed"]["roles"], table["pointed"]["left_out"]
    for row in (row for row in table["rows"] if row["line"] not in left_out):
        seats = [cell for role, cell in zip(roles, row["cells"], strict=False) if role == "seat"]
        is_alone = sum(map(bool, row["cells"])) == 1 and row["cells"][0][:1].isdigit()
        written = row["cells"][0] if is_alone else f"{''.join(seats[:1])} {row['name']}".strip()
        before = re.fullmatch(r"(?P<seat>\d+)[.):]?(?: (?P<name>.*))?", written)
        after = len(row["cells"]) == 1 and re.fullmatch(r"(?P<name>.*) (?P<seat>\d+)", written)
        if numbered := before or after:
            yield row["line"], numbered["seat"], numbered["name"] or ""
        elif written:
            yield row["line"], "", written


def roster(text: str, earlier: Sequence[Pupil] = (), pointed: Pointed | None = None) -> Roster:
    """Without a number, a pupil keeps the seat that she had `earlier`, and a newcomer gets one never used."""
    found = list(_lines(class_table(text, pointed)))
    if text.strip() and not found:
        raise bad_input("roster-empty")
    had = {pupil["seat"]: pupil["name"] for pupil in earlier}
    written = [int(number[:9]) for _line, number, _name in found if number]
    highest, lines, pupils = max([0, *had, *written]), dict[int, int](), []
    exact = {plain(name) for _line, _number, name in found}
    for line, number, name in found:
        free = (seat for seat in sorted(had) if seat not in lines and seat not in written)
        known = [seat for seat in free if not number and alike(had[seat], name)]
        same = [seat for seat in known if plain(had[seat]) == plain(name)]
        known = same[:1] or [seat for seat in known if plain(had[seat]) not in exact]
        if len(known) > 1 or (written and not number and not had):
            raise bad_input("roster-unsure", line=line)
        highest += not (number or known)
        try:
            seat = whole_number(number or (known[0] if known else highest), "seat", 1, MAX_SEAT)
            short_text(name, "name", MAX_NAME)
        except CasinoError as error:
            raise bad_input("roster-line", line=line, cause=error) from None
        if lines.setdefault(seat, line) != line:
            raise bad_input("roster-twice", earlier=lines[seat], line=line, seat=seat)
        pupils += [Pupil(seat=seat, name=name)] if name else []
    return Roster(pupils=sorted(pupils, key=lambda pupil: pupil["seat"]))
