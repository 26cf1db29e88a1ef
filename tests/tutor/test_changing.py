import re
from random import Random

import pytest

from casino_tutor.engine import DECK, FORMS
from casino_tutor.formats.puzzles import position_of
from casino_tutor.play.before_after import figure_html, is_example
from casino_tutor.protocol import respond
from casino_tutor.site import sources
from casino_tutor.site.catalogue import boards_of

TAKE = {"hand": "9H 4C", "table": "6D 3S QC", "move": "9H takes 6D 3S", "explanation": "So true."}
BUILD = {"hand": "5H 9C", "table": "4D QS", "move": "5H builds 9 with 4D"}
FOURS = {"hand": "4H 4S 8C", "table": "4D 10C", "move": "4H builds 4 with 4D", "rules": "american"}
COLLECT = {"hand": "9C", "table": "[4D+5H]@1 QS", "move": "9C takes 4D"}
DOUBLED = {"hand": "7D", "table": "7H/7S", "move": "7D takes 7H"}
EXAMPLES = [each for path in sources.notebooks() for each in boards_of(path) if is_example(each)]


def change(exercise, **how):
    return respond({"op": "change", "exercise": exercise, "change": how})


def verdict_of(reply):
    return re.search('data-verdict="(\\w+)"', reply["figure"])[1]


@pytest.mark.parametrize(
    ("example", "how", "move", "verdict", "words"),
    [
        (TAKE, {"card": "3S", "for_card": "4S"}, "9H takes 6D 4S", "illegal", "6 + 4 is 10"),
        (TAKE, {"card": "QC", "for_card": "KC"}, "9H takes 6D 3S", "legal", "6 + 3 = 9"),
        (TAKE, {"card": "9H", "for_card": "4C"}, "4C takes 6D 3S", "illegal", "takes 4"),
        (TAKE, {"card": "9S", "to": "table"}, "9H takes 6D 3S 9S", "legal", "+4"),
        (TAKE, {"card": "9S", "to": "hand"}, "9H takes 6D 3S", "legal", "+3"),
        (TAKE, {"card": "QC", "do": "remove"}, "9H takes 6D 3S", "legal", "swept"),
        (TAKE, {"card": "3S", "do": "toggle"}, "9H takes 6D", "illegal", "worth 6"),
        (BUILD, {"card": "5H", "for_card": "6H"}, "6H builds 10 with 4D", "illegal", "build of 10"),
        (BUILD, {"card": "9C", "do": "remove"}, "5H builds 9 with 4D", "illegal", "build of 9"),
        (BUILD, {"rules": "finnish"}, "5H builds 9 with 4D", "illegal", "Finnish"),
        (FOURS, {"card": "4D", "for_card": "4C"}, "4H builds 4 with 4C", "legal", "locked"),
        (COLLECT, {"card": "5H", "for_card": "6H"}, "9C takes 4D", "illegal", "10"),
        (COLLECT, {"card": "5H", "do": "toggle"}, "9C trails", "legal", "trails"),
        (COLLECT, {"card": "4D", "do": "remove"}, "9C trails", "legal", "trails"),
        (DOUBLED, {"rules": "american"}, "7D takes 7H", "impossible", "no doubled cards"),
        (COLLECT, {"rules": "swedish"}, "9C takes 4D", "impossible", "no builds"),
    ],
)
def test_the_move_follows_the_cards(example, how, move, verdict, words):
    reply = change(example, **how)
    assert (reply["exercise"]["move"], verdict_of(reply)) == (move, verdict)
    assert words in reply["figure"] and "So true" not in reply["figure"]


def test_a_move_keeps_the_cards_that_it_needs():
    for card in ("4D", "5H"):
        alone = BUILD | {"hand": "5H"}
        assert change(alone, card=card, do="remove")["problem"] == "move-needs-a-card"
    assert change(DOUBLED, card="7H", for_card="8H")["problem"] == "uneven-pile"
    full = TAKE | {"table": "6D 3S " + " ".join(f"{rank}H" for rank in "A2345678JQK") + " KS"}
    assert change(full, card="KD", to="table")["problem"] == "example-size"


def test_a_counted_pile_is_counted_again():
    pile = {"goal": "count", "pile": "AS 3H"}
    for how, total in (({"card": "3H", "for_card": "10D"}, 3), ({"rules": "spade"}, 2)):
        assert f"Total</th><td>{total}<" in change(pile, **how)["figure"]


def test_a_figure_shows_the_cards_before_and_after_and_escapes_its_words():
    before, after = figure_html(TAKE | {"title": "<i>"}).split("<b>After")
    faces = [re.findall('data-face="(\\w+)"', part) for part in (before, after)]
    assert faces == [["6D", "3S", "QC", "9H", "4C"], ["QC", "4C"]] and "<i>" not in before + after


def test_every_example_can_be_changed_at_random_and_the_verdict_is_the_engines():
    dice, verdicts = Random(1), []
    for exercise in EXAMPLES:
        shown = change(exercise)
        for _turn in range(8):
            card, other = dice.choice(shown["placed"]), str(dice.choice(DECK))
            how = dice.choice([
                {"card": card, "for_card": other}, {"card": card, "do": dice.choice(["remove", "toggle"])},
                {"card": other, "to": dice.choice(["hand", "table"])}, {"rules": dice.choice(list(FORMS))},
            ])  # fmt: skip
            shown = reply if "figure" in (reply := change(shown["exercise"], **how)) else shown
            verdicts.append(verdict_of(shown))
            if verdicts[-1] in ("legal", "illegal"):
                is_legal = position_of(shown["exercise"]).is_legal(shown["exercise"]["move"])
                assert is_legal == (verdicts[-1] == "legal")
    assert len(EXAMPLES) > 70 and min(map(verdicts.count, ("legal", "illegal"))) > 100
