"""Result codes: a pupil's marks as a few letters to copy by hand.

codes.ts writes the same codes, so that a pupil's page needs no Python.
"""

from functools import cache
from typing import Literal, NamedTuple

from .inputs import bad_input

# No 0 O Q, 1 I L, and one each of 2/Z, 5/S, 6/G, 8/B and U/V.
ALPHABET = "23456789ACDEFHJKMNPRTVWXY"
LOOKALIKES = str.maketrans("ZSGBU", "2568V")
VERSION = "3"  # the first letter of every code in this format
MAX_SEAT = 1000
TAGS = 8192
_BASE = len(ALPHABET)
SHIFT = 7  # each place is shifted, since a run of one letter is hard to copy
CHECK = 619  # prime, so every wrong letter and every swap of neighbours changes the checksum

Outcome = Literal["unreached", "first", "helped", "missed"]
# A number is never changed or used again. 0 stands for no mistake in particular.
MISTAKE_NUMBERS = {
    "build-or-capture": 1,
    "raising": 2,
    "build-in-sum": 3,
    "eight-or-fours": 4,
    "other-rules": 5,
    "hand-values": 6,
    "face-cards": 7,
    "scoring": 8,
    "two-hand-cards": 9,
    "counted-twice": 10,
    "no-card": 11,
    "not-a-sweep": 12,
    "wrong-sum": 13,
    "one-build": 14,
    "duty": 15,
    "cards-left": 16,
    "points-left": 17,
    "unsafe-trail": 18,
    "look-ahead": 19,
    "other-goal": 20,
    "unseen-cards": 21,
}
# Each outcome has its own run of digits, and a mistake's number is its place in that run.
DIGITS: dict[Outcome, range] = {
    "unreached": range(1),
    "first": range(1, 2),
    "helped": range(2, 25),
    "missed": range(25, 48),
}
_MARKS = DIGITS["missed"].stop


class Mark(NamedTuple):
    outcome: Outcome
    mistake: str = ""


class Result(NamedTuple):
    tag: int
    seat: int
    marks: tuple[Mark, ...]


def _letters(number: int, length: int) -> str:
    letters = []
    for place in range(length):
        number, digit = divmod(number, _BASE)
        letters.append(ALPHABET[(digit + SHIFT * place) % _BASE])
    return "".join(letters)


def _number(letters: str) -> int:
    number = 0
    for place, letter in reversed(list(enumerate(letters))):
        number = number * _BASE + (ALPHABET.index(letter) - SHIFT * place) % _BASE
    return number


def code_length(puzzles: int) -> int:
    length, room, needed = 0, 1, _MARKS**puzzles * MAX_SEAT * TAGS
    while room < needed:
        length, room = length + 1, room * _BASE
    return len(VERSION) + length + 2


def _checksum(body: str) -> str:
    check = 0
    for letter in body:
        check = (check * _BASE + ALPHABET.index(letter)) % CHECK
    return _letters(check * _BASE**2 % CHECK, 2)


def _digit(mark: Mark) -> int:
    """A mistake that this version has no digit for goes unnamed. The outcome is always kept."""
    digits, number = DIGITS[mark.outcome], MISTAKE_NUMBERS.get(mark.mistake, 0)
    return digits[number if number < len(digits) else 0]


@cache
def _mark(digit: int) -> Mark:
    outcome = next(outcome for outcome, digits in DIGITS.items() if digit in digits)
    number = DIGITS[outcome].index(digit)
    return Mark(outcome, next((kind for kind, n in MISTAKE_NUMBERS.items() if n == number), ""))


def encode(result: Result) -> str:
    number = 0
    for mark in reversed(result.marks):
        number = number * _MARKS + _digit(mark)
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
        raise bad_input("code-mistyped")
    number, found_tag = divmod(_number(code[1:-2]), TAGS)
    if found_tag != tag or len(code) != code_length(puzzles):
        raise bad_input("code-other-set")
    number, seat = divmod(number, MAX_SEAT)
    marks = []
    for _ in range(puzzles):
        number, digit = divmod(number, _MARKS)
        marks.append(_mark(digit))
    return Result(tag, seat + 1, tuple(marks))
