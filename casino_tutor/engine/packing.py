"""The heaviest capture on a table, found exactly and without listing the captures."""

from functools import lru_cache

from .sums import Counts, count, fits, groups, highest, spell, up_to

Weights = tuple[tuple[int, tuple[int, ...]], ...]  # each value, with its piles' weights, best first
_CROWDED = 12  # ways to make the total, beyond which sharper bounds repay their cost
_EPSILON = 1e-4


@lru_cache(1 << 14)
def heaviest(weights: Weights, total: int) -> Counts:
    """Branch and bound: the highest value left joins a group, or stays on the table."""
    weight = dict(weights)
    counts = count(value for value, piles in weights for _ in piles)
    ways = groups(counts, total)
    most_groups = sum(value * len(piles) for value, piles in weights) // total
    price, group_price = {value: float(piles[-1]) for value, piles in weights}, 0.0
    likely: list[Counts] = []
    if len(ways) > _CROWDED:
        price, group_price, likely = _prices(weights, ways, most_groups)

    def worth(left: Counts, part: Counts) -> tuple[int, float, int]:
        """The weight, price and sum of the best piles in `left` that have the values in `part`."""
        won, priced, pips = 0, 0.0, 0
        for value, number in spell(part):
            piles = weight[value]
            first = len(piles) - (left >> 4 * value & 15)
            gain = sum(piles[first : first + number])
            won += gain
            priced += gain + number * (price[value] - piles[-1])
            pips += number * value
        return won, priced, pips

    led_by: dict[int, list[Counts]] = {value: [] for value in weight}
    for way in ways:
        led_by[highest(way)].append(way)
    best, best_weight = 0, 0
    reached: dict[Counts, int] = {}

    def search(left: Counts, taken: Counts, won: int, priced: float, pips: int) -> None:
        nonlocal best, best_weight
        if won > best_weight:
            best, best_weight = taken, won
        if not left or reached.get(left, -1) >= won:
            return
        reached[left] = won
        value = highest(left)
        options = []
        for part in [*(way for way in led_by[value] if fits(way, left)), 0]:
            gone = part or left - up_to(left, value - 1)
            gain, cost, size = worth(left, gone)
            after = (won + gain if part else won, priced - cost, pips - size)
            ceiling = after[0] + after[1] + group_price * (after[2] // total)
            options.append((round(ceiling, 6), gone, part, after))
        for ceiling, gone, part, after in sorted(options, reverse=True):
            if ceiling + _EPSILON >= best_weight + 1:
                search(left - gone, taken + part, *after)

    # Start from the likely groups, then loosen them one by one. The last search starts from
    # nothing, so the answer is exact; by then it rarely has anything left to prove.
    for kept in range(len(likely), -1, -1):
        start = sum(likely[:kept])
        left = counts - start
        search(left, start, worth(counts, start)[0], *worth(left, left)[1:])
    return best


def _prices(
    weights: Weights, ways: tuple[Counts, ...], most_groups: int
) -> tuple[dict[int, float], float, list[Counts]]:
    """Prices for values and groups such that no group is worth more than it costs.

    The price of the whole table is then a ceiling on any capture. The lowest such prices are the
    dual of "take fractions of groups", which the simplex method solves in a few pivots.
    Also returned: the whole groups among those fractions, as a place to start.
    """
    lightest = {value: piles[-1] for value, piles in weights}
    uses = [dict(spell(way)) for way in ways]
    needs = [[float(use.get(value, 0)) for use in uses] for value in lightest] + [[1.0] * len(ways)]
    limits = [*(len(piles) for _, piles in weights), most_groups]
    # The tiny differences between limits keep the method from cycling.
    rows = [
        [*need, *(float(row == other) for other in range(len(needs))), limit + 1e-9 * (row + 1)]
        for row, (need, limit) in enumerate(zip(needs, limits, strict=True))
    ]
    costs = [-float(sum(lightest[v] * n for v, n in use.items())) for use in uses]
    costs += [0.0] * (len(rows) + 1)
    basis: dict[int, int] = {}
    while (lowest := min(costs[:-1])) < -1e-9:
        column = costs.index(lowest)
        pivot = min((row for row in rows if row[column] > 1e-9), key=lambda r: r[-1] / r[column])
        basis[rows.index(pivot)] = column
        pivot[:] = [cell / pivot[column] for cell in pivot]
        for row in (*rows, costs):
            if row is not pivot and (factor := row[column]):
                row[:] = [cell - factor * step for cell, step in zip(row, pivot, strict=True)]
    *value_prices, group_price = costs[len(ways) : -1]
    likely = [
        ways[column]
        for row, column in basis.items()
        if column < len(ways)
        for _ in range(int(rows[row][-1] + _EPSILON))
    ]
    return dict(zip(lightest, value_prices, strict=True)), group_price, likely
