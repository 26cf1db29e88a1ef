"""Counting a round, and deciding a game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .cards import BIG_CASINO, DECK, LITTLE_CASINO, Card
from .errors import NotationError
from .rules import Rules


class Haul(NamedTuple):
    """What one side took in a round, as far as it matters to the score."""

    cards: int = 0
    spades: int = 0
    aces: int = 0
    big_casino: int = 0
    little_casino: int = 0
    sweeps: int = 0
    last_capture: int = 0

    @staticmethod
    def of(pile: Iterable[Card], sweeps: int = 0, last_capture: bool = False) -> Haul:
        cards = tuple(pile)
        return Haul(
            len(cards),
            sum([card.suit == "S" for card in cards]),
            sum([card.rank == 1 for card in cards]),
            int(BIG_CASINO in cards),
            int(LITTLE_CASINO in cards),
            sweeps,
            int(last_capture),
        )


WHOLE_DECK = Haul.of(DECK, last_capture=True)
MAJORITY = Haul(cards=WHOLE_DECK.cards // 2 + 1, spades=WHOLE_DECK.spades // 2 + 1)


class Carried(NamedTuple):
    """The points for most cards and most spades that ties have left for a later round."""

    cards: int = 0
    spades: int = 0

    def added_to(self, rules: Rules) -> tuple[int, int]:
        """What the two prizes are then worth."""
        return rules.cards_points + self.cards, rules.spades_points + self.spades

    def after(self, hauls: Sequence[Haul], rules: Rules) -> Carried:
        races = zip(_majorities(hauls), self.added_to(rules), strict=True)
        return Carried(*(prize * (rules.ties_carry and side is None) for side, prize in races))


NOTHING_CARRIED = Carried()


def _majorities(hauls: Sequence[Haul]) -> list[int | None]:
    """The side with most cards, and the one with most spades. A tie has none."""
    races = [haul.cards for haul in hauls], [haul.spades for haul in hauls]
    return [race.index(max(race)) if race.count(max(race)) == 1 else None for race in races]


class Score(NamedTuple):
    """For each side: its haul, and the points that each item earned."""

    hauls: tuple[Haul, ...]
    items: tuple[dict[str, int], ...]

    @staticmethod
    def of(hauls: Sequence[Haul], rules: Rules, carried: Carried = NOTHING_CARRIED) -> Score:
        most_cards, most_spades = _majorities(hauls)
        for_cards, for_spades = carried.added_to(rules)
        cancelled = rules.sweeps_cancel and min([haul.sweeps for haul in hauls])
        earned = (
            {
                "most-cards": for_cards * (side == most_cards),
                "most-spades": for_spades * (side == most_spades),
                "big-casino": rules.big_casino_points * haul.big_casino,
                "little-casino": rules.little_casino_points * haul.little_casino,
                "aces": rules.ace_points * haul.aces,
                "each-spade": rules.each_spade_points * haul.spades,
                "last-capture": rules.last_capture_points * haul.last_capture,
                "sweeps": rules.sweeps * (haul.sweeps - cancelled),
            }
            for side, haul in enumerate(hauls)
        )
        return Score(tuple(hauls), tuple({k: v for k, v in side.items() if v} for side in earned))

    @property
    def banked(self) -> tuple[int, ...]:
        """The points for cards and sweeps. In mid-round, only a cancelled sweep can lower them."""
        open_items = ("most-cards", "most-spades", "last-capture")
        return tuple(
            sum(n for item, n in side.items() if item not in open_items) for side in self.items
        )

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(side.values()) for side in self.items)


def check_hauls(hauls: Sequence[Haul], rules: Rules) -> None:
    """Refuse a count that no round with real cards could give."""
    for side, haul in enumerate(hauls):
        for item, number in haul._asdict().items():
            if type(number) is not int or number < 0:
                raise NotationError("haul-number", side=side, item=item)
    nobody_captured = not any(any(haul) for haul in hauls)
    for item in ("cards", "spades", "aces", "big_casino", "little_casino", "last_capture"):
        found, expected = sum(getattr(haul, item) for haul in hauls), getattr(WHOLE_DECK, item)
        optional = item == "last_capture" and not rules.last_capture_points and not found
        if found != expected and not optional and not nobody_captured:
            raise NotationError("haul-total", item=item, found=found, expected=expected)
    for side, haul in enumerate(hauls):
        others = haul.cards - haul.spades
        problems = {
            "spades": others < 0,
            "others": others > WHOLE_DECK.cards - WHOLE_DECK.spades,
            "spades-needed": haul.spades < haul.little_casino + (haul.aces == WHOLE_DECK.aces),
            "others-needed": others
            < haul.big_casino + haul.aces - (haul.aces > 0 and haul.spades > haul.little_casino),
            "ace-of-spades": haul.spades - haul.little_casino == 12 and not haul.aces,
            "one-card": haul.cards == 1 or (haul.last_capture and not haul.cards),
            "sweeps": haul.sweeps > haul.cards // 2,
        }
        for problem, is_found in problems.items():
            if is_found:
                raise NotationError("haul-impossible", side=side, haul=haul, problem=problem)


def winner(totals: Sequence[int], spades: Sequence[int], rules: Rules) -> int | None:
    """The side that has won, given the totals and the last round's spades; None means play on."""
    ranks = [(t, s if rules.spades_break_ties else 0) for t, s in zip(totals, spades, strict=True)]
    best = max(ranks)
    return ranks.index(best) if best[0] >= rules.target and ranks.count(best) == 1 else None
