"""Each kind of thing that the coach says is checked against the naive move finder, over seeded games."""

import re
from collections import Counter

import pytest

from casino_tutor import Position, Round, choose_move
from casino_tutor.engine import FORMS
from casino_tutor.engine.cards import parse_cards
from casino_tutor.players import reasons
from casino_tutor.tutor.practice import bank
from casino_tutor.tutor.puzzles import from_record
from tests import naive

CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]"


def cards_in(text):
    return set(parse_cards(" ".join(re.findall(CARD, text))))


def captures(left, hand):
    return [
        (card, {each for pile in piles for each in pile.cards})
        for piles in naive.subsets(left.table)
        for card in hand
        if naive.can_capture(left, card, piles)
    ]


class After:
    def __init__(self, position, move, unseen):
        self.move, self.left = move, position.play(move)
        self.won = set(move.cards) if move.kind == "capture" else set()
        self.points = naive.points(position, move) if self.won else 0
        self.theirs = captures(self.left, unseen)
        self.mine = [set(m.cards) for m in naive.legal_moves(self.left) if m.kind == "capture"]
        table = {card for pile in self.left.table for card in pile.cards}
        self.sweepers = {card for card, taken in self.theirs if taken == table}

    def takers(self, card):
        return {taker for taker, taken in self.theirs if card in taken}

    def for_partner(self):
        """The totals of the partner's builds whose card could take the one just played."""
        left = self.left
        built = {
            p.value for p in left.table if p.owner == (left.seat + 1) % 4 + 1 and left.players == 4
        }
        takers = self.takers(self.move.card)
        return built & {value for card in takers for value in naive.values(card, left.rules)}

    def most(self):
        return len(self.won) + max(map(len, self.mine), default=0)


def is_named(text, cards):
    many = re.match(r"any of (\d+)", text)
    return (
        int(many[1]) == len(cards) and cards_in(text) <= cards if many else cards_in(text) == cards
    )


def can_take(after, text, taken):
    named, count = cards_in(text), re.match(r"(\d+) cards", taken)
    if count:
        return any(named < each and len(each) == int(count[1]) + 1 for each in after.mine)
    return named | cards_in(taken) in after.mine


# A sentence, and what must hold of the good move `g` and the worse move `b`.
KINDS = {
    r"It wins (\d+) cards(?:, with .*)?": lambda g, b, n: len(g.won) == int(n) and not g.points,
    r"It wins (\d+) cards, and (\d+) .*": lambda g, b, n, p: (len(g.won), g.points) == (int(n), int(p)),
    r"Next turn, (\S+) can take (.*)": lambda g, b, card, taken: can_take(g, card, taken),
    r"It could be taken first by (.*)": lambda g, b, by: is_named(by, g.takers(g.move.card)),
    r"No unseen card can (?:capture the pile|take \S+ there)": lambda g, b: not g.takers(g.move.card),
    r"No unseen card can sweep .*": lambda g, b: not g.sweepers,
    r"Your partner has built (\d+), .*": lambda g, b, n: int(n) in g.for_partner(),
    r"It keeps (.*) for later": lambda g, b, kept: cards_in(kept) == set(g.left.hand),
    r"It is your last card of this deal": lambda g, b: not g.left.hand,
    r"That does not win (.*)": lambda g, b, lost: cards_in(lost) and not cards_in(lost) & b.won,
    r"That misses the sweep": lambda g, b: not g.left.table and b.left.table,
    r"That leaves a table to be swept by (.*)": lambda g, b, by: is_named(by, b.sweepers),
    r"That leaves (\S+) to be taken by (.*)": lambda g, b, card, by: is_named(by, b.takers(*cards_in(card))),
    r"That wins (?:only (\d+)|no) cards": lambda g, b, n: len(b.won) == int(n or 0) < len(g.won),
    r"That adds nothing for your partner .*": lambda g, b: g.for_partner() and not b.for_partner(),
    r"That does not set up the capture of (.*)": lambda g, b, lost: all(
        any(card in each for each in g.mine) and not any(card in each for each in b.mine)
        for card in cards_in(lost)
    ),
    r"Over two turns, that can win (\d+) cards?, and this can win (\d+)": lambda g, b, fewer, more: (
        (b.most(), g.most()) == (int(fewer), int(more))
    ),
    r"After that, (\d+) unseen cards could capture; (\d+) could": lambda g, b, more, fewer: (
        [len({card for card, _taken in each.theirs}) for each in (b, g)] == [int(more), int(fewer)]
    ),
    r"That capture will probably .*": lambda g, b: any(b.won <= each for each in g.mine),
    r"That spends (\S+), .*": lambda g, b, card: cards_in(card) == {b.move.card} <= set(g.left.hand),
    r"That looks as good for now.*": lambda g, b: b.points >= g.points,
}  # fmt: skip


def check(text, good, bad=None):
    for sentence in text.replace(". After this,", ";").rstrip(".").split(". "):
        ((kind, found),) = ((kind, m) for kind in KINDS if (m := re.fullmatch(kind, sentence)))
        assert KINDS[kind](good, bad, *found.groups()), (
            sentence,
            good.left,
            good.move,
            bad and bad.move,
        )
        yield kind


def test_every_kind_of_sentence_is_true():
    said = Counter()
    for seed, rules in enumerate([*FORMS.values(), FORMS["partnership"], FORMS["norwegian"]]):
        round_ = Round.deal(rules, None, seed)
        while not round_.is_over:
            view = round_.view()
            position, unseen = view.as_scored, view.unseen
            if len(position.table) <= 6 and unseen:
                afters = [
                    After(position, move, unseen) for move in list(position.legal_moves())[:6]
                ]
                for good in afters:
                    said.update(check(reasons.gain(position, good.move, unseen), good))
                    for bad in (each for each in afters if each is not good):
                        text = reasons.drawback(position, good.move, bad.move, unseen)
                        said.update(check(text, good, bad))
            round_ = round_.play(choose_move(view, "counter"))
    assert set(said) == set(KINDS)


def test_a_card_outside_the_best_capture_is_not_called_safe():
    round_ = Round.deal("norwegian", 2, 84)
    for _move in range(46):
        round_ = round_.play(choose_move(round_.view(), "beginner", 84))
    row = next(each for each in bank.entries("norwegian") if each.id == "rated-1580-c7a3c248")
    rated = from_record(row.record()).position
    for position, unseen in (
        (round_.position, round_.view().unseen),
        (rated, parse_cards(row.other)),
    ):
        for move in position.legal_moves():
            after = After(position, move, unseen)
            assert list(check(reasons.gain(position, move, unseen), after))
            takers = reasons.Effects.of(position, move, unseen).takers
            assert all(set(takers.get(card, ())) == after.takers(card) for card in after.left.cards)


def test_the_coach_remembers_the_partner():
    position = Position.parse("5H 2C", "[6D+3C]@3 4S KD", "partnership")
    for move in "5H builds 9 with 4S", "5H trails":
        assert "Your partner has built 9" in reasons.gain(
            position, position.check(move), position.others
        )


@pytest.mark.parametrize(("form", "is_sweep"), [("norwegian", True), ("american", False)])
def test_the_last_move_of_a_round_is_a_sweep_only_where_it_scores(form, is_sweep):
    position = Position.parse("9H", "9C", form)
    assert ("sweep" in reasons.gain(position, position.check("9H takes 9C"), ())) == is_sweep
