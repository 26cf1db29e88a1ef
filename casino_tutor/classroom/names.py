"""Pupils' names: telling them from what stands around them, comparing them, and reading a class list."""

import re
import unicodedata
from typing import TypedDict

from ..engine import CasinoError
from ..formats.codes import MAX_SEAT
from ..formats.inputs import bad_input, short_text, whole_number
from ..text import N_
from .spelled import either, plain

MAX_NAME = 60
_MAX_ROSTER = 100_000
# Translators: words that label a seat, a name or a code, and are no part of a name.
_LABELS = N_("seat | name | code | pupil | no | nr | plass | navn | kode | elev")
_STAMP = re.compile(
    r"\b\d{1,4}([./-])\d{1,2}\1\d{2,4}(?:T|\b)"
    r"|(?:\b|(?<=T))\d{1,2}(?::\d\d(?::\d\d(?:\.\d+)?)?|\.\d\d\.\d\d)(?:\s?[ap]\.?m\b\.?)?"
    r"(?:\s?(?:GMT|UTC|Z|(?-i:[A-Z]{1,2}[SDE]T))\b(?:[+-]\d{1,2}(?::?\d\d)?)?)?"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+",
    re.IGNORECASE,
)
_HAND_IN_LINK = re.compile(r"\bhttps?://[^\s#]{1,300}#code=(\w+)[^\s\"]*")


class Pupil(TypedDict):
    seat: int
    name: str


def without_stamps(text: str) -> str:
    """Dates, times and e-mail addresses are neither names nor codes. A scanned link is its code."""
    return _STAMP.sub(" ", _HAND_IN_LINK.sub(r"\1", text))


def as_name(cell: str, whole_cell: bool = False) -> str:
    """Empty, if it is only a number, a label or punctuation. A `whole_cell` is known to be a name."""
    text = " ".join(cell.split())
    if not whole_cell:
        if re.fullmatch('"[^"]*"', text):
            text = text[1:-1]
        labels = "|".join(map(re.escape, either(_LABELS)))
        text = re.sub(rf"(?i)\b(?:{labels})\b\.? ?(?::|#? ?\d+|$)", " ", text)
        text = re.sub(r"^(?:[\s\d.:)\]\[*•#–-]*[\s.:)\]–-])?|[\s\d:=(\[–-]*$", "", text)
        text = text[1:-1] if re.fullmatch(r"\(.*\)", text) else text
        if not re.search(r"[^\W\d_]", re.sub(r"\b\d+\w\b", "", text)):  # "5B" is a class
            return ""
    return text[:MAX_NAME]


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold())


def alike(one: str, other: str) -> bool:
    """Whether both could name one pupil: “Åse”, “Åse L.” and “Lie, Åse” all could."""
    fewer, more = sorted((_parts(one), _parts(other)), key=len)

    def is_among(part: str) -> bool:
        return any(part in (each, each[0]) or part[0] == each for each in more)

    return all(map(is_among, fewer)) and (not fewer or bool(set(fewer) & set(more)))


def roster(text: str) -> list[Pupil]:
    """A name on each line, with its seat before or after it. Without numbers, the seats run from 1."""
    found: list[tuple[int, str, str]] = []
    for line, written in enumerate(short_text(text, "roster", _MAX_ROSTER).splitlines(), 1):
        cells = [cell for each in re.split("[\t;,]", written) if (cell := each.strip(' "\ufeff'))]
        is_heading = not found and all(plain(cell) in either(_LABELS) for cell in cells)
        if not cells or is_heading:
            continue
        joined = " ".join(" ".join(cells).split())
        numbered = re.fullmatch(r"(?P<seat>\d+)[.):]?(?: (?P<name>.*))?", joined) or re.fullmatch(
            r"(?P<name>.*) (?P<seat>\d+)", joined
        )
        if len([cell for cell in cells if not cell.isdigit()]) > 2:
            raise bad_input("roster-columns", line=line)
        found.append(
            (line, numbered["seat"], numbered["name"] or "") if numbered else (line, "", joined)
        )
    lines: dict[int, int] = {}
    pupils, has_numbers = [], any(seat for _line, seat, _name in found)
    for count, (line, number, name) in enumerate(found, 1):
        if has_numbers and not number:
            raise bad_input("roster-mixed", line=line)
        try:
            seat = whole_number(number or count, "seat", 1, MAX_SEAT)
            short_text(name, "name", MAX_NAME)
        except CasinoError as error:
            raise bad_input("roster-line", line=line, cause=error) from None
        if lines.setdefault(seat, line) != line:
            raise bad_input("roster-twice", earlier=lines[seat], line=line, seat=seat)
        pupils += [Pupil(seat=seat, name=name)] if name else []
    return sorted(pupils, key=lambda pupil: pupil["seat"])
