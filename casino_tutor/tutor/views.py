"""Positions, moves and scores as the data that a board draws. The board adds no knowledge."""

from collections.abc import Sequence

from ..engine import Card, Move, Pile, Position, Rules, Score
from ..engine.duty import is_ours
from .exercise import Json
from .wording import words


def hand_card(card: Card, rules: Rules) -> Json:
    shown = {"card": str(card), "label": words.spoken(card)}
    values = rules.takes[card]
    if values and (values != (card.rank,) or card.rank > 10):
        shown["badge"] = words.listed(values, "or")
        shown["label"] += f", captures {words.listed(values, 'or')}"
    return shown


def _owner(position: Position, pile: Pile, names: Sequence[str]) -> str:
    if names:
        return names[pile.owner - 1]
    if pile.owner == position.seat:
        return "Yours"
    if is_ours(position, pile):
        return "Partner’s"
    return "Theirs" if position.players == 2 else f"Seat {pile.owner}"


def pile_view(position: Position, pile: Pile, names: Sequence[str] = ()) -> Json:
    top, rules = pile.cards[0], position.rules
    shown: Json = {"card": str(top), "label": words.spoken(top)}
    if pile.owner:
        owner = _owner(position, pile, names)
        cards = words.listed(map(words.spoken, pile.cards))
        locked = ", locked" * pile.locked
        label = f"build of {pile.value}, {owner}{locked}: {cards}"
        fan = [str(card) for card in pile.cards]
        return shown | {"label": label, "fan": fan, "total": pile.value, "owner": owner,
                        "locked": pile.locked}  # fmt: skip
    if len(pile.cards) > 1:
        shown["count"] = len(pile.cards)
        shown["label"] += f", doubled, {len(pile.cards)} cards"
    if "badge" in hand_card(top, rules):
        shown["badge"] = str(pile.value)
        shown["label"] += f", worth {pile.value}"
    return shown


def position_view(position: Position, names: Sequence[str] = ()) -> Json:
    return {
        "hand": [hand_card(card, position.rules) for card in position.hand],
        "table": [pile_view(position, pile, names) for pile in position.table],
    }


def open_hand(name: str, cards: Sequence[Card], rules: Rules) -> Json:
    return {"name": name, "cards": [hand_card(card, rules) for card in cards]}


def actions(rules: Rules) -> list[str]:
    building = ["build"] if rules.compound_builds else ["build", "double"]
    return ["capture", *building * rules.building, "trail"]


def pile_ids(piles: Sequence[Pile]) -> list[str]:
    return [str(pile.cards[0]) for pile in piles]


def step(position: Position, move: Move, who: str = "") -> Json:
    """A legal move, with the groups and sums that the board shows before the cards move."""
    sums = []
    if move.kind == "capture":
        sums = [{"piles": pile_ids(g), "text": words.group_sum(g)} for g in position.groups(move)]
    elif move.kind != "trail":
        text = ", ".join(words.build_sums(position, move))
        sums = [{"piles": pile_ids(move.piles), "text": text}]
    text = words.move(position, move)
    return {"text": f"{who}: {text}" if who else text, "card": str(move.card), "sums": sums}


def pointer(move: Move) -> Json:
    """The buttons that make a move."""
    attempt = {"action": move.kind, "card": str(move.card), "piles": pile_ids(move.piles)}
    return attempt | ({"total": move.total} if move.total else {})


def score_sheet(score: Score, names: Sequence[str]) -> Json:
    counts = {"most-cards": "cards", "most-spades": "spades"}
    rows = []
    for item, label in words.ITEMS.items():
        if item in counts or any(item in side for side in score.items):
            if item in counts:
                label += f" ({' to '.join(str(getattr(h, counts[item])) for h in score.hauls)})"
            rows.append([label, *(side.get(item, 0) for side in score.items)])
    return {"names": list(names), "rows": rows, "totals": list(score.totals)}
