"""Name the mistake behind a wrong attempt, and the section of the book that teaches it."""

from typing import NamedTuple

from ..engine import IllegalMoveError, Move, Position, Rules
from ..text import N_, _
from .goals import BUILDING, CAPTURING, Goal
from .shapes import Mistake

_TAUGHT_AS_AMERICAN = ("american", "royal", "spade", "draw", "partnership")


class MistakeKind(NamedTuple):
    """Its name, and the chapter that teaches it in each course."""

    name: str
    norwegian_page: str
    american_page: str


# Each also needs its number in `formats.codes.MISTAKE_NUMBERS`.
KINDS = {
    "build-or-capture": MistakeKind(
        N_("Mixing up building and capturing"), "norwegian/builds", "american/builds"
    ),
    "raising": MistakeKind(
        N_("Raising a build that may not be raised"), "norwegian/builds", "american/builds"
    ),
    "build-in-sum": MistakeKind(
        N_("Using a build in a sum"), "norwegian/builds", "american/builds"
    ),
    "eight-or-fours": MistakeKind(
        N_("Mixing up adding cards and matching them"), "norwegian/doubles", "american/builds"
    ),
    "other-rules": MistakeKind(
        N_("Playing by another game’s rules"), "forms/compare", "forms/compare"
    ),
    "hand-values": MistakeKind(
        N_("Mixing up hand values and table values"), "norwegian/values", "forms/royal"
    ),
    "face-cards": MistakeKind(N_("Misusing face cards"), "norwegian/values", "american/values"),
    "scoring": MistakeKind(N_("Miscounting the score"), "norwegian/scoring", "american/scoring"),
    "two-hand-cards": MistakeKind(
        N_("Playing two hand cards"), "norwegian/capturing", "american/capturing"
    ),
    "counted-twice": MistakeKind(
        N_("Counting a card twice"), "norwegian/capturing", "american/capturing"
    ),
    "no-card": MistakeKind(N_("Building without the card"), "norwegian/builds", "american/builds"),
    "not-a-sweep": MistakeKind(
        N_("Seeing a sweep that is not one"), "norwegian/sweeps", "american/scoring"
    ),
    "wrong-sum": MistakeKind(
        N_("A sum that does not add up"), "norwegian/capturing", "american/capturing"
    ),
    "one-build": MistakeKind(N_("Too many builds"), "norwegian/builds", "american/builds"),
    "duty": MistakeKind(N_("Forgetting the builder’s duty"), "american/builds", "american/builds"),
    "cards-left": MistakeKind(
        N_("Leaving cards that could be taken"), "skills/every-capture", "skills/every-capture"
    ),
    "points-left": MistakeKind(
        N_("Leaving points that could be taken"), "norwegian/scoring", "american/scoring"
    ),
    "unsafe-trail": MistakeKind(
        N_("Leaving a table that can be swept"), "norwegian/sweeps", "american/scoring"
    ),
    "look-ahead": MistakeKind(
        N_("Not looking at the reply"), "skills/last-deal", "skills/last-deal"
    ),
    "other-goal": MistakeKind(
        N_("Answering a different question"), "norwegian/capturing", "american/capturing"
    ),
    "unseen-cards": MistakeKind(
        N_("Miscounting the unseen cards"), "skills/last-deal", "skills/last-deal"
    ),
}
_REASONS = {
    "raising": ("raise-own", "raise-partner", "raise-locked", "raise-with-loose"),
    "build-in-sum": ("build-in-sum",),
    "eight-or-fours": ("double-value", "unequal-double"),
    "other-rules": ("no-doubling", "one-table-card", "building-off"),
    "hand-values": ("hand-value", "table-value", "cannot-collect", "ace-both-values"),
    "face-cards": ("face-no-number", "face-all", "face-one"),
    "two-hand-cards": ("two-hand-cards",),
    "counted-twice": ("counted-twice",),
    "no-card": ("no-card-for-build", "too-high"),
    "wrong-sum": ("wrong-sum", "wrong-total", "build-value"),
    "one-build": ("second-build", "two-builds"),
    "duty": ("duty-trail", "duty-card"),
}
BY_REASON = {reason: kind for kind, reasons in _REASONS.items() for reason in reasons}


def name(kind: str) -> str:
    return _(KINDS[kind].name)


def described(kind: str, rules: Rules) -> Mistake:
    american = rules.form in _TAUGHT_AS_AMERICAN
    page = KINDS[kind].american_page if american else KINDS[kind].norwegian_page
    anchor = f"{page.split('/')[0]}-{kind}"
    return {"kind": kind, "name": name(kind), "link": f"{page}.html#{anchor}"}


def behind_refusal(position: Position, move: Move | None, error: IllegalMoveError) -> str | None:
    kind = BY_REASON.get(error.reason)
    if move and kind in ("wrong-sum", "no-card", "other-rules"):
        total = move.card.rank + sum(pile.value for pile in move.piles)
        meant = (
            move._replace(kind="build", total=total)
            if move.kind == "capture"
            else move._replace(kind="capture", total=None)
        )
        if position.is_legal(meant) and not _equal_cards(move):
            return "build-or-capture"
    return kind


def behind_miss(goal: Goal, move: Move) -> str:
    if goal.name == "safe-trail" and move.kind == "trail":
        return "unsafe-trail"
    if goal.name in CAPTURING and move.kind == "capture":
        return {"sweep": "not-a-sweep", "most-points": "points-left"}.get(goal.name, "cards-left")
    if goal.name in BUILDING and move.kind in BUILDING:
        return "eight-or-fours" if _equal_cards(move) else "other-goal"
    if move.kind != "trail" and goal.name in CAPTURING + BUILDING:
        return "build-or-capture"
    return "other-goal"


def _equal_cards(move: Move) -> bool:
    return [pile.value for pile in move.piles] == [move.card.rank]
