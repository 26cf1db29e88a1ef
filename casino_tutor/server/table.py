"""One live table as it is stored, and what each of its seats may be told."""

import json
import secrets
import unicodedata
from dataclasses import asdict, dataclass, field
from typing import Self

from ..engine import Rules
from ..formats import games
from ..formats.games import NEXT_ROUND, PERSON, SavedGame
from ..formats.inputs import bad_input, short_text
from ..play.ladder import ladder
from ..play.replay import Replay
from ..protocol.tables import FRIEND, MAX_TABLE_NAME, PairResult
from ..text import _

VERSION = 1
MOST_NAMINGS = 3  # more would make it a chat


@dataclass
class Chair:
    """`holder` is the hash of a secret. In a class, `pupil` is her seat there, and she has no name."""

    kind: str
    holder: str = ""
    pupil: int = 0
    name: str = ""
    namings: int = 0
    agrees: bool = False
    stood_in: int = 0
    left: bool = False

    def call(self, typed: str) -> None:
        shown = (each for each in typed if each.isspace() or unicodedata.category(each)[0] != "C")
        name = " ".join("".join(shown).split())
        if name == self.name:
            return
        if self.pupil or (name and self.namings >= MOST_NAMINGS):
            raise bad_input("table-name")
        self.name, self.namings = (
            short_text(name, "name", MAX_TABLE_NAME),
            self.namings + bool(name),
        )


@dataclass
class LiveTable:
    """`to_move`, `over` and `result` follow from the moves. They are kept so that news needs no replay."""

    id: str
    rules: str
    single: bool
    chairs: list[Chair]
    group: str = ""
    tournament: str = ""
    round: int = 0
    hurried: bool = False  # computers make every move
    seed: int = field(default_factory=lambda: secrets.randbelow(games.MAX_SEED))
    moves: list[str] = field(default_factory=list)
    undone: int = 0
    rematch: str = ""
    code: str = ""
    to_move: int = 1
    over: bool = False
    result: PairResult | None = None

    def __post_init__(self) -> None:
        rules = Rules.parse(self.rules)
        rules.seats(len(self.chairs))
        self.rules = str(rules)

    def written(self) -> str:
        return json.dumps({"v": VERSION, **asdict(self)})

    @classmethod
    def read(cls, text: str) -> Self:
        fields = json.loads(text)
        del fields["v"]
        return cls(**fields | {"chairs": [Chair(**each) for each in fields["chairs"]]})

    @property
    def waits(self) -> bool:
        return any(chair.kind == FRIEND for chair in self.chairs)

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.kind == PERSON]

    @property
    def aided(self) -> bool:
        return not self.group and all(chair.agrees for chair in self.people)

    def seat_of(self, holder: str) -> int:
        return next((n for n, chair in enumerate(self.chairs, 1) if chair.holder == holder), 0)

    def names(self, viewer: int) -> list[str]:
        animals = {rung["level"]: rung["name"] for rung in ladder()}

        def called(seat: int, chair: Chair) -> str:
            if chair.kind in animals or chair.name:
                return animals.get(chair.kind, chair.name)
            if seat == viewer:
                return _("You")
            if chair.pupil:
                return _("Seat {seat}", seat=chair.pupil)
            return _("Player {seat}", seat=seat)

        names = [called(*each) for each in enumerate(self.chairs, 1)]
        return [
            name if names.count(name) == 1 else _("{name} {seat}", name=name, seat=seat)
            for seat, name in enumerate(names, 1)
        ]

    def game(self, viewer: int = 0, at: int | None = None) -> SavedGame:
        """It has the seed, so it never leaves the server."""
        return {
            "v": games.SINGLE_VERSION,
            "rules": self.rules,
            "seats": [chair.kind for chair in self.chairs],
            "names": self.names(viewer),
            "seed": self.seed,
            "moves": self.moves[:at],
            "single": self.single,
        }

    def go_to(self, moves: list[str]) -> None:
        game = Replay({**self.game(), "moves": moves}).game
        self.moves, self.over = moves, game.is_over
        self.to_move = 0 if game.round.is_over else game.round.seat
        if self.over and self.tournament:
            marks = [1 if game.winner is None else 2 * (game.winner == side) for side in (0, 1)]
            # A game that was mostly played for her is not hers.
            is_hers = [2 * chair.stood_in <= len(moves) / 2 for chair in self.chairs]
            self.result = PairResult(
                points=[n * hers for n, hers in zip(game.totals, is_hers, strict=True)],
                marks=[n * hers for n, hers in zip(marks, is_hers, strict=True)],
            )

    @property
    def counted(self) -> int:
        """How many moves are in rounds that are over, whose cards are no secret."""
        deals = (at for at, move in enumerate(self.moves) if move == NEXT_ROUND)
        return max(deals, default=0) if self.to_move else len(self.moves)
