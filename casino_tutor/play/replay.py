"""A saved game, and everything the Play page shows about it."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NotRequired, TypedDict

from ..engine import CasinoError, Haul, IllegalMoveError, Move, Round, Rules, Score
from ..engine.duty import side_count, side_of
from ..engine.moves import Kind
from ..engine.score import MAJORITY, NOTHING_CARRIED
from ..formats.games import MAX_SEED, NEXT_ROUND, PERSON, PROGRAM, SavedGame, check_game
from ..formats.inputs import bad_input, whole_number
from ..players import PLAYERS, choose_move
from ..players.game import Game
from ..players.review import hint
from ..players.tournament import Program, ask
from ..text import _, current_language, ngettext, words
from ..tutor import rulebook
from ..tutor.attempts import read_attempt
from ..tutor.board import views
from ..tutor.board.shapes import (
    Attempt,
    Hint,
    PileView,
    SeatView,
    Sheet,
    Step,
    TableView,
    Verdict,
)


class Race(TypedDict):
    """How far a side has come towards having most of something for certain."""

    has: int
    needs: int


class SideScore(TypedDict):
    """`total` is from rounds that are counted, and `banked` is from this one so far."""

    name: str
    seats: list[int]
    total: int
    banked: int
    sweeps: int
    cards: Race
    spades: Race
    prizes: list[PileView]


class Count(TypedDict):
    """The end of a round. `winner` and `last` are sides, and `start` is its first move's place.

    `why` explains the result, where the totals do not.
    """

    sheet: Sheet
    over: bool
    winner: int | None
    why: str
    last: int | None
    start: int


class LogLine(TypedDict):
    """`turn` counts the round's moves. It is 0 for news, such as a deal."""

    turn: int
    text: str


class Undo(TypedDict):
    """The place of the last move by a person. It `peeks` if cards have been dealt since."""

    index: int
    peeks: bool


class GameView(TypedDict):
    """`seat` is to move, or is 0 at the `count`."""

    view: TableView
    actions: list[Kind]
    rules: str
    seat: int
    round: int
    scores: list[SideScore]
    log: list[LogLine]
    unseen: list[PileView]
    tracker: str
    undo: Undo | None
    count: NotRequired[Count]


def side_names(names: list[str]) -> list[str]:
    players = len(names)
    return [
        " & ".join(n for seat, n in enumerate(names, 1) if side_of(seat, players) == side)
        for side in range(side_count(players))
    ]


class _Moment:
    """A game, and what has followed from it. Each question about a game replays it, so this is remembered."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.later: dict[str, _Moment] = {}
        self.told: dict[tuple[str, str], str] = {}  # the move that led here, by language and name

    def through(self, moves: Sequence[str], made: int) -> list["_Moment"]:
        """This one, which has `made` so many moves, and then the one after each of these."""
        moments = [self]
        for number, move in enumerate(moves, made + 1):
            game, later = moments[-1].game, moments[-1].later
            try:
                if move not in later:
                    later[move] = _Moment(
                        game.next_round() if move == NEXT_ROUND else game.play(move)
                    )
            except CasinoError as error:
                raise bad_input("game-move", number=number, cause=error) from None
            moments.append(later[move])
        return moments


@lru_cache(512)
def _dealt(
    rules: Rules, players: int, seed: int, single: bool, earlier: tuple[str, ...]
) -> _Moment:
    return _Moment(Game.start(rules, players, seed, single)).through(earlier, 0)[-1]


class Replay:
    """A saved game, played again from its seed and checked. The round in play began at the move `start`."""

    def __init__(self, saved: SavedGame) -> None:
        check_game(saved)
        self.seats, self.names, self.moves = saved["seats"], saved["names"], saved["moves"]
        kinds = [PERSON, *PLAYERS]
        if len(self.names) != len(self.seats) or any(
            seat not in (*kinds, PROGRAM) for seat in self.seats
        ):
            raise bad_input("game-seats", choices=kinds)
        self.seed = whole_number(saved["seed"], "seed", 0, MAX_SEED)
        rules, single = Rules.parse(saved["rules"]), saved.get("single", False)
        self.saved = saved
        self.start = max(
            (at for at, each in enumerate(self.moves, 1) if each == NEXT_ROUND), default=0
        )
        dealt = _dealt(rules, len(self.seats), self.seed, single, tuple(self.moves[: self.start]))
        self._moments = dealt.through(self.moves[self.start :], self.start)
        self.game = self._moments[-1].game
        self.round = self.game.round

    def before(self, index: int) -> Round:
        if index >= self.start:
            return self._moments[index - self.start].game.round
        return Replay({**self.saved, "moves": self.moves[:index]}).round

    def last_move_of(self, seats: Container[int]) -> int | None:
        places = reversed(range(max(self.start - len(self.seats) - 1, 0), len(self.moves)))
        made = (at for at in places if self.moves[at] != NEXT_ROUND)
        return next((at for at in made if self.before(at).seat in seats), None)

    def table(self, round_: Round, viewer: int) -> TableView:
        position = round_.view(viewer or 1).position
        hand = position.hand if viewer else ()
        table = () if round_.is_over and round_.won.last is not None else position.table
        view = views.position_view(position._replace(hand=hand, table=table), self.names)
        view["seats"] = [
            SeatView(seat=seat, name=name, hidden=len(hand))
            for seat, (name, hand) in enumerate(zip(self.names, round_.hands, strict=True), 1)
            if seat != viewer
        ]
        view["deck"] = len(round_.stock)
        return view

    def _scores(self) -> Iterator[SideScore]:
        round_, won, totals = self.round, self.round.won, self.game.totals
        so_far = Score.of(list(map(Haul.of, won.piles, won.sweeps)), round_.rules)
        hauls = round_.score().hauls if round_.is_over else so_far.hauls
        piles = list(won.piles)
        if round_.is_over and won.last is not None:
            piles[won.last] += round_.view().position.cards  # the cards left on the table
        # In Spade Cassino every spade scores, and the race already shows those.
        points = round_.rules.replace(each_spade_points=0, cards_points=1).points
        seats = range(1, round_.players + 1)
        for side, name in enumerate(side_names(self.names)):
            yield SideScore(
                name=name,
                seats=[n for n in seats if side_of(n, round_.players) == side],
                total=totals[side],
                banked=0 if round_.is_over else so_far.banked[side],
                sweeps=hauls[side].sweeps,
                cards=Race(has=hauls[side].cards, needs=MAJORITY.cards),
                spades=Race(has=hauls[side].spades, needs=MAJORITY.spades),
                prizes=[views.plain_card(card) for card in piles[side] if points[card]],
            )

    def _undo(self) -> Undo | None:
        index = self.last_move_of([n for n, kind in enumerate(self.seats, 1) if kind == PERSON])
        if index is None or self.game.is_over:
            return None
        return Undo(index=index, peeks=self.before(index).stock != self.round.stock)

    def show(self, viewer: int) -> GameView:
        """The table as `viewer` sees it. Seat 0 is an onlooker who sees no hand."""
        round_, game, rules = self.round, self.game, self.round.rules
        unseen = round_.view(viewer).unseen if viewer else ()
        tracker = ngettext(
            "{n} unseen card, with {spades}.",
            "{n} unseen cards, with {spades}.",
            len(unseen),
            spades=words.spade_count(Haul.of(unseen).spades),
        )
        shown: GameView = {
            "view": self.table(round_, viewer),
            "actions": views.actions(rules),
            "rules": rulebook.name(rules) if game.single else rulebook.name_with_target(rules),
            "seat": 0 if round_.is_over else round_.seat,
            "round": len(game.finished) + 1,
            "scores": list(self._scores()),
            "log": list(self._log()),
            "unseen": [views.plain_card(card) for card in unseen],
            "tracker": tracker if viewer else "",
            "undo": self._undo(),
        }
        if round_.is_over:
            score, brought = round_.score(), round_.won.carried
            left = NOTHING_CARRIED if game.is_over else brought.after(score.hauls, rules)
            shown["count"] = {
                "sheet": views.score_sheet(score, side_names(self.names), brought, left),
                "over": game.is_over,
                "winner": game.winner,
                "why": self._why(),
                "last": round_.won.last,
                "start": self.start,
            }
        return shown

    def _why(self) -> str:
        game, totals = self.game, self.game.totals
        if not game.is_over and max(totals) >= self.round.rules.target:
            return _("Level at the top, so play another round.")
        spades = [haul.spades for haul in self.round.score().hauls]
        return views.tie_break(totals, spades, side_names(self.names), game.winner)

    def _log(self) -> Iterator[LogLine]:
        """This round, so far."""
        first = self._moments[0].game.round
        opening = _(
            "Round {number}. Dealer: {name}. On the table: {cards}.",
            number=len(self.game.finished) + 1,
            name=self.names[first.dealer - 1],
            cards=words.all_of(map(words.pile, first.table)),
        )
        yield LogLine(
            turn=0, text=words.sentences(opening, views.at_stake(first.won.carried, first.rules))
        )
        for earlier, moment in pairwise(self._moments):
            before, after = earlier.game.round, moment.game.round
            if (wording := (current_language(), self.names[before.seat - 1])) not in moment.told:
                moment.told[wording] = self.step(before, after.history[-1].move)["text"]
            yield LogLine(turn=len(after.history), text=moment.told[wording])
            if news := self._news(before, after):
                yield LogLine(turn=0, text=news)

    def step(self, round_: Round, move: Move) -> Step:
        return views.step_in(round_, move, self.names[round_.seat - 1])

    def _news(self, before: Round, after: Round) -> str:
        rules, told = after.rules, []
        if rules.sweeps_cancel and min(after.won.sweeps) > min(before.won.sweeps):
            told.append(_("Sweeps cancel, so every side loses one."))
        dealt = len(after.stock) < len(before.stock)
        if after.is_over:
            told.append(self._ending(after))
        elif dealt and (after.is_last_deal or not rules.draw_after_play):
            told.append(views.deal_call(after.is_last_deal))
            if rules.sweeps != rules.in_deal(after.is_last_deal).sweeps:
                told.append(_("No more sweeps."))
        return words.sentences(*told)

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
        step = self.step(self.round, move)
        text = words.sentences(step["text"], self._news(self.round, self.round.play(move)))
        return {"verdict": "legal", "text": text, "steps": [step], "move": str(move)}

    def attempt(self, attempt: Attempt) -> Verdict:
        move = read_attempt(self.round.position, attempt, views.actions(self.round.rules))
        return self._played(move) if isinstance(move, Move) else move

    def think(self, programs: Mapping[int, Program] | None = None) -> Verdict:
        seat, view = self.round.seat, self.round.view()
        if self.seats[seat - 1] != PROGRAM or self.round.is_over:
            return self._played(choose_move(view, self.seats[seat - 1], self.seed))
        if not programs:
            raise bad_input("no-program")
        return self._played(ask(self.names[seat - 1], programs[seat], view))

    def hint(self) -> Hint:
        if self.round.is_over:
            raise IllegalMoveError("round-over")
        move, why = hint(self.round.view())
        return {"text": _("The coach would play: {move}", move=why), "point": views.pointer(move)}

    def turn(self, index: int) -> tuple[Round, Move]:
        whole_number(index, "move-number", 0, len(self.moves) - 1)
        if self.moves[index] == NEXT_ROUND:
            raise bad_input("not-a-move", number=index + 1)
        before = self.before(index)
        return before, before.position.check(self.moves[index])
