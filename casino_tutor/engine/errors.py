"""What the engine refuses, as a reason code with the data behind it."""

from functools import partial
from typing import Any

from ..text.refusals import explain


class CasinoError(ValueError):
    """A refusal. `reason` is a stable code, `data` holds its cards and numbers."""

    reason: str
    data: dict[str, Any]

    def __init__(self, reason: str, **data: Any) -> None:
        self.reason = reason
        self.data = data

    def describe(self) -> str:
        """The sentence, in the language of whoever is asking now."""
        return explain(self.reason, self.data)

    def __str__(self) -> str:
        return self.describe()

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.reason, **self.data), ()


class NotationError(CasinoError):
    """The input cannot be read, or describes something that cannot exist."""


class RulesError(NotationError):
    """The rules asked for are unknown or contradict each other."""


class IllegalMoveError(CasinoError):
    """The move can be read, but the rules forbid it."""
