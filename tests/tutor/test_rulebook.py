"""The rule book against the engine, and its answers against the rules as they are written down."""

import re

import pytest

from casino_tutor.engine import FORMS, CasinoError, Rules
from casino_tutor.engine.rules import SWITCHES, choices
from casino_tutor.site.search import questions
from casino_tutor.tutor import rulebook
from casino_tutor.tutor.puzzles import from_record

# Norwegian, American, Royal, Spade, Draw, Partnership, Swedish, Finnish. Each question is known by a few
# of its words. A form in which it cannot come up has no answer (-), or says that it has no builds (0).
EXPECTED = {
    "yyyyyyyy": "add table cards|three cards or more|several groups|could capture|just some|two of its kind"
    "|plain ten|plain two",
    "yyyyyy00": "hold the card for|someone else’s build|loose cards together|take two builds|something else"
    "|raise an opponent’s|raised twice|for the new total|without changing|capture my partner’s"
    "|my partner owns|each have a build",
    "yyyyyynn": "into a build",
    "nnnnnnnn": "jokers|draw a card|later deals|two cards from my hand|Can I pass|another turn|card twice"
    "|capture if I can|take everything|suits|subtract|king take a queen|1 and 14|without the card to"
    "|table cards alone|leftovers count",
    "nnnnnn00": "build in a sum|out of a build|next turn|my own build|raise a doubled|raise a compound"
    "|help me to raise|raise my partner’s",
    "nnnnnnny": "cancel",
    "yyyyyyyn": "in the last deal",
    "nyyyyyyn": "ace take an ace|take a ten|take a two",
    "nyyyyynn": "two table cards",
    "nyyyyy00": "two builds at once|while I own one|build for my partner",
    "ynnnnn00": "trail while I own|spend the card|double a build",
    "ynnnnnnn": "without holding another",
    "ynnnnnyn": "last capture be a sweep|last capture score",
    "ynynnnyy": "face card take cards|face card be part|make 14",
    "ynynnnnn": "build with a face",
    "nynyyynn": "every match",
    "nnnynnnn": "every spade",
    "y-----00": "double a card again|doubled card be part|on a doubled card|someone else doubled",
}


def said(rules):
    return " ".join(
        line["text"] + str(line["points"])
        for part in rulebook.sheet(rules)
        for line in part["lines"]
    )


def test_each_yes_and_no_is_what_the_rules_say():
    yes_or_no = [question for question in questions() if question.yes_if]
    assert len(questions()) >= 60
    for question in yes_or_no:
        (expected,) = (key for key, words in EXPECTED.items() if re.search(words, question.text))
        rulings = [question.ruling(rules) for rules in FORMS.values()]
        assert (
            "".join(
                "-" if each is None else {True: "y", False: "n", None: "0"}[each["yes"]]
                for each in rulings
            )
            == expected
        ), question.text


def test_every_answer_has_a_rule_and_an_example_that_plays_as_it_says():
    for question in questions():
        for ruling in filter(None, map(question.ruling, FORMS.values())):
            start = from_record(ruling["example"]).start()
            assert ruling["rules"]
            if ruling["yes"] is None and question.yes_if:
                assert "no builds" in ruling["rules"][0]["text"][0]
            elif question.about_the_move:
                assert ruling["yes"] == question.yes_if(None, start["demo"]["verdict"] == "legal")


def test_every_rule_is_asked_about():
    asked = {key for question in questions() for key in question.rules.split()}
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
