"""Is this move allowed? If not, why?"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ...engine import FORMS, Dice, IllegalMoveError, Move
from ...engine.moves import read_move
from ...formats.inputs import bad_input, whole_number
from ...formats.puzzles import PuzzleRecord
from ...formats.sets import TOP_LEVEL
from ...players.commentary import claim, told
from ...text import N_, _, words
from ..board.shapes import Answer, Attempt, Hint, Start, Step, Verdict
from ..rulebook import mistakes
from ..themes import Theme
from .base import Puzzle
from .levels import Features

LEGAL = ""  # stands among the reason codes for "no rule is broken"
ANSWERS = {
    LEGAL: N_("It is allowed."),
    "wrong-sum": N_("No. The cards do not add up."),
    "counted-twice": N_("No. A card would count twice."),
    "two-hand-cards": N_("No. It uses two hand cards."),
    "hand-value": N_("No. That card has another value in the hand."),
    "table-value": N_("No. A card has a lower value on the table."),
    "double-value": N_("No. A double counts as one card."),
    "ace-both-values": N_("No. The ace cannot be 1 and 14 at once."),
    "build-in-sum": N_("No. A build cannot be part of a sum."),
    "build-value": N_("No. The card does not match the build."),
    "face-no-number": N_("No. Face cards have no number."),
    "face-all": N_("No. A face card must take every match."),
    "face-one": N_("No. A face card takes only one match."),
    "face-odd": N_("No. A face card takes one match or three."),
    "building-off": N_("No. These rules have no building."),
    "no-doubling": N_("No. This game has no doubling."),
    "one-table-card": N_("No. A card can go on only one table card."),
    "two-builds": N_("No. A card can go on only one build."),
    "wrong-total": N_("No. The cards do not make that total."),
    "too-high": N_("No. The total is too high for any card."),
    "raise-own": N_("No. You may not raise your own build."),
    "raise-partner": N_("No. You may not raise your partner’s build."),
    "raise-locked": N_("No. That build is locked."),
    "raise-with-loose": N_("No. Loose cards cannot help a raise."),
    "no-card-for-build": N_("No. You hold no card to collect it."),
    "cannot-collect": N_("No. The collecting card has another value in the hand."),
    "second-build": N_("No. You may own only one build."),
    "unequal-double": N_("No. The values are not equal."),
    "duty-trail": N_("No. A builder may not trail."),
    "duty-card": N_("No. You must keep a card for your build."),
}
# What beginners believe, and no form has. Each has the rule that says otherwise.
MYTHS = {
    "same-suit": (N_("No. The suits do not match."), "suits"),
    "same-colour": (N_("No. The colours do not match."), "suits"),
    "must-trail": (N_("No. You must trail before you capture."), "moves"),
    "lowest-first": (N_("No. You must play your lowest card first."), "turn"),
}
_WORDS = ANSWERS | {myth: text for myth, (text, _rule) in MYTHS.items()}
_OF_BUILDS = ("build-in-sum", "duty-card", "raise-own", "unequal-double", "two-builds", "too-high")


class LegalOrNot(Puzzle):
    name, prompt = "legal", N_("Is this move allowed? If not, why?")
    idea = N_("Check the sums first. Then check what the player holds and owns.")
    input, theme, suits = "choice", "legal", "none"

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        self.move = record.get("move", "")
        self.written, self.choices = (
            read_move(self.move),
            min(max(record.get("options") or 4, 2), 7),
        )
        self.refusal = None
        try:
            self.position.check(self.move)
        except IllegalMoveError as error:
            if error.reason not in ANSWERS:  # no question, but a slip by its author
                raise bad_input("no-question", cause=error) from None
            self.refusal = error
        self.truth = self.refusal.reason if self.refusal else LEGAL

    def _ruling(self) -> str:
        if self.refusal:
            return str(self.refusal)
        move = self.position.check(self.move)
        return words.sentences(_("This move is allowed."), told(self.position, move))

    @cached_property
    def options(self) -> list[str]:
        """The true reason among others that are about something else, so only one is right."""
        rules, capturing = self.rules, self.written.kind == "capture"
        pool = {
            "wrong-sum": capturing,
            "counted-twice": capturing,
            "build-in-sum": capturing and rules.building,
            "hand-value": capturing and rules.hand_values,
            "wrong-total": not capturing,
            "no-card-for-build": not capturing,
            "raise-locked": not capturing,
            "second-build": not capturing and rules.one_build_each,
            "face-no-number": not rules.numbered_courts,
            "duty-card": rules.builder_duty,
            "two-hand-cards": True,
        }
        near = {mistakes.BY_REASON.get(self.truth)} | self._also_true()
        others = [r for r, fits in pool.items() if fits and mistakes.BY_REASON[r] not in near]
        if not FORMS[rules.form].building and rules.numbered_courts:
            spare = ["face-no-number", "face-all", "face-one"]
        elif capturing:
            spare = ["raise-own", "unequal-double", "two-builds", "too-high"]
        else:
            spare = ["build-in-sum", "build-value", "table-value"]
        dice = Dice(" ".join(map(str, self.position.hand)) + self.move)
        chosen = [r for r in dict.fromkeys([self.truth, *dice.shuffled(others), *spare]) if r]
        options = [LEGAL, *dice.shuffled(chosen[: self.choices - 1])]
        if not capturing or any(len(pile.cards) > 1 for pile in self.position.table):
            return options
        # She may not have met builds. The others keep their places, since stored answers are places.
        myths = iter(MYTHS)
        return [next(myths, each) if each in _OF_BUILDS else each for each in options]

    def _also_true(self) -> set[str]:
        """Kinds of fault that a learner could fairly see in this move too."""
        if not self.refusal:
            return set()
        kinds = {"wrong-sum"}
        if not (move := self._parsed()):
            return kinds | {"no-card", "duty"}
        others = [card for card in self.position.hand if card != move.card]
        total = move.total or move.card.rank
        kinds |= {"no-card"} if all(total not in self.rules.takes[c] for c in others) else set()
        kinds |= {"duty", "one-build"} if any(p.owner == 1 for p in self.position.table) else set()
        kinds |= {"raising", "build-in-sum"} if any(p.owner for p in move.piles) else set()
        kinds |= {"face-cards"} if any(card.rank > 10 for card in move.cards) else set()
        kinds |= {"hand-values"} if self.rules.takes[move.card] != (move.card.rank,) else set()
        return kinds

    def start(self) -> Start:
        options = [_(_WORDS[reason]) for reason in self.options]
        return {**super().start(), "options": options, "claim": claim(self.position, self.written)}

    def attempts(self, moves: Sequence[str]) -> Iterator[Attempt]:
        return (Answer(answer=index) for index in range(len(self.options)))

    def attempt(self, moves: Sequence[str], attempt: Attempt) -> Verdict:
        if "answer" not in attempt:
            raise bad_input("wrong-attempt")
        chosen = self.options[whole_number(attempt["answer"], "choice", 0, len(self.options) - 1)]
        if chosen == self.truth:
            return self._solved(self._ruling())
        if not self.refusal:
            return self._missed(self._explained(self._ruling()), self._rule_that_allows(chosen))
        move = self._parsed()
        rule = mistakes.rule_behind(self.position, move, self.truth)
        if chosen != LEGAL:
            return self._missed(
                words.sentences(_("It is not allowed, but that is not why."), self._ruling()), rule
            )
        shown = mistakes.refused(self.position, move, self.refusal).get("mistake")
        text = words.sentences(_("It is not allowed."), self._ruling())
        return self._missed(text, rule, shown["kind"] if shown else "")

    def _parsed(self) -> Move | None:
        try:
            return self.position.parse_move(self.move)
        except IllegalMoveError:
            return None

    def _rule_that_allows(self, doubt: str) -> str:
        move = self.position.check(self.move)
        if move.kind == "double":
            return "adding" if move.piles[0].owner else "double"
        if move.kind == "trail":
            return "duty" if any(pile.owner for pile in self.position.table) else "trail"
        return (
            MYTHS[doubt][1] if doubt in MYTHS else mistakes.rule_behind(self.position, move, doubt)
        )

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        half = (
            _("The move breaks a rule.") if self.refusal else _("You will not find a broken rule.")
        )
        return [self._idea(), {"text": half}, {"text": self._ruling()}]

    def solutions(self) -> list[str]:
        return [_(ANSWERS[self.truth])]

    def reveal(self) -> list[list[Step]]:
        answer = _("No.") if self.refusal else _("Yes.")
        return [[{"text": words.sentences(answer, self._ruling()), "sums": []}]]

    def features(self) -> Features:
        return Features(decoys=(1, 1, 3, 5, 8, 12, 12)[len(self.options) - 1])

    def needs_an_idea(self, theme: Theme, level: int) -> bool:
        return self.truth != "wrong-sum" and len(self.written.named) > (level == TOP_LEVEL)

    def _likeness(self) -> object:
        return self.truth
