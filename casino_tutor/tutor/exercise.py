"""Everything that defines one board, flat enough for a link or a row of a spreadsheet."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..engine import Position
from ..engine.cards import MAX_TEXT
from .errors import bad_input, whole_number

Json = dict[str, Any]


class Exercise(NamedTuple):
    """docs/formats.md describes the fields."""

    goal: str = "free"
    hand: str = ""
    table: str = ""
    rules: str = "norwegian"
    players: int = 0
    id: str = ""
    title: str = ""
    theme: str = ""
    prompt: str = ""
    explanation: str = ""
    guide: int = 0
    move: str = ""
    options: int = 0
    answer: int = 0
    hint: str = ""
    mistake: str = ""
    other: str = ""
    turns: int = 0
    pile: str = ""
    cards: int = 0
    spades: int = 0
    sweeps: int = 0
    last: int = 0
    seed: int = 0
    script: str = ""

    @staticmethod
    def from_json(data: object) -> Exercise:
        if not isinstance(data, dict):
            raise bad_input("This puzzle cannot be read.")
        fields: Json = {}
        for name, default in Exercise._field_defaults.items():
            value = data.get(name, default)
            if isinstance(default, int):
                value = whole_number(value or 0, f"The puzzle’s {name}", 0, 10**9)
            elif not isinstance(value, str):
                raise bad_input(f"The puzzle’s {name} must be text.")
            elif len(value) > (limit := MAX_TEXT * (5 if name == "script" else 1)):
                raise bad_input(f"The {name} is {len(value):,} characters; the limit is {limit:,}.")
            fields[name] = value
        return Exercise(**fields)

    def to_json(self) -> Json:
        defaults = Exercise._field_defaults
        return {name: value for name, value in self._asdict().items() if value != defaults[name]}

    def position(self) -> Position:
        return Position.parse(self.hand, self.table, self.rules, self.players or None)
