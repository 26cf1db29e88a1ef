"""Every format that Python reads, from samples that released code wrote."""

import json

import pytest

from casino_tutor import Rules
from casino_tutor.classroom import files, sheets
from casino_tutor.engine import FORMS, forms
from casino_tutor.formats.sets import Assignment
from casino_tutor.protocol import respond
from casino_tutor.tutor.practice import generator
from tests.samples import FIXTURES, STORED, sample
from tests.seat_puzzles import generated_for

LATER_FORMS = {
    "spades": "norwegian,spades_points=2",
    "short": "draw,target=11",
}


@pytest.fixture(params=["today's forms", "with more forms"])
def any_forms(request, registries):
    """Later forms that lie nearer to the samples' house rules than any released one, or equal them."""
    for name, text in LATER_FORMS.items() if request.param == "with more forms" else ():
        forms.register(forms.Form(name, name, "norwegian", Rules.parse(text)))
        assert str(Rules.parse(f"{name},target=30")) == f"{name},target=30"


def test_rules_write_back_as_they_were(any_forms):
    texts = sample("released/rules")
    assert [str(Rules.parse(text)) for text in texts] == texts


@pytest.mark.parametrize("form", ["swedish", "finnish"])
def test_house_rules_that_equal_a_later_form_keep_their_own_text(form):
    unnamed = Rules(**FORMS[form].differences(Rules()))
    assert unnamed == FORMS[form] and Rules.parse(str(unnamed)) == unnamed
    assert str(Rules.parse(str(unnamed))) == str(unnamed) != form


def test_generated_sets_with_house_rules_keep_their_links_and_puzzles(any_forms):
    for link, ids in sample("released/generated-sets").items():
        assignment = Assignment.parse(link)
        assert str(assignment) == link
        assert [puzzle["id"] for puzzle in generated_for(assignment, 2)] == ids


def test_own_puzzles_keep_their_ids(any_forms):
    own = sample("released/own-puzzles")
    rows = sheets.read([{"name": "", "text": own["sheet"]}])["rows"]
    assert [sheets.check(row)["puzzle"] for row in rows] == own["puzzles"]


def test_a_set_file_and_the_stored_puzzles_that_it_was_made_from(any_forms):
    link = sample("released/set-file")["set"]
    own = json.loads(sample("released/storage")["casino-tutor:own"])["puzzles"]
    assert respond({"op": "set-make", "fields": {"title": "Casino puzzles", "own": own}}) == {
        "set": link
    }
    opened = [
        respond({"op": "set-puzzle", "set": link, "seat": 1, "at": at})["exercise"]
        for at in range(4)
    ]
    assert [puzzle["title"] for puzzle in opened] == ["My puzzle 1", "Blåbær", "Ours", "Royal"]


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


def test_a_set_for_one_class_with_a_plan_for_each_seat_and_a_code_with_partial_work():
    stored = sample("classes-v1")["sets"]
    for key, kept in stored.items():
        assignment = Assignment.parse(kept["set"])
        assert (assignment.key, str(assignment)) == (key, kept["set"])
    (row,) = respond({"op": "grid", **next(iter(stored.values()))})["rows"]
    assert (row["seat"], row["skills"][:2]) == (2, ["builds", "legal"])
    assert [(mark["outcome"], mark["kind"]) for mark in row["marks"][:2]] == [
        ("partly", "no-card"),
        ("partly", ""),
    ]


def test_a_puzzle_file():
    rows = sheets.read(files.pages((FIXTURES / "puzzles.csv").read_bytes()))["rows"]
    assert [len(sheets.check(row)["puzzle"]["solutions"]) for row in rows] == [1, 1, 2]


def test_the_generator_is_frozen():
    for recipe, expected in sample("generator-v1").items():
        theme, level, rules = recipe.split()
        assert next(generator.puzzles(theme, int(level), rules, 1, "1")) == expected
