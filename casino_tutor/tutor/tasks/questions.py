"""Boards that are answered with a choice or a number."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ...engine import DECK, Dice, Haul, IllegalMoveError, Score
from ...engine.cards import parse_cards, tidy
from ...engine.score import check_hauls
from .. import mistakes, views
from ..errors import bad_input, whole_number
from ..exercise import Json
from ..wording import coaching, words
from .base import Features, Task, read_attempt

MAX_ANSWER = 99


class LegalOrNot(Task):
    input = "choice"

    @cached_property
    def ruling(self) -> Json:
        move = read_attempt(self.position, {"text": self.exercise.move})
        if not isinstance(move, dict):
            return {"reason": "", "text": f"It is legal. {words.move(self.position, move)}"}
        if move["reason"] not in coaching.ANSWERS:
            raise bad_input(move["text"])
        return move

    @cached_property
    def options(self) -> list[str]:
        """The true reason among others that are about something else, so only one is right."""
        rules, truth = self.rules, self.ruling["reason"]
        capturing = " TAKE" in tidy(self.exercise.move)
        pool = {
            "wrong-sum": capturing,
            "counted-twice": capturing,
            "build-in-sum": capturing and rules.building,
            "hand-value": capturing and rules.hand_values,
            "wrong-total": not capturing,
            "no-card-for-build": not capturing,
            "raise-locked": not capturing,
            "second-build": not capturing and not rules.compound_builds,
            "face-no-number": not rules.numbered_courts,
            "duty-card": rules.builder_duty,
            "two-hand-cards": True,
        }
        near = {mistakes.BY_REASON.get(truth)} | self._also_true()
        others = [r for r, fits in pool.items() if fits and mistakes.BY_REASON[r] not in near]
        spare = [r for r in ("raise-own", "unequal-double", "two-builds", "too-high") if capturing]
        spare += [r for r in ("build-in-sum", "build-value", "table-value") if not capturing]
        dice = Dice(self.exercise.hand + self.exercise.move)
        count = min(max(self.exercise.options or 4, 2), 7)
        chosen = [r for r in dict.fromkeys([truth, *dice.shuffled(others), *spare]) if r]
        return ["", *dice.shuffled(chosen[: count - 1])]

    def _also_true(self) -> set[str]:
        """Kinds of fault that a learner could fairly see in this move too."""
        if not self.ruling["reason"]:
            return set()
        kinds = {"wrong-sum"}
        try:
            move = self.position.parse_move(self.exercise.move)
        except IllegalMoveError:
            return kinds | {"no-card", "duty"}
        others = [card for card in self.position.hand if card != move.card]
        total = move.total or move.card.rank
        kinds |= {"no-card"} if all(total not in self.rules.takes[c] for c in others) else set()
        kinds |= {"duty", "one-build"} if any(p.owner == 1 for p in self.position.table) else set()
        kinds |= {"raising", "build-in-sum"} if any(p.owner for p in move.piles) else set()
        kinds |= {"face-cards"} if any(card.rank > 10 for card in move.cards) else set()
        kinds |= {"hand-values"} if self.rules.takes[move.card] != (move.card.rank,) else set()
        return kinds

    def start(self) -> Json:
        named = " ".join(_pretty(word) for word in self.exercise.move.split())
        options = [coaching.ANSWERS[reason] for reason in self.options]
        return super().start() | {"options": options, "claim": named}

    def attempts(self, moves: Sequence[str]) -> Iterator[Json]:
        return ({"answer": index} for index in range(len(self.options)))

    def attempt(self, moves: Sequence[str], attempt: Json) -> Json:
        chosen = self.options[
            whole_number(attempt.get("answer"), "A choice", 0, len(self.options) - 1)
        ]
        truth = self.ruling["reason"]
        if chosen == truth:
            return self.solved(self.ruling["text"])
        if chosen and truth:
            text = "It is against the rules, but that is not the reason."
        else:
            text = "Look again. One rule is broken." if truth else "Look again. That rule is kept."
        return self.missed(text, mistakes.BY_REASON[truth or chosen])

    def hints(self, moves: Sequence[str]) -> list[Json]:
        verdict = (
            "The move breaks a rule."
            if self.ruling["reason"]
            else "You will not find a broken rule."
        )
        return [self.idea(), {"text": verdict}, {"text": self.ruling["text"]}]

    def solutions(self) -> list[str]:
        return [coaching.ANSWERS[self.ruling["reason"]]]

    def reveal(self) -> list[list[Json]]:
        return [[{"text": self.ruling["text"], "sums": []}]]

    def features(self) -> Features:
        return Features(decoys=(1, 1, 3, 5, 8, 12, 12)[len(self.options) - 1])


def _pretty(word: str) -> str:
    return next((words.card(card) for card in DECK if str(card) == word.upper()), word)


class Number(Task):
    """A question whose answer the chapter computed with the engine."""

    input = "number"
    mistake = "wrong-sum"

    @cached_property
    def answer(self) -> int:
        return self.exercise.answer

    def attempts(self, moves: Sequence[str]) -> Iterator[Json]:
        return ({"answer": number} for number in range(MAX_ANSWER + 1))

    def attempt(self, moves: Sequence[str], attempt: Json) -> Json:
        given = whole_number(attempt.get("answer"), "The answer", 0, MAX_ANSWER)
        if given == self.answer:
            return self.solved(f"Yes, {given}.", **self.working())
        way = "higher" if given < self.answer else "lower"
        kind = self.exercise.mistake if self.exercise.mistake in mistakes.KINDS else self.mistake
        return self.missed(f"Not {given}. The answer is {way}.", kind)

    def working(self) -> Json:
        return {}

    def hints(self, moves: Sequence[str]) -> list[Json]:
        low = self.answer // 4 * 4
        return [self.idea(), {"text": f"It is from {low} to {low + 3}."}, self.reveal()[0][0]]

    def solutions(self) -> list[str]:
        return [str(self.answer)]

    def reveal(self) -> list[list[Json]]:
        return [[{"text": f"It is {self.answer}. {self.exercise.explanation}".strip(), "sums": []}]]


class ScorePile(Number):
    """One side's pile. The other side has the rest of the deck."""

    mistake = "scoring"

    @cached_property
    def score(self) -> Score:
        exercise, pile = self.exercise, parse_cards(self.exercise.pile)
        rest = [card for card in DECK if card not in pile]
        hauls = (
            Haul.of(pile, exercise.sweeps, bool(exercise.last)),
            Haul.of(rest, 0, not exercise.last),
        )
        check_hauls(hauls, self.rules)
        return Score.of(hauls, self.rules)

    @cached_property
    def answer(self) -> int:
        return self.score.totals[0]

    def view(self) -> Json:
        haul = self.score.hauls[0]
        cards = sorted(parse_cards(self.exercise.pile), key=lambda card: (card % 4, card))
        last = "You made the last capture." if haul.last_capture else "They made the last capture."
        note = (
            f"Your pile has {words.counted(haul.cards, 'card')}; the other side has the rest. "
            f"You scored {words.counted(haul.sweeps, 'sweep')}. {last}"
        )
        return {"pile": [{"card": str(c), "label": words.spoken(c)} for c in cards], "note": note}

    def working(self) -> Json:
        return {"sheet": views.score_sheet(self.score, ["You", "They"])}

    def hints(self, moves: Sequence[str]) -> list[Json]:
        haul = self.score.hauls[0]
        counts = (
            f"You have {words.counted(haul.spades, 'spade')} and {words.counted(haul.aces, 'ace')}."
        )
        return [self.idea(), {"text": counts}, self.reveal()[0][0]]

    def reveal(self) -> list[list[Json]]:
        items = [f"{words.ITEMS[item]}: {points}" for item, points in self.score.items[0].items()]
        text = f"{'. '.join([*items, 'In all'])}: {self.answer}."
        return [[{"text": text, "sums": [{"piles": [], "text": item} for item in items]}]]

    def features(self) -> Features:
        # Each scoring item is a chance to slip.
        return Features(decoys=(1, 1, 3, 5, 8, 12)[min(len(self.score.items[0]), 5)])


class Count(ScorePile):
    """A pile shown with its score, as an example."""

    input = "none"
    is_puzzle = False

    def start(self) -> Json:
        return super().start() | self.working()

    def attempts(self, moves: Sequence[str]) -> Iterator[Json]:
        return iter(())
