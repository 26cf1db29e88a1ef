import re

import pytest

from casino_tutor import Round, choose_move
from casino_tutor.players import commentary, reasons
from casino_tutor.players.review import hint, ranking, review
from casino_tutor.players.simple import greedy_move
from casino_tutor.protocol import respond
from casino_tutor.tutor.puzzles import from_record


def views(form, every):
    round_ = Round.deal(form, None, 4)
    while not round_.is_over:
        if len(round_.history) % every == 0 and len(round_.position.hand) > 1:
            yield round_.view()
        round_ = round_.play(choose_move(round_.view(), "counter"))


@pytest.mark.parametrize("form", ["norwegian", "american", "finnish", "partnership"])
def test_a_hint_gives_its_gain_and_sets_it_against_the_obvious_move(form):
    for view in views(form, 7):
        move, text = hint(view)
        obvious = greedy_move(view.as_scored)
        assert reasons.gain(view.as_scored, move, view.unseen) in text
        if len({each.card.rank for each in view.position.legal_moves()}) > 1:
            assert (reasons.obvious_is(obvious) if move != obvious else "obvious move, too") in text


def test_a_review_names_the_move_played_and_what_was_wrong_with_it():
    found = [
        (move, review(view, move))
        for view in views("norwegian", 21)
        for move in view.position.legal_moves()
    ]
    told = [(move, each["reason"]) for move, each in found if each]
    assert told and all(
        re.search(f"{commentary.short(move)}\\. \\w", reason) for move, reason in told
    )


@pytest.mark.parametrize(
    ("hand", "table", "good", "bad", "words"),
    [("6S 4H", "6H 7C", "4H trails", "6S takes 6H", "swept by 7♠, 7♥ or 7♦"),
     ("9H 5C", "9S AD 4H", "5C takes AD 4H", "9H takes 9S", "does not win A♦"),
     ("AH 5C", "KS QD 9C", "5C trails", "AH trails", "leaves A♥ to be taken"),
     ("9H 5C", "9S 6D 3C 5H KD QD", "9H takes 9S 6D 3C", "5C takes 5H", "wins only 2 cards")],
)  # fmt: skip
def test_a_drawback_is_told_in_cards(hand, table, good, bad, words):
    puzzle = from_record({"goal": "sure", "hand": hand, "table": table})
    position = puzzle.position
    assert words in reasons.drawback(
        position, position.check(good), position.check(bad), puzzle.unseen
    )


def test_a_ranking_says_when_it_is_an_estimate():
    early, *_, late = map(ranking, views("norwegian", 21))
    assert [(each["exact"], "estimate" in each["note"]) for each in (early, late)] == [
        (False, True),
        (True, False),
    ]
    ranked = respond({"op": "rank", "exercise": {"hand": "9H 2C", "table": "6D 3C"}})
    assert ranked["moves"][0]["move"] == "9♥ takes 6♦ and 3♣" and not ranked["exact"]
    assert respond({"op": "rank", "exercise": {"table": "6D"}})["problem"] == "rank-size"
