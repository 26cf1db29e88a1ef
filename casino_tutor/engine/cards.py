"""The 52 cards."""

from __future__ import annotations

import unicodedata
from typing import Any

from ..text import ENGLISH, spelling
from ..text.spelling import RANKS
from .errors import NotationError
from .frozen import refuse_change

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

_SPACED = str.maketrans(",;", "  ", "\ufe0f\ufe0e\ufeff\u200b")


def tidy(text: str) -> str:
    """Single spaces between the parts. The rest is left as it was typed, for an error to quote."""
    if not isinstance(text, str):
        raise NotationError("not-text", text=repr(text))
    if len(text) > MAX_TEXT:
        raise NotationError("too-long", length=len(text), limit=MAX_TEXT)
    return " ".join(unicodedata.normalize("NFC", text).translate(_SPACED).split())


def refuse_doubt(*texts: str, language: str = ENGLISH) -> None:
    """`KD` is K♦ in the book's notation, and Q♣ to someone who writes `R10` for 10♦."""
    if doubt := spelling.doubtful(" ".join(map(tidy, texts)), language):
        text, names = doubt
        raise NotationError("two-readings", text=text, cards=[_BY_NAME[name] for name in names])


def parse_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for word in spelling.card_words(tidy(text)).split():
        names = [word] if word in _BY_NAME else spelling.names_in(word)
        if not names:
            raise NotationError("unknown-card", text=spelling.as_typed(word))
        cards += [_BY_NAME[name] for name in names]
    refuse_doubt(text)
    refuse_repeats(cards)
    return tuple(cards)


def refuse_repeats(cards: list[Card]) -> None:
    for index, card in enumerate(cards):
        if card in cards[:index]:
            raise NotationError("card-twice", card=card)
