import json

import pytest

from casino_tutor import IllegalMoveError, Position, Round, choose_move, studies
from casino_tutor.engine import DECK, FORMS, Dice
from casino_tutor.engine.round import Winnings
from casino_tutor.players import PLAYERS
from casino_tutor.players.game import Game
from casino_tutor.players.outlook import CROWDED
from casino_tutor.players.review import review
from casino_tutor.studies.trials import BATCHES, run_batch


def midway(form, players, turns):
    round_ = Round.deal(form, players, 3)
    for _ in range(turns):
        round_ = round_.play(choose_move(round_.view(), "counter"))
    return round_


@pytest.mark.parametrize("level", PLAYERS)
def test_rearranging_the_hidden_cards_changes_nothing(level):
    round_ = midway("american", 2, 10)
    hidden = Dice(1).shuffled([*round_.hands[1], *round_.stock])
    size = len(round_.hands[1])
    other = round_._replace(
        hands=(round_.hands[0], tuple(hidden[:size])), stock=tuple(hidden[size:])
    )
    assert other.hands != round_.hands and other.view() == round_.view()
    assert choose_move(other.view(), level, 5) == choose_move(round_.view(), level, 5)


@pytest.mark.parametrize(
    "rules", [*FORMS, "draw,hand_size=4,draw_after_play", "norwegian,builder_duty,locked_doubles"]
)
def test_every_level_plays_legal_rounds(rules):
    round_ = Round.deal(rules, 4 if rules in ("partnership", "spade") else 3, 1)
    while not round_.is_over:
        level = list(PLAYERS)[(len(round_.history) // 3) % 4]
        round_ = round_.play(choose_move(round_.view(), level, 1))
    assert sum(haul.cards for haul in round_.score().hauls) == 52


@pytest.mark.parametrize(
    ("hand", "table", "move"),
    [("9H 5C", "9S 6D 3C AD 4H", "5C takes AD 4H"), ("9H 5C", "9S 6D 3C KH", "9H takes 9S 6D 3C"),
     ("AH 3S 5C 9C", "QH 4D", "5C trails")],
)  # fmt: skip
def test_greedy_is_the_fixed_baseline(hand, table, move):
    position = Position.parse(hand, table)
    view = Round.deal().view()._replace(position=position)
    assert choose_move(view, "greedy") == position.parse_move(move)


@pytest.mark.parametrize("level", PLAYERS)
def test_a_crowded_table_gets_a_legal_move(level):
    position = Position.parse("KS KH QS QH", " ".join(map(str, DECK[:40])))
    hands = (position.hand, DECK[40:44])
    round_ = Round(position.rules, 2, 1, hands, position.table, (), Winnings(((), ()), (0, 0)))
    assert position.is_legal(choose_move(round_.view(), level))


@pytest.mark.parametrize("level", ["counter", "expert"])
def test_on_a_crowded_table_they_still_look_ahead(level):
    unlike_greed = 0
    for seed in range(6):
        round_ = Round.deal("american", 2, seed)
        while len(round_.table) <= CROWDED:
            round_ = round_.play(f"{round_.position.hand[0]} trails")
        move = choose_move(round_.view(), level)
        assert round_.position.is_legal(move)
        unlike_greed += move != choose_move(round_.view(), "greedy")
    assert unlike_greed


def test_a_game_passes_the_deal_and_ends_at_the_target():
    game, dealers = Game.start("norwegian,target=30", 3, 1), []
    while game.winner is None:
        if game.round.is_over:
            dealers.append(game.round.dealer)
            game = game.next_round()
        game = game.play(choose_move(game.round.view(), "greedy"))
    assert dealers[:2] == [3, 1] and game.totals[game.winner] == max(game.totals) >= 30


def test_review_says_whether_its_figure_is_exact():
    for turns, exact in ((0, False), (42, True)):
        view = midway("norwegian", 2, turns).view()
        found = [each for move in view.position.legal_moves() if (each := review(view, move))]
        assert found and all(each["exact"] == exact for each in found)
        assert all(("estimate" in each["figure"]) != exact for each in found)


@pytest.mark.slow
@pytest.mark.parametrize("form", studies.FORMS)
def test_the_stored_studies_still_come_from_this_engine(form):
    stored = json.loads(studies.RESULTS.read_text())["first"][form]
    assert {study: run_batch(study, form, 0) for study in BATCHES} == stored


def test_a_single_round_is_the_whole_game_and_may_be_drawn():
    outcomes = set()
    for seed in range(30):
        game = Game.start("american", 2, seed, single=True)
        while not game.is_over:
            game = game.play(choose_move(game.round.view(), "greedy"))
        first, second = game.totals
        assert game.winner == (None if first == second else int(second > first))
        outcomes.add(game.winner)
        with pytest.raises(IllegalMoveError):
            game.next_round()
    assert outcomes == {0, 1, None}
