"""The move that a typed question names. Whatever is not understood whole is not guessed at."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...engine import BIG_CASINO, DECK, LITTLE_CASINO, Card, CasinoError, Pile, Rules
from ...engine.piles import LOOSE
from ...formats.puzzles import PuzzleRecord, position_of
from .card_talk import Said, read, rewritten, signs

MOST_UNKNOWN_WORDS = 3
MOST_CARDS = 12

# Patterns over the signs of card_talk.py, and two more: `b` is a build on the table and `#` a total.
_ITEM = "[mx]?[cb]m?[hx]?"
_LIST = f"{_ITEM}(?:&?{_ITEM})*"
_PLAYED, _TAKEN = f"(?P<played>{_LIST})", f"(?:z?(?P<aimed>{_LIST})z?|z+)"
_MOVES = {
    "capture": (
        f"T{_TAKEN}?w{_PLAYED}",
        f"{_TAKEN}Y{_PLAYED}",
        f"[wP]z?{_PLAYED}[,t&Qi]*T{_TAKEN}?",
        f"{_PLAYED}Q?T{_TAKEN}",
        f"(?<![^,])T(?P<played>cm?)(?=[cz]){_TAKEN}",
        f"T{_TAKEN}?",
    ),
    "double": (f"D{_TAKEN}w{_PLAYED}",),
    "build": (
        f"R{_TAKEN}?#?w{_PLAYED}",
        f"[BP]o{_TAKEN}#?w{_PLAYED}",
        f"#w(?P<played>{_ITEM})[o&]{_TAKEN}",
        f"[PA]{_PLAYED}[otw]{_TAKEN}?",
        f"{_PLAYED}o{_TAKEN}(?=[&t]*#)",
        f"[PA]o?{_PLAYED}",
        f"[BR]o?{_TAKEN}?(?!c)",
        "#",
    ),
}
_HELD = f"(?<![yp])H(?P<first>{_LIST})|(?P<last>c(?:&?c)*h)"
_LYING = f"X(?P<first>{_ITEM}(?:[&,]?{_ITEM})*)|(?P<last>(?:c[&,]?)*c[Xx]|xc|b)"


class NamedMove(NamedTuple):
    """`is_plain` says that the words just ask whether it may be played. `added` was not named."""

    record: PuzzleRecord
    is_plain: bool
    added: Card | None


class _NotUnderstoodError(Exception):
    pass


def _as_build(parts: list[Said]) -> list[Said]:
    seat = {"i": 1, "m": 1, "p": 3}.get(parts[0].sign, 2)
    return [Said("b", max(part.value for part in parts), seat=seat)]


def _gathered(row: list[Said]) -> list[Said]:
    """With each build and each announced total as one sign."""
    row = [part for part in row if part.sign not in "?N"]
    row = rewritten(row, "[imyp]?H?U[cn]|[yp]B[cn]|(?:[iyp]H|[myp])?[cn][BU](?![cno])", _as_build)
    row = rewritten(row, "(?<=R)[myp]?c", _as_build)
    row = rewritten(row, "(?:[BS]t?|t)[cn]", lambda parts: [Said("#", parts[-1].value)])
    # Where builds are spoken of, it matters whose turn it is.
    return row if "b" in signs(row) else rewritten(row, "y(?=[Tc])", lambda _they: [])


class _Reading:
    """Takes what it understands out of a row, a part at a time."""

    def __init__(self, row: list[Said]) -> None:
        self.row = row

    def take(self, pattern: str) -> dict[str, list[Said]] | None:
        if not (found := re.search(pattern, signs(self.row))):
            return None
        parts = {name: self.row[slice(*found.span(name))] for name in found.groupdict()}
        self.row[slice(*found.span())] = [Said(",")]
        return parts

    def take_all(self, pattern: str) -> Iterator[Said]:
        while parts := self.take(pattern):
            yield from _things([*parts["first"], *parts["last"]])

    def move(self) -> tuple[str, list[Said], list[Said]]:
        for kind, patterns in _MOVES.items():
            for pattern in patterns:
                if (parts := self.take(pattern)) is not None:
                    played, aimed = parts.get("played", []), parts.get("aimed", [])
                    if re.search("[xb]", signs(played)) or re.search("[mh]", signs(aimed)):
                        raise _NotUnderstoodError
                    return kind, _things(played), _things(aimed)
        raise _NotUnderstoodError


def _things(parts: list[Said]) -> list[Said]:
    return [part for part in parts if part.sign in "cb"]


def _beside(named: list[Said], told: list[Said]) -> list[Said]:
    """What was told of and is not in the move. A card may be in both, once with its suit."""
    rest = list(told)
    for place, part in enumerate(named):
        for other in rest:
            if other[:2] == part[:2] and (
                other.suit == part.suit or not (other.suit and part.suit)
            ):
                named[place] = other if other.suit or other.seat else part
                rest.remove(other)
                break
    return rest


class _Deck:
    """Gives a card whose suit was not named one that makes it no special card."""

    def __init__(self, parts: list[Said]) -> None:
        named = {(part.value, part.suit) for part in parts}
        plain = (card for card in DECK if card not in (BIG_CASINO, LITTLE_CASINO))
        free = (card for card in plain if (card.rank, card.suit) not in named)
        self.left = sorted(free, key=lambda card: "HCDS".index(card.suit))

    def card(self, part: Said) -> Card:
        for card in DECK if part.suit else self.left:
            if card.rank == part.value and part.suit in ("", card.suit):
                self.left = [each for each in self.left if each != card]
                return card
        raise _NotUnderstoodError

    def pile(self, part: Said) -> Pile:
        if part.sign == "c":
            return LOOSE[self.card(part)]
        high = part.value // 2 + (part.value > 2)
        cards = (self.card(Said("c", value)) for value in (high, part.value - high))
        return Pile((tuple((card,) for card in cards),), part.seat)

    def collector(self, total: int, rules: Rules) -> Card | None:
        cards = (*self.left, BIG_CASINO, LITTLE_CASINO)
        return next((card for card in cards if total in rules.takes[card]), None)


def written(kind: str, played: list[Card], aimed: Sequence[Pile], total: int) -> str:
    verb = {"capture": "takes", "double": "doubles", "build": f"builds {total} with"}[kind]
    return " ".join([*map(str, played), verb, *(str(pile.cards[0]) for pile in aimed)])


def _meant(row: list[Said]) -> tuple[str, list[Said], list[Said], list[Said], list[Said]]:
    """The kind of move. Then what is played, held beside it, aimed at, and left lying."""
    reading = _Reading(row)
    kind, played, aimed = reading.move()
    held = _beside(played, [*reading.take_all(_HELD)])
    lying = _beside(aimed, [*reading.take_all(_LYING)])
    rest = signs(reading.row).translate(str.maketrans("", "", "#R" * (kind == "build")))
    is_whole = set(rest) <= set(",&tiQzhxX") and "b" not in signs(held)
    if not (is_whole and (aimed or lying)) or len(played + held + aimed + lying) > MOST_CARDS:
        raise _NotUnderstoodError
    return (kind, played, held, aimed, lying) if aimed else (kind, played, held, lying, [])


def _moves(row: list[Said], rules: Rules) -> Iterator[tuple[PuzzleRecord, Card | None]]:
    """One for each card that she may mean to play."""
    totals = {part.value for part in row if part.sign == "#"}
    kind, played, held, aimed, lying = _meant(row)
    deck, worth = _Deck(row), sum(part.value for part in aimed)
    hand = [deck.card(part) for part in (*played, *held)]
    table = tuple(deck.pile(part) for part in (*aimed, *lying))
    players = 4 * any(pile.owner == 3 for pile in table)
    for cards in [hand[: len(played)]] if played else [[card] for card in hand]:
        is_equal = kind == "build" and cards[0].rank == worth
        if len(totals) > 1 or (is_equal and not totals):
            continue  # eight, or fours?
        total = min(totals or [worth + sum(card.rank for card in cards)])
        doubles = is_equal and total == worth and rules.doubling
        record = PuzzleRecord(
            hand=" ".join(map(str, hand)),
            table=" ".join(map(str, table)),
            rules=str(rules),
            players=players,
            move=written("double" if doubles else kind, cards, table[: len(aimed)], total),
        )
        added = None if held else deck.collector(_total_without_a_card(record), rules)
        yield {**record, "hand": f"{record['hand']} {added or ''}".strip()}, added


def _total_without_a_card(record: PuzzleRecord) -> int:
    try:
        position_of(record).check(record["move"])
    except CasinoError as error:
        if error.reason in ("no-card-for-build", "build-without-card"):
            return int(error.data["total"])
    return 0


def named_move(question: str, rules: Rules) -> NamedMove | None:
    """Where she names her hand and not the card, it is one that can make the move, if any can."""
    row = read(question)
    said = signs(row)
    if said.count("?") > MOST_UNKNOWN_WORDS or re.search("[!ks]|Ni?H|Hi?N", said):
        return None
    is_plain = "Q" in said and not re.search("[N?]", said)
    with suppress(_NotUnderstoodError, CasinoError):  # such cards cannot lie on a table
        moves = [NamedMove(each, is_plain, added) for each, added in _moves(_gathered(row), rules)]
        return max(
            moves,
            key=lambda move: position_of(move.record).is_legal(move.record["move"]),
            default=None,
        )
    return None
