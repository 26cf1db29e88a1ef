"""The operations of boards, Practice and the tools. `moves` are those that have been played on a board so far."""

from collections.abc import Sequence
from typing import TypedDict

from ..engine import Rules
from ..engine.cards import tidy
from ..formats.puzzles import PuzzleRecord, position_of, read_record
from ..play import arranging, changing, compare, finder, house, memory, own_puzzles, scorepad
from ..players.review import Ranking
from ..text import _
from ..tutor.board.shapes import Attempt, Hint, Start, Step, Verdict
from ..tutor.practice import bank, generator
from ..tutor.puzzles import remembered
from ..tutor.rulebook import judged
from ..tutor.rulebook.asked import QUESTIONS
from ..tutor.rulebook.questions import Ruling
from ..tutor.themes import remedy
from .registry import operation


class Hints(TypedDict):
    hints: list[Hint]


class Solutions(TypedDict):
    solutions: list[list[Step]]


class Generated(TypedDict):
    exercise: PuzzleRecord


class Rated(Generated):
    level: int


class Rulings(TypedDict):
    rulings: list[Ruling]


operation("find-form")(finder.find)
operation("score-pad")(scorepad.tally)


@operation("start")
def _start(exercise: PuzzleRecord) -> Start:
    return remembered(exercise).start()


@operation("attempt")
def _attempt(exercise: PuzzleRecord, attempt: Attempt, moves: Sequence[str] = ()) -> Verdict:
    return remembered(exercise).attempt(moves, attempt)


@operation("hints")
def _hints(exercise: PuzzleRecord, moves: Sequence[str] = ()) -> Hints:
    return {"hints": remembered(exercise).hints(moves)}


@operation("reveal")
def _reveal(exercise: PuzzleRecord) -> Solutions:
    return {"solutions": remembered(exercise).reveal()}


@operation("captures")
def _captures(exercise: PuzzleRecord) -> compare.Captures:
    return compare.captures(position_of(read_record(exercise)))


@operation("rank")
def _rank(exercise: PuzzleRecord) -> Ranking:
    return compare.ranked(position_of(read_record(exercise)))


@operation("compare")
def _compare(exercise: PuzzleRecord, attempt: Attempt) -> compare.Comparison:
    return compare.in_every_form(read_record(exercise), attempt)


@operation("arrange")
def _arrange(
    exercise: PuzzleRecord, picked: list[str], placing: arranging.Placing | None = None
) -> arranging.Layout:
    return arranging.arrange(read_record(exercise), picked, placing)


@operation("rules")
def _rules(rules: str) -> house.DescribedRules:
    return house.describe(Rules.parse(rules))


@operation("rulings")
def _rulings(rules: str, questions: list[str]) -> Rulings:
    """Each question is in the words of the rule book, in the language of the request."""
    asked = {_(question.text): question for question in QUESTIONS}
    return {
        "rulings": [asked[text].ruling(Rules.parse(rules)) for text in questions if text in asked]
    }


@operation("named-move")
def _named_move(rules: str, question: str) -> Rulings:
    """There is none, unless the question names a move."""
    ruling = judged.ruling_on(tidy(question), Rules.parse(rules))
    return {"rulings": [ruling] if ruling else []}


@operation("change")
def _change(exercise: PuzzleRecord, change: changing.Alteration) -> changing.Altered:
    return changing.altered(read_record(exercise), change)


@operation("switches")
def _switches(rules: str, switches: dict[str, house.SwitchValue]) -> house.TriedRules:
    return house.tried(Rules.parse(rules), switches)


@operation("generate")
def _generate(
    rules: str, level: int, seed: int | str, theme: str = "", mistake: str = ""
) -> Generated:
    """Without a `theme`, the tutor chooses one against the `mistake`."""
    theme = theme or remedy(mistake, Rules.parse(rules))
    return {"exercise": next(generator.puzzles(theme, level, rules, seed))}


@operation("rated")
def _rated(rules: str, rating: int, seen: list[str], seed: int, theme: str = "") -> Rated:
    entry = bank.near(rules, rating, theme, set(seen), seed)
    return {"exercise": entry.record(), "level": entry.level}


@operation("daily")
def _daily(rules: str, day: int) -> Rated:
    entry = bank.daily(rules, day)
    return {"exercise": entry.record(), "level": entry.level}


operation("own-mistakes")(own_puzzles.own_mistakes)
operation("memory")(memory.drill)
operation("recalled")(memory.recalled)
