"""What a teacher needs to write puzzles of her own."""

from typing import TypedDict

from ..text import _
from ..tutor import coaching
from ..tutor.goals import Goal
from .sheets import GOALS
from .tables import Table


class OwnPuzzleHelp(TypedDict):
    template: Table
    notation: Table
    goals: Table


def own_puzzle_help() -> OwnPuzzleHelp:
    template: list[list[str | int]] = [
        ["title", "hand", "table", "goal", "rules"],
        [_("Nines"), "9H 2C", "9S 6D 3C", "most-cards", "norwegian"],
        [_("Make a nine"), "5 of hearts, 9 of clubs", "4 of diamonds", "build 9", "norwegian"],
        [_("Raise it"), "3S 10C", "[5H+2D]@2 KS", "steal", "american"],
    ]
    notation: list[list[str | int]] = [
        [_("Write"), _("For")],
        ["9H 10D AS QC", _("Cards: the rank, then H, D, S or C for the suit. 9♥ works too.")],
        ["9 of hearts", _("A card in words.")],
        ["[5H+4D]@1", _("A build that belongs to you. You are seat 1.")],
        ["[5H+4D]@2", _("A build that belongs to your opponent.")],
        ["[5H+4D=9C]@2", _("A locked build, with its total in it twice.")],
        ["7H/7S", _("A doubled card, top card first.")],
        [
            "American Cassino",
            _("A form, in the rules column. Leave it empty for the Norwegian game."),
        ],
    ]
    goals: list[list[str | int]] = [[_("Goal"), _("The pupil is asked")]]
    for goal in (*GOALS, "capture 10D", "build 9"):
        goals.append([goal, coaching.prompt(Goal.parse(goal))])
    return OwnPuzzleHelp(
        template=Table(name=_("Puzzles"), rows=template),
        notation=Table(name=_("How to write cards and builds"), rows=notation),
        goals=Table(name=_("The goals"), rows=goals),
    )
