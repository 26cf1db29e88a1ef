"""Boards that take one move: free play, one-move goals, and "find every capture"."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from ...engine import DECK, Move, Position
from ...formats.inputs import bad_input
from ...players import reasons
from ...text import _, ngettext, words
from .. import coaching, mistakes, views
from ..attempts import card_attempts, read_attempt
from ..goals import BUILDING, Goal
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
    """Any move gets its verdict. It can demonstrate an `example`, legal or not.

    The explanation follows the example. With `every`, the other moves of that kind come first.
    """

    is_puzzle = False

    def __init__(self, setting: Setting, example: str, every: str) -> None:
        super().__init__(setting)
        self.example, self.every = example, every

    def _others(self, shown: Move) -> list[Move]:
        moves: Iterable[Move] = ()
        if self.every == shown.kind == "capture":
            captures = islice(self.position.captures(), MAX_CAPTURES)
            moves = sorted(captures, key=lambda move: len(move.cards))
        elif self.every == shown.kind == "trail":
            moves = Goal("trail").candidates(self.position)
        return [move for move in moves if move != shown]

    def _worked(self, move: Move) -> list[Step]:
        """A move, and then its risk if trails are being compared."""
        if not self.every == move.kind == "trail":
            return [self._played(move)]
        return [self._played(move), {"text": _risk(self.position, move), "sums": []}]

    def _answers(self, verdict: Verdict) -> list[list[Step]]:
        if "move" in verdict:
            shown = self.position.check(self.example)
            answers = [self._worked(move) for move in (*self._others(shown), shown)]
        else:
            answers = [[{"text": verdict["text"], "sums": []}]]
        last = answers[-1][-1]
        last["text"] = self._explained(last["text"])
        return answers

    def _demo(self) -> Verdict:
        verdict = self.attempt((), {"text": self.example})
        said = (step["text"] for steps in self._answers(verdict) for step in steps)
        demo: Verdict = {**verdict, "text": words.sentences(*said)}
        if "steps" in verdict:  # the other moves leave no table, so each of them goes back
            others = self._others(self.position.check(self.example))
            demo["steps"] = [views.step(self.position, move) for move in others] + verdict["steps"]
        return demo

    def start(self) -> Start:
        return {**super().start(), "demo": self._demo()} if self.example else super().start()

    def judge(self, move: Move) -> Verdict:
        step = self._played(move)
        return {"verdict": "legal", "text": step["text"], "steps": [step]}

    def reveal(self) -> list[list[Step]]:
        if not self.example:
            return self._each_alone(islice(self.position.captures(), MAX_CAPTURES))
        return self._answers(self.attempt((), {"text": self.example}))


def _risk(position: Position, trail: Move) -> str:
    """Which unseen cards could sweep the table after a trail."""
    seen, after = set(position.cards), position.play(trail)
    theirs = after._replace(seat=position.seat % position.players + 1)
    unseen = [card for card in DECK if card not in seen]
    sweepers = [card for card in unseen if theirs._replace(hand=(card,)).sweeps()]
    if not sweepers:
        return _("No unseen card could sweep that table.")
    return _(
        "{cards} could sweep that table: {count} out of {unseen} unseen cards.",
        cards=words.one_of(map(words.card, sweepers)),
        count=len(sweepers),
        unseen=len(unseen),
    )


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
        return self._move_hints(self.position, self.solution(), self._why(self.solution()))

    def _why(self, move: Move) -> str:
        """What it gains, and the first move that comes to mind, if that falls short."""
        position = self.position
        unseen = [card for card in DECK if card not in position.cards]
        if self.goal.name == "safe-trail":
            obvious = min(Goal("trail").candidates(position), key=lambda trail: trail.card)
            told = _risk(position, move), _risk(position, obvious)
        elif move.kind == "capture":
            obvious = min(
                islice(position.captures(), MAX_CAPTURES), key=lambda each: len(each.cards)
            )
            told = reasons.winnings(position, move), reasons.winnings(position, obvious)
        else:
            return reasons.gain(position, move, unseen)
        if self.meets_goal(obvious):
            return told[0]
        return words.sentences(told[0], reasons.obvious_is(obvious), told[1])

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
            for hint in self._move_hints(self.position, move, "")
        ]

    def solutions(self) -> list[str]:
        return [str(move) for move in self.captures]

    def reveal(self) -> list[list[Step]]:
        return self._each_alone(self.captures)

    def features(self) -> Features:
        addends = max(sum_features(self.position, move)[0] for move in self.captures)
        # Each further capture is one more chance to stop too soon.
        return Features(addends, 1, 2 * (len(self.captures) - 1))
