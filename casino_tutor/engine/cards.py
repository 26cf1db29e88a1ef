"""The 52 cards, and how people type them."""

from __future__ import annotations

import re
from typing import Any

from .errors import NotationError
from .frozen import refuse_change

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "SHDC"
MAX_TEXT = 2000


class Card(int):
    """One of the 52 in `DECK`. It is an int so that it hashes and sorts fast, and alike everywhere."""

    rank: int
    suit: str

    __setattr__ = __delattr__ = refuse_change

    @staticmethod
    def parse(text: str) -> Card:
        cards = parse_cards(text)
        if len(cards) != 1:
            raise NotationError("unknown-card", text=text)
        return cards[0]

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return Card.parse, (str(self),)


def _card(rank: int, suit: str) -> Card:
    card = Card(rank * 4 + SUITS.index(suit))
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    return card


DECK = tuple(_card(rank, suit) for rank in range(1, 14) for suit in SUITS)
_BY_NAME = {str(card): card for card in DECK}
BIG_CASINO = _BY_NAME["10D"]
LITTLE_CASINO = _BY_NAME["2S"]

_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧❤,;", "SHDCSHDCH  ", "\ufe0f\ufe0e\ufeff\u200b")
_CARD = re.compile("(10|[2-9TJQKA])([SHDC])|([SHDC])(10|[2-9TJQKA])")
_SPACED_CARD = re.compile(r"\b(10|[2-9TJQKA]) ([SHDC])\b|\b([SHDC]) (10|[2-9TJQKA])\b")


def tidy(text: str) -> str:
    """Upper case, letters for suit symbols, and single spaces between the parts."""
    if not isinstance(text, str):
        raise NotationError("not-text", text=repr(text))
    if len(text) > MAX_TEXT:
        raise NotationError("too-long", length=len(text), limit=MAX_TEXT)
    return " ".join(text.translate(_PLAIN).upper().split())


def close_up(tidied: str) -> str:
    """Join a rank and a suit that were typed with a space between."""
    return _SPACED_CARD.sub(lambda match: match[0].replace(" ", ""), tidied)


def parse_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for word in close_up(tidy(text)).split():
        if _CARD.sub("", word):
            raise NotationError("unknown-card", text=word)
        for match in _CARD.finditer(word):
            rank, suit = match[1] or match[4], match[2] or match[3]
            cards.append(_BY_NAME[rank.replace("T", "10") + suit])
    refuse_repeats(cards)
    return tuple(cards)


def refuse_repeats(cards: list[Card]) -> None:
    for index, card in enumerate(cards):
        if card in cards[:index]:
            raise NotationError("card-twice", card=card)
