"""A form and a kind of puzzle, each added from outside the package by one piece of code."""

import pytest

from casino_tutor import IllegalMoveError, Position, Round, Rules, choose_move, cli, widgets
from casino_tutor.classroom import sets, sheets, template, twins
from casino_tutor.engine import FORMS, Form, form_of
from casino_tutor.engine.forms import register
from casino_tutor.protocol import respond
from casino_tutor.site import catalogue, recording, search
from casino_tutor.tutor.puzzles import KINDS, from_record
from casino_tutor.tutor.puzzles.one_move import Sweep
from casino_tutor.tutor.puzzles.single_move import OneMove
from casino_tutor.tutor.rulebook import vocabulary

pytestmark = pytest.mark.usefixtures("registries")


@pytest.fixture
def toy_form(registries):
    register(
        Form(
            "kitchen", "Kitchen", "american", Rules.parse("royal,builder_duty=no,target=7"),
            aliases=("galley",), searched="kitchen casino", sweep_name="mop",
        )
    )  # fmt: skip


@pytest.fixture
def toy_kind(registries):
    class Hearts(OneMove):
        name, aliases = "all-hearts", "all-hearts | take the hearts"
        prompt, idea, theme = "Capture every heart.", "Find the hearts first.", "sums"
        label = "all hearts"

        def meets_goal(self, move):
            hearts = {pile for pile in self.position.table if pile.cards[0].suit == "H"}
            return move.kind == "capture" and hearts <= set(move.piles)


def ask(op, **request):
    reply = respond({"op": op, **request})
    assert "error" not in reply, reply
    return reply


@pytest.mark.usefixtures("toy_form")
class TestAToyForm:
    @pytest.mark.parametrize("text", ["kitchen", "Kitchen Casino", "GALLEY", "the galley rules"])
    def test_it_is_parsed(self, text):
        assert (str(Rules.parse(text)), Rules.parse(text).target) == ("kitchen", 7)
        assert str(Rules.parse(f"{text}, target=9")) == "kitchen,target=9"

    def test_it_leaves_stored_rules_as_they_were_written(self):
        assert (
            str(Rules.parse("royal,builder_duty=no,target=7")) == "royal,builder_duty=no,target=7"
        )

    def test_it_is_judged_and_played(self, capsys):
        assert Position.parse("9H 2C", "[5H+4D]@1", "kitchen").is_legal("2C trails")
        with pytest.raises(IllegalMoveError, match="may not trail"):
            Position.parse("9H 2C", "[5H+4D]@1", "royal").play("2C trails")
        round_ = Round.deal("kitchen", seed=1)
        while not round_.is_over:
            round_ = round_.play(choose_move(round_.view(), "greedy"))
        assert sum(round_.score().totals) >= 7
        assert (
            cli.main(
                ["check", "--rules", "galley", "--hand", "QS", "--table", "7D 5H", "QS takes 7D 5H"]
            )
            == 0
        )
        assert "7 + 5 = 12" in capsys.readouterr().out

    @pytest.mark.parametrize("language", ["en", "nb"])
    def test_it_is_worded(self, language):
        described = ask("rules", rules="kitchen", language=language)
        assert (described["name"], described["house"]) == ("Kitchen", [])
        assert "mop" in str(described["sheet"])
        assert (
            "kitchen" in respond({"op": "rules", "rules": "attic", "language": language})["error"]
        )

    def test_it_is_drawn(self):
        board = widgets.example("9H", "9S", "9H takes 9S", rules="kitchen")
        assert '"ct-rules">Kitchen<' in board._repr_mimebundle_()[0]["text/html"]
        assert board.task.start()["demo"]["steps"][0]["call"] == "Mop!"
        assert "the game goes to 7" in widgets.rule_sheet("kitchen")._repr_html_()
        assert ">Kitchen<" in widgets.forms_table()._repr_html_()

    def test_every_tool_offers_it(self):
        listed = catalogue.catalogue([])["forms"]["kitchen"]
        assert listed["players"] == [2, 3, 4]
        assert (
            ask("generate", rules="kitchen", level=1, seed=1, theme="compound")["exercise"]["rules"]
            == "kitchen"
        )
        compared = ask(
            "compare", exercise={"hand": "9H", "table": "9S"}, attempt={"text": "9H trails"}
        )
        assert "Kitchen" in compared["rows"][0]["forms"]
        assert vocabulary.in_use()["forms"]["kitchen"] == ["kitchen casino"]
        assert "the game goes to 7" in str(search.rulings(Rules.parse("kitchen")))


@pytest.mark.parametrize(
    ("name", "family", "aliases"),
    [
        ("royal", "american", ()),
        ("two words", "american", ()),
        ("new", "italian", ()),
        ("new", "new", ("a b",)),
    ],
)
def test_a_form_that_could_not_be_read_back_is_refused(name, family, aliases):
    with pytest.raises(ValueError, match=name):
        register(Form(name, "New", family, Rules(), aliases))
    assert len(FORMS) == 8


def test_each_form_knows_its_family_and_seats():
    records = [form_of(rules) for rules in FORMS.values()]
    assert [form.name for form in records if form.family == "norwegian"] == [
        "norwegian",
        "swedish",
        "finnish",
    ]
    assert {form.name: form.seats for form in records if form.seats != (2, 3, 4)} == {
        "partnership": (4,)
    }


HEARTS = {"goal": "all-hearts", "hand": "9C 6D 4S", "table": "6H 3H 4C 9S"}


@pytest.mark.usefixtures("toy_kind")
class TestAToyKind:
    @pytest.mark.parametrize(
        "typed", ["all-hearts", "All hearts", "take the hearts", "Capture every heart."]
    )
    def test_it_is_parsed_from_a_teachers_file(self, typed):
        puzzle = sheets.check({"place": "Line 2", "cells": HEARTS | {"goal": typed}})["puzzle"]
        assert puzzle["goal"] == "all-hearts"
        assert sorted(map(len, map(str.split, puzzle["solutions"]))) == [4, 5]

    def test_it_is_judged(self):
        moves = ("9C takes 6H 3H", "6D takes 6H", "6D takes 3H")
        replies = [ask("attempt", exercise=HEARTS, attempt={"text": move}) for move in moves]
        assert [reply["verdict"] for reply in replies] == ["solved", "missed", "illegal"]
        assert replies[1]["text"].endswith("Capture every heart.") and replies[1]["rule"]["text"]

    def test_it_is_worded(self):
        assert ask("start", exercise=HEARTS)["prompt"] == "Capture every heart."
        first, second, _third = ask("hints", exercise=HEARTS)["hints"]
        assert (first["text"], second["card"]) == ("Find the hearts first.", "9C")
        assert "all-hearts" in respond({"op": "start", "exercise": {"goal": "dance"}})["error"]
        assert ["all-hearts", "Capture every heart."] in template.own_puzzle_help()["goals"]["rows"]

    def test_a_teacher_can_choose_it(self):
        assert catalogue.catalogue([])["goals"]["all-hearts"] == "all hearts"

    def test_it_is_drawn_recorded_and_printed(self):
        shown = widgets.puzzle(**HEARTS)._repr_mimebundle_()[0]
        assert (
            "Capture every heart." in shown["text/html"] and 'data-face="3H"' in shown["text/html"]
        )
        assert "solved" in {
            each["reply"]["verdict"] for each in recording.record(HEARTS)["verdicts"]
        }
        assert len(ask("on-paper", exercise=HEARTS)["answers"]) == 2

    def test_nothing_takes_it_for_another_kind(self):
        twin = twins.twin(HEARTS)
        assert (
            twin["goal"] == "all-hearts"
            and twin["table"] != HEARTS["table"]
            and from_record(twin).solutions()
        )
        recoloured = HEARTS | {"table": "6S 3H 4H 9S"}
        assert from_record(HEARTS).essence() != from_record(recoloured).essence()
        assert from_record(HEARTS | {"theme": "sums"}).actions == [
            "capture",
            "build",
            "double",
            "trail",
        ]
        assert sets.theme_of(HEARTS) == "sums"


@pytest.mark.parametrize(
    "fields",
    [
        {"name": "new", "idea": "Look."},
        {"name": "new", "theme": "sums"},
        {"name": "new", "idea": "Look.", "theme": "no-such-theme"},
        {"name": "sweep", "idea": "Look.", "theme": "sums"},
        {"name": "Two Words", "idea": "Look.", "theme": "sums"},
    ],
)
def test_a_kind_that_leaves_something_unsaid_is_refused_at_once(fields):
    known = dict(KINDS)
    with pytest.raises(TypeError, match="Unfinished needs"):
        type("Unfinished", (OneMove,), fields)
    assert known == KINDS


def test_a_kind_made_from_another_does_not_take_its_typed_words():
    assert type("Again", (Sweep,), {"name": "sweep-again"}).aliases == ""
