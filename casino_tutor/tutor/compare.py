"""One move under every form, and the switches of a set of rules, for the pages that show them."""

from itertools import islice
from typing import Literal, NotRequired, TypedDict

from ..engine import FORMS, CasinoError, Position, Rules
from ..engine.rules import SWITCHES, choices
from ..formats.puzzles import PuzzleRecord
from ..text import _, moves, words
from . import rulebook
from .puzzles import from_record
from .rulebook import RuleSection
from .shapes import Attempt
from .themes import themes_for

MAX_LISTED = 200
# These make one family of games into another, so they are chosen by picking a form.
_NOT_HOUSE_RULES = (
    "hand_values",
    "numbered_courts",
    "high_ace",
    "compound_builds",
    "partners_only",
)
Setting = bool | int | str


class Ruling(TypedDict):
    rules: str
    verdict: Literal["legal", "illegal", "impossible"]
    text: str


class Option(TypedDict):
    value: Setting
    label: str


class Switch(TypedDict):
    """It has `choices`, or else is a number from `min` to `max`."""

    name: str
    label: str
    value: Setting
    choices: NotRequired[list[Option]]
    min: NotRequired[int]
    max: NotRequired[int]


class DescribedRules(TypedDict):
    """`themes` are those that these rules allow puzzles on."""

    rules: str
    form: str
    name: str
    switches: list[Switch]
    sheet: list[RuleSection]
    picture: str
    themes: list[str]


class Captures(TypedDict):
    captures: list[str]
    more: bool


def captures(position: Position) -> Captures:
    """The first captures of a position, for a reader who asks to see them."""
    found = list(islice(position.captures(), MAX_LISTED + 1))
    told = [moves.told(position, move) for move in found[:MAX_LISTED]]
    return {"captures": told, "more": len(found) > MAX_LISTED}


def _ruling(rules: Rules, record: PuzzleRecord, attempt: Attempt) -> Ruling:
    name, players = rulebook.name(rules), record.get("players", 0)
    players = players if players in rules.player_counts else 0
    try:
        board = from_record({**record, "goal": "free", "rules": str(rules), "players": players})
        reply = board.attempt((), attempt)
    except CasinoError as error:
        return Ruling(rules=name, verdict="impossible", text=str(error))
    refused = reply["verdict"] == "illegal"
    return Ruling(rules=name, verdict="illegal" if refused else "legal", text=reply["text"])


def in_every_form(record: PuzzleRecord, attempt: Attempt) -> list[Ruling]:
    own = Rules.parse(record.get("rules", "norwegian"))
    return [_ruling(rules, record, attempt) for rules in dict.fromkeys([own, *FORMS.values()])]


def _switch(rules: Rules, name: str) -> Switch:
    switch = Switch(name=name, label=_(words.SWITCHES[name]), value=getattr(rules, name))
    allowed = choices(name)
    if isinstance(allowed, range):
        return {**switch, "min": allowed[0], "max": allowed[-1]}
    options = [
        Option(value=each, label=words.setting(each)) for each in allowed if each is not None
    ]
    return {**switch, "choices": options}


def describe(rules: Rules) -> DescribedRules:
    meaningless = {"face_capture": rules.numbered_courts, "locked_doubles": not rules.doubling}
    shown = [
        name for name in SWITCHES if name not in _NOT_HOUSE_RULES and not meaningless.get(name)
    ]
    return {
        "rules": str(rules),
        "form": rules.form,
        "name": rulebook.name(rules),
        "switches": [_switch(rules, name) for name in shown],
        "sheet": rulebook.sheet(rules),
        "picture": rulebook.deal_picture(rules),
        "themes": themes_for(rules),
    }
