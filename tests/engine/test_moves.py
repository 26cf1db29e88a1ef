import copy
import csv
import pickle
from itertools import islice

import pytest

from casino_tutor import Card, IllegalMoveError, Move, NotationError, Pile, Position, Rules
from casino_tutor.engine import DECK, Dice
from casino_tutor.tutor.puzzles import from_record
from tests import naive
from tests.samples import FIXTURES

with (FIXTURES / "verdicts.tsv").open() as file:
    VERDICTS = list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("row", VERDICTS, ids=lambda row: f"{row['rules']} {row['move']}")
def test_verdict(row):
    position = Position.parse(row["hand"], row["table"], row["rules"], int(row["players"]))
    if row["refused"] == "-":
        assert len(position.play(row["move"]).hand) == len(position.hand) - 1
        assert position.parse_move(row["move"]) in naive.legal_moves(position)
    else:
        with pytest.raises(IllegalMoveError) as refusal:
            position.play(row["move"])
        assert refusal.value.reason == row["refused"]
        assert str(refusal.value).endswith(".")


def test_a_refusal_uses_the_learners_numbers():
    with pytest.raises(IllegalMoveError, match=r"^6 \+ 4 is 10, and your card takes 9\.$"):
        Position.parse("9H", "6D 4C").play("9H takes 6D 4C")


@pytest.mark.parametrize(
    ("rules", "players", "hand", "table", "move", "after"),
    [
        ("norwegian", 2, "7D", "7H/7S", "7D doubles 7S", "7D/7H/7S"),
        ("norwegian", 2, "2C 9C", "7H/7S", "2C builds 9 with 7H", "[7H/7S+2C]@1"),
        ("norwegian", 2, "QH QS", "[7H+5C]@2", "QH doubles 5C", "[7H+5C=QH]@1"),
        ("norwegian,locked_doubles", 2, "7H 7D", "7S", "7H doubles 7S", "[7H=7S]@1"),
        ("american", 2, "2H 9D", "[3C+4S]@2 9S", "2H builds 9 with 3C 9S", "[9S=2H+3C+4S]@1"),
        ("partnership", 4, "2H KC", "[5H+3D]@3 6C", "2H builds 8 with 6C", "[5H+3D]@3 [2H+6C]@3"),
        ("partnership", 4, "8H 8C", "[5H+3D]@3", "8H builds 8 with 5H", "[5H+3D=8H]@1"),
    ],
)
def test_the_pile_that_a_move_leaves(rules, players, hand, table, move, after):
    played = Position.parse(hand, table, rules, players).play(move)
    assert played.table == tuple(map(Pile.parse, after.split()))


@pytest.mark.parametrize("text", ["10D", "10♦", "♦10", "♦️10", "td", " 10 ♦ ", "10d,"])
def test_ways_to_write_a_card(text):
    assert str(Card.parse(text)) == "10D"


@pytest.mark.parametrize(
    ("hand", "table", "rules", "reason"),
    [
        ("11H", "", "norwegian", "unknown-card"),
        ("9H", "9h", "norwegian", "card-twice"),
        ("9H " * 700, "", "norwegian", "too-long"),
        ("9H", "[5H+4D]", "norwegian", "build-without-owner"),
        ("9H", "[5H+4D=8C]@2", "norwegian", "uneven-build"),
        ("9H", "7H/8S", "norwegian", "uneven-double"),
        ("9H", "[KH+QD]@2", "norwegian", "impossible-pile"),
        ("9H", "[5H+4D]@3", "norwegian", "impossible-pile"),
        ("9H", "[5H+4D]@2 [2C+3C]@2", "norwegian", "impossible-pile"),
        ("9H", "7H/7S", "american", "impossible-pile"),
        ("8H", "[5H+4D]@1", "american", "build-without-card"),
        ("9H", "", "italian", "unknown-rules"),
    ],
)
def test_impossible_positions_are_refused(hand, table, rules, reason):
    with pytest.raises(NotationError) as refusal:
        Position.parse(hand, table, rules)
    assert refusal.value.reason == reason


def test_reprs_and_pickles_rebuild_the_object():
    position = Position.parse("9H 2C", "[5H+4D=9C]@2 7H/7S", "norwegian,target=11", 3)
    for thing in (position, position.rules, position.hand[0], position.table[0]):
        assert eval(repr(thing), {**globals(), "Rules": type(position.rules)}) == thing
        assert pickle.loads(pickle.dumps(thing)) == copy.deepcopy(thing) == thing


def test_a_move_can_be_given_as_text_anywhere():
    position = Position.parse("9H 2C", "AS 8D 9S")
    assert position.is_legal("9H takes 9S AS 8D") and position.empties_table("9H takes 9S AS 8D")
    assert position.points("9H takes 9S AS 8D") == 2
    groups = position.groups("9H takes 9S AS 8D")
    assert [[str(pile) for pile in group] for group in groups] == [["9S"], ["8D", "AS"]]
    for refused in ("9H takes 8D", "9C takes 9S", "9H takes 4D 5D", "9H 2C takes 9S"):
        assert not position.is_legal(refused)
    for ask in (position.is_legal, position.points, position.groups):
        for unreadable in ("dance", None):
            with pytest.raises(NotationError):
                ask(unreadable)


@pytest.mark.parametrize(
    "change",
    [
        lambda: setattr(Pile.parse("9H"), "value", 3),
        lambda: delattr(Pile.parse("9H"), "cards"),
        lambda: setattr(Card.parse("9H"), "rank", 3),
        lambda: Rules.parse("norwegian").takes.update({Card.parse("9H"): (3,)}),
        lambda: Rules.parse("norwegian").points.__setitem__(Card.parse("9H"), 5),
    ],
)
def test_what_positions_share_cannot_be_changed(change):
    with pytest.raises(AttributeError, match="cannot be changed"):
        change()
    assert Position.parse("9C", "9H 2D").points("9C takes 9H") == 0
    assert Position.parse("9H", "9C").is_legal("9H takes 9C")


def test_a_move_made_by_hand_is_judged_too():
    position = Position.parse("8H", "4D")
    assert not position.is_legal(Move("capture", position.hand[0], position.table * 2))


def puzzle_on(position, goal):
    hand, table = (" ".join(map(str, part)) for part in position[:2])
    return from_record({"goal": goal, "hand": hand, "table": table, "rules": str(position.rules)})


def crowded(count, seed):
    cards = Dice(seed).shuffled(card for card in DECK if str(card) != "10D")
    return Position.parse("10D", " ".join(map(str, cards[:count])))


def test_forty_cards_are_judged_and_listed_lazily():
    low = [str(card) for card in DECK[:40] if str(card) != "10D"]  # they add up to 210
    one_over = Position.parse("10D", " ".join([*low, "KS"]))
    assert len(one_over.table) == 40 and one_over.sweeps() == []
    assert len(set(islice(one_over.legal_moves(), 5000))) == 5000
    assert (
        len(puzzle_on(one_over, "most-cards").solution().piles) == 38
    )  # it leaves 15 in two cards

    sweepable = Position.parse("10D", " ".join([*low[:-1], "KS", "JH"]))
    (sweep,) = sweepable.sweeps()
    groups = sweepable.groups(sweep)
    assert sorted(str(pile) for group in groups for pile in group) == sorted(
        map(str, sweepable.table)
    )
    assert [sum(pile.value for pile in group) for group in groups] == [16] * 14
    assert len(sweep.piles) == 40 and puzzle_on(sweepable, "most-cards").solution() == sweep


@pytest.mark.parametrize("seed", range(25))
def test_the_best_capture_is_as_good_as_the_best_listed(seed):
    position = crowded(13 + seed % 3, seed)
    captures = list(position.captures())
    assert len(puzzle_on(position, "most-cards").solution().cards) == max(
        len(m.cards) for m in captures
    )
    best = puzzle_on(position, "most-points").solution()
    assert position.points(best) == max(map(position.points, captures))


@pytest.mark.parametrize("form", ["norwegian", "royal", "spade"])
@pytest.mark.parametrize("seed", range(8))
def test_a_crowded_verdict_accepts_just_the_best_listed(form, seed):
    cards = list(map(str, Dice(seed).shuffled(c for c in DECK if str(c) not in ("5H", "4D"))))
    position = Position.parse(" ".join(cards[:4]), " ".join([*cards[4:22], "[5H+4D]@2"]), form)
    captures = list(position.captures())
    for name, measure in (("most-cards", lambda m: len(m.cards)), ("most-points", position.points)):
        one_of_each = {measure(move): move for move in captures}
        accepts = puzzle_on(position, name).meets_goal
        assert [won for won, move in one_of_each.items() if accepts(move)] == [max(one_of_each)]


def test_a_compound_build_is_found_behind_hundreds_of_simple_ones():
    position = Position.parse("4H KC", " ".join(map(str, DECK[:12])), "royal")
    after = position.play(puzzle_on(position, "compound").solution())
    assert any(pile.locked for pile in after.table)
