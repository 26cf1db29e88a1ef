"""Many live tables on one server, which is then killed. The baseline is a Tornado handler that only answers."""

import asyncio
import logging
import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from benchmarks.pages import Bench, Row
from benchmarks.school import BARE, SERVE, free_port, post, running, slowest
from casino_tutor.server import database
from casino_tutor.server.doors import connection_limit
from casino_tutor.server.table import LiveTable

TABLES, SECONDS_A_MOVE, SECONDS = 150, 3, 45
WITH_EXPERT = 5  # one table in this many has a third seat


class Timings:
    """By table and the move's place."""

    def __init__(self) -> None:
        self.sent: dict[tuple[str, int], float] = {}
        self.answered: dict[tuple[str, int], float] = {}
        self.seen: dict[tuple[str, int], float] = {}


async def _seat(port: int, table: str, secret: str, times: Timings) -> None:
    """As a page does it: news at each ring or after 8 s, then each move's story, then the table."""

    async def ask(route: str, **request: object) -> Any:
        return await post(port, route, table=table, secret=secret, undone=0, **request)

    news, rung, changed = await ask("table", join=True, here=True), asyncio.Event(), asyncio.Event()
    page = await websocket_connect(
        f"ws://127.0.0.1:{port}/class/bells", on_message_callback=lambda _bell: rung.set()
    )
    await page.write_message(news["bell"])

    async def listen() -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(rung.wait(), 8)
            rung.clear()
            news.update(await ask("table", here=True))
            changed.set()

    async def until(holds: Any) -> None:
        while not holds():
            changed.clear()
            await changed.wait()

    async with asyncio.TaskGroup() as together:
        together.create_task(listen())
        await until(lambda: not news["code"])
        dice = random.Random(secret)
        for at in range(48):
            shown = await ask("show", at=at)
            if shown["seat"] == news["seat"]:
                await asyncio.sleep(dice.uniform(0, 2 * SECONDS_A_MOVE))
                card, piles = shown["view"]["hand"][0]["card"], shown["view"]["table"]
                likes = [
                    each["card"]
                    for each in piles
                    if each["card"][:-1] == card[:-1] and "build" not in each
                ]
                for text in (*(f"{card} takes {like}" for like in likes[:1]), f"{card} trails"):
                    times.sent[table, at] = time.time()
                    if "move" in await ask("move", at=at, attempt={"text": text}):
                        break
                times.answered[table, at] = time.time()
            else:
                await until(lambda at=at: len(news["moves"]) > at)
                await ask("move", at=at, attempt={"text": news["moves"][at]})
                times.seen[table, at] = time.time()


async def _bare_seat(port: int, name: str, times: Timings) -> None:
    dice = random.Random(name)
    for at in range(48):
        await asyncio.sleep(dice.uniform(0, 2 * SECONDS_A_MOVE))
        times.sent[name, at] = time.time()
        await post(port, "move")
        times.answered[name, at] = time.time()


def _evening(port: int, is_ours: bool, process: int) -> tuple[Timings, int]:
    times, server = Timings(), psutil.Process(process)

    async def play() -> int:
        logging.disable(logging.ERROR)  # requests are cut off when it is killed
        AsyncHTTPClient.configure(None, max_clients=500)
        tasks = []
        for number in range(TABLES):
            secrets = [f"{number:020}{seat}" for seat in "ab"]
            seats = ["person", "friend", *["expert"] * (number % WITH_EXPERT == 0)]
            made = await post(
                port,
                "invite",
                secret=secrets[0],
                rules="norwegian",
                seats=seats,
                single=True,
                name="",
            )
            work = (
                [_seat(port, made["table"], each, times) for each in secrets]
                if is_ours
                else [_bare_seat(port, secrets[0], times)]
            )
            tasks += map(asyncio.create_task, work)
        await asyncio.sleep(SECONDS)
        for task in tasks:
            if task.done():
                task.result()
        size = sum(each.memory_info().rss for each in [server, *server.children()])
        server.kill()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        return size

    connection_limit()
    return times, asyncio.run(play())


def tables(_bench: Bench) -> Iterator[Row]:
    port = free_port()
    with (
        tempfile.TemporaryDirectory() as data,
        ProcessPoolExecutor(1, get_context("spawn")) as elsewhere,
    ):
        with running([*SERVE, "--data", data, "--port"], port) as (process, _key):
            times, size = elsewhere.submit(_evening, port, True, process).result()
        with closing(database.opened(Path(data))) as db:
            kept = {
                name: LiveTable.read(record)
                for name, record in db.execute("SELECT id, record FROM tables")
            }
        with running(["-c", BARE], port) as (process, _key):
            bare, bare_size = elsewhere.submit(_evening, port, False, process).result()
    lost = sum(len(kept[table].moves) <= at for table, at in times.answered)
    last = max(times.answered.values()) - 1  # what was sent after that had no time to arrive
    reached = slowest(
        [
            times.seen.get(move, float("inf")) - start
            for move, start in times.sent.items()
            if start < last
        ]
    )
    reply = slowest([end - bare.sent[move] for move, end in bare.answered.items()])
    yield (
        f"A move reaches the other seat, with {TABLES} tables",
        f"{reached:.3f} s; {size / 1e6:.0f} MB; {lost} of {len(times.answered):,} lost",
        f"{reply:.3f} s and {bare_size / 1e6:.0f} MB, a bare handler’s reply",
        "0.5 s; none lost",
        reached <= 0.5 and not lost,
    )
