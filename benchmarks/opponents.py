"""Whole two-player games between the levels, on mirrored deals, with 95% intervals.

python -m benchmarks.opponents [SHARE]     a share below 1 plays fewer games
"""

import sys
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from casino_tutor import Rules
from casino_tutor.players.tournament import winner_of
from casino_tutor.studies import FORMS, Estimate

PAIRS = {
    ("greedy", "beginner"): 200,
    ("counter", "greedy"): 200,
    ("expert", "greedy"): 100,
    ("expert", "counter"): 150,
}


def wins_in_pair(levels: tuple[str, str], form: str, number: int) -> int:
    """The same deals twice, with the seats swapped. These seeds were not used for tuning."""
    sides = [(level, level) for level in levels]
    winners = (
        winner_of(each, Rules.parse(form), f"fresh/{number}") for each in (sides, sides[::-1])
    )
    return list(winners).count(levels[0])


def main(share: float) -> None:
    print("| Match | Rules | Games | Won | 95% interval |\n|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for levels, full in PAIRS.items():
            for form in FORMS:
                pairs = max(2, round(full * share))
                played = pool.map(wins_in_pair, [levels] * pairs, [form] * pairs, range(pairs))
                wins = list(tqdm(played, total=pairs, leave=False, unit="pair"))
                # The two games of a pair are not independent, so the pair is the trial.
                rate = Estimate.of([pairs, sum(wins), sum(w * w for w in wins)], scale=50)
                interval = f"{rate.low:.1f} to {min(rate.high, 100):.1f}"
                print(
                    f"| `{levels[0]}` v `{levels[1]}` | {form} | {2 * pairs} | {rate.mean:.1f}% | {interval} |",
                    flush=True,
                )


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 1)
