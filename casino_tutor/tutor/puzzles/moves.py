"""Boards that take any number of single moves: free play, and "find every capture"."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

from ...engine import Move
from ...formats.inputs import bad_input
from ...formats.puzzles import PuzzleRecord
from ...text import N_, _, ngettext, words
from ..board import views
from ..board.shapes import Hint, Start, Step, Sum, Verdict
from ..themes import Theme
from .base import sum_features
from .levels import Features
from .one_move import risk_of, trails
from .single_move import MAX_CAPTURES, SingleMove


class FreePlay(SingleMove):
    """Any move gets its verdict. It can demonstrate an `example`, legal or not.

    The explanation follows the example. With `every`, the other moves of that kind come first.
    With `last`, the move is the round's last, and a capture wins the leftovers too.
    """

    name, prompt = "free", N_("Try any move.")
    is_puzzle, always_offers = False, ()

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        self.example, self.every = record.get("move", ""), record.get("every", "")

    def _others(self, shown: Move) -> list[Move]:
        moves: Iterable[Move] = ()
        if self.every == shown.kind == "capture":
            captures = islice(self.position.captures(), MAX_CAPTURES)
            moves = sorted(captures, key=lambda move: len(move.cards))
        elif self.every == shown.kind == "trail":
            moves = trails(self.position)
        return [move for move in moves if move != shown]

    def _leftovers(self, move: Move) -> list[Step]:
        left = self.position.play(move)
        if not (self.record.get("last") and move.kind == "capture" and left.table):
            return []
        cards = words.cards(card for pile in left.table for card in pile.cards)
        step = Step(
            text=_(
                "The round is over, and you captured last. So you also get {cards}.", cards=cards
            ),
            sums=[Sum(piles=views.pile_ids(left.table), text=_("The leftovers"))],
            seat=left.seat,
            captures=True,
            view=views.position_view(left._replace(table=())),
        )
        return [step]

    def _worked(self, move: Move) -> list[Step]:
        """A move, and then its risk if trails are being compared."""
        if not self.every == move.kind == "trail":
            return [self._played(move), *self._leftovers(move)]
        return [self._played(move), {"text": risk_of(self.position, move), "sums": []}]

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
        steps = [self._played(move), *self._leftovers(move)]
        text = words.sentences(*(step["text"] for step in steps))
        return {"verdict": "legal", "text": text, "steps": steps}

    def reveal(self) -> list[list[Step]]:
        if not self.example:
            return self._each_alone(islice(self.position.captures(), MAX_CAPTURES))
        return self._answers(self.attempt((), {"text": self.example}))


class EveryCapture(SingleMove):
    """The board keeps the list of what was found; each reply says which capture this was."""

    name, aliases = "every-capture", "every-capture | list every capture | all captures"
    prompt = N_("Find every capture.")
    label = N_("every capture")
    idea = N_("Go through your hand in order. For each card: matches, sums, then mixtures.")
    theme, suits = "every-capture", "none"

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        self.actions = ["capture"]

    @cached_property
    def right_moves(self) -> list[Move]:
        found = list(islice(self.position.captures(), MAX_CAPTURES + 1))
        if not 0 < len(found) <= MAX_CAPTURES:
            raise bad_input("capture-count", limit=MAX_CAPTURES)
        return found

    def start(self) -> Start:
        count = len(self.right_moves)
        done = self._explained(ngettext("That is the only one.", "That is all {n} of them.", count))
        return {**super().start(), "collect": count, "done": done}

    def judge(self, move: Move) -> Verdict:
        if move.kind != "capture":
            return self._missed(_("That is allowed, but it is not a capture."), "capture")
        step = views.step(self.position, move)
        found = self.right_moves.index(move)
        return {"verdict": "found", "text": step["text"], "steps": [step], "found": found}

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        """Three for each capture. The board skips those of captures already found."""
        return [
            {**hint, "capture": index}
            for index, move in enumerate(self.right_moves)
            for hint in self._move_hints(self.position, move, "")
        ]

    def reveal(self) -> list[list[Step]]:
        return self._each_alone(self.right_moves)

    def features(self) -> Features:
        addends = max(sum_features(self.position, move)[0] for move in self.right_moves)
        # Each further capture is one more chance to stop too soon.
        return Features(addends, 1, 2 * (len(self.right_moves) - 1))

    def needs_an_idea(self, theme: Theme, level: int) -> bool:
        return self.features().addends >= 3 and super().needs_an_idea(theme, level)
