"""What each seat gets: in a set, in its follow-up and on paper."""

import re

import pytest

from casino_tutor import NotationError
from casino_tutor.classroom import paper, sets, twins
from casino_tutor.classroom.follow_up import follow_up
from casino_tutor.classroom.grid import grid
from casino_tutor.formats import codes
from casino_tutor.formats.codes import Mark, Result
from casino_tutor.formats.sets import Assignment
from casino_tutor.protocol import respond
from casino_tutor.site.catalogue import book_puzzles
from casino_tutor.tutor.practice import generator
from tests.proofs import essence
from tests.seat_puzzles import generated_for

BOOK = list(book_puzzles())
FIELDS = {
    "themes": "sums builds",
    "level": 3,
    "length": 4,
    "varied": 1,
    "easier": "2 - 3",
    "harder": "9",
}
BANDED = Assignment.parse(str(Assignment.from_fields(FIELDS)))


def levels(puzzles):
    return [generator.listed(puzzle)["level"] for puzzle in puzzles]


def test_seats_get_their_own_puzzles_in_their_band():
    assert generated_for(BANDED, 1) != generated_for(BANDED, 4)
    for seat, level in ((1, 3), (3, 2), (9, 4)):
        assert set(levels(generated_for(BANDED, seat))) == {level}
    same = BANDED._replace(varied=False)
    assert generated_for(same, 1) == generated_for(same, 4)


def test_a_first_puzzle_does_not_wait_for_the_rest(monkeypatch):
    made, puzzles = [], generator.puzzles
    monkeypatch.setattr(
        generator, "puzzles", lambda *run: (made.append(p) or p for p in puzzles(*run))
    )
    link = str(Assignment(themes=("sums",), length=30, seed=77))
    for at in (0, 0, 1):
        assert (
            respond({"op": "set-puzzle", "set": link, "seat": 1, "at": at})["exercise"] == made[at]
        )
    assert len(made) == 2


def handed_in(done, *marks_by_seat):
    size = done.size
    results = (
        Result(done.tag, seat, (*marks, *[Mark("first")] * size)[:size])
        for seat, marks in marks_by_seat
    )
    return {"text": "\n".join(map(codes.encode, results))}


def test_one_follow_up_link_gives_each_seat_what_it_needs():
    done = Assignment("Sums", book=tuple(f"sums-{n}" for n in range(1, 7)), group="abc")
    handed = handed_in(
        done,
        (1, [Mark("missed", "hand-values")]),
        (2, [Mark("helped", "no-card"), Mark("partly", "unsafe-trail")]),
        (3, []),
        (4, [Mark("first"), *[Mark("unreached")] * 5]),
    )
    made = Assignment.parse(str(follow_up(done, handed, BOOK)))
    given = {seat: generated_for(made, seat) for seat in (1, 2, 3, 4, 5)}
    assert {puzzle["theme"] for puzzle in given[1]} == {"special-cards"}
    assert {puzzle["theme"] for puzzle in given[2]} == {"builds", "safe-trails"}
    hardest = max(puzzle["level"] for puzzle in BOOK if puzzle["id"] in done.book)
    assert min(levels(given[3])) > hardest >= max(levels(given[4] + given[5]))
    assert given[4] != given[5] and made.group == "abc"
    assert not any("guide" in puzzle for puzzles in given.values() for puzzle in puzzles)
    again = grid(made, handed_in(made, (1, []), (2, [])), [])
    assert [row["skills"] for row in again["rows"]] == [
        [p["theme"] for p in given[s][:6]] for s in (1, 2)
    ]


def test_a_follow_up_keeps_a_seat_in_its_band():
    made = follow_up(BANDED, handed_in(BANDED, (2, [Mark("missed")]), (9, [])), [])
    assert [sets.plan_for(made, seat).level for seat in (1, 2, 3, 9)] == [3, 2, 2, 5]


def test_a_link_cut_short_is_refused():
    link = str(follow_up(BANDED, handed_in(BANDED, (9, [])), [])._replace(group="abc"))
    for length in range(len(link)):
        with pytest.raises(NotationError):
            Assignment.parse(link[:length])


@pytest.mark.parametrize("seat", [sets.THE_CLASS, 2])
def test_generated_sheets_differ_and_are_level(seat):
    first, second = (
        [sets.generated_at(BANDED, seat, at, other) for at in range(4)] for other in (False, True)
    )
    assert len(set(map(essence, first + second))) == 8
    assert levels(first) == levels(second) == [2 if seat else 3] * 4


@pytest.mark.slow
def test_every_book_puzzle_has_a_twin_of_its_level_and_no_screen_wording_on_paper():
    for puzzle in BOOK:
        twin = twins.twin(puzzle)
        assert essence(twin) != essence(puzzle) and levels([twin]) == [puzzle["level"]]
        assert (
            twin["goal"].split()[0] == puzzle["goal"].split()[0] or "teach/" not in puzzle["page"]
        )
        for printed in map(paper.on_paper, (puzzle, twin)):
            said = " ".join([printed["start"]["prompt"], *printed["answers"]])
            assert printed["answers"]
            assert not re.search(
                r"(?i)\b(board|tap|press|button|click|drag|outlined?|hint)\b", said
            ), said


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("chance-1", "same rank"),
        ("chance-2", "captured"),
        ("chance-7", "sweep"),
        ("addends-3", "build"),
    ],
)
def test_a_number_questions_twin_asks_the_same_and_has_another_answer(name, words):
    (puzzle,) = (each for each in BOOK if each["id"] == name)
    twin = twins.twin(puzzle)
    assert words in twin["prompt"] and 0 < twin["answer"] != puzzle["answer"]


def test_a_key_says_no_where_that_is_the_answer():
    puzzle = {"goal": "legal", "hand": "9H 2C", "table": "6D 4C 3S"}
    answers = [
        paper.on_paper(puzzle | {"move": f"9H takes 6D {card}"})["answers"][0]
        for card in ("4C", "3S")
    ]
    assert [answer.split()[0] for answer in answers] == ["No.", "Yes."]
