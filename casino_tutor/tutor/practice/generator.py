"""Puzzles without end: draft a position, prove it, and keep it only if it is worth solving."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ...engine import CasinoError, Dice, Rules
from ...formats.inputs import bad_input, whole_number
from ...formats.puzzles import PuzzleRecord, generated_id, read_record
from ...formats.sets import FIRST_GENERATOR, GENERATOR
from ...text import _
from ..puzzles import Puzzle, from_record, levels
from ..themes import THEMES, unmet_need
from ..themes.drafts import Draft, OutOfCards
from . import bank

_MOST_DRAFTS = 20_000  # frozen, like all of the first generator
_QUICK_DRAFTS = 1500
_FIRST_HARD_LEVEL = 4  # from here the second generator's puzzles need an idea, not just decoys


class ListedPuzzle(PuzzleRecord):
    """A puzzle as `casino-tutor puzzles --json` lists it."""

    level: int
    solutions: list[str]


class RatedPuzzle(ListedPuzzle):
    rating: int
    themes: list[str]


def check_offered(theme: str, level: int, rules: Rules) -> None:
    if theme not in THEMES:
        raise bad_input("unknown-theme", text=theme, choices=list(THEMES))
    if need := unmet_need(theme, rules):
        raise bad_input(f"needs-{need}", theme=_(THEMES[theme].title))
    if not THEMES[theme].has_level(rules, level):
        raise _none_left(theme, level)


def _none_left(theme: str, level: int) -> CasinoError:
    return bad_input("no-more-puzzles", theme=_(THEMES[theme].title), level=level)


def puzzles(
    theme: str, level: int, rules: Rules | str, seed: int | str, version: str = GENERATOR
) -> Iterator[PuzzleRecord]:
    """An endless run of puzzles, no two of which differ only in suits that do not matter."""
    rules, level = Rules.parse(rules), whole_number(level, "level", 1, levels.LEVELS[-1])
    check_offered(theme, level, rules)
    run = _first_run if version == FIRST_GENERATOR else _second_run
    return run(theme, level, rules, Dice(f"{version}/{theme}/{level}/{seed}"))


def _next_one(
    name: str, drafts: Iterator[Draft], seen: set[str], is_hard: bool = False
) -> PuzzleRecord | None:
    theme = THEMES[name]
    for draft in drafts:
        level = draft.level
        with suppress(OutOfCards, CasinoError):
            record = (theme.hard_draft if is_hard and theme.hard_draft else theme.draft)(draft)
            if not record or (key := (puzzle := from_record(record)).essence()) in seen:
                continue
            if (puzzle.needs_an_idea if is_hard else puzzle.fits_level)(theme, level):
                seen.add(key)
                title = _("{theme}, level {level}", theme=_(theme.title), level=level)
                made_id = generated_id(f"{name}-level{level}" if is_hard else name, key)
                return read_record({**record, "id": made_id, "title": title, "theme": name})
    return None


def _first_run(theme: str, level: int, rules: Rules, dice: Dice) -> Iterator[PuzzleRecord]:
    seen: set[str] = set()
    while True:
        drafts = (Draft(rules, level, dice) for _ in range(_MOST_DRAFTS + (not seen)))
        if not (record := _next_one(theme, drafts, seen)):
            raise _none_left(theme, level)
        yield record


def _second_run(theme: str, level: int, rules: Rules, dice: Dice) -> Iterator[PuzzleRecord]:
    """Where these rules leave too few puzzles at a level, the one below is used, and the title says so."""
    seen: set[str] = set()
    top = level if THEMES[theme].can_be_hard(rules) else min(level, _FIRST_HARD_LEVEL - 1)
    while True:
        for tried in range(top, 0, -1):
            is_hard = tried >= _FIRST_HARD_LEVEL
            limit = THEMES[theme].hard_tries if is_hard else _QUICK_DRAFTS
            drafts = (Draft(rules, tried, dice) for _ in range(limit))
            if record := _next_one(theme, drafts, seen, is_hard):
                yield record
                break
        else:
            raise _none_left(theme, level)


def level_of(puzzle: Puzzle) -> int:
    """A level that comes from a rating, or from needing an idea, is in the puzzle's id."""
    if rated := re.match(bank.ID_PREFIX + "([0-9]{1,4})-", puzzle.record.get("id", "")):
        return bank.level_of(int(rated[1]))
    named = re.search("-level([1-5])-", puzzle.record.get("id", ""))
    return int(named[1]) if named else levels.level(puzzle.features())


_ALWAYS = PuzzleRecord(id="", title="", theme="", rules="norwegian", hand="", table="", goal="free")


def listed(record: PuzzleRecord) -> ListedPuzzle:
    puzzle = from_record(record)
    return {**_ALWAYS, "level": level_of(puzzle), "solutions": puzzle.solutions(), **record}


def listed_from_bank(entry: bank.BankRow) -> RatedPuzzle:
    return {
        **_ALWAYS,
        "level": entry.level,
        "rating": entry.rating,
        "themes": list(entry.themes),
        "solutions": list(entry.solutions),
        **entry.record(),
    }
