"""The puzzles that a set gives each seat, and the set that should follow it."""

from collections import Counter
from itertools import cycle, islice
from typing import TypedDict

from ..engine import Rules
from ..formats.puzzles import PuzzleRecord
from ..formats.sets import MAX_TITLE, TOP_LEVEL, Assignment, SetFields
from ..text import _
from ..tutor import generator
from ..tutor.themes import remedy

EXTRAS = 3
FOLLOW_UP_LENGTH = 6


class BookPuzzle(TypedDict):
    """An entry in the catalogue of the book's own puzzles."""

    id: str
    title: str
    theme: str
    level: int
    rules: str
    page: str
    chapter: str


def make(fields: SetFields) -> Assignment:
    made = Assignment.from_fields(fields)
    for theme in made.themes:
        generator.check_theme(theme, Rules.parse(made.rules))
    return made


def generated(assignment: Assignment, seat: int) -> list[PuzzleRecord]:
    """A seat's puzzles, then `EXTRAS` more for those who finish early."""
    level = assignment.level - (seat in assignment.easier) + (seat in assignment.harder)
    level = min(max(level, 1), TOP_LEVEL)
    seed = f"{assignment.seed}/{seat if assignment.varied else 0}"
    runs = {
        theme: generator.puzzles(theme, level, assignment.rules, seed)
        for theme in assignment.themes
    }
    themes = islice(cycle(assignment.themes), assignment.length + EXTRAS)
    return [next(runs[theme]) for theme in themes]


def follow_up(done: Assignment, kinds: list[str], catalogue: list[BookPuzzle]) -> Assignment:
    """A set on these mistakes: the book's own puzzles if it has enough, as they load fastest."""
    length = FOLLOW_UP_LENGTH
    used = [entry["rules"] for entry in catalogue if entry["id"] in done.book]
    used += [puzzle.get("rules", "norwegian") for puzzle in done.own]
    rules = Counter(used).most_common(1)[0][0] if used else done.rules
    themes = list(dict.fromkeys(remedy(kind, Rules.parse(rules)) for kind in kinds[:3])) or ["sums"]
    fresh = [e for e in catalogue if e["rules"] == rules and e["id"] not in done.book]
    fresh.sort(key=lambda entry: entry["level"])
    share = -(-length // len(themes))
    ids = [i for t in themes for i in [e["id"] for e in fresh if e["theme"] == t][:share]][:length]
    title = _("Follow-up: {title}", title=done.title)[:MAX_TITLE]
    if len(ids) == length:
        return Assignment(title, book=tuple(ids))
    return Assignment(
        title, rules=rules, themes=tuple(themes), level=done.level, length=length, seed=done.tag
    )
