import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tutor import IllegalMoveError, Move, Position, Round, Rules, RulesError
from casino_tutor.engine import DECK, FORMS, Dice, Haul, Score, winner
from casino_tutor.engine.round import Winnings, dealing_order
from casino_tutor.engine.rules import SWITCHES, choices
from casino_tutor.engine.score import check_hauls
from tests import naive

TABLES = [(form, players) for form, rules in FORMS.items() for players in rules.player_counts]


def check_against_naive(position):
    listed = list(position.legal_moves())
    expected = naive.legal_moves(position)
    assert len(listed) == len(expected) and set(listed) == expected, position
    assert all(position.check(str(move)) == move for move in listed)
    for card in position.hand[:1]:
        for piles in naive.subsets(position.table[:4]):
            tries = [Move("capture", card, piles), Move("double", card, piles)]
            for move in tries + [Move("build", card, piles, total) for total in range(18)]:
                assert position.is_legal(move) == (move in expected), (position, move)


def play_at_random(rules, players, seed):
    round_, dice, emptied = Round.deal(rules, players, seed), Dice(seed), 0
    while not round_.is_over:
        position = round_.position
        cards = [
            card for place in (*round_.hands, round_.stock, *round_.won.piles) for card in place
        ]
        assert sorted(cards + [card for pile in round_.table for card in pile.cards]) == list(DECK)
        text = (" ".join(map(str, part)) for part in (position.hand, position.table))
        assert Position.parse(*text, rules, players, position.seat) == position
        if len(position.table) <= 5:
            check_against_naive(position)
        moves = list(position.legal_moves())
        # Building often reaches the tangled positions that the rules are about.
        keen = [move for move in moves if move.kind != "trail"]
        may_sweep = rules.last_deal_sweeps or bool(round_.stock)
        round_ = round_.play(dice.pick(keen if keen and dice.random() < 0.7 else moves))
        emptied += may_sweep and not round_.table
    score = round_.score()
    check_hauls(score.hauls, rules)
    assert len(round_.history) == 48

    def tied(counts):
        return counts.count(max(counts)) > 1

    lost = rules.cards_points * tied([haul.cards for haul in score.hauls])
    lost += rules.spades_points * tied([haul.spades for haul in score.hauls])
    sweeps = [haul.sweeps for haul in score.hauls]
    lost += rules.sweeps_cancel * min(sweeps) * len(sweeps)
    assert sum(score.totals) == rules.round_points - lost + sum(sweeps)
    if rules.last_capture_sweeps:
        assert sum(sweeps) == emptied * rules.sweeps


@pytest.mark.parametrize(("form", "players"), TABLES)
def test_random_rounds(form, players):
    for seed in range(2):
        play_at_random(FORMS[form], players, seed)


@st.composite
def house_rules(draw):
    rules = FORMS[draw(st.sampled_from(list(FORMS)))]
    for switch in draw(st.lists(st.sampled_from(SWITCHES), min_size=3, max_size=10)):
        try:
            rules = rules.replace(**{switch: draw(st.sampled_from(list(choices(switch))))})
        except RulesError:
            continue
    return rules


@settings(max_examples=40)
@given(house_rules(), st.integers(0, 10**6))
def test_random_rounds_with_house_rules(rules, seed):
    assert Rules.parse(str(rules)) == rules
    play_at_random(rules, Dice(seed).pick(rules.player_counts), seed)


@pytest.mark.parametrize(
    "text",
    ["royal,face_capture=one", "american,locked_doubles", "norwegian,hand_size=3", "norwegian,target=0",
     "norwegian,building=no,raise_own", "american,sweeps=no,last_capture_sweeps", "norwegian,sweeps=2",
     "american,compound_builds=no", "norwegian,sweeps=no,sweeps_cancel", "swedish,sweeps=no,last_deal_sweeps=no",
     "finnish,raise_own", "swedish,face_capture=odd"],
)  # fmt: skip
def test_contradictions_are_refused_with_the_switch_named(text):
    with pytest.raises(RulesError) as refusal:
        Rules.parse(text)
    assert text.split(",")[-1].split("=")[0] in str(refusal.value)


def test_a_switch_left_as_its_form_has_it_is_idle_when_its_subject_is_off():
    for form in FORMS:
        assert not Rules.parse(f"{form},building=no,sweeps=no").building


def test_every_form_is_written_by_its_name():
    assert [str(rules) for rules in FORMS.values()] == list(FORMS)


def test_points_in_a_round():
    assert [rules.round_points for rules in FORMS.values()] == [10, 11, 11, 24, 11, 11, 11, 10]


def test_dealing_order():
    assert dealing_order(Rules(), 3, 3, opening=True) == [1, 1, 2, 2, 0, 0, 3, 3] * 2
    assert dealing_order(Rules(), 2, 1, opening=False) == [2, 2, 1, 1] * 2
    assert dealing_order(FORMS["draw"], 2, 2, opening=True) == [1, 1, 0, 0, 2, 2, 0, 0]


def test_itemised_score():
    mine = Haul(cards=25, spades=7, aces=1, big_casino=1, sweeps=1)
    theirs = Haul(cards=27, spades=6, aces=3, little_casino=1, last_capture=1)
    score = Score.of([mine, theirs], Rules())
    assert score.totals == (5, 6)
    assert score.items[1] == {"most-cards": 1, "little-casino": 1, "aces": 3, "last-capture": 1}


def ending(rules, table, *moves):
    position = Position.parse("9H", table, rules)
    hands = (position.hand, Position.parse("KC").hand)
    round_ = Round(position.rules, 2, 1, hands, position.table, (), Winnings(((), ()), (0, 0)))
    for move in moves:
        round_ = round_.play(move)
    return round_


@pytest.mark.parametrize(
    ("rules", "sweeps"),
    [
        ("norwegian", 1),
        ("american", 0),
        ("american,last_capture_sweeps", 1),
        ("swedish", 1),
        ("finnish", 0),
    ],
)
def test_a_last_capture_that_empties_the_table(rules, sweeps):
    hauls = ending(rules, "9S", "9H takes 9S", "KC trails").score().hauls
    assert (hauls[0].sweeps, hauls[0].cards) == (sweeps, 3)


def test_leftovers_are_no_sweep_and_may_go_to_nobody():
    assert ending("norwegian", "9S 2C", "9H takes 9S", "KC trails").score().hauls[0].sweeps == 0
    over = ending("norwegian", "2C", "9H trails", "KC trails")
    assert over.score().totals == (0, 0)
    with pytest.raises(IllegalMoveError, match="over"):
        over.play("9H trails")


@pytest.mark.parametrize(
    ("form", "totals", "spades", "side"),
    [("norwegian", (15, 9), (7, 6), None), ("norwegian", (16, 17), (7, 6), 1), ("norwegian", (17, 17), (7, 6), 0),
     ("norwegian", (16, 16, 3), (4, 4, 5), None), ("american", (22, 22), (7, 6), None), ("spade", (60, 61), (7, 6), 1),
     ("swedish", (16, 16), (7, 6), 0), ("finnish", (16, 16), (7, 6), None)],
)  # fmt: skip
def test_winner(form, totals, spades, side):
    assert winner(totals, spades, FORMS[form]) == side
