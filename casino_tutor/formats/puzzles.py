"""A puzzle written down: flat enough for a link, a stored record or a row of a spreadsheet."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import TypedDict, cast
from zlib import crc32

from ..engine import BIG_CASINO, LITTLE_CASINO, Card, Position
from ..engine.cards import MAX_TEXT, parse_cards
from .inputs import as_number, bad_input

MAX_NUMBER = 10**9
BOARD_MIME = "application/vnd.casino-tutor.board.v1+json"  # a record as a notebook cell's output


class PuzzleRecord(TypedDict, total=False):
    """Each kind in `tutor.puzzles` reads its own few fields. The order is frozen: ids depend on it."""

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


class Exercise(SimpleNamespace):
    """A record with every field as an attribute, which is how `Board.task.exercise` shows it."""

    def to_json(self) -> PuzzleRecord:
        return read_record(vars(self))


def own_id(record: PuzzleRecord) -> str:
    """The id of a teacher's own puzzle."""
    fields = ", ".join(f"{name}={record.get(name, DEFAULTS[name])!a}" for name in _ID_FIELDS)
    return f"own-{crc32(f'Exercise({fields})'.encode()):08x}"


def generated_id(theme: str, its_essence: str) -> str:
    return f"{theme}-{crc32(its_essence.encode()):08x}"


def essence(record: PuzzleRecord) -> str:
    """A puzzle with the suits that do not matter left out."""
    position, goal = position_of(record), record.get("goal", "free")
    rules, kind = position.rules, goal.split()[0]
    scored = kind in ("most-points", "endgame", "score", "sure") or "points" in goal.split()
    spades_count = kind in ("endgame", "score") or (scored and rules.each_spade_points)

    def plain(card: Card, in_hand: bool = False) -> str:
        special = card in (BIG_CASINO, LITTLE_CASINO) and (
            scored or (in_hand and rules.hand_values)
        )
        return f"{card.rank}{'*' * special}{'S' * bool(spades_count and card.suit == 'S')}"

    def ranks(text: str) -> list[str]:
        named = {str(card): plain(card) for card in position.cards}
        return sorted(named.get(word, word) for word in text.split())

    table = sorted(
        (p.owner, p.locked, p.value, sorted(map(plain, p.cards))) for p in position.table
    )
    hands = [
        sorted(plain(card, True) for card in parse_cards(text))
        for text in (record.get("hand", ""), record.get("other", ""), record.get("pile", ""))
    ]
    counts = [record.get(name, 0) for name in ("cards", "spades", "sweeps", "last")]
    question = record.get("prompt", "") if kind == "number" else ranks(record.get("move", ""))
    return repr((str(rules), ranks(goal), hands, table, (*counts, position.players), question))
