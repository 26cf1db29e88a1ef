"""A move in words, with its sums."""

from collections.abc import Sequence

from ..engine import Move, Pile, Position
from ..engine.moves import WrittenMove
from ..text import N_, _, words

_CLAIMS = {
    "capture": N_("{card} takes {cards}"),
    "build": N_("{card} builds {total} with {cards}"),
    "double": N_("{card} doubles {cards}"),
    "trail": N_("{card} trails"),
}


def claim(position: Position, move: WrittenMove) -> str:
    """A move that may not be legal, just as it is announced. A build is named by its total."""
    builds = {
        card: words.pile(pile) for pile in position.table if pile.owner for card in pile.cards
    }
    named = dict.fromkeys(builds.get(card) or words.card(card) for card in move.named)
    played = words.cards(move.played)
    return _(_CLAIMS[move.kind], card=played, cards=words.all_of(named), total=move.total)


def short(move: Move) -> str:
    """A legal move without its sums, to stand inside a sentence."""
    cards = words.all_of(map(words.pile, move.piles))
    return _(_CLAIMS[move.kind], card=words.card(move.card), cards=cards, total=move.total)


def group_sum(group: Sequence[Pile]) -> str:
    first = group[0]
    if len(group) > 1:
        values = [part.value for part in group]
        return f"{words.addition(values)} = {sum(values)}"
    return _("build of {total}", total=first.value) if first.owner else words.card(first.cards[0])


def build_sums(position: Position, move: Move) -> list[str]:
    made = position.pile_made(move)
    if move.kind == "double":
        return [_("{value} on {value} is still {value}", value=made.value)]
    rows = [[stack[0].rank for stack in group] for group in made.groups]
    return [
        f"{words.addition(row)} = {made.value}" if len(row) > 1 else str(made.value) for row in rows
    ]


def told(position: Position, move: Move) -> str:
    """A legal move."""
    if move.kind == "trail":
        return _("{card} trails.", card=words.card(move.card))
    tell = {"capture": _capture, "double": _double, "build": _build}[move.kind]
    return tell(position, move)


def group(piles: Sequence[Pile]) -> str:
    if len(piles) == 1:
        return words.pile(piles[0])
    return f"{' + '.join(words.card(part.cards[0]) for part in piles)} ({group_sum(piles)})"


def _capture(position: Position, move: Move) -> str:
    groups = words.all_of(map(group, position.groups(move)))
    swept = position.rules.sweeps and position.empties_table(move)
    return words.sentences(
        _("{card} takes {groups}.", card=words.card(move.card), groups=groups),
        _("The table is swept!") if swept else "",
    )


def _double(position: Position, move: Move) -> str:
    made = position.pile_made(move)
    if made.owner:
        message = N_("{card} doubles {pile}. It is a locked build of {value}.")
    else:
        message = N_("{card} doubles {pile}. It is still worth {value}.")
    return _(message, card=words.card(move.card), pile=words.pile(move.piles[0]), value=made.value)


def _build(position: Position, move: Move) -> str:
    made = position.pile_made(move)
    base = next((part for part in move.piles if part.owner), None)
    if base and base.value != made.value:
        message = N_("{card} raises {piles} to {total}: {sums}.")
    elif base:
        message = N_("{card} adds to {piles}: {sums}.")
    elif made.locked:
        # Translators: a compound build is announced in the plural, as in "building nines".
        message = N_("{card} builds {total}s with {piles}: {sums}.")
    else:
        message = N_("{card} builds {total} with {piles}: {sums}.")
    piles = words.all_of(map(words.pile, [base] if base else move.piles))
    *others, last = build_sums(position, move)
    sums = _("{groups}, and also {last}", groups=", ".join(others), last=last) if others else last
    return words.sentences(
        _(message, card=words.card(move.card), piles=piles, total=made.value, sums=sums),
        "" if made.owner == position.seat else _("It is the partner’s build."),
    )
