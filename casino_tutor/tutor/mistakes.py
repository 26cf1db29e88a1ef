"""Name the mistake behind a wrong attempt, and the section of the book that teaches it."""

from ..engine import IllegalMoveError, Move, Position, Rules
from .goals import BUILDING, CAPTURING, Goal
from .wording.coaching import MISTAKE_NAMES

# Result codes store a mistake by its place here, so new kinds go at the end.
SECTIONS = {
    "build-or-capture": ("norwegian/builds", "american/builds"),
    "raising": ("norwegian/builds", "american/builds"),
    "build-in-sum": ("norwegian/builds", "american/builds"),
    "eight-or-fours": ("norwegian/doubles", "american/builds"),
    "other-rules": ("forms/compare", "forms/compare"),
    "hand-values": ("norwegian/values", "forms/royal"),
    "face-cards": ("norwegian/values", "american/values"),
    "scoring": ("norwegian/scoring", "american/scoring"),
    "two-hand-cards": ("norwegian/capturing", "american/capturing"),
    "counted-twice": ("norwegian/capturing", "american/capturing"),
    "no-card": ("norwegian/builds", "american/builds"),
    "not-a-sweep": ("norwegian/sweeps", "american/scoring"),
    "wrong-sum": ("norwegian/capturing", "american/capturing"),
    "one-build": ("norwegian/builds", "american/builds"),
    "duty": ("american/builds", "american/builds"),
    "cards-left": ("skills/every-capture", "skills/every-capture"),
    "points-left": ("norwegian/scoring", "american/scoring"),
    "unsafe-trail": ("norwegian/sweeps", "american/scoring"),
    "look-ahead": ("skills/last-deal", "skills/last-deal"),
    "other-goal": ("norwegian/capturing", "american/capturing"),
    "unseen-cards": ("skills/last-deal", "skills/last-deal"),
}
KINDS = tuple(SECTIONS)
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


def described(kind: str, rules: Rules) -> dict[str, str]:
    """The mistake's name and its link, from the folder of the book's front page."""
    page = SECTIONS[kind][rules.compound_builds]
    anchor = f"{page.split('/')[0]}-{kind}"
    return {"kind": kind, "name": MISTAKE_NAMES[kind], "link": f"{page}.html#{anchor}"}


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
