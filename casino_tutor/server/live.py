"""The class server's requests: who may ask, how much and how often."""

import json
import sqlite3
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, NoReturn

import limits
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from tornado.web import RequestHandler, stream_request_body

from ..engine import CasinoError
from ..formats.inputs import as_number, bad_input
from ..protocol import live
from ..protocol.type_check import misfit
from ..text import ENGLISH, is_spoken, speaking
from . import database
from .mailbox import Mailbox, Room
from .school import School
from .site_address import SiteAddress
from .tables import Tables
from .tournaments import Tournaments

DEVICE_RATE = limits.parse("100 per 10 seconds")
# A whole school can be behind one address.
ADDRESS_RATE = limits.parse("6000 per 10 seconds")
NEW_ROOM_RATE = limits.parse("60 per hour")
NEW_TABLE_RATE = limits.parse("300 per hour")
WRONG_CODE_RATE = limits.parse("30 per 5 minutes")
ALL_WRONG_CODES_RATE = limits.parse("300 per 5 minutes")
_EXPIRY_CHECK_SECONDS = 3600
_TICK_SECONDS = 1
_STATUS = {
    "live-key": 401,
    "card-unknown": 401,
    **dict.fromkeys(("live-origin", "table-full", "table-unaided", "round-in-play"), 403),
    **dict.fromkeys(("table-unknown", "table-code"), 404),
    **dict.fromkeys(("table-changed", "table-turn"), 409),
    **dict.fromkeys(("table-rate", "table-busy"), 429),
    **dict.fromkeys(("seat-taken", "seat-released", "seat-erased"), 409),
    **dict.fromkeys(("class-taken", "class-unclaimed", "card-taken"), 409),
    "live-size": 413,
    **dict.fromkeys(("live-rate", "live-new-sets", "card-guesses"), 429),
    **dict.fromkeys(("live-full", "live-sets", "live-classes", "live-cards"), 507),
    **dict.fromkeys(("live-disk", "live-damaged", "table-count"), 507),
}


class Classroom:
    """Answers each request, once it has been read."""

    def __init__(self, mailbox: Mailbox, address: SiteAddress) -> None:
        self.mailbox, self.school, self.address = mailbox, School(mailbox), address
        self.tables = Tables(mailbox, self.school)
        self.tournaments = Tournaments(self.tables)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._next_expiry = self._next_tick = 0.0

    def do_chores(self) -> None:
        """Whichever are due."""
        now = time.time()
        try:
            if now > self._next_expiry:
                self._next_expiry = now + _EXPIRY_CHECK_SECONDS
                database.expire(self.mailbox.db)
            if now > self._next_tick:
                self._next_tick = now + _TICK_SECONDS
                self.tournaments.tick()
        except sqlite3.DatabaseError as error:
            storage_trouble(error)

    def count(self, rate: limits.RateLimitItem, who: str) -> None:
        if not self._limiter.hit(rate, who):
            raise bad_input("live-rate")

    @contextmanager
    def _counting_wrong_codes(self, sender: str) -> Iterator[None]:
        """At the limit a right code is refused too, or the guessing could go on. A scanned card still works."""
        counts = [(WRONG_CODE_RATE, sender), (ALL_WRONG_CODES_RATE, "all")]
        if not all(self._limiter.test(*each) for each in counts):
            raise bad_input("card-guesses")
        try:
            yield
        except CasinoError:
            for each in counts:
                self._limiter.hit(*each)
            raise

    def _report(self, report: live.Report, sender: str) -> live.Received:
        """Only a set that was really opened counts as new."""
        room = Room.of(report)
        is_new = not self.mailbox.room_row(room)
        if is_new and not self._limiter.test(NEW_ROOM_RATE, sender):
            raise bad_input("live-new-sets", limit=NEW_ROOM_RATE.amount)
        received = self.mailbox.report(report)
        if is_new and self.mailbox.room_row(room):
            self._limiter.hit(NEW_ROOM_RATE, sender)
        return received

    async def answer(self, route: str, request: Any, key: str, sender: str) -> Mapping[str, object]:
        mailbox, school, tables = self.mailbox, self.school, self.tables
        if route == "enrol":
            return school.enrol(request, key)
        if route in ("card", "find"):
            with self._counting_wrong_codes(sender):
                return school.secret_for(request) if route == "card" else tables.find(request)
        if route in ("watch", "steer", "arrange", "tournament"):
            school.check_key(request.get("group", ""), key)
        elif route == "turns":
            self.count(DEVICE_RATE, sender)
        else:
            name = "device" if route in ("report", "listen") else "secret"
            self.count(DEVICE_RATE, ascii(request[name][:64]))
        if route == "invite" and not self._limiter.hit(NEW_TABLE_RATE, sender):
            raise bad_input("table-rate", limit=NEW_TABLE_RATE.amount)
        if route in ("hint", "review", "rank", "story"):
            return dict(await tables.coach(route, request))
        if route == "report":
            return self._report(request, sender)
        answers: dict[str, Any] = {
            "watch": mailbox.class_news,
            "steer": mailbox.steer,
            "arrange": school.arrange,
            "listen": mailbox.room_news,
            "page": lambda visit: self.tournaments.visit(visit, school.page(visit)),
            "work": school.hand_in,
            "invite": tables.invite,
            "table": tables.sit,
            "turns": tables.turns,
            "show": tables.show,
            "move": tables.move,
            "tournament": self.tournaments.direct,
        }
        return dict(answers[route](request))


def storage_trouble(error: sqlite3.Error) -> CasinoError:
    """Whoever runs the server is told too."""
    trouble = (
        bad_input("live-damaged")
        if database.is_damage(error)
        else bad_input("live-disk", cause=error)
    )
    _print_once(str(trouble))
    return trouble


@cache
def _print_once(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _no_fractions(text: str) -> NoReturn:
    """No message has one, and a browser could not read back the likes of 1e999."""
    raise bad_input("live-shape", text=text[:20])


@stream_request_body
class ClassRequests(RequestHandler):
    def initialize(self, classroom: Classroom) -> None:
        self.classroom, self.body, self.language = classroom, b"", ENGLISH

    def prepare(self) -> None:
        """All that can be refused before the body is read."""
        asked = self.get_query_argument("language", ENGLISH)
        self.language = asked if is_spoken(asked) else ENGLISH
        self.sender = self.classroom.address.sender(self.request)
        length = as_number(self.request.headers.get("Content-Length", ""))
        try:
            if not self.classroom.address.is_ours(self.request):
                raise bad_input("live-origin")
            # The teachers' own requests must not wait behind their pupils'.
            self.classroom.count(
                ADDRESS_RATE, f"{self.sender} {'Authorization' in self.request.headers}"
            )
            if (length or live.MAX_BODY + 1) > live.MAX_BODY:
                raise bad_input("live-size", limit=live.MAX_BODY)
        except CasinoError as error:
            self._refuse(error)

    def data_received(self, chunk: bytes) -> None:
        self.body += chunk

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")

    def _refuse(self, error: CasinoError) -> None:
        problem = error.data.get("problem", error.reason)
        self.set_status(_STATUS.get(problem, 400))
        if problem == "live-rate":
            self.set_header("Retry-After", 10)
        with speaking(self.language):
            self.finish({"error": str(error), "reason": problem})

    def _request(self, route: str) -> Any:
        try:
            request = json.loads(self.body, parse_float=_no_fractions, parse_constant=_no_fractions)
        except CasinoError:
            raise
        except (ValueError, RecursionError):
            request = None
        if place := misfit(request, live.ROUTES[route][0], "request"):
            raise bad_input("live-shape", text=place)
        return request

    async def post(self, route: str) -> None:
        key = self.request.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            with speaking(self.language):
                reply = await self.classroom.answer(route, self._request(route), key, self.sender)
            self.finish(dict(reply))
        except CasinoError as error:
            self._refuse(error)
        except sqlite3.DatabaseError as error:
            self._refuse(storage_trouble(error))
