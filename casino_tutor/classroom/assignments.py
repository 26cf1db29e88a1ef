"""A set of puzzles for a class, written as the query text of a link (see docs/formats.md)."""

from __future__ import annotations

import json
import re
from itertools import islice
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from ..engine import Rules
from ..tutor import generator
from ..tutor.errors import bad_input, known_version, short_text, whole_number
from ..tutor.exercise import Exercise, Json
from ..tutor.levels import LEVELS
from .codes import MAX_SEAT, TAGS

VERSION = 1
MAX_PUZZLES = 1000
MAX_GENERATED = 30
MAX_BYTES = 4_000_000
EXTRAS = 3
_OWN_FIELDS = ("title", "hand", "table", "goal", "rules", "players")


class Assignment(NamedTuple):
    """The book's puzzles by id, the teacher's own, or a recipe for the generator."""

    title: str = ""
    book: tuple[str, ...] = ()
    own: tuple[Exercise, ...] = ()
    rules: str = "norwegian"
    themes: tuple[str, ...] = ()
    level: int = 1
    length: int = 0
    seed: int = 0
    varied: bool = False
    easier: tuple[int, ...] = ()
    harder: tuple[int, ...] = ()

    @staticmethod
    def from_fields(fields: Json) -> Assignment:
        """Read the fields of a link, or of the teacher's form. All of them may be text."""
        made = Assignment(short_text(fields.get("title", ""), "The title", 80))
        if fields.get("themes"):
            made = made._replace(
                rules=str(Rules.parse(fields.get("rules", "norwegian"))),
                themes=tuple(str(fields["themes"]).split()),
                level=whole_number(fields.get("level"), "The level", 1, LEVELS[-1]),
                length=whole_number(fields.get("length"), "The length", 1, MAX_GENERATED),
                seed=whole_number(fields.get("seed", 0), "The seed", 0, 10**9),
                varied=str(fields.get("varied", 0)) == "1",
                easier=_seats(fields.get("easier", "")),
                harder=_seats(fields.get("harder", "")),
            )
            if both := set(made.easier) & set(made.harder):
                raise bad_input(f"Seat {min(both)} is in both the easier and the harder band.")
            for theme in made.themes:
                generator.puzzles(theme, made.level, made.rules, 0)  # refuses an excluded theme
        else:
            book = tuple(str(fields.get("book", "")).split())
            made = made._replace(book=book, own=_own(fields.get("own", "[]")))
        if not 0 < made.size <= MAX_PUZZLES:
            raise bad_input(f"A set needs from 1 to {MAX_PUZZLES:,} puzzles, not {made.size:,}.")
        return made

    @staticmethod
    def parse(link: str) -> Assignment:
        """Read a link, or just the part after its `#`."""
        query = short_text(link, "A set", MAX_BYTES).strip().rpartition("#")[2]
        fields = known_version(dict(parse_qsl(query)), VERSION, "set")
        if fields.get("themes") and fields.get("gen") != str(generator.VERSION):
            raise bad_input("This set needs a newer version of the book.")
        made = Assignment.from_fields(fields)
        if fields.get("tag") != f"{made.tag:04}":
            raise bad_input("This link is damaged or cut short. Ask for it again.")
        return made

    @property
    def size(self) -> int:
        return self.length + len(self.book) + len(self.own)

    def _body(self) -> str:
        fields: Json = {"v": VERSION, "title": self.title, "book": " ".join(self.book)}
        if self.own:
            rows = [[getattr(puzzle, name) for name in _OWN_FIELDS] for puzzle in self.own]
            fields["own"] = json.dumps(rows, ensure_ascii=False, separators=(",", ":"))
        if self.themes:
            fields |= {
                "gen": generator.VERSION,
                "rules": self.rules,
                "themes": " ".join(self.themes),
                "level": self.level,
                "length": self.length,
                "seed": self.seed,
                "varied": int(self.varied),
                "easier": " ".join(map(str, self.easier)),
                "harder": " ".join(map(str, self.harder)),
            }
        return urlencode({name: value for name, value in fields.items() if value}, errors="replace")

    @property
    def tag(self) -> int:
        """Tells this set's result codes from another's. It comes last, to show a link is whole."""
        return crc32(self._body().encode()) % TAGS

    def __str__(self) -> str:
        return f"{self._body()}&tag={self.tag:04}"

    def generated(self, seat: int) -> list[Exercise]:
        """A seat's puzzles, then `EXTRAS` more for those who finish early."""
        if not self.themes:
            return []
        level = min(max(self.level - (seat in self.easier) + (seat in self.harder), 1), LEVELS[-1])
        seed = f"{self.seed}/{seat if self.varied else 0}"
        runs = {theme: generator.puzzles(theme, level, self.rules, seed) for theme in self.themes}
        return [next(runs[theme]) for theme in islice(self.themes * 40, self.length + EXTRAS)]


def _seats(text: object) -> tuple[int, ...]:
    seats: set[int] = set()
    tidy = re.sub(r"\s*[-–]\s*", "-", short_text(text, "A list of seats", 5000))
    for part in re.findall(r"[^\s,;]+", tidy):
        first, _, last = part.partition("-")
        low, high = (whole_number(end, "A seat", 1, MAX_SEAT) for end in (first, last or first))
        seats.update(range(min(low, high), max(low, high) + 1))
    return tuple(sorted(seats))


def _own(given: object) -> tuple[Exercise, ...]:
    try:
        rows = json.loads(given) if isinstance(given, str) else given
        named = [r if isinstance(r, dict) else dict(zip(_OWN_FIELDS, r, strict=True)) for r in rows]  # type: ignore[union-attr]
    except (ValueError, TypeError, RecursionError):
        raise bad_input("The puzzles in this link are damaged. Ask for it again.") from None
    return tuple(Exercise.from_json({k: r[k] for k in _OWN_FIELDS if k in r}) for r in named)
