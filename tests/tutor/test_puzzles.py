import subprocess
import sys
from itertools import islice
from statistics import mean

import pytest

from casino_tutor import NotationError, Position, Round, Rules, choose_move
from casino_tutor.players.solver import Solver
from casino_tutor.site import sources
from casino_tutor.site.catalogue import boards_of, book_puzzles
from casino_tutor.tutor.board import views
from casino_tutor.tutor.practice import generator
from casino_tutor.tutor.puzzles import from_record, levels
from casino_tutor.tutor.themes import THEMES, themes_for, unmet_need
from tests import naive
from tests.proofs import essence, prove
from tests.samples import sample

BOOK = list(book_puzzles())
POSITION_FIELDS = ("goal", "rules", "players", "hand", "table", "other", "move", "pile", "answer")


@pytest.mark.parametrize(
    "puzzle", [p for p in BOOK if p["goal"] not in ("number", "score")], ids=lambda p: p["id"]
)
def test_book_puzzle_is_proved(puzzle):
    right, moves = prove(puzzle)
    # A puzzle must be possible to get wrong. For "any legal move", that is by an illegal one.
    if puzzle["goal"] == "any":
        task = from_record(puzzle)
        assert "illegal" in {task.attempt([], each)["verdict"] for each in task.attempts([])}
    else:
        assert len(right) < len(moves)


def test_the_proof_catches_a_legal_or_not_puzzle_that_accepts_a_false_reason(monkeypatch):
    puzzle = {"goal": "legal", "hand": "9H 2C", "table": "6D 4C", "move": "9H takes 6D 4C"}
    task = from_record(puzzle)
    prove(puzzle)
    task.truth = next(option for option in task.options if option not in ("", "wrong-sum"))
    monkeypatch.setattr("tests.proofs.from_record", lambda record: task)
    with pytest.raises(AssertionError):
        prove(puzzle)


@pytest.mark.parametrize(
    "form", ["norwegian", "american", "royal", "norwegian,builder_duty,locked_doubles"]
)
def test_just_one_option_of_a_generated_question_is_true(form):
    for level in levels.LEVELS:
        for puzzle in islice(generator.puzzles("legal", level, form, "proof", "1"), 8):
            assert len(prove(puzzle)[1]) == level + 1


def test_book_puzzles_are_many_and_all_different():
    assert len(BOOK) >= 120
    for key in (
        lambda p: p["id"],
        lambda p: p["explanation"],
        lambda p: p["title"],
        essence,
    ):
        found = [key(puzzle) for puzzle in BOOK]
        assert [each for each in found if found.count(each) > 1] == []
    assert all(p["prompt"] and p["title"] and p["theme"] in ("basics", *THEMES) for p in BOOK)


def test_an_id_always_means_the_same_puzzle():
    """Links and progress store ids. A new puzzle gets a new line in the fixture."""
    now = {p["id"]: " | ".join(str(p.get(name, "")) for name in POSITION_FIELDS) for p in BOOK}
    assert now == sample("book-puzzles")


@pytest.mark.slow
@pytest.mark.parametrize("theme", [theme for theme in THEMES if theme != "scoring"])
def test_generated_puzzles_are_proved_and_get_harder(theme):
    forms = ("norwegian", "american", "royal,raise_own", "norwegian,locked_doubles,builder_duty")
    offered = [form for form in forms if not unmet_need(theme, Rules.parse(form))]
    chances = []
    for level in levels.LEVELS:
        if theme == "endgames":
            # Plain minimax is slow on the larger tables, so their hands are two.
            offered = ["norwegian" if level < 4 else "norwegian,hand_size=2"]
        made = [next(generator.puzzles(theme, level, form, "proof", "1")) for form in offered]
        assert {generator.listed(exercise)["level"] for exercise in made} == {level}
        proofs = [prove(exercise) for exercise in made]
        # Finding every capture by chance gets harder as there are more of them.
        chances.append(
            mean(
                1 / len(right) if theme == "every-capture" else len(right) / len(moves)
                for right, moves in proofs
            )
        )
    assert chances[0] < 1 and chances == sorted(set(chances), reverse=True)


def test_generated_piles_are_scored_right_and_have_more_to_count_at_each_level():
    items = []
    for level in levels.LEVELS:
        tasks = list(
            map(from_record, islice(generator.puzzles("scoring", level, "norwegian", 1, "1"), 10))
        )
        assert [task.answer for task in tasks] == [norwegian_score(task.record) for task in tasks]
        items.append(mean(len(task.score.items[0]) for task in tasks))
    assert items == sorted(set(items))


def norwegian_score(exercise):
    pile = exercise["pile"].split()
    aces, spades = (sum(mark in card for card in pile) for mark in "AS")
    prizes = aces + 2 * ("10D" in pile) + ("2S" in pile)
    return (
        prizes
        + (len(pile) > 26)
        + (spades > 6)
        + exercise.get("last", 0)
        + exercise.get("sweeps", 0)
    )


def test_a_run_has_no_repeats_and_suits_do_not_count():
    run = list(islice(generator.puzzles("scoring", 2, "spade", 1), 50))
    assert len({essence(exercise) for exercise in run}) == 50
    plain, recoloured = (
        {"goal": "most-cards", "hand": hand, "table": table}
        for hand, table in [("9H 2C", "6D 3C"), ("2H 9S", "3D 6S")]
    )
    assert essence(plain) == essence(recoloured)
    assert essence(plain) != essence(plain | {"hand": "9H 2S"})


def test_an_excluded_theme_is_refused_with_the_reason():
    with pytest.raises(NotationError, match="no doubling"):
        generator.puzzles("doubles", 1, "american", 1)


@pytest.mark.slow
@pytest.mark.parametrize("form", ["norwegian", "american", "royal"])
def test_the_solver_agrees_with_plain_minimax(form):
    for seed in range(8):
        round_ = Round.deal(form, 2, seed)
        while len(round_.history) < 42:
            round_ = round_.play(choose_move(round_.view(), "counter"))
        expected = naive.pruned_minimax(round_)
        assert Solver().value(round_) == expected
        assert naive.minimax(round_.play(choose_move(round_.view(), "expert"))) == expected


def test_the_board_asks_when_a_total_is_ambiguous():
    task = from_record({"hand": "4H 4S 8C", "table": "4D", "rules": "american"})
    reply = task.attempt((), {"action": "build", "card": "4H", "piles": ["4D"]})
    assert [choice["attempt"]["total"] for choice in reply["choices"]] == [8, 4]


def test_the_browser_layers_need_only_the_standard_library():
    code = "import casino_tutor.protocol; print(casino_tutor.Position.parse('9H'))"
    run = subprocess.run(
        [sys.executable, "-S", "-c", code], cwd=sources.ROOT, capture_output=True, text=True
    )
    assert run.stdout.strip() == repr(Position.parse("9H")), run.stderr


@pytest.mark.parametrize(
    ("goal", "hand", "table", "expected"),
    [
        ("capture", "9H", "6D 3C", "9H takes 6D 3C"),
        ("free", "5H 9C", "4D", "5H builds 9 with 4D"),
        ("free", "4H 8C", "4D", ["Capture", "Build 8", "Double"]),
        ("capture", "5H 8C", "4D", "wrong-sum"),
        ("build", "5H 8C", "4D", "no-card-for-build"),
        ("free", "3S QC 9C", "[5H+4D]@1", "raise-own"),
        ("free", "QC", "[5H+4D]@2", "build-value"),
        ("free", "AS", "AD", "AS doubles AD"),
    ],
)
def test_what_a_dropped_card_means(goal, hand, table, expected):
    task = from_record({"goal": goal, "hand": hand, "table": table})
    piles = [str(pile.cards[0]) for pile in task.position.table]
    reply = task.attempt((), {"action": "play", "card": hand.split()[0], "piles": piles})
    asked = [choice["label"] for choice in reply.get("choices", [])]
    assert (reply.get("move") or reply.get("reason") or asked) == expected


@pytest.mark.parametrize("course", ["norwegian", "american"])
def test_no_board_offers_an_action_before_its_chapter(course):
    teaches = {"capturing": "trail", "builds": "build", "doubles": "double"}
    taught = {"capture"}
    for notebook in sources.notebooks():
        if notebook.stem != "index" and notebook.parent.name != course:
            continue
        taught |= {teaches.get(notebook.stem, "capture")}
        for board in boards_of(notebook):
            assert set(from_record(board).start()["actions"]) <= taught, board
    assert len(taught) == (4 if course == "norwegian" else 3)


def test_a_generated_puzzle_offers_what_solves_it_and_only_what_its_form_has():
    for form in ("norwegian", "american", "norwegian,building=no"):
        for theme in set(themes_for(Rules.parse(form))) - {"legal", "scoring"}:
            task = from_record(next(generator.puzzles(theme, 2, form, 1)))
            needed = {task.position.parse_move(move).kind for move in task.solutions()}
            assert needed <= set(task.actions) <= set(views.actions(task.rules))
