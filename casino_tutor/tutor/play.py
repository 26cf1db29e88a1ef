"""A saved game, and everything the Play page shows about it."""

from __future__ import annotations

from collections.abc import Iterator

from ..engine import CasinoError, Move, Round, Rules
from ..engine.duty import side_count, side_of
from . import views
from .errors import bad_input, known_version, short_text, whole_number
from .exercise import Json
from .game import Game
from .opponents import PLAYERS, choose_move
from .review import review
from .tasks.base import read_attempt
from .wording import rules as rule_words
from .wording import words

VERSION = 1
PERSON = "person"
NEXT_ROUND = "next"
MAX_MOVES = 10_000


def side_names(names: list[str]) -> list[str]:
    players = len(names)
    return [
        " & ".join(n for seat, n in enumerate(names, 1) if side_of(seat, players) == side)
        for side in range(side_count(players))
    ]


class SavedGame:
    """`{"v", "rules", "seats", "names", "seed", "moves"}`, replayed and checked."""

    def __init__(self, saved: object) -> None:
        self.saved = saved = known_version(saved, VERSION, "saved game")
        seats, names, moves = (saved.get(key) for key in ("seats", "names", "moves"))
        if not (isinstance(seats, list) and isinstance(names, list) and isinstance(moves, list)):
            raise bad_input("This saved game is incomplete. Its link may have been cut short.")
        if len(names) != len(seats) or any(seat not in (PERSON, *PLAYERS) for seat in seats):
            raise bad_input(f"Each seat needs a name, and one of: {PERSON}, {', '.join(PLAYERS)}.")
        if len(moves) > MAX_MOVES:
            raise bad_input(f"A saved game holds at most {MAX_MOVES:,} moves.")
        self.seats, self.moves = seats, moves
        self.names = [short_text(name, "A name", 30) for name in names]
        self.seed = whole_number(saved.get("seed"), "The seed", 0, 2**53)
        self.states = [Game.start(Rules.parse(saved.get("rules", "")), len(seats), self.seed)]
        for number, move in enumerate(moves, 1):
            try:
                game = self.states[-1]
                self.states.append(game.next_round() if move == NEXT_ROUND else game.play(move))
            except CasinoError as error:
                raise bad_input(f"Move {number} of this saved game is wrong: {error}") from None
        self.game = self.states[-1]
        self.round = self.game.round

    def _is_persons(self, index: int) -> bool:
        seat = self.states[index].round.seat
        return bool(self.moves[index] != NEXT_ROUND and self.seats[seat - 1] == PERSON)

    def _round_start(self) -> int:
        return len(self.moves) - len(self.round.history)

    def show(self, viewer: int) -> Json:
        """The table as `viewer` sees it. Seat 0 is an onlooker who sees no hand."""
        round_, game = self.round, self.game
        view = round_.view(viewer or 1)
        position = view.position if viewer else view.position._replace(hand=())
        seats = [
            {"name": name + " (dealer)" * (seat == round_.dealer), "hidden": size}
            for seat, (name, size) in enumerate(zip(self.names, view.hand_sizes, strict=True), 1)
            if seat != viewer
        ]
        sides = side_names(self.names)
        unseen = view.unseen if viewer else ()
        persons = [index for index in range(len(self.moves)) if self._is_persons(index)]
        note = "Last deal" if round_.is_last_deal else f"{len(round_.stock)} cards in the deck"
        shown: Json = {
            "view": views.position_view(position, self.names) | {"seats": seats, "note": note},
            "actions": views.actions(round_.rules),
            "rules": f"{rule_words.name(round_.rules)}, to {round_.rules.target}",
            "seat": 0 if round_.is_over else round_.seat,
            "round": len(game.finished) + 1,
            "scores": [
                {"name": name, "total": total, "sweeps": sweeps}
                for name, total, sweeps in zip(sides, game.totals, round_.won.sweeps, strict=True)
            ],
            "log": list(self._log()),
            "unseen": [str(card) for card in unseen],
            "tracker": f"{words.counted(len(unseen), 'unseen card')}, with "
            f"{words.counted(sum(card.suit == 'S' for card in unseen), 'spade')}.",
            "moves": len(self.moves),
            "undo": persons[-1] if persons else None,
        }
        if round_.is_over:
            shown["sheet"] = views.score_sheet(round_.score(), sides)
            shown["winner"] = None if game.winner is None else sides[game.winner]
            shown["reviewable"] = [index for index in persons if index >= self._round_start()]
        return shown

    def _log(self) -> Iterator[str]:
        for index, game in enumerate(self.states):
            round_ = game.round
            if not round_.history:
                table = words.listed(map(words.pile, round_.table))
                dealer = self.names[round_.dealer - 1]
                yield f"Round {len(game.finished) + 1}. Dealer: {dealer}. On the table: {table}."
                continue
            before = self.states[index - 1].round
            yield self._step(before, round_.history[-1].move)["text"]
            if news := self._news(before, round_):
                yield news

    def _step(self, round_: Round, move: Move) -> Json:
        return views.step(round_.position, move, self.names[round_.seat - 1])

    def _news(self, before: Round, after: Round) -> str:
        if after.is_over:
            sides, won = side_names(self.names), after.won
            left = words.counted(sum(len(pile.cards) for pile in after.table), "card")
            if won.last is None:
                return "The round is over. Nobody captured, so nobody gets the cards."
            void = won.last_swept and not after.rules.last_capture_sweeps
            ending = " The last capture is no sweep in these rules." * void
            ending += f" The {left} left on the table go there too." * bool(after.table)
            return f"The round is over. Last capture: {sides[won.last]}.{ending}"
        if before.stock and after.is_last_deal:
            return "The dealer calls “last”!"
        dealt = len(after.stock) < len(before.stock) and not after.rules.draw_after_play
        return "A new deal." if dealt else ""

    def _played(self, move: Move) -> Json:
        step = self._step(self.round, move)
        text = f"{step['text']} {self._news(self.round, self.round.play(move))}".strip()
        return {"verdict": "legal", "text": text, "steps": [step], "move": str(move)}

    def attempt(self, attempt: Json) -> Json:
        move = read_attempt(self.round.position, attempt)
        return self._played(move) if isinstance(move, Move) else move

    def think(self) -> Json:
        level = self.seats[self.round.seat - 1]
        return self._played(choose_move(self.round.view(), level, self.seed))

    def hint(self) -> Json:
        move = choose_move(self.round.view(), "expert", self.seed)
        text = f"The coach would play: {words.move(self.round.position, move)}"
        return {"text": text, "point": views.pointer(move)}

    def review(self, index: object) -> Json:
        number = whole_number(index, "The move’s number", 0, len(self.moves) - 1)
        before = self.states[number].round
        found = review(before.view(), before.position.check(self.moves[number]))
        where = {
            "index": number,
            "name": self.names[before.seat - 1],
            "turn": len(before.history) + 1,
        }
        return {"review": found and found | where}
