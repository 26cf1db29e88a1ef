"""The operations of boards, tools and games: each a request's type, a reply's, and a function."""

from typing import NotRequired, TypedDict

from ..engine import Rules
from ..formats.games import SavedGame, ScorePad
from ..formats.puzzles import PuzzleRecord, position_of, read_record
from ..formats.sets import GENERATOR
from ..play import arranging, compare, finder, house, scorepad
from ..play.replay import GameView, Replay, ReviewedMove
from ..players.review import Ranking
from ..tutor.board.shapes import Attempt, Hint, Start, Step, Verdict
from ..tutor.practice import bank, generator
from ..tutor.puzzles import Puzzle, remembered
from ..tutor.themes import remedy
from .registry import operation

# Boards


class BoardRequest(TypedDict):
    """`moves` have been played on the board so far."""

    exercise: PuzzleRecord
    moves: NotRequired[list[str]]


class AttemptRequest(BoardRequest):
    attempt: Attempt


class Hints(TypedDict):
    hints: list[Hint]


class Solutions(TypedDict):
    solutions: list[list[Step]]


class ArrangeRequest(TypedDict):
    exercise: PuzzleRecord
    picked: list[str]
    placing: NotRequired[arranging.Placing]


def _puzzle(request: BoardRequest) -> Puzzle:
    return remembered(request["exercise"])


@operation("start")
def _start(request: BoardRequest) -> Start:
    return _puzzle(request).start()


@operation("attempt")
def _attempt(request: AttemptRequest) -> Verdict:
    return _puzzle(request).attempt(request.get("moves", []), request["attempt"])


@operation("hints")
def _hints(request: BoardRequest) -> Hints:
    return {"hints": _puzzle(request).hints(request.get("moves", []))}


@operation("reveal")
def _reveal(request: BoardRequest) -> Solutions:
    return {"solutions": _puzzle(request).reveal()}


@operation("captures")
def _captures(request: BoardRequest) -> compare.Captures:
    return compare.captures(position_of(read_record(request["exercise"])))


@operation("rank")
def _rank(request: BoardRequest) -> Ranking:
    return compare.ranked(position_of(read_record(request["exercise"])))


@operation("compare")
def _compare(request: AttemptRequest) -> compare.Comparison:
    return compare.in_every_form(read_record(request["exercise"]), request["attempt"])


@operation("arrange")
def _arrange(request: ArrangeRequest) -> arranging.Layout:
    return arranging.arrange(
        read_record(request["exercise"]), request["picked"], request.get("placing")
    )


# Rules, practice and the score pad


class RulesRequest(TypedDict):
    rules: str


class SwitchesRequest(RulesRequest):
    switches: dict[str, house.SwitchValue]


class FinderRequest(TypedDict):
    replies: list[finder.Reply]


class GenerateRequest(TypedDict):
    """Without a `theme`, the tutor chooses one against the `mistake`."""

    rules: str
    level: int
    seed: int | str
    theme: NotRequired[str]
    mistake: NotRequired[str]


class Generated(TypedDict):
    exercise: PuzzleRecord


class RatedRequest(RulesRequest):
    """`seen` are the ids to avoid."""

    rating: int
    seen: list[str]
    seed: int
    theme: NotRequired[str]


class DailyRequest(RulesRequest):
    day: int


class Rated(Generated):
    level: int


class PadRequest(TypedDict):
    pad: ScorePad


@operation("rules")
def _rules(request: RulesRequest) -> house.DescribedRules:
    return house.describe(Rules.parse(request["rules"]))


@operation("switches")
def _switches(request: SwitchesRequest) -> house.TriedRules:
    return house.tried(Rules.parse(request["rules"]), request["switches"])


@operation("find-form")
def _find_form(request: FinderRequest) -> finder.Finding:
    return finder.find(request["replies"])


@operation("generate")
def _generate(request: GenerateRequest) -> Generated:
    rules = Rules.parse(request["rules"])
    theme = request.get("theme") or remedy(request.get("mistake", ""), rules)
    return {
        "exercise": next(
            generator.puzzles(theme, request["level"], rules, request["seed"], GENERATOR)
        )
    }


@operation("rated")
def _rated(request: RatedRequest) -> Rated:
    theme, seen = request.get("theme", ""), set(request["seen"])
    entry = bank.near(request["rules"], request["rating"], theme, seen, request["seed"])
    return {"exercise": entry.record(), "level": entry.level}


@operation("daily")
def _daily(request: DailyRequest) -> Rated:
    entry = bank.daily(request["rules"], request["day"])
    return {"exercise": entry.record(), "level": entry.level}


@operation("score-pad")
def _score_pad(request: PadRequest) -> scorepad.Tally:
    return scorepad.tally(request["pad"])


# Games


class GameRequest(TypedDict):
    game: SavedGame


class ViewRequest(GameRequest):
    viewer: int


class GameAttemptRequest(GameRequest):
    attempt: Attempt


class ReviewRequest(GameRequest):
    index: int


class Reviewed(TypedDict):
    """There is no review of a move that cost nothing worth a mention."""

    review: ReviewedMove | None


@operation("game")
def _game(request: ViewRequest) -> GameView:
    return Replay(request["game"]).show(request["viewer"])


@operation("game-attempt")
def _game_attempt(request: GameAttemptRequest) -> Verdict:
    return Replay(request["game"]).attempt(request["attempt"])


@operation("game-think")
def _game_think(request: GameRequest) -> Verdict:
    return Replay(request["game"]).think()


@operation("game-hint")
def _game_hint(request: GameRequest) -> Hint:
    return Replay(request["game"]).hint()


@operation("game-rank")
def _game_rank(request: ReviewRequest) -> Ranking:
    return Replay(request["game"]).ranking(request["index"])


@operation("game-review")
def _game_review(request: ReviewRequest) -> Reviewed:
    return {"review": Replay(request["game"]).review(request["index"])}
