"""Goals and cards as a teacher words them, turned into notation."""

import re
import unicodedata

from ..engine.cards import tidy
from ..text import _, typed
from ..text.spelling import any_of
from ..tutor.puzzles import KINDS


def plain(text: str) -> str:
    composed = unicodedata.normalize("NFC", text)  # a Mac may save å as two characters
    return " ".join(composed.casefold().replace("’", "'").split()).rstrip(".!")


def cards(text: str) -> str:
    return "" if plain(text) in typed.anywhere("no cards") else text


def goal(text: str) -> str:
    """`Sweep the table.` is `sweep`, and `bygg 9` is `build 9`. Cards are left as they were typed."""
    prompts = {name: kind.prompt for name, kind in KINDS.items() if kind.prompt}
    known = typed.meanings("goal") | {
        plain(said): name for name, each in prompts.items() for said in (each, _(each))
    }
    if name := known.get(plain(text)):
        return name
    hole = {"cards": "\0", "total": "\0"}
    for name, sentence in (
        (name, kind.detailed_prompt) for name, kind in KINDS.items() if kind.detailed_prompt
    ):
        worded = sentence.format(**hole), _(sentence, **hole)
        patterns = [re.escape(plain(each)).replace("\0", "(.+)") for each in worded]
        for pattern in (*patterns, f"(?:{any_of(typed.anywhere(f'goal {name}'))}) (.+)"):
            if detail := re.fullmatch(pattern, tidy(text).rstrip(".!"), re.IGNORECASE):
                return f"{name} {detail[1]}"
    return text
