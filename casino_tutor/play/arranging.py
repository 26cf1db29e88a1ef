"""Setting up a position by tapping. It is drawn even while it is one that the rules do not allow."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict

from ..engine import Card, CasinoError, Pile, Position, Rules
from ..engine.cards import parse_cards, refuse_doubt, refuse_repeats
from ..engine.piles import LOOSE, Table, parse_piles
from ..engine.search import sums
from ..formats.puzzles import PuzzleRecord
from ..text import _, current_language
from ..tutor.board import views
from ..tutor.board.shapes import TableView

MOST_STACKED = 12


class HandAndTable(TypedDict):
    hand: str
    table: str


class Placing(TypedDict):
    """A card goes `to` a place. If it is there already, it goes back in the deck."""

    card: str
    to: Literal["hand", "table"]


class Rearrangement(HandAndTable):
    label: str


class Layout(HandAndTable):
    """`changes` are what can be done with the picked cards."""

    view: TableView
    changes: list[Rearrangement]


def unchecked(record: PuzzleRecord) -> Position:
    rules = Rules.parse(record.get("rules", "norwegian"))
    hand, table = parse_cards(record.get("hand", "")), parse_piles(record.get("table", ""))
    refuse_doubt(record.get("hand", ""), record.get("table", ""), language=current_language())
    position = Position(hand, table, rules, rules.seats(record.get("players") or None))
    refuse_repeats(list(position.cards))
    return position


def written(position: Position) -> HandAndTable:
    return {"hand": " ".join(map(str, position.hand)), "table": " ".join(map(str, position.table))}


def _loosened(position: Position, cards: Sequence[Card]) -> Position:
    """With each pile that holds one of these cards taken apart."""
    table: list[Pile] = []
    for pile in position.table:
        table += [LOOSE[card] for card in pile.cards] if set(pile.cards) & set(cards) else [pile]
    return position._replace(table=tuple(table))


def without(position: Position, cards: Sequence[Card]) -> Position:
    table = tuple(pile for pile in _loosened(position, cards).table if pile.cards[0] not in cards)
    return position._replace(hand=tuple(c for c in position.hand if c not in cards), table=table)


def placed(position: Position, placing: Placing) -> Position:
    card = Card.parse(placing["card"])
    rest = without(position, [card])
    if placing["to"] == "hand":
        return rest if card in position.hand else rest._replace(hand=(*rest.hand, card))
    was_on_table = card in position.cards and card not in position.hand
    return rest if was_on_table else rest._replace(table=(*rest.table, LOOSE[card]))


def _stacked(position: Position, piles: Table) -> Iterator[tuple[str, Pile]]:
    """Every pile that these could be made into, whether or not the rules have such piles."""
    parts = [Pile(((stack,),)) for pile in piles for group in pile.groups for stack in group]
    if len(parts) > 1 and len({part.value for part in parts}) == 1:
        yield _("Double"), Pile(((tuple(card for part in parts for card in part.cards),),))
    for total in range(position.rules.top_build, 0, -1) if len(parts) > 1 else ():
        groups = tuple(
            tuple(part.cards for part in group) for group in sums.grouped(parts, total) or ()
        )
        for owner in range(1, position.players + 1) if groups else ():
            build = Pile(groups, owner)
            yield (
                _("Build {total}: {owner}", total=total, owner=views.owner_of(position, build)),
                build,
            )


def _can_lie(position: Position) -> bool:
    """The card for a build may be added to the hand afterwards."""
    try:
        Position.parse(**written(position), rules=position.rules, players=position.players)
    except CasinoError as error:
        return error.reason == "build-without-card"
    return True


def _changes(position: Position, picked: Sequence[Card]) -> Iterator[tuple[str, Position]]:
    piles = tuple(pile for pile in position.table if pile.cards[0] in picked)
    cards = [card for pile in piles for card in pile.cards]
    if len(piles) == len(picked) and len(cards) <= MOST_STACKED:
        for label, made in _stacked(position, piles):
            table = (
                made if pile == piles[0] else pile
                for pile in position.table
                if pile not in piles[1:]
            )
            after = position._replace(table=tuple(table))
            if made not in piles and _can_lie(after):
                yield label, after
    if len(cards) > len(piles):
        yield _("Take apart"), _loosened(position, cards)
    if picked:
        yield _("Remove"), without(position, [*picked, *cards])


def arrange(record: PuzzleRecord, picked: Sequence[str], placing: Placing | None) -> Layout:
    position = unchecked(record)
    position = placed(position, placing) if placing else position
    changes = _changes(position, [Card.parse(card) for card in picked])
    return {
        **written(position),
        "view": views.position_view(position),
        "changes": [{**written(after), "label": label} for label, after in changes],
    }
