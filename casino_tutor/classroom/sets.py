"""The puzzles that a set gives each seat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import cycle, islice
from typing import TypedDict

from ..engine import Rules
from ..formats.inputs import bad_input
from ..formats.puzzles import PuzzleRecord
from ..formats.sets import BANKS, TOP_LEVEL, Assignment, SeatPlan, SetFields
from ..text import _, current_language
from ..tutor.practice import bank, generator
from ..tutor.puzzles import kind_of
from ..tutor.themes import THEMES

EXTRAS = 3
THE_CLASS = 0  # a seat that is in no band


class BookPuzzle(TypedDict):
    """An entry in the catalogue of the book's own puzzles."""

    id: str
    title: str
    theme: str
    level: int
    rules: str
    page: str
    chapter: str


def theme_of(record: PuzzleRecord) -> str:
    """A teacher's own puzzle has none, so its kind decides."""
    return record["theme"] if record.get("theme") in THEMES else kind_of(record).theme


def make(fields: SetFields) -> Assignment:
    made = Assignment.from_fields(fields)
    for theme in made.themes:
        if made.gen in BANKS:
            bank.check_level(theme, made.level, made.rules, made.gen)
        else:
            generator.check_offered(theme, made.level, Rules.parse(made.rules))
    return made


def plan_for(assignment: Assignment, seat: int) -> SeatPlan:
    level = assignment.level - (seat in assignment.easier) + (seat in assignment.harder)
    usual = SeatPlan(min(max(level, 1), TOP_LEVEL), assignment.themes, ())
    return next((plan for plan in assignment.plans if seat in plan.seats), usual)


@lru_cache(64)
def _run(
    theme: str, level: int, rules: str, seed: str, source: str, _language: str
) -> tuple[list[PuzzleRecord], Iterator[PuzzleRecord]]:
    """The puzzles made so far, and the rest. A page asks for one at a time, and none is made twice."""
    if source in BANKS:
        return [], bank.puzzles(theme, level, rules, seed, source)
    return [], generator.puzzles(theme, level, rules, seed, source)


def generated_at(
    assignment: Assignment, seat: int, at: int, other_sheet: bool = False
) -> PuzzleRecord:
    """One of a seat's puzzles. The `other_sheet` has those that come next in each theme's run."""
    level, themes, _seats = plan_for(assignment, seat)
    *before, theme = islice(cycle(themes), at + 1)
    on_first_sheet = list(islice(cycle(themes), assignment.length)).count(theme)
    seed = f"{assignment.seed}/{seat if assignment.varied else 0}"
    made, rest = _run(theme, level, assignment.rules, seed, assignment.gen, current_language())
    place = before.count(theme) + on_first_sheet * other_sheet
    made += islice(rest, max(place + 1 - len(made), 0))
    if place >= len(made):  # the run gave up earlier
        raise bad_input("no-more-puzzles", theme=_(THEMES[theme].title), level=level)
    return made[place]


class Outline:
    """What is known of a set's puzzles without making any."""

    def __init__(self, assignment: Assignment, catalogue: Sequence[BookPuzzle]) -> None:
        self.assignment = assignment
        known = {entry["id"]: entry for entry in catalogue}
        self.book = [known.get(name) for name in assignment.book]
        self._fixed_skills = [
            *(entry["theme"] if entry else "" for entry in self.book),
            *map(theme_of, assignment.own),
        ]

    def skills(self, seat: int) -> list[str]:
        """Each puzzle's theme."""
        themes = plan_for(self.assignment, seat).themes
        return self._fixed_skills or list(islice(cycle(themes), self.assignment.length))

    def titles(self) -> list[str]:
        made = self.assignment
        if not made.themes:
            book = (
                entry["title"] if entry else name
                for entry, name in zip(self.book, made.book, strict=True)
            )
            return [*book, *(puzzle.get("title", "") for puzzle in made.own)]
        runs = (made.themes, *(plan.themes for plan in made.plans))
        skills = (islice(cycle(themes), made.length) for themes in runs)
        titles = bank.theme_titles()
        return [
            titles[first] if set(others) <= {first} and first in titles else _("Each seat’s own")
            for first, *others in zip(*skills, strict=True)
        ]

    def levels(self, seat: int) -> list[int]:
        if self.assignment.themes:
            return [plan_for(self.assignment, seat).level] * self.assignment.length
        return self._fixed_levels

    @cached_property
    def _fixed_levels(self) -> list[int]:
        own = (generator.listed(puzzle)["level"] for puzzle in self.assignment.own)
        return [*(entry["level"] if entry else 1 for entry in self.book), *own]

    def rules(self) -> str:
        """Those that most of its puzzles have."""
        used = [entry["rules"] for entry in self.book if entry]
        used += [puzzle.get("rules", "norwegian") for puzzle in self.assignment.own]
        return Counter(used).most_common(1)[0][0] if used else self.assignment.rules
