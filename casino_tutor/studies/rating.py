"""A puzzle's rating, from which of a ladder of limited players finds its answer. No person was measured."""

from collections.abc import Callable, Iterable, Sequence
from math import log2

from ..engine import Move, Position, Round
from ..players.assurance import outcomes
from ..players.outlook import POINT, Outlook
from ..tutor.puzzles.base import sum_features
from ..tutor.puzzles.duels import Duel, Plan
from ..tutor.puzzles.single_move import OneMove
from ..tutor.puzzles.sure import SureGain

# Players who see only some captures: the longest sum, the most groups, and the rating of what they find.
_ADDERS = ((1, 1, 400), (2, 1, 500), (2, 2, 650), (3, 1, 700), (3, 2, 850))
_SEES_EVERY_SUM = 1000
# Players who look this many moves ahead, counting their own.
_THINKERS = {2: 1100, 3: 1300, 4: 1500, 6: 1650}
_SEES_TO_THE_END = 1800


def _for_decoys(moves: Iterable[Move], right: Sequence[Move]) -> float:
    return 50 * log2(max(sum(1 for _move in moves) / len(right), 1))


def _rounded(rating: float) -> int:
    return 10 * round(rating / 10)


def of_one_move(puzzle: OneMove) -> int:
    position, right = puzzle.position, puzzle.right_moves
    if puzzle.goal.name == "safe-trail":
        highest = max(position.hand, key=lambda card: card.rank)
        base = 800 if Move("trail", highest) in right else _THINKERS[2]
        return _rounded(
            base + 30 * len(position.table) + 50 * log2(len(position.hand) / len(right))
        )

    def finds(longest: int, most: int) -> bool:
        sizes = (sum_features(position, move) for move in right)
        return any(addends <= longest and groups <= most for addends, groups in sizes)

    base = next(
        (rating for longest, most, rating in _ADDERS if finds(longest, most)), _SEES_EVERY_SUM
    )
    is_special = all(
        position.rules.takes[move.card] != (move.card.rank,) or move.card.rank > 10
        for move in right
    )
    return _rounded(
        base
        + _for_decoys(position.captures(), right)
        + 20 * (len(position.table) - 3)
        + 60 * is_special
    )


def _always_right(
    value: Callable[[Move], float], position: Position, right: Sequence[Move]
) -> bool:
    """A player who cannot tell a right move from a wrong one has not found it."""
    values = {move: value(move) for move in position.legal_moves()}
    return all(move in right for move, each in values.items() if each == max(values.values()))


def _for_looking_ahead(base: int, position: Position, right: Sequence[Move]) -> int:
    is_quiet = all(move.kind != "capture" for move in right)
    return _rounded(
        base
        - 100
        + _for_decoys(position.legal_moves(), right)
        + 50 * (len(position.hand) - 2)
        + 60 * is_quiet
    )


def of_sure_gain(puzzle: SureGain) -> int:
    position, right = puzzle.position, puzzle.right_moves

    def after_their_reply(move: Move) -> int:
        theirs = position.play(move)._replace(hand=puzzle.unseen, seat=2)
        replies = (outcome.reply for outcome in outcomes(position, move, puzzle.unseen))
        return position.points(move) - max(map(theirs.points, replies))

    depth = 2 if _always_right(after_their_reply, position, right) else 3
    return _for_looking_ahead(_THINKERS[depth], position, right)


def _looking_ahead(outlook: Outlook, round_: Round, depth: int, alpha: float, beta: float) -> float:
    """The lead of the side to move, by the worth of the cards that it can see being won."""
    if round_.is_over or not depth:
        if round_.is_over:
            worth = [POINT * total for total in round_.score().totals]
        else:
            piles = zip(round_.won.piles, round_.won.sweeps, strict=True)
            worth = [
                sum(outlook.worth[card] for card in pile) + POINT * sweeps for pile, sweeps in piles
            ]
        return worth[round_.side] - worth[1 - round_.side]
    for _move, after in round_.successors():
        alpha = max(alpha, -_looking_ahead(outlook, after, depth - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def of_duel(puzzle: Duel, right: Sequence[Move]) -> int:
    """By the shallowest thinker who finds it, if all the deeper ones do too."""
    # A plan's three turns are five moves, so the deepest thinker always finds it.
    depths = sorted(_THINKERS, reverse=True)
    base = _THINKERS[depths.pop(0)] if isinstance(puzzle, Plan) else _SEES_TO_THE_END
    opening = puzzle.opening()
    outlook, endless = Outlook(opening.view()), float("inf")
    for depth in depths:

        def value(move: Move, depth: int = depth) -> float:
            return -_looking_ahead(outlook, opening.play(move), depth - 1, -endless, endless)

        if not _always_right(value, puzzle.position, right):
            break
        base = _THINKERS[depth]
    return _for_looking_ahead(base, puzzle.position, right)
