"""What a page and the class server say of a live table. A seat is only ever sent its own view."""

from typing import NotRequired, TypedDict

from ..play.looking_back import Reviewed, Story
from ..play.replay import GameView
from ..players.review import Ranking
from ..tutor.board.shapes import Attempt, Hint, Verdict

DAYS_KEPT = 30
TABLE_LETTERS = 8
MAX_TABLE_NAME = 20
MAX_ASKED = 50  # tables in one question
MAX_TOURNAMENT_ROUNDS = 12
FRIEND = "friend"  # a seat that waits for whoever has the link


class NewTable(TypedDict):
    """One of the `seats` is the `PERSON` who asks. She makes up her `secret`, so asking twice makes one table."""

    secret: str
    rules: str
    seats: list[str]
    single: bool
    name: str


class TableCode(TypedDict):
    code: str


class Invited(TypedDict):
    """Whoever knows a table's id may take a free seat."""

    table: str


class AtTable(Invited):
    """In a class, the `secret` is that of the pupil's card."""

    secret: str


class Filling(TypedDict):
    seat: int
    level: str


class Wishes(TypedDict, total=False):
    """Each can be repeated without harm. She `agrees` to the coach and undo. `undo` is the `undone` that she saw."""

    join: bool
    here: bool
    name: str
    agrees: bool
    fill: Filling
    undo: int
    rematch: bool
    leave: bool


class Sitting(AtTable, Wishes):
    pass


class SeatNews(TypedDict):
    """`kind` is `PERSON`, `FRIEND` or a computer level.

    A computer may have the seat of one who `left`, or have `stood_in` for so many of her moves.
    """

    kind: str
    name: str
    here: bool
    left: bool
    agrees: bool
    stood_in: int


class TableNews(TypedDict):
    """`seat` and `name` are the asker's. The `seed` is 0 until the game is over, since it deals every round."""

    seat: int
    name: str
    seats: list[SeatNews]
    rules: str
    single: bool
    seed: int
    moves: list[str]
    undone: int
    to_move: int
    over: bool
    aided: bool
    code: str
    rematch: str
    bell: str


class AtMove(AtTable):
    """The game after `at` moves, by a page that has heard of so many being `undone`."""

    undone: int
    at: int


class TriedMove(AtMove):
    """If a move has been made at that place, the reply tells of that one."""

    attempt: Attempt


class Asked(TypedDict):
    tables: list[AtTable]


class TableStanding(TypedDict):
    """`others` are the names of the other people, or else the computers."""

    table: str
    waits: bool
    hers: bool
    over: bool
    others: list[str]
    rematch: str


class Turns(TypedDict):
    """A table that the server no longer has is left out."""

    tables: list[TableStanding]


class NewRound(TypedDict):
    """Pupils are their seats in the class. One who is alone plays a computer."""

    number: int
    rules: str
    pairs: list[list[int]]


class TournamentOrder(TypedDict):
    """It may `start` a round, have computers `finish` the round of that number, or `end` the tournament."""

    group: str
    tournament: str
    start: NotRequired[NewRound]
    finish: NotRequired[int]
    end: NotRequired[bool]


class PairResult(TypedDict):
    """A win is worth 2 `marks`, and a draw 1."""

    points: list[int]
    marks: list[int]


class ClassTable(TypedDict):
    pupils: list[int]
    percent: int
    away: list[int]
    result: PairResult | None


class TournamentNews(TypedDict):
    here: list[int]
    rounds: list[list[ClassTable]]
    bell: str


ROUTES: dict[str, tuple[type, type]] = {
    "invite": (NewTable, Invited),
    "find": (TableCode, Invited),
    "table": (Sitting, TableNews),
    "turns": (Asked, Turns),
    "show": (AtMove, GameView),
    "move": (TriedMove, Verdict),
    "hint": (AtMove, Hint),
    "review": (AtMove, Reviewed),
    "story": (AtMove, Story),
    "rank": (AtMove, Ranking),
    "tournament": (TournamentOrder, TournamentNews),
}
