"""A teacher's own puzzles, read from a spreadsheet as people really save one."""

import codecs
import csv
import io
from collections.abc import Iterator
from zlib import crc32

from ..engine import CasinoError, Rules
from ..tutor.errors import bad_input, short_text
from ..tutor.exercise import Exercise, Json
from ..tutor.generator import summary
from ..tutor.goals import ONE_MOVE, Goal
from .assignments import MAX_PUZZLES

MAX_BYTES = 1_000_000
MAX_PILES = 12
_NEEDED = ("hand", "table", "goal")
_COLUMNS = ("title", *_NEEDED, "rules", "players")


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise bad_input("This file is larger than 1 MB. Split it into smaller files.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise bad_input("This is a workbook. Save it as CSV, or copy and paste its cells.")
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
        raise bad_input(f"Line {line} cannot be read. A quotation mark may be left open.") from None


def _heading(cell: str) -> str:
    name = cell.lower().strip(" :*#\ufeff")
    return {"rule": "rules", "goals": "goal", "name": "title"}.get(name, name)


def rows(text: str) -> list[Json]:
    """Each row under the header, as its line number and its cells by column name."""
    if len(text) > MAX_BYTES:
        raise bad_input("This is more than 1 MB of text. Split it into smaller parts.")
    for delimiter in ",;\t|":
        records = _records(text.replace("\0", "").rstrip("\x1a"), delimiter)
        for line, cells in records:
            header = [_heading(cell) for cell in cells]
            if all(name in header for name in _NEEDED):
                if twice := [name for name in _COLUMNS if header.count(name) > 1]:
                    raise bad_input(f"Line {line} has two columns called “{twice[0]}”.")
                return _under(header, records)
            if line > 50:
                break
    raise bad_input("No header row found. It needs the columns title, hand, table and goal.")


def _under(header: list[str], records: Iterator[tuple[int, list[str]]]) -> list[Json]:
    found: list[Json] = []
    for line, cells in records:
        if any(cells) and [_heading(cell) for cell in cells] != header:
            row = {
                name: cell for name, cell in zip(header, cells, strict=False) if name in _COLUMNS
            }
            found.append({"line": line, "cells": row, "overflow": any(cells[len(header) :])})
        if len(found) > MAX_PUZZLES:
            raise bad_input(
                f"There are more than {MAX_PUZZLES:,} puzzles. Split them into smaller files."
            )
    if not found:
        raise bad_input("There are no puzzles under the header row.")
    return found


def check(row: Json, rules: str = "norwegian") -> Json:
    """`{"puzzle": ...}` with its solutions, or `{"problem": ...}` naming the line and the cause."""
    try:
        return {"puzzle": _puzzle(row, rules)}
    except CasinoError as error:
        return {"problem": f"Line {row['line']}: {error}"}


def _puzzle(row: Json, default_rules: str) -> Json:
    cells = row["cells"]
    if row.get("overflow"):
        raise bad_input("There are more cells than columns. Put spaces between cards, not commas.")
    for name in ("hand", "goal"):
        if not cells.get(name):
            raise bad_input(f"The {name} is empty.")
    exercise = Exercise.from_json(cells | {"rules": cells.get("rules") or default_rules})
    goal, position = Goal.parse(exercise.goal), exercise.position()
    if goal.name not in (*ONE_MOVE, "every-capture"):
        raise bad_input(f"The goal “{exercise.goal}” cannot be set from a spreadsheet.")
    if len(position.table) > MAX_PILES or len(position.hand) > 4:
        raise bad_input(
            f"A puzzle has at most 4 cards in the hand and {MAX_PILES} piles on the table."
        )
    detail = [*map(str, goal.cards), *[str(goal.number)] * bool(goal.number)]
    tidied = exercise._replace(
        title=" ".join(short_text(exercise.title, "The title", 200).split())
        or f"Line {row['line']}",
        theme="own",
        goal=" ".join([goal.name, *detail]),
        hand=" ".join(map(str, position.hand)),
        table=" ".join(map(str, position.table)),
        rules=str(Rules.parse(exercise.rules)),
    )
    return summary(tidied._replace(id=f"own-{crc32(ascii(tidied).encode()):08x}"))
