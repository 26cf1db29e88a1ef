"""The simulations behind the strategy chapters. `python -m casino_tutor.studies` runs them."""

import json
import pkgutil
from collections.abc import Sequence
from functools import cache
from math import sqrt
from pathlib import Path
from typing import NamedTuple

RESULTS = Path(__file__).with_name("results.json")
FORMS = ("norwegian", "american")
_Z95 = 1.96


class Estimate(NamedTuple):
    """A mean over `count` trials, and its 95% interval."""

    mean: float
    low: float
    high: float
    count: int  # type: ignore[assignment]

    @staticmethod
    def of(sums: Sequence[int], scale: float = 1) -> "Estimate":
        """From the number of trials, their sum, and the sum of their squares."""
        count, total, squares = sums
        mean = total / count
        error = _Z95 * sqrt((squares - total * mean) / (count - 1) / count)
        return Estimate(mean * scale, (mean - error) * scale, (mean + error) * scale, count)

    @property
    def verdict(self) -> str:
        return "helps" if self.low > 0 else "hurts" if self.high < 0 else "no clear effect"


@cache
def _stored() -> dict[str, dict[str, dict[str, list[int]]]]:
    return dict(
        json.loads(pkgutil.get_data(__name__, RESULTS.name) or b"")["all"]
    )  # in a page, from a zip


def effect(habit: str, form: str) -> Estimate:
    """Points a round by which a player with the habit beats the same player without it."""
    return Estimate.of(_stored()[form][habit]["margin"], scale=0.5)  # a trial is two rounds


def findings(habit: str) -> list[tuple[str, float]]:
    """The verdict and the points gained in each of `FORMS`, rounded as the chapters give them."""
    effects = [effect(habit, form) for form in FORMS]
    return [(each.verdict, round(each.mean, 1)) for each in effects]


def dealer_advantage(form: str) -> Estimate:
    """Points a round by which the dealer beats the other player."""
    return Estimate.of(_stored()[form]["self-play"]["dealer"])


def builds_lost(form: str, which: str = "all") -> Estimate:
    """The percentage of builds that the opponent takes or takes over.

    `which` is "all", "one-card" or "two-cards" (held for it), or "first-turn" or "later".
    """
    return Estimate.of(_stored()[form]["self-play"][which], scale=100)
