"""One deal of a first round. The learner makes every move of her own, and a coach leads the way."""

from collections.abc import Iterator, Sequence

from ...engine import Move, Round, Rules
from ...formats.inputs import bad_input
from ...formats.puzzles import PuzzleRecord
from ...players import reasons
from ...text import N_, _, words
from ..attempts import card_attempts, read_attempt
from ..board import views
from ..board.shapes import (
    Attempt,
    Guided,
    Hint,
    SeatView,
    Sheet,
    SheetRow,
    Start,
    Step,
    TableView,
    Verdict,
)
from .base import Puzzle
from .walks import script_lines


def _scripted(record: PuzzleRecord, rules: Rules) -> list[Round]:
    rounds = [Round.deal(rules, 2, record.get("seed", 0))]
    for move, _comment in script_lines(record.get("script", "")):
        rounds.append(rounds[-1].play(move))
    return rounds


class CoachedDeal(Puzzle):
    """The round follows its `script`, so that it can be recorded and needs no engine in the page."""

    name, theme, always_offers = "coached", "", ()
    idea = N_("Which table cards add up to a card in your hand? If none do, trail.")

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        rounds, deal = _scripted(record, self.rules), record.get("turns", 0)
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
        if self._is_big(turn):
            value = words.one_of(self.rules.takes[move.card])
            return _("In your hand, {card} counts {value}.", card=card, value=value)
        if position.empties_table(move):
            return _("You can sweep the table!")
        if position.points(move):
            return _("You can win {points}.", points=words.point_count(position.points(move)))
        if len(list(position.captures())) == 1:
            return _("You have one capture. Find it.")
        return _("You can win {cards}, counting your own.", cards=words.card_count(len(move.cards)))

    def _is_big(self, turn: int) -> bool:
        card = self._planned(turn).card
        return card.rank not in self.rules.takes[card]

    def _guide(self, turn: int) -> Guided:
        """She finds a plain capture by herself. The first move, a trail and anything harder are marked."""
        position, move = self.rounds[turn].position, self._planned(turn)
        is_plain = move.kind == "capture" and len(position.groups(move)) == 1
        if is_plain and self.rounds[turn].history and not self._is_big(turn):
            return {}
        return {"guide": views.pointer(move)}

    def start(self) -> Start:
        return {**super().start(), "coach": self._advice(0), **self._guide(0)}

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
        reply = Verdict(verdict="good", text=text, steps=steps, played=played)
        return {**reply, **self._guide(turn + 2)}

    def _not_that(self, turn: int) -> Verdict:
        planned = self._planned(turn)
        if planned.kind == "trail":  # another trail is no mistake
            message = _(
                "That is allowed too. This time, trail {card}.", card=words.card(planned.card)
            )
            return {"verdict": "ask", "text": message}
        text = words.sentences(_("That is allowed, but you can do better."), self._advice(turn))
        return self._missed(text, "method")

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        turn = self._turn(moves)
        view, move = self.rounds[turn].view(), self._planned(turn)
        return self._move_hints(view.position, move, reasons.gain(view.position, move, view.unseen))

    def solutions(self) -> list[str]:
        return [str(self._planned(0))]

    def reveal(self) -> list[list[Step]]:
        return [[self._step(turn) for turn in range(len(self.rounds) - 1)]]


class CoachedCount(Puzzle):
    """The end of that round, counted for her: the cards of hers that score, and both sides' points."""

    name, input, is_puzzle = "coached-count", "none", False

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        self.round = _scripted(record, self.rules)[-1]
        self.score = self.round.score()

    def usual_prompt(self) -> str:
        return _("You score {points}!", points=words.point_count(self.score.totals[0]))

    def view(self) -> TableView:
        prizes = [card for card in self.round.won.piles[0] if self.rules.points[card]]
        return {"hand": [], "table": [], "pile": list(map(views.plain_card, sorted(prizes)))}

    def start(self) -> Start:
        """The cards are on show, so one row will do for them all."""
        sides = self.score.items
        rows = [
            SheetRow(label=_(words.ITEMS[item]), points=[side.get(item, 0) for side in sides])
            for item in ("most-cards", "most-spades", "last-capture", "sweeps")
        ]
        prizes = [sum(self.rules.points[card] for card in pile) for pile in self.round.won.piles]
        rows.insert(0, SheetRow(label=_("Prize cards"), points=prizes))
        sheet = Sheet(names=[_("You"), _("They")], rows=rows, totals=list(self.score.totals))
        return {**super().start(), "sheet": sheet}
