"""Positions, moves and scores as the data that a board draws. The board adds no knowledge."""

from collections.abc import Sequence

from ..engine import Card, Move, Pile, Position, Rules, Score
from ..engine.duty import is_ours
from ..engine.moves import Kind
from ..text import N_, _, moves, ngettext, words
from .shapes import (
    BuildView,
    CardAttempt,
    PileView,
    SeatView,
    Sheet,
    SheetRow,
    Step,
    Sum,
    TableView,
)


def plain_card(card: Card) -> PileView:
    return {"card": str(card), "label": words.spoken(card)}


def _hides_its_value(card: Card, rules: Rules) -> bool:
    values = rules.takes[card]
    return bool(values) and (values != (card.rank,) or card.rank > 10)


def hand_card(card: Card, rules: Rules) -> PileView:
    shown = plain_card(card)
    if _hides_its_value(card, rules):
        shown["badge"] = words.one_of(rules.takes[card])
        shown["label"] = _("{card}, captures {values}", card=shown["label"], values=shown["badge"])
    return shown


def _owner(position: Position, pile: Pile, names: Sequence[str]) -> str:
    if names:
        return names[pile.owner - 1]
    if pile.owner == position.seat:
        return _("Yours")
    if is_ours(position, pile):
        return _("Partner’s")
    return _("Theirs") if position.players == 2 else seat_name(pile.owner)


def seat_name(seat: int) -> str:
    return _("Seat {seat}", seat=seat)


def _build_view(pile: Pile, owner: str) -> PileView:
    if pile.locked:
        message = N_("build of {total}, {owner}, locked: {cards}")
    else:
        message = N_("build of {total}, {owner}: {cards}")
    spoken = words.all_of(map(words.spoken, pile.cards))
    cards = [str(card) for card in pile.cards]
    return PileView(
        card=cards[0],
        label=_(message, total=pile.value, owner=owner, cards=spoken),
        build=BuildView(cards=cards, total=pile.value, owner=owner, locked=pile.locked),
    )


def pile_view(position: Position, pile: Pile, names: Sequence[str] = ()) -> PileView:
    if pile.owner:
        return _build_view(pile, _owner(position, pile, names))
    shown = plain_card(pile.cards[0])
    if len(pile.cards) > 1:
        shown["count"] = len(pile.cards)
        shown["label"] = ngettext(
            "{card}, doubled, {n} card",
            "{card}, doubled, {n} cards",
            shown["count"],
            card=shown["label"],
        )
    if _hides_its_value(pile.cards[0], position.rules):
        shown["badge"] = str(pile.value)
        shown["label"] = _("{card}, worth {value}", card=shown["label"], value=pile.value)
    return shown


def position_view(position: Position, names: Sequence[str] = ()) -> TableView:
    return {
        "hand": [hand_card(card, position.rules) for card in position.hand],
        "table": [pile_view(position, pile, names) for pile in position.table],
    }


def open_hand(seat: int, name: str, cards: Sequence[Card], rules: Rules) -> SeatView:
    return {"seat": seat, "name": name, "cards": [hand_card(card, rules) for card in cards]}


def deal_call(is_last: bool) -> str:
    return _("The dealer calls “last”!") if is_last else _("A new deal.")


def actions(rules: Rules) -> list[Kind]:
    if not rules.building:
        return ["capture", "trail"]
    return (
        ["capture", "build", "double", "trail"] if rules.doubling else ["capture", "build", "trail"]
    )


def pile_ids(piles: Sequence[Pile]) -> list[str]:
    return [str(pile.cards[0]) for pile in piles]


def step(position: Position, move: Move, who: str = "") -> Step:
    """A legal move, with the groups and sums that the board shows before the cards move."""
    sums = []
    if move.kind == "capture":
        sums = [Sum(piles=pile_ids(g), text=moves.group_sum(g)) for g in position.groups(move)]
    elif move.kind != "trail":
        sums = [Sum(piles=pile_ids(move.piles), text=", ".join(moves.build_sums(position, move)))]
    text = moves.told(position, move)
    if who:
        text = _("{player}: {move}", player=who, move=text)
    told = Step(text=text, card=str(move.card), sums=sums, seat=position.seat)
    if move.kind == "capture":
        told["captures"] = True
    if position.rules.sweeps and position.empties_table(move):
        told["sweeps"] = True
    return told


def pointer(move: Move) -> CardAttempt:
    """The buttons that make a move."""
    attempt = CardAttempt(action=move.kind, card=str(move.card), piles=pile_ids(move.piles))
    if move.total:
        attempt["total"] = move.total
    return attempt


def tally(counts: Sequence[int]) -> str:
    """What each side has, as in "25 to 27"."""
    if len(counts) == 2:
        return _("{first} to {second}", first=counts[0], second=counts[1])
    return _("{first} to {second} to {third}", first=counts[0], second=counts[1], third=counts[2])


def score_sheet(score: Score, names: Sequence[str]) -> Sheet:
    races = {
        "most-cards": _("Most cards ({counts})", counts=tally([h.cards for h in score.hauls])),
        "most-spades": _("Most spades ({counts})", counts=tally([h.spades for h in score.hauls])),
    }
    rows = [
        SheetRow(
            label=races.get(item) or _(name), points=[side.get(item, 0) for side in score.items]
        )
        for item, name in words.ITEMS.items()
        if item in races or any(item in side for side in score.items)
    ]
    return {"names": list(names), "rows": rows, "totals": list(score.totals)}
