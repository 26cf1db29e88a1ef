"""The expert: deal the unseen cards many ways, and play each deal out to its end.

Its budgets count work done, never time, so a seed repeats on any machine.
"""

from collections.abc import Iterable
from functools import cache

from ..engine import Card, Dice, Move, Round, View
from ..engine.duty import side_of
from .counter import Chances, counter, holding_chances, ratings
from .outlook import CROWDED, POINT, Outlook, Spot
from .reading import Leftovers, dearness, likelihood
from .solver import Solver, TooMuchWork

Hands = tuple[tuple[Card, ...], ...]
WORK = 20_000
SOLVER_WORK = 14_000
_MOST_SAMPLES = 100
_SHORTLIST = 5
_COUNTER_SHARE = 0.1  # the search sees the supposed hands, so it is too bold about waiting


def known_round(view: View) -> Round | None:
    """In the last deal of a two-player round, the unseen cards are the other hand."""
    position = view.position
    if position.players != 2 or view.stock_size:
        return None
    hands = [position.hand, view.unseen]
    return view.suppose(hands if position.seat == 1 else hands[::-1])


def expert(view: View, dice: Dice) -> Move:
    if len(view.position.table) <= CROWDED and (round_ := known_round(view)):
        try:
            return _most_testing(Solver(SOLVER_WORK), round_)
        except TooMuchWork:
            pass
    rated = Sampler(view, dice).estimates()
    return max(rated, key=rated.__getitem__)


def _hopes(solver: Solver, round_: Round) -> dict[Move, int]:
    """For each move that is best against perfect play, the final margin if the other side only counts cards."""
    values, hopes = solver.values(round_), {}
    for move in (move for move, value in values.items() if value == max(values.values())):
        after = round_.play(move)
        after = after if after.is_over else after.play(counter(after.view(), Dice(0)))
        if after.is_over:
            totals = after.score().totals
            hopes[move] = totals[round_.side] - totals[1 - round_.side]
        else:
            hopes[move] = max(_hopes(solver, after).values())
    return hopes


def _most_testing(solver: Solver, round_: Round) -> Move:
    """A perfect move. Among several, the one that leaves the most room for a natural mistake."""
    perfect = solver.best(round_)
    solver.budget = min(solver.budget + SOLVER_WORK // 2, SOLVER_WORK)
    try:
        hopes = _hopes(solver, round_)
    except TooMuchWork:
        return perfect
    return max(hopes, key=hopes.__getitem__)


class Sampler:
    """Plays moves out to the end of the deal, each against the same supposed hands."""

    def __init__(self, view: View, dice: Dice, also: Move | None = None) -> None:
        self.outlook = outlook = Outlook(view)
        position, self.dice = view.position, dice
        self.seats = [
            (position.seat + step) % position.players + 1 for step in range(position.players - 1)
        ]
        self.likelihoods = [likelihood(outlook, seat) for seat in self.seats]
        self.first_look = ratings(outlook, holding_chances(outlook, self.likelihoods[0]), also)
        shortlist = sorted(self.first_look, key=self.first_look.__getitem__, reverse=True)[
            :_SHORTLIST
        ]
        self._starts = {
            move: outlook.after(move) for move in ([*shortlist, also] if also else shortlist)
        }
        self._search = _Search(outlook, self.seats)

    def sample(self, moves: Iterable[Move]) -> list[int]:
        """What each gains against one more deal of the unseen cards, in thousandths of a point."""
        hands = _sample(self.outlook, self.seats, self.likelihoods, self.dice)
        played_out = (
            (
                self.outlook.gain(move) + self._search.reply(*self._starts[move], hands),
                self.first_look[move],
            )
            for move in moves
        )
        return [
            int((1 - _COUNTER_SHARE) * gain + _COUNTER_SHARE * look) for gain, look in played_out
        ]

    def estimates(self) -> dict[Move, float]:
        """The expected gain in points, over the rest of this deal, of the likeliest best moves."""
        moves = list(self._starts)
        samples = [self.sample(moves)]
        while len(moves) > 1 and len(samples) < _MOST_SAMPLES and self.outlook.work < WORK:
            samples.append(self.sample(moves))
        return {
            move: sum(gains) / len(samples) / POINT
            for move, *gains in zip(moves, *samples, strict=True)
        }


def _sample(outlook: Outlook, seats: list[int], likelihoods: list[Chances], dice: Dice) -> Hands:
    position, left, hands = outlook.position, list(outlook.unseen), []
    for seat, odds in zip(seats, likelihoods, strict=True):
        size = min(outlook.view.hand_sizes[seat - 1], len(left))
        hand: list[Card] = []
        for total in sorted({pile.value for pile in position.table if pile.owner == seat}):
            able = [card for card in left if total in position.rules.takes[card]]
            if able and len(hand) < size:
                hand.append(dice.pick(able))
                left.remove(hand[-1])
        likeliest = max([odds[card] for card in left], default=1)
        while len(hand) < size:
            card = dice.pick(left)
            if dice.random() * likeliest <= odds[card]:
                hand.append(card)
                left.remove(card)
                likeliest = max([odds[card] for card in left], default=1)
        hands.append(tuple(sorted(hand, key=lambda card: dearness(outlook, card))))
    return tuple(hands)


class _Search:
    """This seat tries its options. The others take the most they can, or trail their least."""

    def __init__(self, outlook: Outlook, seats: list[int]) -> None:
        self.outlook = outlook
        players, view = outlook.position.players, outlook.view
        self.signs = [1 if side_of(seat, players) == outlook.side else -1 for seat in seats]
        leads = side_of(view.dealer % players + 1, players) == outlook.side
        self.lead = (1 if leads else -1) * bool(view.stock_size)
        self.known: dict[tuple[Spot, tuple[Card, ...], Hands], int] = {}
        self._left = cache(Leftovers(outlook).worth)

    def reply(self, spot: Spot, mine: tuple[Card, ...], hands: Hands) -> int:
        worth, gained, rests = self.outlook.worth, 0, []
        self.outlook.work += 1
        for sign, hand in zip(self.signs, hands, strict=True):
            if hand:
                played, most, left = hand[0], 0, None
                for card in hand:
                    if (got := spot.take(card)) and got[0] + worth[card] > most:
                        played, most, left = card, got[0] + worth[card], got[1]
                spot = left or spot.trail(played)
                gained += sign * most
                hand = tuple([card for card in hand if card != played])
            rests.append(hand)
        return gained + (
            self._best(spot, mine, tuple(rests)) if mine else self.lead * self._left(spot)
        )

    def _best(self, spot: Spot, mine: tuple[Card, ...], hands: Hands) -> int:
        key = (spot, mine, hands)
        if key not in self.known:
            position, values = self.outlook.position, []
            bound = position.rules.builder_duty and any(
                p.owner == position.seat for p in spot.table
            )
            for card in mine:
                rest = tuple([other for other in mine if other != card])
                if got := spot.take(card):
                    values.append(
                        got[0] + self.outlook.worth[card] + self.reply(got[1], rest, hands)
                    )
                elif not bound:
                    values.append(self.reply(spot.trail(card), rest, hands))
                if self.outlook.work < 2 * WORK:
                    for collector in rest:
                        values += [self.reply(s, rest, hands) for s in spot.builds(card, collector)]
            self.known[key] = max(values, default=0)
        return self.known[key]
