"""What the kinds that take a single move have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import ClassVar

from ...engine import Move
from ...formats.inputs import bad_input
from ...formats.sets import TOP_LEVEL
from ...players import reasons
from ...text import _, words
from ..attempts import card_attempts, read_attempt
from ..board import views
from ..board.shapes import Attempt, Hint, Start, Step, Verdict
from ..themes import Theme
from .base import Puzzle, move_features, sum_features
from .levels import Features

MAX_SOLUTIONS = 5000
MAX_CAPTURES = 40
_TOO_MANY_TO_LIST = 12  # piles, while a class waits at the projector


class SingleMove(Puzzle, ABC):
    """The engine refuses an illegal move. Each kind judges a legal one."""

    asks_to_build: ClassVar[bool] = False  # so a dropped card is most likely meant to build

    @abstractmethod
    def judge(self, move: Move) -> Verdict: ...

    def attempts(self, moves: Sequence[str]) -> Iterator[Attempt]:
        return card_attempts(self.position, self.actions)

    def attempt(self, moves: Sequence[str], attempt: Attempt) -> Verdict:
        move = read_attempt(self.position, attempt, self.actions, self.asks_to_build)
        return {**self.judge(move), "move": str(move)} if isinstance(move, Move) else move

    @cached_property
    def right_moves(self) -> list[Move]:
        return []

    def solutions(self) -> list[str]:
        return [str(move) for move in self.right_moves]

    def _played(self, move: Move) -> Step:
        after = views.position_view(self.position.play(move))
        return {**views.step(self.position, move), "view": after}

    def _each_alone(self, moves: Iterable[Move]) -> list[list[Step]]:
        return [[views.step(self.position, move)] for move in moves]

    def _gives_away(self, twin: Puzzle) -> bool:
        return not set(self.solutions()).isdisjoint(twin.solutions())


class OneMove(SingleMove):
    """Meet a goal in one move. Any move that does is accepted. With `guide`, the answer is outlined."""

    rule: ClassVar[str] = "moves"  # the entry of the rule book to offer after a miss
    depth: ClassVar[int] = 1  # turns to think through
    tempting: ClassVar[str] = "capture"  # the kind of wrong move that a good puzzle invites

    @abstractmethod
    def meets_goal(self, move: Move) -> bool:
        """Asked of legal moves only."""

    def candidates(self) -> Iterable[Move]:
        """Legal moves, among them a right one if there is any. A few are quicker on a crowded table."""
        return self.position.legal_moves()

    @cached_property
    def right_moves(self) -> list[Move]:
        return list(islice(filter(self.meets_goal, self.position.legal_moves()), MAX_SOLUTIONS))

    def solution(self) -> Move:
        move = next(filter(self.meets_goal, self.candidates()), None)
        if move is None:
            raise bad_input("no-solution", goal=str(self.goal))
        return move

    def start(self) -> Start:
        if self.record.get("guide"):
            return {**super().start(), "guide": views.pointer(self.solution())}
        return super().start()

    def judge(self, move: Move) -> Verdict:
        if self.meets_goal(move):
            step = self._played(move)
            return {**self._solved(step["text"]), "steps": [step]}
        return self._missed(
            self.shortfall(move), self._rule(self.solution()), self.mistake_in(move)
        )

    def shortfall(self, move: Move) -> str:
        """Why a legal move misses the goal."""
        did = {
            "capture": _("That capture is allowed."),
            "build": _("That build of {total} is allowed.", total=move.total),
            "double": _("That double is allowed."),
            "trail": _("That trail is allowed."),
        }[move.kind]
        return words.sentences(
            did, _("But this puzzle asks for something else."), self.usual_prompt()
        )

    def mistake_in(self, move: Move) -> str:
        """None for a trail: she may just not have found it."""
        return "" if move.kind == "trail" else "other-goal"

    def _rule(self, right: Move) -> str:
        return self.rule

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        return self._move_hints(self.position, self.solution(), self._why(self.solution()))

    def _why(self, move: Move) -> str:
        """What it gains, and the first move that comes to mind, if that falls short."""
        position = self.position
        if move.kind != "capture":
            return reasons.gain(position, move, position.others)
        obvious = min(islice(position.captures(), MAX_CAPTURES), key=lambda each: len(each.cards))
        return self._beside(
            obvious, reasons.winnings(position, move), reasons.winnings(position, obvious)
        )

    def _beside(self, obvious: Move, gain: str, loss: str) -> str:
        if self.meets_goal(obvious):
            return gain
        return words.sentences(gain, reasons.obvious_is(obvious), loss)

    def reveal(self) -> list[list[Step]]:
        crowded = len(self.position.table) > _TOO_MANY_TO_LIST
        return self._each_alone([self.solution()] if crowded else self.right_moves)

    def features(self) -> Features:
        return move_features(self.position, self.right_moves or [self.solution()], self.depth)

    def _shows(self, theme: Theme) -> bool:
        return any(theme.shown_by(self.position, move) for move in self.right_moves)

    def fits_level(self, theme: Theme, level: int) -> bool:
        """From level 2, a tempting move must be wrong."""
        tempting = (move for move in self.position.legal_moves() if move.kind == self.tempting)
        fits = super().fits_level(theme, level) and self._shows(theme)
        return fits and (level == 1 or not all(map(self.meets_goal, tempting)))

    def needs_an_idea(self, theme: Theme, level: int) -> bool:
        if not self._shows(theme):
            return False
        work = min(sum(sum_features(self.position, move)) for move in self.right_moves)
        wrong = sum(move not in self.right_moves for move in self.position.captures())
        return work >= level and wrong >= (6 if level == TOP_LEVEL else 3)
