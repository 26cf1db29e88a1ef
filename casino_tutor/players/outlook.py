"""What cards are worth at this point of a round, and a memo of what each can do to a table.

Worth is in thousandths of a point, as ints: sums of floats differ between Python versions.
"""

from __future__ import annotations

from itertools import islice
from math import sqrt

from ..engine import DECK, Card, Move, Pile, Position, View
from ..engine.duty import side_of
from ..engine.listing import Listing
from ..engine.piles import LOOSE, Table
from ..engine.position import table_after

POINT = 1000
CROWDED = 13  # piles, beyond which a look ahead makes do with a good capture for the best
_NOBODY = 9  # a seat that owns no build, so no duty binds it


def _majority_worth(points: int, lead: int, left: int, spread: float) -> int:
    """One more card matters most when the race for the majority is close."""
    if abs(lead) > left or not left:
        return 0
    deviation = spread * sqrt(left)
    z = lead * lead / (2 * deviation * deviation)
    return int(POINT * points * 0.8 / deviation / (1 + z + z * z / 2))


class Outlook:
    def __init__(self, view: View) -> None:
        self.view = view
        self.position = position = view.position
        self.side = side_of(position.seat, position.players)
        self.unseen = view.unseen
        # Cancelling takes as many from every side, so it leaves a sweep worth one point of the lead.
        self.sweep = POINT * view.as_scored.rules.sweeps
        self.work = 0
        self._spots: dict[frozenset[int], Spot] = {}
        sizes = [len(pile) for pile in view.won.piles]
        spades = [sum([card.suit == "S" for card in pile]) for pile in view.won.piles]
        rules = position.rules
        for_cards, for_spades = view.won.carried.added_to(rules)
        card = _majority_worth(for_cards, self._lead(sizes), 52 - sum(sizes), 1.7)
        spade = _majority_worth(for_spades, self._lead(spades), 13 - sum(spades), 1.1)
        self.worth = {
            each: POINT * rules.points[each] + 10 + card + spade * (each.suit == "S")
            for each in DECK
        }

    def _lead(self, counts: list[int]) -> int:
        return counts[self.side] - max(counts[: self.side] + counts[self.side + 1 :])

    def weigh(self, pile: Pile) -> int:
        cards = pile.cards
        return self.worth[cards[0]] if len(cards) == 1 else sum([self.worth[c] for c in cards])

    def spot(self, table: Table) -> Spot:
        key = frozenset([pile.key for pile in table])
        found = self._spots.get(key)
        if found is None:
            found = self._spots[key] = Spot(self, table)
        return found

    def gain(self, move: Move) -> int:
        if move.kind != "capture":
            return 0
        swept = self.position.empties_table(move)
        return sum([self.worth[card] for card in move.cards]) + self.sweep * swept

    def after(self, move: Move) -> tuple[Spot, tuple[Card, ...]]:
        hand = tuple([card for card in self.position.hand if card != move.card])
        return self.spot(table_after(self.position, move)), hand

    def candidates(self) -> list[Move]:
        """Every legal move when there are few, and otherwise the most promising."""
        position = self.position
        moves = list(islice(position.legal_moves(), 31))
        if len(moves) <= 30:
            return moves
        listing = Listing(position)
        builds = [move for card in position.hand for move in listing.building_moves(card, 3)]
        trails = filter(position.is_legal, (Move("trail", card) for card in position.hand))
        most = 20 if len(position.table) <= CROWDED else 4
        return [*position.sweeps(), *position.best_captures(self.weigh), *builds[:most], *trails]


class Spot:
    """A table. Searches meet the same tables again and again, so each answer is kept."""

    __slots__ = ("_builds", "_listing", "_takes", "_trails", "outlook", "table")

    def __init__(self, outlook: Outlook, table: Table) -> None:
        self.outlook, self.table = outlook, table
        self._listing = Listing(Position((), table, outlook.position.rules, 2, _NOBODY))
        self._takes: dict[object, tuple[int, Spot] | None] = {}
        self._trails: dict[Card, Spot] = {}
        self._builds: dict[tuple[Card, Card], list[Spot]] = {}
        outlook.work += 4

    def take(self, card: Card) -> tuple[int, Spot] | None:
        """The worth of the best table cards that `card` can take, and the table left."""
        outlook = self.outlook
        kind = outlook.position.rules.takes[card] or card.rank
        if kind not in self._takes:
            is_crowded = len(self.table) > CROWDED and outlook.position.rules.takes[card]
            move = (
                self._good_capture(card)
                if is_crowded
                else self._listing.best_capture(card, outlook.weigh)
            )
            self._takes[kind] = None
            outlook.work += 1
            if move:
                left = tuple([pile for pile in self.table if pile not in move.piles])
                gain = sum(map(outlook.weigh, move.piles)) + (0 if left else outlook.sweep)
                self._takes[kind] = gain, outlook.spot(left)
                outlook.work += 2 + min(len(self.table), CROWDED) * len(self.table) // 8
        return self._takes[kind]

    def _good_capture(self, card: Card) -> Move | None:
        """The dearest piles first, each with one or two others if it needs them."""
        weigh, options = self.outlook.weigh, []
        for total in self.outlook.position.rules.takes[card]:
            left = {
                value: sorted(piles, key=weigh)
                for value, piles in self._listing.loose.items()
                if value <= total
            }
            taken = [pile for pile in self._listing.builds if pile.value == total]
            for value in sorted(
                (value for value in left for _pile in left[value]),
                key=lambda value: (-(weigh(left[value][-1]) // POINT), -value),
            ):
                rest = total - value
                ways = ([value, low, rest - low] for low in range(rest // 2, -1, -1))
                for way in ([part for part in way if part] for way in ways):
                    if all(len(left.get(part, ())) >= way.count(part) for part in way):
                        taken += [left[part].pop() for part in way]
                        break
            options += [Move("capture", card, tuple(taken))] if taken else []
        return max(options, key=lambda move: sum(map(weigh, move.piles)), default=None)

    def trail(self, card: Card) -> Spot:
        if card not in self._trails:
            self._trails[card] = self.outlook.spot((*self.table, LOOSE[card]))
        return self._trails[card]

    def builds(self, card: Card, collector: Card) -> list[Spot]:
        """The tables after the player builds with `card`, meaning to take with `collector`."""
        if (card, collector) not in self._builds:
            position = self.outlook.position._replace(hand=(card, collector), table=self.table)
            moves = islice(
                Listing(position).building_moves(card, 2), 3 if len(self.table) <= CROWDED else 1
            )
            spots = [self.outlook.spot(table_after(position, move)) for move in moves]
            self._builds[card, collector] = spots
            self.outlook.work += 3 + 6 * len(spots)
        return self._builds[card, collector]

    def best_take(self, hand: tuple[Card, ...]) -> int:
        worth = self.outlook.worth
        return max([got[0] + worth[card] for card in hand if (got := self.take(card))], default=0)
