"""Which action buttons a board offers: those that its form has, and that have been taught."""

from ..engine import Position
from ..engine.moves import Kind
from ..formats.inputs import bad_input
from . import views
from .goals import Goal

# Themes that come before building, or before doubling, wherever they are taught.
_BEFORE_BUILDS = (
    "sums", "groups", "points", "sweeps", "special-cards", "face-cards", "every-capture", "safe-trails",
)  # fmt: skip
_BEFORE_DOUBLES = (*_BEFORE_BUILDS, "builds", "steals", "take-builds")


def offered(position: Position, goal: Goal, theme: str, named: str) -> list[Kind]:
    """A chapter can name them. Otherwise they follow from the theme, and from what is in play."""
    possible = views.actions(position.rules)
    if named:
        if unknown := [word for word in named.split() if word not in possible]:
            raise bad_input("unknown-action", text=unknown[0], choices=possible)
        return [action for action in possible if action in named.split()]
    if goal.name in (
        "any",
        "compound",
        "double",
        "win",
        "endgame",
        "sure",
    ):  # any kind of move may be right
        return possible
    has_build = goal.name in ("build", "steal") or any(pile.owner for pile in position.table)
    hidden = {
        "build": theme in _BEFORE_BUILDS and not has_build,
        "double": theme in _BEFORE_DOUBLES,
    }
    return [action for action in possible if not hidden.get(action)]
