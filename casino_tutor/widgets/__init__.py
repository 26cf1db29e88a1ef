"""Live boards for notebooks. Each function checks its claims against the engine."""

from .board import Board
from .game import Play
from .lessons import (
    ClaimError,
    count_pile,
    deal,
    endgame,
    example,
    explore,
    legal_or_not,
    plan,
    puzzle,
    question,
    score_pile,
    whole_round,
)
from .plots import habit_plot, interval_plot
from .sheets import class_set, forms_table, rule_sheet, table

__all__ = [
    "Board",
    "ClaimError",
    "Play",
    "class_set",
    "count_pile",
    "deal",
    "endgame",
    "example",
    "explore",
    "forms_table",
    "habit_plot",
    "interval_plot",
    "legal_or_not",
    "plan",
    "puzzle",
    "question",
    "rule_sheet",
    "score_pile",
    "table",
    "whole_round",
]
