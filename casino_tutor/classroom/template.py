"""What a teacher needs to write puzzles of her own."""

import re
from typing import TypedDict

from ..text import _, current_language, pgettext, typed
from ..text.typed import in_own_notation
from ..tutor.puzzles import KINDS, Goal
from .tables import Spreadsheet


class OwnPuzzleHelp(TypedDict):
    template: Spreadsheet
    notation: Spreadsheet
    goals: Spreadsheet


def own_puzzle_help() -> OwnPuzzleHelp:
    lists = typed.by_language()[current_language()]
    in_words = _("5 of hearts, 9 of clubs"), _("4 of diamonds")

    def in_letters(card: re.Match[str]) -> str:
        suit = lists[f"suit letter {card[2]}"][0]
        return pgettext("a card in letters", "{rank}{suit}", rank=card[1], suit=suit)

    def written(text: str) -> str:
        """With letters for the suits: they can be typed, and Excel's plain CSV keeps them."""
        return in_own_notation(re.sub("(10|[2-9AJQK])([SHDC])", in_letters, text))

    template: list[list[str | int]] = [
        [lists[f"heading {name}"][0] for name in ("title", "hand", "table", "goal", "rules")],
        [_("Nines"), *map(written, ("9H 2C", "9S 6D 3C", "most-cards", "norwegian"))],
        [_("Make a nine"), *in_words, *map(written, ("build 9", "norwegian"))],
        [_("Raise it"), *map(written, ("3S 10C", "[5H+2D]@2 KS", "steal", "american"))],
    ]
    notation: list[list[str | int]] = [
        [_("Write"), _("For")],
        [
            written("9H 10D AS QC"),
            _("Cards: the rank, then H, D, S or C for the suit. 9♥ works too."),
        ],
        [_("9 of hearts"), _("A card in words.")],
        [written("[5H+4D]@1"), _("A build that belongs to you. You are seat 1.")],
        [written("[5H+4D]@2"), _("A build that belongs to your opponent.")],
        [written("[5H+4D=9C]@2"), _("A locked build, with its total in it twice.")],
        [written("7H/7S"), _("A doubled card, top card first.")],
        [
            _("American Cassino"),
            _("A form, in the rules column. Leave it empty for the Norwegian game."),
        ],
    ]
    goals: list[list[str | int]] = [[_("Goal"), _("The pupil is asked")]]
    for goal in (*(name for name, kind in KINDS.items() if kind.aliases), "capture 10D", "build 9"):
        goals.append([written(goal), Goal.parse(goal).prompt()])
    return OwnPuzzleHelp(
        template=Spreadsheet(name=_("Puzzles"), rows=template),
        notation=Spreadsheet(name=_("How to write cards and builds"), rows=notation),
        goals=Spreadsheet(name=_("The goals"), rows=goals),
    )
