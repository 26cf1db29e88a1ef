"""Ceilings on what one card can capture. They let `packing` prove an answer on a crowded table."""

from typing import NamedTuple

from .sums import ONE, Counts, spell

Weights = tuple[tuple[int, tuple[int, ...]], ...]  # each value, with its piles' weights, best first
_CROWDED = 12  # ways to make the total, beyond which sharp bounds repay their cost
_TINY = 1e-9


class Bounds(NamedTuple):
    """No group is worth more than the prices of its values, plus `group_price`."""

    price: dict[int, float]
    group_price: float
    most_groups: int
    most_weight: int
    likely: list[Counts]  # groups that a best capture probably has


def bounds(weights: Weights, ways: tuple[Counts, ...], total: int) -> Bounds:
    lightest = {value: float(piles[-1]) for value, piles in weights}
    most_groups = sum([value * len(piles) for value, piles in weights]) // total
    if len(ways) <= _CROWDED:
        return Bounds(lightest, 0, most_groups, sum([sum(piles) for _, piles in weights]), [])
    # Allowing fractions of groups gives a linear programme, whose answer no real capture beats.
    uses = [dict(spell(way)) for way in ways]
    needs = [[use.get(value, 0) for use in uses] for value in lightest]
    stocks = [len(piles) for _, piles in weights]
    each_one = [1] * len(ways)
    most_groups = int(sum(_maximise(each_one, needs, stocks)[0].values()) + 1e-4)
    gains = [sum([int(lightest[v]) * n for v, n in use.items()]) for use in uses]
    amounts, (*prices, group_price) = _maximise(gains, [*needs, each_one], [*stocks, most_groups])
    likely = [ways[way] for way, amount in amounts.items() for _ in range(int(amount + 1e-4))]
    most_weight, _ = heaviest_by_sum(weights, total, most_groups)
    return Bounds(
        dict(zip(lightest, prices, strict=True)), group_price, most_groups, most_weight, likely
    )


def heaviest_by_sum(weights: Weights, total: int, most_groups: int) -> tuple[int, Counts]:
    """The heaviest piles whose sum is a whole number of groups, whether or not they split."""
    # One int holds a weight above a `Counts`, so that `min` compares both at once. Among equals
    # the low cards are taken, since they split most easily.
    unit = ONE[-1]
    costs = [(value, pile * unit - ONE[value]) for value, piles in weights for pile in piles]
    spare = sum([value for value, _ in costs]) - total * most_groups
    # The cheapest way to leave each sum on the table. Beyond `spare`, only the remainder matters.
    cheapest = [0] + [unit**2] * (spare + total - 1)
    for value, cost in costs:
        left = [old + cost for old in cheapest]
        cheapest[value:] = map(min, cheapest[value:], left)
        cheapest[spare : spare + value] = map(min, cheapest[spare:], left[-value:])
    weight, counts = divmod(cheapest[spare] - sum([cost for _, cost in costs]), unit)
    return -weight, counts


def _maximise(
    gains: list[int], needs: list[list[int]], limits: list[int]
) -> tuple[dict[int, float], list[float]]:
    """The simplex method: how much of each column to take, and the price of each limit."""
    # The tiny differences between limits keep it from cycling.
    rows: list[list[float]] = [
        [*need, *(row == other for other in range(len(needs))), limit + _TINY * (row + 1)]
        for row, (need, limit) in enumerate(zip(needs, limits, strict=True))
    ]
    costs = [-float(gain) for gain in gains] + [0.0] * (len(rows) + 1)
    basis: dict[int, int] = {}
    while (lowest := min(costs[:-1])) < -_TINY:
        column = costs.index(lowest)
        _, number = min((r[-1] / r[column], n) for n, r in enumerate(rows) if r[column] > _TINY)
        basis[number], pivot = column, rows[number]
        pivot[:] = [cell / pivot[column] for cell in pivot]
        for row in (*rows, costs):
            if row is not pivot and (factor := row[column]):
                row[:] = [cell - factor * step for cell, step in zip(row, pivot, strict=True)]
    amounts = {column: rows[row][-1] for row, column in basis.items() if column < len(gains)}
    return amounts, costs[len(gains) : -1]
