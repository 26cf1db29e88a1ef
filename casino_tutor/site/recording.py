"""Record a small board's reply to everything that it can be asked, so the page needs no Python."""

import gzip
import json
from typing import TypedDict, TypeVar

from ..formats.puzzles import PuzzleRecord
from ..tutor.puzzles import remembered
from ..tutor.shapes import Attempt, Hint, Mistake, Start, Step, Verdict

MAX_PAGE_BYTES = 120_000  # gzipped, for all of a page's recordings
MAX_PILES = 9
Item = TypeVar("Item")


class RecordingError(Exception):
    """A board is too large to record."""


class RecordedState(TypedDict):
    """`attempts` leads from an `attempt_key` to a place in the recording's `verdicts`."""

    hints: list[Hint]
    attempts: dict[str, int]


class RecordedVerdict(TypedDict):
    """A mistake is long and often repeated, so it is named here by its kind."""

    reply: Verdict
    mistake: str


class Recording(TypedDict):
    """`paths` leads from the moves played, joined by `|`, to a place in `states`."""

    start: Start
    solutions: list[list[Step]]
    paths: dict[str, int]
    states: list[RecordedState]
    verdicts: list[RecordedVerdict]
    mistakes: dict[str, Mistake]


def attempt_key(attempt: Attempt) -> str:
    """The same text as `attemptKey` in web/platform/recording.ts."""
    if "answer" in attempt:
        return str(attempt["answer"])
    if "text" in attempt:
        return attempt["text"]
    piles = "".join(sorted(attempt["piles"]))
    return f"{attempt['action'][0]}{attempt['card']}:{piles}{attempt.get('total', '')}"


def record(written: PuzzleRecord) -> Recording:
    """Follow every move that keeps the goal alive. Equal replies and positions are stored once."""
    puzzle = remembered(written)
    if len(puzzle.position.table) > MAX_PILES:
        raise RecordingError(f"A lesson board has at most {MAX_PILES} piles: {written}")
    made = Recording(
        start=puzzle.start(),
        solutions=puzzle.reveal(),
        paths={},
        states=[],
        verdicts=[],
        mistakes={},
    )
    places: dict[str, int] = {}

    def place_in(items: list[Item], item: Item) -> int:
        place = places.setdefault(compact(item), len(items))
        if place == len(items):
            items.append(item)
        return place

    waiting: list[list[str]] = [[]]
    for moves in waiting:
        state = RecordedState(hints=puzzle.hints(moves), attempts={})
        attempts = list(puzzle.attempts(moves))
        for attempt in attempts:
            reply, kind = puzzle.attempt(moves, attempt), ""
            if mistake := reply.pop("mistake", None):
                kind = mistake["kind"]
                made["mistakes"][kind] = mistake
            verdict = RecordedVerdict(reply=reply, mistake=kind)
            state["attempts"][attempt_key(attempt)] = place_in(made["verdicts"], verdict)
            attempts += [choice["attempt"] for choice in reply.get("choices", [])]
            if "played" in reply:
                waiting.append(moves + reply["played"])
        made["paths"]["|".join(moves)] = place_in(made["states"], state)
    return made


def compact(data: object) -> str:
    """JSON that is safe inside a script element."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def check_size(page: str, recordings: list[str]) -> int:
    size = len(gzip.compress("".join(recordings).encode()))
    if size > MAX_PAGE_BYTES:
        raise RecordingError(
            f"The recordings of {page} are {size:,} bytes gzipped; the limit is "
            f"{MAX_PAGE_BYTES:,}. Use fewer cards on its boards, or split the page."
        )
    return size
