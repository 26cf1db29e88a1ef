"""Why one move is better than another, in cards that the player can see."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..engine import DECK, Card, Move, Pile, Position, Round
from ..engine.duty import side_of
from ..engine.listing import OUTWEIGHS_CARDS, Listing
from ..text import N_, _, words
from . import commentary
from .assurance import richest_capture
from .solver import Solver

_MOST_NAMED = 4


def takers_in(position: Position) -> dict[Card, list[Card]]:
    """For each table card, every card of the hand that has some capture with it."""
    listing, takes = Listing(position), position.rules.takes

    @cache
    def within_reach(card: Card) -> set[Card]:
        found: set[Card] = set()

        def newness(pile: Pile) -> int:
            return 1 + OUTWEIGHS_CARDS * (pile.cards[0] not in found)

        # The best capture has a new pile in it, for as long as any capture has.
        while (best := listing.best_capture(card, newness)) and not found >= set(best.cards[1:]):
            found.update(best.cards[1:])
        return found

    # Without a duty, cards of one value reach the same piles.
    is_bound = any(pile.owner == position.seat for pile in position.table)
    alike = {(card.rank, takes[card]): card for card in position.hand}
    takers: dict[Card, list[Card]] = {}
    for card in position.hand:
        for taken in sorted(within_reach(card if is_bound else alike[card.rank, takes[card]])):
            takers.setdefault(taken, []).append(card)
    return takers


class Effects(NamedTuple):
    """What a move leaves. `takers` has, for each table card, the unseen cards that could capture it."""

    move: Move
    points: int
    won: tuple[Card, ...]
    left: Position
    next_capture: Move | None
    sweepers: list[Card]
    takers: dict[Card, list[Card]]

    @staticmethod
    def of(position: Position, move: Move, unseen: Sequence[Card]) -> "Effects":
        left = position.play(move)
        theirs = left._replace(hand=tuple(unseen), seat=position.seat % position.players + 1)
        # Their own duty is left out: it depends on cards that cannot be seen.
        takers = takers_in(theirs._replace(seat=position.players + 1))
        sweepers = [sweep.card for sweep in theirs.sweeps()] if position.rules.sweeps else []
        won = move.cards if move.kind == "capture" else ()
        return Effects(
            move, position.points(move), won, left, richest_capture(left), sweepers, takers
        )

    @property
    def partners_total(self) -> int:
        """The total of a partner's build, if a card for it could also take the card just played."""
        left, takers = self.left, self.takers.get(self.move.card, ())
        values = {value for card in takers for value in left.rules.takes[card]}
        totals = (
            pile.value
            for pile in left.table
            if pile.owner not in (0, left.seat)
            and side_of(pile.owner, left.players) == side_of(left.seat, left.players)
        )
        return next((each for each in totals if each in values), 0)

    @property
    def at_risk(self) -> list[Card]:
        points = self.left.rules.points
        return sorted(
            (card for card in self.takers if points[card]), key=lambda card: -points[card]
        )

    @property
    def most_in_two_turns(self) -> int:
        captures = self.left.best_captures(lambda pile: len(pile.cards))
        return len(self.won) + max((len(move.cards) for move in captures), default=0)

    @property
    def next_cards(self) -> tuple[Card, ...]:
        return self.next_capture.cards if self.next_capture else ()


def _any_of(cards: Sequence[Card]) -> str:
    if len(cards) <= _MOST_NAMED:
        return words.one_of(map(words.card, cards))
    return _(
        "any of {number} unseen cards, such as {card}",
        number=len(cards),
        card=words.card(cards[-1]),
    )


def _listed(cards: Sequence[Card]) -> str:
    return words.cards(cards) if len(cards) <= _MOST_NAMED else words.card_count(len(cards))


def winnings(position: Position, move: Move) -> str:
    """What a capture wins at once."""
    scoring = [card for card in move.cards if position.rules.points[card]]
    spades = sum(card.suit == "S" for card in move.cards)
    count, points = words.card_count(len(move.cards)), words.point_count(position.points(move))
    if position.rules.sweeps and position.empties_table(move):
        prizes = words.all_of([*map(words.card, scoring), _("the sweep")])
    elif scoring:
        prizes = words.cards(scoring)
    elif spades:
        return _("It wins {cards}, with {spades}.", cards=count, spades=words.spade_count(spades))
    else:
        return _("It wins {cards}.", cards=count)
    return _(
        "It wins {cards}, and {points} for {prizes}.", cards=count, points=points, prizes=prizes
    )


def _collection(effects: Effects) -> Move | None:
    """The fullest capture that has the card just played in it."""
    card = effects.move.card
    captures = effects.left.best_captures(
        lambda pile: len(pile.cards) + len(DECK) * (card in pile.cards)
    )
    return max(captures, key=lambda move: (card in move.cards, len(move.cards)), default=None)


def _as_scored(position: Position, unseen: Sequence[Card]) -> Position:
    """With no card unseen, this is the round's last move."""
    rules = position.rules
    return (
        position
        if unseen or rules.last_capture_sweeps
        else position._replace(rules=rules.without_sweeps)
    )


def _gain(position: Position, effects: Effects) -> str:
    move, then = effects.move, effects.next_capture
    if effects.won:
        return winnings(position, move)
    if total := effects.partners_total:
        message = N_("Your partner has built {total}, and a card for that can take {card} too.")
        return _(message, total=total, card=words.card(move.card))
    if move.kind != "trail":
        then = _collection(effects)
    if then and move.card in then.cards:
        plan = _(
            "Next turn, {card} can take {cards}.",
            card=words.card(then.card),
            cards=_listed(then.cards[1:]),
        )
        if move.kind == "trail":
            return plan
        rivals = effects.takers.get(move.card, [])
        if rivals:
            return words.sentences(
                plan, _("It could be taken first by {cards}.", cards=_any_of(rivals))
            )
        return words.sentences(plan, _("No unseen card can capture the pile."))
    if move.card not in effects.takers:
        return _("No unseen card can take {card} there.", card=words.card(move.card))
    if position.rules.sweeps and not effects.sweepers:
        return _("No unseen card can sweep the table that it leaves.")
    if effects.left.hand:
        return _("It keeps {cards} for later.", cards=_listed(effects.left.hand))
    return _("It is your last card of this deal.")


def gain(position: Position, move: Move, unseen: Sequence[Card]) -> str:
    """What a move wins, sets up or keeps safe."""
    position = _as_scored(position, unseen)
    return _gain(position, Effects.of(position, move, unseen))


def _drawback(good: Effects, bad: Effects) -> str:
    """The first thing in which `bad` is plainly worse."""
    points = good.left.rules.points
    if good.points > bad.points:
        if missed := [card for card in good.won if points[card] and card not in bad.won]:
            return _("That does not win {cards}.", cards=words.cards(missed))
        return _("That misses the sweep.")
    if len(bad.sweepers) > len(good.sweepers):
        return _("That leaves a table to be swept by {cards}.", cards=_any_of(bad.sweepers))
    for card in bad.at_risk:
        if len(bad.takers[card]) > len(good.takers.get(card, ())):
            message = N_("That leaves {card} to be taken by {cards}.")
            return _(message, card=words.card(card), cards=_any_of(bad.takers[card]))
    if len(good.won) > len(bad.won):
        return (
            _("That wins only {cards}.", cards=words.card_count(len(bad.won)))
            if bad.won
            else _("That wins no cards.")
        )
    if good.partners_total and not bad.partners_total:
        return _("That adds nothing for your partner to collect.")
    mine, other = ([*each.won, *each.next_cards] for each in (good, bad))
    next_turn = takers_in(bad.left)
    within_reach = {*other, *next_turn, *(card for cards in next_turn.values() for card in cards)}
    if missed := [card for card in good.next_cards if points[card] and card not in within_reach]:
        return _("That does not set up the capture of {cards}.", cards=words.cards(missed))
    if (most := good.most_in_two_turns) > (fewer := bad.most_in_two_turns):
        message = N_("Over two turns, that can win {fewer}, and this can win {more}.")
        return _(message, fewer=words.card_count(fewer), more=most)
    if sum(card.suit == "S" for card in mine) > sum(card.suit == "S" for card in other):
        return _(
            "That does not win {cards}.",
            cards=words.cards(c for c in mine if c.suit == "S" and c not in other),
        )
    risks = [
        len({card for cards in each.takers.values() for card in cards}) for each in (bad, good)
    ]
    if risks[0] > risks[1]:
        return _(
            "After that, {more} unseen cards could capture. After this, {fewer} could.",
            more=risks[0],
            fewer=risks[1],
        )
    if bad.won and good.next_cards and set(bad.won) <= set(good.next_cards):
        return _("That capture will probably still be there next turn.")
    if bad.move.card != good.move.card and bad.move.card in good.left.hand:
        return _(
            "That spends {card}, which may win more later in this deal.",
            card=words.card(bad.move.card),
        )
    return _("That looks as good for now, and does worse when the deal is played out.")


def drawback(position: Position, move: Move, worse: Move, unseen: Sequence[Card]) -> str:
    return _drawback(
        *(Effects.of(_as_scored(position, unseen), each, unseen) for each in (move, worse))
    )


def _margins(solver: Solver, round_: Round, side: int) -> dict[str, int]:
    """How far ahead a side ends on each item, if both play their best."""
    while not round_.is_over:
        round_ = round_.play(solver.best(round_))
    items = round_.score().items
    return {item: items[side].get(item, 0) - items[1 - side].get(item, 0) for item in words.PRIZES}


def loss(solver: Solver, round_: Round, move: Move, worse: Move) -> str:
    """With both hands known: the reply to the worse move, and what it costs. Empty if it costs nothing."""
    after = round_.play(worse)
    good, bad = (_margins(solver, each, round_.side) for each in (round_.play(move), after))
    if sum(good.values()) <= sum(bad.values()):
        return ""
    prizes = words.all_of(_(words.PRIZES[item]) for item in good if good[item] > bad[item])
    if after.is_over or (reply := solver.best(after)).kind == "trail":
        return _("That costs you {prizes}.", prizes=prizes)
    message = N_("Then {reply}, and it costs you {prizes}.")
    return _(message, reply=commentary.short(reply), prizes=prizes)


def obvious_is(move: Move) -> str:
    return _("The obvious move is: {move}.", move=commentary.short(move))
