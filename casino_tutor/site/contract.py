"""Write the browser's types from Python's: python -m casino_tutor.site.contract [--check]"""

import json
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

from ..classroom import grid, marking, paper, sets, tables
from ..formats import codes, games, puzzles
from ..formats import sets as set_links
from ..protocol import Envelope, Refusal, live
from ..protocol.registry import OPERATIONS
from ..protocol.teaching import NEED_LIBRARIES
from ..protocol.type_check import fields_of, is_union
from ..tutor.board.shapes import Attempt
from ..tutor.practice import bank
from ..tutor.puzzles.questions import MAX_ANSWER
from . import generated, sources
from .catalogue import Catalogue
from .head_starts import DEALS_A_RUNG, Opening
from .search import DirectAnswer, SearchIndex
from .stages import StageContent, StageOutline

TARGET = sources.PACKAGE / "web" / "contract.ts"
_FROM_THE_BUILD = (
    Catalogue, Opening, StageOutline, StageContent, SearchIndex, DirectAnswer, paper.OnPaper,
)  # fmt: skip
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
}
_CONSTANTS = {
    "PUZZLE_NUMBERS": [name for name, default in puzzles.DEFAULTS.items() if default == 0],
    "PUZZLE_TEXTS": [name for name, default in puzzles.DEFAULTS.items() if default != 0],
    "CODE": {
        "version": codes.VERSION, "alphabet": codes.ALPHABET, "shift": codes.SHIFT, "check": codes.CHECK,
        "markBase": codes.MARK_BASE, "longBase": codes.LONG_BASE, "seeLong": codes.SEE_LONG,
    },
    "CODE_LONG_DIGITS": {outcome: [run.start, run.stop] for outcome, run in codes.LONG_DIGITS.items()},
    "CODE_DIGITS": {outcome: [run.start, run.stop] for outcome, run in codes.DIGITS.items()},
    "MISTAKE_NUMBERS": codes.MISTAKE_NUMBERS,
    "SOLVED_OUTCOMES": grid.SOLVED,
    "TAGS": codes.TAGS,
    "MAX_SEAT": codes.MAX_SEAT,
    "MAX_NAME": games.MAX_NAME,
    "MAX_TITLE": set_links.MAX_TITLE,
    "MAX_PUZZLES": set_links.MAX_PUZZLES,
    "MAX_GENERATED": set_links.MAX_GENERATED,
    "MAX_SET_BYTES": set_links.MAX_BYTES,
    "MAX_SHEET_BYTES": tables.MAX_BYTES,
    "NEED_LIBRARIES": NEED_LIBRARIES,
    "MAX_LINK": live.MAX_LINK,
    "ANSWERS_SENT": live.ANSWERS_SENT,
    "MOVED": marking.MOVED,
    "LIVE": marking.LIVE,
    "THE_CLASS": sets.THE_CLASS,
    "BANK": set_links.BANK,
    "RATED_ID": bank.ID_PREFIX,
    "LEVEL_STARTS": bank.LEVEL_STARTS,
    "MAX_ANSWER": MAX_ANSWER,
    "TOP_LEVEL": set_links.TOP_LEVEL,
    "EXTRAS": sets.EXTRAS,
    "DEALS_A_RUNG": DEALS_A_RUNG,
    "PERSON": games.PERSON,
    "NEXT_ROUND": games.NEXT_ROUND,
}  # fmt: skip


def _in_typescript(kind: object, found: dict[str, type]) -> str:
    """A type in TypeScript. Each `TypedDict` is written as its name, and added to `found`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if is_union(kind):
        return " | ".join(_in_typescript(each, found) for each in arguments)
    if origin is list:
        return f"Array<{_in_typescript(arguments[0], found)}>"
    if origin is dict:
        return f"Record<string, {_in_typescript(arguments[1], found)}>"
    if isinstance(kind, type) and is_typeddict(kind):
        assert found.setdefault(kind.__name__, kind) is kind, (
            f"Two types are called {kind.__name__}."
        )
        return kind.__name__
    return _PLAIN[kind]


def typescript() -> str:
    found: dict[str, type] = {
        shape.__name__: shape for shape in (Envelope, Refusal, *_FROM_THE_BUILD)
    }
    lines = [
        "// Generated from Python by `make bundle`. Do not edit.",
        "",
        "export interface Operations {",
    ]
    for name, handler in OPERATIONS.items():
        request, reply = (_in_typescript(kind, found) for kind in get_type_hints(handler).values())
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
            written[name] = [
                f"  {field}{'' if required else '?'}: {_in_typescript(kind, found)};"
                for field, (kind, required) in fields_of(found[name]).items()
            ]
    for name in sorted(written):
        lines += ["", f"export interface {name} {{", *written[name], "}"]
    lines += [
        "",
        *(
            f"export const {name} = {json.dumps(value)} as const;"
            for name, value in _CONSTANTS.items()
        ),
    ]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    generated.write_or_check({TARGET: typescript().encode()}, "make bundle")
