"""What a class sees: a revealed answer fits its question, and a lesson's page gives none away."""

import json
import re
from itertools import pairwise

import pytest

from casino_tutor.engine.cards import parse_cards
from casino_tutor.site import sources
from casino_tutor.site.catalogue import boards_of
from casino_tutor.text import words
from casino_tutor.tutor.puzzles import from_record
from casino_tutor.widgets import example
from casino_tutor.widgets.lessons import ClaimError

BOARDS = [board for notebook in sources.notebooks() for board in boards_of(notebook)]
ASKS = re.compile(r"\?|\b(?:List|Find|Count|Then (?:try|take|put))\b")
ASKING = [b for b in BOARDS if "goal" not in b and ASKS.search(b.get("prompt", ""))]
FOLDED = re.compile(
    r'<details class="answer"><summary>[^<]+</summary>\n\n.+?\n\n *</details>', re.S
)


def lessons_in(week):
    """Each lesson's cells."""
    found = [[]]
    for cell in json.loads(week.read_text("utf-8"))["cells"]:
        if "".join(cell["source"]).startswith("## "):
            found.append([])
        found[-1].append(cell)
    return [each for each in found if "".join(each[0]["source"]).startswith("## Lesson")]


LESSONS = [
    each
    for week in sorted(sources.ROOT.glob("book/teach/week-*.ipynb"))
    for each in lessons_in(week)
]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=range(1, len(LESSONS) + 1))


def revealed(task):
    return [" ".join(step["text"] for step in steps) for steps in task.reveal()]


def cells(lesson):
    """The kind and source of each cell, with "[folded]" in place of each folded answer."""
    return [(c["cell_type"], FOLDED.sub("[folded]", "".join(c["source"]))) for c in lesson]


def open_prose(lesson):
    return "\n\n".join(source for kind, source in cells(lesson) if kind == "markdown")


def section(lesson, heading):
    return re.split(f"\n### (?:{heading})", open_prose(lesson))[1].split("\n### ")[0].strip()


def test_the_book_has_lessons_and_examples_that_ask():
    assert len(LESSONS) == 9
    assert len(ASKING) >= len(LESSONS)


@pytest.mark.parametrize("board", ASKING, ids=lambda board: board["title"])
def test_an_example_that_asks_is_answered_beyond_its_move(board):
    task = from_record(board)
    move = task.attempt((), {"text": board["move"]})["text"]
    answer = " ".join(revealed(task))
    assert answer.partition(move)[2].strip(), "Give this example an explanation."
    assert task.start()["demo"]["text"] == answer
    if "every capture" in board["prompt"]:
        assert len(task.reveal()) == len(list(task.position.captures()))
    if "each trail" in board["prompt"]:
        assert len(task.reveal()) == len(task.position.hand)


def test_every_capture_is_shown_and_only_the_example_stays_played():
    task = example("6H", "6C 4D 2H", "6H takes 4D 2H", every="capture", explanation="Why.").task
    assert revealed(task) == [
        "6♥ takes 6♣.",
        "6♥ takes 6♣ and 4♦ + 2♥ (4 + 2 = 6). The table is swept!",
        "6♥ takes 4♦ + 2♥ (4 + 2 = 6). Why.",
    ]
    assert ["view" in step for step in task.start()["demo"]["steps"]] == [False, False, True]


def test_every_trail_is_shown_with_the_unseen_cards_that_could_sweep():
    task = example("6H 9C 10D 8S 2C", "6C", "10D trails", every="trail").task
    assert revealed(task) == [
        "6♥ trails. 6♠, 6♦, Q♠, Q♥, Q♦ or Q♣ could sweep that table: 6 out of 46 unseen cards.",
        "9♣ trails. 2♠ could sweep that table: 1 out of 46 unseen cards.",
        "8♠ trails. A♠, A♥, A♦ or A♣ could sweep that table: 4 out of 46 unseen cards.",
        "2♣ trails. 8♥, 8♦ or 8♣ could sweep that table: 3 out of 46 unseen cards.",
        "10♦ trails. No unseen card could sweep that table.",
    ]


def test_a_move_of_the_learners_own_gets_no_explanation():
    task = example("6H", "6C 4D 2H", "6H takes 4D 2H", explanation="Why.").task
    assert task.attempt((), {"text": "6H takes 6C"})["text"] == "6♥ takes 6♣."


@pytest.mark.parametrize(
    ("move", "claims"),
    [
        ("6H takes 6C", {"every": "trail"}),
        ("6H takes 6C", {"every": "captures"}),
        ("2H builds 6 with 4D", {"every": "build"}),
        ("6H takes 4D", {"every": "capture", "refused": "wrong-sum"}),
    ],
)
def test_every_must_fit_the_example(move, claims):
    with pytest.raises(ClaimError, match="every="):
        example("6H 2H", "6C 4D", move, **claims)


def test_a_legal_or_not_answer_starts_with_yes_or_no():
    tasks = [(from_record(b), b["move"]) for b in BOARDS if b.get("goal") == "legal"]
    said = {(task.position.is_legal(move), revealed(task)[0].split()[0]) for task, move in tasks}
    assert said == {(True, "Yes."), (False, "No.")}


@each_lesson
def test_a_lesson_folds_an_answer_under_each_question(lesson):
    assert not re.search(r"</?details|\?\s+\*?\(", open_prose(lesson))
    assert section(lesson, "Warm up").endswith("[folded]")
    questions = f"\n{section(lesson, '(?:A q|Q)uestions? to discuss')}".split("\n- ")
    questions = [each for each in questions if each.strip()]
    assert questions
    assert all(re.search(r"\?\s+\[folded\]\s*$", question) for question in questions)
    written = cells(lesson)
    for (kind, source), (_kind, following) in pairwise(written):
        if kind == "code" and re.search(r"\bexample\(", source):
            assert following.startswith("[folded]")
        if kind == "code" and "steps = [" in source:
            assert not re.search(r"\?|\d \+ \d", source), "Ask and answer under Warm up."


@each_lesson
def test_an_examples_move_is_named_neither_in_its_title_nor_in_open_prose(lesson):
    prose = section(lesson, "(?:An e|E)xamples? to project")
    code = "".join(source for kind, source in cells(lesson) if kind == "code")
    examples = [each for each in ASKING if f'title="{each["title"]}"' in code]
    assert examples
    for board in examples:
        assert not re.search(r"\d|build|sweep|bond|mixture|cannot", board["title"], re.I)
        named = parse_cards(" ".join(re.findall(r"\b(?:10|[2-9AJQK])[SHDC]\b", board["move"])))
        assert not [card for card in map(words.card, named) if card in prose]


@each_lesson
def test_a_lesson_has_a_game_and_a_new_one_has_its_rules(lesson):
    name, _, game = section(lesson, "Game in pairs").partition("\n")
    parts = re.findall(r"^\*\*(.+?):\*\*", game, re.M)
    if name.startswith(":"):
        assert parts == ["You need", "Set-up", "A turn", "The end", "Easier", "Harder"]
    else:
        assert name.startswith("Play ")
