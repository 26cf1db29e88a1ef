"""How the cards that a learner picked, or the move that she typed, become a move or a refusal."""

from collections.abc import Iterator
from itertools import combinations

from ..engine import IllegalMoveError, Move, Position
from ..formats.inputs import bad_input, whole_number
from ..text import _, moves, words
from . import mistakes, views
from .shapes import Attempt, CardAttempt, Choice, Verdict


def card_attempts(position: Position) -> Iterator[CardAttempt]:
    """Everything that a board's cards and buttons can send."""
    for card in position.hand:
        yield views.pointer(Move("trail", card))
        for size in range(len(position.table) + 1):
            for piles in combinations(position.table, size):
                for action in views.actions(position.rules)[:-1]:
                    yield views.pointer(Move(action, card, piles))


def read_attempt(position: Position, attempt: Attempt) -> Move | Verdict:
    """The legal move that was meant, or else the reply: a refusal, or a question about the total."""
    if "answer" in attempt:
        raise bad_input("wrong-attempt")
    move = None
    try:
        move = (
            position.parse_move(attempt["text"])
            if "text" in attempt
            else _picked(position, attempt)
        )
        if move.kind == "build" and move.total is None:
            totals = _totals(position, move)
            if len(totals) > 1:
                return _which_total(position, move, totals)
            move = move._replace(total=totals[0])
        return position.check(move)
    except IllegalMoveError as error:
        reply = Verdict(verdict="illegal", reason=error.reason, text=str(error))
        if kind := mistakes.behind_refusal(position, move, error):
            reply["mistake"] = mistakes.described(kind, position.rules)
        return reply


def _picked(position: Position, attempt: CardAttempt) -> Move:
    found = position.parse_move(" ".join([attempt["card"], "takes", *attempt["piles"]]))
    total = None
    if attempt["action"] == "build" and "total" in attempt:
        total = whole_number(attempt["total"], "total", 1, 999)
    return Move(attempt["action"], found.card, found.piles, total)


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


def _which_total(position: Position, move: Move, totals: list[int]) -> Verdict:
    def choice(build: Move) -> Choice:
        sums = ", ".join(moves.build_sums(position, build))
        label = _("Build {total}: {sums}", total=build.total, sums=sums)
        return {"label": label, "attempt": views.pointer(build)}

    return Verdict(
        verdict="ask",
        text=_("These cards can build {totals}. Which do you mean?", totals=words.one_of(totals)),
        choices=[choice(move._replace(total=total)) for total in totals],
    )
