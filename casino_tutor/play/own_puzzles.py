"""A player's own mistakes, as puzzles whose answers the engine can prove."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TypedDict

from ..engine import CasinoError, Round
from ..formats.games import SavedGame
from ..formats.inputs import whole_number
from ..formats.puzzles import PuzzleRecord
from ..text import _
from ..tutor.practice.bank import BankRow
from ..tutor.puzzles import from_record
from ..tutor.puzzles.sure import MAX_SHOWN
from .replay import Replay

MOST_MARKS = 6
_MOST_CHOICES = 40


class MarkedMove(TypedDict):
    index: int
    better: str


class OwnMistakes(TypedDict):
    puzzles: list[PuzzleRecord]


def _drafts(round_: Round) -> Iterator[BankRow]:
    """The plainest goal first, except in a last deal, which can be solved to its end."""
    if round_.players == 2 and round_.is_last_deal:
        yield BankRow.last_deal(round_)
        return
    if round_.players == 2 or not any(pile.owner for pile in round_.table):
        for goal, theme in (
            ("most-points", "points"),
            ("most-cards", "groups"),
            ("safe-trail", "safe-trails"),
        ):
            yield BankRow.of(round_, goal, theme)
    if round_.players == 2:
        unseen = round_.view().unseen
        yield BankRow.of(round_, "sure", "points", unseen if len(unseen) <= MAX_SHOWN else ())


def _proved(replay: Replay, mark: MarkedMove) -> Iterator[PuzzleRecord]:
    """A goal that the coach's move meets, and hers does not."""
    round_, played = replay.turn(mark["index"])
    is_small = not list(islice(round_.position.legal_moves(), _MOST_CHOICES, _MOST_CHOICES + 1))
    for draft in _drafts(round_) if is_small else ():
        with suppress(CasinoError):  # the position has no such goal, or is too large to prove
            record = draft.record()
            puzzle = from_record(record)
            right = list(map(puzzle.position.parse_move, puzzle.solutions()))
            hers, better = map(puzzle.position.parse_move, (str(played), mark["better"]))
            if better in right and hers not in right:
                name = "mine-" + draft.id.rpartition("-")[2]
                yield {**record, "id": name, "title": _("From your own game")}


def own_mistakes(game: SavedGame, marks: list[MarkedMove]) -> OwnMistakes:
    whole_number(len(marks), "number", 0, MOST_MARKS)
    replay = Replay(game)
    return {"puzzles": [found for mark in marks for found in islice(_proved(replay, mark), 1)]}
