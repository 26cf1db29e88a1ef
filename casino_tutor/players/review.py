"""The coach: a hint, what a move cost, and the moves in order. It knows only what the player could."""

from contextlib import suppress
from math import sqrt
from typing import NamedTuple, TypedDict

from ..engine import Dice, Move, View
from ..text import _, ngettext, words
from . import commentary, reasons
from .expert import SOLVER_WORK, WORK, Sampler, known_round
from .outlook import CROWDED, POINT
from .simple import greedy_move
from .solver import Solver, TooMuchWork

_WORTH_MENTIONING = 0.3
_BEYOND_NOISE = 3  # standard errors
_BATCH, _MOST_SAMPLES, _MOST_WORK = 20, 400, 5 * WORK
_MOST_RANKED = 6


class Review(TypedDict):
    """`reason` is the move and its fault. An exact one has the best `reply`, which it may name."""

    cost: float
    exact: bool
    figure: str
    reply: str
    better: str
    reason: str
    better_move: str


class Merit(TypedDict):
    """A move that the coach would have made too. The one of most `worth` is the one to praise."""

    worth: float
    text: str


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


def _mean_and_noise(gaps: list[int]) -> tuple[float, float]:
    """In points."""
    count, total = len(gaps), sum(gaps)
    variance = (count * sum([gap * gap for gap in gaps]) - total * total) / (
        count * count * (count - 1)
    )
    return total / count / POINT, _BEYOND_NOISE * sqrt(variance) / POINT


class Appraisal(NamedTuple):
    """Each promising move's value in points, best first. With a `solver`, the values are exact."""

    view: View
    values: dict[Move, float]
    solver: Solver | None
    sampler: Sampler | None

    @staticmethod
    def of(view: View, also: Move, work: int = 4 * SOLVER_WORK, seed: int = 0) -> "Appraisal":
        def best_first(values: dict[Move, float]) -> dict[Move, float]:
            return dict(sorted(values.items(), key=lambda pair: (-pair[1], pair[0] != also)))

        if len(view.position.table) <= CROWDED and (round_ := known_round(view)):
            with suppress(TooMuchWork):
                solver = Solver(work)
                values = {move: float(lead) for move, lead in solver.values(round_).items()}
                solver.budget += work  # for following the lines that it has found
                return Appraisal(view, best_first(values), solver, None)
        sampler = Sampler(view, Dice(f"{seed}/{len(view.history)}"), also)
        return Appraisal(view, best_first(sampler.estimates()), None, sampler)

    def sure_loss(self, move: Move) -> tuple[Move, float] | None:
        """The better move and what this one cost, if that is worth a mention and is no accident of sampling."""
        gaps = {other: value - self.values[move] for other, value in self.values.items()}
        if not self.sampler:
            return (self.best, gaps[self.best]) if gaps[self.best] else None
        # Fresh deals, since whichever came first in the old ones was partly lucky.
        rivals: dict[Move, list[int]] = {
            other: [] for other in list(gaps)[:3] if gaps[other] > _WORTH_MENTIONING / 4
        }
        work = 0
        while rivals:
            self.sampler.outlook.work = 0
            for _sample in range(_BATCH):
                own, *others = self.sampler.sample([move, *rivals])
                for found, other in zip(rivals.values(), others, strict=True):
                    found.append(other - own)
                if self.sampler.outlook.work > _MOST_WORK and len(found) > 3:
                    break
            work += self.sampler.outlook.work
            spreads = {other: _mean_and_noise(found) for other, found in rivals.items()}
            better = max(spreads, key=spreads.__getitem__)
            (cost, noise), count = spreads[better], len(rivals[better])
            is_spent = count >= _MOST_SAMPLES or work > _MOST_WORK
            if is_spent or (count > _BATCH and cost - noise > _WORTH_MENTIONING):
                return (better, cost) if cost > max(noise, _WORTH_MENTIONING) else None
            rivals = {
                o: found
                for o, found in rivals.items()
                if sum(spreads[o]) > max(cost, _WORTH_MENTIONING) or count == _BATCH
            }
        return None

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def gain(self, move: Move) -> str:
        return reasons.gain(self.view.as_scored, move, self.view.unseen)

    def reply_to(self, move: Move) -> str:
        if self.solver and (round_ := known_round(self.view)):
            with suppress(TooMuchWork):
                after = round_.play(move)
                return "" if after.is_over else str(self.solver.best(after))
        return ""

    def drawback(self, worse: Move, better: Move | None = None) -> str:
        better = better or self.best
        if self.solver and (round_ := known_round(self.view)):
            with suppress(TooMuchWork):
                loss = reasons.loss(self.solver, round_, better, worse)
                return loss or _("That is just as good.")
        return reasons.drawback(self.view.as_scored, better, worse, self.view.unseen)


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


def _merit(appraisal: Appraisal, move: Move) -> Merit | None:
    """Finding more than the obvious move counts for most."""
    position, values = appraisal.view.as_scored, appraisal.values
    others = [value for other, value in values.items() if _pattern(other) != _pattern(move)]
    if not others or values[move] < values[appraisal.best]:
        return None
    margin, obvious = values[move] - max(others), greedy_move(position)
    is_a_find = (
        _pattern(obvious) != _pattern(move)
        and values[move] - values.get(obvious, values[move]) > _WORTH_MENTIONING
    )
    told = words.sentences(commentary.told(position, move), appraisal.gain(move))
    return Merit(worth=round(margin + 3 * is_a_find, 2), text=told)


def review(view: View, move: Move, seed: int = 0) -> Review | None:
    return judged(view, move, seed)[0]


def judged(view: View, move: Move, seed: int = 0) -> tuple[Review | None, Merit | None]:
    position, obvious = view.as_scored, greedy_move(view.as_scored)
    appraisal = Appraisal.of(view, move, seed=seed)
    if not (loss := appraisal.sure_loss(move)):
        return None, _merit(appraisal, move)
    (better, cost), exact = loss, appraisal.solver is not None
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
    own, fault = commentary.short(move), appraisal.drawback(move, better)
    yours = (
        _("You made the obvious move: {move}.", move=own)
        if move == obvious
        else _("You chose: {move}.", move=own)
    )
    return {
        "cost": round(cost, 2),
        "exact": exact,
        "figure": figure,
        "reply": appraisal.reply_to(move),
        "better": words.sentences(commentary.told(position, better), appraisal.gain(better)),
        "better_move": str(better),
        "reason": words.sentences(yours, fault),
    }, None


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
