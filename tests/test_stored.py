"""One sample of each stored format. Add to these fixtures; never change what is in them."""

import json
from pathlib import Path

from casino_tutor.classroom import sheets
from casino_tutor.classroom.assignments import Assignment
from casino_tutor.protocol import respond
from casino_tutor.tutor import generator

FIXTURES = Path(__file__).parent / "fixtures"
STORED = json.loads((FIXTURES / "stored-v1.json").read_text("utf-8"))


def test_a_saved_game():
    shown = respond({"op": "game", "game": STORED["game"], "viewer": 1})
    assert [side["total"] for side in shown["scores"]] == STORED["game totals"]
    assert shown["round"] == 2


def test_a_score_pad():
    assert respond({"op": "score-pad", "pad": STORED["pad"]})["totals"] == [5, 6]


def test_sets_and_a_result_code():
    assert [Assignment.parse(link).size for link in STORED["sets"].values()] == [3, 1, 4]
    (row,) = respond({"op": "grid", "set": STORED["sets"]["book"], "text": STORED["code"]})["rows"]
    marks = [(mark["outcome"], mark["kind"]) for mark in row["marks"]]
    assert (row["seat"], marks) == (
        28,
        [("first", ""), ("helped", "other-goal"), ("missed", "raising")],
    )


def test_a_puzzle_file():
    rows = sheets.rows(sheets.decode((FIXTURES / "puzzles.csv").read_bytes()))
    assert [len(sheets.check(row)["puzzle"]["solutions"]) for row in rows] == [1, 1, 2]


def test_the_generator_is_frozen():
    for recipe, expected in json.loads((FIXTURES / "generator-v1.json").read_text()).items():
        theme, level, rules = recipe.split()
        assert next(generator.puzzles(theme, int(level), rules, 1)).to_json() == expected
