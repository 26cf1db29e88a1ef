"""The rule book against the engine, and its answers against the rules as they are written down."""

import re

import pytest

from casino_tutor.engine import FORMS, CasinoError, Rules
from casino_tutor.engine.rules import SWITCHES, choices
from casino_tutor.site.search import questions
from casino_tutor.tutor import rulebook
from casino_tutor.tutor.puzzles import from_record

# Norwegian, American, Royal, Spade, Draw, Partnership. Each question is known by a few of its words.
EXPECTED = {
    "yyyyyy": "add table cards|three cards or more|several groups|could capture|just some|two of its kind"
    "|plain ten|plain two|hold the card for|into a build|someone else’s build|loose cards together"
    "|take two builds|something else|raise an opponent’s|raised twice|for the new total"
    "|without changing|capture my partner’s|my partner owns|each have a build",
    "nnnnnn": "jokers|draw a card|later deals|two cards from my hand|Can I pass|another turn|card twice"
    "|capture if I can|take everything|suits|subtract|king take a queen|1 and 14|without the card to"
    "|table cards alone|build in a sum|out of a build|next turn|my own build|raise a doubled"
    "|raise a compound|help me to raise|raise my partner’s|cancel|leftovers count",
    "nyyyyy": "ace take an ace|take a ten|take a two|two table cards|two builds at once|while I own one"
    "|build for my partner",
    "ynnnnn": "trail while I own|spend the card|without holding another|double a build"
    "|last capture be a sweep|last capture score",
    "ynynnn": "face card take cards|face card be part|make 14|build with a face",
    "nynyyy": "every match",
    "nnnynn": "every spade",
    "y-----": "double a card again|doubled card be part|on a doubled card|someone else doubled",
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
            "".join("-" if each is None else "ny"[each["yes"]] for each in rulings) == expected
        ), question.text


def test_every_answer_has_a_rule_and_an_example_that_plays_as_it_says():
    for question in questions():
        for ruling in filter(None, map(question.ruling, FORMS.values())):
            start = from_record(ruling["example"]).start()
            assert ruling["rules"]
            if question.about_the_move:
                assert ruling["yes"] == question.yes_if(None, start["demo"]["verdict"] == "legal")


def test_every_rule_is_asked_about():
    asked = {key for question in questions() for key in question.rules.split()}
    assert {key for key, rule in rulebook.RULES.items() if not rule.is_advice} <= asked


@pytest.mark.parametrize("switch", sorted(set(SWITCHES) - {"numbered_courts"}))
def test_the_sheet_changes_with_every_switch(switch):
    changed = 0
    for rules in FORMS.values():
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
