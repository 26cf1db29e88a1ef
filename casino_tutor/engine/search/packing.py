"""The heaviest capture on a table, found exactly and without listing the captures."""

from functools import lru_cache

from .bounds import Weights, bounds, heaviest_by_sum
from .sums import ONE, Counts, count, fits, groups, highest, spell, split, up_to

_EPSILON = 1e-4
_MANY_PILES = 14


@lru_cache(1 << 14)
def heaviest(weights: Weights, total: int, beat: int | None = None) -> Counts:
    """Branch and bound: the highest value left joins a group, or stays on the table.

    Given a weight to `beat`, it stops at the first capture that does. If none can, its answer
    may be any lighter one. That is much quicker, and is all that a verdict needs.
    """
    weight = dict(weights)
    counts = count(value for value, piles in weights for _ in piles)
    if sum(map(len, weight.values())) >= _MANY_PILES:
        # With so many cards to arrange, the best sum can usually be split, and then it is the answer.
        pips = sum([value * len(piles) for value, piles in weights])
        at_most, guess = heaviest_by_sum(weights, total, pips // total)
        if beat is not None and at_most <= beat:
            return 0
        if split([value for value, number in spell(guess) for _ in range(number)], total):
            return guess
    ways = groups(counts, total)
    price, group_price, most_groups, most_weight, likely = bounds(weights, ways, total)
    led_by = {value: [way for way in ways if highest(way) == value] for value in weight}
    best, best_weight = 0, max(beat or 0, 0)
    enough = most_weight if beat is None else min(most_weight, best_weight + 1)
    reached: dict[Counts, int] = {}

    def worth(left: Counts, part: Counts) -> tuple[int, float, int]:
        """The weight, price and sum of the best piles in `left` that have the values in `part`."""
        won, priced, pips = 0, 0.0, 0
        for value, number in spell(part):
            piles = weight[value]
            first = len(piles) - (left // ONE[value] & 15)
            gain = sum(piles[first : first + number])
            won += gain
            priced += gain + number * (price[value] - piles[-1])
            pips += number * value
        return won, priced, pips

    def search(left: Counts, taken: Counts, made: int, won: int, priced: float, pips: int) -> None:
        nonlocal best, best_weight
        if won > best_weight:
            best, best_weight = taken, won
        if not left or best_weight >= enough or reached.get(left, -1) >= won:
            return
        reached[left] = won
        value = highest(left)
        options = []
        for way in [*(way for way in led_by[value] if fits(way, left)), 0]:
            gone = way or left - up_to(left, value - 1)
            gain, cost, size = worth(left, gone)
            after = (made + bool(way), won + gain * bool(way), priced - cost, pips - size)
            groups_left = min(most_groups - after[0], after[3] // total)
            ceiling = after[1] + after[2] + group_price * groups_left
            options.append((round(ceiling, 6), gone, way, after))
        for ceiling, gone, way, after in sorted(options, reverse=True):
            if ceiling + _EPSILON >= best_weight + 1:
                search(left - gone, taken + way, *after)

    # Start from the likely groups, then loosen them one by one. The last search starts from
    # nothing, so the answer is exact; by then it rarely has anything left to prove.
    for kept in range(len(likely), -1, -1):
        start = sum(likely[:kept])
        left = counts - start
        search(left, start, kept, worth(counts, start)[0], *worth(left, left)[1:])
    return best
