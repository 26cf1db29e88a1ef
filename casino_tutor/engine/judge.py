"""Is this move legal, and if not, why? Judging never lists the legal moves."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from . import duty
from .cards import Card
from .errors import IllegalMoveError
from .moves import Move
from .piles import Pile
from .rules import Rules
from .search import sums

if TYPE_CHECKING:
    from .position import Position

Objection = IllegalMoveError | None


def refusal(position: Position, move: Move) -> Objection:
    if move.card not in position.hand:
        return IllegalMoveError("not-in-hand", card=move.card)
    if move.kind == "trail":
        if move.piles:
            return IllegalMoveError("trail-with-cards", card=move.card)
        return duty.trail_refusal(position)
    is_free = {pile.key: True for pile in position.table}
    for pile in move.piles:
        if pile.key not in is_free:
            return IllegalMoveError("not-on-table", card=pile.cards[0])
        if not is_free[pile.key]:
            return IllegalMoveError("counted-twice", card=pile.cards[0], value=move.card.rank)
        is_free[pile.key] = False
    if not move.piles:
        return IllegalMoveError("nothing-chosen", card=move.card, kind=move.kind)
    if move.kind == "capture":
        return _capture(position, move)
    if not position.rules.building:
        return IllegalMoveError("building-off", card=move.card)
    if move.kind == "double" and not position.rules.doubling:
        return IllegalMoveError("no-doubling", card=move.card, pile=move.piles[0])
    return _faces(position.rules, move) or (
        double_refusal(position, move) if move.kind == "double" else _build(position, move)
    )


def capture_value(rules: Rules, move: Move) -> int | None:
    """The value with which the played card takes these piles, if it has one."""
    for value in rules.takes[move.card]:
        if _taken_by(move.piles, value):
            return value
    return None


def _taken_by(piles: tuple[Pile, ...], value: int) -> bool:
    loose = [pile.value for pile in piles if not pile.owner]
    whole = all(pile.value == value for pile in piles if pile.owner)
    return whole and sums.split(loose, value) is not None


def _faces(rules: Rules, move: Move) -> Objection:
    if not rules.numbered_courts:
        for card in move.cards:
            if card.rank > rules.top_number:
                return IllegalMoveError("face-no-number", card=card)
    return None


def _capture(position: Position, move: Move) -> Objection:
    rules = position.rules
    if not rules.takes[move.card]:
        return _face_capture(position, move)
    if capture_value(rules, move) is None:
        return _faces(rules, move) or _why_no_capture(rules, move)
    if lost := duty.stranded(position, move.card, move.piles):
        return IllegalMoveError("duty-card", card=move.card, total=lost)
    return None


def _face_capture(position: Position, move: Move) -> Objection:
    if any(pile.value != move.card.rank for pile in move.piles):
        return IllegalMoveError("face-no-number", card=move.card)
    if position.rules.face_capture == "one":
        return IllegalMoveError("face-one", card=move.card) if len(move.piles) > 1 else None
    if position.rules.face_capture == "odd":
        return IllegalMoveError("face-odd", card=move.card) if len(move.piles) == 2 else None
    for pile in position.table:
        if pile.value == move.card.rank and pile not in move.piles:
            return IllegalMoveError("face-all", card=move.card, pile=pile)
    return None


def _why_no_capture(rules: Rules, move: Move) -> IllegalMoveError:
    """The capture has failed. Find the belief under which it would have worked."""
    card, piles, values = move.card, move.piles, rules.takes[move.card]
    value = values[-1]
    numbers = [pile.value for pile in piles]

    def works(supposed: list[int], total: int = value) -> bool:
        # `split` packs counts into four bits, which supposed values could overflow.
        return len(supposed) < 8 and sums.split(supposed, total) is not None

    if card.rank not in values and _taken_by(piles, card.rank):
        return IllegalMoveError("hand-value", card=card, value=value)
    if builds := [pile for pile in piles if pile.owner and pile.value != value]:
        reason = "build-in-sum" if works(numbers) else "build-value"
        return IllegalMoveError(reason, card=card, value=value, pile=builds[0])
    loose = tuple(pile for pile in piles if not pile.owner)
    numbers = [pile.value for pile in loose]
    if len(values) > 1 and _both_ace_values(loose, value):
        return IllegalMoveError("ace-both-values", card=card)
    if works([rules.takes[pile.cards[0]][-1] for pile in loose]):
        special = next(pile for pile in loose if rules.takes[pile.cards[0]][-1] != pile.value)
        return IllegalMoveError("table-value", card=special.cards[0], value=special.value)
    if works([other.rank for pile in loose for other in pile.cards]):
        double = next(pile for pile in loose if len(pile.cards) > 1)
        return IllegalMoveError("double-value", pile=double, value=value)
    if shared := _shared_card(loose, value):
        return IllegalMoveError("counted-twice", card=shared, value=value)
    return IllegalMoveError("wrong-sum", card=card, piles=loose, values=values)


def _both_ace_values(loose: tuple[Pile, ...], high: int) -> bool:
    aces = sum(pile.value == 1 for pile in loose)
    others = [pile.value for pile in loose if pile.value != 1]
    return any(sums.split(others + [1] * kept, high) for kept in range(aces))


def _shared_card(loose: tuple[Pile, ...], value: int) -> Card | None:
    """A card that would make the capture work if it could be used twice."""
    numbers = [pile.value for pile in loose]
    for pile in loose:
        ways = sums.split([*numbers, pile.value], value)
        if ways and all(sums.fits(way, sums.count(numbers)) for way in ways):
            return pile.cards[0]
    return None


def _build(position: Position, move: Move) -> Objection:
    rules, card, total = position.rules, move.card, move.total or 0
    builds = [pile for pile in move.piles if pile.owner]
    loose = [pile.value for pile in move.piles if not pile.owner]
    if not rules.compound_builds and len(move.piles) > 1:
        return IllegalMoveError("one-table-card", card=card, piles=move.piles)
    if len(builds) > 1:
        return IllegalMoveError("two-builds", piles=builds)
    everything = card.rank + sum(pile.value for pile in move.piles)
    if total > rules.top_build and total == everything:
        return IllegalMoveError("too-high", move=move, limit=rules.top_build)
    wrong_total = partial(IllegalMoveError, "wrong-total", move=move, rules=rules)
    if total > rules.top_build or (not rules.compound_builds and total != everything):
        return wrong_total()
    if builds and total != builds[0].value:
        if refused := duty.raise_refusal(position, builds[0]):
            return refused
        if total != builds[0].value + card.rank:
            helped = sums.split([builds[0].value + card.rank, *loose], total)
            return IllegalMoveError("raise-with-loose", move=move) if helped else wrong_total()
    else:
        loose.append(card.rank)
    if sums.split(loose, total) is None:
        return wrong_total()
    return _claim(position, move, total)


def double_refusal(position: Position, move: Move) -> Objection:
    if len(move.piles) > 1:
        return IllegalMoveError("one-table-card", card=move.card, piles=move.piles)
    (pile,) = move.piles
    if pile.value != move.card.rank:
        return IllegalMoveError("unequal-double", card=move.card, pile=pile)
    if pile.owner or position.rules.locked_doubles:
        return _claim(position, move, pile.value)
    if lost := duty.stranded(position, move.card, ()):
        return IllegalMoveError("duty-card", card=move.card, total=lost)
    return None


def _claim(position: Position, move: Move, total: int) -> Objection:
    owner = duty.build_owners(position, move.card).get(total)
    if owner:
        return duty.claim_refusal(position, move.card, total, owner, move.piles)
    for other in position.hand:
        if other != move.card and other.rank == total and position.rules.takes[other]:
            value = position.rules.takes[other][-1]
            return IllegalMoveError("cannot-collect", card=other, value=value, total=total)
    return IllegalMoveError("no-card-for-build", card=move.card, total=total)
