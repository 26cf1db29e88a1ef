"""The book's authored text agrees with the engine, and no longer does when either is changed."""

import re

import pytest

from casino_tutor.engine import FORMS, Card
from casino_tutor.site import contents, sources
from casino_tutor.site.catalogue import boards_of

from . import reading
from .checking import NO_RULES, check, stale
from .reading import NUMBER, PLURALS, UNITS


@pytest.fixture(scope="module")
def results():
    return [check(sentence) for sentence in reading.book()]


def complaints(sentences):
    return [complaint for sentence in sentences for complaint in check(sentence).complaints]


def test_every_number_and_rule_agrees_with_the_engine(results):
    found = [complaint for result in results for complaint in result.complaints]
    assert not found, "\n".join(found)


def test_every_claim_is_still_about_the_book(results):
    assert not (found := stale(results)), "\n".join(found)


def test_a_card_in_a_chapters_story_is_on_one_of_its_boards_or_in_a_claim(results):
    strays = []
    for chapter in (each for course in contents.courses(sources.ROOT) for each in course.chapters):
        path, page = sources.ROOT / f"{chapter}.ipynb", chapter.removeprefix("book/")
        shown = f"10D 2S {boards_of(path)}" if path.exists() else ""
        for sentence, result in zip(reading.book(), results, strict=True):
            if shown and (sentence.page, sentence.field) == (page, "prose") and not result.used:
                named = re.findall(r"\w+[♠♥♦♣]", sentence.text)
                strays += [sentence.text for each in named if str(Card.parse(each)) not in shown]
    assert strays == []


def test_every_kind_of_text_is_read():
    fields = {sentence.field.split()[0] for sentence in reading.book()}
    assert fields == {"prose", "table", "title", "prompt", "hint", "explanation", "script"}
    assert sum(len(NUMBER.findall(sentence.text)) for sentence in reading.book()) > 1000


def test_code_links_list_numbers_and_card_names_hold_no_numbers():
    markdown = "1. Play 10♦ with `target=11`, as [here](lesson-2.ipynb).\n2. Score **two**, or 0.5."
    sentences = reading.prose("forms/spade", markdown)
    assert [(NUMBER.findall(s.text), s.form) for s in sentences] == [
        ([], "spade"),
        (["two", "0.5"], "spade"),
    ]


def one_more(written):
    for words in (UNITS, PLURALS):
        if written.lower() in words[:-1]:
            return words[words.index(written.lower()) + 1]
    return f"{reading.value(written) + 1:g}"


def mutants(pattern, change):
    """Each sentence with one match of the pattern changed, and its place in the book."""
    for index, sentence in enumerate(reading.book()):
        for match in pattern.finditer(sentence.text):
            text = sentence.text[: match.start()] + change(match[0]) + sentence.text[match.end() :]
            yield index, sentence._replace(text=text)


def assert_all_caught(changed, results):
    def survives(index, mutant):
        after = check(mutant)
        return not after.complaints and not stale([*results[:index], after, *results[index + 1 :]])

    survivors = [f'{s.page}: "{s.text}"' for index, s in changed if survives(index, s)]
    assert not survivors, "These would pass too. Add a closer claim:\n" + "\n".join(survivors)


def test_changing_any_number_is_caught(results):
    assert_all_caught(mutants(NUMBER, one_more), results)


OPPOSITES = {
    "may not": "may", "may": "may not", "must": "need not", "cannot": "can", "never": "always",
    "nobody can": "anybody can", "not allowed": "allowed", "is not a sweep": "is a sweep",
    "is a sweep": "is not a sweep",
}  # fmt: skip


def test_flipping_any_rule_is_caught(results):
    flips = mutants(re.compile(rf"\b(?:{'|'.join(OPPOSITES)})\b"), OPPOSITES.get)
    in_prose = [
        (index, s) for index, s in flips if s.field == "prose" and not NO_RULES.match(s.page)
    ]
    assert len(in_prose) > 30
    assert_all_caught(in_prose, results)


@pytest.mark.parametrize(
    ("page", "true", "false"),
    [
        ("norwegian/values", "An ace captures 14.", "An ace captures 13."),
        ("norwegian/values", "2♠ captures 15.", "2♠ captures 2."),
        ("american/values", "2♠ captures 2.", "2♠ captures 15."),
        ("forms/royal", "A queen is twelve.", "A queen is ten."),
        ("forms/spade", "2♠ scores 2.", "2♠ scores 1."),
        ("norwegian/scoring", "The game is won at 16 points.", "The game is won at 21 points."),
        ("norwegian/scoring", "The American game goes to 21.", "The American game goes to 16."),
        ("norwegian/deal", "There are 6 deals.", "There are 5 deals."),
        ("norwegian/deal", "Each player holds four cards.", "Each player holds five cards."),
        # Nothing knows these, so they wait for a claim.
        ("norwegian/deal", "Shuffle well.", "Shuffle in three jokers."),
        ("norwegian/deal", "Take turns.", "You may pass."),
    ],
)
def test_a_new_sentence_is_checked(page, true, false):
    assert complaints(reading.prose(page, true)) == []
    assert f'{page}: "{false}"' in complaints(reading.prose(page, false))[0]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("6 + 3 is 9.", ""),
        ("6 + 3 is 8.", "wrong sum"),
        ("52 − 3 × 4 = 41.", "wrong sum"),
        ("5 + 4 is 9.", "no claim covers"),  # true, but not of this board
    ],
)
def test_a_written_sum_is_right_and_is_on_its_board(text, why):
    board = {"hand": "9H", "table": "6D 3C"}
    found = complaints([reading.Sentence("index", text, "norwegian", "prompt", board)])
    assert why in found[0] if why else not found


@pytest.mark.parametrize(
    ("form", "change", "where"),
    [
        ("norwegian", {"target": 17}, "reference/glossary"),
        ("spade", {"target": 60}, "reference/more-rulings"),
        ("norwegian", {"big_casino_points": 3}, "norwegian/scoring"),
        ("norwegian", {"hand_values": False}, "teach/guide"),
        ("norwegian", {"raise_own": True}, "reference/rulings"),
        ("american", {"builder_duty": False}, "reference/glossary"),
        ("american", {"last_capture_sweeps": True}, "reference/glossary"),
        ("draw", {"hand_size": 4}, "forms/draw"),
    ],
)
def test_changing_the_engine_is_caught(form, change, where, monkeypatch):
    page = [sentence for sentence in reading.book() if sentence.page == where]
    before = complaints(page)
    monkeypatch.setitem(FORMS, form, FORMS[form].replace(**change))
    assert set(complaints(page)) > set(before)
