"""A puzzle's level, from features that can be counted."""

from bisect import bisect_left
from typing import NamedTuple

from ...formats.sets import TOP_LEVEL

LEVELS = range(1, TOP_LEVEL + 1)
# The most that levels 1 to 4 allow; level 5 is anything beyond.
_DECOYS = (2, 4, 7, 11)
_WORK = (5, 6, 7, 8)


class Features(NamedTuple):
    """What makes a puzzle hard."""

    addends: int = 1  # cards in the longest sum of the simplest solution
    groups: int = 1  # groups in that solution
    decoys: float = 0  # wrong choices for each right one
    depth: int = 1  # turns to think through


def decoy_level(features: Features) -> int:
    return bisect_left(_DECOYS, features.decoys) + 1


def level(features: Features) -> int:
    """The higher of two: by decoys for each right move, and by addends + groups + depth."""
    work = features.addends + features.groups + features.depth
    return max(decoy_level(features), bisect_left(_WORK, work) + 1)


def fewest_moves(wanted: int) -> int:
    """How many legal moves a position needs before its decoys can reach a level."""
    return (0, *_DECOYS)[wanted - 1] + 2
