"""A set of puzzles for a class, written as the query text of a link."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from string import ascii_lowercase, digits
from typing import NamedTuple, TypedDict
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from ..engine import Rules
from .codes import MAX_SEAT, TAGS
from .inputs import bad_input, short_text, whole_number
from .puzzles import DEFAULTS, PuzzleRecord, read_record

VERSIONS = ("1", "2", "3")  # the second has a `group` or `plans`, and the third a `lock`
# Where a recipe's puzzles come from. Each is frozen.
FIRST_GENERATOR, GENERATOR, *BANKS = SOURCES = ("1", "2", "bank1", "bank2")
BANK = BANKS[-1]
TOP_LEVEL = 5
MAX_PUZZLES = 1000
MAX_GENERATED = 30
MAX_BYTES = 4_000_000
MAX_TITLE = 80
_OWN_FIELDS = ("title", "hand", "table", "goal", "rules", "players")


class SetFields(TypedDict, total=False):
    """What a teacher chose. Lists are words with spaces between, and numbers are as she typed them."""

    title: str
    book: str
    own: list[PuzzleRecord]
    gen: str
    themes: str
    rules: str
    level: int | str
    length: int | str
    seed: int | str
    varied: int | str
    easier: str
    harder: str


class SeatPlan(NamedTuple):
    """What these seats get, in place of the set's own level and themes."""

    level: int
    themes: tuple[str, ...]
    seats: tuple[int, ...]

    @staticmethod
    def parse(text: str) -> SeatPlan:
        if text.count("_") != 2:
            raise bad_input("set-damaged")
        level, themes, seats = text.split("_")
        return SeatPlan(
            whole_number(level, "level", 1, TOP_LEVEL),
            tuple(themes.split(".")),
            _seats(seats.replace(".", " ")),
        )

    def __str__(self) -> str:
        return f"{self.level}_{'.'.join(self.themes)}_{'.'.join(map(str, self.seats))}"


class Assignment(NamedTuple):
    """The book's puzzles by id, the teacher's own, or a recipe for the generator.

    `group` names a class, so that two classes can do the same puzzles and keep their results apart.
    With a `lock`, the link does not say which seats have which plan. A page fills in those that it knows.
    """

    title: str = ""
    book: tuple[str, ...] = ()
    own: tuple[PuzzleRecord, ...] = ()
    rules: str = "norwegian"
    themes: tuple[str, ...] = ()
    level: int = 1
    length: int = 0
    seed: int = 0
    varied: bool = False
    easier: tuple[int, ...] = ()
    harder: tuple[int, ...] = ()
    plans: tuple[SeatPlan, ...] = ()
    group: str = ""
    gen: str = GENERATOR
    lock: str = ""

    @staticmethod
    def from_fields(fields: SetFields) -> Assignment:
        return _assignment(
            {name: str(value) for name, value in fields.items() if name != "own"},
            fields.get("own", []),
        )

    @staticmethod
    def parse(link: str) -> Assignment:
        """Read a link, or just the part after its `#`."""
        query = short_text(link, "set", MAX_BYTES).strip().rpartition("#")[2]
        fields = dict(parse_qsl(query))
        if not fields.keys() >= {"v", "tag"}:
            raise bad_input("set-damaged")
        if fields["v"] not in VERSIONS or ("themes" in fields and "gen" not in fields):
            raise bad_input("set-version")
        made = _assignment(fields, _own_rows(fields.get("own", "[]")))
        if fields["tag"] != f"{made.tag:04}":
            raise bad_input("set-damaged")
        return made

    @property
    def size(self) -> int:
        return self.length + len(self.book) + len(self.own)

    def _body(self) -> str:
        fields: dict[str, str | int] = {
            "v": VERSIONS[2 if self.lock else bool(self.group or self.plans)],
            "title": self.title,
            "book": " ".join(self.book),
        }
        if self.own:
            rows = [[own.get(name, DEFAULTS[name]) for name in _OWN_FIELDS] for own in self.own]
            fields["own"] = json.dumps(rows, ensure_ascii=False, separators=(",", ":"))
        if self.themes:
            fields |= {
                "gen": self.gen,
                "rules": self.rules,
                "themes": " ".join(self.themes),
                "level": self.level,
                "length": self.length,
                "seed": self.seed,
                "varied": int(self.varied),
                "easier": " ".join(map(str, self.easier)),
                "harder": " ".join(map(str, self.harder)),
                "plans": " ".join(
                    str(plan._replace(seats=()) if self.lock else plan) for plan in self.plans
                ),
                "lock": self.lock,
            }
        fields["group"] = self.group
        return urlencode({name: value for name, value in fields.items() if value}, errors="replace")

    @property
    def tag(self) -> int:
        """Tells this set's result codes from another's. It comes last, to show a link is whole."""
        return crc32(self._body().encode()) % TAGS

    @property
    def key(self) -> str:
        """Names the set in a browser's store and in the class server: its checksum in base 36."""
        number, key = crc32(self._body().encode()), ""
        while number:
            number, digit = divmod(number, 36)
            key = (digits + ascii_lowercase)[digit] + key
        return key or "0"

    def __str__(self) -> str:
        return f"{self._body()}&tag={self.tag:04}"


def _assignment(fields: Mapping[str, str], own: Sequence[Mapping[str, object]]) -> Assignment:
    title = short_text(fields.get("title", ""), "title", MAX_TITLE)
    if themes := tuple(fields.get("themes", "").split()):
        if (gen := fields.get("gen", GENERATOR)) not in SOURCES:
            raise bad_input("set-version")
        made = Assignment(
            title,
            gen=gen,
            rules=str(Rules.parse(fields.get("rules", "norwegian"))),
            themes=themes,
            level=whole_number(fields.get("level", ""), "level", 1, TOP_LEVEL),
            length=whole_number(fields.get("length", ""), "length", 1, MAX_GENERATED),
            seed=whole_number(fields.get("seed", 0), "seed", 0, 10**9),
            varied=fields.get("varied") == "1",
            easier=_seats(fields.get("easier", "")),
            harder=_seats(fields.get("harder", "")),
            plans=tuple(map(SeatPlan.parse, fields.get("plans", "").split()[:MAX_SEAT])),
            lock=fields.get("lock", ""),
        )
    else:
        kept = ({name: each[name] for name in _OWN_FIELDS if name in each} for each in own)
        made = Assignment(
            title, tuple(fields.get("book", "").split()), tuple(map(read_record, kept))
        )
    if both := set(made.easier) & set(made.harder):
        raise bad_input("set-bands", seat=min(both))
    if not 0 < made.size <= MAX_PUZZLES:
        raise bad_input("set-size", limit=MAX_PUZZLES, size=made.size)
    return made._replace(group=fields.get("group", ""))


def _seats(text: str) -> tuple[int, ...]:
    seats: set[int] = set()
    tidy = re.sub(r"\s*[-–]\s*", "-", short_text(text, "seats", 5000))
    for part in re.findall(r"[^\s,;]+", tidy):
        first, _, last = part.partition("-")
        low, high = (whole_number(end, "seat", 1, MAX_SEAT) for end in (first, last or first))
        seats.update(range(min(low, high), max(low, high) + 1))
    return tuple(sorted(seats))


def _own_rows(text: str) -> list[dict[str, object]]:
    try:
        return [dict(zip(_OWN_FIELDS, row, strict=True)) for row in json.loads(text)]
    except (ValueError, TypeError, RecursionError):  # not JSON, or not rows of that length
        raise bad_input("set-damaged") from None
