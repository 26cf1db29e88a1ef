"""The longest task on the page's thread while cards move, on a CPU slowed four times."""

import json
from collections.abc import Callable, Iterator
from statistics import median

from playwright.sync_api import Page

from benchmarks.pages import Bench, Row
from casino_tutor import choose_move
from casino_tutor.play.replay import Replay
from casino_tutor.tutor.board.views import pointer
from tests.samples import STORED

RUNS = 5
TURNS = 6  # enough to cross a deal
LIMIT_MS = 50
# Without "-*", Chromium also traces every default category, which lengthens the tasks it times.
TASKS_ALONE = ["-*", "disabled-by-default-devtools.timeline"]
PHONE = {"width": 390, "height": 664}
# The page makes the moves itself, since a driver's scripts would run on its slowed CPU too.
PLAY = """async ({ selector, attempts }) => {
  const board = document.querySelector(selector);
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  for (const { card, piles, action } of attempts) {
    for (const part of [...[card, ...piles].map((name) => `[data-card="${name}"]`), `[data-action=${action}]`]) {
      board.querySelector(part).click();
      await pause(200);
    }
    while (board.matches("[data-busy], [data-phase=busy]")) await pause(100);
    await pause(1500);
  }
}"""


def _longest_task(page: Page, work: Callable[[], object]) -> float:
    browser = page.context.browser
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    browser.start_tracing(page=page, categories=TASKS_ALONE)
    work()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.close()
    main = {
        (e["pid"], e["tid"]) for e in events if e.get("args", {}).get("name") == "CrRendererMain"
    }
    return (
        max(
            e.get("dur", 0)
            for e in events
            if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main
        )
        / 1000
    )


def _open(bench: Bench, path: str, ready: str, script: str = "") -> Page:
    page = bench.cold_page()
    page.set_viewport_size(PHONE)
    page.add_init_script(script)
    page.goto(f"{bench.url}book/{path}")
    page.locator(ready).scroll_into_view_if_needed()
    page.wait_for_timeout(2000)
    return page


def _puzzle(bench: Bench) -> float:
    page = _open(bench, "norwegian/capturing.html#no-capture-4", "html[data-ready] #no-capture-4")
    attempts = [
        {"action": "capture", "card": "5S", "piles": piles} for piles in (["9C"], ["5H", "5D"])
    ]
    return _longest_task(
        page, lambda: page.evaluate(PLAY, {"selector": "#no-capture-4", "attempts": attempts})
    )


def _game(bench: Bench) -> float:
    game, attempts = STORED["game"] | {"moves": []}, []
    saved = json.dumps(json.dumps({"v": 1, "game": game, "pace": 600}))
    for _ in range(TURNS):
        move = choose_move(Replay(game).round.view(), "greedy")
        attempts.append(pointer(move))
        game["moves"].append(str(move))
        game["moves"].append(Replay(game).think()["move"])
    page = _open(
        bench,
        "tools/play.html",
        "[data-phase=turn]",
        f"localStorage['casino-tutor:game'] ??= {saved}",
    )
    return _longest_task(
        page, lambda: page.evaluate(PLAY, {"selector": ".ct-game", "attempts": attempts})
    )


def _scrolling(bench: Bench) -> float:
    page = _open(bench, "teach/guide.html", "html[data-ready] h1")
    scroll = """async () => {
      for (let step = 0; step < 20; step++) await new Promise(requestAnimationFrame).then(() => scrollBy(0, 200));
    }"""
    return _longest_task(page, lambda: page.evaluate(scroll))


def motion(bench: Bench) -> Iterator[Row]:
    runs = [(_scrolling(bench), _puzzle(bench), _game(bench)) for _ in range(RUNS)]
    baseline, *cases = zip(*runs, strict=True)
    for name, times in zip(("a puzzle", "a game"), cases, strict=True):
        yield (
            f"Longest task while cards move in {name}",
            f"{median(times):.0f} ms, worst run {max(times):.0f}",
            f"{median(baseline):.0f} ms, scrolling a text page",
            f"{LIMIT_MS} ms",
            max(times) <= LIMIT_MS,
        )
