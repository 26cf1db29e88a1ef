"""As much of the engine's objects as their words need. The engine imports this package, never the reverse."""

from collections.abc import Sequence
from typing import Protocol


class CardLike(Protocol):
    @property
    def rank(self) -> int: ...
    @property
    def suit(self) -> str: ...


class PileLike(Protocol):
    @property
    def cards(self) -> Sequence[CardLike]: ...
    @property
    def value(self) -> int: ...
    @property
    def owner(self) -> int: ...
    @property
    def locked(self) -> bool: ...


class MoveLike(Protocol):
    @property
    def card(self) -> CardLike: ...
    @property
    def piles(self) -> Sequence[PileLike]: ...
    @property
    def total(self) -> int | None: ...
