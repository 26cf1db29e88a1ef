"""A whole school on one server, which is then killed. The baseline is a Tornado handler that only answers."""

import asyncio
import json
import logging
import multiprocessing
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import quantiles
from typing import Any, NamedTuple

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPClientError
from tornado.websocket import websocket_connect

from benchmarks.live import WATCH_THE_GRID
from benchmarks.pages import Bench, Row
from casino_tutor.formats import codes
from casino_tutor.formats.sets import Assignment
from casino_tutor.server.doors import connection_limit
from casino_tutor.server.mailbox import Mailbox

CLASSES, PUPILS, PUZZLES, SECONDS_A_PUZZLE = 40, 30, 6, 10
WORK = Assignment(book=tuple(f"sums-{n + 1}" for n in range(PUZZLES)))
SERVE = ["-m", "casino_tutor.cli", "serve", "--classroom", "--no-browser", "--host", "127.0.0.1"]
BARE = """
import asyncio, sys, tornado.web
class Answer(tornado.web.RequestHandler):
    def post(self, route): self.write({"version": 1})
async def main():
    tornado.web.Application([("/class/(.*)", Answer)]).listen(int(sys.argv[1]), "127.0.0.1", backlog=1024)
    print("#key=", flush=True)
    await asyncio.Event().wait()
asyncio.run(main())
"""


class Times(NamedTuple):
    """By "class/seat/puzzles solved"."""

    sent: dict[str, float]
    answered: dict[str, float]
    seen: dict[str, float]


def _key(group: int) -> str:
    return f"{group:032}"


def _secret(group: int, seat: int) -> str:
    return f"{group:013}{seat:013}"


async def post(port: int, route: str, key: str = "", /, **request: object) -> Any:
    reply = await AsyncHTTPClient().fetch(
        f"http://127.0.0.1:{port}/class/{route}",
        method="POST",
        body=json.dumps(request),
        headers={"Authorization": f"Bearer {key}"} if key else {},
        request_timeout=60,
    )
    return json.loads(reply.body)


async def _enrol(port: int, permit: str, group: int) -> None:
    dice, seats = random.Random(group), range(1, PUPILS + 1)
    cards = [
        {
            "holder": str(seat),
            "seat": seat,
            "secret": _secret(group, seat),
            "issued": 1,
            "valid": True,
        }
        | {"code": "".join(dice.choices(codes.ALPHABET, k=9))}
        for seat in seats
    ]
    link = str(WORK._replace(group=str(group)))
    work = {"link": link, "opens": "2027-01-01", "seats": {seat: [seat, 0] for seat in seats}}
    await post(port, "enrol", permit, group=str(group), key=_key(group))
    await post(port, "arrange", _key(group), group=str(group), cards=cards, work=[work])


def _set_up(port: int, permit: str) -> None:
    async def enrol_all() -> None:
        await asyncio.gather(*(_enrol(port, permit, group) for group in range(CLASSES)))

    asyncio.run(enrol_all())


async def _follow(port: int, ask: Any) -> None:
    """As a page does it: ask again at each ring, or after 25 s."""
    bell = (await ask())["bell"]
    rung = asyncio.Event()
    page = await websocket_connect(
        f"ws://127.0.0.1:{port}/class/bells", on_message_callback=lambda _bell: rung.set()
    )
    await page.write_message(bell)
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(rung.wait(), 25)
        rung.clear()
        await ask()


def _solved(code: str, group: int) -> int:
    marks = codes.decode(code, WORK._replace(group=str(group)).tag, PUZZLES).marks
    return sum(mark.outcome == "first" for mark in marks)


async def _teacher(port: int, group: int, times: Times) -> None:
    since = -1

    async def watch() -> Any:
        nonlocal since
        news = await post(port, "watch", _key(group), group=str(group), since=since)
        since = news["version"]
        for seat in news["seats"]:
            for count in range(1, _solved(seat["code"], group) + 1):
                times.seen.setdefault(f"{group}/{seat['seat']}/{count}", time.time())
        return news

    await _follow(port, watch)


async def _pupil(port: int, group: int, seat: int, times: Times) -> None:
    dice, work = random.Random(f"{group} {seat}"), WORK._replace(group=str(group))
    for solved in range(1, PUZZLES + 1):
        await asyncio.sleep(dice.uniform(0, 2 * SECONDS_A_PUZZLE))
        marks = tuple(codes.Mark("first" if at < solved else "unreached") for at in range(PUZZLES))
        state = {
            "code": codes.encode(codes.Result(work.tag, seat, marks)),
            "at": solved,
            "tries": 0,
            "answers": {},
        }
        times.sent[name := f"{group}/{seat}/{solved}"] = time.time()
        with suppress(OSError, HTTPClientError):  # once it is killed
            await post(port, "work", secret=_secret(group, seat), set=work.key, **state)
            times.answered[name] = time.time()


def _lesson(port: int, is_ours: bool, process: int) -> tuple[Times, int]:
    """Gives the server's largest size too. It is killed while the pupils are still at work."""
    times, server = Times({}, {}, {}), psutil.Process(process)
    everyone = [(group, seat) for group in range(CLASSES) for seat in range(1, PUPILS + 1)]

    async def work() -> int:
        logging.disable(logging.ERROR)  # requests are cut off when it is killed
        AsyncHTTPClient.configure(None, max_clients=500)
        pages = [_teacher(port, group, times) for group in range(CLASSES)] if is_ours else []
        for each in everyone if is_ours else ():
            pages.append(_follow(port, lambda each=each: post(port, "page", secret=_secret(*each))))
        tasks = []
        for page in pages:
            tasks.append(asyncio.create_task(page))
            await asyncio.sleep(0.015)
        tasks += [asyncio.create_task(_pupil(port, *each, times)) for each in everyone]
        largest = 0
        for _second in range(45):
            await asyncio.sleep(1)
            largest = max(largest, server.memory_info().rss)
        server.kill()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        return largest

    connection_limit()
    return times, asyncio.run(work())


@contextmanager
def running(command: list[str], port: int) -> Iterator[tuple[int, str]]:
    """Gives the server's process, and its owner's key."""
    with subprocess.Popen(
        [sys.executable, *command, str(port)], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout
            told = next(line for line in process.stdout if "#key=" in line)
            yield process.pid, told.split("#key=")[1].strip()
        finally:
            process.kill()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


def slowest(waits: list[float]) -> float:
    return quantiles(waits, n=20)[-1]


def school(bench: Bench) -> Iterator[Row]:
    port = free_port()
    with (
        tempfile.TemporaryDirectory() as data,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere,
    ):
        with running([*SERVE, "--data", data, "--port"], port) as (process, permit):
            elsewhere.submit(_set_up, port, permit).result()
            page = bench.cold_page()
            enrolled = json.dumps(
                {"v": 1, "key": _key(0), "isAccepted": True, "cards": [], "before": []}
            )
            page.add_init_script(
                f"localStorage['casino-tutor:enrolled:0'] = {json.dumps(enrolled)}"
            )
            page.goto(f"http://localhost:{port}/book/teach/results.html#{WORK._replace(group='0')}")
            page.wait_for_selector(".ct-grid")
            page.evaluate(WATCH_THE_GRID)
            times, size = elsewhere.submit(_lesson, port, True, process).result()
            painted = page.evaluate("painted")
            page.close()
        mailbox = Mailbox(Path(data))
        kept = {
            f"{group}/{seat['seat']}": _solved(seat["code"], group)
            for group in range(CLASSES)
            for seat in mailbox.class_news({"group": str(group), "since": -1})["seats"]
        }
        mailbox.close()
        with running(["-c", BARE], port) as (process, _permit):
            bare, bare_size = elsewhere.submit(_lesson, port, False, process).result()

    lost = sum(
        kept.get(name.rpartition("/")[0], 0) < int(name.rpartition("/")[2])
        for name in times.answered
    )
    # What was sent in the last second had no time to arrive.
    due = {
        name: start
        for name, start in times.sent.items()
        if start < max(times.answered.values()) - 1
    }
    heard = slowest([times.seen.get(name, float("inf")) - start for name, start in due.items()])
    own = {name[2:]: start for name, start in due.items() if name.startswith("0/")}
    shown = slowest([painted.get(name, float("inf")) / 1000 - start for name, start in own.items()])
    reply = slowest([end - bare.sent[name] for name, end in bare.answered.items()])
    yield (
        f"An attempt is in its grid, with {CLASSES} classes of {PUPILS}",
        f"{shown:.2f} s painted, {heard:.2f} s heard; {size / 1e6:.0f} MB; {lost} of {len(times.answered):,} lost",
        f"{reply:.3f} s and {bare_size / 1e6:.0f} MB, a bare handler’s reply",
        "1 s; 300 MB; none lost",
        max(shown, heard) <= 1 and size < 300e6 and not lost,
    )
