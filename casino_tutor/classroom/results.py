"""From a pasted mess of names and codes to a marked grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..engine import CasinoError, Rules
from ..tutor.errors import bad_input, short_text
from ..tutor.exercise import Json
from ..tutor.themes import remedy
from ..tutor.wording.coaching import MISTAKE_NAMES
from . import codes
from .assignments import Assignment

MAX_PUPILS = 1000
MAX_TEXT = 1_000_000
_WORD = re.compile(r"[^\W_]+")
_HEADING = re.compile(r"\b(codes?|koder?)\b", re.IGNORECASE)
_OUTCOME_NAMES = {
    "unreached": "not reached",
    "first": "first try",
    "helped": "after hints",
    "missed": "missed",
}


class Entry(NamedTuple):
    line: int
    name: str
    code: str


def _spans(line: str, length: int) -> Iterator[tuple[int, int, str]]:
    """Where a line holds codes. A code may be written in groups, so words are joined up."""
    found = list(_WORD.finditer(line))
    words = [word[0].upper().translate(codes.LOOKALIKES) for word in found]

    def runs(start: int) -> Iterator[tuple[int, str]]:
        joined = ""
        for end in range(start, len(words)):
            joined += words[end]
            if len(joined) > max(length + 3, 60):
                return
            yield end, joined

    def grouped(start: int, end: int) -> bool:
        """As a code is copied: in one piece, or in even groups with digits among them."""
        parts = [word[0] for word in found[start : end + 1]]
        even = len(parts) == 1 or all(3 <= len(part) <= 6 for part in parts[:-1])
        return (
            even and any(letter.isdigit() for letter in parts[0]) and not "".join(parts).isdigit()
        )

    # Sound codes are found first, so that a number beside one is never taken as part of it.
    sound = {
        start: run
        for start in range(len(words))
        for run in runs(start)
        if len(run[1]) == length and codes.is_whole(run[1])
    }

    def doubtful(start: int) -> tuple[int, str] | None:
        """Another set's code, or else something of about the right length."""
        stop = next((later for later in sound if later > start), len(words))
        options = [run for run in runs(start) if run[0] < stop and grouped(start, run[0])]
        near = [run for run in options if abs(len(run[1]) - length) <= 3]
        near.sort(key=lambda run: abs(len(run[1]) - length))
        return next(iter([run for run in options if codes.is_whole(run[1])] + near), None)

    start = 0
    while start < len(words):
        if best := sound.get(start) or doubtful(start):
            end, code = best
            yield found[start].start(), found[end].end(), code
            start = end
        start += 1


def _name(text: str) -> str:
    cells = (cell.strip(' :"') for cell in re.split(r"[\t;,|]", text))
    # Row numbers, seat numbers and time stamps are not names.
    names = (
        re.sub(r"^\d+[.)]? +", "", cell) for cell in cells if re.search(r"[^\d\s./:()-]", cell)
    )
    return " ".join(names).removesuffix(" -").strip()[:60]


def entries(text: str, length: int) -> Iterator[Entry]:
    """A line with no code gives an entry without one, unless it names the code below it."""
    waiting: Entry | None = None
    above_codes = True
    for number, line in enumerate(text.splitlines(), 1):
        spans = list(_spans(line, length))
        above_codes &= not spans
        if above_codes and _HEADING.search(line):
            continue
        edges = [0, *(end for _, end, _ in spans)]
        for (start, end, code), edge in zip(spans, edges, strict=False):
            name = _name(line[edge:start] + ("\t" + line[end:] if len(spans) == 1 else ""))
            if waiting and name:
                yield waiting
            yield Entry(number, name or (waiting.name if waiting else ""), code)
            waiting = None
        if not spans and _name(line):
            if waiting:
                yield waiting
            waiting = Entry(number, _name(line), "")
    if waiting:
        yield waiting


def grid(assignment: Assignment, text: str) -> Json:
    short_text(text, "The list of codes", MAX_TEXT)
    rows: list[Json] = []
    notes = []
    first_line: dict[str, int] = {}
    seat_line: dict[int, int] = {}
    for line, name, code in entries(text, codes.code_length(assignment.size)):
        where = f"Line {line}" + (f" ({name})" if name else "")
        if not code:
            notes.append(f"{where}: no code found.")
            continue
        try:
            result = codes.decode(code, assignment.tag, assignment.size)
        except CasinoError as error:
            notes.append(f"{where}: {error}")
            continue
        if first_line.setdefault(code, line) != line or any(r["code"] == code for r in rows[-9:]):
            notes.append(f"{where}: the same code as on line {first_line[code]}, counted once.")
            continue
        if result.seat in seat_line:
            notes.append(
                f"{where}: seat {result.seat} is on line {seat_line[result.seat]} too. Both are shown."
            )
        seat_line.setdefault(result.seat, line)
        marks = [
            {"outcome": outcome, "label": _OUTCOME_NAMES[outcome], "kind": kind, "mistake": MISTAKE_NAMES.get(kind, "")}
            for outcome, kind in result.marks
        ]  # fmt: skip
        rows.append({"seat": result.seat, "name": name, "code": code, "marks": marks})
        if len(rows) > MAX_PUPILS:
            raise bad_input(f"A grid holds at most {MAX_PUPILS:,} pupils; line {line} is one more.")
    rows.sort(key=lambda row: row["seat"])
    return {
        "rows": rows,
        "notes": notes,
        "common": _common(rows),
        "csv": _csv(rows, assignment.size),
    }


def _common(rows: list[Json]) -> list[Json]:
    times = Counter(mark["kind"] for row in rows for mark in row["marks"] if mark["kind"])
    return [
        {
            "kind": kind,
            "name": MISTAKE_NAMES[kind],
            "times": count,
            "pupils": [
                row["name"] or f"Seat {row['seat']}"
                for row in rows
                if any(mark["kind"] == kind for mark in row["marks"])
            ],
        }
        for kind, count in times.most_common(5)
    ]


def _csv(rows: list[Json], size: int) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    numbers = range(1, size + 1)
    writer.writerow(
        ["Seat", "Name", *(h for n in numbers for h in (f"Puzzle {n}", f"Mistake {n}"))]
    )
    for row in rows:
        # A spreadsheet would run a name that starts like a formula.
        name = "'" + row["name"] if row["name"].startswith(tuple("=+-@")) else row["name"]
        cells = (cell for mark in row["marks"] for cell in (mark["label"], mark["mistake"]))
        writer.writerow([row["seat"], name, *cells])
    return out.getvalue()


def follow_up(
    done: Assignment, kinds: list[str], catalogue: list[Json], length: int = 6
) -> Assignment:
    """A set on these mistakes: the book's own puzzles if it has enough, as they load fastest."""
    used = [entry["rules"] for entry in catalogue if entry["id"] in done.book]
    used += [puzzle.rules for puzzle in done.own]
    rules = Counter(used).most_common(1)[0][0] if used else done.rules
    themes = list(dict.fromkeys(remedy(kind, Rules.parse(rules)) for kind in kinds[:3])) or ["sums"]
    fresh = [e for e in catalogue if e["rules"] == rules and e["id"] not in done.book]
    fresh.sort(key=lambda entry: entry["level"])
    share = -(-length // len(themes))
    ids = [i for t in themes for i in [e["id"] for e in fresh if e["theme"] == t][:share]][:length]
    title = f"Follow-up: {done.title}"[:80]
    if len(ids) == length:
        return Assignment(title, book=tuple(ids))
    return Assignment(
        title, rules=rules, themes=tuple(themes), level=done.level, length=length, seed=done.tag
    )
