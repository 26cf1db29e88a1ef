"""A few rated puzzles with recordings, so that Practice can start while the engine loads."""

from collections.abc import Iterator
from typing import TypedDict

from ..tutor import bank

_RATINGS = (400, 500, 600, 700, 800, 950, 1100, 1300, 1500, 1800)


class Starter(TypedDict):
    id: str
    rules: str
    rating: int
    level: int


def _is_small(entry: bank.Entry) -> bool:
    """A recording doubles with each pile, and with each turn."""
    return len(entry.table.split()) <= 4 and len(entry.hand.split()) <= 3


def starters() -> Iterator[bank.Entry]:
    """The easiest of each form is a plain capture."""
    for form in bank.FORMS:
        small = list(filter(_is_small, bank.matching(form)))
        for rating in _RATINGS:
            fitting = (
                each for each in small if (each.goal == "capture") == (rating == _RATINGS[0])
            )
            nearest = min(fitting, key=lambda each: abs(each.rating - rating))
            small = [each for each in small if each.rating > nearest.rating]
            yield nearest


def listed(entry: bank.Entry) -> Starter:
    return Starter(id=entry.id, rules=entry.rules, rating=entry.rating, level=entry.level)
