"""Casino, the family card game: a rules engine and a tutor."""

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
    View,
)
from .formats.languages import set_language
from .players import choose_move
from .players.tournament import PlayerError, tournament

__all__ = [
    "Card",
    "CasinoError",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Pile",
    "PlayerError",
    "Position",
    "Round",
    "Rules",
    "RulesError",
    "View",
    "choose_move",
    "set_language",
    "tournament",
]
