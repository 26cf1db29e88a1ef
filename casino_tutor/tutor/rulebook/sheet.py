"""The whole game on one page: enough to referee it."""

from typing import TypedDict

from ...engine import Rules
from ...text import N_, _, words
from .names import house_rules
from .wording import RULES, score_table

_POINTS = N_("Points")
_SECTIONS = {
    N_("The aim"): "aim",
    N_("The deal"): "players partners deal order new-cards",
    N_("Card values"): "numbers faces special-cards own-names",
    N_("A turn"): "turn moves capture groups choice trail",
    N_(
        "Builds"
    ): "build hold take-build owning raising double equal-cards adding locked duty partner-builds",
    N_("Sweeps and the end"): "sweep cancelling leftovers last-capture piles",
    _POINTS: "",
    N_("Winning"): "majorities round-points winning",
}


class RuleLine(TypedDict):
    """A line of the score table has its `points` apart. Any other line has 0. `key` is its rule's."""

    key: str
    text: str
    points: int


class RuleSection(TypedDict):
    title: str
    lines: list[RuleLine]


def _lines(rules: Rules, title: str) -> list[RuleLine]:
    if title == _POINTS:
        return [
            RuleLine(key="", text=item, points=points)
            for item, points in score_table(rules).items()
        ]
    texts = {key: words.sentences(*RULES[key].wording(rules)) for key in _SECTIONS[title].split()}
    return [RuleLine(key=key, text=text, points=0) for key, text in texts.items() if text]


def sheet(rules: Rules) -> list[RuleSection]:
    ours = [RuleLine(key="", text=line, points=0) for line in house_rules(rules)]
    sections = [RuleSection(title=_(title), lines=_lines(rules, title)) for title in _SECTIONS]
    sections.append(RuleSection(title=_("Our house rules"), lines=ours))
    return [section for section in sections if section["lines"]]
