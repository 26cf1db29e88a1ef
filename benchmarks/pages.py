"""What pages weigh, and how soon they answer."""

import gzip
import http.client
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from casino_tutor.site import pyodide, unit
from casino_tutor.site.catalogue import book_puzzles
from casino_tutor.site.stages import stages
from tests.serving import serving

Row = tuple[str, str, str, str, bool]
RUNS = int(os.environ.get("RUNS", 21))
BYTES_A_SECOND = 10_000_000 / 8
PUPILS = 28
# The page reports its own time. Polling it would run the driver's scripts on its slowed CPU.
FINISH = 'const finish = () => console.info("finished", performance.now());'
FIRST_VERDICT = """
  const timer = setInterval(() => {
    const board = document.querySelector("BOARD[data-live]:has([data-action=capture])");
    if (!board) return;
    clearInterval(timer);
    board.scrollIntoView();
    board.querySelector("[data-zone=hand] button").click();
    board.querySelector("[data-zone=table] button").click();
    board.querySelector("[data-action=capture]").click();
    // After the next paint, so that the verdict is really on the screen.
    const status = board.querySelector("[role=status]");
    const painted = () => requestAnimationFrame(() => setTimeout(finish));
    new MutationObserver(() => status.dataset.verdict && painted()).observe(status, { attributes: true });
  }, 4);
"""
LOADED = 'addEventListener("load", () => requestAnimationFrame(() => setTimeout(finish)));'
ENGINE_READY = 'addEventListener("casino-engine", finish);'
PLAY_NOW = """
  const timer = setInterval(() => {
    document.querySelector("[data-action=play-now]")?.click();
    const card = document.querySelector("[data-phase=turn] [data-zone=hand] button");
    if (card) {
      card.click();
      document.querySelector("[data-action=trail]").click();
    }
    if (!document.querySelector("[data-zone=table] [data-played]")) return;
    clearInterval(timer);
    requestAnimationFrame(() => setTimeout(finish));
  }, 4);
"""
STOCK_PAGE = """<script>new Worker("worker.js", {type: "module"}).onmessage =
  () => dispatchEvent(new Event("casino-engine"));</script>"""
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(1);'

IPYTHON_WORKER = STOCK_WORKER.replace(
    "await loadPyodide();",
    "(await loadPyodide()).runPython(\"import IPython; IPython.InteractiveShell().run_cell('1')\");",
)
IPYTHON = (
    "asttokens", "executing", "ipython", "ipython-pygments-lexers", "prompt-toolkit", "pure-eval",
    "pygments", "stack-data", "traitlets", "typing-extensions", "wcwidth",
)  # fmt: skip
FIRST_RUN = """
  addEventListener("load", () => document.querySelector("[data-action=run]").click());
  const timer = setInterval(() => document.querySelector("[data-ran] pre") && finish(clearInterval(timer)), 4);
"""


class Bench(NamedTuple):
    browser: Browser
    site: Path
    url: str

    def cold_page(self) -> Page:
        return self.browser.new_page(service_workers="block")

    def requests_of(self, url: str) -> list[str]:
        """The paths that a page loads from its own host, with every puzzle live."""
        page, paths = self.cold_page(), []
        own = urlsplit(url).netloc
        page.route(lambda address: urlsplit(address).netloc != own, lambda route: route.abort())
        page.on(
            "response", lambda response: response.ok and paths.append(urlsplit(response.url).path)
        )
        page.goto(url)
        if "/work.html" in url:
            page.locator("[name=seat]").fill("1")
            page.keyboard.press("Enter")
            page.wait_for_selector("[data-live]")
        page.wait_for_load_state("networkidle")
        page.wait_for_timeout(200)
        page.close()
        return list(dict.fromkeys(paths))

    def ready_made_sets(self) -> list[str]:
        lessons = (
            lesson for week in unit.weeks(self.site.parents[1]) for lesson in week["lessons"]
        )
        return [f"{self.url}book/teach/work.html#{lesson}" for lesson in lessons]

    def time_of(self, url: str, script: str, throttled: bool) -> float:
        page = self.cold_page()
        page.add_init_script(FINISH + script)
        if throttled:
            session = page.context.new_cdp_session(page)
            speed = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
            session.send("Network.enable")
            session.send(
                "Network.emulateNetworkConditions", {"offline": False, "latency": 20, **speed}
            )
            session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        with page.expect_console_message(lambda said: said.text.startswith("finished")) as message:
            page.goto(url, wait_until="commit")
        page.close()
        return float(message.value.text.split()[1])


def _kilobytes(folder: Path, paths: list[str]) -> float:
    return sum(len(gzip.compress((folder / p.lstrip("/")).read_bytes(), 6)) for p in paths) / 1000


def weight(bench: Bench) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        stock = Path(folder)
        (stock / "_toc.yml").write_text("format: jb-book\nroot: index\n")
        (stock / "index.md").write_text("# A page\n\nSome text.\n")
        subprocess.run(
            [Path(sys.executable).with_name("jupyter-book"), "build", stock],
            check=True,
            capture_output=True,
        )
        with serving(built := stock / "_build" / "html") as server:
            baseline = _kilobytes(
                built, bench.requests_of(f"http://localhost:{server.port}/index.html")
            )
    chapters = sorted({puzzle["page"] for puzzle in book_puzzles()})
    lessons = [f"{bench.url}{edition}{page}.html" for page in chapters for edition in ("", "nb/")]
    staged = [
        f"{bench.url}{edition}book/learn.html#{each.id}/1"
        for each in stages()
        for edition in ("", "nb/")
    ]
    for name, urls, most in (
        ("lesson page", lessons, 100),
        ("stage", staged, 110),
        ("ready-made set", bench.ready_made_sets(), 100),
    ):
        loads = [bench.requests_of(url) for url in urls]
        heaviest = max(_kilobytes(bench.site, paths) for paths in loads)
        light = heaviest <= most and not any("pyodide" in path for paths in loads for path in paths)
        yield (
            f"Heaviest {name}, gzipped",
            f"{heaviest:.0f} kB",
            f"{baseline:.0f} kB, a stock page",
            f"{most} kB, no Pyodide",
            light,
        )


def twins(bench: Bench) -> Iterator[Row]:
    pages = sorted(
        path.relative_to(bench.site).as_posix()
        for path in bench.site.glob("book/**/*.html")
        if b"http-equiv" not in path.read_bytes()
    )
    first_set = bench.ready_made_sets()[0].removeprefix(bench.url)
    weights = []
    for page in (first_set if "work.html" in name.split("/") else name for name in pages):
        loads = (bench.requests_of(f"{bench.url}{edition}{page}") for edition in ("", "nb/"))
        # Pyodide would hide the difference.
        english, ours = (
            _kilobytes(bench.site, [path for path in paths if "pyodide" not in path])
            for paths in loads
        )
        weights.append((ours / english, ours, english))
    ratio, ours, english = max(weights)
    yield (
        "Norwegian page that most outweighs its twin",
        f"{ours:.0f} kB, {ratio:.2f}×",
        f"{english:.0f} kB in English",
        "1.1×",
        ratio <= 1.1,
    )


def _in_turn(*measures: Callable[[], float]) -> list[float]:
    """Medians of runs taken in turn, so that a busy moment falls on all of them."""
    return [
        median(times)
        for times in zip(*([measure() for measure in measures] for _ in range(RUNS)), strict=True)
    ]


def first_verdict(bench: Bench) -> Iterator[Row]:
    def lesson(page: str, board: str) -> Callable[[], float]:
        script = FIRST_VERDICT.replace("BOARD", board)
        return lambda: bench.time_of(f"{bench.url}book/{page}.html", script, True)

    cases = {
        "First verdict on the front page": lesson("index", ""),
        "First verdict on “Capturing and trailing”": lesson("norwegian/capturing", ""),
        "First verdict on “Builds” (American)": lesson("american/builds", ""),
        "First verdict in Practice": lesson("tools/practice", ""),
    }
    text, *times = _in_turn(
        lambda: bench.time_of(f"{bench.url}book/teach/accessibility.html", LOADED, True),
        *cases.values(),
    )
    for name, ours in zip(cases, times, strict=True):
        baseline = f"{text:.0f} ms, a text page"
        target = 1.3 if "front" in name else 2 if "Practice" in name else 1.5
        yield (
            name,
            f"{ours:.0f} ms, {ours / text:.2f}×",
            baseline,
            f"{target}×",
            ours <= target * text,
        )


def engine_start(bench: Bench) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        stock = shutil.copytree(pyodide.stock(), Path(folder) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE)
        (stock / "worker.js").write_text(STOCK_WORKER)
        with serving(stock) as server:
            baseline, ready, playable = _in_turn(
                lambda: bench.time_of(f"http://localhost:{server.port}/", ENGINE_READY, False),
                lambda: bench.time_of(f"{bench.url}book/tools/play.html", ENGINE_READY, False),
                lambda: bench.time_of(f"{bench.url}book/tools/play.html", PLAY_NOW, False),
            )
    for name, ours, target in (
        ("“Play now” to the first card played", playable, 0.35),
        ("Engine ready on Play", ready, 0.35),
    ):
        figure = f"{ours:.0f} ms, {ours / baseline:.2f}×"
        yield (
            name,
            figure,
            f"{baseline:.0f} ms, stock Pyodide",
            f"{target}×",
            ours <= target * baseline,
        )


def first_run(bench: Bench) -> Iterator[Row]:
    """thebe-lite fetches its Python from other hosts, so the baseline is the least that its kernel must do."""
    with tempfile.TemporaryDirectory() as folder:
        stock = shutil.copytree(pyodide.stock(), Path(folder) / "stock")
        with zipfile.ZipFile(stock / "python_stdlib.zip", "a", zipfile.ZIP_DEFLATED) as library:
            for file in (file for name in IPYTHON for file in metadata.files(name) or []):
                if file.suffix in (".py", ".json") and file.parts[0] != "..":
                    library.write(file.locate(), file.as_posix())
        (stock / "index.html").write_text(STOCK_PAGE)
        (stock / "worker.js").write_text(IPYTHON_WORKER)
        chapter = f"{bench.url}book/skills/python.html"
        theirs = _kilobytes(stock, [path.name for path in stock.iterdir()]) / 1000
        with serving(stock) as server:
            baseline, ours = _in_turn(
                lambda: bench.time_of(f"http://localhost:{server.port}/", ENGINE_READY, False),
                lambda: bench.time_of(chapter, FIRST_RUN, False),
            )
    (assets,) = bench.site.glob("_static/casino/*")
    runtime = [
        f"pyodide/{name}" for name in {*pyodide.SHA256, pyodide.CELLS_ZIP} - {"python_stdlib.zip"}
    ]
    size = _kilobytes(assets, ["code.js", "cells-worker.js", *runtime]) / 1000
    yield (
        "A cell’s first run",
        f"{ours:.0f} ms, {ours / baseline:.2f}×; {size:.1f} MB",
        f"{baseline:.0f} ms; {theirs:.1f} MB, stock Pyodide with IPython",
        "1×",
        ours <= baseline,
    )


def whole_class(bench: Bench) -> Iterator[Row]:
    paths = bench.requests_of(bench.ready_made_sets()[0])
    lock, line_free_at = threading.Lock(), 0.0

    def carry(size: int) -> None:
        """One line for everyone: each piece waits its turn on it."""
        nonlocal line_free_at
        with lock:
            until = line_free_at = max(line_free_at, time.perf_counter()) + size / BYTES_A_SECOND
        time.sleep(max(0, until - time.perf_counter()))

    def pupil(_: int) -> tuple[int, int]:
        connection, received, errors = (
            http.client.HTTPConnection(urlsplit(bench.url).netloc, timeout=60),
            0,
            0,
        )
        for path in paths:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            response = connection.getresponse()
            errors += response.status != 200
            while piece := response.read(8192):
                carry(len(piece))
                received += len(piece)
        return received, errors

    start = time.perf_counter()
    with ThreadPoolExecutor(PUPILS) as pool:
        received, errors = map(sum, zip(*pool.map(pupil, range(PUPILS)), strict=True))
    ours, needed = time.perf_counter() - start, received / BYTES_A_SECOND
    yield (
        f"{PUPILS} cold clients on 10 Mbit/s",
        f"{ours:.2f} s, {ours / needed:.2f}×, {errors} errors",
        f"{needed:.2f} s for the bytes",
        "1.5×",
        ours <= 1.5 * needed and not errors,
    )
