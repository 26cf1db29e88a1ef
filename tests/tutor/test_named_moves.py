"""A question that names cards becomes a position, and the engine judges it."""

from random import Random

import pytest

from casino_tutor.engine import FORMS
from casino_tutor.protocol import respond
from casino_tutor.text import speaking
from casino_tutor.tutor.rulebook.card_talk import words_for


def ruling(question, rules="norwegian", language="en"):
    request = {"op": "named-move", "rules": rules, "question": question, "language": language}
    return next(iter(respond(request)["rulings"]), None)


@pytest.mark.parametrize(
    ("rules", "question", "move", "yes"),
    [("norwegian", "can I play a 5 and a 4 to take a 9", "5H 4H takes 9H", False),
     ("norwegian", "can I take a 9 with a 5 and a 4?", "5H 4H takes 9H", False),
     ("norwegian", "can an ace take a king", "AH takes KH", False),
     ("norwegian", "can a 10 take a jack", "10H takes JH", False),
     ("norwegian", "can a 9 take a 5 and a 5", "9H takes 5H 5C", False),
     ("norwegian", "Can a ten take two 5s?", "10H takes 5H 5C", True),
     ("norwegian", "can 9h take 5s 4c", "9H takes 5S 4C", True),
     ("norwegian", "can a 9 and a 5 be picked up by an ace", "AH takes 9H 5H", True),
     ("norwegian", "can big casino take the 10 of clubs", "10D takes 10C", False),
     ("american", "can 10♦ take 10♣", "10D takes 10C", True),
     ("american", "can a king take a 6 and a 7", "KH takes 6H 7H", False),
     ("norwegian", "they built 7, a 3 is loose and I hold a 10, can I take them", "10H takes 4H 3C", False),
     ("norwegian", "I have a 7 and a 9, can I take a 5 and a 4", "9H takes 5H 4H", True),
     ("norwegian", "mum built 7, can i add a 2 and make it 9 if i have a 9", "2H builds 9 with 4H", True),
     ("norwegian", "i built 7, can i add a 2 and make it 9 if i have a 9", "2H builds 9 with 4H", False),
     ("norwegian,raise_own=yes", "i built 7, can i add a 2 and make 9, i have a 9", "2H builds 9 with 4H", True),
     ("swedish", "can i put a 3 on a 4 to build 7 for my seven", "3H builds 7 with 4H", False),
     # The position is shown, but yes or no would not answer these words.
     ("norwegian", "is it illegal to take a 5 and a 4 with a 9", "9H takes 5H 4H", None),
     ("norwegian", "why can't a 9 take a 5 and a 5", "9H takes 5H 5C", None),
     ("norwegian", "is it forbidden for a 9 to take... can a 9 take a 9", None, None),
     ("norwegian", "can I put a 3 on a 4 and build 7", "3H builds 7 with 4H", None),
     # These are not understood whole.
     ("norwegian", "must I take a 5 with my 5", None, None),
     ("norwegian", "can I build 7 with a 3 on a 4 without a 7", None, None),
     ("norwegian", "can he raise my 7 build with a 2", None, None),
     ("norwegian", "can I raise their doubled 7 build with a 2", None, None),
     ("norwegian", "can I put a 4 on a 4", None, None),
     ("norwegian", "can a 9 take 9 9 9 9", None, None),
     ("american", "can I take just one of the two queens", None, None)],
)  # fmt: skip
def test_in_english(rules, question, move, yes):
    found = ruling(question, rules)
    assert (found and found["example"]["move"], found and found["yes"]) == (move, yes)


@pytest.mark.parametrize(
    ("question", "move", "yes"),
    [("kan en tier ta to femmere", "10H takes 5H 5C", True),
     ("kan ruter ti ta kløver ti", "10D takes 10C", False),
     ("kan jeg ta en 9 med en 5 og en 4", "5H 4H takes 9H", False),
     ("kan 7-eren ta 3 og 4", "7H takes 3H 4H", True),
     ("han bygde 7, det ligger en løs treer og jeg har en tier, kan jeg ta dem", "10H takes 4H 3C", False),
     ("er det ulovlig å ta tier og treer med kongen", "KH takes 10H 3H", None)],
)  # fmt: skip
def test_in_norwegian(question, move, yes):
    found = ruling(question, language="nb")
    assert (found["example"]["move"], found["yes"]) == (move, yes)


def test_what_was_taken_for_granted_is_said():
    assert "With 10♦ in its place" in ruling("can a 10 take a 6 and a 4")["because"]
    assert "10♦" not in ruling("can a 10 take a 6 and a 4", "american")["because"]
    assert "You did not name 7♥" in ruling("can I put a 3 on a 4 and build 7")["because"]


@pytest.mark.parametrize("language", ["en", "nb"])
def test_any_jumble_of_its_words_gets_a_ruling_or_none(language):
    dice = Random(1)
    with speaking(language):
        kinds = [words_for(sign) for sign in "cccccccknsTTTYBUSRDPAHhXxwotimypz&&Q"]
    found = 0
    for _each in range(12_000):
        words = [dice.choice(dice.choice(kinds)) for _word in range(dice.randint(3, 7))]
        found += bool(ruling(" ".join(words), dice.choice(list(FORMS)), language))
    assert found > 20
