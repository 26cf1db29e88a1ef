"""Cards, piles, moves and counts, in words."""

from collections.abc import Iterable, Sequence

from ...engine import Card, Move, Pile, Position
from ...engine.cards import RANKS
from ...engine.position import pile_made

SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
ITEMS = {
    "most-cards": "Most cards",
    "most-spades": "Most spades",
    "big-casino": "Big casino (10♦)",
    "little-casino": "Little casino (2♠)",
    "aces": "Aces",
    "each-spade": "Each spade",
    "last-capture": "Last capture",
    "sweeps": "Sweeps",
}


def card(shown: Card) -> str:
    return RANKS[shown.rank - 1] + SYMBOLS[shown.suit]


def spoken(shown: Card) -> str:
    return f"{RANK_NAMES.get(shown.rank, shown.rank)} of {SUIT_NAMES[shown.suit]}"


def listed(parts: Iterable[object], joiner: str = "and") -> str:
    *first, last = [str(part) for part in parts] or ["nothing"]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def cards(shown: Iterable[Card]) -> str:
    return listed(map(card, shown))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def a_number(number: int) -> str:
    return f"{'an' if number in (8, 11, 18) else 'a'} {number}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(text: object) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text))
    return f"“{shown[:40]}…”" if len(shown) > 40 else f"“{shown}”"


def pile(shown: Pile) -> str:
    if shown.owner:
        return f"the build of {shown.value}"
    return f"the doubled {card(shown.cards[0])}" if len(shown.cards) > 1 else card(shown.cards[0])


def addition(numbers: Sequence[int]) -> str:
    return " + ".join(map(str, numbers))


def group_sum(group: Sequence[Pile]) -> str:
    if len(group) > 1:
        values = [part.value for part in group]
        return f"{addition(values)} = {sum(values)}"
    return f"build of {group[0].value}" if group[0].owner else card(group[0].cards[0])


def build_sums(position: Position, move: Move) -> list[str]:
    made = pile_made(position, move)
    if move.kind == "double":
        return [f"{made.value} on {made.value} is still {made.value}"]
    rows = [[stack[0].rank for stack in group] for group in made.groups]
    return [f"{addition(row)} = {made.value}" if len(row) > 1 else str(made.value) for row in rows]


def move(position: Position, played: Move) -> str:
    """A legal move as a sentence, with its sums."""
    name = card(played.card)
    if played.kind == "trail":
        return f"{name} trails."
    if played.kind == "capture":
        groups = [
            f"{' + '.join(card(part.cards[0]) for part in group)}"
            f" ({group_sum(group)})" if len(group) > 1 else pile(group[0])
            for group in position.groups(played)
        ]  # fmt: skip
        sweep = position.rules.sweeps and position.empties_table(played)
        return f"{name} takes {listed(groups)}.{' The table is swept!' if sweep else ''}"
    made = pile_made(position, played)
    if played.kind == "double":
        ending = f"a locked build of {made.value}" if made.owner else f"still worth {made.value}"
        return f"{name} doubles {pile(played.piles[0])}. It is {ending}."
    sums = listed(build_sums(position, played))
    base = next((part for part in played.piles if part.owner), None)
    whose = "" if made.owner == position.seat else " It is the partner’s build."
    if base and base.value != made.value:
        return f"{name} raises {pile(base)} to {made.value}: {sums}.{whose}"
    if base:
        return f"{name} adds to {pile(base)}: {sums}.{whose}"
    total = f"{made.value}s" if made.locked else made.value
    return f"{name} builds {total} with {listed(map(pile, played.piles))}: {sums}.{whose}"
