"""What pages and the class server say to each other. Nothing here has a pupil's name."""

from typing import NotRequired, TypedDict

from ..formats.codes import Outcome
from ..tutor.board.shapes import Attempt
from . import tables

MAX_BODY = 32_000
MAX_LINK = 8000
ANSWERS_SENT = 100
MAX_CARDS = 200  # in a class
CARD_LETTERS = 9
MONTHS_KEPT = 13
GONE_MS = 45 * 60_000  # a pupil who has not moved for this long has left the lesson


class InRoom(TypedDict):
    """`set` is a set's key, and `group` is the class that its link names, if any."""

    set: str
    group: NotRequired[str]


class FromDevice(InRoom):
    """`device` is a secret that the tablet made up."""

    device: str


class SeatState(TypedDict):
    """All that there is to say of one seat, so a message that is lost or repeated does no harm.

    The pupil is `at` a puzzle, with so many `tries` that failed. `answers` has her first at each.
    """

    code: str
    at: int
    tries: int
    answers: dict[str, Attempt]


class Report(FromDevice, SeatState):
    """`join` asks for the seat, even if it was released. An empty `code` gives it up, with its result.

    After the set is erased, a seat that had work must be given up before it is heard again.
    """

    seat: int
    serial: int
    join: bool
    link: NotRequired[str]


class KeptMark(TypedDict):
    outcome: Outcome
    mistake: str


class Received(TypedDict):
    """`marks` are what she did before the server's address changed."""

    serial: int
    marks: NotRequired[list[KeptMark]]


class Focus(TypedDict):
    at: int
    serial: int


class Orders(TypedDict):
    paused: bool
    focus: Focus | None


class RoomNews(Orders):
    """`released` are the seats that this device had. The `bell` rings when there is more to hear."""

    version: int
    released: list[int]
    bell: str


class Watch(TypedDict):
    group: str
    since: int


class LiveSeat(TypedDict):
    """`tablet` tells devices apart. `moved` is when the pupil last came to a puzzle or solved one."""

    set: str
    seat: int
    tablet: str
    held: bool
    code: str
    at: int
    tries: int
    answers: dict[str, Attempt]
    moved: int


class LiveRoom(TypedDict):
    set: str
    link: str
    opened: int
    paused_until: int
    kept_until: int


class ClassNews(TypedDict):
    """What has changed in one class. Times are the server's, in milliseconds."""

    version: int
    now: int
    kept_until: int
    bell: str
    rooms: list[LiveRoom]
    seats: list[LiveSeat]


class Steer(InRoom):
    """Pause or resume, send everyone to a puzzle, release a seat, or forget the set's results."""

    paused: NotRequired[bool]
    focus: NotRequired[int]
    release: NotRequired[int]
    forget: NotRequired[bool]


class Steered(TypedDict):
    version: int


class Enrolment(TypedDict):
    """The teacher's browser makes up the class's `key`."""

    group: str
    key: str


class DealtCard(TypedDict):
    """`holder` stands for the pupil, and outlasts a lost card. She types the `code`, or scans the `secret`."""

    holder: str
    seat: int
    code: str
    secret: str
    issued: int
    valid: bool


class PostedWork(TypedDict):
    """`seats` has each holder's seat and plan in this set. It `opens` on a day, or is withdrawn with none."""

    link: str
    opens: str
    seats: dict[str, list[int]]


class Arrangement(TypedDict):
    """What it leaves out stays as it is."""

    group: str
    cards: list[DealtCard]
    work: list[PostedWork]


class TypedCode(TypedDict):
    code: str


class FromCard(TypedDict):
    secret: str


class PageVisit(FromCard):
    """A pupil who `leaves` is not paired in a tournament."""

    leaves: NotRequired[bool]


class HerTable(TypedDict):
    """A pupil who came too late for this `round` has no `table`."""

    round: int
    table: str
    over: bool


class HerWork(Orders):
    link: str
    opens: str
    seat: int
    plan: int
    marks: list[KeptMark]


class HerPage(TypedDict):
    holder: str
    seat: int
    work: list[HerWork]
    bell: str
    tournament: NotRequired[HerTable]


class CardReport(FromCard, SeatState):
    """It is joined to what she has done on any other device."""

    set: str


ROUTES: dict[str, tuple[type, type]] = {
    "report": (Report, Received),
    "listen": (FromDevice, RoomNews),
    "card": (TypedCode, FromCard),
    "page": (PageVisit, HerPage),
    "work": (CardReport, Steered),
    "enrol": (Enrolment, Steered),
    "watch": (Watch, ClassNews),
    "steer": (Steer, Steered),
    "arrange": (Arrangement, Steered),
    **tables.ROUTES,
}
