"""The words that people type and save for cards, moves, goals, forms and headings.

These are read in every language at once, since a teacher's file does not follow her browser. Each list
is translated in a `typed` catalogue, and `make words` gathers them all in `locale/typed.json`.
"""

import json
import pkgutil
import re
from functools import cache

from . import ENGLISH, current_language
from .words import alternatives

_NUMBERS = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
)
LISTS = {
    "language": "English",
    "browser languages": "en",
    "suit S": "spades | spade",
    "suit H": "hearts | heart",
    "suit D": "diamonds | diamond",
    "suit C": "clubs | club",
    **{f"suit letter {suit}": suit for suit in "SHDC"},
    "rank A": "ace",
    "rank J": "jack",
    "rank Q": "queen",
    "rank K": "king",
    **{f"rank letter {rank}": rank for rank in "AJQK"},
    "number 1": "one",
    **{
        f"number {value}": f"{word} | {word}{'es' if word == 'six' else 's'}"
        for value, word in enumerate(_NUMBERS.split(), 2)
    },
    "between rank and suit": "of",
    "between cards": "and",
    "before a card": "the | a | an",
    "no cards": "empty | none | nothing | - | –",
    "card 10D": "big casino | big cassino",
    "card 2S": "little casino | little cassino",
    "move capture": "takes | take | captures | capture",
    "move build": "builds | build",
    "move with": "with | on",
    "move double": "doubles | double",
    "move trail": "trails | trail",
    "setting yes": "yes",
    "setting no": "no",
    "beside a form": "casino | cassino | kasino | rules | game | form",
    "heading title": "title | name | puzzle | puzzle title | puzzle name",
    "heading hand": "hand | your hand | my hand | hand cards | cards in hand | cards in your hand",
    "heading table": "table | the table | on the table | table cards | cards on the table",
    "heading goal": "goal | goals | task | aim",
    "heading rules": "rules | rule | form | game | variant | version | form of the game | house rules",
    "heading players": "players | number of players",
    "label beside a pupil's name": "seat | name | code | pupil | no | nr",
    "in a heading: code": "code | codes | result | results",
    "in a heading: seat": "seat",
    "in a heading: name": "name | names | pupil | student | who",
    "in a heading: first name": "first | given | forename | firstname",
    "in a heading: last name": "surname | lastname | family | last name",
    "in a heading: not a pupil's name": (
        "user | teacher | class | school | file | email | number | id | time | points | feedback | "
        "score | section | course | group | parent | guardian"
    ),
    "in a class list's title": (
        "list | pupils | students | roster | register | in | of | year | grade | possible | test | "
        "total | average | full | date | girls | boys | count | term"
    ),
    "in a sentence": "is | my | the | here | has | have | this | was | are | for | and | you | not",
    "in place of a name": "anonymous | unknown",
}


def declare(key: str, listed: str) -> None:
    """Add the list of a form or a kind of puzzle, which carries its own words."""
    LISTS[key] = listed
    for remembered in (by_language, anywhere, meanings):
        remembered.cache_clear()


@cache
def by_language() -> dict[str, dict[str, list[str]]]:
    """English comes first. A list's first word is the one that the book itself writes."""
    translated = json.loads(pkgutil.get_data(__package__, "locale/typed.json") or b"")
    return {ENGLISH: {key: alternatives(listed) for key, listed in LISTS.items()}, **translated}


@cache
def anywhere(key: str) -> tuple[str, ...]:
    """A list's words in every language, in lower case."""
    lists = (each.get(key, []) for each in by_language().values())
    return tuple(dict.fromkeys(word.casefold() for listed in lists for word in listed))


@cache
def meanings(kind: str) -> dict[str, str]:
    """Every word for a `kind` of thing: for "suit", "spar" gives "S"."""
    keys = (key for key in LISTS if key.rpartition(" ")[0] == kind)
    return {word: key.rpartition(" ")[2] for key in keys for word in anywhere(key)}


def own_notation() -> dict[str, str]:
    """What the reader's language writes for each word and suit letter of the book's notation."""
    if current_language() == ENGLISH:
        return {}
    english, own = by_language()[ENGLISH], by_language()[current_language()]
    keys = (
        key
        for key in own
        if key in english and key.startswith(("move ", "goal ", "form ", "setting "))
    )
    # A suit's symbol is the same in every language, where its letter may be another's.
    return {english[key][0]: own[key][0] for key in keys} | dict(zip("SHDC", "♠♥♦♣", strict=True))


def in_own_notation(text: str) -> str:
    """`9H takes 9S` is `9♥ tar 9♠` in Norwegian. web/platform/notation.ts does the same."""
    own = own_notation()
    return re.sub(
        r"\b(?:(10|[2-9AJQK])([SHDC])|([a-z][a-z_-]*))\b",
        lambda found: (found[1] or "") + own.get(word := found[2] or found[3], word),
        text,
    )
