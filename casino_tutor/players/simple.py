"""The two players that do not look ahead."""

from itertools import islice

from ..engine import Dice, Move, Position, View
from ..engine.listing import prizes_first


def trails(position: Position) -> list[Move]:
    return [move for card in position.hand if position.is_legal(move := Move("trail", card))]


def beginner(view: View, dice: Dice) -> Move:
    """Sees most pairs, about half the sums of two cards, and hardly anything longer."""
    position = view.position
    captures = list(islice(position.captures(), 200))
    chance = {1: 0.8, 2: 0.5}
    seen = [move for move in captures if dice.random() < chance.get(len(move.piles), 0.1)]
    return dice.pick(seen or trails(position) or captures)


def greedy(view: View, dice: Dice) -> Move:
    return greedy_move(view.as_scored)


def greedy_move(position: Position) -> Move:
    """The fixed baseline: most points, then most cards; otherwise trail the least valuable card."""
    points = position.rules.points
    if captures := [*position.sweeps(), *position.best_captures(prizes_first(points))]:
        return max(captures, key=lambda move: (position.points(move), len(move.cards)))
    card = min(position.hand, key=lambda card: (points[card], card.suit == "S", card.rank))
    return Move("trail", card)
