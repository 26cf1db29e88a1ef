"""Puzzles without end: draft a position, prove it, and keep it only if it is worth solving."""

from collections.abc import Iterator
from itertools import count

from ..engine import CasinoError, Dice, Move, Rules
from ..formats.inputs import bad_input, whole_number
from ..formats.puzzles import PuzzleRecord, essence, generated_id, read_record
from ..formats.sets import GENERATOR
from ..players.simple import greedy_move
from ..text import _
from . import levels
from .puzzles import Puzzle, from_record
from .puzzles.duels import Endgame
from .puzzles.moves import OneMove
from .themes import THEMES, Draft, OutOfCards, unmet_need

_MOST_DRAFTS = 20_000


class ListedPuzzle(PuzzleRecord):
    """A puzzle as `casino-tutor puzzles --json` lists it."""

    level: int
    solutions: list[str]


def check_theme(theme: str, rules: Rules) -> None:
    if theme not in THEMES:
        raise bad_input("unknown-theme", text=theme, choices=list(THEMES))
    if need := unmet_need(theme, rules):
        raise bad_input(f"needs-{need}", theme=_(THEMES[theme].title))


def puzzles(theme: str, level: int, rules: Rules | str, seed: int | str) -> Iterator[PuzzleRecord]:
    """An endless run of puzzles, no two of which differ only in suits that do not matter."""
    rules, level = Rules.parse(rules), whole_number(level, "level", 1, levels.LEVELS[-1])
    check_theme(theme, rules)
    return _run(theme, level, rules, Dice(f"{GENERATOR}/{theme}/{level}/{seed}"))


def _run(theme: str, level: int, rules: Rules, dice: Dice) -> Iterator[PuzzleRecord]:
    seen, last_found = set(), 0
    for number in count():
        if number - last_found > _MOST_DRAFTS:
            raise bad_input("no-more-puzzles", theme=_(THEMES[theme].title), level=level)
        try:
            record = THEMES[theme].draft(Draft(rules, level, dice))
            key = essence(record)
            if key in seen or not _worth_keeping(from_record(record), theme, level):
                continue
        except (OutOfCards, CasinoError):
            continue
        seen.add(key)
        last_found = number
        title = _("{theme}, level {level}", theme=_(THEMES[theme].title), level=level)
        yield read_record(
            {**record, "id": generated_id(theme, key), "title": title, "theme": theme}
        )


def _worth_keeping(puzzle: Puzzle, theme: str, level: int) -> bool:
    if isinstance(puzzle, Endgame) and not _endgame_may_fit(puzzle, level):
        return False
    features = puzzle.features()
    if not features.decoys or not levels.decoy_level(features) == levels.level(features) == level:
        return False
    if isinstance(puzzle, OneMove):
        shows_theme = any(
            THEMES[theme].shown_by(puzzle.position, move) for move in puzzle.right_moves
        )
        return shows_theme and (level == 1 or any(_tempting_misses(puzzle)))
    return True


def _tempting_misses(puzzle: OneMove) -> Iterator[Move]:
    """Wrong moves that win cards, or wrong trails when a trail is wanted."""
    kind = "trail" if puzzle.goal.name == "safe-trail" else "capture"
    return (m for m in puzzle.position.legal_moves() if m.kind == kind and not puzzle.meets_goal(m))


def _endgame_may_fit(puzzle: Endgame, level: int) -> bool:
    """Cheap tests first. From level 2, the greedy move must be a wrong one."""
    choices = sum(1 for _move in puzzle.position.legal_moves())
    if not levels.fewest_moves(level) <= choices <= 24:
        return False
    opening = puzzle.opening()
    return level == 1 or puzzle.worth(opening.play(greedy_move(puzzle.position))) < puzzle.worth(
        opening
    )


def listed(record: PuzzleRecord) -> ListedPuzzle:
    puzzle = from_record(record)
    always = PuzzleRecord(
        id="", title="", theme="", rules="norwegian", hand="", table="", goal="free"
    )
    return {
        **always,
        "level": levels.level(puzzle.features()),
        "solutions": puzzle.solutions(),
        **record,
    }
