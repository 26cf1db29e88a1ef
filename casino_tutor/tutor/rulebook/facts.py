"""What the rule book says that is no field of `Rules`, found by asking the engine."""

from itertools import count

from ...engine import DECK, Card, Haul, Position, Round, Rules, Score, winner
from ...engine.round import Winnings

ACE = DECK[0]
COURTS = tuple(map(Card.parse, ("JH", "QH", "KH")))


def opening(rules: Rules, players: int | None = None) -> Round:
    return Round.deal(rules, players, seed=1)


def deals(rules: Rules, players: int) -> int:
    first = opening(rules, players)
    return 1 + len(first.stock) // sum(map(len, first.hands))


def scores(rules: Rules, mine: Haul, theirs: Haul | None = None) -> int:
    return Score.of([mine, theirs or Haul()], rules).totals[0]


def final_turn(rules: Rules, hand: str, table: str, move: str) -> Haul:
    """What a side takes, if this is its only capture and the round's last move."""
    position = Position.parse(hand, table, rules)
    hands = (position.hand, *[()] * (position.players - 1))
    nothing = Winnings(((), ()), (0, 0))
    ending = Round(rules, 1, 1, hands, position.table, (), nothing)
    return ending.play(move).score().hauls[0]


def spades_settle_a_tie(rules: Rules) -> bool:
    return winner([rules.target] * 2, [1, 0], rules) is not None


def can_pass(rules: Rules) -> bool:
    return not list(Position.parse("4D", "", rules).legal_moves())


def after_a_trail(rules: Rules) -> Round:
    first = opening(rules)
    return first.play(f"{first.position.hand[0]} trails")


def turn_after_a_capture(rules: Rules) -> int:
    """The seat that plays after seat 1 has captured."""
    rounds = (Round.deal(rules, seed=seed) for seed in count())
    return next(each.play(move).seat for each in rounds for move in each.position.captures())
