"""Find the names and result codes in whatever a teacher pasted."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..formats import codes

_WORD = re.compile(r"[^\W_]+")
_HEADING = re.compile(r"\b(codes?|koder?)\b", re.IGNORECASE)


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
