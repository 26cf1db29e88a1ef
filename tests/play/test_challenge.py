import pytest

from casino_tutor.play.replay import Replay
from casino_tutor.protocol import respond
from tests.samples import sample

THEIRS = sample("friends-v1")["challenge"]["game"]


def compare(game, moves=THEIRS["moves"]):
    return respond({"op": "game-compare", "game": game, "challenger": moves, "name": "Bo"})


def think(game):
    return respond({"op": "game-think", "game": game, "challenger": THEIRS["moves"]})["move"]


def test_the_computer_answers_as_it_did_until_the_games_part():
    for level in ("beginner", "expert"):
        for at in range(1, 48, 2):
            game = THEIRS | {"seats": ["person", level], "moves": THEIRS["moves"][:at]}
            assert think(game) == THEIRS["moves"][at]


def test_the_first_move_that_differs_is_found_whatever_order_cards_were_picked_in():
    card, verb, *piles = THEIRS["moves"][0].split()
    game = THEIRS | {"moves": [" ".join([card, verb, *reversed(piles)]), *THEIRS["moves"][1:]]}
    assert game != THEIRS and compare(game)["parting"] is None
    assert compare(game)["headline"].startswith("You did equally well.")
    game["moves"] = game["moves"][:4]
    game["moves"].append(
        next(
            str(m)
            for m in Replay(game).round.position.legal_moves()
            if str(m.card) not in THEIRS["moves"][4]
        )
    )
    while len(game["moves"]) < 48:
        game["moves"].append(
            think(game | {"seats": ["person", "greedy"][:: 1 if len(game["moves"]) % 2 else -1]})
        )
    both = compare(game)
    assert both["parting"]["turn"] == 5
    assert both["sheet"]["totals"] == [Replay(game).game.totals[0], 8]


@pytest.mark.parametrize(
    "change", [{"moves": THEIRS["moves"][:47]}, {"seats": ["person", "person"]}]
)
def test_only_one_persons_finished_round_is_a_challenge(change):
    assert compare(THEIRS | change)["problem"] == "not-a-challenge"
