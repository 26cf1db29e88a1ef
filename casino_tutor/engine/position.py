"""One player's hand and the table: everything that decides whether a move is legal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..text import pictures
from . import duty, judge
from .cards import DECK, Card, parse_cards, refuse_doubt, refuse_repeats
from .errors import IllegalMoveError, NotationError
from .listing import Listing
from .moves import Move, parse_move
from .piles import LOOSE, Group, Pile, Table, parse_piles
from .rules import Rules
from .search import sums


class Position(NamedTuple):
    hand: tuple[Card, ...]
    table: Table
    rules: Rules
    players: int = 2
    seat: int = 1

    @staticmethod
    def parse(
        hand: str,
        table: str = "",
        rules: str | Rules = "norwegian",
        players: int | None = None,
        seat: int = 1,
    ) -> Position:
        """Read a position, refusing one that these rules could never reach."""
        rules = Rules.parse(rules)
        players = rules.seats(players)
        if seat not in range(1, players + 1):
            raise NotationError("no-such-seat", seat=seat, players=players)
        refuse_doubt(hand, table)
        position = Position(parse_cards(hand), parse_piles(table), rules, players, seat)
        refuse_repeats(list(position.cards))
        for pile in position.table:
            _refuse_impossible(position, pile)
        if total := duty.stranded(position, None, ()):
            raise NotationError("build-without-card", total=total)
        return position

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.hand, *(card for pile in self.table for card in pile.cards))

    def legal_moves(self) -> Iterator[Move]:
        """Each legal move once, partial captures too. Lazy: a crowded table allows millions."""
        return Listing(self).moves()

    def captures(self) -> Iterator[Move]:
        listing = Listing(self)
        return (move for card in self.hand for move in listing.captures(card))

    def best_captures(self, weigh: Callable[[Pile], int]) -> list[Move]:
        """For each hand card that can capture, the capture whose piles weigh most."""
        listing = Listing(self)
        return [move for card in self.hand if (move := listing.best_capture(card, weigh))]

    def sweeps(self) -> list[Move]:
        """The captures that would empty the table."""
        pips, takes = sum([pile.value for pile in self.table]), self.rules.takes
        able = (c for c in self.hand if any(pips % value == 0 for value in takes[c] or [c.rank]))
        moves = (Move("capture", card, self.table) for card in able)
        return [move for move in moves if self.is_legal(move)]

    @property
    def others(self) -> list[Card]:
        """The rest of the deck."""
        seen = set(self.cards)
        return [card for card in DECK if card not in seen]

    def parse_move(self, text: str) -> Move:
        return parse_move(text, self.hand, self.table)

    def _read(self, move: Move | str) -> Move:
        return move if isinstance(move, Move) else self.parse_move(move)

    def is_legal(self, move: Move | str) -> bool:
        """Text that is no move at all raises `NotationError`."""
        try:
            return judge.refusal(self, self._read(move)) is None
        except IllegalMoveError:  # the text names a card that is not where it should be
            return False

    def check(self, move: Move | str) -> Move:
        """The move, if it is legal. Otherwise `IllegalMoveError` says why not."""
        move = self._read(move)
        if refused := judge.refusal(self, move):
            raise refused
        return move

    def play(self, move: Move | str) -> Position:
        """The same seat's position after the move."""
        move = self.check(move)
        hand = tuple([card for card in self.hand if card != move.card])
        return Position(hand, table_after(self, move), self.rules, self.players, self.seat)

    def pile_made(self, move: Move | str) -> Pile:
        """The build or double that a legal building move leaves."""
        return _pile_made(self, self._read(move))

    def empties_table(self, move: Move | str) -> bool:
        move = self._read(move)
        return move.kind == "capture" and len(move.piles) == len(self.table)

    def points(self, move: Move | str) -> int:
        """The scoring cards that a move wins, the played card included, plus 1 for a sweep."""
        move = self._read(move)
        if move.kind != "capture":
            return 0
        sweep = self.rules.sweeps and self.empties_table(move)
        return sum([self.rules.points[card] for card in move.cards]) + sweep

    def groups(self, move: Move | str) -> list[tuple[Pile, ...]]:
        """A legal capture's piles, in the groups that each make its value."""
        move = self._read(move)
        value = judge.capture_value(self.rules, move)
        whole = [pile for pile in move.piles if pile.owner or not value]
        loose = [pile for pile in move.piles if pile not in whole]
        return [*((pile,) for pile in whole), *(sums.grouped(loose, value or 0) or ())]

    def _repr_html_(self) -> str:
        return pictures.felt(self.table, {self.seat: self.hand}, str(self.rules))

    def __repr__(self) -> str:
        hand, table = (" ".join(map(str, part)) for part in (self.hand, self.table))
        seat = f", seat={self.seat}" if self.seat != 1 else ""
        return (
            f"Position.parse(hand='{hand}', table='{table}', "
            f"rules='{self.rules}', players={self.players}{seat})"
        )


def table_after(position: Position, move: Move) -> Table:
    """The table after a move that is already known to be legal."""
    if move.kind == "trail":
        return (*position.table, LOOSE[move.card])
    # Piles are told apart by a card: comparing whole piles is the slow part of a search.
    touched = {card for pile in move.piles for card in pile.cards}
    rest = [pile for pile in position.table if pile.cards[0] not in touched]
    if move.kind != "capture":
        place = next(i for i, pile in enumerate(position.table) if pile.cards[0] in touched)
        rest.insert(place, _pile_made(position, move))
    return tuple(rest)


def _pile_made(position: Position, move: Move) -> Pile:
    card, first = move.card, move.piles[0]
    if move.kind == "double":
        if first.owner or position.rules.locked_doubles:
            return Pile((*first.groups, ((card,),)), position.seat)
        return Pile((((card, *first.cards),),))
    total = move.total or 0
    loose = [pile for pile in move.piles if not pile.owner]
    base = next((pile for pile in move.piles if pile.owner), None)
    kept: tuple[Group, ...] = base.groups if base else ()
    if base and base.value != total:
        kept = ((*base.groups[0], (card,)),)
    else:
        loose.insert(0, LOOSE[card])
    added = (tuple(pile.cards for pile in group) for group in sums.grouped(loose, total) or ())
    return Pile((*kept, *added), duty.build_owners(position, card)[total])


def _refuse_impossible(position: Position, pile: Pile) -> None:
    rules = position.rules
    stacked = any(len(stack) > 1 for group in pile.groups for stack in group)
    summed = sum(len(group) > 1 for group in pile.groups)
    owned = sum(other.owner == pile.owner for other in position.table)
    problems = {
        "building-off": len(pile.cards) > 1 and not rules.building,
        "no-doubles": stacked and (not rules.doubling or rules.locked_doubles),
        "face": len(pile.cards) > 1 and any(card.rank > rules.top_number for card in pile.cards),
        "owner": pile.owner > position.players,
        "total": pile.owner and not any(pile.value in values for values in rules.takes.values()),
        "two-sums": summed > 1 and not rules.compound_builds,
        "no-sum": pile.locked and not (summed or rules.compound_builds or rules.locked_doubles),
        "second": pile.owner and owned > 1 and rules.one_build_each,
    }
    for problem, found in problems.items():
        if found:
            raise NotationError("impossible-pile", pile=pile, problem=problem)
