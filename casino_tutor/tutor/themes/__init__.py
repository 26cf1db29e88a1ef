"""What a puzzle can be about. A theme is one record: what it needs, what it offers and how it is drafted."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...engine import Move, Position, Rules
from ...engine.duty import is_steal
from ...engine.moves import MOVE_KINDS, Kind
from ...engine.rules import POINT_SWITCHES
from ...formats.puzzles import PuzzleRecord
from ...text import N_
from . import drafts, hard_drafts, questions
from .drafts import Draft

_BEFORE_BUILDS: tuple[Kind, ...] = ("capture", "trail")
_BEFORE_DOUBLES: tuple[Kind, ...] = ("capture", "build", "trail")
MoveTest = Callable[[Position, Move], object]


class Theme(NamedTuple):
    title: str
    actions: tuple[Kind, ...]  # those that have been taught by the time it comes up, in any course
    draft: Callable[[Draft], PuzzleRecord]
    shown_by: MoveTest = lambda position, move: True
    needs: tuple[str, ...] = ()
    has_level: Callable[[Rules, int], bool] = lambda rules, level: True
    # For the levels that need an idea: whether there are any, and a draft in place of the usual one.
    can_be_hard: Callable[[Rules], bool] = lambda rules: True
    hard_draft: Callable[[Draft], PuzzleRecord | None] | None = None
    hard_tries: int = 1500
    # What a chapter's question on this theme may be asking.
    questions: tuple[Callable[[Position], tuple[str, int]], ...] = ()


def _two_can_play(rules: Rules) -> bool:
    return 2 in rules.player_counts


def _of_building(theme: Theme, *needs: str) -> Theme:
    lasting = partial(
        hard_drafts.build_that_lasts, theme.draft, theme.shown_by, doubling="doubling" in needs
    )
    # Its hard puzzles are played against one open hand.
    return theme._replace(needs=("building", *needs), hard_draft=lasting, can_be_hard=_two_can_play)


def _scores_enough(rules: Rules, level: int) -> bool:
    """A pile's level is how many things score in it, and only a high level's pile can have most cards."""
    prizes = [switch for switch in POINT_SWITCHES if getattr(rules, switch)]
    return level <= max(len(prizes) + rules.sweeps - ("cards_points" in prizes and level < 4), 1)


# What a theme can need of the rules. Each has a complaint, called "needs-" and its name.
NEEDS: dict[str, Callable[[Rules], object]] = {
    "building": lambda rules: rules.building,
    "doubling": lambda rules: rules.doubling,
    "compound": lambda rules: rules.compound_builds,
    "sweeps": lambda rules: rules.sweeps,
    "points": lambda rules: any(rules.points.values()),
    "special": lambda rules: rules.hand_values or rules.high_ace,
    "two": _two_can_play,
}
THEMES = {
    "sums": Theme(
        N_("Sums"), _BEFORE_BUILDS, drafts.sums,
        lambda position, move: any(len(group) > 1 for group in position.groups(move)),
        questions=(questions.table_total,),
    ),
    "groups": Theme(
        N_("Several groups"), _BEFORE_BUILDS, drafts.groups, lambda position, move: len(position.groups(move)) > 1
    ),
    "points": Theme(N_("Points"), _BEFORE_BUILDS, drafts.points, Position.points, ("points",)),
    "sweeps": Theme(N_("Sweeps"), _BEFORE_BUILDS, drafts.sweeps, needs=("sweeps",)),
    "special-cards": Theme(
        N_("Special cards"), _BEFORE_BUILDS, drafts.special_cards,
        lambda position, move: drafts.is_special(position.rules, move.card),
        needs=("special",), questions=(questions.table_total,),
    ),
    "face-cards": Theme(
        N_("Face cards"), _BEFORE_BUILDS, drafts.faces, lambda position, move: move.card.rank > 10,
        can_be_hard=lambda rules: rules.numbered_courts,  # one that only pairs leaves nothing to think about
    ),
    "builds": _of_building(Theme(
        N_("Builds"), _BEFORE_DOUBLES, drafts.builds, lambda position, move: move.kind == "build",
        questions=(questions.missing_addend,),
    )),
    "doubles": _of_building(Theme(
        N_("Doubles"), MOVE_KINDS, drafts.doubles, lambda position, move: move.kind == "double",
        questions=(questions.most_cards_won,),
    ), "doubling"),
    "compound": _of_building(Theme(
        N_("Compound builds"), MOVE_KINDS, drafts.compound,
        lambda position, move: move.kind == "build" and position.pile_made(move).locked,
    ), "compound"),
    "steals": _of_building(Theme(N_("Raising"), _BEFORE_DOUBLES, drafts.steals, is_steal)),
    "take-builds": Theme(
        N_("Taking builds"), _BEFORE_DOUBLES, drafts.take_builds,
        lambda position, move: any(pile.owner for pile in move.piles), ("building",),
    ),
    "every-capture": Theme(N_("Every capture"), _BEFORE_BUILDS, drafts.every_capture),
    "safe-trails": Theme(
        N_("Safe trails"), _BEFORE_BUILDS, drafts.safe_trails, needs=("sweeps",),
        questions=(questions.sweepers, questions.unseen_alike, questions.all_unseen),
    ),
    "legal": Theme(N_("Legal or not"), MOVE_KINDS, drafts.legal),
    "scoring": Theme(N_("Scoring"), MOVE_KINDS, drafts.scoring, has_level=_scores_enough),
    "endgames": Theme(
        N_("The last deal"), MOVE_KINDS, drafts.endgames, needs=("two",),
        hard_draft=hard_drafts.full_endgame, hard_tries=60,
    ),
}  # fmt: skip
# The themes that give practice against each kind of mistake, best first.
REMEDIES = {
    "build-or-capture": ("builds", "sums"),
    "raising": ("steals", "legal"),
    "build-in-sum": ("take-builds", "legal"),
    "eight-or-fours": ("doubles", "compound", "legal"),
    "hand-values": ("special-cards", "legal"),
    "face-cards": ("face-cards",),
    "scoring": ("scoring",),
    "counted-twice": ("groups",),
    "no-card": ("builds", "legal"),
    "not-a-sweep": ("sweeps", "groups"),
    "wrong-sum": ("sums",),
    "cards-left": ("groups", "every-capture"),
    "points-left": ("points", "scoring"),
    "unsafe-trail": ("safe-trails", "sums"),
    "look-ahead": ("endgames", "points"),
    "unseen-cards": ("safe-trails", "endgames", "points"),
}


def unmet_need(theme: str, rules: Rules) -> str | None:
    return next((need for need in THEMES[theme].needs if not NEEDS[need](rules)), None)


def themes_for(rules: Rules) -> list[str]:
    return [theme for theme in THEMES if not unmet_need(theme, rules)]


def remedy(mistake: str, rules: Rules) -> str:
    return next((t for t in REMEDIES.get(mistake, ()) if not unmet_need(t, rules)), "legal")
