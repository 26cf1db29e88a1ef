"""The class server's requests: who may ask, how much and how often, and replies that wait for news."""

import hmac
import ipaddress
import json
import socket
import sqlite3
from collections.abc import Mapping
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import limits
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from tornado.locks import Condition
from tornado.web import RequestHandler, stream_request_body

from ..engine import CasinoError
from ..formats.inputs import as_number, bad_input
from ..protocol import live
from ..protocol.type_check import misfit
from ..text import ENGLISH, is_spoken, speaking
from .mailbox import Mailbox

WAIT = timedelta(seconds=20)
DEVICE_RATE = limits.parse("100 per 10 seconds")
# A whole school can be behind one address.
ADDRESS_RATE = limits.parse("6000 per 10 seconds")
NEW_ROOM_RATE = limits.parse("60 per hour")
_STATUS = {
    "live-key": 401,
    "live-origin": 403,
    "seat-taken": 409,
    "seat-released": 409,
    "seat-erased": 409,
    "live-size": 413,
    "live-rate": 429,
    "live-full": 507,
    "live-disk": 507,
}


class Classroom:
    """What the handlers share."""

    def __init__(self, mailbox: Mailbox, address: str) -> None:
        self.mailbox = mailbox
        own = socket.gethostname().lower()
        self.host_names = {"localhost", urlsplit(address).hostname, own, f"{own}.local"}
        self.for_teacher, self.for_pupils = Condition(), Condition()
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, rate: limits.RateLimitItem, who: str) -> None:
        if not self._limiter.hit(rate, who):
            raise bad_input("live-rate")

    def is_our_host(self, name: str) -> bool:
        """A stranger's name that points here would let that stranger's pages in."""
        try:
            return name in self.host_names or bool(ipaddress.ip_address(name.strip("[]")))
        except ValueError:
            return False


@stream_request_body
class ClassRequests(RequestHandler):
    def initialize(self, classroom: Classroom) -> None:
        self.classroom, self.mailbox, self.body = classroom, classroom.mailbox, b""
        self.language = ENGLISH

    def prepare(self) -> None:
        """All that can be refused before the body is read."""
        headers = self.request.headers
        asked = self.get_query_argument("language", ENGLISH)
        self.language = asked if is_spoken(asked) else ENGLISH
        own_origin = f"{self.request.protocol}://{self.request.host}"
        length = headers.get("Content-Length", "")
        try:
            is_ours = self.classroom.is_our_host(self.request.host_name)
            if not is_ours or headers.get("Origin", own_origin) != own_origin:
                raise bad_input("live-origin")
            if self.path_args[0] in ("watch", "steer"):
                expected = f"Bearer {self.mailbox.teacher_key}"
                if not hmac.compare_digest(
                    headers.get("Authorization", "").encode(), expected.encode()
                ):
                    raise bad_input("live-key")
            else:
                self.classroom.count(ADDRESS_RATE, self.request.remote_ip or "")
            if (as_number(length) or live.MAX_BODY + 1) > live.MAX_BODY:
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
            request = json.loads(self.body)
        except (ValueError, RecursionError):
            request = None
        if place := misfit(request, live.ROUTES[route][0], "request"):
            raise bad_input("live-shape", text=place)
        return request

    async def post(self, route: str) -> None:
        try:
            self.finish(dict(await self._answer(route, self._request(route))))
        except CasinoError as error:
            self._refuse(error)
        except sqlite3.OperationalError as error:
            self._refuse(bad_input("live-disk", cause=error))

    async def _answer(self, route: str, request: Any) -> Mapping[str, object]:
        classroom, mailbox = self.classroom, self.mailbox
        if route == "watch":
            if request["since"] == mailbox.version:
                await classroom.for_teacher.wait(WAIT)
            return mailbox.class_news(request["since"])
        if route == "steer":
            steered = mailbox.steer(request)
            classroom.for_pupils.notify_all()
            classroom.for_teacher.notify_all()
            return steered
        classroom.count(DEVICE_RATE, request["device"][:64])
        if route == "listen":
            if request["since"] == mailbox.room_news(request)["version"]:
                await classroom.for_pupils.wait(WAIT)
            return mailbox.room_news(request)
        if not (version := mailbox.room_version(request["set"])):
            classroom.count(NEW_ROOM_RATE, self.request.remote_ip or "")
        received = mailbox.report(request)
        if version and version != mailbox.room_version(request["set"]):
            classroom.for_pupils.notify_all()
        classroom.for_teacher.notify_all()
        return received
