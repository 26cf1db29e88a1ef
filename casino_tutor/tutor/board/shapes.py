"""What a board sends and what it is sent. The browser's types are generated from these."""

from typing import Literal, NotRequired, TypedDict, final

from ...engine.moves import Kind


@final
class CardAttempt(TypedDict):
    """The cards that were picked, and the button that was pressed. To drop the card is to `play` it."""

    action: Kind | Literal["play"]
    card: str
    piles: list[str]
    total: NotRequired[int]


@final
class TypedAttempt(TypedDict):
    text: str


@final
class Answer(TypedDict):
    """A number, or the place of a choice."""

    answer: int


Attempt = CardAttempt | TypedAttempt | Answer


class BuildView(TypedDict):
    cards: list[str]
    total: int
    owner: str
    locked: bool


class PileView(TypedDict):
    """`label` is for a screen reader, `badge` is a value that the face does not show."""

    card: str
    label: str
    badge: NotRequired[str]
    count: NotRequired[int]
    build: NotRequired[BuildView]


class SeatView(TypedDict):
    """Another player: their cards, or how many are hidden."""

    seat: int
    name: str
    cards: NotRequired[list[PileView]]
    hidden: NotRequired[int]


class TableView(TypedDict):
    hand: list[PileView]
    table: list[PileView]
    seats: NotRequired[list[SeatView]]
    pile: NotRequired[list[PileView]]
    deck: NotRequired[int]
    note: NotRequired[str]


class SheetRow(TypedDict):
    label: str
    points: list[int]


class Sheet(TypedDict):
    names: list[str]
    rows: list[SheetRow]
    totals: list[int]


class Sum(TypedDict):
    piles: list[str]
    text: str


class Step(TypedDict):
    """One move: its card, its sums, and the table that it leaves. `call` is a form's own word for a sweep."""

    text: str
    sums: list[Sum]
    card: NotRequired[str]
    seat: NotRequired[int]
    captures: NotRequired[bool]
    sweeps: NotRequired[bool]
    call: NotRequired[str]
    view: NotRequired[TableView]


class Frame(TypedDict):
    """One picture of a board that is stepped through. `mark` starts a new deal."""

    text: str
    view: TableView
    mark: NotRequired[bool]
    step: NotRequired[Step]
    comment: NotRequired[str]
    sheet: NotRequired[Sheet]


class Track(TypedDict):
    name: str
    frames: list[Frame]


class Mistake(TypedDict):
    kind: str
    name: str


class RuleText(TypedDict):
    """An entry of the rule book, in the sentences of one `form`."""

    id: str
    title: str
    form: str
    text: list[str]


class Lesson(TypedDict, total=False):
    """Every wrong answer has a `rule` to read. It has a `mistake` only if it shows one."""

    rule: RuleText
    mistake: Mistake


class Choice(TypedDict):
    label: str
    sums: str
    attempt: CardAttempt


class Guided(TypedDict, total=False):
    """`guide` is the move to mark on the board, for her to follow."""

    guide: CardAttempt


class Verdict(Lesson, Guided):
    """`move` is the legal move in notation. `played` adds the reply, when the puzzle goes on."""

    verdict: Literal["solved", "good", "found", "legal", "missed", "illegal", "ask"]
    text: str
    reason: NotRequired[str]
    choices: NotRequired[list[Choice]]
    steps: NotRequired[list[Step]]
    move: NotRequired[str]
    played: NotRequired[list[str]]
    found: NotRequired[int]
    sheet: NotRequired[Sheet]


class Hint(TypedDict):
    """It may outline one `card`, or `point` at a whole move. `capture` is which one it leads to."""

    text: str
    card: NotRequired[str]
    point: NotRequired[CardAttempt]
    capture: NotRequired[int]


Input = Literal["cards", "choice", "number", "steps", "none"]


class Start(Guided):
    """A board before anything is tried. `collect` captures must be found before it says `done`."""

    title: str
    prompt: str
    rules: str
    house: list[str]
    input: Input
    actions: list[Kind]
    puzzle: bool
    view: TableView
    coach: NotRequired[str]
    demo: NotRequired[Verdict]
    collect: NotRequired[int]
    done: NotRequired[str]
    claim: NotRequired[str]
    options: NotRequired[list[str]]
    sheet: NotRequired[Sheet]
    tracks: NotRequired[list[Track]]
