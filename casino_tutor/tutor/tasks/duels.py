"""Puzzles of several moves. The other hand is known, and it defends perfectly."""

from collections.abc import Iterator, Sequence

from ...engine import DECK, Card, Move, Round
from ...engine.cards import parse_cards, refuse_repeats
from ...engine.duty import stranded
from ...engine.round import Winnings
from .. import views
from ..errors import bad_input
from ..exercise import Exercise, Json
from ..solver import Solver, TooMuchWork
from ..wording import coaching, words
from .base import Features, Task, card_attempts, read_attempt, sum_features

MAX_PILES = 8


class Duel(Task):
    """Subclasses say what a round is worth to the learner; a right move keeps the best worth."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise)
        mine, self.other = self.position.hand, parse_cards(exercise.other)
        refuse_repeats([*self.position.cards, *self.other])
        sizes_fit = 0 < len(mine) <= 4 and len(mine) - len(self.other) in (0, 1)
        if self.position.players != 2 or not sizes_fit or len(self.position.table) > MAX_PILES:
            raise bad_input(
                f"A puzzle of several moves needs two players, at most {MAX_PILES} piles, "
                "and another hand as large as yours or one card smaller."
            )
        if total := stranded(self.position._replace(hand=self.other, seat=2), None, ()):
            raise bad_input(f"They own a build of {total} and hold no card for it.")

    def opening(self) -> Round:
        raise NotImplementedError

    def worth(self, round_: Round) -> int:
        raise NotImplementedError

    def is_finished(self, round_: Round) -> bool:
        raise NotImplementedError

    def outcome(self, round_: Round) -> Json:
        raise NotImplementedError

    def setback(self, round_: Round) -> str:
        raise NotImplementedError

    def replayed(self, moves: Sequence[str]) -> Round:
        round_ = self.opening()
        for move in moves:
            round_ = round_.play(move)
        if round_.seat != 1 or self.is_finished(round_):
            raise bad_input("It is not your turn in this puzzle.")
        return round_

    def right_moves(self, round_: Round) -> list[Move]:
        best = self.worth(round_)
        return [move for move, after in round_.successors() if self.worth(after) == best]

    def defence(self, round_: Round) -> Move:
        """The strongest reply; among equals, the one that takes most, or else trails lowest."""

        def rank(pair: tuple[Move, Round]) -> tuple[int, int, bool, int]:
            move, after = pair
            taken = len(move.cards) * (move.kind == "capture")
            return self.worth(after), -taken, move.kind != "trail", move.card

        return min(round_.successors(), key=rank)[0]

    def round_view(self, round_: Round) -> Json:
        theirs = views.open_hand("Their hand", round_.hands[1], self.rules)
        return views.position_view(round_.view(1).position) | {"seats": [theirs]}

    def view(self) -> Json:
        return self.round_view(self.opening())

    def turn(self, round_: Round, move: Move) -> tuple[Round, list[Json], list[str]]:
        """Play the learner's move and the reply to it."""
        steps, played = [], []
        for who in ("You", "They"):
            if who == "They":
                if self.is_finished(round_) or not round_.position.hand:
                    break
                move = self.defence(round_)
            step, round_ = views.step(round_.position, move, who), round_.play(move)
            steps.append(step | {"view": self.round_view(round_)})
            played.append(str(move))
        return round_, steps, played

    def attempts(self, moves: Sequence[str]) -> Iterator[Json]:
        return card_attempts(self.replayed(moves).position)

    def attempt(self, moves: Sequence[str], attempt: Json) -> Json:
        round_ = self.replayed(moves)
        move = read_attempt(round_.position, attempt)
        if not isinstance(move, Move):
            return move
        after, steps, played = self.turn(round_, move)
        if self.worth(after) < self.worth(round_):
            text = f"That is legal. {steps[-1]['text']} {self.setback(after)}"
            return self.missed(text, "look-ahead", steps=steps, move=str(move))
        if self.is_finished(after):
            return self.outcome(after) | {"steps": steps, "move": str(move)}
        text = f"{steps[-1]['text']} Your turn again."
        return {
            "verdict": "good",
            "text": text,
            "steps": steps,
            "played": played,
            "move": str(move),
        }

    def hints(self, moves: Sequence[str]) -> list[Json]:
        round_ = self.replayed(moves)
        return self.move_hints(round_.position, self.right_moves(round_)[0])

    def solutions(self) -> list[str]:
        return [str(move) for move in self.right_moves(self.opening())]

    def reveal(self) -> list[list[Json]]:
        lines = []
        for move in self.right_moves(self.opening()):
            round_, line, _ = self.turn(self.opening(), move)
            while not self.is_finished(round_):
                round_, steps, _ = self.turn(round_, self.right_moves(round_)[0])
                line += steps
            lines.append(line)
        return lines

    def features(self) -> Features:
        right = self.right_moves(self.opening())
        wrong = sum(1 for _ in self.position.legal_moves()) - len(right)
        addends, groups = min((sum_features(self.position, move) for move in right), key=sum)
        return Features(
            addends, groups, wrong / len(right), self.exercise.turns or len(self.position.hand)
        )


class Plan(Duel):
    """Win something within a number of turns, in the middle of a round."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise)
        self._known: dict[object, int] = {}
        if not 1 <= exercise.turns <= min(3, len(self.position.hand)):
            raise bad_input("A plan takes from 1 to 3 turns, and needs a card for each.")
        if not self.worth(self.opening()):
            raise bad_input(f"“{exercise.goal}” cannot be forced within {exercise.turns} turns.")

    def opening(self) -> Round:
        hands = (self.position.hand, self.other)
        return Round(self.rules, 2, 1, hands, self.position.table, (), Winnings(((), ()), (0, 0)))

    def _achieved(self, round_: Round) -> bool:
        pile, sweeps = round_.won.piles[0], round_.won.sweeps[0]
        points = sum(self.rules.points[card] for card in pile) + sweeps
        amount = {"": 0, "card": len(pile), "point": points, "sweep": sweeps}[self.goal.unit]
        return amount >= self.goal.number and set(self.goal.cards) <= set(pile)

    def is_finished(self, round_: Round) -> bool:
        turns_used = len(self.position.hand) - len(round_.hands[0])
        return turns_used == self.exercise.turns or self._achieved(round_)

    def worth(self, round_: Round) -> int:
        if self.is_finished(round_):
            return self._achieved(round_)
        key = (round_.hands, round_.table, round_.won)
        if key not in self._known:
            worths = (self.worth(after) for _, after in round_.successors())
            self._known[key] = any(worths) if round_.seat == 1 else all(worths)
        return self._known[key]

    def outcome(self, round_: Round) -> Json:
        turn = round_.history[-1]
        return self.solved(words.move(self.position._replace(table=turn.table), turn.move))

    def setback(self, round_: Round) -> str:
        return "Now the goal is out of reach."


class Endgame(Duel):
    """The last deal. Only the points that are still open count towards the margin."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise)
        self._solver = Solver()
        piles = self._earlier_piles()
        self._won = Winnings(piles, (0, 0), 0 if exercise.last else 1)
        mine, theirs = (sum(self.rules.points[card] for card in pile) for pile in piles)
        self._settled = mine - theirs

    def _earlier_piles(self) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        gone = [card for card in DECK if card not in (*self.position.cards, *self.other)]
        spades = [card for card in gone if card.suit == "S"]
        others = [card for card in gone if card.suit != "S"]
        mine, plain = self.exercise.spades, self.exercise.cards - self.exercise.spades
        if mine > len(spades) or not 0 <= plain <= len(others):
            raise bad_input(
                f"Only {len(gone)} cards with {len(spades)} spades have been captured, so you "
                f"cannot have {self.exercise.cards} cards with {mine} spades."
            )
        return (*spades[:mine], *others[:plain]), (*spades[mine:], *others[plain:])

    def opening(self) -> Round:
        hands = (self.position.hand, self.other)
        dealer = 2 if len(self.other) == len(self.position.hand) else 1
        return Round(self.rules, dealer, 1, hands, self.position.table, (), self._won)

    def is_finished(self, round_: Round) -> bool:
        return round_.is_over

    def worth(self, round_: Round) -> int:
        try:
            return self._solver.value(round_) * (1 if round_.seat == 1 else -1) - self._settled
        except TooMuchWork:
            raise bad_input("This endgame has too many lines to solve. Use fewer cards.") from None

    def round_view(self, round_: Round) -> Json:
        mine, theirs = (
            f"{words.counted(len(pile), 'card')}, {words.counted(sum(c.suit == 'S' for c in pile), 'spade')}"
            for pile in round_.won.piles
        )
        last = "You" if round_.won.last == 0 else "They"
        view = super().round_view(round_)
        view["seats"][0]["name"] = "The only unseen cards, so their hand"
        return view | {"note": f"You have {mine}. They have {theirs}. {last} captured last."}

    def outcome(self, round_: Round) -> Json:
        result = coaching.margin(self.worth(round_))
        return self.solved(f"You finish {result} on the points that were open. That is the best.")

    def setback(self, round_: Round) -> str:
        now, best = (coaching.margin(self.worth(each)) for each in (round_, self.opening()))
        return f"You would finish {now} on the open points. You can finish {best}."
