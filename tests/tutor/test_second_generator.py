import pytest

from casino_tutor import NotationError, Rules
from casino_tutor.formats.sets import Assignment
from casino_tutor.players.simple import greedy_move
from casino_tutor.protocol import respond
from casino_tutor.tutor.practice import generator
from casino_tutor.tutor.puzzles import from_record
from casino_tutor.tutor.puzzles.base import sum_features
from casino_tutor.tutor.themes import themes_for
from tests.proofs import prove
from tests.samples import sample


def first(theme, level, rules):
    return next(generator.puzzles(theme, level, rules, 1, "2"))


@pytest.mark.parametrize(
    ("theme", "rules"),
    [("builds", "norwegian"), ("doubles", "norwegian"), ("steals", "norwegian"), ("builds", "american"),
     ("compound", "american"), ("endgames", "swedish"), ("groups", "american"), ("safe-trails", "norwegian")],
)  # fmt: skip
def test_the_top_level_needs_thought(theme, rules):
    record = first(theme, 5, rules)
    right, moves = prove(record)
    position = from_record(record).position
    assert generator.listed(record)["level"] == 5
    if theme == "groups":
        assert all(sum(sum_features(position, move)) >= 5 for move in right)
    elif theme == "safe-trails":
        assert min(position.hand) < right[0].card < max(position.hand)
    else:
        assert greedy_move(position) not in right
        assert len(record["other"].split()) == 4 or theme != "endgames"
        kind = "capture" if theme in ("doubles", "endgames") else right[0].kind
        assert any(move.kind == kind and move not in right for move in moves)


def test_a_level_that_the_rules_lack_gives_way_to_a_lower_one_and_says_so():
    record = first("face-cards", 5, "draw")
    assert record["title"].endswith(f"level {generator.listed(record)['level']}")
    assert not record["title"].endswith("5")


@pytest.mark.parametrize("version", ["1", "2"])
def test_a_pile_that_can_never_score_enough_is_refused_before_any_draft(version):
    rules = "norwegian,ace_points=0,big_casino_points=0,little_casino_points=0"
    with pytest.raises(NotationError, match="no more “Scoring” puzzles at level 5"):
        generator.puzzles("scoring", 5, rules, 1, version)
    assert next(generator.puzzles("scoring", 3, rules, 1, version))


def test_new_sets_use_it_and_its_puzzles_are_frozen():
    link = respond({"op": "set-make", "fields": {"themes": "builds", "level": 4, "length": 1}})[
        "set"
    ]
    assert Assignment.parse(link).gen == "2"
    made = {
        f"{theme} {level}": first(theme, level, "norwegian")["id"]
        for theme in themes_for(Rules())
        for level in (2, 4)
    }
    assert made == sample("generator-v2")


@pytest.mark.parametrize("theme", ["builds", "compound", "steals"])
def test_a_form_for_four_gets_no_puzzle_that_needs_two_players(theme):
    made = next(generator.puzzles(theme, 5, "partnership", 1))
    assert respond({"op": "start", "exercise": made})["title"].endswith("level 3")
