"""The ways to ask about a rule. No answer is written down: the engine plays each example."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypedDict

from ...engine import CasinoError, IllegalMoveError, Rules
from ...engine.moves import read_move
from ...formats.puzzles import PuzzleRecord, position_of
from ...players.commentary import claim
from ...text import _
from ..board.shapes import RuleText
from . import mistakes
from .wording import quoted


class Ruling(TypedDict):
    """`yes` is None where the question is not one of yes or no."""

    yes: bool | None
    rules: list[RuleText]
    example: PuzzleRecord


def played(hand: str, table: str, move: str, players: int = 0) -> PuzzleRecord:
    return {"hand": hand, "table": table, "move": move, "players": players}


BUILD = played("5H 9C", "4D 7S", "5H builds 9 with 4D")


class Question(NamedTuple):
    """`rules` are keys of the rule book.

    `yes_if` is asked with the form, and with whether the example's move is legal in it.
    """

    text: str
    rules: str
    examples: tuple[PuzzleRecord, ...]
    yes_if: Callable[[Rules, bool], bool] | None = None
    about_the_move: bool = False

    def _tried(self, rules: Rules) -> Iterator[tuple[PuzzleRecord, str]]:
        """Each example that can lie on the table in this form, with the reason for any refusal."""
        for example in self.examples:
            record: PuzzleRecord = {**example, "rules": str(rules)}
            try:
                position = position_of(record)
                if "move" in record:
                    position.check(record["move"])
                yield record, ""
            except IllegalMoveError as error:
                yield record, error.reason
            except CasinoError:
                continue

    def ruling(self, rules: Rules) -> Ruling | None:
        """Nothing, for a form in which the question cannot come up."""
        tried = sorted(self._tried(rules), key=lambda pair: bool(pair[1]))
        if not tried and not rules.building:  # its examples have builds on the table
            return what(self.text, "moves", BUILD).ruling(rules)
        if not tried:
            return None
        (example, refused), keys = tried[0], self.rules.split()
        if self.about_the_move and refused in mistakes.BY_REASON:
            # The rule that the engine names comes first, so a "no" is always given its true reason.
            move = (
                None
                if refused == "two-hand-cards"
                else position_of(example).parse_move(example["move"])
            )
            keys.insert(0, mistakes.rule_behind(position_of(example), move, refused))
        if "move" in example:
            example["prompt"] = _(
                "Watch this move: {move}.",
                move=claim(position_of(example), read_move(example["move"])),
            )
        texts = [text for key in dict.fromkeys(keys) if (text := quoted(key, rules))["text"]]
        yes = self.yes_if(rules, not refused) if self.yes_if else None
        if (
            refused == "building-off"
        ):  # so nothing about a build is allowed, and nothing is demanded
            return Ruling(yes=None if yes else yes, rules=[quoted("moves", rules)], example=example)
        return Ruling(yes=yes, rules=texts, example=example)


def may(text: str, rules: str, *examples: PuzzleRecord) -> Question:
    """Yes, if an example's move is legal."""
    return Question(text, rules, examples, lambda _rules, legal: legal, True)


def must(text: str, rules: str, *examples: PuzzleRecord) -> Question:
    """Yes, if the example, which does otherwise, is refused."""
    return Question(text, rules, examples, lambda _rules, legal: not legal, True)


def whether(
    text: str, rules: str, example: PuzzleRecord, finds: Callable[[Rules], object]
) -> Question:
    return Question(text, rules, (example,), lambda form, _legal: bool(finds(form)))


def what(text: str, rules: str, *examples: PuzzleRecord) -> Question:
    """The rules are the answer. The example is the first that is legal."""
    return Question(text, rules, examples)
