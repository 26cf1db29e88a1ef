"""Serving the built site, to this computer or to a school with its mailbox."""

import asyncio
import errno
import ipaddress
import re
import socket
import sqlite3
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import platformdirs
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler, RequestHandler

from ..formats.inputs import bad_input
from ..protocol.live import ROUTES
from . import database, network
from .bells import Bells, BellSocket
from .doors import Doors, connection_limit
from .files import SiteFiles
from .live import ClassRequests, Classroom, storage_trouble
from .mailbox import Mailbox
from .site_address import LOOPBACK, SiteAddress, checked_url, is_a_proxys

_STOP_CHECK_SECONDS = 0.1
_EVERYWHERE = "0.0.0.0"


class ClassroomAddress(RequestHandler):
    def initialize(self, address: SiteAddress | None) -> None:
        self.address = address

    def get(self) -> None:
        first, *others = self.address.choices if self.address else [""]
        self.set_header("Cache-Control", "no-cache")
        self.write({"address": first, "others": others})


class Server(ExitStack):
    """Holds its port from the start, and answers while `serve` runs."""

    def __init__(self, sockets: list[socket.socket]) -> None:
        super().__init__()
        self.sockets = [self.enter_context(each) for each in sockets]
        self.port: int = sockets[0].getsockname()[1]
        self.site_address = SiteAddress(self.port)
        self.mailbox: Mailbox | None = None
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        return self

    def open_classroom(self, data: Path, url: str = "", proxies: tuple[str, ...] = ()) -> None:
        self.site_address = SiteAddress(self.port, url, proxies)
        self.mailbox = Mailbox(data)
        self.mailbox.address = lambda: self.classroom_address
        self.callback(self.mailbox.close)

    @property
    def address(self) -> str:
        return f"http://localhost:{self.port}/"

    @property
    def classroom_address(self) -> str:
        return self.site_address.choices[0]

    @property
    def teachers_home(self) -> str:
        """On a laptop it is localhost, so that her browser's storage and camera do not depend on the day's network."""
        return self.site_address.url if self.site_address.proxies else self.address

    def teachers_address(self, edition: str = "") -> str:
        key = self.mailbox and self.mailbox.teacher_key
        return f"{self.teachers_home}{edition}book/teach/results.html#key={key}"

    def invitation_address(self, edition: str = "") -> str:
        key = self.mailbox and self.mailbox.invitation
        return f"{self.classroom_address}{edition}book/teach/results.html#invitation={key}"

    def serve(self, site: Path) -> None:
        asyncio.run(self._serve(site))

    def stop(self) -> None:
        """From any thread."""
        self._stopping.set()

    def _routes(self, site: Path, bells: Bells, classroom: Classroom | None) -> list[Any]:
        """A proxy may take its sub-path off, or leave it on."""
        address, folder = self.site_address, urlsplit(self.site_address.url).path.rstrip("/")
        files = {"path": str(site), "default_filename": "index.html"}
        start = f"(?:{re.escape(folder)})?"
        edition = rf"{start}(?:/\w+)?"
        routes: list[Any] = [
            (f"{edition}/classroom.json", ClassroomAddress, {"address": self.mailbox and address}),
            (f"{start}/(.*)", SiteFiles, files),
        ]
        if classroom:
            routes[:0] = [
                (f"{edition}/class/({'|'.join(ROUTES)})", ClassRequests, {"classroom": classroom}),
                (f"{edition}/class/bells", BellSocket, {"bells": bells, "address": address}),
            ]
        if folder:
            routes.insert(0, (re.escape(folder), RedirectHandler, {"url": f"{folder}/"}))
        return routes

    async def _serve(self, site: Path) -> None:
        limit = connection_limit()
        bells = Bells(limit // 2)
        if self.mailbox:
            self.mailbox.ring = bells.ring
        classroom = Classroom(self.mailbox, self.site_address) if self.mailbox else None
        application = Application(
            self._routes(site, bells, classroom),
            log_function=lambda handler: None,  # no record of who asked for what
            websocket_ping_interval=20,
            websocket_max_message_size=64,
        )
        doors = Doors(application, self.sockets, limit)
        # Waking often also lets Ctrl+C through on Windows.
        while not self._stopping.is_set():
            if classroom:
                classroom.do_chores()
            await asyncio.sleep(_STOP_CHECK_SECONDS)
        for page in list(bells.pages):
            page.close()
        await doors.close()
        if classroom:
            classroom.tables.close()
        await asyncio.sleep(_STOP_CHECK_SECONDS)


def _take(port: int, host: str) -> Server:
    """macOS and Windows let two programs have one TCP port at different addresses. A UDP port has one owner."""
    try:
        with ExitStack() as undo:
            server = undo.enter_context(Server(bind_sockets(port, host, backlog=1024)))
            held = {each.getsockname()[0] for each in server.sockets}
            if not held & {LOOPBACK[0], _EVERYWHERE}:  # for the teacher's own browser
                server.sockets += map(server.enter_context, bind_sockets(server.port, LOOPBACK[0]))
            claim = server.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            claim.bind((LOOPBACK[0], server.port))
            undo.pop_all()
            return server
    except OSError as error:
        if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
            raise bad_input("host-unknown", text=host) from None
        problem = "port-busy" if error.errno == errno.EADDRINUSE else "port-refused"
        raise bad_input(problem, port=port, cause=error.strerror) from None


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("casino-tutor")


def _ip(text: str) -> str:
    try:
        return str(ipaddress.ip_address(text))
    except ValueError:
        raise bad_input("proxy-form", text=text) from None


def listen(
    port: int,
    classroom: bool = False,
    data: Path | None = None,
    host: str = "",
    url: str = "",
    proxy: str = "",
) -> Server:
    """Take the port. It comes before the build, so that a busy one is reported at once."""
    if not classroom:
        for option, value in (
            ("--data", data),
            ("--host", host),
            ("--url", url),
            ("--proxy", proxy),
        ):
            if value:
                raise bad_input("needs-classroom", option=option)
        return _take(port, LOOPBACK[0])
    url = url and checked_url(url)
    proxies = (_ip(proxy),) if proxy else LOOPBACK if is_a_proxys(url, port) else ()
    if proxies and not url:
        raise bad_input("proxy-alone")
    host = host or (LOOPBACK[0] if proxies == LOOPBACK else _EVERYWHERE)
    if not url and host == _EVERYWHERE and not network.network_addresses():
        raise bad_input("no-network")
    with ExitStack() as undo:
        server = undo.enter_context(_take(port, host))
        if not url and host not in (_EVERYWHERE, "::"):
            url = f"http://{f'[{host}]' if ':' in host else host}:{server.port}/"
        server.open_classroom(data_folder(data), url, proxies)
        undo.pop_all()
    return server
