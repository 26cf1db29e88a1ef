"""Boards about a number: a chapter's question, and the score of a pile."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine import DECK, Card, Haul, Rules, Score
from ...engine.score import check_hauls
from ...formats.inputs import bad_input, whole_number
from ...text import _, authored, ngettext, words
from .. import mistakes, views
from ..levels import Features
from ..shapes import Answer, Attempt, Hint, Sheet, Start, Step, Sum, TableView, Verdict
from .base import Puzzle, Setting

MAX_ANSWER = 99
_NEAR = 2


class NumberPuzzle(Puzzle, ABC):
    """A wrong number gets the working, and the rule book's entry called `rule`."""

    input = "number"

    def __init__(self, setting: Setting, answer: int, rule: str) -> None:
        super().__init__(setting)
        self.answer, self.rule = answer, rule

    @abstractmethod
    def _wrong(self, given: int) -> Verdict: ...

    @abstractmethod
    def _clue(self) -> str: ...

    @abstractmethod
    def _working(self) -> Step: ...

    def attempts(self, moves: Sequence[str]) -> Iterator[Attempt]:
        return (Answer(answer=number) for number in range(MAX_ANSWER + 1))

    def attempt(self, moves: Sequence[str], attempt: Attempt) -> Verdict:
        if "answer" not in attempt:
            raise bad_input("wrong-attempt")
        given = whole_number(attempt["answer"], "answer", 0, MAX_ANSWER)
        if given == self.answer:
            return self._solved(_("Yes, {number}.", number=given))
        return self._wrong(given)

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        return [self._idea(), {"text": self._clue()}, {"text": self._working()["text"]}]

    def solutions(self) -> list[str]:
        return [str(self.answer)]

    def reveal(self) -> list[list[Step]]:
        return [[self._working()]]


class Question(NumberPuzzle):
    """A question whose answer the chapter computed with the engine.

    `slips` is written "2=not-a-sweep 7=hand-values": the wrong answers that show a mistake.
    """

    def __init__(self, setting: Setting, answer: int, rule: str, slips: str) -> None:
        super().__init__(setting, answer, rule)
        pairs = (slip.partition("=") for slip in slips.split())
        self.slips = {number: kind for number, _sign, kind in pairs if kind in mistakes.KINDS}

    def _wrong(self, given: int) -> Verdict:
        working = authored(self.label.explanation) or self._working()["text"]
        text = words.sentences(_("It is not {number}.", number=given), working)
        return self._missed(text, self.rule, self.slips.get(str(given), ""))

    def _clue(self) -> str:
        low = self.answer // 4 * 4
        return _("It is from {low} to {high}.", low=low, high=low + 3)

    def _working(self) -> Step:
        return {"text": self._explained(_("It is {number}.", number=self.answer)), "sums": []}


class WonPile(NamedTuple):
    """What one side took in a round. The other side has the rest of the deck."""

    cards: tuple[Card, ...]
    sweeps: int
    captured_last: bool

    def score(self, rules: Rules) -> Score:
        rest = [card for card in DECK if card not in self.cards]
        mine = Haul.of(self.cards, self.sweeps, self.captured_last)
        hauls = (mine, Haul.of(rest, 0, not self.captured_last))
        check_hauls(hauls, rules)
        return Score.of(hauls, rules)

    def view(self, rules: Rules) -> TableView:
        note = words.sentences(
            ngettext(
                "Your pile has {n} card; the other side has the rest.",
                "Your pile has {n} cards; the other side has the rest.",
                len(self.cards),
            ),
            ngettext("You scored {n} sweep.", "You scored {n} sweeps.", self.sweeps),
            _("They made no sweep.") if rules.sweeps_cancel and self.sweeps else "",
            _("You made the last capture.")
            if self.captured_last
            else _("They made the last capture."),
        )
        by_suit = sorted(self.cards, key=lambda card: (card % 4, card))
        return {"hand": [], "table": [], "pile": list(map(views.plain_card, by_suit)), "note": note}


def _sheet(score: Score) -> Sheet:
    return views.score_sheet(score, [_("You"), _("They")])


def _itemised(score: Score) -> Step:
    haul = score.hauls[0]
    counted = {
        "aces": words.ace_count(haul.aces),
        "each-spade": words.spade_count(haul.spades),
        "sweeps": words.sweep_count(haul.sweeps),
    }
    items = [
        _("{points} for {item}", item=counted.get(item) or _(words.PRIZES[item]), points=points)
        for item, points in score.items[0].items()
    ]
    working = _("You score {items}.", items=words.all_of(items))
    text = words.sentences(working, _("In all: {points}.", points=score.totals[0]))
    return {"text": text, "sums": [Sum(piles=[], text=item) for item in items]}


def _near_misses(score: Score) -> Iterator[str]:
    """What looks as if it should score, and does not."""
    mine, theirs = score.hauls
    if 0 <= theirs.cards - mine.cards <= _NEAR:
        yield _("{number} cards are not the most.", number=mine.cards)
    if 0 <= theirs.spades - mine.spades <= _NEAR:
        yield _("{number} spades are not the most.", number=mine.spades)
    if mine.last_capture and "last-capture" not in score.items[0]:
        yield _("The last capture has no point of its own.")


class ScorePile(NumberPuzzle):
    def __init__(self, setting: Setting, pile: WonPile) -> None:
        self.pile, self.score = pile, pile.score(setting.position.rules)
        super().__init__(setting, self.score.totals[0], "score")

    def view(self) -> TableView:
        return self.pile.view(self.rules)

    def attempt(self, moves: Sequence[str], attempt: Attempt) -> Verdict:
        reply = super().attempt(moves, attempt)
        return {**reply, "sheet": _sheet(self.score)} if reply["verdict"] == "solved" else reply

    def _wrong(self, given: int) -> Verdict:
        items = [each["text"] for each in self._working()["sums"]]
        working = _("You score {items}.", items=words.all_of(items))
        text = words.sentences(
            _("It is not {number}.", number=given), working, *_near_misses(self.score)
        )
        return self._missed(text, self.rule, "scoring")

    def _clue(self) -> str:
        haul = self.score.hauls[0]
        spades, aces = words.spade_count(haul.spades), words.ace_count(haul.aces)
        return _("You have {spades} and {aces}.", spades=spades, aces=aces)

    def _working(self) -> Step:
        return _itemised(self.score)

    def features(self) -> Features:
        # Each scoring item is a chance to slip.
        return Features(decoys=(1, 1, 3, 5, 8, 12)[min(len(self.score.items[0]), 5)])


class CountedPile(Puzzle):
    """A pile shown with its score, as an example."""

    input = "none"
    is_puzzle = False

    def __init__(self, setting: Setting, pile: WonPile) -> None:
        super().__init__(setting)
        self.pile, self.score = pile, pile.score(self.rules)

    def view(self) -> TableView:
        return self.pile.view(self.rules)

    def start(self) -> Start:
        return {**super().start(), "sheet": _sheet(self.score)}

    def solutions(self) -> list[str]:
        return [str(self.score.totals[0])]

    def reveal(self) -> list[list[Step]]:
        return [[_itemised(self.score)]]
