"""What pages and the class server say to each other. Nothing here has a pupil's name."""

from typing import NotRequired, TypedDict

from ..tutor.board.shapes import Attempt

MAX_BODY = 32_000
MAX_LINK = 8000
ANSWERS_SENT = 100
GONE_MS = 45 * 60_000  # a pupil who has not moved for this long has left the lesson


class FromDevice(TypedDict):
    """`set` is a set's key. `device` is a secret that the tablet made up."""

    set: str
    device: str


class Report(FromDevice):
    """All that there is to say of one seat, so a report that is lost or repeated does no harm.

    The pupil is `at` a puzzle, with so many `tries` that failed. `answers` has her first at each.
    `join` asks for the seat, even if it was released. An empty `code` gives it up, with its result.
    After the set is erased, a seat that had work must be given up before it is heard again.
    """

    seat: int
    serial: int
    code: str
    at: int
    tries: int
    answers: dict[str, Attempt]
    join: bool
    link: NotRequired[str]


class Received(TypedDict):
    serial: int


class Listen(FromDevice):
    """The reply waits until the room's version is another than this."""

    since: int


class Focus(TypedDict):
    at: int
    serial: int


class RoomNews(TypedDict):
    """`released` are the seats that this device had."""

    version: int
    paused: bool
    focus: Focus | None
    released: list[int]


class Watch(TypedDict):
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


class ClassNews(TypedDict):
    """What has changed. Times are the server's, in milliseconds."""

    version: int
    now: int
    rooms: list[LiveRoom]
    seats: list[LiveSeat]


class Steer(TypedDict):
    """Pause or resume, send everyone to a puzzle, release a seat, or forget the set's results."""

    set: str
    paused: NotRequired[bool]
    focus: NotRequired[int]
    release: NotRequired[int]
    forget: NotRequired[bool]


class Steered(TypedDict):
    version: int


ROUTES: dict[str, tuple[type, type]] = {
    "report": (Report, Received),
    "listen": (Listen, RoomNews),
    "watch": (Watch, ClassNews),
    "steer": (Steer, Steered),
}
