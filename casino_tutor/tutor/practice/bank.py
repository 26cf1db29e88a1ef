"""The rated bank: puzzles mined from games by `studies/mining.py`.

Links and logs hold its ids and its order, so a file never changes. More puzzles are another part, with a name in
`formats/sets.py`.
"""

import sys
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from ...engine import Card, Dice, Haul, Pile, Round, Rules
from ...formats.inputs import bad_input
from ...formats.puzzles import PuzzleRecord, read_record
from ...formats.sets import BANK, BANKS
from ...text import N_, _
from ..themes import THEMES

FIRST_FORMS = ("norwegian", "american")
FORMS = (*FIRST_FORMS, "royal", "spade", "draw", "swedish", "finnish")
# In a browser, the worker fetches a file when it is first missed here.
FOLDER = Path("/banks") if sys.platform == "emscripten" else Path(__file__).with_name("banks")
ID_PREFIX = "rated-"  # then the rating, so that a learner's log is enough to work out her own
LEVEL_STARTS = (650, 950, 1300, 1700)
IDEAS = {
    "declining": N_("Declining a capture"),
    "safe-builds": N_("Builds that cannot be stolen"),
    "last-capture": N_("Playing for the last capture"),
    "denying": N_("Denying a sweep"),
    "spades": N_("Playing for the spades"),
    "sweep-plans": N_("Setting up a sweep"),
}
_TITLES = {"endgame": N_("The last deal"), "sure": N_("Play it safe"), "win": N_("Plan ahead")}
PLAN_TURNS = 3
_NEARBY = 12
_BETWEEN_ROUNDS = {"target", "spades_break_ties", "ties_carry"}  # no puzzle depends on these


def form_for(rules: Rules) -> str:
    """The form whose puzzles hold under these rules, if there is one."""
    fits = (form for form in FORMS if set(rules.differences(Rules.parse(form))) <= _BETWEEN_ROUNDS)
    return next(fits, "")


def level_of(rating: int) -> int:
    return 1 + bisect_right(LEVEL_STARTS, rating)


class BankRow(NamedTuple):
    """A line of a file in `FOLDER`. The first of its `themes` is one of the generator's."""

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
    def of(
        round_: Round, goal: str, theme: str, other: Sequence[Card] = (), taken: str = ""
    ) -> "BankRow":
        """A moment of a game, with the player to move in seat 1."""
        table = (Pile(p.groups, p.owner and 1 + (p.owner != round_.seat)) for p in round_.table)
        hand, piles, others = (
            " ".join(map(str, part)) for part in (round_.position.hand, table, other)
        )
        return BankRow(str(round_.rules), 0, (theme,), goal, hand, piles, others, taken, ())

    @staticmethod
    def last_deal(round_: Round) -> "BankRow":
        haul = Haul.of(round_.won.piles[round_.side])
        taken = f"{haul.cards} {haul.spades} {int(round_.won.last == round_.side)}"
        return BankRow.of(round_, "endgame", "endgames", round_.hands[1 - round_.side], taken)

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
        title = _(_TITLES.get(self.goal.split()[0]) or THEMES[self.themes[0]].title)
        taken = dict(zip(("cards", "spades", "last"), self.taken.split(), strict=False))
        taken |= {"turns": str(PLAN_TURNS)} if self.goal.startswith("win") else {}
        return read_record(
            {**self._asdict(), **taken, "id": self.id, "title": title, "theme": self.themes[0]}
        )


@cache
def part(form: str, number: int) -> list[BankRow]:
    is_there = form in (FIRST_FORMS if number == 1 else FORMS)
    text = (FOLDER / f"{form}-{number}.tsv").read_text("utf-8") if is_there else ""
    return [BankRow.parse(line) for line in text.splitlines()[1:]]


@cache
def entries(form: str, source: str = BANK) -> list[BankRow]:
    """Easiest first. A later source has the earlier ones in it."""
    parts = (part(form, number + 1) for number in range(BANKS.index(source) + 1))
    return sorted((entry for each in parts for entry in each), key=lambda entry: entry.rating)


def theme_titles() -> dict[str, str]:
    """The generator's themes, and the bank's own."""
    return {name: _(theme.title) for name, theme in THEMES.items()} | {
        name: _(title) for name, title in IDEAS.items()
    }


def levels_by_theme(rules: str) -> dict[str, list[int]]:
    found: dict[str, set[int]] = {theme: set() for theme in (*THEMES, *IDEAS)}
    for entry in entries(rules):
        for theme in entry.themes:
            found[theme].add(entry.level)
    return {theme: sorted(levels) for theme, levels in found.items() if levels}


def matching(rules: str, theme: str = "", source: str = BANK) -> list[BankRow]:
    if rules not in (forms := FIRST_FORMS if source == BANKS[0] else FORMS):
        raise bad_input("bank-rules", text=rules, choices=list(forms))
    found = [each for each in entries(rules, source) if theme in ("", *each.themes)]
    if not found:
        raise bad_input("unknown-theme", text=theme, choices=list(levels_by_theme(rules)))
    return found


def check_level(theme: str, level: int, rules: str, source: str) -> None:
    if level not in (levels := sorted({each.level for each in matching(rules, theme, source)})):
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


def puzzles(
    theme: str, level: int, rules: str, seed: int | str, source: str = BANK
) -> Iterator[PuzzleRecord]:
    """A level's puzzles in a seeded order, then those of the nearest levels, and round again."""
    order = sorted(
        Dice(f"{theme}/{level}/{seed}").shuffled(matching(rules, theme, source)),
        key=lambda each: abs(each.level - level),
    )
    return map(BankRow.record, cycle(order))
