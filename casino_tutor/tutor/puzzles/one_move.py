"""The goals that are met in one move."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import chain
from typing import ClassVar

from ...engine import Card, Move, Pile, Position
from ...engine.duty import is_steal
from ...engine.listing import OUTWEIGHS_CARDS, Listing, prizes_first
from ...formats.sets import TOP_LEVEL
from ...players import commentary
from ...text import N_, _, ngettext, words
from ..rulebook.mistakes import has_equal_cards
from ..themes import Theme
from .base import Suits
from .single_move import OneMove


class Capture(OneMove):
    name = aliases = rule = "capture"
    details: ClassVar[tuple[str, ...]] = ("", "cards")
    prompt, detailed_prompt = N_("Make a capture."), N_("Make a capture that wins {cards}.")
    label = N_("capture")
    idea = N_("Take each hand card in turn. Which table cards add up to what it captures?")
    theme, always_offers = "sums", ()
    suits: Suits = "none"
    leaves = ""  # the mistake that another capture shows

    def meets_goal(self, move: Move) -> bool:
        return move.kind == "capture" and set(self.goal.cards) <= set(move.cards)

    def _weight(self) -> Callable[[Pile], int]:
        return prizes_first(dict.fromkeys(self.goal.cards, 1))

    def _best(self) -> Iterator[Move]:
        return chain(self.position.sweeps(), self.position.best_captures(self._weight()))

    def candidates(self) -> Iterable[Move]:
        return self._best() if self.goal.cards else super().candidates()

    def shortfall(self, move: Move) -> str:
        return self._too_little(move) if move.kind == "capture" else super().shortfall(move)

    def _too_little(self, capture: Move) -> str:
        missing = words.cards(card for card in self.goal.cards if card not in capture.cards)
        return _("That is allowed, but it does not win {cards}.", cards=missing)

    def mistake_in(self, move: Move) -> str:
        return {"capture": self.leaves, "build": "build-or-capture"}.get(
            move.kind, super().mistake_in(move)
        )


class MostCards(Capture):
    name, aliases = "most-cards", "most-cards | capture the most cards | capture most cards"
    details, prompt = ("",), N_("Capture as many cards as you can.")
    label = N_("most cards")
    idea = N_("One card can take several groups at once. Small cards make long sums.")
    theme, rule, leaves = "groups", "method", "cards-left"

    def _won(self, move: Move) -> int:
        return len(move.cards)

    def _to_beat(self, won: int, card: Card) -> int:
        return won - 1

    @cached_property
    def _is_most(self) -> Callable[[int], bool]:
        """Whether no capture wins more. That is quicker to show than which is best."""
        position, listing, weigh = self.position, Listing(self.position), self._weight()

        @cache
        def is_most(won: int) -> bool:
            rivals = (
                listing.best_capture(card, weigh, self._to_beat(won, card))
                for card in position.hand
            )
            moves = filter(None, chain(position.sweeps(), rivals))
            return won > 0 and all(self._won(move) <= won for move in moves)

        return is_most

    def meets_goal(self, move: Move) -> bool:
        return move.kind == "capture" and self._is_most(self._won(move))

    def candidates(self) -> Iterable[Move]:
        return self._best()

    def _too_little(self, capture: Move) -> str:
        return ngettext(
            "That is allowed, and wins {n} card with your own. You can win more.",
            "That is allowed, and wins {n} cards with your own. You can win more.",
            self._won(capture),
        )


class MostPoints(MostCards):
    name, aliases = "most-points", "most-points | capture the most points | capture most points"
    prompt = N_("Capture as many points as you can.")
    label = N_("most points")
    idea = N_("Find the scoring cards first, in your hand too. Then find a sum with them.")
    theme, rule, leaves, suits = "points", "prizes", "points-left", "prizes"

    def _won(self, move: Move) -> int:
        return self.position.points(move)

    def _to_beat(self, won: int, card: Card) -> int:
        return OUTWEIGHS_CARDS * (won + 1 - self.rules.points[card]) - 1

    def _weight(self) -> Callable[[Pile], int]:
        return prizes_first(self.rules.points)

    def _too_little(self, capture: Move) -> str:
        if not self._won(capture):
            return _("That is allowed, but it scores nothing. Another capture does.")
        return ngettext(
            "That is allowed, and scores {n} point. You can score more.",
            "That is allowed, and scores {n} points. You can score more.",
            self._won(capture),
        )


class Sweep(Capture):
    name, aliases = "sweep", "sweep | sweeps | clear the table | make a sweep"
    details, prompt = ("",), N_("Sweep the table.")
    label = N_("sweep")
    idea = N_("Every table card must fit into a group. Add up the table, and try each hand card.")
    theme, rule, leaves = "sweeps", "sweep", "cards-left"

    def meets_goal(self, move: Move) -> bool:
        return self.position.empties_table(move)

    def candidates(self) -> Iterable[Move]:
        return self.position.sweeps()

    def _too_little(self, capture: Move) -> str:
        left = [words.pile(pile) for pile in self.position.table if pile not in capture.piles]
        shown = words.all_of(left) if len(left) < 5 else words.card_count(len(left))
        return _("That is allowed, but it leaves {cards}. A sweep takes everything.", cards=shown)


class Building(OneMove):
    asks_to_build, suits = True, "none"
    enough: ClassVar[int | None] = 1  # builds of each sort, to be sure of a right one

    def candidates(self) -> Iterable[Move]:
        listing = Listing(self.position)
        return (
            move
            for card in self.position.hand
            for move in listing.building_moves(card, self.enough)
        )

    def mistake_in(self, move: Move) -> str:
        if move.kind in ("build", "double"):
            return "eight-or-fours" * has_equal_cards(move)
        return super().mistake_in(move)


class Build(Building):
    name, aliases, details = "build", "build | builds | building", ("", "total")
    prompt, detailed_prompt = N_("Make a build."), N_("Make a build of {total}.")
    label = N_("build")
    idea = N_("Choose the card you will collect with. What must you add to reach its value?")
    theme, rule, always_offers = "builds", "build", ("build",)

    def meets_goal(self, move: Move) -> bool:
        return move.kind == "build" and self.goal.number in (0, move.total)

    def mistake_in(self, move: Move) -> str:
        return "build-or-capture" if move.kind == "capture" else super().mistake_in(move)


class Matching(Building):
    def _rule(self, right: Move) -> str:
        return "adding" if any(pile.owner for pile in right.piles) else self.rule


class Compound(Matching):
    name, aliases = "compound", "compound | compound build | compound builds | locked build"
    prompt = N_("Make a locked build, with its total in it more than once.")
    idea = N_("A build is locked when it holds its total more than once.")
    theme, rule, enough = "compound", "equal-cards", None

    def meets_goal(self, move: Move) -> bool:
        return move.kind in ("build", "double") and self.position.pile_made(move).locked

    def shortfall(self, move: Move) -> str:
        if move.kind != "build":
            return super().shortfall(move)
        return _("That is allowed, but the build has only one group, so it could be raised.")


class Double(Matching):
    name, aliases, prompt = "double", "double | doubles | doubling", N_("Make a double.")
    label = N_("double")
    idea = N_("Look for a hand card with the same table value as a card or build.")
    theme, rule = "doubles", "double"

    def meets_goal(self, move: Move) -> bool:
        return move.kind == "double"


class Steal(Building):
    name, aliases = "steal", "steal | raise | raising | raise a build"
    prompt = N_("Raise an opponent’s build.")
    label = N_("steal")
    idea = N_("Add one hand card to their build. You must hold a card for the new total.")
    theme, rule, always_offers = "steals", "raising", ("build",)

    def meets_goal(self, move: Move) -> bool:
        return is_steal(self.position, move)


def trails(position: Position) -> Iterator[Move]:
    return filter(position.is_legal, (Move("trail", card) for card in position.hand))


def _sweeps_after(position: Position, trail: Move) -> Iterator[tuple[Position, Move]]:
    """The next player's sweep with each card that this one cannot see."""
    theirs = position.play(trail)._replace(seat=position.seat % position.players + 1)
    holding = (theirs._replace(hand=(card,)) for card in position.others)
    return ((each, sweep) for each in holding for sweep in each.sweeps())


def risk_of(position: Position, trail: Move) -> str:
    sweepers = [sweep.card for _theirs, sweep in _sweeps_after(position, trail)]
    if not sweepers:
        return _("No unseen card could sweep that table.")
    return _(
        "{cards} could sweep that table: {count} out of {unseen} unseen cards.",
        cards=words.one_of(map(words.card, sweepers)),
        count=len(sweepers),
        unseen=len(position.others),
    )


class Trail(OneMove):
    name = aliases = rule = "trail"
    prompt, idea = N_("Trail a card."), N_("A trail touches no table card.")
    theme, suits, always_offers = "sums", "none", ()

    def meets_goal(self, move: Move) -> bool:
        return move.kind == "trail"

    def candidates(self) -> Iterable[Move]:
        return trails(self.position)


class SafeTrail(Trail):
    name, aliases = "safe-trail", "safe-trail | safe trails"
    prompt = N_("Trail so that no unseen card can sweep the table.")
    label = N_("safe trail")
    idea = N_("Picture the table after each trail. Could one card take all of it?")
    theme, rule, depth, tempting = "safe-trails", "safe-trail", 2, "trail"

    def meets_goal(self, move: Move) -> bool:
        return move.kind == "trail" and not any(_sweeps_after(self.position, move))

    def shortfall(self, move: Move) -> str:
        if move.kind != "trail":
            return super().shortfall(move)
        theirs, sweep = next(_sweeps_after(self.position, move))
        return _(
            "That is allowed, but they may hold {card}. It would sweep the table by taking {groups}.",
            card=words.card(sweep.card),
            groups=words.all_of(map(commentary.group, theirs.groups(sweep))),
        )

    def mistake_in(self, move: Move) -> str:
        return "unsafe-trail" if move.kind == "trail" else super().mistake_in(move)

    def _why(self, move: Move) -> str:
        obvious = min(trails(self.position), key=lambda trail: trail.card)
        return self._beside(obvious, risk_of(self.position, move), risk_of(self.position, obvious))

    def needs_an_idea(self, theme: Theme, level: int) -> bool:
        lowest, *_others, highest = sorted(self.position.hand)
        natural = (lowest, highest) if level == TOP_LEVEL else (highest,)
        return len(self.right_moves) == 1 and self.right_moves[0].card not in natural


class AnyMove(OneMove):
    name, aliases, prompt = "any", "any", N_("Make any move that is allowed.")
    idea = N_("Look at what you own on the table. What does it ask of you?")
    theme, rule, suits = "legal", "duty", "none"

    def meets_goal(self, move: Move) -> bool:
        return True
