"""A move, and how it is written."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal, NamedTuple

from ..text import typed
from ..text.spelling import any_of
from .cards import Card, parse_cards, refuse_repeats, tidy
from .errors import IllegalMoveError, NotationError
from .piles import Pile, Table

Kind = Literal["capture", "build", "double", "trail"]


class Move(NamedTuple):
    """One hand card and the piles it touches. Only a build has a `total`."""

    kind: Kind
    card: Card
    piles: tuple[Pile, ...] = ()
    total: int | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        """The played card and every card it touches."""
        return (self.card, *[card for pile in self.piles for card in pile.cards])

    def _key(self) -> tuple[object, ...]:
        return self.kind, self.card, frozenset(self.piles), self.total

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._key() == other._key()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        verb = {
            "capture": "takes",
            "build": f"builds {self.total} with",
            "double": "doubles",
            "trail": "trails",
        }[self.kind]
        return " ".join([str(self.card), verb, *(str(pile.cards[0]) for pile in self.piles)])

    def __repr__(self) -> str:
        return f"<Move {self}>"


MOVE_KINDS: tuple[Kind, ...] = ("capture", "build", "double", "trail")


@cache
def _move_patterns() -> tuple[re.Pattern[str], ...]:
    capture, build, double, trail, with_ = (
        any_of(typed.anywhere(f"move {word}")) for word in (*MOVE_KINDS, "with")
    )
    usual = (
        f"(?P<cards>.+?) (?:(?P<capture>{capture})|(?P<double>{double})|(?P<trail>{trail})$"
        rf"|(?P<build>{build}) (?P<total>[0-9]{{1,3}})-?[a-z]{{0,3}} (?:{with_}))(?: (?P<piles>.*))?"
    )
    return re.compile(usual, re.I), re.compile(f"(?P<trail>{trail}) (?P<cards>.+)", re.I)


class WrittenMove(NamedTuple):
    """What a move's text says, before its cards are looked for."""

    kind: Kind
    played: tuple[Card, ...]
    named: tuple[Card, ...]
    total: int | None


def read_move(text: str) -> WrittenMove:
    written = tidy(text).rstrip(".")
    match = next(filter(None, (each.fullmatch(written) for each in _move_patterns())), None)
    parts = match.groupdict("") if match else {}
    played, named = (
        parse_cards(re.sub(r"@[0-9]|[\[\]+=/]", " ", parts.get(part, "")))
        for part in ("cards", "piles")
    )
    if not played:
        raise NotationError("unreadable-move", text=text)
    refuse_repeats([*played, *named])
    kind = next(kind for kind in MOVE_KINDS if parts.get(kind))
    return WrittenMove(kind, played, named, int(parts["total"]) if kind == "build" else None)


def parse_move(text: str, hand: tuple[Card, ...], table: Table) -> Move:
    """Read a move and find the piles it names. Whether it is legal is not judged here."""
    kind, played, named, total = read_move(text)
    if played[0] not in hand:
        raise IllegalMoveError("not-in-hand", card=played[0])
    pile_of = {card: pile for pile in table for card in pile.cards}
    for card in (*played[1:], *named):
        if card in hand:
            raise IllegalMoveError("two-hand-cards", card=played[0], other=card)
        if card in played:
            raise IllegalMoveError("not-in-hand", card=card)
        if card not in pile_of:
            raise IllegalMoveError("not-on-table", card=card)
    piles = tuple(dict.fromkeys(pile_of[card] for card in named))
    return Move(kind, played[0], piles, total)
