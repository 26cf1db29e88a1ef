"""The engine's speed: natively beside python-chess, and in Pyodide."""

import json
import random
import time
from collections.abc import Iterator
from importlib import import_module
from itertools import islice, product
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import chess
from playwright.sync_api import Page

from benchmarks import crowded as tables
from benchmarks.pages import Bench, Row
from casino_tutor import Round
from casino_tutor.formats import codes
from casino_tutor.formats.sets import Assignment
from casino_tutor.protocol import respond
from casino_tutor.tutor.practice import generator
from casino_tutor.tutor.rulebook.mistakes import KINDS

PLIES = 4800
PLY_RUNS = 25
THINKING_ROUNDS = 4
TABLES_TRIED = 600
LOADED = "import sys; ' '.join(name for name in sys.modules if name.startswith('casino_tutor'))"
TIMED = """async request => { const start = performance.now();
  const reply = await casino.ask(request); if (reply.error) throw reply.error;
  return performance.now() - start; }"""


def _casino_rate(form: str, seed: int) -> float:
    choose, start = random.Random(seed).choice, time.process_time()
    for number in range(PLIES // 48):
        round_ = Round.deal(form, 2, f"{seed}/{number}")
        while not round_.is_over:
            round_ = round_.play(choose(list(round_.position.legal_moves())))
    return PLIES / (time.process_time() - start)


def _chess_rate(seed: int) -> float:
    choose, start, board = random.Random(seed).choice, time.process_time(), chess.Board()
    for _ in range(PLIES):
        moves = list(board.legal_moves)
        if not moves or board.ply() >= 100:
            board = chess.Board()
            moves = list(board.legal_moves)
        board.push(choose(moves))
    return PLIES / (time.process_time() - start)


def plies(bench: Bench) -> Iterator[Row]:
    runs = [
        (_chess_rate(n), _casino_rate("norwegian", n), _casino_rate("american", n))
        for n in range(PLY_RUNS)
    ]
    baseline, *rates = map(median, zip(*runs, strict=True))
    for form, rate in zip(("norwegian", "american"), rates, strict=True):
        yield (
            f"Random plies a second, `{form}`",
            f"{rate:,.0f}, {rate / baseline:.2f}×",
            f"{baseline:,.0f}, python-chess",
            "1.5×",
            rate >= baseline * 1.5,
        )


def _engine_page(bench: Bench, path: str = "tools/play") -> Page:
    page = bench.cold_page()
    page.goto(f"{bench.url}book/{path}.html")
    page.evaluate("casino.ask({op: 'rules', rules: 'norwegian'})")
    return page


def first_game(bench: Bench) -> Iterator[Row]:
    """What is sent for a first game, then for a change of language, and what Python loads for it."""
    context, paths = bench.browser.new_context(service_workers="block"), []
    context.on("request", lambda request: paths.append(urlsplit(request.url).path))

    def play(edition: str) -> Page:
        page = context.new_page()
        page.goto(f"{bench.url}{edition}book/tools/play.html")
        page.click("[data-action=play-now]")
        game = {
            "v": 1,
            "rules": "norwegian",
            "seats": ["expert"] * 2,
            "names": ["A", "B"],
            "seed": 1,
            "moves": [],
        }
        page.evaluate(TIMED, {"op": "game-think", "game": game})
        page.evaluate("localStorage.clear()")
        return page

    def megabytes(wanted: set[str], encodings: str) -> float:
        asked = (
            Request(bench.url + path[1:], headers={"Accept-Encoding": encodings}) for path in wanted
        )
        return sum(len(urlopen(each).read()) for each in asked) / 1e6

    worker, first = play("").workers[0], set(paths)
    games, everything = (
        worker.evaluate("code => pyodide.runPython(code)", f"{before}\n{LOADED}").split()
        for before in ("", "from casino_tutor.protocol import registry; registry.every_operation()")
    )
    play("nb/")
    ours, zipped = megabytes(first, "gzip, br"), megabytes(first, "gzip")
    yield (
        "A first game, with Brotli",
        f"{ours:.2f} MB",
        f"{zipped:.2f} MB with gzip",
        "4.5 MB",
        ours <= 4.5,
    )
    more = set(paths) - first
    yield (
        "Then the same in Norwegian",
        f"{megabytes(more, 'gzip, br'):.2f} MB",
        f"{ours:.2f} MB for the first",
        "no Pyodide",
        not any("pyodide" in path for path in more),
    )

    def size(modules: list[str]) -> str:
        files = (Path(str(import_module(name).__file__)) for name in modules)
        return (
            f"{len(modules)} modules, {sum(file.read_bytes().count(10) for file in files):,} lines"
        )

    yield (
        "Python that a game loads",
        size(games),
        f"{size(everything)} for every page",
        "less",
        len(games) < len(everything),
    )
    context.close()


def thinking(bench: Bench) -> Iterator[Row]:
    page = _engine_page(bench)
    times: dict[str, list[float]] = {"expert": [], "counter": []}
    for form, seed in product(("norwegian", "american"), range(THINKING_ROUNDS)):
        moves: list[str] = []
        game = {"v": 1, "rules": form, "names": ["A", "B"], "seed": seed, "moves": moves}
        for _ in range(48):
            for level, taken in times.items():
                request = {"op": "game-think", "game": game | {"seats": [level] * 2}}
                taken.append(page.evaluate(TIMED, request) / 1000)
            moves.append(respond({**request, "game": game | {"seats": ["expert"] * 2}})["move"])
    ours, baseline = (f"{median(each):.2f} s, slowest {max(each):.2f} s" for each in times.values())
    yield (
        "A move of `expert` in Pyodide",
        ours,
        f"{baseline}, `counter`",
        "1 s",
        max(times["expert"]) < 1,
    )
    page.close()


def crowded(bench: Bench) -> Iterator[Row]:
    page = _engine_page(bench)
    worker = page.workers[0]
    worker.evaluate("code => { pyodide.runPython(code) }", Path(tables.__file__).read_text("utf-8"))

    def worst(size: int) -> list[float]:
        candidates = [
            tables.candidate(size, seed) for seed in range(TABLES_TRIED if size > 8 else 20)
        ]
        timed = [
            (tables.seconds(exercise), exercise)
            for exercise in filter(tables.is_solvable, candidates)
        ]
        slowest = [max(timed, key=lambda pair: pair[0][part])[1] for part in range(3)]
        calls = [f"str(seconds({exercise!r}))" for exercise in slowest]
        found = [
            json.loads(worker.evaluate("code => pyodide.runPython(code)", call)) for call in calls
        ]
        return [max(times) for times in zip(*found, strict=True)]

    def shown(times: list[float]) -> str:
        return ", ".join(f"{each:.2f}" for each in times) + " s"

    baseline = worst(8)
    for size in (16, 20, 40):
        times = worst(size)
        megabytes = worker.evaluate("pyodide._module.HEAPU8.length") / 1e6
        holds = megabytes < 200 and all(
            t <= limit for t, limit in zip(times, (0.1, 1, 3), strict=True)
        )
        yield (
            f"Verdict, hint and computer move on {size} cards",
            f"{shown(times)}; {megabytes:.0f} MB",
            f"{shown(baseline)} on 8",
            "0.1, 1, 3 s; 200 MB",
            holds,
        )
    page.close()


def scaling(bench: Bench) -> Iterator[Row]:
    page, dice = _engine_page(bench, "teach/results"), random.Random(1)
    assignment = Assignment("Sums", book=tuple("abcdefghij"))

    def grid(pupils: int) -> float:
        def marks() -> tuple[codes.Mark, ...]:
            return tuple(
                codes.Mark(dice.choice(["helped", "missed"]), dice.choice(list(KINDS)))
                for _ in range(10)
            )

        lines = (
            f"Pupil Name\t{codes.encode(codes.Result(assignment.tag, seat + 1, marks()))}"
            for seat in range(pupils)
        )
        request = {"op": "grid", "set": str(assignment), "text": "\n".join(lines)}
        return median(page.evaluate(TIMED, request) for _ in range(7))

    def importing(count: int) -> float:
        puzzles = islice(generator.puzzles("groups", 4, "norwegian", count, "1"), count)
        sheet = "hand,table,goal\n" + "".join(
            f"{p['hand']},{p['table']},{p['goal']}\n" for p in puzzles
        )
        page.evaluate("localStorage.clear()")
        page.get_by_role("button", name="My own puzzles").click()
        start = time.perf_counter()
        page.get_by_label("Or open a CSV").set_input_files(
            {"name": "a.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
        )
        page.get_by_text(f"Kept {count} of {count}").wait_for(timeout=120_000)
        return time.perf_counter() - start

    small, large = grid(28), grid(280)
    yield (
        "Grid for 280 pupils",
        f"{large:.0f} ms, {large / small:.1f}×",
        f"{small:.0f} ms for 28",
        "12×",
        large <= 12 * small,
    )
    small, large = importing(100), importing(1000)
    yield (
        "Import of 1,000 puzzles",
        f"{large:.1f} s, {large / small:.1f}×",
        f"{small:.1f} s for 100",
        "12×; 20 s",
        large <= min(12 * small, 20),
    )
    page.close()
