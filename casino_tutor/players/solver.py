"""Exact play when both hands are known: alpha-beta search to the end of the round."""

from itertools import islice

from ..engine import Move, Round

_UNBOUNDED = 10_000


class TooMuchWork(Exception):
    """The search used up its budget of positions."""


class Solver:
    """Values are the final margin of the round, in points, for the player to move."""

    def __init__(self, budget: int = 200_000) -> None:
        self.budget = budget
        self._bounds: dict[object, tuple[int, int]] = {}

    def value(self, round_: Round) -> int:
        return self._search(round_, -_UNBOUNDED, _UNBOUNDED)

    def values(self, round_: Round) -> dict[Move, int]:
        return {move: -self.value(after) for move, after in self._successors(round_)}

    def best(self, round_: Round) -> Move:
        best, alpha = None, -_UNBOUNDED
        for move, after in self._successors(round_):
            value = -self._search(after, -_UNBOUNDED, -alpha)
            if value > alpha:
                best, alpha = move, value
        return best or next(round_.position.legal_moves())

    def _successors(self, round_: Round) -> list[tuple[Move, Round]]:
        successors = list(islice(round_.successors(), self.budget + 1))
        self.budget -= len(successors)
        if self.budget < 0:
            raise TooMuchWork
        # Big captures are usually best, and trying the best first prunes most.
        return sorted(successors, key=lambda pair: (pair[0].kind != "capture", len(pair[1].table)))

    def _search(self, round_: Round, alpha: int, beta: int) -> int:
        if round_.is_over:
            totals = round_.score().totals
            return totals[round_.side] - totals[1 - round_.side]
        won = round_.won
        key = (
            round_.hands,
            frozenset(round_.table),
            frozenset(won.piles[0]),
            won.sweeps,
            won.last,
            won.last_swept,
        )
        low, high = self._bounds.get(key, (-_UNBOUNDED, _UNBOUNDED))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        best = -_UNBOUNDED
        for _, after in self._successors(round_):
            best = max(best, -self._search(after, -beta, -max(alpha, best)))
            if best >= beta:
                break
        self._bounds[key] = (best if best > alpha else low, best if best < beta else high)
        return best
