"""A set of rules as the switches of the house rules page."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from ..engine import FORMS, Rules, RulesError
from ..engine.rules import POINT_SWITCHES, choices
from ..text import N_, _, words
from ..tutor import rulebook
from ..tutor.practice import bank
from ..tutor.themes import themes_for
from .rule_sheet import rule_sheet_html

SwitchValue = bool | int | str
# The other switches make one family of games into another, so they are chosen by picking a form.
_GROUPS = {
    N_("Builds"): ("building", "raise_own", "builder_duty", "locked_doubles"),
    N_("Sweeps"): ("sweeps", "sweeps_cancel", "last_deal_sweeps", "last_capture_sweeps"),
    N_("The cards"): ("hand_size", "face_capture", "draw_after_play"),
    N_("Winning"): ("target", "spades_break_ties", "ties_carry"),
    N_("Points"): POINT_SWITCHES,
}


class Option(TypedDict):
    value: SwitchValue
    label: str


class Switch(TypedDict):
    """It has `choices`, or else is a number from `min` to `max`."""

    name: str
    label: str
    value: SwitchValue
    choices: NotRequired[list[Option]]
    min: NotRequired[int]
    max: NotRequired[int]


class SwitchGroup(TypedDict):
    title: str
    switches: list[Switch]


class DescribedRules(TypedDict):
    """`house` says how they differ from their form. `themes` are those that they allow puzzles on.

    `bank` is the form whose rated puzzles hold under them, if there is one. `sheet` is HTML.
    """

    rules: str
    form: str
    name: str
    house: list[str]
    groups: list[SwitchGroup]
    sheet: str
    themes: list[str]
    bank: str


class TriedRules(TypedDict):
    """The rules that some settings make, or else what is wrong, by the name of each switch."""

    described: DescribedRules | None
    problems: dict[str, str]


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
    return {
        "rules": str(rules),
        "form": rules.form,
        "name": rulebook.name(rules),
        "house": rulebook.house_rules(rules),
        "groups": [
            SwitchGroup(
                title=_(title),
                switches=[_switch(rules, name) for name in names if not meaningless.get(name)],
            )
            for title, names in _GROUPS.items()
        ],
        "sheet": rule_sheet_html(rules),
        "themes": themes_for(rules),
        "bank": bank.form_for(rules),
    }


def _problem(error: RulesError) -> str:
    if "other" in error.data:
        message = N_("This means nothing while “{other}” is off. Change one of the two.")
        return _(message, other=_(words.SWITCHES[error.data["other"]]))
    allowed = error.data.get("allowed")
    if isinstance(allowed, range):
        return _("Type a whole number from {low} to {high}.", low=allowed[0], high=allowed[-1])
    return str(error)


def tried(base: Rules, settings: Mapping[str, SwitchValue]) -> TriedRules:
    """Each faulty switch is put back as its form has it, so that the next fault can be found too."""
    problems: dict[str, str] = {}
    while True:
        mended = {switch: getattr(FORMS[base.form], switch) for switch in problems}
        try:
            rules = base.replace(**{**settings, **mended})
        except RulesError as error:
            switch = (
                POINT_SWITCHES[0] if error.reason == "nothing-scores" else error.data.get("switch")
            )
            if not switch or switch in problems:
                raise
            problems[switch] = _problem(error)
        else:
            return {"described": None if problems else describe(rules), "problems": problems}
