"""Live boards for notebooks. Each function checks its claims against the engine."""

from .board import Board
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
from .sheets import forms_table, rule_sheet, table

__all__ = [
    "Board",
    "ClaimError",
    "count_pile",
    "deal",
    "endgame",
    "example",
    "explore",
    "forms_table",
    "legal_or_not",
    "plan",
    "puzzle",
    "question",
    "rule_sheet",
    "score_pile",
    "table",
    "whole_round",
]
