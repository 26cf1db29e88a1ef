"""What a puzzle asks for. A goal judges any move, so every right move is accepted."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from ..engine import DECK, Card, Move, Pile, Position
from ..engine.cards import parse_cards, tidy
from ..engine.duty import is_ours
from ..engine.listing import OUTWEIGHS_CARDS, Listing, prizes_first
from ..engine.position import table_after
from ..formats.inputs import bad_input
from ..text.typed import in_own_notation

CAPTURING = ("capture", "most-cards", "most-points", "sweep")
BUILDING = ("build", "compound", "double", "steal")
ONE_MOVE = (*CAPTURING, *BUILDING, "trail", "safe-trail", "any")
OTHERS = ("every-capture", "legal", "score", "number", "endgame", "win", "sure")
SHOWN = ("free", "count", "deal", "round", "coached")  # boards that are not puzzles


class Goal(NamedTuple):
    """Written as a name, perhaps with a detail: `sweep`, `capture 10D`, `build 9`, `win 3 points`."""

    name: str
    cards: tuple[Card, ...] = ()
    number: int = 0
    unit: str = ""

    @staticmethod
    def parse(text: str) -> Goal:
        plain = tidy(text).lower().replace("_", "-").rstrip(".!")
        plain = re.sub("^(most|safe|every) ", r"\1-", plain)
        name, _, detail = plain.partition(" ")
        amount = re.fullmatch("([0-9]{1,2})(?: (card|point)s?)?", detail)
        if name in ONE_MOVE + OTHERS + SHOWN and not detail and name != "win":
            return Goal(name)
        if name == "win" and detail == "sweep":
            return Goal(name, number=1, unit="sweep")
        if amount and name == ("win" if amount[2] else "build") and int(amount[1]):
            return Goal(name, number=int(amount[1]), unit=amount[2] or "")
        if name in ("capture", "win") and detail and not amount:
            return Goal(name, parse_cards(tidy(text).rstrip(".!").partition(" ")[2]))
        choices = list(map(in_own_notation, [*ONE_MOVE[:-1], "every-capture"]))
        raise bad_input("unknown-goal", text=text, choices=choices)

    def __str__(self) -> str:
        amount = f"{self.number} {self.unit}s" if self.unit else str(self.number or "")
        detail = "sweep" if self.unit == "sweep" else amount
        return " ".join([self.name, *map(str, self.cards), detail]).strip()

    def judge(self, position: Position) -> Callable[[Move], bool]:
        """A test of whether a legal move meets this one-move goal."""
        if self.name in ("most-cards", "most-points"):
            measure, is_most = self._measure(position), cache(partial(self._is_most, position))
            return lambda move: move.kind == "capture" and is_most(measure(move))
        tests: dict[str, Callable[[Move], bool]] = {
            "any": lambda move: True,
            "trail": lambda move: move.kind == "trail",
            "safe-trail": lambda move: move.kind == "trail" and not sweeper(position, move),
            "capture": lambda move: move.kind == "capture" and set(self.cards) <= set(move.cards),
            "sweep": position.empties_table,
            "build": lambda move: move.kind == "build" and self.number in (0, move.total),
            "compound": lambda move: move.kind in BUILDING and position.pile_made(move).locked,
            "double": lambda move: move.kind == "double",
            "steal": lambda move: move.kind == "build" and is_steal(position, move),
        }
        return tests[self.name]

    def one_solution(self, position: Position) -> Move | None:
        """A right move, found without listing a crowded table's moves."""
        return next(filter(self.judge(position), self.candidates(position)), None)

    def _measure(self, position: Position) -> Callable[[Move], int]:
        return position.points if self.name == "most-points" else lambda move: len(move.cards)

    def _is_most(self, position: Position, won: int) -> bool:
        """Whether no capture wins more than this many cards or points."""
        listing, weigh, measure = Listing(position), self._weight(position), self._measure(position)

        def to_beat(card: Card) -> int:
            if self.name == "most-cards":
                return won - 1
            return OUTWEIGHS_CARDS * (won + 1 - position.rules.points[card]) - 1

        rivals = (listing.best_capture(card, weigh, to_beat(card)) for card in position.hand)
        moves = filter(None, chain(position.sweeps(), rivals))
        return won > 0 and all(measure(move) <= won for move in moves)

    def candidates(self, position: Position) -> Iterator[Move]:
        """A few legal moves, among them a right one if there is any."""
        if self.name == "sweep":
            return iter(position.sweeps())
        if self.name == "any" or self == Goal("capture"):
            return position.legal_moves()
        if self.name in CAPTURING:
            return chain(position.sweeps(), position.best_captures(self._weight(position)))
        if self.name in BUILDING:
            # Any one build of a kind will do, except that the first may not be compound.
            listing, limit = Listing(position), None if self.name == "compound" else 1
            return (move for card in position.hand for move in listing.building_moves(card, limit))
        return filter(position.is_legal, (Move("trail", card) for card in position.hand))

    def _weight(self, position: Position) -> Callable[[Pile], int]:
        prize = (
            position.rules.points if self.name == "most-points" else dict.fromkeys(self.cards, 1)
        )
        return prizes_first(prize)


def is_steal(position: Position, move: Move) -> bool:
    return any(p.owner and p.value != move.total and not is_ours(position, p) for p in move.piles)


def sweeper(position: Position, move: Move) -> Card | None:
    """A card that the player cannot see, and that could sweep the table after this move."""
    seen, table = set(position.cards), table_after(position, move)
    seat = position.seat % position.players + 1
    for card in DECK:
        if card not in seen and position._replace(hand=(card,), table=table, seat=seat).sweeps():
            return card
    return None
