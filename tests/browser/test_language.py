"""A tour of the Norwegian edition: no English is left on a board or a tool."""

import json

import pytest
from playwright.sync_api import expect

from casino_tutor.site.catalogue import book_puzzles
from tests.browser import driver, fit
from tests.norwegian import NB, english_in, worded
from tests.samples import FIXTURES, STORED, sample

# Text, what is written in fields, labels for a screen reader, and what the styles add.
SAID = """() => [...document.querySelectorAll("body *")]
  .filter((element) => !element.closest("script, style, noscript, .cm-content, pre, code, [data-twin], .headerlink"))
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...["aria-label", "title", "placeholder", "alt", "data-empty"].map((name) => element.getAttribute(name)),
    ...["::before", "::after"].map((side) => getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1]),
    element.matches("input[type=text], input:not([type])") ? element.value : "",
  ]).join(" ").replace(/Week 3|Follow-up/g, "") + document.title"""  # those two are a teacher's own titles


@pytest.mark.parametrize(
    "part", ["lesson_one", "boards", "practice", "game", "table_tools", "classroom"]
)
def test_no_english_is_left(part, visit):
    page = visit(f"{NB}index.html", viewport=fit.PHONE)
    tour = Tour(page, lambda path: visit(NB + path, page))
    getattr(tour, part)()
    assert not tour.english, sorted(tour.english)
    assert tour.looks > 5


class Tour:
    def __init__(self, page, go):
        self.page, self.go, self.english, self.looks = page, go, set(), 0

    def look(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()
        self.english |= english_in(self.page.evaluate(SAID))
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), selector
        self.looks += 1

    def press(self, name, then):
        self.page.get_by_role("button", name=worded(name), exact=True).first.click()
        self.look(then)

    def lesson_one(self):
        """As a pupil, with a mistake and a hint at every puzzle."""
        self.go("teach/week-1.html").locator("[data-action=teach]").nth(1).click()
        link = self.page.get_by_label("Elevlenke").input_value()
        self.go(link.partition("/book/")[2]).locator("[name=seat]").fill("7")
        self.look("[name=seat]")
        self.press("Start", "[data-live]")
        board = self.page.locator("[data-live]")
        for puzzle in [each for each in book_puzzles() if each["id"].startswith("sums-")][:6]:
            expect(board).to_have_attribute("data-id", puzzle["id"])
            driver.go_wrong(board, puzzle, look=lambda: self.look("[data-live]"))
            self.press("Hint", "[data-verdict=hint]")
            driver.solve(board, puzzle)
            self.look("[data-verdict=solved]")
            assert fit.problems_now(board) == []
            board.locator("[data-action=next]").click()
        self.press("Show my code", "[data-code]")

    def boards(self):
        self.page.evaluate("document.querySelector('.ct-title').append(' left over')")
        assert english_in(self.page.evaluate(SAID)) == {"left"}
        for puzzle in {puzzle["goal"].split()[0]: puzzle for puzzle in book_puzzles()}.values():
            board = driver.turn_to(
                self.go(f"{puzzle['page'].removeprefix('book/')}.html"), puzzle["id"]
            )
            board.locator("[data-action=hint]").click()
            self.look("[data-verdict=hint]")
            attempt, reply = next(pair for pair in driver.replies(puzzle) if "rule" in pair[1])
            if puzzle["goal"] not in ("number", "score"):
                driver.attempt_and_expect(board, attempt, reply["verdict"])
                self.look(".ct-mistake")
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": 1024, "height": 768})  # a phone has no projector
        for chapter in ("norwegian/deal", "norwegian/whole-round", "teach/week-1"):
            self.go(f"{chapter}.html" + "#sums-1" * ("teach" in chapter))
            self.press("Project", "dialog")
            self.page.keyboard.press("PageDown")
            self.look("dialog")
        self.go("norwegian/builds.html")
        self.page.set_viewport_size(size)
        self.press("Change it", "[data-placed]")
        self.page.locator("[data-placed]").first.click()
        self.look("[data-pick]:visible")
        self.press("Code", "[data-action=edit]:visible")
        self.press("Edit", "[role=textbox]")
        self.go("learn.html").locator("[data-action=start]").click()
        self.look("[data-live]")
        self.go("learn.html#first-captures/end")
        self.look(".ct-stage-end")
        self.go("index.html").locator("[data-action=capture]").click()
        self.page.locator("#save-offline").click()
        self.look("[data-notice=offline]")

    def practice(self):
        self.go("tools/practice.html")
        self.look("[data-live]")
        for mode, note in (("Daily puzzle", "Dagens"), ("Streak", "Rekord")):
            before = self.page.locator("[data-live]").get_attribute("data-id")
            self.press(mode, f"[data-note]:has-text('{note}')")
            self.look(f"[data-live]:not([data-id='{before}'])")
        self.press("Hint", "[data-action=next-puzzle]")
        self.go("learn.html")
        self.press("Add a learner", "[name=name]")
        self.page.locator("[type=file]").set_input_files(
            {"name": "x", "mimeType": "text/plain", "buffer": b"x"}
        )
        self.look("[data-verdict=error]")

    def game(self):
        self.go("tools/play.html")
        self.press("Play now", "[data-phase=turn]")
        self.press("More", ".ct-extras")
        self.press("New game", ".ct-ladder")
        self.page.locator("[data-set-up] summary").click()
        self.page.locator("[name=seat2]").select_option("person")
        self.press("Deal", "[data-phase=hand-over]")
        self.page.locator("[data-action=continue]").click()
        self.look("[data-phase=turn]")
        self.press("Hint", "[data-verdict=hint]")
        game = STORED["game"] | {"names": ["Åse", "Æ"], "moves": STORED["game"]["moves"][:48]}
        driver.put_in_storage(self.page, {"game": json.dumps({"v": 1, "game": game})})
        self.go("tools/play.html")
        self.look(".ct-count")
        self.press("More", ".ct-extras")
        self.page.locator("[name=tracker]").check()
        self.press("Close", ".ct-count")
        self.press("Review", "[data-summary=done]")
        self.press("Every move", "[data-action=next-tip]")
        self.press("Next tip", "[data-verdict=hint]")

    def table_tools(self):
        self.go("tools/try.html#v=1&hand=9H+2C&table=6D+4C&move=9H+takes+6D+4C&end=1")
        self.look("[data-compare]")
        self.press("List the captures", "p[role=status]")
        self.page.locator("[data-casino-page] summary").last.click()
        self.press("Keep this puzzle", "details [data-verdict=error]")
        self.go("tools/house-rules.html#v=1&rules=american&end=1")
        self.look(".ct-rule-sheet")
        self.page.locator("[name=raise_own]").check()
        self.page.locator("[name=building]").uncheck()
        self.press("Use these rules", "[role=status] p")
        self.press("Answer a few questions", "[data-reply]")
        self.go("tools/score-pad.html")
        self.press("Start the game", "[name=cards0]")
        self.press("Add this round", "[data-verdict=error]")
        driver.put_in_storage(
            self.page,
            {"score-pad": json.dumps(STORED["pad"] | {"names": ["Åse", "Æ"]})},
        )
        self.go("tools/score-pad.html")
        self.page.get_by_role("button", name="Rett runde 1").click()
        self.look("[data-correcting]")

    def classroom(self):
        driver.put_in_storage(self.page, {"rules": "{"})
        self.go("teach/results.html?set-work")
        self.look("[data-notice=storage]")
        self.press("Make the link", "[data-verdict=error]")
        self.press("My own puzzles", "[name=cells]")
        self.page.locator("[name=cells]").fill("Hånd;Bord;Mål\nH9;spar 9;tabbe\nH9;9X;tabbe")
        self.press("Read the cells", "[data-own]")
        self.press("Make the link", "[data-share]")
        links = sample("released/pages")
        query = links["book"].partition("#")[2]
        self.go(links["book"]).locator("[name=seat]").fill("0")
        self.press("Start", "[data-verdict=error]")
        self.page.locator("[name=seat]").fill("1")
        self.press("Start", "[data-live]")
        self.press("Next pupil", "[data-code]")
        self.go(f"teach/results.html#{query}").locator("[name=codes]").fill(
            f"Åse {links['code']}\nÆ"
        )
        self.look("[data-seat]")
        self.page.locator("[data-seat] button").click()
        self.look("dialog")
        self.page.keyboard.press("Escape")
        self.page.locator("[data-column='1']").click()
        self.press("Project the class’s answers", ".ct-bars")
        self.page.reload()
        self.press("Make a follow-up set", "[data-share]")
        listed, backup = (
            self.go("teach/results.html").locator("[type=file]").nth(n) for n in (0, 1)
        )
        listed.set_input_files({"name": "a", "mimeType": "", "buffer": "Navn;Nr\nÅse;1".encode()})
        self.look("[data-pointing]")
        self.page.keyboard.press("Escape")
        backup.set_input_files(FIXTURES / "classes-v1.json")
        self.look("[data-by=skill]")
        self.go(f"teach/work.html?try#{query}")
        self.look("[data-live]")
        self.go(f"teach/results.html?worksheet#{query}")
        self.look(".ct-paper")
        self.go(f"teach/results.html#{query[:-1]}")
        self.look("[data-verdict=error]")
