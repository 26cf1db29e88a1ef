"""One frozen `Rules`; each form of the game is a value of it."""

from __future__ import annotations

import dataclasses
import re
from functools import cached_property
from itertools import takewhile
from typing import Any

from ..text import typed
from .cards import BIG_CASINO, DECK, LITTLE_CASINO, Card, tidy
from .errors import RulesError
from .frozen import FrozenDict

MAX_TARGET = 500
MAX_POINTS = 20


@dataclasses.dataclass(frozen=True)
class Rules:
    """The defaults are the Norwegian game. docs/api.md describes each switch."""

    hand_values: bool = True
    numbered_courts: bool = True
    high_ace: bool = False
    face_capture: str | None = None
    compound_builds: bool = False
    building: bool = True
    locked_doubles: bool = False
    raise_own: bool = False
    builder_duty: bool = False
    sweeps: bool = True
    last_capture_sweeps: bool = True
    hand_size: int = 4
    draw_after_play: bool = False
    partners_only: bool = False
    target: int = 16
    spades_break_ties: bool = True
    cards_points: int = 1
    spades_points: int = 1
    big_casino_points: int = 2
    little_casino_points: int = 1
    ace_points: int = 1
    each_spade_points: int = 0
    last_capture_points: int = 1
    sweeps_cancel: bool = False
    last_deal_sweeps: bool = True
    ties_carry: bool = False
    # Not a switch. A form that is not among `FIRST_FORMS` carries its name here: see `form`.
    named: str = dataclasses.field(default="", compare=False, kw_only=True)

    def __post_init__(self) -> None:
        self._check_values()
        for clash, switch, other in (
            (self.numbered_courts and self.face_capture, "face_capture", "numbered_courts"),
            (not (self.numbered_courts or self.face_capture), "numbered_courts", "face_capture"),
            (self.hand_values and not self.numbered_courts, "hand_values", "numbered_courts"),
            (self.high_ace and not self.numbered_courts, "high_ace", "numbered_courts"),
            (self.doubling and not self.numbered_courts, "compound_builds", "numbered_courts"),
            (self.high_ace and self.hand_values, "high_ace", "hand_values"),
            (self.locked_doubles and not self.doubling, "locked_doubles", "compound_builds"),
            (self.locked_doubles and not self.building, "locked_doubles", "building"),
            (self.raise_own and not self.building, "raise_own", "building"),
            (not (self.building or self._is_usual("builder_duty")), "builder_duty", "building"),
            *((not (self.sweeps or self._is_usual(each)), each, "sweeps") for each in _OF_SWEEPS),
        ):
            if clash:
                raise RulesError("switches-clash", switch=switch, other=other)
        if not any(getattr(self, switch) for switch in POINT_SWITCHES):
            raise RulesError("nothing-scores")

    def _is_usual(self, switch: str) -> bool:
        """A switch left as the forms that build this way have it is idle, not a contradiction."""
        alike = [
            form
            for name, form in FORMS.items()
            if name == self.named or (name in FIRST_FORMS and form.doubling == self.doubling)
        ]
        return any(getattr(form, switch) == getattr(self, switch) for form in alike)

    def _check_values(self) -> None:
        for switch in SWITCHES:
            value, allowed = getattr(self, switch), choices(switch)
            if value not in allowed or type(value) not in {type(allowed[0]), type(allowed[-1])}:
                raise RulesError("switch-value", switch=switch, value=value, allowed=allowed)

    @staticmethod
    def parse(text: str | Rules) -> Rules:
        """Read a form's name with any house rules after it: `american, target=11`."""
        if isinstance(text, Rules):
            return text
        said = re.sub(" ?= ?", "=", tidy(text)).split()
        named = list(takewhile(lambda word: "=" not in word and word.lower() not in SWITCHES, said))
        name = _form_called(named)
        switches = {}
        for change in said[len(named) :]:
            switch, _, word = change.partition("=")
            switches[switch.lower() if switch.lower() in SWITCHES else switch] = _setting(word)
        return FORMS[name].replace(**switches) if switches else FORMS[name]

    def replace(self, /, **switches: Any) -> Rules:
        for switch in switches:
            if switch not in SWITCHES:
                raise RulesError("unknown-switch", text=switch)
        return dataclasses.replace(self, **switches)

    def differences(self, other: Rules) -> dict[str, Any]:
        """This value's switches that are set otherwise in `other`."""
        mine = {switch: getattr(self, switch) for switch in SWITCHES}
        return {switch: value for switch, value in mine.items() if value != getattr(other, switch)}

    @cached_property
    def form(self) -> str:
        """The form that these rules are written against. No rule depends on it.

        Links and puzzle ids hold that text, so a later form is never chosen for being nearer.
        """

        def distance(name: str) -> int:
            changed = self.differences(FORMS[name])
            return sum(10 if switch in _DEFINING else 1 for switch in changed)

        return self.named or min(FIRST_FORMS, key=distance)

    def __str__(self) -> str:
        words = {True: "yes", False: "no", None: "none"}
        changes = (
            f"{switch}={value if type(value) is int else words.get(value, value)}"
            for switch, value in self.differences(FORMS[self.form]).items()
        )
        return ",".join([self.form, *changes])

    def __repr__(self) -> str:
        return f"Rules.parse('{self}')"

    # `compound_builds` chooses one of two ways of building. These are what follows from it.

    @cached_property
    def doubling(self) -> bool:
        return not self.compound_builds

    @cached_property
    def one_build_each(self) -> bool:
        return not self.compound_builds

    @cached_property
    def building_for_partner(self) -> bool:
        return self.compound_builds

    @cached_property
    def takes(self) -> dict[Card, tuple[int, ...]]:
        """What each card captures from the hand. A face card without a number gets `()`."""
        return FrozenDict({card: self._capture_values(card) for card in DECK})

    def _capture_values(self, card: Card) -> tuple[int, ...]:
        if card.rank > self.top_number:
            return ()
        if self.hand_values:
            special = {LITTLE_CASINO: 15, BIG_CASINO: 16}
            return (14 if card.rank == 1 else special.get(card, card.rank),)
        return (1, 14) if self.high_ace and card.rank == 1 else (card.rank,)

    @cached_property
    def top_number(self) -> int:
        """The highest rank that counts as a number on the table."""
        return 13 if self.numbered_courts else 10

    @cached_property
    def top_build(self) -> int:
        return max(value for values in self.takes.values() for value in values)

    @cached_property
    def points(self) -> dict[Card, int]:
        """What each card scores by itself."""
        points = {
            card: self.big_casino_points * (card == BIG_CASINO)
            + self.little_casino_points * (card == LITTLE_CASINO)
            + self.ace_points * (card.rank == 1)
            + self.each_spade_points * (card.suit == "S")
            for card in DECK
        }
        return FrozenDict(points)

    @cached_property
    def without_sweeps(self) -> Rules:
        idle = {
            "last_capture_sweeps": self.doubling,
            "sweeps_cancel": False,
            "last_deal_sweeps": True,
        }
        return self.replace(sweeps=False, **idle)

    def in_deal(self, is_last: bool) -> Rules:
        """These rules as they score a move in the last deal, or in an earlier one."""
        return self.without_sweeps if is_last and not self.last_deal_sweeps else self

    @property
    def round_points(self) -> int:
        """All the points in a round, leaving out sweeps and ties."""
        majorities = self.cards_points + self.spades_points
        return sum(self.points.values()) + majorities + self.last_capture_points

    @property
    def player_counts(self) -> tuple[int, ...]:
        return (4,) if self.partners_only else (2, 3, 4)

    def seats(self, players: int | None) -> int:
        """Check a number of players; `None` means the fewest allowed."""
        if players is None:
            return self.player_counts[0]
        if type(players) is not int or players not in self.player_counts:
            raise RulesError("player-count", players=players, allowed=self.player_counts)
        return players


def choices(switch: str) -> range | tuple[Any, ...]:
    """The values that a switch can have."""
    if switch.endswith("_points"):
        return range(MAX_POINTS + 1)
    special: dict[str, range | tuple[Any, ...]] = {
        "target": range(1, MAX_TARGET + 1),
        "hand_size": (2, 4),
        "face_capture": ("all", "one", "odd", None),
    }
    return special.get(switch, (True, False))


SWITCHES = tuple(field.name for field in dataclasses.fields(Rules) if field.compare)
POINT_SWITCHES = tuple(switch for switch in SWITCHES if switch.endswith("_points"))
_OF_SWEEPS = ("last_capture_sweeps", "sweeps_cancel", "last_deal_sweeps")
_DEFINING = ("hand_values", "numbered_courts", "high_ace", "compound_builds", "partners_only")
_WORDS = {
    **dict.fromkeys(("yes", "true", "on", ""), True),
    **dict.fromkeys(("no", "false", "off"), False),
    "none": None,
}

# Each form's rules, by its name. forms.py fills it.
FORMS: dict[str, Rules] = {}
# Frozen: stored text is written against these six, in this order.
FIRST_FORMS = ("norwegian", "american", "royal", "spade", "draw", "partnership")


def _form_called(words: list[str]) -> str:
    """`American Cassino` and `amerikansk` are `american`."""
    if len(words) == 1 and words[0] in FORMS:
        return words[0]
    fillers = (*typed.anywhere("beside a form"), *typed.anywhere("before a card"))
    name, *others = [word for word in words if word.casefold() not in fillers] or [""]
    if name.casefold() not in typed.meanings("form"):
        raise RulesError("unknown-rules", text=" ".join(words), forms=list(FORMS))
    if others:
        raise RulesError("unknown-switch", text=others[0])
    return typed.meanings("form")[name.casefold()]


def _setting(word: str) -> object:
    if re.fullmatch("[0-9]{1,9}", word):
        return int(word)
    plain = typed.meanings("setting").get(word.casefold(), word.lower())
    return _WORDS.get(plain, plain)
