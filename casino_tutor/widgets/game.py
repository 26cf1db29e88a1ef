"""A whole game in a notebook."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

import traitlets

from ..engine import CasinoError, Rules
from ..formats.games import MAX_SEED, PERSON, PROGRAM, VERSION, SavedGame
from ..formats.languages import language_called
from ..play.replay import Replay
from ..players.tournament import Player
from ..protocol import Refusal
from ..text import _, current_language, speaking
from .board import EngineWidget

_LONGEST_NAME = 20


def _called(player: Player) -> str:
    if callable(player):
        return str(getattr(player, "__name__", PROGRAM))[:_LONGEST_NAME]
    return _("You") if player == PERSON else str(player)[:_LONGEST_NAME]


class Play(EngineWidget):
    """Each seat is "person", a computer level, or any function from a view to a move.

    `game` is the saved game, and can be observed. Without a `seed`, no player can work out the deal.
    """

    game = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        seats: Sequence[Player] = (PERSON, "counter"),
        rules: str | Rules = "norwegian",
        seed: int | None = None,
        language: str | None = None,
    ) -> None:
        language = language_called(language or current_language())
        self._programs = {number: seat for number, seat in enumerate(seats, 1) if callable(seat)}
        with speaking(language):
            names = [
                _("Seat {seat} ({player})", seat=number, player=_called(seat))
                for number, seat in enumerate(seats, 1)
            ]
        game: SavedGame = {
            "v": VERSION,
            "rules": str(Rules.parse(rules)),
            "seats": [PROGRAM if callable(seat) else seat for seat in seats],
            "names": names,
            "seed": secrets.randbelow(MAX_SEED // 2) if seed is None else seed,  # a rematch adds 1
            "moves": [],
        }
        Replay(game)  # refuses seats that cannot be played
        super().__init__(language, game=game)

    def _respond(self, request: Any) -> Mapping[str, object]:
        if request["op"] != "game-think" or not self._programs:
            return super()._respond(request)
        try:
            return Replay(request["game"]).think(self._programs)
        except CasinoError as error:
            return Refusal(error=str(error), reason=error.reason)

    def __repr__(self) -> str:
        return f"Play({self.game['seats']}, rules='{self.game['rules']}')"
