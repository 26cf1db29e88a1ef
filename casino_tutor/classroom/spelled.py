"""Goals as a teacher words them, turned into notation."""

import re
import unicodedata

from ..engine.cards import tidy
from ..text import _, typed
from ..text.spelling import any_of
from ..tutor import coaching


def plain(text: str) -> str:
    composed = unicodedata.normalize("NFC", text)  # a Mac may save å as two characters
    return " ".join(composed.casefold().replace("’", "'").split()).rstrip(".!")


def cards(text: str) -> str:
    return "" if plain(text) in typed.anywhere("no cards") else text


def goal(text: str) -> str:
    """`Sweep the table.` is `sweep`, and `bygg 9` is `build 9`. Cards are left as they were typed."""
    known = typed.meanings("goal") | {
        plain(said): name for name, each in coaching.PROMPTS.items() for said in (each, _(each))
    }
    if name := known.get(plain(text)):
        return name
    for name, (sentence, place) in coaching.DETAILED_PROMPTS.items():
        worded = (each.format(**{place: "\0"}) for each in (sentence, _(sentence, **{place: "\0"})))
        patterns = [re.escape(plain(each)).replace("\0", "(.+)") for each in worded]
        for pattern in (*patterns, f"(?:{any_of(typed.anywhere(f'goal {name}'))}) (.+)"):
            if detail := re.fullmatch(pattern, tidy(text).rstrip(".!"), re.IGNORECASE):
                return f"{name} {detail[1]}"
    return text
