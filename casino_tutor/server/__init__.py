"""Serving the built site, to this computer or to a classroom with its mailbox."""

import asyncio
import errno
import socket
import threading
from pathlib import Path
from typing import Any, Self

import platformdirs
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler

from ..formats.inputs import bad_input
from ..protocol.live import ROUTES
from .files import SiteFiles
from .live import ClassRequests, Classroom
from .mailbox import Mailbox
from .network import network_addresses

_STOP_CHECK_SECONDS = 0.1
_ANY_EDITION = r"(?:/\w+)?"


class ClassroomAddress(RequestHandler):
    def initialize(self, address: str) -> None:
        self.address = address

    def get(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.write({"address": self.address})


class Server:
    """Holds its port from the start, and answers while `serve` runs."""

    def __init__(self, sockets: list[socket.socket]) -> None:
        self.sockets = sockets
        self.port: int = sockets[0].getsockname()[1]
        self.classroom_address = ""
        self.mailbox: Mailbox | None = None
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        for each in self.sockets:
            each.close()
        if self.mailbox:
            self.mailbox.close()

    @property
    def address(self) -> str:
        return f"http://localhost:{self.port}/"

    @property
    def teachers_address(self) -> str:
        """On localhost, so that her browser's storage and camera do not depend on the day's network."""
        return (
            f"{self.address}book/teach/results.html#key={self.mailbox and self.mailbox.teacher_key}"
        )

    def serve(self, site: Path) -> None:
        asyncio.run(self._serve(site))

    def stop(self) -> None:
        """From any thread."""
        self._stopping.set()

    async def _serve(self, site: Path) -> None:
        address = self.classroom_address
        classroom = self.mailbox and Classroom(self.mailbox, address)
        live = f"{_ANY_EDITION}/class/({'|'.join(ROUTES)})"
        application = Application(
            [
                *([(live, ClassRequests, {"classroom": classroom})] if classroom else []),
                (f"{_ANY_EDITION}/classroom.json", ClassroomAddress, {"address": address}),
                ("/(.*)", SiteFiles, {"path": str(site), "default_filename": "index.html"}),
            ],
            log_function=lambda handler: None,  # no record of who asked for what
        )
        server = HTTPServer(application, idle_connection_timeout=120, max_body_size=1 << 16)
        server.add_sockets(self.sockets)
        # Waking often also lets Ctrl+C through on Windows.
        while not self._stopping.is_set():
            await asyncio.sleep(_STOP_CHECK_SECONDS)
        server.stop()
        for waiting in (classroom.for_teacher, classroom.for_pupils) if classroom else ():
            waiting.notify_all()
        await server.close_all_connections()


def listen(port: int, classroom: bool = False, data: Path | None = None) -> Server:
    """Take the port. It comes before the build, so that a busy one is reported at once."""
    addresses = network_addresses() if classroom else []
    if classroom and not addresses:
        raise bad_input("no-network")
    if data and not classroom:
        raise bad_input("data-alone")
    try:
        server = Server(bind_sockets(port, "0.0.0.0" if classroom else "127.0.0.1", backlog=1024))
    except OSError as error:
        problem = "port-busy" if error.errno == errno.EADDRINUSE else "port-refused"
        raise bad_input(problem, port=port, cause=error.strerror) from None
    if classroom:
        server.classroom_address = f"http://{addresses[0]}:{server.port}/"
        server.mailbox = Mailbox(data or platformdirs.user_data_path("casino-tutor"))
    return server
