"""A teacher's own puzzles, read from a spreadsheet as people really save one."""

import binascii
import codecs
import csv
import io
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from ..engine import CasinoError
from ..formats.inputs import bad_input, short_text
from ..formats.puzzles import PuzzleRecord, own_id, position_of, read_record
from ..formats.sets import MAX_PUZZLES
from ..text import _
from ..tutor.generator import ListedPuzzle, listed
from ..tutor.goals import ONE_MOVE, Goal

MAX_BYTES = 1_000_000
MAX_PILES = 12
MAX_HAND = 4
_NEEDED = ("hand", "table", "goal")
_COLUMNS = ("title", *_NEEDED, "rules", "players")


class SheetLine(TypedDict):
    """A row's cells by column name. It has `overflow` if some stand beyond the last column."""

    line: int
    cells: dict[str, str]
    overflow: NotRequired[bool]


class CheckedLine(TypedDict):
    """A puzzle with its solutions, or a problem that names the line and the cause."""

    puzzle: NotRequired[ListedPuzzle]
    problem: NotRequired[str]


def from_base64(text: str) -> bytes:
    try:
        return binascii.a2b_base64(text, strict_mode=True)
    except ValueError:  # not ASCII, or not base64
        raise bad_input("file-garbled") from None


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise bad_input("file-size")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise bad_input("workbook")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data[:200].count(0) > len(data[:200]) // 4:
        little_endian = data[1:200:2].count(0) > data[0:200:2].count(0)
        return data.decode("utf-16-le" if little_endian else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise bad_input("open-quote", line=line) from None


def _heading(cell: str) -> str:
    name = cell.lower().strip(" :*#\ufeff")
    return {"rule": "rules", "goals": "goal", "name": "title"}.get(name, name)


def rows(text: str) -> list[SheetLine]:
    """Each row under the header, as its line number and its cells by column name."""
    if len(text) > MAX_BYTES:
        raise bad_input("text-size")
    for delimiter in ",;\t|":
        records = _records(text.replace("\0", "").rstrip("\x1a"), delimiter)
        for line, cells in records:
            header = [_heading(cell) for cell in cells]
            if all(name in header for name in _NEEDED):
                if twice := [name for name in _COLUMNS if header.count(name) > 1]:
                    raise bad_input("column-twice", line=line, text=twice[0])
                return _under(header, records)
            if line > 50:
                break
    raise bad_input("no-header")


def _under(header: list[str], records: Iterator[tuple[int, list[str]]]) -> list[SheetLine]:
    found: list[SheetLine] = []
    for line, cells in records:
        if any(cells) and [_heading(cell) for cell in cells] != header:
            row = {
                name: cell for name, cell in zip(header, cells, strict=False) if name in _COLUMNS
            }
            found.append({"line": line, "cells": row, "overflow": any(cells[len(header) :])})
        if len(found) > MAX_PUZZLES:
            raise bad_input("row-count", limit=MAX_PUZZLES)
    if not found:
        raise bad_input("no-rows")
    return found


def check(row: SheetLine, rules: str = "norwegian") -> CheckedLine:
    try:
        if row.get("overflow"):
            raise bad_input("extra-cells")
        for name in ("hand", "goal"):
            if not row["cells"].get(name):
                raise bad_input(f"empty-{name}")
        record = read_record(row["cells"] | {"rules": row["cells"].get("rules") or rules})
        return {"puzzle": own_puzzle(record, untitled=_("Line {line}", line=row["line"]))}
    except CasinoError as error:
        return {"problem": _("Line {line}: {problem}", line=row["line"], problem=error)}


def own_puzzle(record: PuzzleRecord, untitled: str = "") -> ListedPuzzle:
    """A position and a goal, tidied, solved and given an id."""
    goal, position = Goal.parse(record.get("goal", "free")), position_of(record)
    if goal.name not in (*ONE_MOVE, "every-capture"):
        raise bad_input("sheet-goal", text=goal)
    if len(position.table) > MAX_PILES or len(position.hand) > MAX_HAND:
        raise bad_input("sheet-size", hand=MAX_HAND, limit=MAX_PILES)
    tidied = PuzzleRecord(
        title=" ".join(short_text(record.get("title", ""), "title", 200).split()) or untitled,
        theme="own",
        goal=str(goal),
        hand=" ".join(map(str, position.hand)),
        table=" ".join(map(str, position.table)),
        rules=str(position.rules),
        players=record.get("players", 0),
    )
    return listed(read_record({**tidied, "id": own_id(tidied)}))
