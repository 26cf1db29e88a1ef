"""Boards about a number: a chapter's question, and the score of a pile."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ...engine import DECK, CasinoError, Haul, Score
from ...engine.cards import parse_cards
from ...engine.score import check_hauls
from ...formats.inputs import bad_input, whole_number
from ...formats.puzzles import PuzzleRecord, position_of
from ...text import N_, _, authored, ngettext, words
from ..board import views
from ..board.shapes import Answer, Attempt, Hint, Sheet, Start, Step, Sum, TableView, Verdict
from ..rulebook import mistakes
from ..themes import THEMES
from .base import STRICT_TRIES, Puzzle
from .levels import Features

MAX_ANSWER = 99
_NEAR = 2


class NumberPuzzle(Puzzle, ABC):
    """A wrong number gets the working, and the rule book's entry called `rule`."""

    input = "number"
    answer: int
    rule: str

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


class NumberQuestion(NumberPuzzle):
    """A question whose answer the chapter computed with the engine.

    `slips` is written "2=not-a-sweep 7=hand-values": the wrong answers that show a mistake.
    """

    name, idea = "number", N_("Work it out one card at a time.")
    theme, suits = "sums", "none"

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        likely = mistakes.KINDS.get(record.get("mistake", ""))
        self.answer, self.rule = record.get("answer", 0), likely.rule if likely else "numbers"
        pairs = (slip.partition("=") for slip in record.get("slips", "").split())
        self.slips = {number: kind for number, _sign, kind in pairs if kind in mistakes.KINDS}

    def _wrong(self, given: int) -> Verdict:
        working = authored(self.record.get("explanation", "")) or self._working()["text"]
        text = words.sentences(_("It is not {number}.", number=given), working)
        return self._missed(text, self.rule, self.slips.get(str(given), ""))

    def _clue(self) -> str:
        low = self.answer // 4 * 4
        return _("It is from {low} to {high}.", low=low, high=low + 3)

    def _working(self) -> Step:
        return {"text": self._explained(_("It is {number}.", number=self.answer)), "sums": []}

    def twins(self, redealt: Iterable[PuzzleRecord]) -> Iterator[PuzzleRecord]:
        """The first of its theme's questions that gives this answer, now with another answer."""
        theme = THEMES.get(self.record.get("theme", ""))
        known = theme.questions if theme and self.position.table else ()
        for ask in [ask for ask in known if ask(self.position)[1] == self.answer][:1]:
            for tried, other in enumerate(islice(redealt, self.twin_tries)):
                if tried > STRICT_TRIES // 10:  # a card fewer on the table is the last resort
                    other["table"] = " ".join(other["table"].split()[1:])
                with suppress(CasinoError):
                    prompt, answer = ask(position_of(other))
                    if 0 < answer != self.answer:
                        yield {**other, "prompt": prompt, "answer": answer}


class WonPile(Puzzle):
    """What one side took in a round. The other side has the rest of the deck."""

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        self.cards = parse_cards(record.get("pile", ""))
        self.sweeps, self.captured_last = record.get("sweeps", 0), bool(record.get("last"))
        rest = [card for card in DECK if card not in self.cards]
        mine = Haul.of(self.cards, self.sweeps, self.captured_last)
        hauls = (mine, Haul.of(rest, 0, not self.captured_last))
        check_hauls(hauls, self.rules)
        self.score = Score.of(hauls, self.rules)
        self.answer = self.score.totals[0]

    def view(self) -> TableView:
        last = (
            N_("You made the last capture.")
            if self.captured_last
            else N_("They made the last capture.")
        )
        note = words.sentences(
            ngettext(
                "Your pile has {n} card; the other side has the rest.",
                "Your pile has {n} cards; the other side has the rest.",
                len(self.cards),
            ),
            ngettext("You scored {n} sweep.", "You scored {n} sweeps.", self.sweeps),
            _("They made no sweep.") if self.rules.sweeps_cancel and self.sweeps else "",
            _(last),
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


class ScorePile(WonPile, NumberPuzzle):
    name, prompt = "score", N_("How many points does this pile score?")
    idea = N_("Go down the score table one line at a time.")
    theme, rule, suits, twin_tries = "scoring", "score", "spades", 0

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


class CountedPile(WonPile):
    """A pile shown with its score, as an example."""

    name, input, is_puzzle = "count", "none", False

    def start(self) -> Start:
        return {**super().start(), "sheet": _sheet(self.score)}

    def solutions(self) -> list[str]:
        return [str(self.score.totals[0])]

    def reveal(self) -> list[list[Step]]:
        return [[_itemised(self.score)]]
