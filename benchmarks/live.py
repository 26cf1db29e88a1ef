"""How soon an attempt is in the teacher's grid, with a whole room at work."""

import asyncio
import json
import multiprocessing
import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import quantiles

from tornado.httpclient import AsyncHTTPClient

from benchmarks.pages import Bench, Row
from casino_tutor.formats import codes
from casino_tutor.formats.sets import Assignment
from tests.serving import serving

PUZZLES = 10
SECONDS_A_PUZZLE = 3
# When each seat was first painted with each number of puzzles solved.
WATCH_THE_GRID = """() => {
  globalThis.painted = {};
  const look = () => {
    const counts = [...document.querySelectorAll("[data-seat]")]
      .map((row) => [row.dataset.seat, Number(row.querySelector("[data-solved]").dataset.solved)]);
    requestAnimationFrame(() => setTimeout(() => {
      for (const [seat, count] of counts) for (let n = 1; n <= count; n++) painted[`${seat}/${n}`] ??= Date.now();
    }));
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["data-solved"] };
  new MutationObserver(look).observe(document.body, changes);
}"""
Sent = dict[str, tuple[float, float]]


async def _pupil(address: str, done: Assignment, seat: int, sent: Sent) -> None:
    """A tablet with the set's link posts each attempt."""
    client, dice = AsyncHTTPClient(), random.Random(seat)
    known = {"set": done.key, "device": f"{seat:032}"}

    async def post(route: str, **request: object) -> dict[str, object]:
        body = json.dumps(known | request)
        reply = await client.fetch(
            f"{address}class/{route}", method="POST", body=body, request_timeout=60
        )
        return dict(json.loads(reply.body))

    for solved in range(1, PUZZLES + 1):
        await asyncio.sleep(dice.uniform(0, 2 * SECONDS_A_PUZZLE))
        marks = [codes.Mark("first" if at < solved else "unreached") for at in range(PUZZLES)]
        code, start = codes.encode(codes.Result(done.tag, seat, tuple(marks))), time.time()
        await post(
            "report",
            seat=seat,
            serial=solved,
            code=code,
            at=solved,
            tries=0,
            answers={},
            join=False,
        )
        sent[f"{seat}/{solved}"] = (start, time.time())


def _room(address: str, link: str, pupils: int) -> Sent:
    async def work() -> None:
        AsyncHTTPClient.configure(None, max_clients=2 * pupils)
        done = Assignment.parse(link)
        await asyncio.gather(*(_pupil(address, done, seat + 1, sent) for seat in range(pupils)))

    sent: Sent = {}
    asyncio.run(work())
    return sent


def live_class(bench: Bench) -> Iterator[Row]:
    for pupils, target in ((300, 2),):
        done = Assignment(book=tuple(f"no-capture-{n + 1}" for n in range(PUZZLES)))
        with (
            tempfile.TemporaryDirectory() as data,
            serving(bench.site, classroom_host="localhost", data=Path(data)) as server,
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere,
        ):
            page = bench.cold_page()
            page.goto(server.teachers_address())
            page.wait_for_selector("[data-line=up]")
            page.get_by_label("Paste the set’s link").fill(str(done))
            page.keyboard.press("Enter")
            page.wait_for_selector(".ct-grid")
            page.evaluate(WATCH_THE_GRID)
            sent = elsewhere.submit(_room, server.address, str(done), pupils).result()
            page.wait_for_timeout(5000)
            painted = page.evaluate("painted")
            page.close()
        lost = pupils * PUZZLES - len(painted.keys() & sent.keys())
        waits = [
            painted[key] / 1000 - start for key, (start, _end) in sent.items() if key in painted
        ]
        answers = [end - start for start, end in sent.values()]
        wait, answer = (quantiles(times, n=20)[-1] for times in (waits, answers))
        yield (
            f"An attempt is in the grid, with {pupils} pupils",
            f"{wait:.2f} s; {lost} of {len(sent):,} lost",
            f"{answer:.3f} s for the server’s reply",
            f"{target} s; none lost",
            wait <= target and not lost,
        )
