"""A second move finder: slow, written straight from the rules, sharing no logic with the engine."""

from functools import cache, lru_cache
from itertools import combinations

from casino_tutor import Move


def subsets(items):
    return [part for size in range(1, len(items) + 1) for part in combinations(items, size)]


def splits(numbers, total):
    return _splits(tuple(sorted(numbers)), total)


@cache
def _splits(numbers, total):
    if not numbers:
        return True
    first, *rest = numbers
    return any(
        first + sum(rest[i] for i in chosen) == total
        and splits([n for i, n in enumerate(rest) if i not in chosen], total)
        for chosen in [(), *subsets(range(len(rest)))]
    )


def is_picture(card, rules):
    return card.rank > 10 and not rules.numbered_courts


def values(card, rules):
    if is_picture(card, rules):
        return []
    if rules.hand_values:
        return [14 if card.rank == 1 else {"2S": 15, "10D": 16}.get(str(card), card.rank)]
    return [1, 14] if card.rank == 1 and rules.high_ace else [card.rank]


def can_capture(position, card, piles):
    rules = position.rules
    if is_picture(card, rules):
        alike = {pile for pile in position.table if pile.cards[0].rank == card.rank}
        sizes = {"all": {len(alike)}, "one": {1}, "odd": {1, 3}}[rules.face_capture]
        return set(piles) <= alike and len(piles) in sizes
    if any(is_picture(pile.cards[0], rules) for pile in piles):
        return False
    loose = [pile.value for pile in piles if not pile.owner]
    return any(
        all(pile.value == value for pile in piles if pile.owner) and splits(loose, value)
        for value in values(card, rules)
    )


def same_side(position, seat):
    return seat == position.seat or (position.players == 4 and (seat - position.seat) % 2 == 0)


def makes_total(position, card, piles, total):
    rules = position.rules
    builds = [pile for pile in piles if pile.owner]
    loose = [pile.value for pile in piles if not pile.owner]
    if len(builds) > 1 or any(is_picture(c, rules) for p in piles for c in (*p.cards, card)):
        return False
    raises = builds and builds[0].value + card.rank == total and not builds[0].locked
    raises = raises and (rules.raise_own or not same_side(position, builds[0].owner))
    if not rules.compound_builds:
        return len(piles) == 1 and (raises or (loose and loose[0] + card.rank == total))
    if raises:
        return splits(loose, total)
    return (not builds or builds[0].value == total) and splits([*loose, card.rank], total)


def keeps_duty(position, rest, owned):
    if not position.rules.builder_duty:
        return True
    wanted = set(owned)
    aces = sum(card.rank == 1 for card in rest)
    held = all(any(total in values(card, position.rules) for card in rest) for total in wanted)
    return held and not ({1, 14} <= wanted and aces < 2)


@lru_cache(50_000)
def legal_moves(position):
    rules, seat, found = position.rules, position.seat, set()
    for card in position.hand:
        rest = [other for other in position.hand if other != card]
        if not (rules.builder_duty and any(pile.owner == seat for pile in position.table)):
            found.add(Move("trail", card))
        for piles in subsets(position.table):
            owned = [p.value for p in position.table if p.owner == seat and p not in piles]
            if can_capture(position, card, piles) and keeps_duty(position, rest, owned):
                found.add(Move("capture", card, piles))
            if not rules.building:
                continue
            for total in range(1, 17):
                if may_claim(position, rest, owned, total) and makes_total(
                    position, card, piles, total
                ):
                    found.add(Move("build", card, piles, total))
            if not rules.compound_builds and [pile.value for pile in piles] == [card.rank]:
                as_build = piles[0].owner or rules.locked_doubles
                if (
                    may_claim(position, rest, owned, card.rank)
                    if as_build
                    else keeps_duty(position, rest, owned)
                ):
                    found.add(Move("double", card, piles))
    return frozenset(found)


def may_claim(position, rest, owned, total):
    rules = position.rules
    if any(total in values(card, rules) for card in rest):
        return (rules.compound_builds or not owned) and keeps_duty(position, rest, [*owned, total])
    partners = [
        p
        for p in position.table
        if p.owner not in (0, position.seat) and same_side(position, p.owner)
    ]
    return (
        rules.compound_builds
        and any(p.value == total for p in partners)
        and keeps_duty(position, rest, owned)
    )


def points(position, move):
    rules, names = position.rules, [str(card) for card in move.cards]
    return (
        rules.big_casino_points * ("10D" in names)
        + rules.little_casino_points * ("2S" in names)
        + rules.ace_points * sum(name[0] == "A" for name in names)
        + rules.each_spade_points * sum(name[-1] == "S" for name in names)
        + (rules.sweeps and set(move.piles) == set(position.table))
    )


def pruned_minimax(round_, low=-99, high=99):
    """The same, leaving out lines that cannot matter, for hands of four."""
    if round_.is_over:
        return minimax(round_)
    for move in sorted(legal_moves(round_.position), key=lambda move: -len(move.piles)):
        margin = pruned_minimax(round_.play(move), low, high)
        low, high = (max(low, margin), high) if round_.seat == 1 else (low, min(high, margin))
        if low >= high:
            break
    return low if round_.seat == 1 else high


def minimax(round_):
    """Seat 1's final margin, with no pruning, and no memory of any margin."""
    if round_.is_over:
        mine, theirs = round_.score().totals
        return mine - theirs
    margins = [minimax(round_.play(move)) for move in legal_moves(round_.position)]
    return max(margins) if round_.seat == 1 else min(margins)
