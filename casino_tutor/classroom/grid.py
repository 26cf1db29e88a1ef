"""A class's results as a grid: pupils against puzzles, with totals, gaps and common mistakes."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from ..formats.codes import Outcome
from ..formats.sets import Assignment
from ..text import N_, _
from ..tutor.board.views import seat_name
from ..tutor.rulebook import mistakes
from . import sets
from .marking import MOVED, SOLVED, HandedIn, Marking, Paper
from .names import Pupil

_LARGEST_CLASS = 60  # without a class list, gaps in the seats are shown up to here
_OUTCOME_NAMES: dict[Outcome, str] = {
    "unreached": N_("not reached"),
    "first": N_("first try"),
    "helped": N_("after hints"),
    "partly": N_("partly done"),
    "missed": N_("missed"),
}


class GridMark(TypedDict):
    """`label` is the outcome in words, and `mistake` is the kind in words."""

    outcome: Outcome
    label: str
    kind: str
    mistake: str


class GridRow(TypedDict):
    """`dealt` is the seat whose puzzles these were, and `skills` are their themes. See `Paper` for the rest."""

    seat: int
    name: str
    code: str
    source: str
    joined: list[str]
    rivals: list[str]
    dealt: int
    marks: list[GridMark]
    skills: list[str]
    solved: int
    maybe: list[str]
    doubt: str
    disputed: bool


class GridColumn(TypedDict):
    title: str
    solved: int


class CommonMistake(TypedDict):
    kind: str
    name: str
    times: int
    pupils: list[str]


class Grid(TypedDict):
    """The totals leave out disputed rows. `notes` has every row's doubt too."""

    columns: list[GridColumn]
    rows: list[GridRow]
    missing: list[Pupil]
    removed: list[GridRow]
    notes: list[str]
    common: list[CommonMistake]


def grid(assignment: Assignment, handed: HandedIn, catalogue: Sequence[sets.BookPuzzle]) -> Grid:
    marking, outline = Marking(assignment, handed), sets.Outline(assignment, catalogue)
    labels = {outcome: _(name) for outcome, name in _OUTCOME_NAMES.items()}
    names = {"": "", **{kind: mistakes.name(kind) for kind in mistakes.KINDS}}

    def row(paper: Paper) -> GridRow:
        return GridRow(
            seat=paper.seat,
            name=paper.name,
            code=paper.code,
            source=paper.source,
            joined=paper.joined,
            rivals=paper.rivals,
            dealt=paper.result.seat,
            marks=[
                GridMark(outcome=outcome, label=labels[outcome], kind=kind, mistake=names[kind])
                for outcome, kind in paper.result.marks
            ],
            skills=outline.skills(paper.result.seat),
            solved=sum(mark.outcome in SOLVED for mark in paper.result.marks),
            maybe=paper.maybe,
            doubt=paper.doubt,
            disputed=paper.disputed,
        )

    rows = list(map(row, marking.papers))
    counted = [each for each in rows if not each["disputed"]]
    columns = [
        GridColumn(
            title=title, solved=sum(each["marks"][at]["outcome"] in SOLVED for each in counted)
        )
        for at, title in enumerate(outline.titles())
    ]
    return Grid(
        columns=columns,
        rows=rows,
        missing=_missing(handed.get("roster", []), {each["seat"] for each in rows}),
        removed=[
            row(paper)
            for paper in marking.removed
            if not (paper.is_blank and paper.source.startswith(MOVED))
        ],
        notes=marking.notes,
        common=_common(counted),
    )


def _missing(roster: list[Pupil], seats: set[int]) -> list[Pupil]:
    highest = max((seat for seat in seats if seat <= _LARGEST_CLASS), default=0)
    expected = roster or [Pupil(seat=seat, name="") for seat in range(1, highest)]
    had_the_seat = {pupil["seat"]: pupil for pupil in reversed(expected)}
    return [
        pupil
        for seat, pupil in sorted(had_the_seat.items())
        if seat not in seats and not pupil.get("left")
    ]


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
