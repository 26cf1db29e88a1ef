"""Write the browser's types from Python's: python -m casino_tutor.site.contract [--check]"""

import json
from collections.abc import Sequence
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

from ..classroom import marking, paper, sets, tables
from ..formats import codes, games, puzzles
from ..formats import sets as set_links
from ..play import memory, own_puzzles
from ..protocol import Envelope, Refusal, live, teaching
from ..protocol import tables as live_tables
from ..protocol.registry import every_operation
from ..protocol.type_check import fields_of, is_union
from ..tutor.board.shapes import Attempt
from ..tutor.practice import bank
from ..tutor.puzzles import questions
from . import generated, head_starts, sources
from .catalogue import Catalogue
from .contents import GameOutline
from .search import RecordedRuling, SearchIndex
from .stages import StageContent, StageOutline
from .unit import UnitWeek

TARGET = sources.PACKAGE / "web" / "contract.ts"
_FROM_THE_BUILD = (
    Catalogue, head_starts.Opening, StageOutline, StageContent, SearchIndex, RecordedRuling,
    paper.OnPaper, GameOutline, UnitWeek,
)  # fmt: skip
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
}
_SAME_NAME = {
    codes: "MISTAKE_NUMBERS TAGS MAX_SEAT", games: "MAX_NAME PERSON NEXT_ROUND", marking: "MOVED LIVE",
    set_links: "MAX_TITLE MAX_PUZZLES MAX_GENERATED BANK TOP_LEVEL",
    live: "MAX_LINK ANSWERS_SENT GONE_MS MAX_CARDS CARD_LETTERS",
    sets: "THE_CLASS EXTRAS", bank: "LEVEL_STARTS", questions: "MAX_ANSWER", teaching: "NEED_LIBRARIES",
    head_starts: "DEALS_A_RUNG", memory: "TOP_MEMORY", own_puzzles: "MOST_MARKS",
    live_tables: "DAYS_KEPT TABLE_LETTERS MAX_TABLE_NAME MAX_ASKED MAX_TOURNAMENT_ROUNDS FRIEND",
}  # fmt: skip
_CONSTANTS = {
    "PUZZLE_NUMBERS": [name for name, default in puzzles.DEFAULTS.items() if default == 0],
    "PUZZLE_TEXTS": [name for name, default in puzzles.DEFAULTS.items() if default != 0],
    "CODE": {
        "version": codes.VERSION, "alphabet": codes.ALPHABET, "shift": codes.SHIFT, "check": codes.CHECK,
        "markBase": codes.MARK_BASE, "longBase": codes.LONG_BASE, "seeLong": codes.SEE_LONG,
    },
    "CODE_LONG_DIGITS": {outcome: [run.start, run.stop] for outcome, run in codes.LONG_DIGITS.items()},
    "CODE_DIGITS": {outcome: [run.start, run.stop] for outcome, run in codes.DIGITS.items()},
    "SOLVED_OUTCOMES": marking.SOLVED,
    "MAX_SET_BYTES": set_links.MAX_BYTES,
    "MAX_SHEET_BYTES": tables.MAX_BYTES,
    "RATED_ID": bank.ID_PREFIX,
    **{name: getattr(module, name) for module, names in _SAME_NAME.items() for name in names.split()},
}  # fmt: skip


def _in_typescript(kind: object, found: dict[str, type]) -> str:
    """A type in TypeScript. Each `TypedDict` is written as its name, and added to `found`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if is_union(kind):
        return " | ".join(_in_typescript(each, found) for each in arguments)
    if origin in (list, Sequence):
        return f"Array<{_in_typescript(arguments[0], found)}>"
    if origin is dict:
        return f"Record<string, {_in_typescript(arguments[1], found)}>"
    if isinstance(kind, type) and is_typeddict(kind):
        assert found.setdefault(kind.__name__, kind) is kind, (
            f"Two types are called {kind.__name__}."
        )
        return kind.__name__
    return _PLAIN.get(kind) or f"{{ {' '.join(_fields(kind, found))} }}"


def _fields(shape: object, found: dict[str, type]) -> list[str]:
    return [
        f"{name}{'' if required else '?'}: {_in_typescript(kind, found)};"
        for name, (kind, required) in fields_of(shape).items()
    ]


def typescript() -> str:
    found: dict[str, type] = {
        shape.__name__: shape for shape in (Envelope, Refusal, *_FROM_THE_BUILD)
    }
    lines = [
        "// Generated from Python by `make bundle`. Do not edit.",
        "",
        "export interface Operations {",
    ]
    for name, handler in every_operation().items():
        request, reply = (
            _in_typescript(kind, found) for kind in (handler, get_type_hints(handler)["return"])
        )
        lines.append(f'  "{name}": {{ request: {request}; reply: {reply} }};')
    lines += ["}", "", "export interface ClassRoutes {"]
    for name, shapes in live.ROUTES.items():
        request, reply = (_in_typescript(kind, found) for kind in shapes)
        lines.append(f"  {name}: {{ request: {request}; reply: {reply} }};")
    lines.append("}")
    lines += ["", f"export type Attempt = {_in_typescript(Attempt, found)};"]
    written: dict[str, list[str]] = {}
    while waiting := sorted(found.keys() - written.keys()):
        for name in waiting:
            written[name] = [f"  {field}" for field in _fields(found[name], found)]
    for name in sorted(written):
        lines += ["", f"export interface {name} {{", *written[name], "}"]
    for name, value in _CONSTANTS.items():
        lines.append(f"export const {name} = {json.dumps(value)} as const;")
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    generated.write_or_check({TARGET: typescript().encode()}, "make bundle")
