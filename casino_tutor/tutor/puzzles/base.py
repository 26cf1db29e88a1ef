"""What every board can be asked, and what a kind of puzzle must say about itself."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import ClassVar, Literal, NamedTuple

from ...engine import BIG_CASINO, LITTLE_CASINO, Card, CasinoError, Move, Position
from ...engine.cards import parse_cards, tidy
from ...engine.moves import MOVE_KINDS, Kind
from ...formats.inputs import bad_input
from ...formats.puzzles import PuzzleRecord, position_of
from ...players.commentary import told
from ...text import _, authored, typed, words
from .. import rulebook
from ..board import views
from ..board.shapes import Attempt, Hint, Input, Start, Step, TableView, Verdict
from ..rulebook import mistakes
from ..themes import THEMES, Theme
from . import levels
from .levels import Features

KINDS: dict[str, type[Puzzle]] = {}
STRICT_TRIES = 2500  # after so many tries at a twin, its level alone must match
Suits = Literal["none", "prizes", "spades", "all"]


class Goal(NamedTuple):
    """A kind's name, perhaps with a detail: `sweep`, `capture 10D`, `build 9`, `win 3 points`."""

    name: str
    cards: tuple[Card, ...] = ()
    number: int = 0
    unit: str = ""

    @staticmethod
    def of(record: PuzzleRecord) -> Goal:
        return Goal.parse(record.get("goal", "free"))

    @staticmethod
    def parse(text: str) -> Goal:
        plain = tidy(text).lower().replace("_", "-").rstrip(".!")
        joined = plain.replace(" ", "-", 1)
        name, _space, detail = (joined if joined in KINDS else plain).partition(" ")
        amount = re.fullmatch("([0-9]{1,2})(?: (card|point)s?)?", detail)
        details = KINDS[name].details if name in KINDS else ()
        if detail in details and detail in ("", "sweep"):
            return Goal(name, number=int(bool(detail)), unit=detail)
        if amount and (amount[2] or "total") in details and int(amount[1]):
            return Goal(name, number=int(amount[1]), unit=amount[2] or "")
        if "cards" in details and detail and not amount:
            return Goal(name, parse_cards(tidy(text).rstrip(".!").partition(" ")[2]))
        # "Any" would read as a part of the sentence.
        choices = [name for name, kind in KINDS.items() if kind.aliases and name != "any"]
        raise bad_input(
            "unknown-goal", text=text, choices=list(map(typed.in_own_notation, choices))
        )

    def __str__(self) -> str:
        amount = f"{self.number} {self.unit}s" if self.unit else str(self.number or "")
        detail = "sweep" if self.unit == "sweep" else amount
        return " ".join([self.name, *map(str, self.cards), detail]).strip()

    def prompt(self) -> str:
        kind, detail = KINDS[self.name], self.number or (self.cards and words.cards(self.cards))
        message = (detail and kind.detailed_prompt) or kind.prompt
        return message and _(message, cards=detail, total=detail)


class Puzzle:
    """A board. `moves` are the moves played on it so far, by both sides, in notation.

    A subclass with a `name` is a kind. One that is a puzzle must have an `idea` and a `theme`.
    The defaults of the rest are safe: they hide no button, and take no two puzzles for one.
    """

    name: ClassVar[str]  # of its goal, in records and links
    # What a teacher may type for it, with `|` between. With none, she cannot set it.
    aliases: ClassVar[str] = ""
    label: ClassVar[str] = ""  # with one, she can choose it from a list too
    # What may follow its name: cards, a total, or a count of card, point or sweep.
    details: ClassVar[tuple[str, ...]] = ("",)
    prompt: ClassVar[str] = ""
    detailed_prompt: ClassVar[str] = ""  # with the place {cards} or {total}
    idea: ClassVar[str]  # the first hint
    theme: ClassVar[str] = ""  # for a record that has none. A kind with none is never listed or set
    input: ClassVar[Input] = "cards"
    is_puzzle: ClassVar[bool] = True  # rather than an example
    always_offers: ClassVar[tuple[Kind, ...]] = MOVE_KINDS  # even before its theme has taught them
    suits: Suits = "all"  # those that can change the answer
    twin_tries: ClassVar[int] = 4000

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            return
        if cls.name in KINDS or not re.fullmatch("[a-z]+(-[a-z]+)?", cls.name):
            raise TypeError(f"{cls.__name__} needs a name of its own, such as most-cards.")
        has_theme = cls.theme in THEMES or vars(cls).get("theme") == ""
        if cls.is_puzzle and not (has_theme and hasattr(cls, "idea")):
            raise TypeError(
                f"{cls.__name__} needs an idea, and one of the themes: {', '.join(THEMES)}."
            )
        KINDS[cls.name] = cls
        for own in ("aliases", "label", "detailed_prompt"):  # these are never inherited
            setattr(cls, own, vars(cls).get(own, ""))
        if cls.aliases:
            typed.declare(f"goal {cls.name}", cls.aliases)

    def __init__(self, record: PuzzleRecord) -> None:
        self.record, self.goal, self.position = record, Goal.of(record), position_of(record)
        self.rules = self.position.rules
        self.actions = self._offered()
        if (rule := record.get("rule")) and rule not in rulebook.RULES:
            raise bad_input("unknown-rule", text=rule, choices=list(rulebook.RULES))

    def _offered(self) -> list[Kind]:
        """A chapter can name the actions. Otherwise they follow from the theme, and from what is in play."""
        possible, named = views.actions(self.rules), self.record.get("actions", "").split()
        if unknown := [word for word in named if word not in possible]:
            raise bad_input("unknown-action", text=unknown[0], choices=possible)
        theme = THEMES.get(self.record.get("theme", ""))
        usual = {*self.always_offers, *(theme.actions if theme else possible)}
        if any(pile.owner for pile in self.position.table):
            usual.add("build")
        return [action for action in possible if action in (named or usual)]

    def start(self) -> Start:
        return {
            "title": authored(self.record.get("title", "")),
            "prompt": authored(self.record.get("prompt", "")) or self.usual_prompt(),
            "rules": rulebook.name_for(self.rules, self.position.players),
            "house": rulebook.house_rules(self.rules),
            "input": self.input,
            "actions": self.actions if self.input == "cards" else [],
            "puzzle": self.is_puzzle,
            "view": self.view(),
        }

    def usual_prompt(self) -> str:
        return self.goal.prompt()

    def view(self) -> TableView:
        return views.position_view(self.position)

    def attempt(self, moves: Sequence[str], attempt: Attempt) -> Verdict:
        raise bad_input("no-moves")

    def attempts(self, moves: Sequence[str]) -> Iterator[Attempt]:
        """Everything that the board's buttons can send."""
        return iter(())

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        return []

    def solutions(self) -> list[str]:
        """Every right first move or answer."""
        return []

    def reveal(self) -> list[list[Step]]:
        """Each solution, as the steps that show it."""
        return []

    def features(self) -> Features:
        return Features()

    def fits_level(self, theme: Theme, level: int) -> bool:
        """Whether a draft is worth keeping, by its decoys."""
        features = self.features()
        return (
            bool(features.decoys)
            and levels.decoy_level(features) == levels.level(features) == level
        )

    def needs_an_idea(self, theme: Theme, level: int) -> bool:
        """The same, for the second generator's top levels."""
        return levels.decoy_level(self.features()) == level

    def essence(self) -> str:
        """The puzzle, with the suits that do not matter left out. Frozen: generated ids hold its checksum."""
        record, position, rules = self.record, self.position, self.rules
        spades_count = self.suits == "spades" or (
            self.suits == "prizes" and rules.each_spade_points
        )

        def plain(card: Card, in_hand: bool = False) -> str:
            special = card in (BIG_CASINO, LITTLE_CASINO) and (
                self.suits != "none" or (in_hand and rules.hand_values)
            )
            suit = card.suit if self.suits == "all" or (spades_count and card.suit == "S") else ""
            return f"{card.rank}{'*' * special}{suit}"

        def ranks(text: str) -> list[str]:
            named = {str(card): plain(card) for card in position.cards}
            return sorted(named.get(word, word) for word in text.split())

        table = sorted(
            (p.owner, p.locked, p.value, sorted(map(plain, p.cards))) for p in position.table
        )
        hands = [
            sorted(plain(card, True) for card in parse_cards(text))
            for text in (record.get("hand", ""), record.get("other", ""), record.get("pile", ""))
        ]
        counts = (
            *(record.get(name, 0) for name in ("cards", "spades", "sweeps", "last")),
            position.players,
        )
        asked = ranks(record.get("move", "")) if self.usual_prompt() else record.get("prompt", "")
        return repr((str(rules), ranks(record.get("goal", "free")), hands, table, counts, asked))

    def twins(self, redealt: Iterable[PuzzleRecord]) -> Iterator[PuzzleRecord]:
        """Those of the same layout with other ranks that are the same exercise, at the same level."""
        if len(self.position.table) > 8 or not self.twin_tries:  # too slow to try one by one
            return
        level, likeness, ranks = levels.level(self.features()), self._likeness(), self._ranks()
        for tried, record in enumerate(islice(redealt, self.twin_tries)):
            with suppress(CasinoError):
                other = type(self)(record)
                is_alike = tried > STRICT_TRIES or other._likeness() == likeness
                is_new = is_alike and other._ranks() != ranks
                if (
                    is_new
                    and levels.level(other.features()) == level
                    and not self._gives_away(other)
                ):
                    yield record

    def _ranks(self) -> list[int]:
        return sorted(card.rank for card in self.position.cards)

    def _likeness(self) -> object:
        features = self.features()
        return features.addends, features.groups, len(self.solutions())

    def _gives_away(self, twin: Puzzle) -> bool:
        """Whether a neighbour's answer would help."""
        return False

    def _idea(self) -> Hint:
        return {"text": authored(self.record.get("hint", "")) or _(self.idea)}

    def _move_hints(self, position: Position, move: Move, why: str) -> list[Hint]:
        return [
            self._idea(),
            {"text": _("Play {card}.", card=words.card(move.card)), "card": str(move.card)},
            {"text": words.sentences(told(position, move), why), "point": views.pointer(move)},
        ]

    def _explained(self, text: str) -> str:
        return words.sentences(text, authored(self.record.get("explanation", "")))

    def _solved(self, text: str) -> Verdict:
        return {"verdict": "solved", "text": self._explained(text)}

    def _missed(self, text: str, rule: str, mistake: str = "") -> Verdict:
        reply = Verdict(verdict="missed", text=text)
        return {**reply, **mistakes.lesson(self.rules, self.record.get("rule") or rule, mistake)}


def sum_features(position: Position, move: Move) -> tuple[int, int]:
    """The longest sum in a move, and how many groups it has."""
    if move.kind == "capture":
        groups = position.groups(move)
        return max(map(len, groups)), len(groups)
    return min(len(move.piles) + 1, 3), 1 + (len(move.piles) > 2)


def move_features(position: Position, right: Sequence[Move], depth: int) -> Features:
    wrong = sum(1 for _move in position.legal_moves()) - len(right)
    addends, groups = min((sum_features(position, move) for move in right), key=sum)
    return Features(addends, groups, wrong / len(right), depth)
