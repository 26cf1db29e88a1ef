"""A type for each kind of board. `from_record` chooses it by the goal, and reads its fields."""

from functools import lru_cache
from typing import cast

from ...engine.cards import parse_cards
from ...formats.puzzles import PuzzleRecord, position_of, read_record
from ..goals import Goal
from ..mistakes import KINDS
from ..offers import offered
from .base import Label, Puzzle, Setting
from .coached import CoachedDeal
from .duels import Captured, Endgame, Plan
from .legal import LegalOrNot
from .moves import EveryCapture, FreePlay, OneMove
from .questions import CountedPile, Question, ScorePile, WonPile
from .sure import SureGain
from .walks import Deal, WholeRound

__all__ = ["Puzzle", "from_record", "remembered"]


def from_record(record: PuzzleRecord) -> Puzzle:
    label = Label(
        record.get("title", ""),
        record.get("prompt", ""),
        record.get("explanation", ""),
        record.get("hint", ""),
        record.get("rule", ""),
    )
    goal, position = Goal.parse(record.get("goal", "free")), position_of(record)
    actions = offered(position, goal, record.get("theme", ""), record.get("actions", ""))
    setting = Setting(goal, position, label, actions, record)
    match goal.name:
        case "free":
            return FreePlay(setting, example=record.get("move", ""), every=record.get("every", ""))
        case "every-capture":
            return EveryCapture(setting)
        case "legal":
            return LegalOrNot(setting, record.get("move", ""), choices=record.get("options") or 4)
        case "number":
            likely = KINDS.get(record.get("mistake", ""))
            rule = likely.rule if likely else "numbers"
            return Question(setting, record.get("answer", 0), rule, record.get("slips", ""))
        case "score" | "count" as name:
            pile = WonPile(
                parse_cards(record.get("pile", "")),
                record.get("sweeps", 0),
                bool(record.get("last")),
            )
            return ScorePile(setting, pile) if name == "score" else CountedPile(setting, pile)
        case "win":
            return Plan(setting, parse_cards(record.get("other", "")), record.get("turns", 0))
        case "endgame":
            captured = Captured(
                record.get("cards", 0), record.get("spades", 0), bool(record.get("last"))
            )
            return Endgame(setting, parse_cards(record.get("other", "")), captured)
        case "sure":
            return SureGain(setting, parse_cards(record.get("other", "")))
        case "coached":
            script, deal = record.get("script", ""), record.get("turns", 0)
            return CoachedDeal(setting, record.get("seed", 0), script, deal)
        case "deal":
            return Deal(setting, record.get("seed", 0), record.get("players"))
        case "round":
            return WholeRound(setting, record.get("seed", 0), record.get("script", ""))
        case _:
            return OneMove(setting, guided=bool(record.get("guide")))


def remembered(record: PuzzleRecord) -> Puzzle:
    """A board asks about one puzzle many times, and a puzzle keeps what it has solved.

    It keeps no sentences, since the next request may be in another language.
    """
    return _recent(tuple(read_record(record).items()))


@lru_cache(32)
def _recent(fields: tuple[tuple[str, object], ...]) -> Puzzle:
    return from_record(cast(PuzzleRecord, dict(fields)))
