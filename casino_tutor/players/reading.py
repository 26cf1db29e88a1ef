"""What a seat's moves say of its hand, and what a table is worth when a deal ends.

`studies/fitting.py` fitted the weights.
"""

from collections import Counter
from collections.abc import Iterator

from ..engine import DECK, Card
from ..engine.position import table_after
from ..engine.round import Turn
from .outlook import POINT, Outlook, Spot

# How much likelier each sign makes it that a card is in the hand.
SIGNS = {
    "build, a prize": 1.0, "build, for more cards": 0.48, "build, for more little": 0.6,
    "build, for more points": 0.35, "build, low": 0.93, "build, same rank": 0.83, "build, sets up cards": 8.29,
    "build, sets up little": 7.44, "build, sets up points": 9.34, "build, still there": 2.72,
    "capture, a prize": 0.83, "capture, for less": 0.67, "capture, for more cards": 0.43,
    "capture, for more little": 0.46, "capture, for more points": 0.42, "capture, low": 0.99,
    "capture, same rank": 0.51, "capture, still there": 1.24, "trail, a prize": 1.18, "trail, cheaper": 0.98,
    "trail, dearer": 1.17, "trail, for more cards": 0.75, "trail, for more little": 0.98,
    "trail, for more points": 0.78, "trail, low": 0.96, "trail, same rank": 2.58, "trail, sets up cards": 0.6,
    "trail, sets up little": 0.61, "trail, sets up points": 1.05, "trail, still there": 0.81,
}  # fmt: skip
# Most people capture whenever they can. For them, this is left of any sign "for more".
_IF_HASTY = 0.06
_PASSES = 0.3  # how often a patient player trails with a capture in hand
# For whoever leads next, in points for each of `Leftovers.traits`.
TRAITS = (0.09, 0.41, 1.65, 0.8, 0.11)


def dearness(outlook: Outlook, card: Card) -> tuple[int, int]:
    return outlook.worth[card], card.rank


def _size(gain: int) -> str:
    return "points" if gain >= POINT else "cards" if gain >= POINT // 3 else "little"


def _signs(outlook: Outlook, turn: Turn) -> Iterator[tuple[Card, str]]:
    move, before = turn.move, outlook.spot(turn.table)
    mover = outlook.position._replace(hand=tuple(DECK), table=turn.table, seat=turn.seat)
    after = outlook.spot(table_after(mover, move))
    kind = "build" if move.kind == "double" else move.kind
    swept = outlook.sweep * (not after.table)
    won = sum([outlook.worth[card] for card in move.cards]) + swept if kind == "capture" else 0
    for card in outlook.unseen:
        was, now = before.take(card), after.take(card)
        if was:
            more = was[0] + outlook.worth[card] - won
            yield card, f"{kind}, for more {_size(more)}" if more > 0 else f"{kind}, for less"
        elif now:
            yield card, f"{kind}, sets up {_size(now[0] + outlook.worth[card])}"
        elif kind == "trail":
            is_cheaper = dearness(outlook, card) < dearness(outlook, move.card)
            yield card, "trail, cheaper" if is_cheaper else "trail, dearer"
        if was and now:
            yield card, f"{kind}, still there"
        if card.rank == move.card.rank:
            yield card, f"{kind}, same rank"
        if outlook.position.rules.points[card]:
            yield card, f"{kind}, a prize"
        elif card.rank <= 4:
            yield card, f"{kind}, low"


def signs_of(outlook: Outlook, seat: int) -> Iterator[tuple[Card, str]]:
    """For the unseen cards, from the seat's moves in this deal."""
    view, rules = outlook.view, outlook.position.rules
    played = 1 if rules.draw_after_play else rules.hand_size - view.hand_sizes[seat - 1]
    turns = [turn for turn in view.history if turn.seat == seat]
    for turn in turns[max(len(turns) - played, 0) :]:
        yield from _signs(outlook, turn)


def _patience(outlook: Outlook, seat: int) -> float:
    """The chance that the seat ever holds a capture back. Its later cards of a deal show what it held."""
    rules, odds = outlook.position.rules, 4.0
    turns = [turn for turn in outlook.view.history if turn.seat == seat]
    for at, turn in enumerate(turns):
        end = at + 1 if rules.draw_after_play else at - at % rules.hand_size + rules.hand_size
        if turn.move.kind == "trail" and end <= len(turns):
            if outlook.spot(turn.table).best_take(
                tuple([each.move.card for each in turns[at:end]])
            ):
                return 1
            odds *= 1 - _PASSES * (end > at + 1)
    return odds / (odds + 1)


def likelihood(outlook: Outlook, seat: int) -> dict[Card, float]:
    found, patience = dict.fromkeys(outlook.unseen, 1.0), _patience(outlook, seat)
    for card, sign in signs_of(outlook, seat):
        found[card] *= SIGNS.get(sign, 1) * (
            patience + (1 - patience) * _IF_HASTY if "for more" in sign else 1
        )
    return found


class Leftovers:
    """The table at the end of a deal favours the leader, above all if one card sweeps it."""

    def __init__(self, outlook: Outlook) -> None:
        view, rules = outlook.view, outlook.position.rules
        is_last_next = view.stock_size <= outlook.position.players * rules.hand_size
        self.outlook, self.sweeps = outlook, rules.in_deal(is_last_next).sweeps
        self.takers = Counter(
            value for card in outlook.unseen for value in rules.takes[card] or [card.rank]
        )
        self.share = 4 / max(len(outlook.unseen), 1)

    def _chance(self, values: set[int]) -> float:
        """Roughly, that a hand of four has a card for one of them."""
        expected = self.share * sum([self.takers[value] for value in values])
        return 1 - 1 / (1 + expected + expected * expected / 2)

    def traits(self, spot: Spot) -> tuple[float, ...]:
        """In thousandths: plain cards, prizes, the chance of a sweep and of a pair, and an empty table."""
        weights, values = (
            list(map(self.outlook.weigh, spot.table)),
            [pile.value for pile in spot.table],
        )
        prizes = sum([weight for weight in weights if weight >= POINT])
        sweep = self._chance({sum(values)}) * self.sweeps
        return (
            sum(weights) - prizes,
            prizes,
            POINT * sweep,
            POINT * self._chance(set(values)),
            POINT * (not values),
        )

    def worth(self, spot: Spot) -> int:
        return sum(
            [int(weight * trait) for weight, trait in zip(TRAITS, self.traits(spot), strict=True)]
        )
