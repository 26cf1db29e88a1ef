"""Cards as people write them: `10D`, `♠kn`, `R10`, `ruter 10`, `the queen of hearts`."""

import re
from collections.abc import Iterable
from functools import cache

from . import ENGLISH, typed

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SYMBOLS = dict(zip("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH", strict=True))
_PLAIN = str.maketrans(_SYMBOLS)
_NOTATION = re.compile("(10|[2-9TJQKA])([SHDC])|([SHDC])(10|[2-9TJQKA])")
_ALL_NOTATION = re.compile(r"(?:(?:10|[2-9JQKA])[SHDC]|@\d|[ \[\]+=/])*")
_JOIN = "\u2060"  # holds the words of one card together; an error shows it as a space


def any_of(words: Iterable[str]) -> str:
    """A pattern that tries the longest first."""
    return "|".join(map(re.escape, sorted(set(words), key=lambda word: (-len(word), word))))


@cache
def _ranks() -> dict[str, str]:
    counted = {word: int(number) for word, number in typed.meanings("number").items()}
    return {
        **{rank.lower(): rank for rank in RANKS},
        "t": "10",
        **{word: RANKS[number - 1] for word, number in counted.items() if number <= len(RANKS)},
        **typed.meanings("rank"),
        **typed.meanings("rank letter"),
    }


@cache
def _suits() -> dict[str, str]:
    return {**_SYMBOLS, **typed.meanings("suit"), **typed.meanings("suit letter")}


@cache
def _card_pattern(gap: str) -> str:
    ranks, suits = any_of(_ranks()), any_of(_suits())
    between = any_of(typed.anywhere("between rank and suit"))
    nicknames = any_of(typed.meanings("card")).replace(r"\ ", gap)
    return (
        f"({nicknames})|({ranks})(?:{gap}(?:{between}){gap}|{gap}|-)?({suits})"
        f"|({suits})(?:{gap}|-)?({ranks})"
    )


def card_words(text: str) -> str:
    """The same text, with each card as one word, and without "and" or "the"."""
    if _ALL_NOTATION.fullmatch(text):
        return text
    article, edge = any_of(typed.anywhere("before a card")), r"[^\s\[\]+=/@]"
    card = f"(?:{_card_pattern(' ')})(?!{edge})"
    joined = re.sub(
        rf"(?i)(?<!{edge})(?:(?P<alone>{card})|(?:{article}) (?=\S+ (?!\S+\d))(?P<after>{card}))",
        lambda found: (found["alone"] or found["after"]).replace(" ", _JOIN),
        text,
    )
    between = typed.anywhere("between cards")
    return " ".join(word for word in joined.split() if word.casefold() not in between)


def as_typed(word: str) -> str:
    return word.replace(_JOIN, " ")


def _in_notation(word: str) -> list[str] | None:
    plain = word.replace(_JOIN, "").translate(_PLAIN).upper()
    if _NOTATION.sub("", plain):
        return None
    found = _NOTATION.findall(plain)
    return [
        (first or last).replace("T", "10") + (after or before)
        for first, after, before, last in found
    ]


def names_in(word: str) -> list[str] | None:
    """The cards of one word, in notation. The book's own notation wins, so `KD` is K♦."""
    if names := _in_notation(word):
        return names
    word, pattern = word.casefold(), re.compile(_card_pattern(_JOIN))
    # "Tens" and "kings" end in a suit's letter.
    if pattern.sub("", word) or word.removesuffix("s") in _ranks().keys() - {"d", "e", "kn"}:
        return None
    return [
        typed.meanings("card")[as_typed(nickname)]
        if nickname
        else _ranks()[first or last] + _suits()[after or before]
        for nickname, first, after, before, last in pattern.findall(word)
    ]


def _readings(word: str) -> list[str]:
    """Two letters can be a rank and a suit either way round."""
    letters = word.replace(_JOIN, "").casefold()
    orders = (letters, letters[::-1]) if len(letters) == 2 else ()
    ranks, suits = typed.meanings("rank letter"), typed.meanings("suit letter")
    found = (
        ranks[rank] + suits[suit]
        for rank, suit in map(tuple, orders)
        if rank in ranks and suit in suits
    )
    return list(dict.fromkeys([*(_in_notation(word) or []), *found]))


def _is_only_english(word: str) -> bool:
    """A verb, or a suit's letter, that no other language has."""
    english, *others = typed.by_language().values()
    keys = [key for key in english if key.startswith(("suit letter ", "move "))]
    own = {each.casefold() for key in keys for each in english[key]}
    own -= {each.casefold() for lists in others for key in keys for each in lists.get(key, [])}
    said = word.casefold()
    return said in own or (bool(_in_notation(word)) and not own.isdisjoint(said))


def _is_foreign(word: str) -> bool:
    english = typed.by_language()[ENGLISH]
    suits = [each for suit in "SHDC" for each in english[f"suit {suit}"]]
    is_spelt = not _in_notation(word) and bool(names_in(word))
    return is_spelt and not re.search(f"(?i){any_of([*suits, 'casino', 'cassino'])}", word)


def doubtful(text: str, language: str = ENGLISH) -> tuple[str, list[str]] | None:
    """A card that could be either of two, unless the rest shows that this is the book's own notation.

    `language` is the one that the writer is known to use.
    """
    if language == ENGLISH and _ALL_NOTATION.fullmatch(text):
        return None
    words = re.findall(r"[^\s\[\]+=/@]+", card_words(text))
    doubts = [word for word in words if len(_readings(word)) > 1]
    others = [word for word in words if word not in doubts]
    is_english = language == ENGLISH or any(map(_is_only_english, others))
    if doubts and (any(map(_is_foreign, others)) or not is_english):
        return as_typed(doubts[0]), _readings(doubts[0])
    return None
