"""The ways to ask about a rule. No answer is written down: the engine plays each example."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, NotRequired, TypedDict

from ...engine import CasinoError, IllegalMoveError, Rules
from ...engine.moves import read_move
from ...formats.puzzles import PuzzleRecord, position_of
from ...players.commentary import claim
from ...text import _
from ..board.shapes import RuleText
from . import mistakes
from .wording import quoted


class Ruling(TypedDict):
    """`says` is the answer in one sentence, which is true however the question was put.

    Where the rules themselves are the answer it is empty, and `yes` is None.
    """

    says: str
    yes: bool | None
    rules: list[RuleText]
    example: PuzzleRecord | None
    because: NotRequired[str]


def played(hand: str, table: str, move: str, players: int = 0) -> PuzzleRecord:
    return {"hand": hand, "table": table, "move": move, "players": players}


# The game lacks the very thing that was asked about, so nothing about it is allowed or demanded.
_LACKED = {"building-off": "moves", "no-doubling": "double"}


class Question(NamedTuple):
    """`rules` are keys of the rule book.

    `yes_if` is asked with the form, and with whether the example's move is legal in it.
    """

    text: str
    rules: str
    examples: tuple[PuzzleRecord, ...]
    yes_if: Callable[[Rules, bool], bool] | None = None
    yes: str = ""
    no: str = ""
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

    def ruling(self, rules: Rules) -> Ruling:
        tried = sorted(self._tried(rules), key=lambda pair: bool(pair[1]))
        example, refused = tried[0] if tried else (None, "")
        keys, lacked = self.rules.split(), refused in _LACKED or (self.examples and not tried)
        if refused in _LACKED:
            keys = [_LACKED[refused], *keys]
        elif example and self.about_the_move and refused in mistakes.BY_REASON:
            # The rule that the engine names comes first, so a "no" is always given its true reason.
            keys.insert(0, rule_against(example, refused))
        texts = [text for key in dict.fromkeys(keys) if (text := quoted(key, rules))["text"]]
        if not texts or (lacked and not rules.building):
            texts = [quoted("moves", rules)]
        yes = self.yes_if(rules, not refused) if self.yes_if and not lacked else None
        says = "" if yes is None else _(self.yes if yes else self.no)
        return Ruling(says=says, yes=yes, rules=texts, example=example and to_watch(example))


def rule_against(example: PuzzleRecord, reason: str) -> str:
    position = position_of(example)
    move = None if reason == "two-hand-cards" else position.parse_move(example["move"])
    return mistakes.rule_behind(position, move, reason)


def to_watch(example: PuzzleRecord) -> PuzzleRecord:
    if "move" not in example:
        return example
    move = claim(position_of(example), read_move(example["move"]))
    return {**example, "prompt": _("Watch this move: {move}.", move=move)}


def may(text: str, rules: str, *examples: PuzzleRecord, yes: str = "", no: str = "") -> Question:
    """Yes, if an example's move is legal. A sentence that no rules make true is left out."""
    return Question(text, rules, examples, lambda _rules, legal: legal, yes, no, True)


def must(text: str, rules: str, *examples: PuzzleRecord, yes: str = "", no: str = "") -> Question:
    """Yes, if the example, which does otherwise, is refused."""
    return Question(text, rules, examples, lambda _rules, legal: not legal, yes, no, True)


def whether(
    text: str,
    rules: str,
    example: PuzzleRecord,
    finds: Callable[[Rules], object],
    yes: str = "",
    no: str = "",
) -> Question:
    return Question(text, rules, (example,), lambda form, _legal: bool(finds(form)), yes, no)


def what(text: str, rules: str, *examples: PuzzleRecord) -> Question:
    """The rules are the answer. The example is the first that is legal."""
    return Question(text, rules, examples)
