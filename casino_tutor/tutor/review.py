"""What a move cost, judged only by what its player could know."""

from ..engine import Dice, Move, View
from .exercise import Json
from .opponents.counter import holding_chances
from .opponents.expert import SOLVER_WORK, estimates, known_round
from .opponents.outlook import CROWDED, Outlook
from .opponents.simple import greedy_move
from .solver import Solver, TooMuchWork
from .wording import words
from .wording.words import counted

_WORTH_MENTIONING = 0.15


def _values(view: View, move: Move) -> tuple[dict[Move, float], bool]:
    """Each promising move's value in points, and whether the values are exact."""
    position = view.position
    if len(position.table) > CROWDED:
        return {each: position.points(each) for each in (move, greedy_move(position))}, False
    if round_ := known_round(view):
        try:
            return dict(Solver(4 * SOLVER_WORK).values(round_)), True
        except TooMuchWork:
            pass
    return estimates(view, Dice(len(view.history)), also=move), False


def review(view: View, move: Move) -> Json | None:
    values, exact = _values(view, move)
    better = max(values, key=values.__getitem__)
    cost = values[better] - values[move]
    if cost < _WORTH_MENTIONING:
        return None
    figure = (
        f"Exactly {counted(int(cost), 'point')} against best play, adding your loss to their gain."
        if exact
        else f"About {cost:.1f} points, adding your loss to their gain. This is an estimate."
    )
    return {
        "cost": round(cost, 2),
        "exact": exact,
        "figure": figure,
        "played": words.move(view.position, move),
        "better": words.move(view.position, better),
        "reason": _reason(view, move, better, exact),
    }


def _reason(view: View, move: Move, better: Move, exact: bool) -> str:
    position, outlook = view.position, Outlook(view)
    if (more := position.points(better) - position.points(move)) > 0:
        return f"It wins {counted(more, 'more point')} at once."
    if len(position.table) > CROWDED:
        return "It wins more cards at once."
    (sweepers, prize), (sweepers_after_better, prize_after_better) = (
        _threats(outlook, each) for each in (move, better)
    )
    if sweepers > sweepers_after_better:
        return f"Your move left a table that {counted(sweepers, 'unseen card')} could sweep."
    if prize > prize_after_better:
        return "Your move left scoring cards within the next player’s reach."
    taken = [len(each.cards) * (each.kind == "capture") for each in (better, move)]
    if taken[0] > taken[1]:
        return f"It wins {counted(taken[0] - taken[1], 'more card')}, which helps for most cards."
    if better.kind in ("build", "double"):
        return "It gathers cards that you can collect on your next turn."
    if exact:
        return "With both hands known, it wins the fight for the last cards."
    return "It keeps better cards for your next turns, and offers the next player less."


def _threats(outlook: Outlook, move: Move) -> tuple[int, int]:
    """How many unseen cards could sweep after a move, and how many could take scoring cards."""
    spot, _ = outlook.after(move)
    points = outlook.position.rules.points
    on_table = sum(points[card] for pile in spot.table for card in pile.cards)
    lefts = [got[1].table for card in holding_chances(outlook) if (got := spot.take(card))]
    scoring = [sum(points[c] for pile in left for c in pile.cards) < on_table for left in lefts]
    return lefts.count(()) * outlook.position.rules.sweeps, sum(scoring)
