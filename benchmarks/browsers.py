"""A lesson and a round of a game in Firefox and in WebKit.

xvfb-run python -m benchmarks.browsers     needs firefox-esr, geckodriver and WebKitWebDriver
"""

import json
import shutil

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.ui import Select, WebDriverWait

from casino_tutor.site import build
from casino_tutor.site.catalogue import book_puzzles
from tests.browser.driver import replies
from tests.serving import serving

LESSON = "book/norwegian/capturing"


def firefox() -> webdriver.Remote:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit() -> webdriver.Remote:
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    )


def try_out(browser: webdriver.Remote, url: str) -> str:
    def find(selector: str) -> WebElement:
        return WebDriverWait(browser, 90, 0.1).until(
            lambda _: browser.find_element(By.CSS_SELECTOR, selector)
        )

    def click(selector: str) -> None:
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", find(selector))
        find(selector).click()

    browser.get(f"{url}{LESSON}.html")
    puzzles = [
        p
        for p in book_puzzles()
        if p["page"] == LESSON and p["goal"] not in ("legal", "number", "every-capture")
    ]
    for puzzle in puzzles:
        attempt = next(a for a, reply in replies(puzzle) if reply["verdict"] == "solved")
        for card in (attempt["card"], *attempt["piles"]):
            click(f"#{puzzle['id']} button[data-card='{card}']")
        click(f"#{puzzle['id']} [data-action={attempt['action']}]")
        find(f"#{puzzle['id']} [data-verdict=solved]")

    browser.get(f"{url}book/tools/play.html")
    click("[data-set-up] summary")
    Select(find("[name=seat2]")).select_by_value("expert")
    click("[data-casino-page] form .ct-primary")
    click("[data-action=more]")
    Select(find(".ct-extras select")).select_by_value("600")
    click("[data-action=more]")
    for _ in range(24):
        click("[data-phase=turn] [data-zone=hand] button")
        click("[data-action=trail]")
        find("[data-phase=busy]")
    find(".ct-sheet")
    moves = json.loads(browser.execute_script("return localStorage['casino-tutor:game']"))["game"][
        "moves"
    ]
    return f"{len(puzzles)} puzzles solved, and a round of {len(moves)} moves against the expert counted"


def main() -> None:
    with serving(build.build()) as server:
        for start in (firefox, webkit):
            with start() as browser:
                outcome = try_out(browser, f"http://localhost:{server.port}/")
                print(
                    f"{start.__name__} {browser.capabilities['browserVersion']}: {outcome}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
