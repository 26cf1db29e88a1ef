"""The legal moves of a position: lazily, and each one once."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, islice
from typing import TYPE_CHECKING

from . import duty, judge
from .cards import DECK, Card
from .moves import Move
from .piles import Pile, Table
from .search import sums
from .search.packing import heaviest

if TYPE_CHECKING:
    from .position import Position

OUTWEIGHS_CARDS = 64  # more than any number of cards that one capture can win
_TRAILS = {card: Move("trail", card) for card in DECK}


def prizes_first(prizes: Mapping[Card, int]) -> Callable[[Pile], int]:
    """Weigh a pile by the prizes in it, and then by its number of cards."""
    return lambda pile: sum([1 + OUTWEIGHS_CARDS * prizes.get(card, 0) for card in pile.cards])


class Listing:
    """The table sorted once into loose values and builds, for every hand card to look at.

    `reach` has a bit for each total that some loose piles make, which rules most moves out at once.
    """

    __slots__ = ("builds", "counts", "loose", "position", "reach")

    def __init__(self, position: Position) -> None:
        self.position = position
        self.builds: list[Pile] = []
        self.loose: dict[int, list[Pile]] = {}
        loose, counts, reach, top = self.loose, 0, 1, position.rules.top_number
        for pile in position.table:
            value = pile.value
            if pile.owner:
                self.builds.append(pile)
                continue
            if value in loose:
                loose[value].append(pile)
            else:
                loose[value] = [pile]
            if value <= top:
                counts += sums.ONE[value]
                reach |= reach << value
        self.counts, self.reach = counts, reach

    def moves(self) -> Iterator[Move]:
        may_trail = not (self.builds and duty.trail_refusal(self.position))
        hand, takes = self.position.hand, self.position.rules.takes
        for card in hand:
            values = takes[card]
            if self.builds or len(values) != 1 or self.reach >> values[0] & 1:
                yield from self.captures(card)
            yield from self.building_moves(card)
            if may_trail:
                yield _TRAILS[card]

    def captures(self, card: Card) -> Iterator[Move]:
        values = self.position.rules.takes[card]
        if not values and (alike := self.loose.get(card.rank)):
            sizes = {"all": [len(alike)], "odd": [1, 3]}.get(
                self.position.rules.face_capture or "", [1]
            )
            for size in sizes:
                yield from (Move("capture", card, piles) for piles in combinations(alike, size))
        for value in values:
            for builds in self._build_sets(card, value) if self.builds else [()]:
                if builds:
                    yield Move("capture", card, builds)
                for selection in (
                    sums.selections(self.counts, value) if self.reach >> value & 1 else ()
                ):
                    for piles in sums.pile_choices(selection, self.loose):
                        yield Move("capture", card, builds + piles)

    def _build_sets(self, card: Card, value: int) -> list[Table]:
        sets: list[Table] = [()]
        if alike := [pile for pile in self.builds if pile.value == value]:
            sets += [s for size in range(len(alike)) for s in combinations(alike, size + 1)]
        if not self.position.rules.builder_duty:
            return sets
        return [builds for builds in sets if not duty.stranded(self.position, card, builds)]

    def building_moves(self, card: Card, limit: int | None = None) -> Iterator[Move]:
        """Builds, raises, additions and doubles; at most `limit` for each base and total."""
        position = self.position
        rules, rank = position.rules, card.rank
        if not rules.building or rank > rules.top_number:
            return
        for total, owner in duty.build_owners(position, card).items():
            if total < rank or not (self.builds or self.reach >> (total - rank or total) & 1):
                continue
            for onto in self._bases(card, total):
                if self.builds and duty.claim_refusal(position, card, total, owner, onto):
                    continue
                for piles in islice(self._companions(card, onto, total), limit):
                    yield Move("build", card, onto + piles, total)
        if rules.doubling and (self.builds or rank in self.loose):
            for pile in position.table:
                if pile.value == rank:
                    move = Move("double", card, (pile,))
                    if not judge.double_refusal(position, move):
                        yield move

    def _bases(self, card: Card, total: int) -> list[Table]:
        """Where a build of `total` could start: on loose cards alone, or on one build."""
        compound = self.position.rules.compound_builds
        bases: list[Table] = [()] if compound or total - card.rank in self.loose else []
        for build in self.builds:
            adds, raises = compound and build.value == total, build.value + card.rank == total
            if adds or (raises and not duty.raise_refusal(self.position, build)):
                bases.append((build,))
        return bases

    def _companions(self, card: Card, onto: Table, total: int) -> Iterator[Table]:
        """The sets of loose piles that can go into the build with `card`."""
        raising = onto and onto[0].value != total
        if raising:
            yield ()
        if not self.position.rules.compound_builds:
            if not onto:
                yield from zip(self.loose[total - card.rank])
            return
        played = 0 if raising else sums.ONE[card.rank]
        for selection in sums.selections_with(played, self.counts, total):
            if selection or onto:
                yield from sums.pile_choices(selection, self.loose)

    def best_capture(
        self, card: Card, weigh: Callable[[Pile], int], beat: int | None = None
    ) -> Move | None:
        """The legal capture with `card` whose piles weigh most. Weights must be positive.

        Given a weight to `beat`, it promises only a capture that weighs more, if there is one.
        """
        values = self.position.rules.takes[card]
        options = [] if values else list(self.captures(card))
        for value in values:
            piles = tuple([pile for pile in self.builds if pile.value == value])
            loose_beat = None if beat is None else beat - sum(map(weigh, piles))
            piles += self._heaviest_loose(value, weigh, loose_beat)
            if piles and not (self.builds and duty.stranded(self.position, card, piles)):
                options.append(Move("capture", card, piles))
        if len(options) > 1:
            return max(options, key=lambda move: sum(map(weigh, move.piles)))
        return options[0] if options else None

    def _heaviest_loose(self, total: int, weigh: Callable[[Pile], int], beat: int | None) -> Table:
        if not self.reach >> total & 1:
            return ()
        ways = sums.groups(sums.up_to(self.counts, total), total)
        useful = sorted({value for way in ways for value, _ in sums.spell(way)})
        ranked = {value: sorted(self.loose[value], key=weigh, reverse=True) for value in useful}
        weights = tuple([(value, tuple(map(weigh, ranked[value]))) for value in useful])
        selection = heaviest(weights, total, beat)
        return tuple([p for value, number in sums.spell(selection) for p in ranked[value][:number]])
