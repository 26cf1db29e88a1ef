"""Connections: no more at once than the system lets this process hold."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import add_accept_handler
from tornado.web import Application

MOST_CONNECTIONS = 10_000
_OTHER_FILES = 32
_ROOMY = 2000


def connection_limit() -> int:
    """macOS starts a program with 256 open files, and lets it ask for more."""
    if sys.platform == "win32":
        return 500 - _OTHER_FILES  # what select() takes there
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + _OTHER_FILES
    most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < most:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return (min(soft, wanted) if soft > 0 else wanted) - _OTHER_FILES


class _CountedStream(IOStream):
    on_gone: Callable[[], None]

    def close_fd(self) -> None:
        super().close_fd()
        self.on_gone()


class Doors:
    """At the limit, newcomers wait in the system's queue. With little room, nobody lingers."""

    def __init__(self, application: Application, sockets: list[socket.socket], limit: int) -> None:
        is_tight = limit < _ROOMY
        self.server = HTTPServer(
            application,
            no_keep_alive=is_tight,
            idle_connection_timeout=2 if is_tight else 60,
            body_timeout=30,
            max_body_size=1 << 16,
        )
        self._sockets, self._room = sockets, limit
        self._shutters: list[Callable[[], None]] = []
        self._open()

    def _open(self) -> None:
        self._shutters = [add_accept_handler(each, self._admit) for each in self._sockets]

    def _shut(self) -> None:
        while self._shutters:
            self._shutters.pop()()

    def _admit(self, connection: socket.socket, address: Any) -> None:
        self._room -= 1
        if not self._room:
            self._shut()
        stream = _CountedStream(connection)
        stream.on_gone = self._make_room
        self.server.handle_stream(stream, address)

    def _make_room(self) -> None:
        self._room += 1
        if not self._shutters:
            self._open()

    async def close(self) -> None:
        self._shut()
        for each in self._sockets:
            each.close()
        self._sockets = []
        await self.server.close_all_connections()
