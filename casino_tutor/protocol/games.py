"""The operations of a game."""

from collections.abc import Sequence

from ..formats.games import SavedGame
from ..play import challenge, looking_back
from ..play.replay import GameView, Replay
from ..players.review import Ranking, ranking
from ..tutor.board.shapes import Attempt, Hint, Verdict
from .registry import operation

operation("game-review")(looking_back.reviewed)
operation("game-story")(looking_back.story)


@operation("game")
def _game(game: SavedGame, viewer: int) -> GameView:
    return Replay(game).show(viewer)


@operation("game-attempt")
def _game_attempt(game: SavedGame, attempt: Attempt) -> Verdict:
    return Replay(game).attempt(attempt)


@operation("game-think")
def _game_think(game: SavedGame, challenger: Sequence[str] = ()) -> Verdict:
    met = challenge.reply(game, list(challenger)) if challenger else None
    return Replay(game).attempt({"text": met}) if met else Replay(game).think()


@operation("game-compare")
def _game_compare(game: SavedGame, challenger: list[str], name: str) -> challenge.SideBySide:
    return challenge.side_by_side(game, challenger, name)


@operation("game-hint")
def _game_hint(game: SavedGame) -> Hint:
    return Replay(game).hint()


@operation("game-rank")
def _game_rank(game: SavedGame, index: int) -> Ranking:
    before, move = Replay(game).turn(index)
    return ranking(before.view(), move)
