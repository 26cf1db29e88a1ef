"""Swedish and Finnish Kasino, and the switches that came with them."""

import pytest

from casino_tutor import Position, Round, Rules, choose_move
from casino_tutor.engine import FORMS, Haul, Score
from casino_tutor.engine.round import Winnings
from casino_tutor.engine.score import Carried
from casino_tutor.players.game import Game
from casino_tutor.players.outlook import Outlook
from casino_tutor.protocol import respond
from casino_tutor.tutor.board import views
from casino_tutor.tutor.practice import generator
from casino_tutor.tutor.themes import themes_for

FINNISH = FORMS["finnish"]


@pytest.mark.parametrize(
    ("move", "forms"),
    [("AH takes AC", {"swedish"}), ("AH takes 9D 5S", {"swedish", "finnish"}), ("10D takes 10S", {"swedish"}),
     ("10D takes 10S 5S AC", {"finnish"}), ("2S takes 10S 5S", {"finnish"}), ("AH builds 10 with 9D", set()),
     ("AH doubles AC", set())],
)  # fmt: skip
def test_what_the_special_cards_take(move, forms):
    def allows(form):
        return Position.parse("AH 10D 2S", "AC 9D 5S 10S", form).is_legal(move)

    assert set(filter(allows, ("swedish", "finnish"))) == forms


def test_a_face_card_can_take_one_or_three():
    position = Position.parse("JC", "JS JH JD 4C", "american,face_capture=odd")
    assert sorted(len(move.piles) for move in position.captures()) == [1, 1, 1, 3]
    with pytest.raises(ValueError, match="never two") as refusal:
        position.play("JC takes JS JH")
    assert refusal.value.reason == "face-odd"


@pytest.mark.parametrize(
    ("made", "scored"), [((4, 2, 3), (2, 0, 1)), ((2, 2), (0, 0)), ((3, 0, 1), (3, 0, 1))]
)
def test_sweeps_cancel(made, scored):
    hauls = [Haul(sweeps=count) for count in made]
    assert Score.of(hauls, FINNISH).totals == scored
    assert Score.of(hauls, FORMS["swedish"]).totals == made


def test_ties_pile_up_until_somebody_wins_them():
    tied = [Haul(20, 5), Haul(20, 5), Haul(12, 3)]
    twice = Carried().after(tied, FINNISH).after(tied, FINNISH)
    assert twice == (2, 4) and Carried().after(tied, FORMS["swedish"]) == (0, 0)
    cards_won = [Haul(21, 5), Haul(19, 5), Haul(12, 3)]
    assert Score.of(cards_won, FINNISH, twice).totals == (3, 0, 0)
    assert twice.after(cards_won, FINNISH) == (0, 6)


def played_round(game):
    while not game.round.is_over:
        game = game.play(choose_move(game.round.view(), "greedy"))
    return game


def test_a_game_carries_a_tie_and_its_players_know():
    games = (played_round(Game.start("finnish", 2, seed)) for seed in range(200))
    game = next(game for game in games if game.round.score().hauls[0].cards == 26).next_round()
    view = game.round.view()
    plain = view._replace(won=view.won._replace(carried=Carried()))
    assert all(Outlook(view).worth[card] > worth for card, worth in Outlook(plain).worth.items())
    score = played_round(game).round.score()
    assert sorted(side.get("most-cards", 0) for side in score.items) == [0, 2]


def last_cards(rules, stock):
    """A sweep with no scoring card, or an ace with none."""
    position = Position.parse("9H 8C", "6D 2H AS", rules)._replace(
        hand=Position.parse("9H 3C").hand
    )
    hands = (position.hand, Position.parse("KC QC").hand)
    deck = Position.parse("4C 4D 4H 4S 5C 5D 5H 5S").hand if stock else ()
    return Round(position.rules, 2, 1, hands, position.table, deck, Winnings(((), ()), (0, 0)))


@pytest.mark.parametrize(("stock", "sweeps"), [(True, 1), (False, 0)])
def test_nobody_counts_on_a_sweep_in_the_last_deal(stock, sweeps):
    round_ = last_cards("finnish", stock)
    move = round_.position.check("9H takes 6D 2H AS")
    assert round_.play(move).won.sweeps == (sweeps, 0)
    assert bool(Outlook(round_.view()).sweep) == sweeps
    step = views.step_in(round_, move)
    assert step.get("call") == ("Mökki!" if sweeps else None)
    assert ("no sweep" in step["text"]) != sweeps


def test_a_sweep_can_be_planned_in_finland():
    plan = {"goal": "win sweep", "hand": "9H", "table": "9S", "other": "KC", "turns": 1}
    request = {"op": "attempt", "exercise": plan | {"rules": "finnish"}}
    assert respond(request | {"attempt": {"text": "9H takes 9S"}})["verdict"] == "solved"


@pytest.mark.parametrize("form", ["swedish", "finnish"])
def test_practice_has_puzzles_and_none_builds(form):
    themes = themes_for(Rules.parse(form))
    assert {"sums", "special-cards", "scoring", "endgames"} <= set(
        themes
    ) and "builds" not in themes
    for theme in themes:
        start = respond({"op": "start", "exercise": next(generator.puzzles(theme, 2, form, 1))})
        assert start["rules"] == f"{form.title()} Kasino" and "build" not in repr(start).lower()
