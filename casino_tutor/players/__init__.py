"""Computer players. Each sees one seat's `View` and nothing else."""

from ..engine import Dice, IllegalMoveError, Move, View
from ..formats.inputs import bad_input
from .counter import counter
from .expert import expert
from .simple import beginner, greedy

PLAYERS = {"beginner": beginner, "greedy": greedy, "counter": counter, "expert": expert}


def choose_move(view: View, level: str = "expert", seed: int | str = 0) -> Move:
    """A legal move for the view's seat. The same view, level and seed give the same move."""
    if level not in PLAYERS:
        raise bad_input("unknown-level", text=level, choices=list(PLAYERS))
    if not view.position.hand:
        raise IllegalMoveError("round-over")
    return PLAYERS[level](view, Dice(f"{seed}/{len(view.history)}"))
