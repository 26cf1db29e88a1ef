"""What each wrong-answer option of a legal-or-not puzzle claims, checked without the engine's judge."""

from typing import NamedTuple

from casino_tutor import Card
from tests import naive

KINDS = {"takes": "capture", "builds": "build", "doubles": "double", "trails": "trail"}


class Claim(NamedTuple):
    kind: str
    played: list
    piles: list
    total: int | None


def read(position, text):
    words = text.split()
    at = next(place for place, word in enumerate(words) if word in KINDS)
    builds = words[at] == "builds"
    named = [Card.parse(word) for word in words[at + (3 if builds else 1) :]]
    piles = [pile for pile in position.table if any(card in pile.cards for card in named)]
    played = [Card.parse(word) for word in words[:at]] + [c for c in named if c in position.hand]
    return Claim(KINDS[words[at]], played, piles, int(words[at + 1]) if builds else None)


def is_legal(position, claim):
    return len(claim.played) == 1 and any(
        (move.kind, move.card, set(move.piles), move.total)
        == (claim.kind, claim.played[0], set(claim.piles), claim.total)
        for move in naive.legal_moves(position)
    )


def _capture_faults(position, claim):
    rules, card, piles = position.rules, claim.played[0], claim.piles
    values, numbers = naive.values(card, rules), [pile.value for pile in piles]
    loose = [pile.value for pile in piles if not pile.owner]
    odd_builds = [pile for pile in piles if pile.owner and pile.value not in values]
    alike = [pile for pile in position.table if pile.value == card.rank]

    def adds_up(supposed):
        return any(naive.splits(supposed, value) for value in values)

    fails = bool(values) and not adds_up(loose)
    in_hand = [max(naive.values(p.cards[0], rules), default=0) for p in piles if not p.owner]
    return {
        "wrong-sum": fails and not adds_up(numbers),
        "counted-twice": fails
        and not odd_builds
        and any(adds_up([*loose, again]) for again in loose),
        "build-in-sum": odd_builds and adds_up(numbers),
        "build-value": odd_builds,
        "hand-value": card.rank not in values and values and naive.splits(numbers, card.rank),
        "table-value": fails and adds_up(in_hand),
        "double-value": fails and adds_up([c.rank for pile in piles for c in pile.cards]),
        "ace-both-values": fails and len(values) == 2 and 1 in loose,
        "face-all": not values and rules.face_capture == "all" and len(piles) < len(alike),
        "face-one": not values and rules.face_capture == "one" and len(piles) > 1,
        "face-odd": not values and rules.face_capture == "odd" and len(piles) == 2,
    }


def _building_faults(position, claim, rest, owned):
    rules, card, piles = position.rules, claim.played[0], claim.piles
    total, builds = claim.total or card.rank, [pile for pile in piles if pile.owner]
    numbers = [card.rank, *(pile.value for pile in piles)]
    raised = [pile for pile in builds if pile.value != total]
    claims = claim.kind == "build" or builds or rules.locked_doubles
    holds = any(total in naive.values(other, rules) for other in rest)
    return {
        "building-off": not rules.building,
        "no-doubling": claim.kind == "double" and rules.compound_builds,
        "unequal-double": claim.kind == "double" and len(set(numbers)) > 1,
        "one-table-card": len(piles) > 1 and not rules.compound_builds,
        "two-builds": len(builds) > 1,
        "wrong-total": claim.kind == "build" and not naive.splits(numbers, total),
        "too-high": total > 16 or (total > 14 and not rules.hand_values),
        "raise-locked": any(pile.locked for pile in raised),
        "raise-own": any(pile.owner == 1 for pile in raised) and not rules.raise_own,
        "raise-partner": any(pile.owner == 3 for pile in raised) and position.players == 4,
        "raise-with-loose": any(pile.value + card.rank < total for pile in raised) and piles[1:],
        "no-card-for-build": claims and not holds,
        "cannot-collect": claims and not holds and any(other.rank == total for other in rest),
        "second-build": claims and owned and not rules.compound_builds,
    }


def broken_rules(position, claim):
    """The reason code of everything that could truly be said against a move."""
    if len(claim.played) > 1:
        return {"two-hand-cards"}
    rules, card = position.rules, claim.played[0]
    rest = [other for other in position.hand if other != card]
    owned = [p.value for p in position.table if p.owner == 1 and p not in claim.piles]
    touched = [card, *(each for pile in claim.piles for each in pile.cards)]
    is_pair = claim.kind == "capture" and len({each.rank for each in touched}) == 1
    faults = {
        "face-no-number": claim.piles
        and not is_pair
        and any(naive.is_picture(c, rules) for c in touched),
        "duty-trail": claim.kind == "trail" and rules.builder_duty and owned,
        "duty-card": not naive.keeps_duty(position, rest, owned),
    }
    if claim.kind == "capture":
        faults |= _capture_faults(position, claim)
    elif claim.kind != "trail":
        faults |= _building_faults(position, claim, rest, owned)
    return {reason for reason, found in faults.items() if found}
