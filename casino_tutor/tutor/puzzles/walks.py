"""Boards that are stepped through: the deal, and a whole round with commentary."""

from abc import ABC, abstractmethod

from ...engine import Card, Position, Round
from ...engine.piles import LOOSE
from ...engine.round import TABLE, dealing_order, shuffled_deck
from ...text import N_, _, authored, ngettext, words
from ..board import views
from ..board.shapes import Frame, SeatView, Start, TableView, Track
from .base import Puzzle

# The first card of a pair, and the second.
_TO_TABLE = (
    N_("Deal {deal}: a card to the table, face up."),
    N_("Deal {deal}: another card to the table, face up."),
)
_TO_YOU = (N_("Deal {deal}: a card to you."), N_("Deal {deal}: another card to you."))
_TO_DEALER = (
    N_("Deal {deal}: a card to the dealer."),
    N_("Deal {deal}: another card to the dealer."),
)
_TO_SEAT = (
    N_("Deal {deal}: a card to seat {seat}."),
    N_("Deal {deal}: another card to seat {seat}."),
)


class Walk(Puzzle, ABC):
    input = "steps"
    is_puzzle = False

    @abstractmethod
    def tracks(self) -> list[Track]: ...

    def view(self) -> TableView:
        return self.tracks()[0]["frames"][0]["view"]

    def start(self) -> Start:
        return {**super().start(), "tracks": self.tracks()}


class Deal(Walk):
    """Without a number of `players`, the reader chooses."""

    name = "deal"

    def tracks(self) -> list[Track]:
        players = self.record.get("players")
        return [
            {"name": ngettext("{n} player", "{n} players", count), "frames": self._frames(count)}
            for count in ((players,) if players else self.rules.player_counts)
        ]

    def _frames(self, players: int) -> list[Frame]:
        deck = list(shuffled_deck(self.record.get("seed", 0)))
        others = [*map(views.seat_name, range(2, players)), _("The dealer")]
        messages = {TABLE: _TO_TABLE, 1: _TO_YOU, players: _TO_DEALER}
        places: list[list[Card]] = [[] for _place in range(players + 1)]
        frames: list[Frame] = []

        def show(*sentences: str, mark: bool = False) -> None:
            table = tuple(LOOSE[card] for card in places[TABLE])
            view = views.position_view(Position(tuple(places[1]), table, self.rules, players))
            hands = enumerate(zip(others, places[2:], strict=True), 2)
            view["seats"] = [
                SeatView(seat=seat, name=name, hidden=len(hand)) for seat, (name, hand) in hands
            ]
            view["deck"] = len(deck)
            frames.append({"text": words.sentences(*sentences), "mark": mark, "view": view})

        show(_("You sit on the dealer’s left, so you get cards first."), mark=True)
        deal = 1
        while deck:
            order = dealing_order(self.rules, players, players, opening=deal == 1)
            if deal > 1:
                places[:] = [[] for _place in places]
                show(
                    _("The hands are played out. Deal {deal}: none go to the table.", deal=deal),
                    views.deal_call(is_last=True) if len(deck) == len(order) else "",
                    mark=True,
                )
            empty = ngettext(
                "The deck is empty after {n} deal.", "The deck is empty after {n} deals.", deal
            )
            for index, place in enumerate(order):
                places[place].append(deck.pop(0))
                message = messages.get(place, _TO_SEAT)[index % 2]
                show(_(message, deal=deal, seat=place), "" if deck else empty)
            deal += 1
        return frames


def script_lines(script: str) -> list[tuple[str, str]]:
    """A script has a line for each turn: the move, and perhaps `|` and a comment."""
    parts = (line.partition("|") for line in script.splitlines() if line.strip())
    return [(move, comment.strip()) for move, _bar, comment in parts]


class WholeRound(Walk):
    name = "round"

    def tracks(self) -> list[Track]:
        players = self.position.players
        round_ = Round.deal(self.rules, players, self.record.get("seed", 0))
        seats = [views.seat_name(seat + 1) for seat in range(players)]
        names = [_("You"), _("They")] if players == 2 else seats
        frames = [Frame(text=_("The first deal."), mark=True, view=self._view(round_))]
        for move, comment in script_lines(self.record.get("script", "")):
            before, round_ = round_, round_.play(move)
            step = views.step_in(before, round_.history[-1].move, names[before.seat - 1])
            frames.append(
                Frame(
                    text=step["text"], step=step, comment=authored(comment), view=self._view(before)
                )
            )
            if len(round_.stock) < len(before.stock) and not self.rules.draw_after_play:
                call = views.deal_call(round_.is_last_deal)
                frames.append(Frame(text=call, mark=True, view=self._view(round_)))
        final = Frame(
            text=_("That is as far as this round goes."), mark=True, view=self._view(round_)
        )
        if round_.is_over:
            final["text"] = _("Any cards left go to whoever captured last. Then both sides count.")
            final["sheet"] = views.score_sheet(round_.score(), names[: len(round_.won.piles)])
        return [{"name": "", "frames": [*frames, final]}]

    def _view(self, round_: Round) -> TableView:
        view = views.position_view(round_.view(1).position)
        name = _("Their hand") if round_.players == 2 else ""
        view["seats"] = [
            views.open_hand(seat, name or views.seat_name(seat), hand, self.rules)
            for seat, hand in enumerate(round_.hands[1:], 2)
        ]
        sides = [views.seat_name(side + 1) for side in range(len(round_.won.piles))]
        won = views.tally([len(pile) for pile in round_.won.piles], sides)
        view["note"], view["deck"] = _("Cards won: {counts}.", counts=won), len(round_.stock)
        return view
