"""A whole game: rounds until one side has won. A seed and the moves replay it."""

from __future__ import annotations

from typing import NamedTuple

from ..engine import IllegalMoveError, Move, Round, Rules, winner


class Game(NamedTuple):
    seed: int | str
    round: Round
    finished: tuple[Round, ...] = ()

    @staticmethod
    def start(rules: Rules | str, players: int | None, seed: int | str) -> Game:
        return Game(seed, Round.deal(rules, players, f"{seed}/0"))

    @property
    def counted(self) -> tuple[Round, ...]:
        return (*self.finished, self.round) if self.round.is_over else self.finished

    @property
    def totals(self) -> list[int]:
        scores = [round_.score().totals for round_ in self.counted]
        return [sum(score[side] for score in scores) for side in range(len(self.round.won.piles))]

    @property
    def winner(self) -> int | None:
        if not self.round.is_over:
            return None
        spades = [haul.spades for haul in self.round.score().hauls]
        return winner(self.totals, spades, self.round.rules)

    def play(self, move: Move | str) -> Game:
        return self._replace(round=self.round.play(move))

    def next_round(self) -> Game:
        """The deal passes left."""
        old = self.round
        if not old.is_over or self.winner is not None:
            raise IllegalMoveError("round-over" if old.is_over else "round-not-over")
        seed = f"{self.seed}/{len(self.finished) + 1}"
        dealt = Round.deal(old.rules, old.players, seed, old.dealer % old.players + 1)
        return Game(self.seed, dealt, (*self.finished, old))
