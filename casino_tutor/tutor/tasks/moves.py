"""Boards that take one move: free play, one-move goals, and "find every capture"."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from ...engine import Move
from .. import mistakes, views
from ..errors import bad_input
from ..exercise import Json
from ..goals import sweeper
from ..wording import coaching, words
from .base import Features, Task, card_attempts, read_attempt, sum_features

MAX_SOLUTIONS = 5000
MAX_CAPTURES = 40


class FreePlay(Task):
    """Any move gets its verdict. An example also has a move that it can demonstrate."""

    is_puzzle = False

    def start(self) -> Json:
        move = self.exercise.move
        return super().start() | ({"demo": self.attempt((), {"text": move})} if move else {})

    def attempts(self, moves: Sequence[str]) -> Iterator[Json]:
        return card_attempts(self.position)

    def attempt(self, moves: Sequence[str], attempt: Json) -> Json:
        move = read_attempt(self.position, attempt)
        return self.judge(move) | {"move": str(move)} if isinstance(move, Move) else move

    def judge(self, move: Move) -> Json:
        step = self.played(move)
        return {"verdict": "legal", "text": step["text"], "steps": [step]}

    def played(self, move: Move) -> Json:
        after = views.position_view(self.position.play(move))
        return views.step(self.position, move) | {"view": after}

    def reveal(self) -> list[list[Json]]:
        if demo := self.start().get("demo"):
            return [demo.get("steps") or [{"text": demo["text"], "sums": []}]]
        captures = islice(self.position.captures(), MAX_CAPTURES)
        return [[views.step(self.position, move)] for move in captures]


class OneMove(FreePlay):
    is_puzzle = True

    @cached_property
    def meets_goal(self) -> Callable[[Move], bool]:
        return self.goal.judge(self.position)

    @cached_property
    def right_moves(self) -> list[Move]:
        return list(islice(filter(self.meets_goal, self.position.legal_moves()), MAX_SOLUTIONS))

    def solution(self) -> Move:
        move = self.goal.one_solution(self.position)
        if move is None:
            raise bad_input(
                f"No legal move meets the goal “{self.exercise.goal}” in this position."
            )
        return move

    def start(self) -> Json:
        guide = {"guide": views.pointer(self.solution())} if self.exercise.guide else {}
        return Task.start(self) | guide

    def judge(self, move: Move) -> Json:
        if self.meets_goal(move):
            step = self.played(move)
            return self.solved(step["text"], steps=[step])
        unsafe = self.goal.name == "safe-trail" and move.kind == "trail"
        threat = sweeper(self.position, move) if unsafe else None
        text = coaching.shortfall(self.goal, self.position, move, threat)
        return self.missed(text, mistakes.behind_miss(self.goal, move))

    def hints(self, moves: Sequence[str]) -> list[Json]:
        return self.move_hints(self.position, self.solution())

    def solutions(self) -> list[str]:
        return [str(move) for move in self.right_moves]

    def reveal(self) -> list[list[Json]]:
        if len(self.position.table) > 12:  # too many moves to list while a class waits
            return [[views.step(self.position, self.solution())]]
        return Task.reveal(self)

    def features(self) -> Features:
        right = self.right_moves or [self.solution()]
        wrong = sum(1 for _ in self.position.legal_moves()) - len(right)
        addends, groups = min((sum_features(self.position, move) for move in right), key=sum)
        return Features(addends, groups, wrong / len(right), 1 + (self.goal.name == "safe-trail"))


class EveryCapture(FreePlay):
    """The board keeps the list of what was found; each reply says which capture this was."""

    is_puzzle = True

    @cached_property
    def captures(self) -> list[Move]:
        found = list(islice(self.position.captures(), MAX_CAPTURES + 1))
        if not 0 < len(found) <= MAX_CAPTURES:
            raise bad_input(f"“Find every capture” needs from 1 to {MAX_CAPTURES} captures.")
        return found

    def start(self) -> Json:
        done = self.solved(f"That is all {len(self.captures)} of them.")["text"]
        more = {"actions": ["capture"], "collect": len(self.captures), "done": done}
        return Task.start(self) | more

    def attempts(self, moves: Sequence[str]) -> Iterator[Json]:
        return (each for each in card_attempts(self.position) if each["action"] == "capture")

    def judge(self, move: Move) -> Json:
        if move.kind != "capture":
            return self.missed("That is legal, but it is not a capture.", "build-or-capture")
        step = views.step(self.position, move)
        found = self.captures.index(move)
        return {"verdict": "found", "text": step["text"], "steps": [step], "found": found}

    def hints(self, moves: Sequence[str]) -> list[Json]:
        """Three for each capture. The board skips those of captures already found."""
        return [
            hint | {"for": index}
            for index, move in enumerate(self.captures)
            for hint in self.move_hints(self.position, move)
        ]

    def solutions(self) -> list[str]:
        return [str(move) for move in self.captures]

    def reveal(self) -> list[list[Json]]:
        return Task.reveal(self)

    def features(self) -> Features:
        addends = max(sum_features(self.position, move)[0] for move in self.captures)
        # Each further capture is one more chance to stop too soon.
        return Features(addends, 1, 2 * (len(self.captures) - 1))


def capture_list(task: Task, limit: int = 200) -> Json:
    """The first captures of a position, for a reader who asks to see them."""
    captures = list(islice(task.position.captures(), limit + 1))
    shown = [words.move(task.position, move) for move in captures[:limit]]
    return {"captures": shown, "more": len(captures) > limit}
