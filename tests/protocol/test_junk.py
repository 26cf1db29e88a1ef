"""Every parser gives a value or its own clear error, whatever it is fed."""

from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tutor import CasinoError, Position, Rules
from casino_tutor.formats import codes
from casino_tutor.formats.sets import Assignment
from casino_tutor.protocol import respond
from casino_tutor.tutor.puzzles import Goal
from tests.samples import STORED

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
PARSERS = {
    "hand": lambda text: " ".join(map(str, Position.parse(text).hand)),
    "table": lambda text: " ".join(map(str, Position.parse("9C", text).table)),
    "move": lambda text: str(Position.parse("9H AS", "[5H+4D]@2 7H/7S 10D").check(text)),
    "rules": lambda text: str(Rules.parse(text)),
    "goal": lambda text: str(Goal.parse(text)),
    "set": lambda text: str(Assignment.parse(text)),
    "code": lambda text: codes.encode(codes.decode(text, 1, 10)),
}


@pytest.mark.parametrize("name", PARSERS)
@settings(max_examples=300)
@given(text=JUNK)
def test_text_is_refused_in_one_line_or_reads_back_as_it_is_written(name, text):
    try:
        written = PARSERS[name](text)
    except CasinoError as error:
        assert str(error).endswith(".") and "\n" not in str(error) and len(str(error)) < 300
    else:
        assert PARSERS[name](written) == written


@given(st.binary(max_size=40), JUNK)
def test_a_good_row_survives_any_junk_below_it(data, text):
    read = respond({"op": "read-file", "base64": b64encode(data).decode()})
    junk = text + "".join(page["text"] for page in read.get("pages", []))
    pages = [{"name": "", "text": f"hand,table,goal\n9H,9S,sweep\n{junk}"}]
    rows = respond({"op": "sheet-rows", "pages": pages})["rows"]
    good, *others = respond({"op": "sheet-check", "rows": rows})["checked"]
    assert good["puzzle"]["solutions"] == ["9H takes 9S"]
    for row, other in zip(rows[1:], others, strict=True):
        assert other["problem"].startswith(f"{row['place']}: ")


@given(JUNK)
def test_a_good_code_survives_any_junk_below_it(text):
    request = {"op": "grid", "set": STORED["sets"]["book"], "text": f"{STORED['code']}\n{text}"}
    assert [row["seat"] for row in respond(request)["rows"]] == [28]


@given(
    st.text(st.characters(codec="utf-8"), max_size=80),
    st.lists(st.from_regex("[a-z0-9-]{1,9}", fullmatch=True), min_size=1),
)
def test_set_links_round_trip(title, ids):
    assignment = Assignment(title, book=tuple(ids))
    assert Assignment.parse(f"https://school.example/work.html#{assignment}") == assignment
