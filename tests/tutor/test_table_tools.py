from itertools import product

import pytest

from casino_tutor.engine import FORMS
from casino_tutor.play import finder
from casino_tutor.protocol import respond
from casino_tutor.tutor.puzzles import from_record


@pytest.mark.parametrize("form", FORMS)
def test_a_few_honest_replies_find_each_form(form):
    replies = []
    while asked := finder.find(replies)["next"]:
        (clue,) = (clue for clue in finder.CLUES if clue.question == asked["question"])
        replies.append("yes" if clue.is_true_of(FORMS[form]) else "no")
    assert finder.find(replies)["form"] == form and len(replies) <= 6


def test_any_replies_end_in_a_form():
    for replies in product(("yes", "no", "unsure"), repeat=len(finder.CLUES)):
        assert finder.find(replies)["next"] is None


@pytest.mark.parametrize(
    ("rules", "switches", "problems"),
    [("norwegian", {"raise_own": True, "building": False}, {"raise_own": "“Building is allowed” is off"}),
     ("norwegian,raise_own,locked_doubles", {"building": False, "target": "x"},
      {"raise_own": "is off", "locked_doubles": "is off", "target": "from 1 to 500"}),
     ("swedish", {"sweeps": False, "sweeps_cancel": True}, {"sweeps_cancel": "A sweep scores"}),
     ("finnish", dict.fromkeys(("cards_points", "spades_points", "big_casino_points", "little_casino_points",
      "ace_points"), 0), {"cards_points": "Nothing scores"})],
)  # fmt: skip
def test_each_faulty_switch_is_named_in_plain_words(rules, switches, problems):
    reply = respond({"op": "switches", "rules": rules, "switches": switches})
    assert reply["described"] is None and reply["problems"].keys() == problems.keys()
    for switch, words in problems.items():
        assert words in reply["problems"][switch] and "_" not in reply["problems"][switch]


@pytest.mark.parametrize("rules", ["norwegian", "american", "royal,raise_own"])
def test_the_written_move_gets_the_verdict_of_the_tapped_one(rules):
    exercise = {"hand": "4H 8C 9S", "table": "4D [3C+2H]@2 AS", "rules": rules}
    board = from_record(exercise)
    for attempt in board.attempts(()):
        tapped = board.attempt((), attempt)
        compared = respond({"op": "compare", "exercise": exercise, "attempt": attempt})
        if tapped["verdict"] == "ask":
            assert compared == {"move": "", "rows": []}
            continue
        assert board.attempt((), {"text": compared["move"]}) == tapped
        assert compared["rows"][0]["text"] == tapped["text"]


def test_forms_that_agree_share_a_line():
    request = {"exercise": {"hand": "AH", "table": "AC 5D"}, "attempt": {"text": "AH takes AC"}}
    rows = respond({"op": "compare", **request})["rows"]
    assert [(row["verdict"], [name.split()[0] for name in row["forms"]]) for row in rows] == [
        ("illegal", ["Norwegian", "Finnish"]),
        ("legal", ["American", "Royal", "Spade", "Draw", "Partnership", "Swedish"]),
    ]


def arranged(table, picked="", rules="norwegian", **more):
    exercise = {"hand": "KH", "table": table, "rules": rules}
    return respond({"op": "arrange", "exercise": exercise, "picked": picked.split(), **more})


@pytest.mark.parametrize(
    ("rules", "table", "picked", "tables"),
    [("norwegian", "4H 4D", "4H 4D", ["4H/4D", "[4H+4D]@1", "[4H+4D]@2", ""]),
     ("american", "4H 4D", "4H 4D", ["[4H+4D]@1", "[4H+4D]@2", "[4H=4D]@1", "[4H=4D]@2", ""]),
     ("swedish", "4H 4D", "4H 4D", [""]),
     ("norwegian", "[5H+4D]@1 9C", "5H", ["[5H+4D]@2 9C", "5H 4D 9C", "9C"]),
     ("norwegian", "KS QS", "KS QS", [""])],
)  # fmt: skip
def test_picked_cards_make_just_the_piles_that_the_rules_have(rules, table, picked, tables):
    assert [change["table"] for change in arranged(table, picked, rules)["changes"]] == tables


def test_a_card_is_in_one_place_at_a_time():
    def placed(card, to):
        layout = arranged("[5H+4D]@2", placing={"card": card, "to": to})
        return layout["hand"], layout["table"]

    assert placed("KH", "table") == ("", "[5H+4D]@2 KH")
    assert placed("KH", "hand") == ("", "[5H+4D]@2")
    assert placed("4D", "hand") == ("KH 4D", "5H")
