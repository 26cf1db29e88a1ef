"""The expert: deal the unseen cards many ways, and play each deal out to its end.

Its budgets count work done, never time, so a seed repeats on any machine.
"""

from ..engine import Card, Dice, Move, Round, View
from ..engine.duty import side_of
from .counter import Chances, counter, holding_chances, ratings
from .outlook import CROWDED, POINT, Outlook, Spot
from .simple import greedy_move
from .solver import Solver, TooMuchWork

Hands = tuple[tuple[Card, ...], ...]
WORK = 20_000
SOLVER_WORK = 14_000
_MOST_SAMPLES = 100
_SHORTLIST = 5
_PASSED_OVER = 0.03  # how likely a card still is, if it could have captured and did not
_SECOND_BEST = 0.1  # and if it could have captured more than the card that was played
_KEPT_BACK = 0.2  # and if it is cheaper than the card that was trailed
_COUNTER_SHARE = 0.1  # the search sees the supposed hands, so it is too bold about waiting
_LEAD = 0.6  # how much of a table left at the end of a deal goes to whoever leads next


def known_round(view: View) -> Round | None:
    """In the last deal of a two-player round, the unseen cards are the other hand."""
    position = view.position
    if position.players != 2 or view.stock_size:
        return None
    hands = [position.hand, view.unseen]
    return view.suppose(hands if position.seat == 1 else hands[::-1])


def expert(view: View, dice: Dice) -> Move:
    if len(view.position.table) > CROWDED:
        return greedy_move(view.as_scored)
    if round_ := known_round(view):
        try:
            return _most_testing(Solver(SOLVER_WORK), round_)
        except TooMuchWork:
            pass
    rated = estimates(view, dice)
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


def estimates(view: View, dice: Dice, also: Move | None = None) -> dict[Move, float]:
    """The expected gain in points, over the rest of this deal, of the likeliest best moves."""
    outlook, position = Outlook(view), view.position
    seats = [(position.seat + step) % position.players + 1 for step in range(position.players - 1)]
    likelihoods = [_likelihood(outlook, seat) for seat in seats]
    first_look = ratings(outlook, holding_chances(outlook, likelihoods[0]), also)
    shortlist = sorted(first_look, key=first_look.__getitem__, reverse=True)[:_SHORTLIST]
    totals = dict.fromkeys([*shortlist, also] if also else shortlist, 0)
    starts = {move: outlook.after(move) for move in totals}
    search = _Search(outlook, seats)
    samples = 0
    while len(totals) > 1 and samples < _MOST_SAMPLES and (not samples or outlook.work < WORK):
        hands = _sample(outlook, seats, likelihoods, dice)
        samples += 1
        for move, (spot, hand) in starts.items():
            totals[move] += outlook.gain(move) + search.reply(spot, hand, hands)
    return {
        move: ((1 - _COUNTER_SHARE) * total / max(samples, 1) + _COUNTER_SHARE * first_look[move])
        / POINT
        for move, total in totals.items()
    }


def _dearness(outlook: Outlook, card: Card) -> tuple[int, int]:
    return outlook.worth[card], card.rank


def _likelihood(outlook: Outlook, seat: int) -> Chances:
    """People capture when they can, so what a seat did not take says what it does not hold."""
    view, rules = outlook.view, outlook.position.rules
    played = 1 if rules.draw_after_play else rules.hand_size - view.hand_sizes[seat - 1]
    turns = [turn for turn in view.history if turn.seat == seat]
    likelihood = dict.fromkeys(outlook.unseen, 1.0)
    for turn in turns[max(len(turns) - played, 0) :]:
        if turn.move.kind not in ("trail", "capture") or len(turn.table) > CROWDED:
            continue
        spot = outlook.spot(turn.table)
        chosen = spot.best_take((turn.move.card,)) if turn.move.kind == "capture" else 0
        for card in likelihood:
            if spot.best_take((card,)) > chosen + (POINT // 10 if chosen else 0):
                likelihood[card] *= _SECOND_BEST if chosen else _PASSED_OVER
            elif not chosen and _dearness(outlook, card) < _dearness(outlook, turn.move.card):
                likelihood[card] *= _KEPT_BACK
    return likelihood


def _sample(outlook: Outlook, seats: list[int], likelihoods: list[Chances], dice: Dice) -> Hands:
    position, left, hands = outlook.position, list(outlook.unseen), []
    for seat, likelihood in zip(seats, likelihoods, strict=True):
        size = min(outlook.view.hand_sizes[seat - 1], len(left))
        hand: list[Card] = []
        for total in sorted({pile.value for pile in position.table if pile.owner == seat}):
            able = [card for card in left if total in position.rules.takes[card]]
            if able and len(hand) < size:
                hand.append(dice.pick(able))
                left.remove(hand[-1])
        likeliest = max([likelihood[card] for card in left], default=1)
        while len(hand) < size:
            card = dice.pick(left)
            if dice.random() * likeliest <= likelihood[card]:
                hand.append(card)
                left.remove(card)
                likeliest = max([likelihood[card] for card in left], default=1)
        hands.append(tuple(sorted(hand, key=lambda card: _dearness(outlook, card))))
    return tuple(hands)


class _Search:
    """This seat tries its options. The others take the most they can, or trail their least."""

    def __init__(self, outlook: Outlook, seats: list[int]) -> None:
        self.outlook = outlook
        players, view = outlook.position.players, outlook.view
        self.signs = [1 if side_of(seat, players) == outlook.side else -1 for seat in seats]
        leads = side_of(view.dealer % players + 1, players) == outlook.side
        self.lead = (_LEAD if leads else -_LEAD) * bool(view.stock_size)
        # What is left is played for in the next deal, which may be the last.
        rules = outlook.position.rules
        self.next_sweep = POINT * rules.in_deal(view.stock_size <= players * rules.hand_size).sweeps
        self.known: dict[tuple[Spot, tuple[Card, ...], Hands], int] = {}
        self.leftovers: dict[Spot, int] = {}
        self.values = [outlook.position.rules.takes[card] for card in outlook.unseen]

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
        return gained + (self._best(spot, mine, tuple(rests)) if mine else self._left(spot))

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

    def _left(self, spot: Spot) -> int:
        """The table at the end of the deal favours the leader, above all if one card sweeps it."""
        if spot not in self.leftovers:
            total = sum([pile.value for pile in spot.table])
            sweepers = sum([total in values for values in self.values]) if total <= 16 else 0
            chance = min(1.0, 4 * sweepers / max(len(self.values), 1))
            worth = sum(map(self.outlook.weigh, spot.table))
            self.leftovers[spot] = int(self.lead * (worth / 2 + 2 * chance * self.next_sweep))
        return self.leftovers[spot]
