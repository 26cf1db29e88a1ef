import sys

import pytest

from casino_tutor import NotationError, PlayerError, Position, Round, choose_move, tournament
from casino_tutor.widgets import Play


def copycat(view):
    return choose_move(view, "greedy")


def idler(view):
    return f"{view.position.hand[0]} trails"


def test_seats_are_swapped_on_the_same_deals(capsys):
    table = tournament({"mine": copycat, "greedy": "greedy", "idle": idler}, games=4, seed=2)
    assert [(row.name, row.won, row.games) for row in table.rows] == [
        ("mine", 6, 8), ("greedy", 6, 8), ("idle", 0, 8),
    ]  # fmt: skip
    assert [round(end, 2) for end in (*table.rows[0][3:], *table.rows[2][3:])] == [
        0.41,
        0.93,
        0,
        0.32,
    ]
    assert "/12" in capsys.readouterr().err


def test_two_idlers_draw_and_names_stay_text():
    table = tournament({"<b>": idler, "b": idler}, rules="partnership", games=1, progress=False)
    assert [row.won for row in table.rows] == [0, 0] and "&lt;b&gt;" in table._repr_html_()


@pytest.mark.parametrize(
    ("player", "words"),
    [(lambda view: 1 / 0, "ZeroDivisionError"), (lambda view: None, "returned “None”"),
     (lambda view: "hello", "chose “hello”"), (lambda view: f"{view.unseen[0]} trails", "not in your hand")],
)  # fmt: skip
def test_a_faulty_player_is_named_with_the_position(player, words):
    with pytest.raises(PlayerError, match=f"“ola”.*{words}") as fault:
        tournament({"greedy": "greedy", "ola": player}, progress=False)
    assert str(fault.value).endswith(repr(fault.value.view.position))

    widget = Play([player, "person"])
    reply = widget._respond({"op": "game-think", "game": widget.game})
    assert words in reply["error"] and "<lambda>" in reply["error"]


@pytest.mark.parametrize(
    "arguments",
    [
        ({"a": "greedy"},),
        ({"a": "greedy", "b": "wizard"},),
        ({"a": 1, "b": []},),
        ([idler, idler],),
    ],
)
def test_a_field_that_cannot_play_is_refused(arguments):
    with pytest.raises(NotationError):
        tournament(*arguments)


def test_a_function_takes_a_seat_in_a_notebook_game():
    widget = Play([idler, "counter"])
    assert widget._respond({"op": "game-think", "game": widget.game})["move"].endswith("trails")


def test_positions_rounds_and_views_draw_their_cards():
    assert "9, seat 2" in Position.parse("10D", "[5H+4D]@2")._repr_html_()
    round_ = Round.deal(seed=1)
    assert [each._repr_html_().count("line-height:60px") for each in (round_, round_.view())] == [
        12,
        8,
    ]


def test_leaving_python_is_a_fault_and_an_interrupt_names_the_thinker():
    def interrupted(view):
        raise KeyboardInterrupt

    with pytest.raises(PlayerError, match=r"“ola” failed with SystemExit: 3"):
        tournament({"greedy": "greedy", "ola": lambda view: sys.exit(3)}, progress=False)
    with pytest.raises(KeyboardInterrupt, match="“ola” was thinking, in Position"):
        tournament({"greedy": "greedy", "ola": interrupted}, progress=False)


def test_without_a_seed_no_deal_can_be_rebuilt_or_remembered():
    def openings(**options):
        tables = []

        def spy(view):
            tables.extend(turn.table for turn in view.history[:1] if len(view.history) <= 2)
            return copycat(view)

        tournament({"spy": spy, "a": "greedy", "b": "greedy"}, games=2, progress=False, **options)
        return tables

    seeded, secret = openings(seed=1), openings() + openings()
    assert Round.deal(seed="1/0/0").table in seeded and len(set(seeded)) < len(seeded)
    assert len(set(secret)) == len(secret) > 8
    assert Play().game["seed"] != Play().game["seed"] and "seed" not in repr(Play())


def test_a_challenger_meets_each_of_the_others():
    players = {"mine": copycat, "idle": idler, "greedy": "greedy"}
    table = tournament(players, games=2, seed=1, progress=False, challenger="mine")
    assert [row[:3] for row in table.rows] == [("mine", 3, 4), ("greedy", 1, 2), ("idle", 0, 2)]
    with pytest.raises(NotationError, match="“min” is not among"):
        tournament(players, challenger="min")
