import pytest

from casino_tutor.protocol import respond


def pad_reply(*rounds, rules="norwegian"):
    return respond(
        {
            "op": "score-pad",
            "pad": {"v": 1, "rules": rules, "names": ["Ann", "Bo"], "rounds": rounds},
        }
    )


FIRST = {"cards": 25, "spades": 7, "aces": 1, "big_casino": 1, "sweeps": 1}
SECOND = {"cards": 27, "spades": 6, "aces": 3, "little_casino": 1, "last_capture": 1}


@pytest.mark.parametrize(
    ("change", "words"),
    [({"aces": 2}, "5 aces"), ({"cards": 26}, "53 cards"), ({"big_casino": 0}, "Nobody has 10♦"),
     ({"sweeps": 20}, "Ann cannot have 20 sweeps"), ({"cards": "x"}, "Ann: the number of cards")],
)  # fmt: skip
def test_the_score_pad_names_an_impossible_entry(change, words):
    assert words in pad_reply([FIRST | change, SECOND])["error"]


def test_the_score_pad_settles_a_level_game_by_the_rules():
    rounds = [FIRST, SECOND], [SECOND, FIRST]
    assert pad_reply(*rounds)["status"] == "Next to deal: Bo."
    assert (
        pad_reply(*rounds, rules="norwegian,target=11")["status"]
        == "Game to Bo, with 11, on most spades."
    )
    assert "another round" in pad_reply(*rounds, rules="american,target=11")["status"]


def test_finnish_ties_carry_from_round_to_round_and_sweeps_cancel():
    tie = [FIRST | {"cards": 26, "sweeps": 3}, SECOND | {"cards": 26, "sweeps": 2}]
    assert pad_reply(tie, rules="finnish")["totals"] == [6, 4]
    assert "most cards is worth 3 points" in pad_reply(tie, tie, rules="finnish")["at_stake"]
    reply = pad_reply(tie, tie, [FIRST, SECOND], rules="finnish")
    assert (reply["totals"], reply["at_stake"]) == ([18, 15], "")
    assert reply["rounds"][2]["check"].startswith("13 points: 10 in the round, plus 2 from earlier")


def test_a_round_after_the_win_is_kept_and_not_counted():
    reply = pad_reply([FIRST, SECOND], [SECOND, FIRST], rules="norwegian,target=6")
    assert (reply["totals"], [each["counted"] for each in reply["rounds"]]) == (
        [5, 6],
        [True, False],
    )


def test_the_finnish_pad_asks_only_for_the_sweeps_that_count():
    note = pad_reply(rules="finnish")["sweep_note"]
    assert note == "Enter every sweep made before the last deal. The pad does the cancelling."
