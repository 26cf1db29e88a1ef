"""Result codes: a pupil's marks as a few letters, whether posted, scanned or typed.

codes.ts writes the same codes, so that a pupil's page needs no Python.
"""

from functools import cache
from typing import Literal, NamedTuple

from .inputs import bad_input

# No 0 O Q, 1 I L, and one each of 2/Z, 5/S, 6/G, 8/B and U/V.
ALPHABET = "23456789ACDEFHJKMNPRTVWXY"
LOOKALIKES = str.maketrans("ZSGBU", "2568V")
VERSION = "4"  # the first letter of every code that is written
READ_VERSIONS = ("3", VERSION)
MAX_SEAT = 1000
TAGS = 8192
LONGEST = 3000  # letters: more than the largest set can need
_BASE = len(ALPHABET)
SHIFT = 7  # each place is shifted, since a run of one letter is hard to copy
CHECK = 619  # prime, so every wrong letter and every swap of neighbours changes the checksum

Outcome = Literal["unreached", "first", "helped", "partly", "missed"]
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
# A puzzle is one digit. Each outcome has a run of digits, and a mistake's number is its place in the run.
MARK_BASE = 48
DIGITS: dict[Outcome, range] = {
    "unreached": range(1),
    "first": range(1, 2),
    "helped": range(2, 25),
    "missed": range(25, 47),
}
# Any other mark has this digit, and a long one after all the puzzles. Version 3 never wrote it.
SEE_LONG = 47
LONG_BASE = 192
LONG_DIGITS: dict[Outcome, range] = {
    "partly": range(64),
    "helped": range(64, 128),
    "missed": range(128, LONG_BASE),
}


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


def _length_for(room: int) -> int:
    length, reached = 0, 1
    while reached < room:
        length, reached = length + 1, reached * _BASE
    return length


@cache
def code_length(puzzles: int) -> int:
    """The shortest. Long digits can add to it."""
    return len(VERSION) + _length_for(MARK_BASE**puzzles * MAX_SEAT * TAGS) + 2


def longest_code(puzzles: int) -> int:
    return code_length(puzzles) + _length_for(LONG_BASE**puzzles)


def _checksum(body: str) -> str:
    check = 0
    for letter in body:
        check = (check * _BASE + ALPHABET.index(letter)) % CHECK
    return _letters(check * _BASE**2 % CHECK, 2)


def _digit(mark: Mark, runs: dict[Outcome, range]) -> int | None:
    digits, number = runs.get(mark.outcome, ()), MISTAKE_NUMBERS.get(mark.mistake, 0)
    return digits[number] if number < len(digits) else None


@cache
def _mark(digit: int, is_long: bool) -> Mark:
    runs = LONG_DIGITS if is_long else DIGITS
    outcome = next(outcome for outcome, digits in runs.items() if digit in digits)
    number = runs[outcome].index(digit)
    return Mark(outcome, next((kind for kind, n in MISTAKE_NUMBERS.items() if n == number), ""))


def encode(result: Result) -> str:
    """A mistake that has no digit goes unnamed. The outcome is always kept."""
    short, long = [(result.tag, TAGS), (result.seat - 1, MAX_SEAT)], []
    for mark in result.marks:
        digit = _digit(mark, DIGITS)
        short.append((SEE_LONG if digit is None else digit, MARK_BASE))
        if digit is None:
            long.append((_digit(mark, LONG_DIGITS) or LONG_DIGITS[mark.outcome][0], LONG_BASE))
    number = 0
    for digit, base in reversed(short + long):
        number = number * base + digit
    length = max(code_length(len(result.marks)) - 3, _length_for(number + 1))
    body = VERSION + _letters(number, length)
    return body + _checksum(body)


def is_whole(code: str) -> bool:
    """Whether this is some set's code, copied without a slip."""
    known = code.startswith(READ_VERSIONS) and all(letter in ALPHABET for letter in code)
    return known and len(code) >= code_length(1) and _checksum(code[:-2]) == code[-2:]


def seat_of(code: str) -> int:
    """Of a whole code, whatever its set."""
    return _number(code[1:-2]) // TAGS % MAX_SEAT + 1


def decode(code: str, tag: int, puzzles: int) -> Result:
    code = "".join(code.upper().replace("-", " ").split()).translate(LOOKALIKES)
    if len(code) > LONGEST or not is_whole(code):
        raise bad_input("code-mistyped")
    whole = _number(code[1:-2])
    number, found_tag = divmod(whole, TAGS)
    number, seat = divmod(number, MAX_SEAT)
    digits, marks = [], []
    for _ in range(puzzles):
        number, digit = divmod(number, MARK_BASE)
        digits.append(digit)
    for digit in digits:
        number, long = divmod(number, LONG_BASE if digit == SEE_LONG else 1)
        marks.append(_mark(long, True) if digit == SEE_LONG else _mark(digit, False))
    length = max(code_length(puzzles), _length_for(whole + 1) + 3)
    if found_tag != tag or number or len(code) != length:
        raise bad_input("code-other-set")
    return Result(tag, seat + 1, tuple(marks))
