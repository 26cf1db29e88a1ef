"""Every parser gives a value or its own clear error, whatever it is fed."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tutor import CasinoError, Position, Rules
from casino_tutor.classroom import codes
from casino_tutor.classroom.assignments import Assignment
from casino_tutor.protocol import respond
from casino_tutor.tutor.goals import Goal

PIECES = [
    "9H",
    "10D",
    "AS",
    "4D",
    "5H",
    "7H",
    "7S",
    "KC",
    "[",
    "]",
    "@",
    "1",
    "2",
    "+",
    "=",
    "/",
    ",",
    "♦",
    "takes",
    "builds",
    "with",
    "doubles",
    "trails",
    "9",
    "0",
    "american",
    "target",
    "sweeps",
    "win",
    "v=1",
    "&",
    "%",
    "book=",
    "own=",
    "tag=",
    "hand",
    "table",
    "goal",
    '"',
    ";",
    "²",
    "٣",
]
JUNK = st.text(max_size=30) | st.lists(st.sampled_from([*PIECES, " ", " ", "\n"]), max_size=12).map(
    "".join
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | JUNK,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(JUNK, inner, max_size=2),
    max_leaves=4,
)
STORED = json.loads((Path(__file__).parent / "fixtures" / "stored-v1.json").read_text("utf-8"))
PARSERS = {
    "hand": Position.parse,
    "table": lambda text: Position.parse("9C", text),
    "move": lambda text: Position.parse("9H AS", "[5H+4D]@2 7H/7S 10D").play(text),
    "rules": Rules.parse,
    "goal": Goal.parse,
    "set": Assignment.parse,
    "code": lambda text: codes.decode(text, 1, 10),
}


@pytest.mark.parametrize("name", PARSERS)
@settings(max_examples=300)
@given(text=JUNK)
def test_text(name, text):
    try:
        assert PARSERS[name](text) is not None
    except CasinoError as error:
        assert str(error).endswith(".") and "\n" not in str(error) and len(str(error)) < 300


@given(st.binary(max_size=40), JUNK)
def test_sheets_and_pasted_codes(data, text):
    file = b64encode(b"hand,table,goal\n" + text.encode("utf-8", "replace") + data).decode()
    reply = respond({"op": "sheet-rows", "base64": file})
    assert reply.get("reason") != "malformed"
    assert len(respond({"op": "sheet-check", "rows": reply.get("rows", [])})["checked"]) == len(
        reply.get("rows", [])
    )
    assert respond({"op": "grid", "set": STORED["sets"]["book"], "text": text})["rows"] == []


@pytest.mark.parametrize(
    ("op", "key"), [("game", "game"), ("score-pad", "pad"), ("start", "exercise")]
)
@settings(max_examples=200)
@given(data=st.data())
def test_stored_data_with_one_field_damaged(op, key, data):
    damaged = STORED[key] | {data.draw(st.sampled_from(sorted(STORED[key]))): data.draw(JSON)}
    reply = respond({"op": op, key: damaged, "viewer": 1})
    assert "rules" in reply or reply["error"].endswith(".")


@given(
    st.text(st.characters(codec="utf-8"), max_size=80),
    st.lists(st.from_regex("[a-z0-9-]{1,9}", fullmatch=True), min_size=1),
)
def test_set_links_round_trip(title, ids):
    assignment = Assignment(title, book=tuple(ids))
    assert Assignment.parse(f"https://school.example/work.html#{assignment}") == assignment
