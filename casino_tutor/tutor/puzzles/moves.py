"""Boards that take one move: free play, one-move goals, and "find every capture"."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from ...engine import Move
from ...formats.inputs import bad_input
from ...text import _, ngettext
from .. import coaching, mistakes, views
from ..attempts import card_attempts, read_attempt
from ..goals import BUILDING
from ..levels import Features
from ..shapes import Attempt, Hint, Start, Step, Verdict
from .base import Puzzle, Setting, move_features, sum_features

MAX_SOLUTIONS = 5000
MAX_CAPTURES = 40
_TOO_MANY_TO_LIST = 12  # piles, while a class waits at the projector


class SingleMove(Puzzle, ABC):
    """The engine refuses an illegal move. Each kind judges a legal one."""

    @abstractmethod
    def judge(self, move: Move) -> Verdict: ...

    def attempts(self, moves: Sequence[str]) -> Iterator[Attempt]:
        return card_attempts(self.position, self.actions)

    def attempt(self, moves: Sequence[str], attempt: Attempt) -> Verdict:
        move = read_attempt(self.position, attempt, self.actions, self.goal.name in BUILDING)
        return {**self.judge(move), "move": str(move)} if isinstance(move, Move) else move

    def _played(self, move: Move) -> Step:
        after = views.position_view(self.position.play(move))
        return {**views.step(self.position, move), "view": after}

    def _each_alone(self, moves: Iterable[Move]) -> list[list[Step]]:
        return [[views.step(self.position, move)] for move in moves]


class FreePlay(SingleMove):
    """Any move gets its verdict. It can demonstrate an `example`, legal or not."""

    is_puzzle = False

    def __init__(self, setting: Setting, example: str) -> None:
        super().__init__(setting)
        self.example = example

    def _demo(self) -> Verdict:
        return self.attempt((), {"text": self.example})

    def start(self) -> Start:
        return {**super().start(), "demo": self._demo()} if self.example else super().start()

    def judge(self, move: Move) -> Verdict:
        step = self._played(move)
        return {"verdict": "legal", "text": step["text"], "steps": [step]}

    def reveal(self) -> list[list[Step]]:
        if not self.example:
            return self._each_alone(islice(self.position.captures(), MAX_CAPTURES))
        demo = self._demo()
        return [demo.get("steps") or [{"text": demo["text"], "sums": []}]]


class OneMove(SingleMove):
    """Meet the goal in one move. A `guided` board outlines the answer."""

    def __init__(self, setting: Setting, guided: bool) -> None:
        super().__init__(setting)
        self.guided = guided

    @cached_property
    def meets_goal(self) -> Callable[[Move], bool]:
        return self.goal.judge(self.position)

    @cached_property
    def right_moves(self) -> list[Move]:
        return list(islice(filter(self.meets_goal, self.position.legal_moves()), MAX_SOLUTIONS))

    def solution(self) -> Move:
        move = self.goal.one_solution(self.position)
        if move is None:
            raise bad_input("no-solution", goal=str(self.goal))
        return move

    def start(self) -> Start:
        start = super().start()
        return {**start, "guide": views.pointer(self.solution())} if self.guided else start

    def judge(self, move: Move) -> Verdict:
        if self.meets_goal(move):
            step = self._played(move)
            return {**self._solved(step["text"]), "steps": [step]}
        text = coaching.shortfall(self.goal, self.position, move)
        return self._missed(text, *mistakes.behind_miss(self.goal, move, self.solution()))

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        return self._move_hints(self.position, self.solution())

    def solutions(self) -> list[str]:
        return [str(move) for move in self.right_moves]

    def reveal(self) -> list[list[Step]]:
        crowded = len(self.position.table) > _TOO_MANY_TO_LIST
        return self._each_alone([self.solution()] if crowded else self.right_moves)

    def features(self) -> Features:
        depth = 2 if self.goal.name == "safe-trail" else 1
        return move_features(self.position, self.right_moves or [self.solution()], depth)


class EveryCapture(SingleMove):
    """The board keeps the list of what was found; each reply says which capture this was."""

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting._replace(actions=["capture"]))

    @cached_property
    def captures(self) -> list[Move]:
        found = list(islice(self.position.captures(), MAX_CAPTURES + 1))
        if not 0 < len(found) <= MAX_CAPTURES:
            raise bad_input("capture-count", limit=MAX_CAPTURES)
        return found

    def start(self) -> Start:
        count = len(self.captures)
        done = self._explained(ngettext("That is the only one.", "That is all {n} of them.", count))
        return {**super().start(), "collect": count, "done": done}

    def judge(self, move: Move) -> Verdict:
        if move.kind != "capture":
            return self._missed(_("That is legal, but it is not a capture."), "capture")
        step = views.step(self.position, move)
        found = self.captures.index(move)
        return {"verdict": "found", "text": step["text"], "steps": [step], "found": found}

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        """Three for each capture. The board skips those of captures already found."""
        return [
            {**hint, "capture": index}
            for index, move in enumerate(self.captures)
            for hint in self._move_hints(self.position, move)
        ]

    def solutions(self) -> list[str]:
        return [str(move) for move in self.captures]

    def reveal(self) -> list[list[Step]]:
        return self._each_alone(self.captures)

    def features(self) -> Features:
        addends = max(sum_features(self.position, move)[0] for move in self.captures)
        # Each further capture is one more chance to stop too soon.
        return Features(addends, 1, 2 * (len(self.captures) - 1))
