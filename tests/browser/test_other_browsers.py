"""Firefox and WebKit, as a system installs them. Playwright drives only builds of its own."""

import json
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from casino_tutor.site import sources, stages
from casino_tutor.site.catalogue import book_puzzles
from tests.browser.driver import replies

LESSON = "norwegian/capturing"
NEEDS = {
    "firefox": {"firefox-esr firefox", "geckodriver"},
    "webkit": {"WebKitWebDriver", "Xvfb"},
}
STILL_MOVING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
NOTE_FAULTS = """window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));"""
NO_PAUSES = """const key = "casino-tutor:game";
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), pace: 1 });
  return faults;"""


def program(names):
    return next(filter(None, map(shutil.which, names.split())), None)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


class Reader:
    def __init__(self, browser, name, book_url):
        self.browser, self.name, self.book_url = browser, name, book_url

    def wait(self, until):
        return WebDriverWait(self.browser, 90, 0.05, STILL_MOVING).until(lambda _: until())

    def find(self, selector):
        return self.wait(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def visit(self, path):
        self.browser.get(self.book_url + path)
        self.run(NOTE_FAULTS)
        self.find("html[data-ready]")

    def click(self, selector):
        self.wait(lambda: self.find(selector).click() or True)

    def wait_for_still_cards(self):
        self.wait(
            lambda: self.run(
                "return !document.querySelector('[data-busy]') && !document.getAnimations().length"
            )
        )

    def attempt(self, board, puzzle, verdicts):
        attempt, reply = next(pair for pair in replies(puzzle) if pair[1]["verdict"] in verdicts)
        self.run("arguments[0].scrollIntoView({block: 'center'})", self.find(board))
        self.wait_for_still_cards()
        for card in (attempt["card"], *attempt["piles"]):
            self.click(f"{board} button[data-card='{card}']")
        self.click(f"{board} [data-action={attempt['action']}]")
        return self.find(f"{board} [data-verdict={reply['verdict']}]")

    def sees(self, part):
        """All of it, without scrolling."""
        script = """const { top, bottom, height } = arguments[0].getBoundingClientRect();
          return [top, innerHeight - bottom, height - 20]"""
        return min(self.run(script, part)) >= -1


@pytest.fixture(scope="module", params=NEEDS)
def other_browser(request, book_url):
    if missing := sorted(names.split()[0] for names in NEEDS[request.param] if not program(names)):
        leave_out = pytest.fail if os.environ.get("CI") else pytest.skip
        leave_out(f"{request.param} was left out, since this machine has no {' or '.join(missing)}")
    for browser in {"firefox": firefox, "webkit": webkit}[request.param]():
        browser.set_window_size(1024, 768)
        yield Reader(browser, request.param, book_url)


@pytest.fixture
def reader(other_browser):
    yield other_browser
    faults = other_browser.run("localStorage.clear(); return faults")
    assert faults == []


def test_a_lesson(reader):
    reader.visit(f"{LESSON}.html")
    puzzles = [
        puzzle
        for puzzle in book_puzzles()
        if puzzle["page"] == f"book/{LESSON}"
        and puzzle["goal"] not in ("legal", "number", "every-capture")
    ][:3]
    for puzzle in puzzles:
        reader.run("location.hash = arguments[0]", puzzle["id"])
        for verdicts in (["illegal"], ["solved"]):
            assert reader.sees(reader.attempt(f"#{puzzle['id']}", puzzle, verdicts))
    reader.visit(f"{LESSON}.html")
    assert (
        reader.run("return document.querySelectorAll('[data-solved]').length") == len(puzzles) == 3
    )


def test_a_cell_runs_in_its_sandbox(reader):
    reader.visit("skills/python.html")
    reader.click("[data-number='2'] [data-action=run]")
    assert "seat 1" in reader.find("[data-number='2'] .ct-drawn").text


def test_a_stage(reader):
    first = stages.stages(sources.ROOT)[0]
    reader.visit("learn.html")
    reader.click("[data-action=start]")
    for puzzle in first.boards:
        board = f'[data-casino-board][aria-label="{puzzle["title"]}"]'
        if "id" in puzzle:
            assert reader.sees(reader.attempt(board, puzzle, ["solved"]))
        else:
            reader.click(f"{board} [data-action=show]")
        reader.click(f"{board} [data-action=next]:enabled")
    assert reader.find(".ct-stars").is_displayed()


def test_a_practice_puzzle(reader):
    reader.visit("tools/practice.html#v=1&theme=sums&end=1")
    board = "[data-casino-board][data-live]"
    reader.find(f"{board} [data-zone=hand] button")
    for _ in range(3):
        said = reader.find(f"{board} [role=status]").text
        reader.click(f"{board} [data-action=hint]")
        reader.wait(lambda said=said: reader.find(f"{board} [role=status]").text != said)
    for part in reader.browser.find_elements(By.CSS_SELECTOR, f"{board} [data-point]"):
        part.click()
    assert reader.sees(reader.find(f"{board} [data-verdict=solved]"))
    calls = reader.find("html").get_attribute("data-engine-calls")
    assert calls == {"webkit": "javascript", "firefox": "wasm-gc"}[reader.name]


def test_a_game(reader):
    reader.visit("tools/play.html")
    reader.click("[data-action=play-now]")
    moves = "return JSON.parse(localStorage['casino-tutor:game']).game.moves.length"
    for turn in range(24):
        reader.find("[data-phase=turn]")
        if turn == 2:  # the rest is played after a reload, with no pauses
            assert reader.run(NO_PAUSES) == []
            reader.visit("tools/play.html")
            reader.find("[data-phase=turn]")
        reader.run("document.getAnimations().forEach((each) => each.finish())")
        reader.click("[data-zone=hand] button")
        assert reader.sees(reader.find("[data-action=trail]"))
        reader.click("[data-action=trail]")
        reader.wait(lambda turn=turn: reader.run(moves) >= 2 * turn + 2)
    reader.find("[data-phase=won] .ct-sheet")
    saved = json.loads(reader.run("return localStorage['casino-tutor:game']"))
    assert len(saved["game"]["moves"]) == 48
