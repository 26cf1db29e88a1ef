"""The rule book against the engine, and its answers against the rules as they are written down."""

import re
from contextlib import suppress
from random import Random

import pytest

from casino_tutor.engine import FORMS, CasinoError, Rules
from casino_tutor.engine.rules import SWITCHES, choices
from casino_tutor.tutor import rulebook
from casino_tutor.tutor.puzzles import from_record
from casino_tutor.tutor.rulebook.asked import QUESTIONS

# Norwegian, American, Royal, Spade, Draw, Partnership, Swedish, Finnish. Each question is known by a few
# of its words. A form that lacks what is asked about says so, with no yes or no (0).
EXPECTED = {
    "yyyyyyyy": "add table cards|three cards or more|several groups|could capture|just some|two of its kind"
    "|plain ten|plain two|have to play",
    "yyyyyy00": "hold the card for|someone else’s build|loose cards together|take two builds|something else"
    "|raise an opponent’s|raised twice|for the new total|without changing|capture my partner’s"
    "|my partner owns|each have a build|into a build|capture my own",
    "yyyyyynn": "have builds",
    "nnnnnnnn": "jokers|draw a card|later deals|two cards from my hand|Can I pass|another turn|card twice"
    "|capture if I can|take everything|suits|subtract|king take a queen|1 and 14|leftovers count"
    "|higher card|in one turn|table cards alone",
    "nnnnnn00": "build in a sum|out of a build|next turn|raise my own build|without the card to"
    "|raise a doubled|raise a compound|help me to raise|raise my partner’s",
    "nnnnnnny": "cancel",
    "yyyyyyyn": "in the last deal",
    "nyyyyyyn": "ace take an ace|take a ten|take a two",
    "nyyyyy00": "two table cards|two builds at once|while I own one|build for my partner",
    "ynnnnn00": "trail while I own|spend the card",
    "ynnnnnyn": "last capture be a sweep|last capture score",
    "ynynnnyy": "face card take cards|face card be part|make 14",
    "ynynnn00": "build with a face",
    "nynyyynn": "every match",
    "nnnynnnn": "every spade",
    "y0000000": "double a build|without holding another|double a card again"
    "|doubled card be part|on a doubled card|someone else doubled",
}


def said(rules):
    return " ".join(
        line["text"] + str(line["points"])
        for part in rulebook.sheet(rules)
        for line in part["lines"]
    )


def house_rules(count):
    """Each switch changed alone, and then seeded mixtures."""
    dice, found = Random(1), []
    for switch in SWITCHES:
        for rules in FORMS["norwegian"], FORMS["american"]:
            for value in choices(switch)[:3]:
                with suppress(CasinoError):
                    found.append(rules.replace(**{switch: value}))
    found = list(dict.fromkeys(found))
    while len(found) < count:
        switches = {each: dice.choice(choices(each)) for each in dice.sample(SWITCHES, 3)}
        with suppress(CasinoError):
            found.append(dice.choice(list(FORMS.values())).replace(**switches))
    return found


def answer(text, rules):
    return next(each for each in QUESTIONS if each.text == text).ruling(Rules.parse(rules))


def test_each_yes_and_no_is_what_the_rules_say():
    for question in (each for each in QUESTIONS if each.yes_if):
        (expected,) = (key for key, words in EXPECTED.items() if re.search(words, question.text))
        given = (question.ruling(rules)["yes"] for rules in FORMS.values())
        letters = "".join({True: "y", False: "n", None: "0"}[each] for each in given)
        assert letters == expected, question.text


def test_under_any_rules_an_answer_has_its_sentence_a_rule_and_an_example_in_those_rules():
    house = house_rules(120)
    for question in QUESTIONS:
        verdicts = set()
        for rules in (*FORMS.values(), *house):
            ruling = question.ruling(rules)
            verdicts.add(ruling["yes"])
            assert ruling["rules"]
            assert (
                ruling["says"] == {True: question.yes, False: question.no, None: ""}[ruling["yes"]]
            )
            assert bool(ruling["says"]) == (ruling["yes"] is not None), (question.text, rules)
            assert not ruling["example"] or Rules.parse(ruling["example"]["rules"]) == rules
            if ruling["yes"] is None and question.yes_if:
                assert re.search("no builds|no doubling|your locked build", str(ruling["rules"][0]))
        assert (bool(question.yes), bool(question.no)) == (True in verdicts, False in verdicts), (
            question.text
        )


def test_an_example_plays_as_its_answer_says():
    for question in (each for each in QUESTIONS if each.about_the_move):
        for ruling in map(question.ruling, FORMS.values()):
            if ruling["yes"] is not None:
                demo = from_record(ruling["example"]).start()["demo"]
                assert ruling["yes"] == question.yes_if(None, demo["verdict"] == "legal")


@pytest.mark.parametrize(
    ("question", "rules", "words"),
    [("Can I raise my own build?", "norwegian,raise_own=yes", "You may raise your own build"),
     ("Can I trail while I own a build?", "american,builder_duty=no", "You may trail"),
     ("How many points win the game?", "norwegian,target=21", "won at 21 points"),
     ("How high can a build go?", "american", "higher than 10"),
     ("How high can a build go?", "swedish", "no builds"),
     ("Can I double a card again?", "american", "no doubling")],
)  # fmt: skip
def test_an_answer_follows_her_rules(question, rules, words):
    ruling = answer(question, rules)
    assert words in " ".join([ruling["says"], *ruling["rules"][0]["text"]])


def test_the_example_of_the_leftovers_shows_them_being_won():
    example = answer("Who gets the cards left at the end?", "american")["example"]
    capture, leftovers = from_record(example).start()["demo"]["steps"]
    assert [pile["card"] for pile in capture["view"]["table"]] == ["9D"]
    assert (leftovers["view"]["table"], leftovers["captures"]) == ([], True)
    assert "you also get 9♦" in leftovers["text"] and "sweeps" not in leftovers


def test_every_rule_is_asked_about():
    asked = {key for question in QUESTIONS for key in question.rules.split()}
    assert {key for key, rule in rulebook.RULES.items() if not rule.is_advice} <= asked


@pytest.mark.parametrize("switch", sorted(set(SWITCHES) - {"numbered_courts"}))
def test_the_sheet_changes_with_every_switch(switch):
    changed = 0
    for rules in FORMS.values():
        if not rules.building and switch == "compound_builds":
            continue
        value = next(each for each in choices(switch) if each != getattr(rules, switch))
        try:
            other = rules.replace(**{switch: value})
        except CasinoError:
            continue
        ours = "".join(line + "0" for line in rulebook.house_rules(other))
        assert said(other).replace(ours, "").strip() != said(rules)
        changed += 1
    assert changed


def test_the_sheet_says_what_locked_means_and_both_limits_on_raising():
    sheet = said(Rules())
    assert "locked: it can be captured, but nobody can raise it" in sheet
    assert "hold a card for the new total, and own no other build" in sheet
