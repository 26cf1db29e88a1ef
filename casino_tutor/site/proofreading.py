"""What a translation may not change: its source's places, numbers, cards, links and emphasis."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from babel.messages import Catalog, Message

from ..text import ENGLISH, typed
from ..text.spelling import RANKS

Lists = Mapping[str, list[str]]
_PLACE = r"\{\w*\}(?!`)"
_CARD = r"(?:10|[2-9AJQK])(?:[♠♥♦♣]|[SHDC]\b)"
_LINK = r"\]\(([^)]*)\)"
_TERM = r"\{term\}`(?:[^`<]*<)?([^`>]*)>?`"


def _words(text: str) -> str:
    return re.sub(f"{_PLACE}|{_CARD}|{_LINK}|<[^>]*>", " ", text)


def _cards(text: str) -> list[str]:
    symbols = str.maketrans("SHDC", "♠♥♦♣")
    return [card.translate(symbols) for card in re.findall(rf"(?<!\w){_CARD}", text)]


def _figures(text: str) -> list[str]:
    """Without the marks that languages write differently: 1,000 is 1 000, and 0.5 is 0,5."""
    ungrouped = re.sub(r"(?<=\d)[,\u00a0\u202f](?=\d{3}\b)", "", _words(text))
    return re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d)", ".", ungrouped))


def _spelt_numbers(text: str, lists: Lists) -> set[str]:
    """From two up, since most languages have the same word for “one” and “a”."""
    said = set(re.findall(r"[^\W\d]+", _words(text).casefold()))
    numbers = (key for key in lists if key.startswith("number ") and key != "number 1")
    return {key.removeprefix("number ") for key in numbers if said & set(lists[key])}


_KEPT: dict[str, Callable[[str], object]] = {
    "places": lambda text: set(re.findall(_PLACE, text)),
    "braces": lambda text: re.sub(_PLACE, "", text).count("{") - text.count("{term}"),
    "cards": lambda text: Counter(_cards(text)),
    "figures": lambda text: Counter(_figures(text)),
    "links": lambda text: Counter([*re.findall(_LINK, text), *re.findall(_TERM, text)]),
    "bold marks": lambda text: text.count("**"),
}


def differences(source: str, translation: str, lists: Lists) -> Iterator[str]:
    """`lists` are the typed words of the translation's language."""
    if " | " in source:  # a list of words that mean the same may have any others
        return
    yield from (name for name, read in _KEPT.items() if read(source) != read(translation))
    if _spelt_numbers(source, typed.by_language()[ENGLISH]) - _spelt_numbers(translation, lists):
        yield "numbers in words"


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _faults_in(message: Message, lists: Lists) -> Iterator[str]:
    sources, texts = forms_of(message.id), forms_of(message.string)
    if not all(texts):
        yield "is not translated"
    elif message.fuzzy:
        yield "was translated from an earlier wording"
    elif message.context not in typed.LISTS:
        for source, text in zip([*sources, *sources[-1:] * len(texts)], texts, strict=False):
            yield from (f"differs in its {name}" for name in differences(source, text, lists))


def faults(template: Catalog, catalog: Catalog, lists: Lists) -> Iterator[str]:
    for wanted in list(template)[1:]:
        message = catalog.get(forms_of(wanted.id)[0], wanted.context)
        is_there = message and forms_of(message.id) == forms_of(wanted.id)
        found = _faults_in(message, lists) if message and is_there else ["is not translated"]
        yield from (f"“{forms_of(wanted.id)[0]}” {fault}" for fault in found)
    for message in list(catalog)[1:]:
        if not template.get(forms_of(message.id)[0], message.context):
            yield f"“{forms_of(message.id)[0]}” is no longer in the book"


# Lists that are read from one table, so that a word may have just one meaning among them.
_READ_TOGETHER = (
    ("rank ", "number "),
    ("card ", "no cards", "between cards"),
    ("form ", "beside a form", "before a card"),
    ("language", "browser languages"),
    *((start,) for start in ("suit ", "move ", "goal ", "setting ", "heading ", "in a heading: ")),
)
_AS_RANKS = {f"number {value}": rank for value, rank in enumerate(RANKS, 1)}


def _meaning(language: str, key: str) -> str:
    if "language" in key:
        return language
    if key in ("beside a form", "before a card", "no cards", "between cards"):
        return "nothing"
    return _AS_RANKS.get(key) or (key.split()[-1] if key.startswith(("rank ", "suit ")) else key)


def collisions(by_language: Mapping[str, Lists]) -> Iterator[str]:
    """Every language's words are read at once, so a word with two meanings would misread someone's file."""
    for starts in _READ_TOGETHER:
        notation = {rank.lower(): f"rank {rank}" for rank in RANKS} | {"t": "rank 10"}
        first = {word: (ENGLISH, key) for word, key in notation.items() if key.startswith(starts)}
        for language, lists in by_language.items():
            for key in (key for key in lists if key.startswith(starts)):
                for word in lists[key]:
                    other = first.setdefault(word.casefold(), (language, key))
                    if _meaning(*other) != _meaning(language, key):
                        yield f"“{word}” is typed for “{key}” in {language}, and for “{other[1]}” in {other[0]}."
