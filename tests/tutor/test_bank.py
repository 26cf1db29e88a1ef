"""The rated bank: its contents, a sample proved again by the naive checker, and its uses."""

import json
import os
from collections import Counter
from itertools import islice
from statistics import mean
from zlib import crc32

import pytest

from benchmarks import ratings
from casino_tutor import cli
from casino_tutor.classroom import sets
from casino_tutor.engine import Dice, Rules
from casino_tutor.engine.rules import FORMS
from casino_tutor.formats.puzzles import position_of
from casino_tutor.formats.sets import Assignment
from casino_tutor.players.simple import greedy_move
from casino_tutor.protocol import respond
from casino_tutor.studies import mining
from casino_tutor.tutor.practice import bank
from tests.proofs import essence, prove
from tests.seat_puzzles import generated_for

FIRST_IDEAS = [idea for idea in bank.IDEAS if idea != "sweep-plans"]


def kind(entry):
    goal = entry.goal.split()[0]
    return goal, len(entry.other.split()) if goal == "endgame" else bool(entry.other)


def sample(form):
    """One of each kind, since the naive checker is slow. `make test-all` adds every hard plan."""
    taken = Counter()
    for entry in Dice(form).shuffled(bank.matching(form)):
        taken[kind(entry)] += 1
        is_slow = kind(entry) == ("endgame", 4) and form not in bank.FIRST_FORMS
        is_first = taken[kind(entry)] == 1 and not is_slow
        if is_first or (os.environ.get("WHOLE_BOOK") and entry.goal.startswith("win")):
            yield entry


def test_every_form_that_two_can_play_has_one():
    for_two = {name for name in FORMS if 2 in Rules.parse(name).player_counts}
    assert set(bank.FORMS) == for_two


@pytest.mark.parametrize("form", bank.FORMS)
def test_it_has_500_and_a_third_of_the_hard_ones_come_before_the_last_deal(form):
    entries = bank.matching(form)
    assert len({essence(entry.record()) for entry in entries}) == len(entries) >= 500
    hard = [entry for entry in entries if entry.rating >= 1700]
    assert 3 * sum(entry.goal != "endgame" for entry in hard) >= len(hard)
    assert len(hard) >= 70 or form == "draw"  # its hand is too small for a long plan
    assert {entry.rules for entry in entries} == {form}


@pytest.mark.parametrize("form", bank.FIRST_FORMS)
def test_it_is_large_and_varied_and_greed_solves_nothing_hard(form):
    entries = bank.matching(form)
    assert len({essence(entry.record()) for entry in entries}) == len(entries) >= 1000
    assert sum(kind(entry) == ("endgame", 4) for entry in entries) >= 200
    assert {entry.level for entry in entries} == {1, 2, 3, 4, 5}
    assert all(len(bank.matching(form, idea)) >= 40 for idea in FIRST_IDEAS)
    for entry in entries[-400:]:
        position = position_of(entry.record())
        assert greedy_move(position) not in map(position.parse_move, entry.solutions)


@pytest.mark.parametrize(
    ("source", "forms", "checksum"),
    [("bank1", bank.FIRST_FORMS, 284821066), ("bank2", bank.FORMS, 1876120374)],
)
def test_it_is_frozen_since_links_hold_its_order(source, forms, checksum):
    lines = (str(entry) for form in forms for entry in bank.entries(form, source))
    assert crc32("".join(lines).encode()) == checksum


@pytest.mark.slow
@pytest.mark.parametrize(
    "entry", [e for form in bank.FORMS for e in sample(form)], ids=lambda e: e.id
)
def test_a_sample_is_proved_again(entry):
    right, moves = prove(entry.record())
    assert set(map(position_of(entry.record()).parse_move, entry.solutions)) == set(right)
    assert len(right) < len(moves)


def test_mining_finds_its_puzzles_again():
    found = [
        entry for number in range(4) for entry in mining.mine("swedish", number, ["most-cards"])
    ]
    kept = {entry[3:8]: entry for entry in bank.matching("swedish")}
    again = [entry for entry in found if entry[3:8] in kept]
    assert again and all(entry == kept[entry[3:8]] for entry in again)


@pytest.mark.parametrize("idea", FIRST_IDEAS)
def test_greed_is_punished_on_the_table_and_the_right_move_is_told_why(idea):
    for entry in bank.matching("norwegian", idea, "bank1")[::40]:
        greedy = greedy_move(position_of(entry.record()))
        wrong, right = (
            respond({"op": "attempt", "exercise": entry.record(), "attempt": {"text": str(move)}})
            for move in (greedy, entry.solutions[0])
        )
        assert wrong["verdict"] == "missed" and [step["seat"] for step in wrong["steps"]] == [1, 2]
        assert right["verdict"] in ("solved", "good")
        assert str(greedy.card).translate(str.maketrans("SHDC", "♠♥♦♣")) in right["text"]


@pytest.mark.parametrize("form", ["norwegian", "royal", "finnish"])
def test_a_plan_refuses_the_greedy_move_and_accepts_its_own(form):
    for entry in [each for each in bank.matching(form) if each.goal.startswith("win")][::12]:
        greedy = greedy_move(position_of(entry.record()))
        wrong, right = (
            respond({"op": "attempt", "exercise": entry.record(), "attempt": {"text": str(move)}})
            for move in (greedy, entry.solutions[0])
        )
        assert (wrong["verdict"], right["verdict"]) == ("missed", "good")


def test_a_sure_gain_is_judged_by_its_worst_case():
    exercise = {"goal": "sure", "hand": "3C 10D KH", "table": "6C [JD+2C]@2"}
    said = respond({"op": "attempt", "exercise": exercise, "attempt": {"text": "KH takes JD"}})
    assert "takes 6♣, that is a sweep, and you end 1 point behind" in said["text"]
    assert [str(move) for move in prove(exercise)[0]] == ["3C builds 16 with JD"]
    assert respond({"op": "start", "exercise": exercise | {"hand": "3C"}})["problem"] == "sure-size"


def test_practice_gets_unseen_puzzles_near_a_rating():
    seen = []
    for seed in range(30):
        request = {"op": "rated", "rules": "american", "rating": 1500, "seen": seen, "seed": seed}
        seen.append(respond(request)["exercise"]["id"])
    assert len(set(seen)) == 30 and all(abs(int(name.split("-")[1]) - 1500) < 80 for name in seen)
    assert len({bank.daily("norwegian", day).id for day in range(365)}) == 365


def test_a_rating_is_near_within_ten_puzzles_and_settles_within_thirty():
    for by_count in ratings.errors(40).values():
        assert abs(mean(by_count[10])) < 100 and mean(map(abs, by_count[10])) < 170
        assert abs(mean(by_count[30])) < 60 and mean(map(abs, by_count[30])) < 110


def test_a_teacher_sets_a_theme_and_a_level():
    fields = {"gen": "bank1", "themes": "spades denying", "level": 5, "length": 6, "easier": "2"}
    made = Assignment.parse(respond({"op": "set-make", "fields": fields})["set"])
    by_id = {entry.id: entry for entry in bank.entries("norwegian", "bank1")}
    for seat, level in ((1, 5), (2, 4)):
        entries = [by_id[each["id"]] for each in generated_for(made, seat)[:6]]
        assert {entry.level for entry in entries} == {level} and len(set(entries)) == 6
        assert "spades" in entries[0].themes and "denying" in entries[1].themes
    assert sets.Outline(made, []).titles()[1] == "Denying a sweep"
    assert (
        "at level 3, 4 or 5"
        in respond({"op": "set-make", "fields": fields | {"level": 1}})["error"]
    )
    assert len(list(islice(bank.puzzles("sweeps", 2, "american", 1), 200))) == 200


def test_the_command_line_lists_it(capsys):
    assert cli.main(["puzzles", "--bank", "--rules", "american", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert len(listed) == len(bank.matching("american"))
    assert listed[-1].keys() >= {"id", "title", "theme", "level", "goal", "solutions", "rating"}
    assert cli.main(["puzzles", "--bank", "--rules", "finnish", "--json"]) == 0
    assert {each["rules"] for each in json.loads(capsys.readouterr().out)} == {"finnish"}
    assert cli.main(["puzzles", "--bank", "--rules", "partnership"]) == 2
    assert "choose norwegian, american, royal" in capsys.readouterr().err
