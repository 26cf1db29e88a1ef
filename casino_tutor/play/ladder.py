"""The computer's levels as a child meets them: a ladder of opponents with names."""

from typing import TypedDict

from ..text import _


class Rung(TypedDict):
    level: str
    name: str
    about: str


def ladder() -> list[Rung]:
    """From the easiest up. Each `level` is one of `players.PLAYERS`."""
    rungs = {
        "beginner": (_("Pip"), _("Just hatched. Spots pairs, and misses sums.")),
        "greedy": (_("Hazel"), _("Grabs all she can, and never thinks ahead.")),
        "counter": (_("Otto"), _("Remembers every card that he has seen.")),
        "expert": (_("Freya"), _("Guesses your hand, and plans to the last card.")),
    }
    return [Rung(level=level, name=name, about=about) for level, (name, about) in rungs.items()]
