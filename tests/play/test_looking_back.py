"""A finished game: its lead, its marks, the puzzles that come of them; and the memory drill."""

import subprocess
import sys
from functools import cache

import pytest

from casino_tutor.engine import DECK
from casino_tutor.formats.puzzles import position_of
from casino_tutor.play import memory
from casino_tutor.play.looking_back import reviewed, story
from casino_tutor.play.own_puzzles import own_mistakes
from casino_tutor.play.replay import Replay
from casino_tutor.players.review import review
from casino_tutor.protocol import respond
from casino_tutor.site import sources
from tests.proofs import prove
from tests.samples import STORED

WON = STORED["game"] | {"moves": STORED["game"]["moves"][:48]}  # by seat 1, 8 to 5


@cache
def careless(form):
    """A round in which seat 1 plays as a beginner, with the coach's marks on her first moves."""
    game = {
        "v": 2,
        "single": True,
        "rules": form,
        "seats": ["beginner", "greedy"],
        "names": ["A", "B"],
        "seed": 5,
        "moves": [],
    }
    for _ in range(48):
        game["moves"].append(Replay(game).think()["move"])
    return game, [found for at in range(0, 20, 2) if (found := reviewed(game, at)["review"])]


def test_the_lead_ends_at_the_score_and_is_the_other_seats_loss():
    hers, his = story(WON, 0, 1), story(WON, 0, 2)
    assert (hers["leads"][-1], hers["seats"]) == (3, [1, 2] * 24)
    assert his["leads"] == [-lead for lead in hers["leads"]]
    assert story(WON, 40, 1)["leads"] == hers["leads"][40:]


@pytest.mark.parametrize("form", ["norwegian", "american"])
def test_a_mark_stays_with_a_second_seed_and_shows_both_replies(form):
    game, marks = careless(form)
    assert len(marks) >= 2
    for mark in marks:
        before, move = Replay(game).turn(mark["index"])
        assert review(before.view(), move, seed=1)
        played, better = (
            [frame["step"]["card"] for frame in mark[line][:2]]
            for line in ("played_line", "better_line")
        )
        assert played == [each.split()[0] for each in game["moves"][mark["index"] :][:2]]
        assert better[0] == mark["better_move"].split()[0] and better[1] in map(
            str, before.hands[1]
        )


def test_a_mark_rests_only_on_what_she_could_know():
    game, (mark, *_) = careless("norwegian")
    before, move = Replay(game).turn(mark["index"])
    view = before.view()
    theirs, stock = view.unseen[: view.hand_sizes[1]], view.unseen[view.hand_sizes[1] :]
    otherwise = before._replace(hands=(before.hands[0], theirs), stock=stock)
    assert otherwise.hands != before.hands
    assert review(otherwise.view(), move)["cost"] == mark["cost"]


@pytest.mark.parametrize("form", ["norwegian", "american"])
def test_her_mistake_becomes_a_puzzle_that_her_move_misses(form):
    game, marks = careless(form)
    made = 0
    for mark in marks:
        for puzzle in own_mistakes(game, [{"index": mark["index"], "better": mark["better_move"]}])[
            "puzzles"
        ]:
            right, _ = prove(puzzle)
            hers, better = map(
                position_of(puzzle).parse_move, (game["moves"][mark["index"]], mark["better_move"])
            )
            assert better in right and hers not in right
            made += 1
    assert made


def test_a_move_that_was_right_makes_no_puzzle():
    assert own_mistakes(WON, [{"index": 0, "better": WON["moves"][0]}]) == {"puzzles": []}


@pytest.mark.parametrize("rules", ["norwegian", "draw", "partnership"])
def test_the_drill_asks_for_what_has_not_been_on_show(rules):
    game = memory.drill(rules, 3, 2)["game"]
    round_ = Replay(game).round
    seen = {
        *round_.hands[0],
        *(card for pile in round_.won.piles for card in pile),
        *(card for pile in round_.table for card in pile.cards),
    }
    out = [str(card) for card in DECK if card not in seen]
    prizes, spades = (
        [card for card in out if card[0] == "A" or card in ("2S", "10D")],
        sum(card[-1] == "S" for card in out),
    )
    assert memory.recalled(game, prizes, spades)["right"]
    assert not memory.recalled(game, prizes, spades + 1)["right"]
    swapped = memory.recalled(game, list({*prizes} ^ {"10D"}), spades)
    assert not swapped["right"] and "10♦" in swapped["text"]
    assert "error" in respond({"op": "memory", "rules": rules, "seed": 3, "level": 99})


def test_a_game_imports_no_puzzle_and_no_teachers_tool():
    script = (
        "import sys; from casino_tutor.protocol import respond;"
        f"assert 'view' in respond({ {'op': 'game', 'game': WON, 'viewer': 1}!r}); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=sources.ROOT, text=True)
    assert "play.replay" in loaded
    assert [
        name for name in ("tutor.puzzles", "tutor.practice", "classroom") if name in loaded
    ] == []


def test_the_reply_that_is_named_is_the_one_played_out_and_is_not_said_to_have_happened():
    mark = reviewed(WON, 44)["review"]
    named, (_, reply, _) = mark["reply"], mark["played_line"]
    assert mark["exact"] and reply["step"]["card"] == named.split()[0]
    assert ("could be" in reply["text"]) == (named != WON["moves"][45])
    assert "could be" in mark["better_line"][1]["text"]
