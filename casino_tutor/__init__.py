"""Casino, the family card game: a rules engine and a tutor. Standard library only."""

from .engine import (
    Card,
    CasinoError,
    IllegalMoveError,
    Move,
    NotationError,
    Pile,
    Position,
    Round,
    Rules,
    RulesError,
)
from .players import choose_move

__all__ = [
    "Card",
    "CasinoError",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Pile",
    "Position",
    "Round",
    "Rules",
    "RulesError",
    "choose_move",
]
