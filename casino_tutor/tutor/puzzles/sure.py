"""One move against a hidden hand, judged by its worst case."""

from functools import cached_property

from ...engine import Move
from ...engine.cards import parse_cards, refuse_repeats
from ...formats.inputs import bad_input
from ...formats.puzzles import PuzzleRecord
from ...players import commentary, reasons
from ...players.assurance import WorstCase, worst_case
from ...players.simple import greedy_move
from ...text import N_, _, words
from ..board import views
from ..board.shapes import Hint, SeatView, Step, TableView, Verdict
from .base import move_features
from .levels import Features
from .single_move import SingleMove

MAX_PILES = 7
MAX_SHOWN = 12


class SureGain(SingleMove):
    """They hold as many cards as the learner, from those `shown`, or else from all that are out of sight."""

    name = "sure"
    prompt = N_("Over this turn and your next, make sure of the best lead in points that you can.")
    idea = N_(
        "Count scoring cards and sweeps. After each move, what is the worst that they could do?"
    )
    theme, suits = "points", "prizes"

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        position, shown = self.position, parse_cards(record.get("other", ""))
        self.shown = shown
        refuse_repeats([*position.cards, *shown])
        self.unseen = shown or tuple(position.others)
        has_duty = self.rules.builder_duty and any(pile.owner == 2 for pile in position.table)
        sizes_fit = 2 <= len(position.hand) <= min(4, len(self.unseen)) and len(shown) <= MAX_SHOWN
        if position.players != 2 or has_duty or not sizes_fit or len(position.table) > MAX_PILES:
            raise bad_input("sure-size", limit=MAX_PILES, size=MAX_SHOWN)

    @cached_property
    def outcomes(self) -> dict[Move, WorstCase]:
        position = self.position
        return {move: worst_case(position, move, self.unseen) for move in position.legal_moves()}

    @cached_property
    def right_moves(self) -> list[Move]:
        best = max(outcome.lead for outcome in self.outcomes.values())
        return [move for move, outcome in self.outcomes.items() if outcome.lead == best]

    def _with_unseen(self, view: TableView, played: Move | None = None) -> TableView:
        held = len(self.position.hand) - bool(played)
        seat = SeatView(seat=2, name=_("Their hand"), hidden=held)
        left = [card for card in self.shown if not played or card != played.card]
        note = (
            _("They could hold any of {cards}.", cards=words.cards(left))
            if left
            else _("They could hold any other card.")
        )
        return {**view, "seats": [seat], "note": note}

    def view(self) -> TableView:
        return self._with_unseen(super().view())

    def _line(self, move: Move, to_the_end: bool) -> list[Step]:
        """The move, their worst reply, and then the capture that is left."""
        _lead, reply, then = self.outcomes[move]
        mine = self.position.play(move)
        theirs = mine._replace(hand=self.unseen, seat=2)
        left = mine._replace(table=theirs.play(reply).table)
        turns = [
            (self.position, move, _("You"), mine),
            (theirs, reply, _("They could reply"), left),
        ]
        turns += [(left, then, _("You"), left.play(then))] if then and to_the_end else []
        return [
            {
                **views.step(before, made, who),
                "view": self._with_unseen(views.position_view(after), reply if turn else None),
            }
            for turn, (before, made, who, after) in enumerate(turns)
        ]

    def _result(self, move: Move) -> str:
        lead = self.outcomes[move].lead
        points = words.point_count(abs(lead))
        if lead:
            return (
                _("{points} ahead", points=points)
                if lead > 0
                else _("{points} behind", points=points)
            )
        return _("level")

    def _why(self, move: Move) -> str:
        told = [
            reasons.gain(self.position, move, self.unseen),
            _("Whatever they hold, you end at least {result}.", result=self._result(move))
            if self.outcomes[move].lead >= 0
            else _("At worst you end {result}.", result=self._result(move)),
        ]
        if (obvious := greedy_move(self.position)) not in self.right_moves:
            told += [reasons.obvious_is(obvious), self._danger(obvious)]
        return words.sentences(*told)

    def _danger(self, move: Move) -> str:
        reply, left = self.outcomes[move].reply, self.position.play(move)
        if reply.kind == "trail":
            message = N_("That can end just {result}.")
        elif self.rules.sweeps and left.empties_table(reply):
            message = N_("Then if {reply}, that is a sweep, and you end {result}.")
        else:
            message = N_("Then if {reply}, you end {result}.")
        return _(message, reply=commentary.short(reply), result=self._result(move))

    def judge(self, move: Move) -> Verdict:
        if move in self.right_moves:
            return {**self._solved(self._why(move)), "steps": self._line(move, to_the_end=True)}
        better = _(
            "Another move is sure to end {result}, or better.",
            result=self._result(self.right_moves[0]),
        )
        text = words.sentences(_("That is allowed."), self._danger(move), better)
        is_punished = self.outcomes[move].reply.kind == "capture"
        reply = self._missed(text, "look-ahead", "look-ahead" * is_punished)
        return {**reply, "steps": self._line(move, to_the_end=False)}

    def hints(self, moves: object) -> list[Hint]:
        return self._move_hints(self.position, self.right_moves[0], self._why(self.right_moves[0]))

    def reveal(self) -> list[list[Step]]:
        return [self._line(move, to_the_end=True) for move in self.right_moves]

    def features(self) -> Features:
        return move_features(self.position, self.right_moves, depth=2)
