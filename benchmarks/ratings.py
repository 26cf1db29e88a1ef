"""How soon the page's own rating finds simulated learners of known strength: python -m benchmarks.ratings"""

import json
import subprocess
from statistics import mean, quantiles

from casino_tutor.site import sources
from casino_tutor.tutor.practice import bank

STRENGTHS = (600, 900, 1200, 1500, 1800, 2000)
LEARNERS = 500
CHECKED_AT = (10, 20, 30, 60)
# A learner solves a puzzle with the chance that Elo's curve gives, and is served one of the 12 nearest.
SIMULATE = """
const { bank, strengths, learners, checkedAt } = INPUT;
let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
function errors(strength) {
  const [results, left] = [[], [...bank]];
  return checkedAt.map((count) => {
    while (results.length < count) {
      const wanted = ours.ratingToServe(results);
      left.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
      const [rating] = left.splice(Math.floor(random() * 12), 1);
      results.push({ rating, solved: random() < 1 / (1 + 10 ** ((rating - strength) / 400)) });
    }
    return ours.ratingAfter(results) - strength;
  });
}
console.log(JSON.stringify(strengths.map((each) => Array.from({ length: learners }, () => errors(each)))));
"""


def errors(learners: int) -> dict[int, dict[int, list[int]]]:
    """For each strength and number of puzzles, how far off each learner's rating is."""
    bundle = [
        "npx",
        "esbuild",
        "casino_tutor/web/learner/rating.ts",
        "--bundle",
        "--global-name=ours",
    ]
    ratings = [entry.rating for entry in bank.matching("norwegian")]
    given = {"bank": ratings, "strengths": STRENGTHS, "learners": learners, "checkedAt": CHECKED_AT}
    script = subprocess.check_output(bundle, cwd=sources.ROOT, text=True)
    script += SIMULATE.replace("INPUT", json.dumps(given))
    found = json.loads(subprocess.check_output(["node"], input=script, text=True))
    return {
        strength: dict(zip(CHECKED_AT, map(list, zip(*runs, strict=True)), strict=True))
        for strength, runs in zip(STRENGTHS, found, strict=True)
    }


def main() -> None:
    print(
        f"| Strength | {' | '.join(f'After {count}' for count in CHECKED_AT)} | 9 in 10 within, after 30 |"
    )
    print("|---" * (len(CHECKED_AT) + 2) + "|")
    for strength, by_count in errors(LEARNERS).items():
        typical = (f"{mean(map(abs, each)):.0f}" for each in by_count.values())
        print(
            f"| {strength} | {' | '.join(typical)} | {quantiles(map(abs, by_count[30]), n=10)[-1]:.0f} |"
        )


if __name__ == "__main__":
    main()
