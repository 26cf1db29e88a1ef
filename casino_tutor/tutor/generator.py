"""Puzzles without end: draft a position, prove it, and keep it only if it is worth solving."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from ..engine import CasinoError, Dice, Move, Rules
from ..engine.rules import POINT_SWITCHES
from ..formats.inputs import bad_input, whole_number
from ..formats.puzzles import PuzzleRecord, essence, generated_id, read_record
from ..formats.sets import FIRST_GENERATOR
from ..players.simple import greedy_move
from ..text import _
from . import bank, levels, thought
from .puzzles import Puzzle, from_record
from .puzzles.duels import Endgame
from .puzzles.moves import OneMove
from .themes import THEMES, Draft, OutOfCards, unmet_need

_MOST_DRAFTS = 20_000  # frozen, like all of the first generator
_QUICK_DRAFTS = 1500
_ENDGAME_DRAFTS = 60


class ListedPuzzle(PuzzleRecord):
    """A puzzle as `casino-tutor puzzles --json` lists it."""

    level: int
    solutions: list[str]


class RatedPuzzle(ListedPuzzle):
    rating: int
    themes: list[str]


def check_theme(theme: str, rules: Rules) -> None:
    if theme not in THEMES:
        raise bad_input("unknown-theme", text=theme, choices=list(THEMES))
    if need := unmet_need(theme, rules):
        raise bad_input(f"needs-{need}", theme=_(THEMES[theme].title))


def check_level(theme: str, level: int, rules: Rules) -> None:
    """A pile's level is how many things score in it, and only a high level's pile can have most cards."""
    prizes = [switch for switch in POINT_SWITCHES if getattr(rules, switch)]
    most = len(prizes) + rules.sweeps - ("cards_points" in prizes and level < 4)
    if theme == "scoring" and level > max(most, 1):
        raise _none_left(theme, level)


def _none_left(theme: str, level: int) -> CasinoError:
    return bad_input("no-more-puzzles", theme=_(THEMES[theme].title), level=level)


def puzzles(
    theme: str, level: int, rules: Rules | str, seed: int | str, version: str = FIRST_GENERATOR
) -> Iterator[PuzzleRecord]:
    """An endless run of puzzles, no two of which differ only in suits that do not matter."""
    rules, level = Rules.parse(rules), whole_number(level, "level", 1, levels.LEVELS[-1])
    check_theme(theme, rules)
    check_level(theme, level, rules)
    run = _first_run if version == FIRST_GENERATOR else _second_run
    return run(theme, level, rules, Dice(f"{version}/{theme}/{level}/{seed}"))


def _by_decoys(theme: str, draft: Draft, seen: set[str]) -> PuzzleRecord | None:
    record = THEMES[theme].draft(draft)
    is_kept = essence(record) not in seen and _worth_keeping(
        from_record(record), theme, draft.level
    )
    return record if is_kept else None


def _by_thought(theme: str, draft: Draft, seen: set[str]) -> PuzzleRecord | None:
    record = thought.drafted(theme, draft)
    return record if record and essence(record) not in seen else None


def _next_one(
    make: Callable[[str, Draft, set[str]], PuzzleRecord | None],
    theme: str,
    drafts: Iterator[Draft],
    seen: set[str],
) -> PuzzleRecord | None:
    for draft in drafts:
        level = draft.level
        with suppress(OutOfCards, CasinoError):
            if record := make(theme, draft, seen):
                seen.add(key := essence(record))
                title = _("{theme}, level {level}", theme=_(THEMES[theme].title), level=level)
                name = f"{theme}-level{level}" if make is _by_thought else theme
                return read_record(
                    {**record, "id": generated_id(name, key), "title": title, "theme": theme}
                )
    return None


def _first_run(theme: str, level: int, rules: Rules, dice: Dice) -> Iterator[PuzzleRecord]:
    seen: set[str] = set()
    while True:
        drafts = (Draft(rules, level, dice) for _ in range(_MOST_DRAFTS + (not seen)))
        if not (record := _next_one(_by_decoys, theme, drafts, seen)):
            raise _none_left(theme, level)
        yield record


def _second_run(theme: str, level: int, rules: Rules, dice: Dice) -> Iterator[PuzzleRecord]:
    """Where these rules leave too few puzzles at a level, the one below is used, and the title says so."""
    seen: set[str] = set()
    while True:
        top = level if thought.is_possible(theme, rules) else min(level, thought.FIRST_LEVEL - 1)
        for tried in range(top, 0, -1):
            is_high = tried >= thought.FIRST_LEVEL
            limit = _ENDGAME_DRAFTS if is_high and theme == "endgames" else _QUICK_DRAFTS
            drafts = (Draft(rules, tried, dice) for _ in range(limit))
            if record := _next_one(_by_thought if is_high else _by_decoys, theme, drafts, seen):
                yield record
                break
        else:
            raise _none_left(theme, level)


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


def level_of(puzzle: Puzzle) -> int:
    """A level that comes from a rating, or from needing thought, is in the puzzle's id."""
    if rated := re.match(bank.ID_PREFIX + "([0-9]{1,4})-", puzzle.exercise.id):
        return bank.level_of(int(rated[1]))
    named = re.search("-level([1-5])-", puzzle.exercise.id)
    return int(named[1]) if named else levels.level(puzzle.features())


_ALWAYS = PuzzleRecord(id="", title="", theme="", rules="norwegian", hand="", table="", goal="free")


def listed(record: PuzzleRecord) -> ListedPuzzle:
    puzzle = from_record(record)
    return {**_ALWAYS, "level": level_of(puzzle), "solutions": puzzle.solutions(), **record}


def listed_from_bank(entry: bank.Entry) -> RatedPuzzle:
    return {
        **_ALWAYS,
        "level": entry.level,
        "rating": entry.rating,
        "themes": list(entry.themes),
        "solutions": list(entry.solutions),
        **entry.record(),
    }
