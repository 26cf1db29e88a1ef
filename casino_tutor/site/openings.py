"""First turns against each rung of the ladder, recorded so that a game can start before Pyodide has."""

from collections.abc import Iterator

from ..formats.games import PERSON, SINGLE_VERSION, SavedGame
from ..text import _
from ..tutor import views
from ..tutor.attempts import card_attempts
from ..tutor.ladder import ladder
from ..tutor.play import GameView, Replay
from .recording import RecordedState, Replies, ReplyRecorder

DEALS_A_RUNG = 8


class Opening(Replies):
    game: SavedGame
    shown: GameView
    state: RecordedState


def _record(game: SavedGame) -> Opening:
    replay, recorder = Replay(game), ReplyRecorder()
    position = replay.round.position
    attempts = card_attempts(position, views.actions(position.rules))
    state = RecordedState(hints=[], attempts=recorder.record(attempts, replay.attempt))
    return {**recorder.replies, "game": game, "shown": replay.show(1), "state": state}


def openings() -> Iterator[tuple[str, Opening]]:
    """Each with its file's name, as web/play/opening.ts asks for it."""
    first, *_others = rungs = ladder()
    tables = [(rung, "builds", "norwegian") for rung in rungs]
    for place, (rung, way, rules) in enumerate(
        [(first, "plain", "norwegian,building=no"), *tables]
    ):
        for number in range(DEALS_A_RUNG):
            game = SavedGame(
                v=SINGLE_VERSION,
                rules=rules,
                seats=[PERSON, rung["level"]],
                names=[_("You"), rung["name"]],
                seed=100 * place + number,
                moves=[],
                single=True,
            )
            yield f"{rung['level']}-{way}-{number}", _record(game)
