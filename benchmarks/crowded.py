"""Crowded tables. This file runs both natively and inside Pyodide."""

import time
from collections.abc import Callable
from functools import partial

from casino_tutor import Position, Round, choose_move
from casino_tutor.engine import DECK, Dice
from casino_tutor.engine.round import Winnings
from casino_tutor.engine.search import packing, sums
from casino_tutor.protocol import respond
from casino_tutor.tutor import puzzles
from casino_tutor.tutor.puzzles import from_record


def candidate(size: int, seed: int) -> dict[str, str]:
    """High cards in the hand. The table favours low ranks, which make most sums, or random ones."""
    dice = Dice(f"crowded/{size}/{seed}")
    hand = Position.parse(dice.pick(["10D 2S AS KC", "10D KC QC JC", "AS KC QC 9C"])).hand
    spread = dice.pick([0, 4, 8, 100])
    favoured = dice.pick([list(range(14)), dice.shuffled(range(14))])
    rest = [card for card in DECK if card not in hand]
    rest.sort(key=lambda card: favoured[card.rank] + spread * dice.random())
    goal = dice.pick(["most-cards", "most-points"])
    return {
        "goal": goal,
        "hand": " ".join(map(str, hand)),
        "table": " ".join(map(str, rest[:size])),
    }


def is_solvable(exercise: dict[str, str]) -> bool:
    return "error" not in respond({"op": "hints", "exercise": exercise})


def _cold(work: Callable[[], object]) -> float:
    for cached in (packing.heaviest, sums.groups, sums.spell, sums._split, puzzles._recent):
        cached.cache_clear()
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def seconds(exercise: dict[str, str]) -> list[float]:
    """The slowest of several verdicts, a hint, and the expert's move."""
    position = Position.parse(exercise["hand"], exercise["table"])
    best = respond({"op": "hints", "exercise": exercise})["hints"][2]["point"]
    rivals = [{"text": str(move)} for move in from_record(exercise).candidates()]
    attempts = [
        (best, ("solved",)),
        (best | {"piles": exercise["table"].split()}, ("solved", "illegal")),
        (best | {"piles": best["piles"][:-1]}, ("solved", "missed", "illegal")),
        *((rival, ("solved", "missed")) for rival in rivals),
    ]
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
        max(_cold(partial(judge, *each)) for each in attempts),
        _cold(lambda: respond({"op": "hints", "exercise": exercise})),
        _cold(lambda: position.check(choose_move(view, "expert"))),
    ]
