import re

import pytest

from casino_tutor.engine import FORMS, form_of
from casino_tutor.site import sources, stages
from casino_tutor.site.catalogue import book_puzzles, figures_of
from casino_tutor.tutor.puzzles import from_record
from casino_tutor.tutor.rulebook import RULES, quoted, sheet
from casino_tutor.widgets import recap
from tests import pseudo

STAGES = stages.stages()
SHORT_WAY = [board for stage in STAGES if stage.part == STAGES[0].part for board in stage.boards]


def test_a_stage_has_five_to_seven_boards_and_rules_that_its_form_has():
    for stage in STAGES:
        assert 5 <= len(stage.boards) <= 7, stage.id
        assert all(rule["text"] for rule in stages.rules_of(stage)), stage.id


@pytest.mark.parametrize("form", FORMS)
def test_the_summaries_of_a_forms_stages_have_all_of_its_rule_sheet(form):
    """A variant's stages may leave out what its main game has word for word."""
    rules, main = FORMS[form], FORMS[form_of(FORMS[form]).family]
    on_sheet = " ".join(line["text"] for section in sheet(rules) for line in section["lines"])
    own = [rule for stage in STAGES if stage.forms == [form] for rule in stages.rules_of(stage)]
    summed_up = {rule["id"] for rule in own}
    # These only repeat another rule, or name what the form lacks.
    summed_up |= {"suits", "highest-build", *(["aim"] if rules != main else [])}
    summed_up |= {"double", "partners", "partner-builds"} if form == "american" else set()
    for key in RULES:
        text = quoted(key, rules)["text"]
        is_its_own = rules == main or text != quoted(key, main)["text"]
        if text and is_its_own and (text[0] in on_sheet or key in ("score", "prizes")):
            assert key in summed_up


def test_a_stage_that_compares_forms_sums_up_each():
    (stage,) = (each for each in STAGES if each.id == "two-values")
    faces = [rule["form"] for rule in stages.rules_of(stage) if rule["id"] == "faces"]
    assert faces == ["Norwegian Casino", "American Cassino"]


def test_a_chapters_recap_has_every_sentence_of_every_rule_that_it_quotes():
    assert "Every spade scores 1 point" in repr(recap("prizes", rules="spade"))
    for notebook in (each for each in sources.notebooks() if not each.name.startswith("start")):
        keys = {"rule": set(), "recap": set()}
        for figure in figures_of(notebook):
            if figure["figure"] in keys:
                keys[figure["figure"]].update(figure["arguments"])
        assert not keys["recap"] or keys["rule"] <= keys["recap"], notebook


def test_no_choice_speaks_of_builds_where_there_are_none():
    boards = [board for stage in STAGES for board in stage.boards if board.get("goal") == "legal"]
    plain = [
        each for each in boards if "takes" in each["move"] and not re.search("[/@]", each["table"])
    ]
    assert len(plain) > 10
    for board in plain:
        options = from_record(board).start()["options"]
        assert len(set(options)) == len(options) and not re.search(
            "build|doubl|total", str(options)
        )


def test_every_puzzle_of_a_teaching_chapter_is_in_a_stage():
    staged = {board.get("id") for stage in STAGES for board in stage.boards}
    taught = [
        p["id"]
        for p in book_puzzles()
        if not p["page"].startswith(("book/teach", "book/skills/python"))
    ]
    # The short way counts that pile for her.
    assert len(taught) > 150 and set(taught) - staged == {"first-round-score"}


def test_the_short_way_leads_from_the_front_page_to_a_whole_round_without_builds():
    assert SHORT_WAY[0]["id"] == "front-1" and SHORT_WAY[-1]["goal"] == "coached-count"
    sheet = from_record(SHORT_WAY[-1]).start()["sheet"]
    assert (
        [sum(row["points"][side] for row in sheet["rows"]) for side in (0, 1)]
        == sheet["totals"]
        == [12, 2]
    )
    assert len([board for board in SHORT_WAY if "id" in board and board["goal"] != "coached"]) <= 4
    for board in SHORT_WAY:
        assert set(from_record(board).start()["actions"]) <= {"capture", "trail"}, board["title"]


def test_the_coach_asks_for_one_move_and_never_calls_an_equal_one_worse():
    deals = [from_record(board) for board in SHORT_WAY if board.get("goal") == "coached"]
    assert deals[-1].rounds[-1].is_over
    for deal in deals:
        for before, after in zip(deal.rounds[::2], deal.rounds[1::2], strict=False):
            position, planned = before.position, after.history[-1].move
            worth = {move: (position.points(move), len(move.cards)) for move in position.captures()}
            assert all(worth[move] < worth[planned] for move in worth if move != planned)
            assert (planned.kind == "trail") == (not worth)


def test_a_tag_for_no_stage_is_refused(tmp_path):
    pseudo.copy_of_the_project(tmp_path)
    front = (sources.ROOT / "book" / "index.ipynb").read_text("utf-8")
    (tmp_path / "book" / "index.ipynb").write_text(
        front.replace("stage-first", "stage-frist"), "utf-8"
    )
    with pytest.raises(stages.StageError, match="book/index has the tag stage-frist"):
        stages.stages(tmp_path)
