"""`respond(request) -> reply`: the one door from any page into Python. docs/api.md lists the ops."""

import binascii
import json
from collections.abc import Callable

from .classroom import results, sheets
from .classroom.assignments import Assignment
from .classroom.codes import MAX_SEAT
from .engine import CasinoError, Rules
from .tutor import compare, generator, scorepad
from .tutor.errors import whole_number
from .tutor.exercise import Exercise, Json
from .tutor.play import SavedGame
from .tutor.tasks import Task, task_for
from .tutor.tasks.moves import capture_list
from .tutor.themes import remedy


def _task(request: Json) -> Task:
    return task_for(Exercise.from_json(request["exercise"]))


def _generate(request: Json) -> Json:
    rules = Rules.parse(request["rules"])
    theme = request.get("theme") or remedy(request["mistake"], rules)
    run = generator.puzzles(theme, request["level"], rules, request["seed"])
    return {"exercise": next(run).to_json()}


def _describe_set(assignment: Assignment) -> Json:
    return {"set": str(assignment), "title": assignment.title, "size": assignment.size,
            "light": not (assignment.own or assignment.themes)}  # fmt: skip


def _open_set(request: Json) -> Json:
    assignment = Assignment.parse(request["set"])
    seat = whole_number(request.get("seat", 1), "The seat", 1, MAX_SEAT)
    if request.get("varied"):  # the B version of a worksheet
        assignment = assignment._replace(varied=True)
    puzzles = [*assignment.own, *assignment.generated(seat)]
    return {"puzzles": [puzzle.to_json() for puzzle in puzzles]}


def _sheet_rows(request: Json) -> Json:
    file = request.get("base64")
    text = request["text"] if file is None else sheets.decode(binascii.a2b_base64(file))
    return {"rows": sheets.rows(text)}


def _grid(request: Json) -> Json:
    assignment = Assignment.parse(request["set"])
    return _describe_set(assignment) | results.grid(assignment, request["text"])


OPS: dict[str, Callable[[Json], Json]] = {
    "start": lambda r: _task(r).start(),
    "attempt": lambda r: _task(r).attempt(r.get("moves", []), r["attempt"]),
    "hints": lambda r: {"hints": _task(r).hints(r.get("moves", []))},
    "reveal": lambda r: {"solutions": _task(r).reveal()},
    "captures": lambda r: capture_list(_task(r)),
    "compare": lambda r: compare.compare(Exercise.from_json(r["exercise"]), r["attempt"]),
    "rules": lambda r: compare.describe(Rules.parse(r["rules"]).replace(**r.get("switches", {}))),
    "generate": _generate,
    "score-pad": lambda r: scorepad.tally(r["pad"]),
    "game": lambda r: SavedGame(r["game"]).show(r["viewer"]),
    "game-attempt": lambda r: SavedGame(r["game"]).attempt(r["attempt"]),
    "game-think": lambda r: SavedGame(r["game"]).think(),
    "game-hint": lambda r: SavedGame(r["game"]).hint(),
    "game-review": lambda r: SavedGame(r["game"]).review(r["index"]),
    "set-make": lambda r: _describe_set(Assignment.from_fields(r["fields"])),
    "set-open": _open_set,
    "set-follow-up": lambda r: _describe_set(
        results.follow_up(Assignment.parse(r["set"]), r["mistakes"], r["catalogue"])
    ),
    "sheet-rows": _sheet_rows,
    "sheet-check": lambda r: {"checked": [sheets.check(row) for row in r["rows"]]},
    "grid": _grid,
}


def respond(request: Json) -> Json:
    """A pure function. Input that cannot be used gives `{"error": sentence, "reason": code}`."""
    try:
        return OPS[request["op"]](request)
    except CasinoError as error:
        return {"error": str(error), "reason": error.reason}
    except (KeyError, TypeError, AttributeError, binascii.Error) as error:
        # Links and stored data become requests, so a damaged one arrives in the wrong shape.
        sentence = "This link or saved data is damaged, and cannot be opened."
        return {"error": sentence, "reason": "malformed", "detail": repr(error)}


def respond_json(request: str) -> str:
    return json.dumps(respond(json.loads(request)))
