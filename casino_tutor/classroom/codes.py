"""Result codes: a pupil's marks as a few letters to copy by hand (see docs/formats.md).

web/pages/code.js writes the same codes, so that a pupil's page needs no Python.
"""

from typing import NamedTuple

from ..tutor.errors import bad_input
from ..tutor.mistakes import KINDS

# No 0 O Q, 1 I L, and one each of 2/Z, 5/S, 6/G, 8/B and U/V.
ALPHABET = "23456789ACDEFHJKMNPRTVWXY"
LOOKALIKES = str.maketrans("ZSGBU", "2568V")
VERSION = "3"  # the first letter of every code in this format
MAX_SEAT = 1000
TAGS = 8192
_BASE = len(ALPHABET)
_SHIFT = 7  # each place is shifted, since a run of one letter is hard to copy
_CHECK = 619  # prime, so every wrong letter and every swap of neighbours changes the checksum
_MISTAKES = 23  # room for 22 kinds, and "none"
_MARKS = 2 + 2 * _MISTAKES
OUTCOMES = ("unreached", "first", "helped", "missed")


class Mark(NamedTuple):
    outcome: str
    mistake: str = ""


class Result(NamedTuple):
    tag: int
    seat: int
    marks: tuple[Mark, ...]


def _letters(number: int, length: int) -> str:
    letters = []
    for place in range(length):
        number, digit = divmod(number, _BASE)
        letters.append(ALPHABET[(digit + _SHIFT * place) % _BASE])
    return "".join(letters)


def _number(letters: str) -> int:
    number = 0
    for place, letter in reversed(list(enumerate(letters))):
        number = number * _BASE + (ALPHABET.index(letter) - _SHIFT * place) % _BASE
    return number


def code_length(puzzles: int) -> int:
    length, room, needed = 0, 1, _MARKS**puzzles * MAX_SEAT * TAGS
    while room < needed:
        length, room = length + 1, room * _BASE
    return len(VERSION) + length + 2


def _checksum(body: str) -> str:
    check = 0
    for letter in body:
        check = (check * _BASE + ALPHABET.index(letter)) % _CHECK
    return _letters(check * _BASE**2 % _CHECK, 2)


def encode(result: Result) -> str:
    number = 0
    for outcome, mistake in reversed(result.marks):
        digit = OUTCOMES.index(outcome)
        if digit > 1:
            digit = 2 + (digit - 2) * _MISTAKES + (KINDS.index(mistake) + 1 if mistake else 0)
        number = number * _MARKS + digit
    number = (number * MAX_SEAT + result.seat - 1) * TAGS + result.tag
    body = VERSION + _letters(number, code_length(len(result.marks)) - 3)
    return body + _checksum(body)


def is_whole(code: str) -> bool:
    """Whether this is some set's code, copied without a slip."""
    known = code.startswith(VERSION) and all(letter in ALPHABET for letter in code)
    return known and len(code) >= code_length(1) and _checksum(code[:-2]) == code[-2:]


def decode(code: str, tag: int, puzzles: int) -> Result:
    code = "".join(code.upper().replace("-", " ").split()).translate(LOOKALIKES)
    if len(code) > code_length(MAX_SEAT) or not is_whole(code):
        raise bad_input("This code is mistyped. Check it letter by letter.")
    number, found_tag = divmod(_number(code[1:-2]), TAGS)
    if found_tag != tag or len(code) != code_length(puzzles):
        raise bad_input("This code belongs to another set.")
    number, seat = divmod(number, MAX_SEAT)
    marks = []
    for _ in range(puzzles):
        number, digit = divmod(number, _MARKS)
        missed, kind = divmod(digit - 2, _MISTAKES)
        mistake = KINDS[kind - 1] if 0 < kind <= len(KINDS) else ""
        marks.append(Mark(OUTCOMES[digit]) if digit < 2 else Mark(OUTCOMES[2 + missed], mistake))
    return Result(tag, seat + 1, tuple(marks))
