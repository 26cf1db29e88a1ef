"""Every request is checked against its type, and every reply has the type that the browser expects."""

import os
import shutil
import subprocess
import sys
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tutor.protocol import Refusal, respond
from casino_tutor.protocol.registry import every_operation
from casino_tutor.protocol.type_check import fields_of, misfit
from casino_tutor.site import sources
from casino_tutor.site.catalogue import boards_of
from casino_tutor.tutor.puzzles.one_move import MostCards
from tests.protocol.test_junk import JSON
from tests.samples import STORED

OPERATIONS = every_operation()
KINDS = {
    board.get("goal", "free").split()[0]: board
    for notebook in sources.notebooks()
    for board in boards_of(notebook)
}
BOARD = {"exercise": STORED["exercise"], "moves": []}
TAKE = {"action": "capture", "card": "9H", "piles": ["9S"]}
GAME = STORED["game"] | {"seats": ["person", "greedy"], "moves": STORED["game"]["moves"][:47]}
ROUND = GAME | {"v": 2, "single": True, "moves": STORED["game"]["moves"][:48]}
ENTRY = {
    "id": "a",
    "title": "A",
    "theme": "sums",
    "level": 1,
    "rules": "norwegian",
    "page": "",
    "chapter": "",
}
HANDED_IN = {
    "set": STORED["sets"]["book"],
    "text": f"Ann\n{STORED['code']}",
    "files": [{"name": "A", "text": "Bo"}],
    "received": {"live:a": STORED["code"]},
    "decided": {"live:a": {"seat": 2, "name": "Bo", "removed": False}},
    "roster": [{"seat": 2, "name": "Bo"}],
    "catalogue": [ENTRY],
}
TABLE = {"name": "A", "rows": [["A", 1]]}
SOUND = {
    **dict.fromkeys(("start", "hints", "reveal", "captures", "rank", "own-puzzle"), BOARD),
    **dict.fromkeys(("attempt", "compare"), BOARD | {"attempt": TAKE}),
    "rules": {"rules": "american"},
    "switches": {"rules": "american", "switches": {"raise_own": True, "building": False}},
    "rulings": {"rules": "american", "questions": ["Can I raise my own build?"]},
    "named-move": {"rules": "royal", "question": "can a 9 take a 5 and a 4"},
    "change": {
        "exercise": {"hand": "9H", "table": "9S", "move": "9H takes 9S"},
        "change": {"card": "9S", "for_card": "8S", "rules": "royal"},
    },
    "find-form": {"replies": ["no"]},
    "arrange": BOARD | {"picked": ["9S"], "placing": {"card": "2H", "to": "table"}},
    "generate": {"rules": "royal", "level": 1, "seed": "x", "theme": "sums"},
    "score-pad": {"pad": STORED["pad"]},
    "game": {"game": GAME | {"moves": STORED["game"]["moves"][:48]}, "viewer": 1},
    "game-attempt": {"game": GAME, "attempt": {"text": "10S takes 8C"}},
    "game-think": {"game": GAME},
    "game-hint": {"game": GAME},
    **{op: {"game": GAME, "index": 46} for op in ("game-review", "game-rank")},
    "game-story": {"game": GAME, "index": 40, "seat": 1},
    "game-compare": {"game": ROUND, "challenger": ROUND["moves"], "name": "Bo"},
    "own-mistakes": {"game": ROUND, "marks": [{"index": 46, "better": "10S trails"}]},
    "memory": {"rules": "royal", "seed": 3, "level": 1},
    "recalled": {"game": GAME, "cards": ["AS"], "spades": 2},
    "rated": {"rules": "american", "rating": 900, "seen": ["x"], "seed": 1, "theme": "sums"},
    "daily": {"rules": "norwegian", "day": 20000},
    "set-make": {
        "fields": {"title": "T", "themes": "sums", "level": "1", "length": "2", "easier": "3"}
    },
    "set-puzzle": {"set": STORED["sets"]["own"], "seat": 2, "at": 0, "other_sheet": True},
    "on-paper": BOARD,
    **dict.fromkeys(("grid", "set-follow-up"), HANDED_IN),
    "roster": {"text": "1 Ann\n2 Bo"},
    "read-list": {"text": "1;Ann\n2;Bo", "pointed": {"roles": ["seat", "name"], "left_out": [2]}},
    "read-codes": {
        "set": STORED["sets"]["book"],
        "pages": [{"name": "A", "text": f"1,Ann,{STORED['code']}"}],
        "pointed": [{"roles": ["", "name", "code"], "left_out": []}],
    },
    "read-file": {"base64": b64encode(b"9H").decode()},
    "sheet-rows": {"pages": [{"name": "", "text": "hand,table,goal,x\n9H,9S,sweep,y"}]},
    "sheet-check": {
        "rows": [{"place": "2", "cells": {"hand": "9H", "table": "9S", "goal": "sweep"}}]
    },
    "write-csv": {"table": TABLE},
    "write-xlsx": {"tables": [TABLE]},
}


def reply_type(op):
    return OPERATIONS[op].__annotations__["return"]


def expect_a_reply_or_a_refusal(request):
    """Nothing is caught on the way, so a fault in the package fails the test."""
    reply = respond(request)
    assert (
        misfit(reply, Refusal if "error" in reply else reply_type(request["op"]), "reply") is None
    )
    assert "{" not in reply.get("error", "").replace("“{", "").partition("“")[0]


@pytest.mark.parametrize("op", OPERATIONS)
def test_a_sound_request_gets_a_reply_of_its_type(op):
    reply = respond({"op": op, **SOUND[op]})
    assert "error" not in reply and misfit(reply, reply_type(op), "reply") is None


@pytest.mark.parametrize("op", OPERATIONS)
def test_a_missing_or_mistyped_field_is_named(op):
    for name, (_, required) in fields_of(OPERATIONS[op]).items():
        without = {key: value for key, value in SOUND[op].items() if key != name}
        for request in [without | {name: 1.5}, *[without] * required]:
            reply = respond({"op": op, **request})
            assert (reply["reason"], reply["place"]) == ("malformed", f"request.{name}")


@pytest.mark.parametrize(
    ("request_", "place"),
    [
        (None, "request"),
        ({"op": "dance"}, "request.op"),
        ({"op": "game", "viewer": True, "game": GAME}, "request.viewer"),
        (
            {"op": "game", "viewer": 1, "game": GAME | {"moves": ["next", 7]}},
            "request.game.moves[1]",
        ),
        ({"op": "attempt", **BOARD, "attempt": TAKE | {"action": "pass"}}, "request.attempt"),
    ],
)
def test_a_refusal_names_the_place(request_, place):
    assert respond(request_)["place"] == place


def damaged(data, value):
    """The value with one part, at any depth, replaced by junk."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 9)):
        copy = value.copy()
        place = data.draw(
            st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))
        )
        copy[place] = damaged(data, value[place])
        return copy
    alike = {str: st.text(st.characters(), max_size=4), int: st.integers(-1, 60)}
    return data.draw(alike.get(type(value), JSON) | JSON)


@pytest.mark.parametrize("op", OPERATIONS)
@settings(max_examples=60)
@given(data=st.data())
def test_a_request_with_one_part_damaged(op, data):
    name = data.draw(st.sampled_from(list(SOUND[op])))
    expect_a_reply_or_a_refusal({"op": op, **SOUND[op], name: damaged(data, SOUND[op][name])})


@pytest.mark.parametrize("goal", KINDS)
def test_every_kind_of_board_answers_every_request(goal):
    for op in ("start", "hints", "reveal"):
        reply = respond({"op": op, "exercise": KINDS[goal]})
        assert misfit(reply, reply_type(op), "reply") is None
    for attempt in (
        TAKE,
        TAKE | {"action": "play"},
        {"text": "9H trails"},
        {"answer": 1},
        {"answer": -1},
    ):
        expect_a_reply_or_a_refusal({"op": "attempt", "exercise": KINDS[goal], "attempt": attempt})


@settings(max_examples=200)
@given(data=st.data())
def test_a_board_with_one_field_from_another_kind_or_from_nowhere(data):
    board, other = (data.draw(st.sampled_from(list(KINDS.values()))) for _ in range(2))
    name = data.draw(st.sampled_from([*board, *other]))
    exercise = {key: value for key, value in board.items() if key != name} | {
        k: v for k, v in other.items() if k == name
    }
    for op in ("start", "hints", "reveal"):
        expect_a_reply_or_a_refusal({"op": op, "exercise": exercise})


@pytest.mark.parametrize("text", ["æøå", "abc", "a b!"])
def test_a_file_that_is_not_base64_is_refused(text):
    assert respond({"op": "read-file", "base64": text})["problem"] == "file-garbled"


def test_a_fault_in_the_package_is_not_taken_for_a_damaged_link(monkeypatch):
    monkeypatch.setattr(MostCards, "idea", "{place}")
    with pytest.raises(KeyError):
        respond({"op": "hints", **BOARD})


@pytest.mark.slow
def test_renaming_a_field_fails_lint_and_both_type_checks(tmp_path):
    shutil.copytree(sources.PACKAGE, tmp_path / "casino_tutor")
    for name in ("tsconfig.json", "pyproject.toml", "node_modules"):
        (tmp_path / name).symlink_to(sources.ROOT / name)
    shapes = tmp_path / "casino_tutor" / "tutor" / "board" / "shapes.py"
    shapes.write_text(
        shapes.read_text("utf-8").replace("    prompt: str", "    task: str"), "utf-8"
    )

    def run(*command):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    contract = [sys.executable, "-m", "casino_tutor.site.contract"]
    assert run(*contract, "--check") == (1, "Out of date: contract.ts. Run: make bundle\n")
    assert run(*contract) == (0, "")
    status, said = run(shutil.which("npx"), "tsc")
    assert status and "Property 'prompt' does not exist on type 'Start'" in said
    status, said = run(sys.executable, "-m", "mypy", "casino_tutor/tutor")
    assert status and '"prompt"' in said
