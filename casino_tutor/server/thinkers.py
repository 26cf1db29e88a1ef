"""Computers think in other processes, so that no table or lesson waits for them."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from ..formats.inputs import bad_input
from ..protocol import respond


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _start_thinker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


class Thinkers:
    """No process starts until there is something to think about. Beyond `most` questions at once, it refuses."""

    def __init__(self, processes: int, most: int) -> None:
        self._processes, self._room = processes, most
        self._pool: ProcessPoolExecutor | None = None

    async def respond(self, request: Mapping[str, object]) -> Any:
        if not self._room:
            raise bad_input("table-busy")
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._processes, multiprocessing.get_context("spawn"), _start_thinker
        )
        self._room -= 1
        try:
            return await asyncio.wrap_future(pool.submit(respond, request))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise bad_input("table-busy") from None
        finally:
            self._room += 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
