"""Record `respond`'s reply to everything a small board can ask, so the page needs no Python."""

import gzip
import json

from ..protocol import respond
from ..tutor.exercise import Exercise, Json
from ..tutor.tasks import task_for

MAX_PAGE_BYTES = 120_000  # gzipped, for all of a page's recordings
MAX_PILES = 9


class RecordingError(Exception):
    """A board is too large to record, or cannot answer one of its own buttons."""


def attempt_key(attempt: Json) -> str:
    """The same text as `attemptKey` in web/board/recording.js."""
    if "answer" in attempt:
        return str(attempt["answer"])
    piles = "".join(sorted(attempt["piles"]))
    return f"{attempt['action'][0]}{attempt['card']}:{piles}{attempt.get('total', '')}"


def record(exercise: Json) -> Json:
    """Follow every move that keeps the goal alive. Equal replies and positions are stored once."""
    task = task_for(Exercise.from_json(exercise))
    if len(task.position.table) > MAX_PILES:
        raise RecordingError(f"A lesson board has at most {MAX_PILES} piles: {exercise}")
    replies: dict[str, int] = {}
    mistakes: dict[str, Json] = {}
    states: dict[str, int] = {}
    paths: dict[str, int] = {}

    def stored(reply: Json) -> int:
        if "error" in reply:
            raise RecordingError(f"The board {exercise} cannot be recorded: {reply}")
        if mistake := reply.get("mistake"):
            mistakes[mistake["kind"]] = mistake
            reply = reply | {"mistake": mistake["kind"]}
        return replies.setdefault(compact(reply), len(replies))

    waiting: list[list[str]] = [[]]
    for moves in waiting:
        request = {"exercise": exercise, "moves": moves}
        state = {"hints": stored(respond(request | {"op": "hints"}))} if task.is_puzzle else {}
        attempts = list(task.attempts(moves))
        for attempt in attempts:
            reply = respond(request | {"op": "attempt", "attempt": attempt})
            state[attempt_key(attempt)] = stored(reply)
            attempts += [choice["attempt"] for choice in reply.get("choices", [])]
            if "played" in reply:
                waiting.append(moves + reply["played"])
        paths["|".join(moves)] = states.setdefault(compact(state), len(states))
    return {
        "start": respond({"op": "start", "exercise": exercise}),
        "reveal": respond({"op": "reveal", "exercise": exercise}),
        "paths": paths,
        "states": [json.loads(state) for state in states],
        "replies": [json.loads(reply) for reply in replies],
        "mistakes": mistakes,
    }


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
