"""Sides, and what owning a build asks of a player. Shared by judging and by listing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .cards import Card
from .errors import IllegalMoveError
from .moves import Move
from .piles import Pile

if TYPE_CHECKING:
    from .position import Position


def side_of(seat: int, players: int) -> int:
    """Sides count from 0. With four players, seats 1 and 3 share one, and 2 and 4 the other."""
    return (seat - 1) % 2 if players == 4 else seat - 1


def side_count(players: int) -> int:
    return 2 if players == 4 else players


def is_ours(position: Position, build: Pile) -> bool:
    return side_of(build.owner, position.players) == side_of(position.seat, position.players)


def build_owners(position: Position, card: Card) -> dict[int, int]:
    """The totals that can be announced when `card` is played, and whose each build would be."""
    owners = {}
    if position.players == 4 and position.rules.building_for_partner:
        partner = (position.seat + 1) % 4 + 1
        owners = {pile.value: partner for pile in position.table if pile.owner == partner}
    takes = position.rules.takes
    for other in position.hand:
        if other != card:
            for total in takes[other]:
                owners[total] = position.seat
    return owners


def stranded(position: Position, card: Card | None, gone: Sequence[Pile], gained: int = 0) -> int:
    """A total that the player would own with no card left for it, or 0."""
    if not position.rules.builder_duty:
        return 0
    seat, takes = position.seat, position.rules.takes
    owed = [pile.value for pile in position.table if pile.owner == seat and pile not in gone]
    if not owed:
        return 0
    spare = [other for other in position.hand if other != card]
    for total in dict.fromkeys([gained, *owed] if gained else owed):
        keeper = next((other for other in spare if total in takes[other]), None)
        if keeper is None:
            return total
        spare.remove(keeper)  # one ace answers for 1 or for 14, not both
    return 0


def raise_refusal(position: Position, build: Pile) -> IllegalMoveError | None:
    if build.locked:
        return IllegalMoveError("raise-locked", pile=build, rules=position.rules)
    if is_ours(position, build) and not position.rules.raise_own:
        reason = "raise-own" if build.owner == position.seat else "raise-partner"
        return IllegalMoveError(reason, pile=build)
    return None


def claim_refusal(
    position: Position, card: Card, total: int, owner: int, onto: Sequence[Pile]
) -> IllegalMoveError | None:
    """The limits on ending a turn with a build of `total`, which replaces any build in `onto`."""
    if position.rules.one_build_each:
        for pile in position.table:
            if pile.owner == position.seat and pile not in onto:
                return IllegalMoveError("second-build", pile=pile)
    if lost := stranded(position, card, onto, total if owner == position.seat else 0):
        return IllegalMoveError("duty-card", card=card, total=lost)
    return None


def trail_refusal(position: Position) -> IllegalMoveError | None:
    if position.rules.builder_duty:
        for pile in position.table:
            if pile.owner == position.seat:
                return IllegalMoveError("duty-trail", pile=pile)
    return None


def is_steal(position: Position, move: Move) -> bool:
    """Whether a move raises the other side's build."""
    raised = (pile for pile in move.piles if pile.owner and pile.value != move.total)
    return move.kind == "build" and any(not is_ours(position, pile) for pile in raised)
