"""Each operation: the type of its request, the type of its reply, and the function between them."""

from collections.abc import Callable
from typing import NotRequired, TypedDict, TypeVar

from ..classroom import sets, sheets
from ..classroom.grid import Grid, grid
from ..engine import Rules
from ..formats.codes import MAX_SEAT
from ..formats.games import SavedGame, ScorePad
from ..formats.inputs import whole_number
from ..formats.puzzles import PuzzleRecord, position_of, read_record
from ..formats.sets import Assignment, SetFields
from ..tutor import compare, generator, scorepad
from ..tutor.play import GameView, Replay, ReviewedMove
from ..tutor.puzzles import Puzzle, remembered
from ..tutor.shapes import Attempt, Hint, Start, Step, Verdict
from ..tutor.themes import remedy

Handler = TypeVar("Handler", bound=Callable[..., object])
OPERATIONS: dict[str, Callable[..., object]] = {}


def operation(name: str) -> Callable[[Handler], Handler]:
    """The function's annotations are the contract: the door and the browser's types both read them."""

    def register(handler: Handler) -> Handler:
        OPERATIONS[name] = handler
        return handler

    return register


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


class Rulings(TypedDict):
    rows: list[compare.Ruling]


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


@operation("compare")
def _compare(request: AttemptRequest) -> Rulings:
    return {"rows": compare.in_every_form(read_record(request["exercise"]), request["attempt"])}


# Rules, practice and the score pad


class RulesRequest(TypedDict):
    rules: str
    switches: NotRequired[dict[str, compare.Setting]]


class GenerateRequest(TypedDict):
    """Without a `theme`, the tutor chooses one against the `mistake`."""

    rules: str
    level: int
    seed: int | str
    theme: NotRequired[str]
    mistake: NotRequired[str]


class Generated(TypedDict):
    exercise: PuzzleRecord


class PadRequest(TypedDict):
    pad: ScorePad


@operation("rules")
def _rules(request: RulesRequest) -> compare.DescribedRules:
    return compare.describe(Rules.parse(request["rules"]).replace(**request.get("switches", {})))


@operation("generate")
def _generate(request: GenerateRequest) -> Generated:
    rules = Rules.parse(request["rules"])
    theme = request.get("theme") or remedy(request.get("mistake", ""), rules)
    return {"exercise": next(generator.puzzles(theme, request["level"], rules, request["seed"]))}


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


@operation("game-review")
def _game_review(request: ReviewRequest) -> Reviewed:
    return {"review": Replay(request["game"]).review(request["index"])}


# The classroom


class MakeSetRequest(TypedDict):
    fields: SetFields


class MadeSet(TypedDict):
    set: str


class OpenSetRequest(MadeSet):
    """`varied` asks for the seat's own puzzles even in a set that is the same for all."""

    seat: NotRequired[int]
    varied: NotRequired[bool]


class SetPuzzles(TypedDict):
    puzzles: list[PuzzleRecord]


class FollowUpRequest(MadeSet):
    mistakes: list[str]
    catalogue: list[sets.BookPuzzle]


class GridRequest(MadeSet):
    text: str


class SheetRequest(TypedDict, total=False):
    """Pasted `text`, or a file's bytes."""

    text: str
    base64: str


class SheetLines(TypedDict):
    rows: list[sheets.SheetLine]


class CheckedLines(TypedDict):
    checked: list[sheets.CheckedLine]


@operation("set-make")
def _set_make(request: MakeSetRequest) -> MadeSet:
    return {"set": str(sets.make(request["fields"]))}


@operation("set-open")
def _set_open(request: OpenSetRequest) -> SetPuzzles:
    assignment = Assignment.parse(request["set"])
    seat = whole_number(request.get("seat", 1), "seat", 1, MAX_SEAT)
    if request.get("varied"):
        assignment = assignment._replace(varied=True)
    return {"puzzles": [*assignment.own, *sets.generated(assignment, seat)]}


@operation("set-follow-up")
def _set_follow_up(request: FollowUpRequest) -> MadeSet:
    done = Assignment.parse(request["set"])
    return {"set": str(sets.follow_up(done, request["mistakes"], request["catalogue"]))}


@operation("grid")
def _grid(request: GridRequest) -> Grid:
    return grid(Assignment.parse(request["set"]), request["text"])


@operation("sheet-rows")
def _sheet_rows(request: SheetRequest) -> SheetLines:
    if "base64" in request:
        return {"rows": sheets.rows(sheets.decode(sheets.from_base64(request["base64"])))}
    return {"rows": sheets.rows(request.get("text", ""))}


@operation("sheet-check")
def _sheet_check(request: SheetLines) -> CheckedLines:
    return {"checked": [sheets.check(row) for row in request["rows"]]}


@operation("own-puzzle")
def _own_puzzle(request: BoardRequest) -> generator.ListedPuzzle:
    return sheets.own_puzzle(read_record(request["exercise"]))
