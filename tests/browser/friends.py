"""A player in the page, and a server that can be killed."""

import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from casino_tutor.site import sources
from tests.browser.chromium import CLASSROOM_HOST
from tests.server.test_class_server import COMMAND

# The table's pauses pass at once. Patience with the network stays as it is.
QUICK = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...given) => wait(then, ms < 2500 ? Math.min(ms, 20) : ms, ...given);
}"""
# She takes a card of the same rank if she can, or else trails, for so many turns.
PLAY_ON = """([turns, last]) => {
  const rank = (card) => card.dataset.card.slice(0, -1);
  const timer = setInterval(() => {
    const board = document.querySelector("[data-casino-board][data-phase=turn]");
    if (!board) return;
    const cards = (zone) => [...board.querySelectorAll(`[data-zone=${zone}] button[data-card]`)];
    const hand = last ? cards("hand").reverse() : cards("hand");
    const likes = (own) => cards("table").filter((each) => rank(each) === rank(own));
    const pairs = hand.flatMap((own) => likes(own).map((each) => [own, each]));
    const isRefused = board.querySelector("[role=status]").dataset.verdict === "illegal";
    if (!isRefused && !turns--) return clearInterval(timer);
    const picked = (!isRefused && pairs[0]) || [hand[0]];
    for (const card of picked) card.click();
    board.querySelector(`[data-action=${picked[1] ? "capture" : "trail"}]`).click();
  }, 30);
}"""


def play_on(page, turns=1000, from_the_right=False):
    page.evaluate(PLAY_ON, [turns, from_the_right])


def board_of(page):
    return page.locator("[data-casino-board]")


def expect_phase(page, phase):
    expect(board_of(page)).to_have_attribute("data-phase", phase, timeout=40_000)


def hand_of(page):
    return page.locator("[data-zone=hand] [data-card]").evaluate_all(
        "cards => cards.map(card => card.dataset.card)"
    )


@contextmanager
def killable_server(site, data, port):
    """The real command, at an address with plain http. Leaving the block kills it."""
    url = f"http://{CLASSROOM_HOST}:{port}/"
    command = [
        sys.executable,
        "-c",
        COMMAND.replace("Path(sys.argv[1])", f"Path({str(site)!r})"),
        data,
    ]
    with subprocess.Popen(
        [*command, "--port", str(port), "--url", url],
        cwd=sources.ROOT,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert any("#key=" in line for line in process.stdout)
            yield f"{url}book/"
        finally:
            process.kill()
