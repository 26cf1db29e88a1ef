"""A class's result codes as a marked grid."""

import csv
import io
from collections import Counter
from typing import TypedDict

from ..engine import CasinoError
from ..formats import codes
from ..formats.codes import Outcome
from ..formats.inputs import bad_input, short_text
from ..formats.sets import Assignment
from ..text import N_, _
from ..tutor import mistakes
from ..tutor.views import seat_name
from .pasted import Entry, entries

MAX_PUPILS = 1000
MAX_TEXT = 1_000_000
_OUTCOME_NAMES: dict[Outcome, str] = {
    "unreached": N_("not reached"),
    "first": N_("first try"),
    "helped": N_("after hints"),
    "missed": N_("missed"),
}


class GridMark(TypedDict):
    """`label` is the outcome in words, and `mistake` is the kind in words."""

    outcome: Outcome
    label: str
    kind: str
    mistake: str


class GridRow(TypedDict):
    seat: int
    name: str
    code: str
    marks: list[GridMark]


class CommonMistake(TypedDict):
    kind: str
    name: str
    times: int
    pupils: list[str]


class Grid(TypedDict):
    size: int
    rows: list[GridRow]
    notes: list[str]
    common: list[CommonMistake]
    csv: str


def _note(entry: Entry, problem: str) -> str:
    message = N_("Line {line} ({name}): {problem}") if entry.name else N_("Line {line}: {problem}")
    return _(message, line=entry.line, name=entry.name, problem=problem)


def grid(assignment: Assignment, text: str) -> Grid:
    short_text(text, "codes", MAX_TEXT)
    labels = {outcome: _(name) for outcome, name in _OUTCOME_NAMES.items()}
    names = {"": "", **{kind: mistakes.name(kind) for kind in mistakes.KINDS}}
    rows: list[GridRow] = []
    notes = []
    code_line: dict[str, int] = {}
    seat_line: dict[int, int] = {}
    for entry in entries(text, codes.code_length(assignment.size)):
        if not entry.code:
            notes.append(_note(entry, _("No code found.")))
            continue
        try:
            result = codes.decode(entry.code, assignment.tag, assignment.size)
        except CasinoError as error:
            notes.append(_note(entry, str(error)))
            continue
        if earlier := code_line.get(entry.code):
            notes.append(
                _note(
                    entry, _("The same code is on line {line}. It is counted once.", line=earlier)
                )
            )
            continue
        if earlier := seat_line.get(result.seat):
            message = N_("There is a code for seat {seat} on line {line} too. Both are shown.")
            notes.append(_note(entry, _(message, seat=result.seat, line=earlier)))
        code_line[entry.code] = entry.line
        seat_line.setdefault(result.seat, entry.line)
        marks = [
            GridMark(outcome=outcome, label=labels[outcome], kind=kind, mistake=names[kind])
            for outcome, kind in result.marks
        ]
        rows.append({"seat": result.seat, "name": entry.name, "code": entry.code, "marks": marks})
        if len(rows) > MAX_PUPILS:
            raise bad_input("grid-size", limit=MAX_PUPILS, line=entry.line)
    rows.sort(key=lambda row: row["seat"])
    size = assignment.size
    return Grid(size=size, rows=rows, notes=notes, common=_common(rows), csv=_csv(rows, size))


def _common(rows: list[GridRow]) -> list[CommonMistake]:
    times = Counter(mark["kind"] for row in rows for mark in row["marks"] if mark["kind"])
    return [
        {
            "kind": kind,
            "name": mistakes.name(kind),
            "times": count,
            "pupils": [
                row["name"] or seat_name(row["seat"])
                for row in rows
                if any(mark["kind"] == kind for mark in row["marks"])
            ],
        }
        for kind, count in times.most_common(5)
    ]


def _csv(rows: list[GridRow], size: int) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    headings = [_("Seat"), _("Name")]
    for number in range(1, size + 1):
        headings += [_("Puzzle {number}", number=number), _("Mistake {number}", number=number)]
    writer.writerow(headings)
    for row in rows:
        # A spreadsheet would run a name that starts like a formula.
        name = "'" + row["name"] if row["name"].startswith(tuple("=+-@")) else row["name"]
        cells = (cell for mark in row["marks"] for cell in (mark["label"], mark["mistake"]))
        writer.writerow([row["seat"], name, *cells])
    return out.getvalue()
