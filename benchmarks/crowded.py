"""Crowded tables. This file runs both natively and inside Pyodide."""

import time
from collections.abc import Callable

from casino_tutor import Position, Round, choose_move
from casino_tutor.engine import DECK, Dice, packing, sums
from casino_tutor.engine.round import Winnings
from casino_tutor.protocol import respond
from casino_tutor.tutor.tasks import task_for


def candidate(size: int, seed: int) -> dict[str, str]:
    """High cards in the hand; on the table, random cards or mostly low ones, which make most sums."""
    dice = Dice(f"crowded/{size}/{seed}")
    hand = Position.parse(dice.pick(["10D 2S AS KC", "10D KC QC JC", "AS KC QC 9C"])).hand
    spread = dice.pick([0, 4, 8, 100])
    rest = sorted((c for c in DECK if c not in hand), key=lambda c: c.rank + spread * dice.random())
    goal = dice.pick(["most-cards", "most-points"])
    return {
        "goal": goal,
        "hand": " ".join(map(str, hand)),
        "table": " ".join(map(str, rest[:size])),
    }


def _cold(work: Callable[[], object]) -> float:
    for cached in (packing.heaviest, sums.groups, sums.spell, sums._split, task_for):
        cached.cache_clear()
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def seconds(exercise: dict[str, str]) -> list[float]:
    """A verdict on the best capture and one on the whole table, a hint, and the expert's move."""
    position = Position.parse(exercise["hand"], exercise["table"])
    best = respond({"op": "hints", "exercise": exercise})["hints"][2]["point"]
    everything = best | {"piles": exercise["table"].split()}
    unseen = tuple(card for card in DECK if card not in position.cards)
    won = Winnings(((), ()), (0, 0))
    view = Round(
        position.rules, 2, 1, (position.hand, unseen[:4]), position.table, unseen[4:], won
    ).view()

    def judge(attempt: dict[str, object], verdicts: tuple[str, ...]) -> None:
        assert (
            respond({"op": "attempt", "exercise": exercise, "attempt": attempt})["verdict"]
            in verdicts
        )

    return [
        max(
            _cold(lambda: judge(best, ("solved",))),
            _cold(lambda: judge(everything, ("solved", "illegal"))),
        ),
        _cold(lambda: respond({"op": "hints", "exercise": exercise})),
        _cold(lambda: position.check(choose_move(view, "expert"))),
    ]
