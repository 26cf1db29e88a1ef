"""What is recorded so that Play and Practice can start before Pyodide has: first turns, and a few rated puzzles."""

from collections.abc import Iterator

from ..formats.games import PERSON, SINGLE_VERSION, SavedGame
from ..play.ladder import ladder
from ..play.replay import GameView, Replay
from ..text import _
from ..tutor.attempts import card_attempts
from ..tutor.board import views
from ..tutor.practice import bank
from .recording import RecordedState, Replies, ReplyRecorder

DEALS_A_RUNG = 8
_RATINGS = (400, 500, 600, 700, 800, 950, 1100, 1300, 1500, 1800)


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
    """Each with its file's name, as web/play/new-game.ts asks for it."""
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


def _is_small(entry: bank.BankRow) -> bool:
    """A recording doubles with each pile, and with each turn."""
    return len(entry.table.split()) <= 4 and len(entry.hand.split()) <= 3


def starters() -> Iterator[bank.BankRow]:
    """The easiest of each form is a plain capture."""
    for form in bank.FIRST_FORMS:
        small = list(filter(_is_small, bank.part(form, 1)))
        for rating in _RATINGS:
            fitting = (
                each for each in small if (each.goal == "capture") == (rating == _RATINGS[0])
            )
            nearest = min(fitting, key=lambda each: abs(each.rating - rating))
            small = [each for each in small if each.rating > nearest.rating]
            yield nearest
