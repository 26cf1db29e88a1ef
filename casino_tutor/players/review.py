"""The coach: a hint, what a move cost, and the moves in order. It knows only what the player could."""

from contextlib import suppress
from typing import NamedTuple, TypedDict

from ..engine import Dice, Move, View
from ..text import _, ngettext, words
from . import commentary, reasons
from .expert import SOLVER_WORK, estimates, known_round
from .outlook import CROWDED
from .simple import greedy_move, trails
from .solver import Solver, TooMuchWork

_WORTH_MENTIONING = 0.15
_MOST_RANKED = 6


class Review(TypedDict):
    cost: float
    exact: bool
    figure: str
    played: str
    better: str
    reason: str
    better_move: str


class RankedMove(TypedDict):
    """`behind` says how much worse than the first it is."""

    move: str
    behind: str
    reason: str


class Ranking(TypedDict):
    """The `note` says whether the order is exact."""

    moves: list[RankedMove]
    exact: bool
    note: str


class Appraisal(NamedTuple):
    """Each promising move's value in points, best first. With a `solver`, the values are exact."""

    view: View
    values: dict[Move, float]
    solver: Solver | None

    @staticmethod
    def of(view: View, also: Move, work: int = 4 * SOLVER_WORK) -> "Appraisal":
        position, values, solver = view.as_scored, None, None
        if len(position.table) > CROWDED:
            plain = (greedy_move(position), also, *trails(position))
            values = {each: position.points(each) + len(each.cards) / 100 for each in plain}
        elif round_ := known_round(view):
            try:
                solver = Solver(work)
                values = {move: float(lead) for move, lead in solver.values(round_).items()}
                solver.budget += work  # for following the lines that it has found
            except TooMuchWork:
                solver = None
        values = values or estimates(view, Dice(len(view.history)), also=also)
        return Appraisal(
            view, dict(sorted(values.items(), key=lambda pair: (-pair[1], pair[0] != also))), solver
        )

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def gain(self, move: Move) -> str:
        return reasons.gain(self.view.as_scored, move, self.view.unseen)

    def drawback(self, worse: Move) -> str:
        if self.solver and (round_ := known_round(self.view)):
            with suppress(TooMuchWork):
                loss = reasons.loss(self.solver, round_, self.best, worse)
                return loss or _("That is just as good.")
        return reasons.drawback(self.view.as_scored, self.best, worse, self.view.unseen)


def _pattern(move: Move) -> tuple[object, ...]:
    """The same for two moves that differ only in suits."""
    return move.kind, move.card.rank, sorted(pile.value for pile in move.piles), move.total


def hint(view: View) -> tuple[Move, str]:
    """The best move and its reasons, set against the obvious one, or else against the next best."""
    position = view.as_scored
    obvious = greedy_move(position)
    appraisal = Appraisal.of(view, obvious, SOLVER_WORK)
    best = appraisal.best
    others = [move for move in appraisal.values if _pattern(move) != _pattern(best)]
    told = [commentary.told(position, best), appraisal.gain(best)]
    if best != obvious:
        told += [reasons.obvious_is(obvious), appraisal.drawback(obvious)]
    elif others:
        second = commentary.short(others[0])
        told += [_("It is the obvious move, too. Next best is: {move}.", move=second)]
        told += [appraisal.drawback(others[0])]
    return best, words.sentences(*told)


def review(view: View, move: Move) -> Review | None:
    position, obvious = view.as_scored, greedy_move(view.as_scored)
    appraisal = Appraisal.of(view, move)
    better, exact = appraisal.best, appraisal.solver is not None
    cost = appraisal.values[better] - appraisal.values[move]
    if cost < _WORTH_MENTIONING:
        return None
    if exact:
        figure = ngettext(
            "Exactly {n} point against best play, adding your loss to their gain.",
            "Exactly {n} points against best play, adding your loss to their gain.",
            int(cost),
        )
    else:
        figure = _(
            "About {points} points, adding your loss to their gain. This is an estimate.",
            points=words.decimal(cost),
        )
    own = commentary.short(move)
    yours = (
        _("You made the obvious move: {move}.", move=own)
        if move == obvious
        else _("You chose: {move}.", move=own)
    )
    return {
        "cost": round(cost, 2),
        "exact": exact,
        "figure": figure,
        "played": commentary.told(position, move),
        "better": commentary.told(position, better),
        "better_move": str(better),
        "reason": words.sentences(appraisal.gain(better), yours, appraisal.drawback(move)),
    }


def ranking(view: View, played: Move | None = None) -> Ranking:
    """The likeliest best moves, and the one that was `played`, or else the obvious one."""
    position = view.as_scored
    also = played or greedy_move(position)
    appraisal = Appraisal.of(view, also)
    exact, top = appraisal.solver is not None, appraisal.values[appraisal.best]

    def ranked(move: Move) -> RankedMove:
        behind = top - appraisal.values[move]
        told = commentary.short(move)
        if move == appraisal.best or (exact and not behind):
            return {"move": told, "behind": _("Best"), "reason": appraisal.gain(move)}
        figure = f"−{behind:.0f}" if exact else f"≈ −{words.decimal(behind)}"
        return {"move": told, "behind": figure, "reason": appraisal.drawback(move)}

    shown = [
        move for place, move in enumerate(appraisal.values) if place < _MOST_RANKED or move == also
    ]
    if exact:
        note = _(
            "These figures are exact: the points of lead that each move gives up, against best play."
        )
    else:
        note = _(
            "This is an estimate, since their cards are unknown. The figures are points of lead given up."
        )
    return {"moves": list(map(ranked, shown)), "exact": exact, "note": note}
