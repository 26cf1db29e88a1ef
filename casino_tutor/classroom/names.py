"""Pupils' names: telling them from what stands around them, and comparing them."""

import re
import unicodedata
from typing import NotRequired, TypedDict

from ..text import typed

MAX_NAME = 60
LABELS = "label beside a pupil's name"
_STAMP = re.compile(
    r"\b\d{1,4}([./-])\d{1,2}\1\d{2,4}(?:T|\b)"
    r"|(?:\b|(?<=T))\d{1,2}(?::\d\d(?::\d\d(?:\.\d+)?)?|\.\d\d\.\d\d)(?:\s?[ap]\.?m\b\.?)?"
    r"(?:\s?(?:GMT|UTC|Z|(?-i:[A-Z]{1,2}[SDE]T))\b(?:[+-]\d{1,2}(?::?\d\d)?)?)?"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+",
    re.IGNORECASE,
)
_HAND_IN_LINK = re.compile(r"\bhttps?://[^\s#]{1,300}#code=(\w+)[^\s\"]*")


class Pupil(TypedDict):
    """One who has `left` still owns her results, and is not waited for."""

    seat: int
    name: str
    left: NotRequired[bool]


def without_stamps(text: str) -> str:
    """Dates, times and e-mail addresses are neither names nor codes. A scanned link is its code."""
    return _STAMP.sub(" ", _HAND_IN_LINK.sub(r"\1", text))


def without_mail(cell: str) -> str:
    """Or a bullet."""
    return re.sub(r"^[-–•*]\s+|[<(]?[^\s<(]{1,64}@[^\s>)]+[>)]?", "", cell).strip()


def is_prose(text: str) -> bool:
    """Part of a message, and no name. A name's words have capitals, or are not such small ones."""
    words = re.findall(r"[^\W\d_]+", text)
    return len(words) > 2 and not set(words).isdisjoint(typed.anywhere("in a sentence"))


def as_name(cell: str) -> str:
    """Empty, if it is only a number, a label or punctuation."""
    text = "" if is_prose(cell) else " ".join(cell.split())
    if re.fullmatch('"[^"]*"', text):
        text = text[1:-1]
    labels = "|".join(map(re.escape, typed.anywhere(LABELS)))
    text = re.sub(rf"(?i)\b(?:{labels})\b\.? ?(?::|#? ?\d+|$)", " ", text)
    text = re.sub(r"^(?:[\s\d.:)\]\[*•#–-]*[\s.:)\]–-])?|[\s\d:=(\[–-]*$", "", text)
    text = text[1:-1] if re.fullmatch(r"\(.*\)", text) else text
    is_a_class = not re.search(r"[^\W\d_]", re.sub(r"\b\d+\w\b", "", text))  # such as "5B"
    return "" if is_a_class else text[:MAX_NAME]


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold())


def alike(one: str, other: str) -> bool:
    """Whether both could name one pupil: “Åse”, “Åse L.” and “Lie, Åse” all could."""
    fewer, more = sorted((_parts(one), _parts(other)), key=len)

    def is_among(part: str) -> bool:
        return any(part in (each, each[0]) or part[0] == each for each in more)

    return all(map(is_among, fewer)) and (not fewer or bool(set(fewer) & set(more)))
