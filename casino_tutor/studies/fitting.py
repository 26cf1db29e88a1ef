"""Fit the weights in `players/reading.py` to seeded games, and print them: python -m casino_tutor.studies.fitting"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import prod

from ..engine import Dice, Round
from ..players import choose_move
from ..players.outlook import POINT, Outlook
from ..players.reading import Leftovers, signs_of

ROUNDS = 360
_FORMS = ("norwegian", "american")
_PLAY_OUTS = 6
# Not only the expert, since it must read people too.
_SEATINGS = (
    ("expert", "expert"),
    ("expert", "expert"),
    ("expert", "counter"),
    ("counter", "expert"),
)

Sighting = tuple[
    Counter[tuple[str, ...]], Counter[tuple[str, ...]]
]  # the unseen cards' signs, and the held ones'
Ending = tuple[tuple[float, ...], float]


def _sighting(round_: Round) -> Sighting:
    outlook, other = Outlook(round_.view()), 3 - round_.seat
    signs = defaultdict(list)
    for card, sign in signs_of(outlook, other):
        signs[card].append(sign)
    unseen, held = (
        Counter(tuple(signs[card]) for card in cards)
        for cards in (outlook.unseen, round_.hands[other - 1])
    )
    return unseen, held


def _lead_after_the_deal(round_: Round, outlook: Outlook) -> int:
    before, side = round_.won, round_.side
    for _turn in range(8):
        round_ = round_.play(choose_move(round_.view(), "counter"))
    gains = [
        sum(outlook.worth[card] for card in pile[len(old) :]) + outlook.sweep * (sweeps - had)
        for pile, old, sweeps, had in zip(
            round_.won.piles, before.piles, round_.won.sweeps, before.sweeps, strict=True
        )
    ]
    return gains[side] - gains[1 - side]


def _endings(before: Round, dealt: Round, dice: Dice) -> Iterator[Ending]:
    """What the table adds to the leader's next deal, beside the same hands at an empty table."""
    leftovers, outlook = Leftovers(Outlook(before.view())), Outlook(dealt.view())
    traits, empty = (leftovers.traits(leftovers.outlook.spot(table)) for table in (dealt.table, ()))
    for _again in range(_PLAY_OUTS):
        cards = tuple(dice.shuffled([*dealt.hands[0], *dealt.hands[1], *dealt.stock]))
        round_ = dealt._replace(hands=(cards[:4], cards[4:8]), stock=cards[8:])
        gain = _lead_after_the_deal(round_, outlook) - _lead_after_the_deal(
            round_._replace(table=()), outlook
        )
        yield tuple((a - b) / POINT for a, b in zip(traits, empty, strict=True)), gain / POINT


def watch(number: int) -> tuple[list[Sighting], list[Ending]]:
    round_, dice = Round.deal(_FORMS[number % 2], 2, f"fitting/{number}"), Dice(number)
    sightings: list[Sighting] = []
    endings: list[Ending] = []
    levels = _SEATINGS[number // 2 % len(_SEATINGS)]
    while not round_.is_last_deal:
        sightings += [_sighting(round_)] * (0 < len(round_.hands[1 - round_.side]) < 4)
        before, round_ = (
            round_,
            round_.play(choose_move(round_.view(), levels[round_.side], number)),
        )
        if len(round_.stock) < len(before.stock) and not any(pile.owner for pile in round_.table):
            endings += _endings(before, round_, dice)
    return sightings, endings


def fit_signs(sightings: list[Sighting]) -> dict[str, float]:
    """Scale each weight until its sign is expected in hands as often as it was there. The 2 keeps rare ones near 1."""
    found = Counter(
        sign for _unseen, held in sightings for signs in held.elements() for sign in signs
    )
    weights: dict[str, float] = defaultdict(lambda: 1.0)
    for _step in range(60):
        expected: dict[str, float] = defaultdict(float)
        for unseen, held in sightings:
            odds = {
                signs: count * prod(weights[sign] for sign in signs)
                for signs, count in unseen.items()
            }
            scale = held.total() / sum(odds.values())
            for signs, each in odds.items():
                for sign in signs:
                    expected[sign] += scale * each
        for sign, each in expected.items():
            weights[sign] *= ((found[sign] + 2) / (each + 2 * weights[sign])) ** 0.35
    return {sign: round(weights[sign], 2) for sign in sorted(weights)}


def fit_traits(endings: list[Ending]) -> tuple[float, ...]:
    """Least squares, one weight at a time."""
    places = range(len(endings[0][0]))
    both = [[sum(x[i] * x[j] for x, _y in endings) for j in places] for i in places]
    gains, weights = [sum(x[i] * y for x, y in endings) for i in places], [0.0 for _i in places]
    for _step in range(2000):
        for i in places:
            weights[i] += (gains[i] - sum(both[i][j] * weights[j] for j in places)) / both[i][i]
    return tuple(round(weight, 2) for weight in weights)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        watched = list(pool.map(watch, range(ROUNDS)))
    print(
        "SIGNS =",
        fit_signs([sighting for sightings, _endings in watched for sighting in sightings]),
    )
    print("TRAITS =", fit_traits([ending for _clues, endings in watched for ending in endings]))
