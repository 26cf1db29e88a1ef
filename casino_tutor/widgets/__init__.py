"""Live boards for notebooks. Each function checks its claims against the engine."""

from .board import Board
from .claims import ClaimError
from .game import Play
from .lessons import (
    coached_count,
    coached_deal,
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
from .rules import deal_picture, recap, rule, rule_sheet
from .sheets import class_set, forms_table, table

__all__ = [
    "Board",
    "ClaimError",
    "Play",
    "class_set",
    "coached_count",
    "coached_deal",
    "count_pile",
    "deal",
    "deal_picture",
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
    "recap",
    "rule",
    "rule_sheet",
    "score_pile",
    "table",
    "whole_round",
]
