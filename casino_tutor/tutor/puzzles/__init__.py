"""A class for each kind of board. `from_record` chooses it by the record's goal."""

from functools import lru_cache
from typing import cast

from ...formats.puzzles import PuzzleRecord, read_record

# Importing a kind registers it. Teachers see the kinds listed in this order.
from . import one_move, moves, legal, questions, duels, sure, coached, walks  # isort: skip
from .base import KINDS, Goal, Puzzle


def kind_of(record: PuzzleRecord) -> type[Puzzle]:
    return KINDS[Goal.of(record).name]


def from_record(record: PuzzleRecord) -> Puzzle:
    return kind_of(record)(record)


def remembered(record: PuzzleRecord) -> Puzzle:
    """A board asks about one puzzle many times, and a puzzle keeps what it has solved.

    It keeps no sentences, since the next request may be in another language.
    """
    return _recent(tuple(read_record(record).items()))


@lru_cache(32)
def _recent(fields: tuple[tuple[str, object], ...]) -> Puzzle:
    return from_record(cast(PuzzleRecord, dict(fields)))
