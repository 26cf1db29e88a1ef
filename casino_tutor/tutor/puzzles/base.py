"""What every board can be asked."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from ...engine import Move, Position
from ...engine.moves import Kind
from ...formats.inputs import bad_input
from ...formats.puzzles import DEFAULTS, Exercise, PuzzleRecord
from ...text import _, authored, words
from ...text.moves import told
from .. import coaching, mistakes, rulebook, views
from ..goals import Goal
from ..levels import Features
from ..shapes import Attempt, Hint, Input, Start, Step, TableView, Verdict


class Label(NamedTuple):
    """What the author wrote. The tutor has its own words for any that are empty."""

    title: str = ""
    prompt: str = ""
    explanation: str = ""
    hint: str = ""
    rule: str = ""  # the entry of the rule book to offer after a miss


class Setting(NamedTuple):
    """What all kinds have in common."""

    goal: Goal
    position: Position
    label: Label
    actions: list[Kind]
    record: PuzzleRecord


class Puzzle:
    """A board. `moves` are the moves played on it so far, by both sides, in notation."""

    input: ClassVar[Input] = "cards"
    is_puzzle: ClassVar[bool] = True  # rather than an example

    def __init__(self, setting: Setting) -> None:
        self.goal, self.position, self.label, self.actions, self._record = setting
        self.rules = self.position.rules
        if self.label.rule and self.label.rule not in rulebook.RULES:
            raise bad_input("unknown-rule", text=self.label.rule, choices=list(rulebook.RULES))

    @property
    def exercise(self) -> Exercise:
        return Exercise(**{**DEFAULTS, **self._record})

    def start(self) -> Start:
        return {
            "title": authored(self.label.title),
            "prompt": authored(self.label.prompt) or self.usual_prompt(),
            "rules": rulebook.name_for(self.rules, self.position.players),
            "house": rulebook.house_rules(self.rules),
            "input": self.input,
            "actions": self.actions if self.input == "cards" else [],
            "puzzle": self.is_puzzle,
            "view": self.view(),
        }

    def usual_prompt(self) -> str:
        return coaching.prompt(self.goal)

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

    def _idea(self) -> Hint:
        return {"text": authored(self.label.hint) or _(coaching.IDEAS[self.goal.name])}

    def _move_hints(self, position: Position, move: Move, why: str) -> list[Hint]:
        return [
            self._idea(),
            {"text": _("Play {card}.", card=words.card(move.card)), "card": str(move.card)},
            {"text": words.sentences(told(position, move), why), "point": views.pointer(move)},
        ]

    def _explained(self, text: str) -> str:
        return words.sentences(text, authored(self.label.explanation))

    def _solved(self, text: str) -> Verdict:
        return {"verdict": "solved", "text": self._explained(text)}

    def _missed(self, text: str, rule: str, mistake: str = "") -> Verdict:
        reply = Verdict(verdict="missed", text=text)
        return {**reply, **mistakes.lesson(self.rules, self.label.rule or rule, mistake)}


def sum_features(position: Position, move: Move) -> tuple[int, int]:
    """The longest sum in a move, and how many groups it has."""
    if move.kind == "capture":
        groups = position.groups(move)
        return max(map(len, groups)), len(groups)
    return min(len(move.piles) + 1, 3), 1 + (len(move.piles) > 2)


def move_features(position: Position, right: Sequence[Move], depth: int) -> Features:
    wrong = _count(position.legal_moves()) - len(right)
    addends, groups = min((sum_features(position, move) for move in right), key=sum)
    return Features(addends, groups, wrong / len(right), depth)


def _count(moves: Iterable[Move]) -> int:
    return sum(1 for _move in moves)
