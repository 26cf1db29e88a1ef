"""Boards that are stepped through: the deal, and a whole round with commentary."""

from ...engine import Card, Position, Round
from ...engine.piles import LOOSE
from ...engine.round import TABLE, dealing_order, shuffled_deck
from .. import views
from ..exercise import Json
from ..wording import words
from .base import Task


class Walk(Task):
    """A track is a list of frames. A frame with `mark` starts a new deal."""

    input = "steps"
    is_puzzle = False

    def tracks(self) -> list[Json]:
        raise NotImplementedError

    def view(self) -> Json:
        return dict(self.tracks()[0]["frames"][0]["view"])

    def start(self) -> Json:
        return super().start() | {"tracks": self.tracks()}


class Deal(Walk):
    def tracks(self) -> list[Json]:
        counts = [self.exercise.players] if self.exercise.players else self.rules.player_counts
        return [{"name": f"{count} players", "frames": self._frames(count)} for count in counts]

    def _frames(self, players: int) -> list[Json]:
        deck = list(shuffled_deck(self.exercise.seed))
        names = ["You", *(f"Seat {seat}" for seat in range(2, players)), "The dealer"]
        places: list[list[Card]] = [[] for _ in range(players + 1)]
        frames: list[Json] = []

        def show(text: str, mark: bool = False) -> None:
            table = tuple(LOOSE[card] for card in places[TABLE])
            view = views.position_view(Position(tuple(places[1]), table, self.rules, players))
            seats = [
                {"name": n, "hidden": len(h)} for n, h in zip(names[1:], places[2:], strict=True)
            ]
            note = f"{words.counted(len(deck), 'card')} in the deck"
            frames.append(
                {"text": text, "mark": mark, "view": view | {"seats": seats, "note": note}}
            )

        show("You sit on the dealer’s left, so you get cards first.", mark=True)
        number = 1
        while deck:
            order = dealing_order(self.rules, players, players, opening=number == 1)
            if number > 1:
                places[:] = [[] for _ in places]
                call = " The dealer calls “last”!" if len(deck) == len(order) else ""
                show(f"The hands are played out. Deal {number}: none go to the table.{call}", True)
            for index, place in enumerate(order):
                places[place].append(deck.pop(0))
                to = "the table, face up" if place == TABLE else names[place - 1].lower()
                ending = "" if deck else f" The deck is empty after {number} deals."
                show(f"Deal {number}: {'another' if index % 2 else 'a'} card to {to}.{ending}")
            number += 1
        return frames


class WholeRound(Walk):
    """The script has a line for each turn: the move, and perhaps `|` and a comment."""

    def tracks(self) -> list[Json]:
        round_ = Round.deal(self.rules, self.position.players, self.exercise.seed)
        names = (
            ["You", "They"]
            if round_.players == 2
            else [f"Seat {n + 1}" for n in range(round_.players)]
        )
        frames: list[Json] = [{"text": "The first deal.", "mark": True, "view": self._view(round_)}]
        for line in filter(str.strip, self.exercise.script.splitlines()):
            text, _, comment = line.partition("|")
            before, move = round_, round_.position.check(text)
            step = views.step(before.position, move, names[before.seat - 1])
            round_ = before.play(move)
            frames.append(step | {"comment": comment.strip(), "view": self._view(before)})
            if len(round_.stock) < len(before.stock) and not self.rules.draw_after_play:
                call = "The dealer calls “last”!" if round_.is_last_deal else "A new deal."
                frames.append({"text": call, "mark": True, "view": self._view(round_)})
        final: Json = {"text": "That is as far as this round goes.", "mark": True}
        if round_.is_over:
            sheet = views.score_sheet(round_.score(), names[: len(round_.won.piles)])
            text = "Any cards left go to whoever captured last. Then both sides count."
            final |= {"text": text, "sheet": sheet}
        return [{"name": "", "frames": [*frames, final | {"view": self._view(round_)}]}]

    def _view(self, round_: Round) -> Json:
        seats = [
            views.open_hand(
                "Their hand" if round_.players == 2 else f"Seat {seat}", hand, self.rules
            )
            for seat, hand in enumerate(round_.hands[1:], 2)
        ]
        won = " to ".join(str(len(pile)) for pile in round_.won.piles)
        note = f"Cards won: {won}. {words.counted(len(round_.stock), 'card')} in the deck."
        return views.position_view(round_.view(1).position) | {"seats": seats, "note": note}
