"""The rated bank: puzzles mined from games by `studies/mining.py`.

Links and logs hold its ids and its order, so a rebuilt bank needs a new name in `formats/sets.py`.
"""

import pkgutil
from bisect import bisect_right
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple
from zlib import crc32

from ...engine import Dice, Rules
from ...formats.inputs import bad_input
from ...formats.puzzles import PuzzleRecord, read_record
from ...text import N_, _
from ..themes import THEMES

FORMS = ("norwegian", "american")
ID_PREFIX = "rated-"  # then the rating, so that a learner's log is enough to work out her own
LEVEL_STARTS = (650, 950, 1300, 1700)
IDEAS = {
    "declining": N_("Declining a capture"),
    "safe-builds": N_("Builds that cannot be stolen"),
    "last-capture": N_("Playing for the last capture"),
    "denying": N_("Denying a sweep"),
    "spades": N_("Playing for the spades"),
}
_TITLES = {"endgame": N_("The last deal"), "sure": N_("Play it safe")}
_NEARBY = 12
_BETWEEN_ROUNDS = {"target", "spades_break_ties", "ties_carry"}  # no puzzle depends on these


def form_for(rules: Rules) -> str:
    """The form whose puzzles hold under these rules, if there is one."""
    fits = (form for form in FORMS if set(rules.differences(Rules.parse(form))) <= _BETWEEN_ROUNDS)
    return next(fits, "")


def level_of(rating: int) -> int:
    return 1 + bisect_right(LEVEL_STARTS, rating)


class BankRow(NamedTuple):
    """A line of bank.tsv. The first of its `themes` is one of the generator's."""

    rules: str
    rating: int
    themes: tuple[str, ...]
    goal: str
    hand: str
    table: str
    other: str
    taken: str  # in a last deal: the learner's cards, her spades, and 1 if she captured last
    solutions: tuple[str, ...]

    @staticmethod
    def parse(line: str) -> "BankRow":
        rules, rating, names, goal, hand, table, other, taken, moves = line.split("\t")
        themes, solutions = tuple(names.split()), tuple(moves.split(";"))
        return BankRow(rules, int(rating), themes, goal, hand, table, other, taken, solutions)

    def __str__(self) -> str:
        themes, solutions = " ".join(self.themes), ";".join(self.solutions)
        return "\t".join([self.rules, str(self.rating), themes, *self[3:8], solutions])

    @property
    def id(self) -> str:
        position = "|".join([self.rules, *self[3:8]])
        return f"{ID_PREFIX}{self.rating}-{crc32(position.encode()):08x}"

    @property
    def level(self) -> int:
        return level_of(self.rating)

    def record(self) -> PuzzleRecord:
        """Its title does not name its idea, which would give it away."""
        title = _(_TITLES.get(self.goal) or THEMES[self.themes[0]].title)
        taken = dict(zip(("cards", "spades", "last"), self.taken.split(), strict=False))
        return read_record(
            {**self._asdict(), **taken, "id": self.id, "title": title, "theme": self.themes[0]}
        )


@cache
def entries() -> list[BankRow]:
    """Easiest first."""
    text = (pkgutil.get_data(__name__, "bank.tsv") or b"").decode()
    return [BankRow.parse(line) for line in text.splitlines()[1:]]


def theme_titles() -> dict[str, str]:
    """The generator's themes, and the bank's own."""
    return {name: _(theme.title) for name, theme in THEMES.items()} | {
        name: _(title) for name, title in IDEAS.items()
    }


def levels_by_theme(rules: str) -> dict[str, list[int]]:
    found: dict[str, set[int]] = {theme: set() for theme in (*THEMES, *IDEAS)}
    for entry in entries():
        for theme in entry.themes if entry.rules == rules else ():
            found[theme].add(entry.level)
    return {theme: sorted(levels) for theme, levels in found.items() if levels}


def matching(rules: str, theme: str = "") -> list[BankRow]:
    if rules not in FORMS:
        raise bad_input("bank-rules", text=rules, choices=list(FORMS))
    found = [each for each in entries() if each.rules == rules and theme in ("", *each.themes)]
    if not found:
        raise bad_input("unknown-theme", text=theme, choices=list(levels_by_theme(rules)))
    return found


def check_level(theme: str, level: int, rules: str) -> None:
    if level not in (levels := sorted({each.level for each in matching(rules, theme)})):
        raise bad_input("bank-level", theme=theme_titles()[theme], choices=levels)


def near(rules: str, rating: int, theme: str, seen: Collection[str], seed: int | str) -> BankRow:
    """One of the nearest in rating. A puzzle that has been `seen` comes only when all have."""
    found = matching(rules, theme)
    fresh = [each for each in found if each.id not in seen] or found
    return Dice(seed).pick(sorted(fresh, key=lambda each: abs(each.rating - rating))[:_NEARBY])


def daily(rules: str, day: int) -> BankRow:
    """None comes again until all of the two middle levels have been."""
    middling = Dice("daily").shuffled(each for each in matching(rules) if each.level in (3, 4))
    return middling[day % len(middling)]


def puzzles(theme: str, level: int, rules: str, seed: int | str) -> Iterator[PuzzleRecord]:
    """A level's puzzles in a seeded order, then those of the nearest levels, and round again."""
    order = sorted(
        Dice(f"{theme}/{level}/{seed}").shuffled(matching(rules, theme)),
        key=lambda each: abs(each.level - level),
    )
    while True:
        yield from (each.record() for each in order)
