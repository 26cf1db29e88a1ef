"""A saved game, and everything the Play page shows about it."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from ..engine import CasinoError, Haul, Move, Round, Rules
from ..engine.duty import side_count, side_of
from ..engine.moves import Kind
from ..formats.games import MAX_SEED, NEXT_ROUND, PERSON, SavedGame, check_game
from ..formats.inputs import bad_input, whole_number
from ..players import PLAYERS, choose_move
from ..players.game import Game
from ..players.review import Review, review
from ..text import _, moves, ngettext, words
from . import rulebook, views
from .attempts import read_attempt
from .shapes import Attempt, Hint, PileView, SeatView, Sheet, Step, TableView, Verdict


class SideScore(TypedDict):
    name: str
    total: int
    sweeps: int


class Count(TypedDict):
    """The end of a round. `reviewable` are the places of people's moves in it."""

    sheet: Sheet
    winner: str | None
    reviewable: list[int]


class GameView(TypedDict):
    """`seat` is to move, or is 0 at the `count`. `undo` is the place of the last move by a person."""

    view: TableView
    actions: list[Kind]
    rules: str
    seat: int
    round: int
    scores: list[SideScore]
    log: list[str]
    unseen: list[PileView]
    tracker: str
    moves: int
    undo: int | None
    count: NotRequired[Count]


class ReviewedMove(Review):
    index: int
    name: str
    turn: int


def side_names(names: list[str]) -> list[str]:
    players = len(names)
    return [
        " & ".join(n for seat, n in enumerate(names, 1) if side_of(seat, players) == side)
        for side in range(side_count(players))
    ]


class Replay:
    """A saved game, played again from its seed and checked."""

    def __init__(self, saved: SavedGame) -> None:
        check_game(saved)
        self.seats, self.names, self.moves = saved["seats"], saved["names"], saved["moves"]
        kinds = [PERSON, *PLAYERS]
        if len(self.names) != len(self.seats) or any(seat not in kinds for seat in self.seats):
            raise bad_input("game-seats", choices=kinds)
        self.seed = whole_number(saved["seed"], "seed", 0, MAX_SEED)
        self.states = [Game.start(Rules.parse(saved["rules"]), len(self.seats), self.seed)]
        for number, move in enumerate(self.moves, 1):
            try:
                game = self.states[-1]
                self.states.append(game.next_round() if move == NEXT_ROUND else game.play(move))
            except CasinoError as error:
                raise bad_input("game-move", number=number, cause=error) from None
        self.game = self.states[-1]
        self.round = self.game.round

    def _is_persons(self, index: int) -> bool:
        seat = self.states[index].round.seat
        return self.moves[index] != NEXT_ROUND and self.seats[seat - 1] == PERSON

    def _table(self, viewer: int) -> TableView:
        round_ = self.round
        position = round_.view(viewer or 1).position
        view = views.position_view(position if viewer else position._replace(hand=()), self.names)
        view["seats"] = [
            SeatView(
                name=_("{name} (dealer)", name=name) if seat == round_.dealer else name,
                hidden=len(hand),
            )
            for seat, (name, hand) in enumerate(zip(self.names, round_.hands, strict=True), 1)
            if seat != viewer
        ]
        view["note"] = _("Last deal") if round_.is_last_deal else views.deck_note(len(round_.stock))
        return view

    def show(self, viewer: int) -> GameView:
        """The table as `viewer` sees it. Seat 0 is an onlooker who sees no hand."""
        round_, game, sides = self.round, self.game, side_names(self.names)
        unseen = round_.view(viewer).unseen if viewer else ()
        persons = [index for index in range(len(self.moves)) if self._is_persons(index)]
        shown: GameView = {
            "view": self._table(viewer),
            "actions": views.actions(round_.rules),
            "rules": rulebook.name_with_target(round_.rules),
            "seat": 0 if round_.is_over else round_.seat,
            "round": len(game.finished) + 1,
            "scores": [
                {"name": name, "total": total, "sweeps": sweeps}
                for name, total, sweeps in zip(sides, game.totals, round_.won.sweeps, strict=True)
            ],
            "log": list(self._log()),
            "unseen": [views.plain_card(card) for card in unseen],
            "tracker": ngettext(
                "{n} unseen card, with {spades}.",
                "{n} unseen cards, with {spades}.",
                len(unseen),
                spades=words.spade_count(Haul.of(unseen).spades),
            ),
            "moves": len(self.moves),
            "undo": persons[-1] if persons else None,
        }
        if round_.is_over:
            round_start = len(self.moves) - len(round_.history)
            shown["count"] = {
                "sheet": views.score_sheet(round_.score(), sides),
                "winner": None if game.winner is None else sides[game.winner],
                "reviewable": [index for index in persons if index >= round_start],
            }
        return shown

    def _log(self) -> Iterator[str]:
        for index, game in enumerate(self.states):
            round_ = game.round
            if not round_.history:
                yield _(
                    "Round {number}. Dealer: {name}. On the table: {cards}.",
                    number=len(game.finished) + 1,
                    name=self.names[round_.dealer - 1],
                    cards=words.all_of(map(words.pile, round_.table)),
                )
                continue
            before = self.states[index - 1].round
            yield self._step(before, round_.history[-1].move)["text"]
            if news := self._news(before, round_):
                yield news

    def _step(self, round_: Round, move: Move) -> Step:
        return views.step(round_.position, move, self.names[round_.seat - 1])

    def _news(self, before: Round, after: Round) -> str:
        if after.is_over:
            return self._ending(after)
        dealt = len(after.stock) < len(before.stock)
        if dealt and (after.is_last_deal or not after.rules.draw_after_play):
            return views.deal_call(after.is_last_deal)
        return ""

    def _ending(self, round_: Round) -> str:
        won = round_.won
        if won.last is None:
            return _("The round is over. Nobody captured, so nobody gets the cards.")
        told = [
            _("The round is over. Last capture: {name}.", name=side_names(self.names)[won.last])
        ]
        if won.last_swept and not round_.rules.last_capture_sweeps:
            told.append(_("The last capture is no sweep in these rules."))
        if left := sum(len(pile.cards) for pile in round_.table):
            told.append(
                ngettext(
                    "The {n} card left on the table goes there too.",
                    "The {n} cards left on the table go there too.",
                    left,
                )
            )
        return words.sentences(*told)

    def _played(self, move: Move) -> Verdict:
        step = self._step(self.round, move)
        text = words.sentences(step["text"], self._news(self.round, self.round.play(move)))
        return {"verdict": "legal", "text": text, "steps": [step], "move": str(move)}

    def attempt(self, attempt: Attempt) -> Verdict:
        move = read_attempt(self.round.position, attempt)
        return self._played(move) if isinstance(move, Move) else move

    def think(self) -> Verdict:
        level = self.seats[self.round.seat - 1]
        return self._played(choose_move(self.round.view(), level, self.seed))

    def hint(self) -> Hint:
        move = choose_move(self.round.view(), "expert", self.seed)
        text = _("The coach would play: {move}", move=moves.told(self.round.position, move))
        return {"text": text, "point": views.pointer(move)}

    def review(self, index: int) -> ReviewedMove | None:
        whole_number(index, "move-number", 0, len(self.moves) - 1)
        if self.moves[index] == NEXT_ROUND:
            raise bad_input("not-a-move", number=index + 1)
        before = self.states[index].round
        found = review(before.view(), before.position.check(self.moves[index]))
        if found is None:
            return None
        name, turn = self.names[before.seat - 1], len(before.history) + 1
        return {**found, "index": index, "name": name, "turn": turn}
