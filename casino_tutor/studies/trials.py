"""One batch of each study. A batch is a pure function of its name, form and number."""

from collections import defaultdict
from collections.abc import Iterator

from ..engine import Round
from ..players import choose_move
from .habits import HABITS, WITHOUT, plain_move

BATCH = 10  # deals
BATCHES = {**dict.fromkeys(HABITS, 100), "self-play": 100}
Sums = dict[str, list[int]]


def _mirrored_margin(habit: str, form: str, seed: str) -> int:
    """The same deal twice, with the habit in each seat in turn, so that luck cancels."""
    margin = 0
    for seat in (1, 2):
        round_ = Round.deal(form, 2, seed)
        while not round_.is_over:
            chosen = HABITS[habit] if round_.seat == seat else WITHOUT.get(habit)
            round_ = round_.play(plain_move(round_.view(), seed, chosen))
        totals = round_.score().totals
        margin += totals[seat - 1] - totals[2 - seat]
    return margin


def _self_play(form: str, seed: str) -> Iterator[tuple[str, int]]:
    """Two card counters play a round: the dealer's margin, and the fate of each new build."""
    round_ = Round.deal(form, 2, seed)
    held = {}
    while not round_.is_over:
        move = choose_move(round_.view(), "counter", seed)
        if move.kind == "build" and not any(pile.owner for pile in move.piles):
            others = [card for card in round_.position.hand if card != move.card]
            held[len(round_.history)] = sum(move.total in round_.rules.takes[c] for c in others)
        round_ = round_.play(move)
    totals = round_.score().totals
    yield "dealer", totals[1] - totals[0]
    for start, keepers in held.items():
        builder, made, _ = round_.history[start]
        lost = False
        for wait, (seat, move, _) in enumerate(round_.history[start + 1 :]):
            touched = made.card in move.cards
            if seat != builder:
                lost = touched
                yield "later" if wait else "first-turn", lost
            if lost or (touched and move.kind == "capture"):
                break
        yield "all", lost
        yield "two-cards" if keepers > 1 else "one-card", lost


def run_batch(study: str, form: str, number: int) -> Sums:
    """For each measure: how many trials, their sum, and the sum of their squares."""
    sums: Sums = defaultdict(lambda: [0, 0, 0])
    for deal in range(number * BATCH, (number + 1) * BATCH):
        seed = f"study/{deal}"
        is_habit = study in HABITS
        trials = (
            [("margin", _mirrored_margin(study, form, seed))]
            if is_habit
            else _self_play(form, seed)
        )
        for measure, value in trials:
            sums[measure] = [
                old + new for old, new in zip(sums[measure], (1, value, value**2), strict=True)
            ]
    return dict(sums)
