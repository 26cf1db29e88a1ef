"""Record a small board's reply to everything that it can be asked, so the page needs no Python."""

import gzip
import hashlib
import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypedDict, TypeVar

from ..formats.puzzles import PuzzleRecord, read_record
from ..text import current_language
from ..tutor.board.shapes import Attempt, Hint, Lesson, Start, Step, Verdict
from ..tutor.puzzles import remembered
from . import sources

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
    """A lesson is long and often repeated, so it is named here by its place in `lessons`."""

    reply: Verdict
    lesson: int


class Replies(TypedDict):
    verdicts: list[RecordedVerdict]
    lessons: list[Lesson]


class Recording(Replies):
    """`paths` leads from the moves played, joined by `|`, to a place in `states`."""

    start: Start
    solutions: list[list[Step]]
    paths: dict[str, int]
    states: list[RecordedState]


class RecordedBoard(TypedDict):
    exercise: PuzzleRecord
    recording: Recording


def attempt_key(attempt: Attempt) -> str:
    """The same text as `attemptKey` in web/platform/transport.ts."""
    if "answer" in attempt:
        return str(attempt["answer"])
    if "text" in attempt:
        return attempt["text"]
    piles = "".join(sorted(attempt["piles"]))
    return f"{attempt['action'][0]}{attempt['card']}:{piles}{attempt.get('total', '')}"


class ReplyRecorder:
    """Gathers verdicts, and stores equal ones once."""

    def __init__(self) -> None:
        self.replies = Replies(verdicts=[], lessons=[])
        self._places: dict[str, int] = {}

    def place_in(self, items: list[Item], item: Item) -> int:
        place = self._places.setdefault(compact(item), len(items))
        if place == len(items):
            items.append(item)
        return place

    def record(
        self, attempts: Iterable[Attempt], judge: Callable[[Attempt], Verdict]
    ) -> dict[str, int]:
        """Try each attempt, and each answer to a question that it raises."""
        places, waiting = {}, list(attempts)
        for attempt in waiting:
            reply, lesson = judge(attempt), Lesson()
            if "rule" in reply:
                lesson["rule"] = reply.pop("rule")
            if "mistake" in reply:
                lesson["mistake"] = reply.pop("mistake")
            verdict = RecordedVerdict(
                reply=reply, lesson=self.place_in(self.replies["lessons"], lesson)
            )
            places[attempt_key(attempt)] = self.place_in(self.replies["verdicts"], verdict)
            waiting += [choice["attempt"] for choice in reply.get("choices", [])]
        return places


def record(written: PuzzleRecord) -> Recording:
    """Follow every move that keeps the goal alive."""
    puzzle, recorder = remembered(written), ReplyRecorder()
    if len(puzzle.position.table) > MAX_PILES:
        raise RecordingError(f"A lesson board has at most {MAX_PILES} piles: {written}")
    made: Recording = {
        "start": puzzle.start(),
        "solutions": puzzle.reveal(),
        "paths": {},
        "states": [],
        **recorder.replies,
    }
    waiting: list[list[str]] = [[]]
    for moves in waiting:
        attempts = recorder.record(puzzle.attempts(moves), partial(puzzle.attempt, moves))
        state = RecordedState(hints=puzzle.hints(moves), attempts=attempts)
        made["paths"]["|".join(moves)] = recorder.place_in(made["states"], state)
        replies = (made["verdicts"][place]["reply"] for place in dict.fromkeys(attempts.values()))
        waiting += [moves + reply["played"] for reply in replies if "played" in reply]
    return made


class Recordings:
    """Recordings as JSON, kept in a folder from one build to the next."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def of(self, board: PuzzleRecord) -> str:
        board = read_record(board)
        kept = (
            self.folder / current_language() / hashlib.sha256(compact(board).encode()).hexdigest()
        )
        if not kept.exists():
            sources.write(kept, compact(record(board)))
        return kept.read_text(encoding="utf-8")

    def with_its_board(self, board: PuzzleRecord) -> RecordedBoard:
        return RecordedBoard(exercise=board, recording=json.loads(self.of(board)))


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
