"""“Change it”: an example with another card or other rules. Its move follows its cards."""

import re
from collections.abc import Sequence
from typing import Literal, TypedDict

from ..engine import Card, CasinoError, Position, Rules
from ..engine.cards import parse_cards
from ..engine.moves import WrittenMove, read_move
from ..formats.inputs import bad_input
from ..formats.puzzles import PuzzleRecord, read_record
from ..text import N_, _
from ..tutor.board import views
from ..tutor.board.shapes import RuleText
from ..tutor.rulebook import judged
from . import arranging, before_after

MOST_CARDS = 16  # in a hand and on a table together
_KEPT = ("goal", "hand", "table", "pile", "move", "rules", "players", "sweeps", "last")
_VERBS = {"capture": "takes", "double": "doubles", "build": "builds {} with", "trail": "trails"}
_NO_SUCH_BUILD = N_("These rules have no build like that.")
_NO_SUCH_PILE = {
    "building-off": N_("These rules have no builds."),
    "no-doubles": N_("These rules have no doubled cards."),
    "total": N_("No card captures that much in these rules, so nobody could build it."),
}


class Alteration(TypedDict, total=False):
    """A `card` that is there may be swapped `for_card`, or else it is what to `do` that to.

    One that is not there is added `to` a place.
    """

    card: str
    for_card: str
    do: Literal["remove", "toggle"]
    to: Literal["hand", "table", "pile"]
    rules: str


class Altered(TypedDict):
    """`placed` are all its cards, and `used` those in its move."""

    exercise: PuzzleRecord
    figure: str
    placed: list[str]
    used: list[str]
    rules: list[RuleText]


def _spelt(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))


def _with_its_piles(position: Position, named: Sequence[Card]) -> list[Card]:
    piles = (pile for pile in position.table if not set(pile.cards).isdisjoint(named))
    return [card for pile in piles for card in pile.cards]


def _sum(position: Position, move: WrittenMove) -> int:
    piles = (pile for pile in position.table if not set(pile.cards).isdisjoint(move.named))
    return sum(card.rank for card in move.played) + sum(pile.value for pile in piles)


def _swapped(record: PuzzleRecord, one: Card, other: Card) -> PuzzleRecord:
    """If both are there, they change places."""
    swap = {str(one): str(other), str(other): str(one)}
    texts = {
        name: re.sub(r"\w+", lambda word: swap.get(word[0], word[0]), str(text))
        for name, text in record.items()
        if name in ("hand", "table", "pile", "move")
    }
    return read_record({**record, **texts})


def _toggled(position: Position, move: WrittenMove, card: Card) -> WrittenMove:
    if card in position.hand:
        return move._replace(
            played=(card,), named=tuple(c for c in move.named if c not in position.hand)
        )
    pile = _with_its_piles(position, [card])
    others = tuple(each for each in move.named if each not in pile)
    return move._replace(named=(*others, *pile[:1]) if others == move.named else others)


def _moved(
    position: Position, move: WrittenMove, change: Alteration
) -> tuple[Position, WrittenMove]:
    card = Card.parse(change["card"])
    if change.get("do") == "toggle":
        return position, _toggled(position, move, card)
    if change.get("do") == "remove":
        rest = arranging.without(position, [card])
        played = tuple(each for each in move.played if each != card) or rest.hand[:1]
        return rest, move._replace(played=played, named=tuple(c for c in move.named if c != card))
    if len(position.cards) >= MOST_CARDS:
        raise bad_input("example-size", limit=MOST_CARDS)
    to: Literal["hand", "table"] = "hand" if change.get("to") == "hand" else "table"
    if card in position.cards:
        return position, move
    # A capture reaches for the new card, so that adding one is seen to matter.
    joins = to == "table" and move.kind == "capture"
    position = arranging.placed(position, {"card": str(card), "to": to})
    return position, move._replace(named=(*move.named, card)) if joins else move


def _written(move: WrittenMove) -> str:
    kind = move.kind
    if kind in ("capture", "trail"):
        kind = "capture" if move.named else "trail"
    if not move.played or not (move.named or kind == "trail"):
        raise bad_input("move-needs-a-card")
    return f"{_spelt(move.played)} {_VERBS[kind].format(move.total)} {_spelt(move.named)}".strip()


def _with_another_card(record: PuzzleRecord, change: Alteration) -> PuzzleRecord:
    position, move = arranging.unchecked(record), read_move(record.get("move", ""))
    is_one_sum = move.total == _sum(position, move)
    record = {**record, **arranging.written(position), "move": _written(move)}
    if "for_card" in change:
        record = _swapped(record, Card.parse(change["card"]), Card.parse(change["for_card"]))
        try:
            position, move = arranging.unchecked(record), read_move(record["move"])
        except CasinoError:
            raise bad_input("uneven-pile") from None
    else:
        position, move = _moved(position, move, change)
    move = move._replace(total=_sum(position, move)) if is_one_sum else move
    return {**record, **arranging.written(position), "move": _written(move)}


def _with_another_pile(record: PuzzleRecord, change: Alteration) -> PuzzleRecord:
    card = Card.parse(change["card"])
    pile = [each for each in parse_cards(record.get("pile", "")) if each != card]
    added = [] if "do" in change else [Card.parse(change.get("for_card", change["card"]))]
    return {**record, "pile": _spelt(list(dict.fromkeys([*pile, *added])))}


def altered(example: PuzzleRecord, change: Alteration) -> Altered:
    """The example's own words are left behind, since they may no longer be true."""
    record = read_record({name: value for name, value in example.items() if name in _KEPT})
    if not before_after.is_example(record):
        raise bad_input("no-moves")
    if "rules" in change:
        rules = Rules.parse(change["rules"])
        players = record.get("players") or Rules.parse(record.get("rules", "norwegian")).seats(None)
        seats = players if players in rules.player_counts else 0
        record = read_record({**record, "rules": str(rules), "players": seats})
    is_pile = record.get("goal") == "count"
    if "card" in change:
        record = (_with_another_pile if is_pile else _with_another_card)(record, change)
    position, quoted = arranging.unchecked(record), []
    try:
        figure = before_after.figure_html(record, changing=True)
        quoted = [] if is_pile else judged.on_a_move(record)["rules"]
    except CasinoError as error:
        if is_pile:
            raise
        why = str(error)
        if error.reason == "impossible-pile":  # its own sentence is for someone who types cards
            why = _(_NO_SUCH_PILE.get(error.data["problem"], _NO_SUCH_BUILD))
        figure = before_after.impossible_html(record, views.position_view(position), why)
    used = before_after.cards_in_the_move(record)
    return Altered(
        exercise=record,
        figure=figure,
        placed=[str(card) for card in (*position.cards, *parse_cards(record.get("pile", "")))],
        used=[str(card) for card in (*used, *_with_its_piles(position, used))],
        rules=quoted,
    )
