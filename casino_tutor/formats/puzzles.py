"""A puzzle written down: flat enough for a link, a stored record or a row of a spreadsheet."""

from collections.abc import Mapping
from typing import TypedDict, cast
from zlib import crc32

from ..engine import Position
from ..engine.cards import MAX_TEXT
from .inputs import as_number, bad_input

MAX_NUMBER = 10**9
BOARD_MIME = "application/vnd.casino-tutor.board.v1+json"  # a record as a notebook cell's output


class PuzzleRecord(TypedDict, total=False):
    """Each kind of puzzle reads its own few fields. The order is frozen: ids depend on it."""

    goal: str
    hand: str
    table: str
    rules: str
    players: int
    id: str
    title: str
    theme: str
    prompt: str
    explanation: str
    guide: int
    move: str
    options: int
    answer: int
    hint: str
    mistake: str
    other: str
    turns: int
    pile: str
    cards: int
    spades: int
    sweeps: int
    last: int
    seed: int
    script: str
    # Only in a chapter: these are never part of a link.
    actions: str
    rule: str
    slips: str
    every: str


DEFAULTS: dict[str, str | int] = {
    **{name: kind() for name, kind in PuzzleRecord.__annotations__.items()},
    "goal": "free",
    "rules": "norwegian",
}
_ID_FIELDS = tuple(DEFAULTS)[: tuple(DEFAULTS).index("script") + 1]  # later fields do not count


def read_record(fields: Mapping[str, object]) -> PuzzleRecord:
    """Check each field, and leave out those at their default. A number may be given as text."""
    record: dict[str, object] = {}
    for name, default in DEFAULTS.items():
        given = value = fields.get(name, default)
        if value == default:
            continue
        limit = MAX_TEXT * (5 if name == "script" else 1)
        if isinstance(default, int):
            value = as_number(given or 0)
            if value is None or value > MAX_NUMBER:
                raise bad_input("puzzle-number", name=name, limit=MAX_NUMBER, text=given)
        elif not isinstance(value, str) or len(value) > limit:
            raise bad_input("puzzle-text", name=name, limit=limit)
        if value != default:
            record[name] = value
    return cast(PuzzleRecord, record)


def position_of(record: PuzzleRecord) -> Position:
    hand, table = record.get("hand", ""), record.get("table", "")
    return Position.parse(
        hand, table, record.get("rules", "norwegian"), record.get("players") or None
    )


def own_id(record: PuzzleRecord) -> str:
    """The id of a teacher's own puzzle."""
    fields = ", ".join(f"{name}={record.get(name, DEFAULTS[name])!a}" for name in _ID_FIELDS)
    return f"own-{crc32(f'Exercise({fields})'.encode()):08x}"


def generated_id(theme: str, its_essence: str) -> str:
    return f"{theme}-{crc32(its_essence.encode()):08x}"
