"""`respond(request) -> reply`: the one door from any page into Python. docs/api.md lists the ops."""

import json
from collections.abc import Callable

from .engine import CasinoError
from .tutor.errors import bad_input
from .tutor.exercise import Exercise, Json
from .tutor.tasks import Task, task_for


def _task(request: Json) -> Task:
    return task_for(Exercise.from_json(request["exercise"]))


OPS: dict[str, Callable[[Json], Json]] = {
    "start": lambda r: _task(r).start(),
    "attempt": lambda r: _task(r).attempt(r.get("moves", []), r["attempt"]),
    "hints": lambda r: {"hints": _task(r).hints(r.get("moves", []))},
    "reveal": lambda r: {"solutions": _task(r).reveal()},
}


def respond(request: Json) -> Json:
    return OPS[request["op"]](request)
