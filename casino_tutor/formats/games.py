"""A saved game and a score pad."""

from typing import NotRequired, TypedDict

from .inputs import bad_input, short_text

VERSION = 1
SINGLE_VERSION = 2  # of a saved game that may be `single`
PERSON = "person"
PROGRAM = "program"  # a function in a notebook
NEXT_ROUND = "next"
MAX_MOVES = 10_000
MAX_ROUNDS = 200
MAX_NAME = 30
MAX_SEED = 2**53


class SavedGame(TypedDict):
    """A seat is `PERSON`, `PROGRAM` or a computer level. Among the moves, `NEXT_ROUND` deals.

    A `single` game is one round, whatever the target.
    """

    v: int
    rules: str
    seats: list[str]
    names: list[str]
    seed: int
    moves: list[str]
    single: NotRequired[bool]


class SideCount(TypedDict, total=False):
    """What one side took. A count is text if what was typed is no number."""

    cards: int | str
    spades: int | str
    aces: int | str
    big_casino: int
    little_casino: int
    sweeps: int | str
    last_capture: int


class ScorePad(TypedDict):
    v: int
    rules: str
    names: list[str]
    rounds: list[list[SideCount]]


def check_game(game: SavedGame) -> None:
    if game["v"] not in (VERSION, SINGLE_VERSION):
        raise bad_input("game-version")
    if len(game["moves"]) > MAX_MOVES:
        raise bad_input("game-size", limit=MAX_MOVES)
    _check_names(game["names"])


def check_pad(pad: ScorePad) -> None:
    if pad["v"] != VERSION:
        raise bad_input("pad-version")
    if len(pad["rounds"]) > MAX_ROUNDS:
        raise bad_input("pad-size", limit=MAX_ROUNDS)
    _check_names(pad["names"])


def _check_names(names: list[str]) -> None:
    for name in names:
        short_text(name, "name", MAX_NAME)
