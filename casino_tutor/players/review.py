"""What a move cost, judged only by what its player could know."""

from typing import TypedDict

from ..engine import Dice, Move, View
from ..text import _, moves, ngettext, words
from .counter import holding_chances
from .expert import SOLVER_WORK, estimates, known_round
from .outlook import CROWDED, Outlook
from .simple import greedy_move
from .solver import Solver, TooMuchWork

_WORTH_MENTIONING = 0.15


class Review(TypedDict):
    cost: float
    exact: bool
    figure: str
    played: str
    better: str
    reason: str
    better_move: str


def _values(view: View, move: Move) -> tuple[dict[Move, float], bool]:
    """Each promising move's value in points, and whether the values are exact."""
    position = view.as_scored
    if len(position.table) > CROWDED:
        return {each: position.points(each) for each in (move, greedy_move(position))}, False
    if round_ := known_round(view):
        try:
            return dict(Solver(4 * SOLVER_WORK).values(round_)), True
        except TooMuchWork:
            pass
    return estimates(view, Dice(len(view.history)), also=move), False


def review(view: View, move: Move) -> Review | None:
    values, exact = _values(view, move)
    better = max(values, key=values.__getitem__)
    cost = values[better] - values[move]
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
    return {
        "cost": round(float(cost), 2),
        "exact": exact,
        "figure": figure,
        "played": moves.told(view.as_scored, move),
        "better": moves.told(view.as_scored, better),
        "better_move": str(better),
        "reason": _reason(view, move, better, exact),
    }


def _reason(view: View, move: Move, better: Move, exact: bool) -> str:
    position, outlook = view.as_scored, Outlook(view)
    if (more := position.points(better) - position.points(move)) > 0:
        return ngettext("It wins {n} more point at once.", "It wins {n} more points at once.", more)
    if len(position.table) > CROWDED:
        return _("It wins more cards at once.")
    (sweepers, prize), (sweepers_after_better, prize_after_better) = (
        _threats(outlook, each) for each in (move, better)
    )
    if sweepers > sweepers_after_better:
        return ngettext(
            "Your move left a table that {n} unseen card could sweep.",
            "Your move left a table that {n} unseen cards could sweep.",
            sweepers,
        )
    if prize > prize_after_better:
        return _("Your move left scoring cards within the next player’s reach.")
    taken = [len(each.cards) * (each.kind == "capture") for each in (better, move)]
    if taken[0] > taken[1]:
        return ngettext(
            "It wins {n} more card, which helps for most cards.",
            "It wins {n} more cards, which helps for most cards.",
            taken[0] - taken[1],
        )
    if better.kind in ("build", "double"):
        return _("It gathers cards that you can collect on your next turn.")
    if exact:
        return _("With both hands known, it wins the fight for the last cards.")
    return _("It keeps better cards for your next turns, and offers the next player less.")


def _threats(outlook: Outlook, move: Move) -> tuple[int, int]:
    """How many unseen cards could sweep after a move, and how many could take scoring cards."""
    spot, _hand = outlook.after(move)
    points = outlook.position.rules.points
    on_table = sum(points[card] for pile in spot.table for card in pile.cards)
    lefts = [got[1].table for card in holding_chances(outlook) if (got := spot.take(card))]
    scoring = [sum(points[c] for pile in left for c in pile.cards) < on_table for left in lefts]
    return lefts.count(()) * bool(outlook.sweep), sum(scoring)
