"""What lies on the table: loose cards, doubled cards and builds."""

from __future__ import annotations

import re

from ..text.spelling import card_words
from .cards import DECK, Card, parse_cards, refuse_doubt, refuse_repeats, tidy
from .errors import NotationError
from .frozen import refuse_change

Stack = tuple[Card, ...]  # a card, top first, and any that it hides
Group = tuple[Stack, ...]  # stacks that add up to the pile's value


class Pile:
    """A loose card or a double (`owner` 0), or a build. Never changed once made."""

    __slots__ = ("cards", "groups", "key", "locked", "owner", "value")

    groups: tuple[Group, ...]
    owner: int
    cards: tuple[Card, ...]
    value: int
    locked: bool
    key: int  # equal for equal piles, however their groups are written

    def __init__(self, groups: tuple[Group, ...], owner: int = 0) -> None:
        cards = tuple([card for group in groups for stack in group for card in stack])
        value = sum([stack[0].rank for stack in groups[0]])
        locked = len(groups) > 1
        key = sum([1 << card for card in cards]) << 24 | value << 12 | owner << 1 | locked
        fix = object.__setattr__
        fix(self, "groups", groups)
        fix(self, "owner", owner)
        fix(self, "cards", cards)
        fix(self, "value", value)
        fix(self, "locked", locked)
        fix(self, "key", key)

    __setattr__ = __delattr__ = refuse_change

    def __reduce__(self) -> tuple[object, ...]:
        return Pile, (self.groups, self.owner)

    @staticmethod
    def parse(text: str) -> Pile:
        piles = parse_piles(text)
        if len(piles) != 1:
            raise NotationError("unreadable-pile", text=text)
        return piles[0]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Pile) and self.key == other.key)

    def __hash__(self) -> int:
        return self.key

    def __str__(self) -> str:
        text = "=".join(
            "+".join("/".join(map(str, stack)) for stack in group) for group in self.groups
        )
        return f"[{text}]@{self.owner}" if self.owner else text

    def __repr__(self) -> str:
        return f"Pile.parse('{self}')"


LOOSE = {card: Pile((((card,),),)) for card in DECK}
Table = tuple[Pile, ...]

_PIECE = re.compile(r"\[([^\[\]]*)\](?:@(\d{1,3})(?![^\s\[]))?|[^\s\[\]]+|\S")


def parse_piles(text: str) -> Table:
    piles: list[Pile] = []
    for piece in _PIECE.finditer(re.sub(" ?([/@]) ?", r"\1", card_words(tidy(text)))):
        if piece[1] is not None:
            piles.append(_build(piece[0], piece[1], int(piece[2] or 0)))
        elif re.search(r"[\[\]+=@]", piece[0]):
            raise NotationError("unreadable-pile", text=piece[0])
        elif "/" in piece[0]:
            piles.append(Pile(((_stack(piece[0], piece[0]),),)))
        else:
            piles.extend(LOOSE[card] for card in parse_cards(piece[0]))
    refuse_doubt(text)
    refuse_repeats([card for pile in piles for card in pile.cards])
    return tuple(piles)


def _stack(text: str, whole: str) -> Stack:
    if not all(name.strip() for name in text.split("/")):
        raise NotationError("unreadable-pile", text=whole)
    stack = tuple(Card.parse(name) for name in text.split("/"))
    if len({card.rank for card in stack}) > 1:
        raise NotationError("uneven-double", text=text)
    return stack


def _build(text: str, inside: str, owner: int) -> Pile:
    groups = tuple(
        tuple(_stack(stack, text) for stack in group.split("+")) for group in inside.split("=")
    )
    totals = [sum(stack[0].rank for stack in group) for group in groups]
    if len(set(totals)) > 1:
        raise NotationError("uneven-build", text=text, totals=totals)
    if sum(map(len, groups)) < 2:
        raise NotationError("one-card-build", text=text)
    if not owner:
        raise NotationError("build-without-owner", text=f"[{inside}]")
    return Pile(groups, owner)
