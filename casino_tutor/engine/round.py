"""A round, from the deal to the count, and what one seat can know of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..text import pictures
from .cards import DECK, Card
from .dice import Dice
from .duty import side_count, side_of
from .errors import IllegalMoveError, NotationError
from .moves import Move
from .piles import LOOSE, Table
from .position import Position, table_after
from .rules import Rules
from .score import NOTHING_CARRIED, Carried, Haul, Score

Cards = tuple[Card, ...]
TABLE = 0  # stands for the table in a dealing order


class Turn(NamedTuple):
    """A move as everyone saw it."""

    seat: int
    move: Move
    table: Table


class Winnings(NamedTuple):
    """The captures so far, by side. `last` is the side that captured last."""

    piles: tuple[Cards, ...]
    sweeps: tuple[int, ...]
    last: int | None = None
    last_swept: bool = False
    carried: Carried = NOTHING_CARRIED  # from earlier rounds, and still to be won

    def after(self, side: int, cards: Cards, swept: bool) -> Winnings:
        piles, sweeps = list(self.piles), list(self.sweeps)
        piles[side] += cards
        sweeps[side] += swept
        return Winnings(tuple(piles), tuple(sweeps), side, swept, self.carried)


def dealing_order(rules: Rules, players: int, dealer: int, opening: bool) -> list[int]:
    """Who gets each card of one deal: a seat, or `TABLE`."""
    others = [(dealer + step) % players + 1 for step in range(players - 1)]
    table = [TABLE] if opening else []
    first_pass = [*others, *table, dealer]
    second_pass = first_pass if rules.hand_size == 4 else table
    return [place for place in first_pass + second_pass for _ in range(2)]


class Round(NamedTuple):
    """Immutable: `play` returns the next round. Seats count from 1, sides from 0."""

    rules: Rules
    dealer: int
    seat: int
    hands: tuple[Cards, ...]
    table: Table
    stock: Cards
    won: Winnings
    history: tuple[Turn, ...] = ()

    @staticmethod
    def deal(
        rules: str | Rules = "norwegian",
        players: int | None = None,
        seed: int | str | None = None,
        dealer: int | None = None,
        carried: Carried = NOTHING_CARRIED,
    ) -> Round:
        """Shuffle and deal. The last seat deals unless told otherwise, so seat 1 leads."""
        rules = Rules.parse(rules)
        players = rules.seats(players)
        dealer = players if dealer is None else dealer
        if dealer not in range(1, players + 1):
            raise NotationError("no-such-seat", seat=dealer, players=players)
        order = dealing_order(rules, players, dealer, opening=True)
        (table, *hands), stock = _serve(shuffled_deck(seed), order, players)
        sides = side_count(players)
        won = Winnings(((),) * sides, (0,) * sides, carried=carried)
        loose = tuple(LOOSE[card] for card in table)
        return Round(rules, dealer, dealer % players + 1, tuple(hands), loose, stock, won)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def side(self) -> int:
        return side_of(self.seat, len(self.hands))

    @property
    def position(self) -> Position:
        hands = self.hands
        return Position(hands[self.seat - 1], self.table, self.rules, len(hands), self.seat)

    @property
    def is_over(self) -> bool:
        return not any(self.hands)

    @property
    def is_last_deal(self) -> bool:
        return not self.stock

    def play(self, move: Move | str) -> Round:
        if self.is_over:
            raise IllegalMoveError("round-over")
        position = self.position
        return self._after(position, position.check(move))

    def successors(self) -> Iterator[tuple[Move, Round]]:
        """Every legal move, with the round that follows it."""
        position = self.position
        return ((move, self._after(position, move)) for move in position.legal_moves())

    def _after(self, position: Position, move: Move) -> Round:
        rules, players, stock, won = self.rules, position.players, self.stock, self.won
        table = table_after(position, move)
        if move.kind == "capture":
            won = won.after(self.side, move.cards, not table and rules.in_deal(not stock).sweeps)
        hands = list(self.hands)
        hands[self.seat - 1] = tuple([card for card in position.hand if card != move.card])
        if stock and rules.draw_after_play:
            hands[self.seat - 1] += stock[:1]
            stock = stock[1:]
        elif stock and not any(hands):
            order = dealing_order(rules, players, self.dealer, opening=False)
            (_, *hands), stock = _serve(stock, order, players)
        history = (*self.history, Turn(self.seat, move, self.table))
        seat = self.seat % players + 1
        return Round(rules, self.dealer, seat, tuple(hands), table, stock, won, history)

    def score(self) -> Score:
        """The count. What is left on the table goes to the side that captured last."""
        if not self.is_over:
            raise IllegalMoveError("round-not-over")
        won, hauls = self.won, []
        leftovers = tuple([card for pile in self.table for card in pile.cards])
        for side, (pile, sweeps) in enumerate(zip(won.piles, won.sweeps, strict=True)):
            last = side == won.last
            void = last and won.last_swept and not self.rules.last_capture_sweeps
            hauls.append(Haul.of(pile + leftovers if last else pile, sweeps - void, last))
        return Score.of(hauls, self.rules, won.carried)

    def view(self, seat: int | None = None) -> View:
        """What `seat` (by default, the one to move) has seen. It holds no hidden card."""
        seat = self.seat if seat is None else seat
        if seat not in range(1, self.players + 1):
            raise NotationError("no-such-seat", seat=seat, players=self.players)
        position = Position(self.hands[seat - 1], self.table, self.rules, self.players, seat)
        sizes = tuple(map(len, self.hands))
        return View(position, self.dealer, sizes, len(self.stock), self.won, self.history)

    def _repr_html_(self) -> str:
        note = pictures.so_far(self.won.piles, self.won.sweeps, len(self.stock))
        to_move = 0 if self.is_over else self.seat
        return pictures.felt(self.table, dict(enumerate(self.hands, 1)), note, to_move)


class View(NamedTuple):
    """What one seat knows. docs/api.md describes each field."""

    position: Position
    dealer: int
    hand_sizes: tuple[int, ...]
    stock_size: int
    won: Winnings
    history: tuple[Turn, ...]

    @property
    def unseen(self) -> Cards:
        seen = set(self.position.cards).union(*self.won.piles)
        return tuple([card for card in DECK if card not in seen])

    @property
    def as_scored(self) -> Position:
        """The position, under rules that give a sweep what it would score in this deal."""
        return self.position._replace(rules=self.position.rules.in_deal(not self.stock_size))

    def _repr_html_(self) -> str:
        note = pictures.so_far(self.won.piles, self.won.sweeps, self.stock_size, len(self.unseen))
        return pictures.felt(self.position.table, {self.position.seat: self.position.hand}, note)

    def suppose(self, hands: Sequence[Cards], stock: Cards = ()) -> Round:
        """The round, with this seat to move, if the hidden cards lay like this."""
        mine = self.position
        return Round(mine.rules, self.dealer, mine.seat, tuple(hands), mine.table, stock, self.won)


def shuffled_deck(seed: int | str | None) -> Cards:
    return tuple(Dice(seed).shuffled(DECK))


def _serve(stock: Cards, order: list[int], players: int) -> tuple[list[Cards], Cards]:
    served: list[Cards] = [()] * (players + 1)
    for place, card in zip(order, stock, strict=False):
        served[place] += (card,)
    return served, stock[len(order) :]
