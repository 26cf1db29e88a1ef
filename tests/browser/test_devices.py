"""Old, slow and Apple devices, as far as Chromium can stand in for them."""

import struct
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.chromium import CLASSROOM_HOST

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
# Pyodide's own record of the wasm-gc function that it calls C through. 0 is none.
CALLS_THROUGH = """() => {
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset } = pyodide._module;
  return HEAP32[(__PyRuntime + HEAP32[offset / 4]) / 4];
}"""
NO_STATIC_BLOCKS = """Function = new Proxy(Function, { construct: (Real, [code]) =>
  new Real(code.replace("static {", "static ! {")) })"""
NO_MODULE_WORKERS = "Worker = class extends Worker { constructor(address) { super(address) } }"
WATCH_ASKING = """if (navigator.storage)
  navigator.storage.persist = async () => void (localStorage.asked = +(localStorage.asked ?? 0) + 1);
  if (navigator.storage) navigator.storage.persisted = async () => Boolean(localStorage.granted)"""
# A generated theme, since the first rated puzzles need no engine.
PRACTICE, BOARD = (
    "tools/practice.html#v=1&theme=legal&end=1",
    "[data-casino-board] [data-zone=hand]",
)


@pytest.mark.parametrize(
    ("user_agent", "is_safe"),
    [
        (f"{MAC} Version/18.3 Safari/605.1.15", True),  # an iPad, as it comes
        (MAC, True),  # from its home screen
        (f"Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) {WEBKIT} CriOS/133.0 Safari/604.1", True),
        (None, False),
    ],
)
@pytest.mark.pyodide
def test_webkit_is_kept_off_wasm_gc(visit, user_agent, is_safe):
    page = visit(PRACTICE, user_agent=user_agent)
    expect(page.locator(BOARD)).to_be_visible()
    assert (page.workers[0].evaluate(CALLS_THROUGH) == 0) == is_safe


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        (NO_STATIC_BLOCKS, "too old for the game. It needs Safari 16.4"),
        (NO_MODULE_WORKERS, "too old for the game"),
        ("delete window.WebAssembly", "switched off"),
    ],
)
@pytest.mark.pyodide
def test_a_browser_without_the_engine_is_told_why_before_any_download(
    visit, new_context, lack, words
):
    context, asked = new_context(), []
    context.add_init_script(lack)
    context.on("request", lambda request: asked.append(request.url))
    page = visit(PRACTICE, context)
    expect(page.locator("main")).to_contain_text(words)
    expect(page.locator("main")).to_contain_text("still work here")
    assert not [address for address in asked if "worker.js" in address]
    driver.solve_the_front_page(visit("index.html", page))


@pytest.mark.parametrize(
    ("file", "content_type"),
    [("pyodide.asm.mjs", "text/javascript"), ("pyodide.asm.wasm", "application/wasm")],
)
@pytest.mark.pyodide
def test_an_engine_that_the_browser_cannot_read_is_not_called_a_failed_download(
    visit, new_context, file, content_type
):
    context = new_context()
    context.route(
        f"**/{file}", lambda route: route.fulfill(content_type=content_type, body="from the future")
    )
    page = visit(PRACTICE, context)
    expect(page.locator("main")).to_contain_text("probably too old")
    expect(page.locator("[data-notice=engine]")).to_have_count(0)


@pytest.mark.parametrize("file", ["pyodide.mjs", "pyodide.asm.mjs"])
@pytest.mark.pyodide
def test_a_failed_download_is_told_before_the_engine_is_asked_anything(
    visit, new_context, problems, file
):
    context = new_context()
    context.route(f"**/{file}", lambda route: route.abort())
    page = visit("tools/play.html", context)
    expect(page.locator("[data-notice=engine]")).to_contain_text("could not be downloaded")
    context.unroute(f"**/{file}")
    page.locator("[data-action=retry]").click()
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    driver.excuse_failed_loads(problems)


def test_a_browser_too_old_for_any_board_is_told_so(visit, new_context):
    page = visit("index.html")
    expect(page.locator("[data-notice=old]")).to_have_count(0)
    page.add_init_script("delete window.structuredClone")
    page.reload()
    expect(page.locator("[data-notice=old]")).to_contain_text("You can still read")


def held_back(context, file):
    held = []
    context.clock.install()
    context.route(f"**/{file}", lambda route: held.append(route))
    return held


@pytest.mark.pyodide
def test_a_slow_start_is_waited_for(visit, new_context):
    """Everything is downloaded but Pyodide's script, which is as silent as compiling is."""
    context = new_context()
    held = held_back(context, "pyodide.asm.mjs")
    page = visit(PRACTICE, context)
    notice = page.locator("[data-notice=engine]")

    def is_still_starting_after_a_silence():
        context.clock.fast_forward(31_000)
        return "still starting" in notice.inner_text()

    driver.wait_until(page, lambda: held)
    driver.wait_until(page, is_still_starting_after_a_silence)
    expect(notice.get_by_role("button")).to_have_count(0)
    context.clock.fast_forward(301_000)
    expect(notice.get_by_role("button")).to_have_text("Try again")
    held[0].continue_()
    expect(page.locator(BOARD)).to_be_visible()
    expect(notice).to_have_count(0)
    assert len(held) == 1


@pytest.mark.parametrize("impatient", [False, True])
@pytest.mark.pyodide
def test_a_stalled_download_can_be_waited_for_or_tried_again(visit, new_context, impatient):
    """The first small file arrives, and the two large ones do not."""
    context = new_context()
    held = held_back(context, "{pyodide.asm.wasm,python-zip.wasm}")
    page = visit(PRACTICE, context)
    expect(page.locator("[data-notice=engine] progress[value]")).to_be_visible()
    driver.wait_until(page, lambda: len(held) == 2)
    context.clock.fast_forward(31_000)
    expect(page.locator("[data-notice=engine]")).to_contain_text("stalled")
    if impatient:
        page.locator("[data-action=retry]").click()
        driver.wait_until(page, lambda: len(held) == 4)
    for route in held[-2:]:
        route.continue_()
    expect(page.locator(BOARD)).to_be_visible()
    assert len(held) == 2 + 2 * impatient


def test_the_browser_is_asked_once_to_keep_work_and_its_answer_is_shown(visit, new_context):
    context = new_context()
    context.add_init_script(WATCH_ASKING)
    page = visit("norwegian/deal.html", context)
    assert page.evaluate("localStorage.asked") is None
    for _ in range(2):
        driver.solve_the_front_page(visit("index.html", page))
    assert page.evaluate("localStorage.asked") == "1"
    for path in ("learn.html", "teach/results.html"):
        expect(visit(path, page).locator("[data-kept]")).to_contain_text("seven days")
    page.evaluate("localStorage.granted = 'yes'")
    expect(visit("learn.html", page).locator("[data-kept]")).to_contain_text("has agreed")
    page.get_by_role("link", name="How to keep it").click()
    expect(page.locator(":target")).to_contain_text("home screen")


def test_plain_http_has_nobody_to_ask(visit, book_url):
    book = book_url.replace("localhost", CLASSROOM_HOST)
    driver.solve_the_front_page(page := visit(f"{book}index.html"))
    expect(visit(f"{book}learn.html", page).locator("[data-kept]")).to_contain_text("seven days")


def test_the_book_can_go_on_a_home_screen(visit, book_url):
    page = visit("norwegian/deal.html")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = page.request.get(found["url"]).json()
    assert manifest["display"] == "standalone"
    assert urljoin(found["url"], manifest["start_url"]) == f"{book_url}index.html"
    assert book_url.startswith(urljoin(found["url"], manifest["scope"]))
    apple = page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")
    icons = {urljoin(found["url"], icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    assert apple in icons and set(icons.values()) == {"192x192", "512x512"}
    for address, sizes in icons.items():
        assert (
            "{}x{}".format(*struct.unpack(">II", page.request.get(address).body()[16:24])) == sizes
        )
