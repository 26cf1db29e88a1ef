"""One deal of a first round. The learner makes every move of her own, and a coach leads the way."""

from collections.abc import Iterator, Sequence

from ...engine import Move, Round
from ...formats.inputs import bad_input
from ...formats.puzzles import PuzzleRecord
from ...players import reasons
from ...text import N_, _, words
from ..board import views
from ..board.shapes import Attempt, Hint, SeatView, Start, Step, TableView, Verdict
from .attempts import card_attempts, read_attempt
from .base import Puzzle
from .walks import script_lines


class CoachedDeal(Puzzle):
    """The round follows its `script`, so that it can be recorded and needs no engine in the page."""

    name, theme, always_offers = "coached", "", ()
    idea = N_("Which table cards add up to a card in your hand? If none do, trail.")

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        rounds, deal = [Round.deal(self.rules, 2, record.get("seed", 0))], record.get("turns", 0)
        for move, _comment in script_lines(record.get("script", "")):
            rounds.append(rounds[-1].play(move))
        turns = sum(map(len, rounds[0].hands))
        self.rounds = rounds[(deal - 1) * turns : deal * turns + 1]
        if len(self.rounds) <= turns:
            raise bad_input("no-such-deal", number=deal)
        self.position = self.rounds[0].position

    def _planned(self, turn: int) -> Move:
        return self.rounds[turn + 1].history[-1].move

    def _turn(self, moves: Sequence[str]) -> int:
        if len(moves) % 2 or len(moves) >= len(self.rounds) - 1:
            raise bad_input("not-your-turn")
        return len(moves)

    def _view(self, turn: int) -> TableView:
        round_ = self.rounds[turn]
        if turn == len(self.rounds) - 1:  # the next deal has a board of its own
            round_ = round_._replace(hands=((), ()), stock=self.rounds[0].stock)
        view = views.position_view(round_.view(1).position)
        view["seats"] = [SeatView(seat=2, name=_("Their hand"), hidden=len(round_.hands[1]))]
        view["deck"] = len(round_.stock)
        mine, theirs = map(len, round_.won.piles)
        view["note"] = _("Cards won: you {mine}, they {theirs}.", mine=mine, theirs=theirs)
        return view

    def view(self) -> TableView:
        return self._view(0)

    def _advice(self, turn: int) -> str:
        position, move = self.rounds[turn].position, self._planned(turn)
        card = words.card(move.card)
        if move.kind == "trail":
            return _("You cannot capture. Trail {card}.", card=card)
        if position.empties_table(move):
            return _("You can sweep the table!")
        if position.points(move):
            return _("You can win {points}.", points=words.point_count(position.points(move)))
        if len(list(position.captures())) == 1:
            return _("You have one capture. Find it.")
        return _("You can win {cards}, counting your own.", cards=words.card_count(len(move.cards)))

    def start(self) -> Start:
        return {**super().start(), "coach": self._advice(0)}

    def attempts(self, moves: Sequence[str]) -> Iterator[Attempt]:
        return card_attempts(self.rounds[self._turn(moves)].position, self.actions)

    def _step(self, turn: int) -> Step:
        who = _("They reply") if turn % 2 else _("You")
        step = views.step_in(self.rounds[turn], self._planned(turn), who)
        return {**step, "view": self._view(turn + 1)}

    def attempt(self, moves: Sequence[str], attempt: Attempt) -> Verdict:
        turn = self._turn(moves)
        move = read_attempt(self.rounds[turn].position, attempt, self.actions)
        if not isinstance(move, Move):
            return move
        if move != self._planned(turn):
            return self._not_that(turn)
        steps = [self._step(turn), self._step(turn + 1)]
        if turn + 2 == len(self.rounds) - 1:
            return {**self._solved(steps[1]["text"]), "steps": steps}
        text = words.sentences(steps[1]["text"], self._advice(turn + 2))
        played = [str(move), str(self._planned(turn + 1))]
        return {"verdict": "good", "text": text, "steps": steps, "played": played}

    def _not_that(self, turn: int) -> Verdict:
        planned = self._planned(turn)
        if planned.kind == "trail":  # another trail is no mistake
            message = _(
                "That is legal too. In this round, follow the coach and trail {card}.",
                card=words.card(planned.card),
            )
            return {"verdict": "ask", "text": message}
        text = words.sentences(_("That is legal, but you can do better."), self._advice(turn))
        return self._missed(text, "method")

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        turn = self._turn(moves)
        view, move = self.rounds[turn].view(), self._planned(turn)
        return self._move_hints(view.position, move, reasons.gain(view.position, move, view.unseen))

    def solutions(self) -> list[str]:
        return [str(self._planned(0))]

    def reveal(self) -> list[list[Step]]:
        return [[self._step(turn) for turn in range(len(self.rounds) - 1)]]
