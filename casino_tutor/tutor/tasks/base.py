"""What every board can be asked, and how clicked cards become a move."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...engine import IllegalMoveError, Move, Position
from .. import mistakes, views
from ..errors import bad_input, whole_number
from ..exercise import Exercise, Json
from ..goals import Goal
from ..wording import coaching, words
from ..wording import rules as rule_words


class Features(NamedTuple):
    """What makes a puzzle hard. `levels.level` turns them into a level."""

    addends: int = 1  # cards in the longest sum of the simplest solution
    groups: int = 1  # groups in that solution
    decoys: float = 0  # wrong choices for each right one
    depth: int = 1  # turns to think through


class Task:
    """A board. `moves` are the moves played on it so far, by both sides, in notation."""

    input = "cards"

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.goal = Goal.parse(exercise.goal)
        self.position = exercise.position()
        self.rules = self.position.rules

    def start(self) -> Json:
        players = self.position.players
        return {
            "title": self.exercise.title,
            "prompt": self.exercise.prompt or coaching.prompt(self.goal, self.exercise.turns),
            "rules": rule_words.name(self.rules) + f", {players} players" * (players > 2),
            "house": rule_words.house_rules(self.rules),
            "input": self.input,
            "actions": views.actions(self.rules) if self.input == "cards" else [],
            "puzzle": bool(self.is_puzzle),
            "view": self.view(),
        }

    is_puzzle = True

    def view(self) -> Json:
        return views.position_view(self.position)

    def attempt(self, moves: Sequence[str], attempt: Json) -> Json:
        raise bad_input("This board takes no moves.")

    def attempts(self, moves: Sequence[str]) -> Iterator[Json]:
        """Everything that the board's buttons can send."""
        return iter(())

    def hints(self, moves: Sequence[str]) -> list[Json]:
        return []

    def solutions(self) -> list[str]:
        """Every right first move or answer."""
        return []

    def reveal(self) -> list[list[Json]]:
        """Each solution, as the steps that show it."""
        moves = map(self.position.parse_move, self.solutions())
        return [[views.step(self.position, move)] for move in moves]

    def features(self) -> Features:
        return Features()

    def idea(self) -> Json:
        return {"text": self.exercise.hint or coaching.IDEAS[self.goal.name]}

    def move_hints(self, position: Position, move: Move) -> list[Json]:
        card = {"text": f"Play {words.card(move.card)}.", "point": {"card": str(move.card)}}
        return [
            self.idea(),
            card,
            {"text": words.move(position, move), "point": views.pointer(move)},
        ]

    def solved(self, text: str, **more: object) -> Json:
        return {"verdict": "solved", "text": f"{text} {self.exercise.explanation}".strip(), **more}

    def missed(self, text: str, mistake: str, **more: object) -> Json:
        described = mistakes.described(mistake, self.rules)
        return {"verdict": "missed", "text": text, "mistake": described, **more}


def sum_features(position: Position, move: Move) -> tuple[int, int]:
    """The longest sum in a move, and how many groups it has."""
    if move.kind == "capture":
        groups = position.groups(move)
        return max(map(len, groups)), len(groups)
    return min(len(move.piles) + 1, 3), 1 + (len(move.piles) > 2)


def card_attempts(position: Position) -> Iterator[Json]:
    for card in position.hand:
        yield views.pointer(Move("trail", card))
        for size in range(len(position.table) + 1):
            for piles in combinations(position.table, size):
                for action in views.actions(position.rules)[:-1]:
                    yield {"action": action, "card": str(card), "piles": views.pile_ids(piles)}


def read_attempt(position: Position, attempt: Json) -> Move | Json:
    """The legal move that was meant, or else the reply: a refusal, or a question about the total."""
    move = None
    try:
        typed = attempt.get("text")
        move = _clicked(position, attempt) if typed is None else position.parse_move(typed)
        if move.kind == "build" and move.total is None:
            totals = _totals(position, move)
            if len(totals) > 1:
                return _which_total(position, move, totals)
            move = move._replace(total=totals[0])
        return position.check(move)
    except IllegalMoveError as error:
        reply: Json = {"verdict": "illegal", "reason": error.reason, "text": str(error)}
        if kind := mistakes.behind_refusal(position, move, error):
            reply["mistake"] = mistakes.described(kind, position.rules)
        return reply


def _clicked(position: Position, attempt: Json) -> Move:
    action, piles = attempt.get("action"), attempt.get("piles", [])
    if action not in ("capture", "build", "double", "trail") or not isinstance(piles, list):
        raise bad_input("That move cannot be read.")
    move = position.parse_move(" ".join(map(str, [attempt.get("card"), "takes", *piles])))
    total = attempt.get("total") if action == "build" else None
    return Move(action, move.card, move.piles, total and whole_number(total, "A total", 1, 999))


def _totals(position: Position, move: Move) -> list[int]:
    """The legal totals for these cards; failing that, the one that the player most likely meant."""
    everything = move.card.rank + sum(pile.value for pile in move.piles)
    legal, adds_up = [], []
    for total in range(position.rules.top_build, 0, -1):
        try:
            position.check(move._replace(total=total))
            legal.append(total)
        except IllegalMoveError as error:
            if error.reason in ("no-card-for-build", "duty-card", "raise-with-loose"):
                adds_up.append((error.reason == "no-card-for-build", -total))
    return legal or [-min(adds_up)[1] if adds_up else everything]


def _which_total(position: Position, move: Move, totals: list[int]) -> Json:
    builds = [move._replace(total=total) for total in totals]
    choices = [
        {
            "label": f"Build {build.total}: {', '.join(words.build_sums(position, build))}",
            "attempt": views.pointer(build),
        }
        for build in builds
    ]
    text = f"These cards can build {words.listed(totals, 'or')}. Which do you mean?"
    return {"verdict": "ask", "text": text, "choices": choices}
