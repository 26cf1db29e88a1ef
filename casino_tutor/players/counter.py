"""The card counter: what does a move win, and what can the unseen cards do to what it leaves?"""

from ..engine import Card, Dice, Move, View
from .outlook import Outlook, Spot

Chances = dict[Card, float]
_FOLLOW_UP = 0.6  # a capture next turn counts for less than one now
_KEPT = 0.3  # a scoring card in hand will not always be won


def holding_chances(outlook: Outlook, likelihood: Chances | None = None) -> Chances:
    """For each unseen card, the chance that the next player has it."""
    view, position = outlook.view, outlook.position
    seat = position.seat % position.players + 1
    size = view.hand_sizes[seat - 1]
    if not size:
        size, likelihood = min(position.rules.hand_size, view.stock_size), None
    weights = {card: int(1000 * (likelihood or {}).get(card, 1)) + 1 for card in outlook.unseen}
    whole = sum(weights.values())
    chances = {card: min(1.0, size * weight / whole) for card, weight in weights.items()}
    for pile in position.table:
        if pile.owner == seat:  # they showed a card when they built
            able = [card for card in chances if pile.value in position.rules.takes[card]]
            for place, card in enumerate(able):
                chances[card] = max(chances[card], 1 / (len(able) - place))
    return chances


def exposure(spot: Spot, hand: tuple[Card, ...], chances: Chances) -> float:
    """The next player's expected capture, less a share of what `hand` can take afterwards."""
    worth = spot.outlook.worth
    threats = [(got[0] + worth[card], card, got[1]) for card in chances if (got := spot.take(card))]
    expected, none_yet = 0.0, 1.0
    for gain, card, left in sorted(threats, key=lambda threat: threat[:2], reverse=True):
        expected += none_yet * chances[card] * (gain - _FOLLOW_UP * left.best_take(hand))
        none_yet *= 1 - chances[card]
    return expected - none_yet * _FOLLOW_UP * spot.best_take(hand)


def ratings(outlook: Outlook, chances: Chances, also: Move | None = None) -> dict[Move, float]:
    rated = {}
    for move in [*outlook.candidates(), *([also] if also else [])]:
        spot, hand = outlook.after(move)
        spent = _KEPT * outlook.worth[move.card]
        rated[move] = outlook.gain(move) - spent - exposure(spot, hand, chances)
    return rated


def counter(view: View, dice: Dice) -> Move:
    outlook = Outlook(view)
    rated = ratings(outlook, holding_chances(outlook))
    return max(rated, key=rated.__getitem__)
