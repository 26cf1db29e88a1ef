"""The computer's levels as a child meets them: a ladder of opponents with names."""

from typing import TypedDict

from ..text import _


class Rung(TypedDict):
    level: str
    name: str
    about: str


def ladder() -> list[Rung]:
    """From the easiest up. Each `level` is one of `players.PLAYERS`."""
    return [
        Rung(
            level="beginner", name=_("Pip"), about=_("Just hatched. Spots pairs, and misses sums.")
        ),
        Rung(
            level="greedy", name=_("Hazel"), about=_("Grabs all she can, and never thinks ahead.")
        ),
        Rung(level="counter", name=_("Otto"), about=_("Remembers every card that he has seen.")),
        Rung(
            level="expert",
            name=_("Freya"),
            about=_("Guesses your hand, and plans to the last card."),
        ),
    ]
