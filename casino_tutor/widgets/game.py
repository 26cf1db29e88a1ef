"""A whole game in a notebook."""

from collections.abc import Sequence

import traitlets

from ..engine import Rules
from ..formats.games import PERSON, VERSION, SavedGame
from ..text import _
from ..tutor.play import Replay
from .board import EngineWidget


class Play(EngineWidget):
    """Each seat is "person" or a computer level. `game` is the saved game, and can be observed."""

    game = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        seats: Sequence[str] = (PERSON, "counter"),
        rules: str | Rules = "norwegian",
        seed: int = 1,
    ) -> None:
        names = [
            _("Seat {seat} ({player})", seat=number, player=seat)
            for number, seat in enumerate(seats, 1)
        ]
        game: SavedGame = {
            "v": VERSION,
            "rules": str(Rules.parse(rules)),
            "seats": list(seats),
            "names": names,
            "seed": seed,
            "moves": [],
        }
        Replay(game)  # refuses seats that cannot be played
        super().__init__(game=game)

    def __repr__(self) -> str:
        return f"Play({self.game['seats']}, rules='{self.game['rules']}', seed={self.game['seed']})"
