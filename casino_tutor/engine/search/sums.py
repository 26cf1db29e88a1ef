"""The arithmetic of captures: which values split into groups of a total.

Suits do not matter here, so a heap of cards is a `Counts`: one int with four bits for each
value. Sixteen low cards are then 625 heaps instead of 65,536 sets.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations

from ..piles import Pile

Counts = int
ONE = [1 << 4 * value for value in range(18)]
_GUARDS = 8 * sum(ONE)
_CACHE = 1 << 15


def count(values: Iterable[int]) -> Counts:
    return sum([ONE[value] for value in values])


def up_to(counts: Counts, total: int) -> Counts:
    """Drop the values that are too high to be part of `total`."""
    return counts & ONE[total + 1] - 1


def highest(counts: Counts) -> int:
    return (counts.bit_length() - 1) // 4


def fits(part: Counts, whole: Counts) -> bool:
    # Taking more of a value than there is borrows that value's guard bit.
    return (whole | _GUARDS) - part & _GUARDS == _GUARDS


@lru_cache(_CACHE)
def spell(counts: Counts) -> tuple[tuple[int, int], ...]:
    """Pairs of a value and how many there are of it, highest first."""
    if not counts:
        return ()
    value = highest(counts)
    return ((value, counts >> 4 * value), *spell(up_to(counts, value - 1)))


@lru_cache(_CACHE)
def groups(counts: Counts, total: int) -> tuple[Counts, ...]:
    """Every way to make `total` once."""
    if not total:
        return (0,)
    counts = up_to(counts, total)
    if not counts:
        return ()
    value = highest(counts)
    rests = groups(up_to(counts - ONE[value], total - value), total - value)
    return (*[ONE[value] + rest for rest in rests], *groups(up_to(counts, value - 1), total))


def selections(counts: Counts, total: int) -> Iterable[Counts]:
    """Every part of `counts` that splits into groups of `total`, once each."""
    ways = groups(up_to(counts, total), total)
    if len(ways) < 2 and (not ways or not fits(2 * ways[0], counts)):
        return ways
    return _unions(ways, counts)


def selections_with(played: Counts, counts: Counts, total: int) -> Iterable[Counts]:
    """Every part of `counts` that splits into groups of `total` when the `played` card joins it."""
    if not played:
        return selections(counts, total)
    missing = total - highest(played)
    starts = groups(up_to(counts, missing), missing)
    if not starts:
        return ()
    return chain(starts, _unions(groups(up_to(counts, total), total), counts, starts))


def _unions(
    ways: tuple[Counts, ...], counts: Counts, starts: tuple[Counts, ...] = (0,)
) -> Iterator[Counts]:
    found, seen, guarded = list(starts), set(starts), counts | _GUARDS
    for group in ways:
        for earlier in found:  # grows as it is read, so a group can be used again
            joined = earlier + group
            if guarded - joined & _GUARDS == _GUARDS and joined not in seen:
                seen.add(joined)
                found.append(joined)
                yield joined


def split(values: Sequence[int], total: int) -> tuple[Counts, ...] | None:
    """One way to put all of `values` into groups of `total`, or None."""
    if total < 1 or sum(values) % total or max(values, default=0) > total:
        return None
    return _split(count(values), total)


@lru_cache(_CACHE)
def _split(counts: Counts, total: int) -> tuple[Counts, ...] | None:
    if not counts:
        return ()
    # Two cards that make the total can always go together: their partners would make it too.
    # Taking such pairs first is what keeps a table of forty cards instant.
    pairs = (ONE[value] + ONE[total - value] for value, _ in spell(counts) if value < total)
    pair = next((pair for pair in pairs if fits(pair, counts)), 0)
    top = highest(counts)
    rests = () if pair else groups(up_to(counts - ONE[top], total - top), total - top)
    for group in [pair] if pair else [ONE[top] + rest for rest in rests]:
        others = _split(counts - group, total)
        if others is not None:
            return (group, *others)
    return None


def grouped(piles: Sequence[Pile], total: int) -> list[tuple[Pile, ...]] | None:
    """The loose `piles` laid out in groups of `total`, or None if that cannot be done."""
    ways = split([pile.value for pile in piles], total)
    if ways is None:
        return None
    waiting = by_value(piles)
    laid = [
        tuple(waiting[value].pop(0) for value, number in spell(way) for _ in range(number))
        for way in ways
    ]
    return sorted(laid, key=len)


def by_value(piles: Iterable[Pile]) -> dict[int, list[Pile]]:
    sorted_piles: dict[int, list[Pile]] = {}
    for pile in piles:
        sorted_piles.setdefault(pile.value, []).append(pile)
    return sorted_piles


def pile_choices(selection: Counts, piles: dict[int, list[Pile]]) -> Iterable[tuple[Pile, ...]]:
    """Every set of real piles that has the values in `selection`."""
    chosen: list[tuple[Pile, ...]] = [()]
    for value, number in spell(selection):
        alike = piles[value]
        if len(alike) == number and len(chosen) == 1:
            chosen[0] += tuple(alike)
        elif len(chosen) > 64:  # stay lazy: one selection can stand for millions of sets
            rest = up_to(selection, value)
            return (start + end for start in chosen for end in pile_choices(rest, piles))
        else:
            chosen = [start + end for end in combinations(alike, number) for start in chosen]
    return chosen
