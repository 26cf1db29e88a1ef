"""What a move is sure to gain over two turns, against every hand that the other player could hold."""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine import Card, Move, Position
from ..engine.listing import Listing, prizes_first
from ..engine.position import table_after


class WorstCase(NamedTuple):
    """A move's worst case: their `reply`, and the best capture left after it. `lead` is in points."""

    lead: int
    reply: Move
    then: Move | None


def richest_capture(position: Position) -> Move | None:
    captures = [*position.sweeps(), *position.best_captures(prizes_first(position.rules.points))]
    return max(captures, key=lambda move: (position.points(move), len(move.cards)), default=None)


def _replies(theirs: Position) -> Iterator[Move]:
    """A reply uses one card, and a build names one more. So one hand of all the unseen cards can make
    just the replies that some real hand could. Of cards that act and score alike, one is enough.
    """
    rules, listing = theirs.rules, Listing(theirs)
    kinds = {(card.rank, rules.takes[card], rules.points[card]): card for card in theirs.hand}
    for card in kinds.values():
        yield from listing.captures(card)
    for card in kinds.values():
        yield Move("trail", card)
        yield from listing.building_moves(card)


def outcomes(position: Position, move: Move, unseen: tuple[Card, ...]) -> Iterator[WorstCase]:
    """One for each reply. The other player holds two cards or more, and is under no builder's duty."""
    mine = position.play(move)
    theirs = mine._replace(hand=unseen, seat=position.seat % 2 + 1)
    gained = position.points(move)
    for reply in _replies(theirs):
        left = mine._replace(table=table_after(theirs, reply))
        then = richest_capture(left)
        yield WorstCase(
            gained - theirs.points(reply) + (left.points(then) if then else 0), reply, then
        )


def worst_case(position: Position, move: Move, unseen: tuple[Card, ...]) -> WorstCase:
    """Among equals, the reply that takes most, since it shows the danger best."""

    def badness(outcome: WorstCase) -> tuple[int, int]:
        return outcome.lead, -len(outcome.reply.cards) * (outcome.reply.kind == "capture")

    return min(outcomes(position, move, unseen), key=badness)
