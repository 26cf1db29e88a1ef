"""A whole game: rounds until one side has won. A seed and the moves replay it."""

from __future__ import annotations

from typing import NamedTuple

from ..engine import IllegalMoveError, Move, Round, Rules, winner


class Game(NamedTuple):
    seed: int | str
    round: Round
    finished: tuple[Round, ...] = ()
    single: bool = False  # one round, whatever the target

    @staticmethod
    def start(
        rules: Rules | str, players: int | None, seed: int | str, single: bool = False
    ) -> Game:
        return Game(seed, Round.deal(rules, players, f"{seed}/0"), single=single)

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
        rules = self.round.rules.replace(target=1) if self.single else self.round.rules
        return winner(self.totals, spades, rules)

    @property
    def is_over(self) -> bool:
        """A single round can end level, with no winner."""
        return self.round.is_over and (self.single or self.winner is not None)

    def play(self, move: Move | str) -> Game:
        return self._replace(round=self.round.play(move))

    def next_round(self) -> Game:
        """The deal passes left."""
        old = self.round
        if not old.is_over or self.is_over:
            raise IllegalMoveError("round-over" if old.is_over else "round-not-over")
        seed = f"{self.seed}/{len(self.finished) + 1}"
        carried = old.won.carried.after(old.score().hauls, old.rules)
        dealt = Round.deal(old.rules, old.players, seed, old.dealer % old.players + 1, carried)
        return Game(self.seed, dealt, (*self.finished, old))
