"""The book, built in a made-up language: no English is left on a board or a tool."""

import json

from playwright.sync_api import expect

from casino_tutor.site.catalogue import book_puzzles
from tests import pseudo
from tests.browser import driver
from tests.pseudo import worded
from tests.samples import FIXTURES, STORED, sample
from tests.serving import serving

# Text, labels for a screen reader, and what the styles add. A chapter's own prose is not looked at.
ENGLISH = """() => {
  const parts = "[data-casino-board], [data-casino-page], [data-share], #notices, dialog,"
    + ".top, .page-tools, .search, .skip";
  const found = [];
  for (const element of document.querySelectorAll(`:is(${parts}), :is(${parts}) *`)) {
    if (element.closest("[translate=no], textarea, noscript")) continue;
    found.push(
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
      ...["aria-label", "title", "placeholder", "alt", "data-empty"].map((name) => element.getAttribute(name) ?? ""),
      ...["::before", "::after"].map((side) => getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1] ?? ""),
    );
  }
  return [...new Set(found.filter((text) => /[a-z]{2}/.test(text.replace(/http\\S+|Åse|Bo|Week 3/g, ""))))];
}"""


def test_no_english_is_left_on_a_board_or_a_tool(visit, tmp_path):
    """One test, so that the book is built once."""
    with serving(pseudo.build(tmp_path)) as server:
        book = f"http://localhost:{server.port}/book/"
        page = visit(f"{book}index.html")
        tour = Tour(page, lambda path: visit(book + path, page))
        for part in (tour.boards, tour.practice, tour.game, tour.table_tools, tour.classroom):
            part()
        page.close()  # before its server goes
    assert not tour.english, sorted(tour.english)
    assert tour.looks > 40


class Tour:
    def __init__(self, page, go):
        self.page, self.go, self.english, self.looks = page, go, set(), 0

    def look(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()
        self.english.update(self.page.evaluate(ENGLISH))
        self.looks += 1

    def press(self, name, then):
        self.page.get_by_role("button", name=worded(name), exact=True).first.click()
        self.look(then)

    def boards(self):
        self.page.evaluate("document.querySelector('.ct-title').append('left in English')")
        assert "left in English" in self.page.evaluate(ENGLISH)
        for puzzle in {puzzle["goal"].split()[0]: puzzle for puzzle in book_puzzles()}.values():
            board = self.go(f"{puzzle['page'].removeprefix('book/')}.html").locator(
                f"#{puzzle['id']}"
            )
            board.locator("[data-action=hint]").click()
            self.look("[data-verdict=hint]")
            attempt, reply = next(pair for pair in driver.replies(puzzle) if "rule" in pair[1])
            if puzzle["goal"] not in ("number", "score"):
                driver.attempt_and_expect(board, attempt, reply["verdict"])
                self.look(".ct-mistake")
        for chapter in ("norwegian/deal", "norwegian/whole-round", "teach/lesson-sums"):
            self.go(f"{chapter}.html")
            self.press("Project", "dialog")
            self.page.keyboard.press("PageDown")
            self.look("dialog")
        self.go("learn.html").locator("[data-action=start]").click()
        self.look("[data-live]")
        self.go("learn.html#first-captures/end")
        self.look(".ct-stage-end")
        self.go("index.html").locator("[data-action=capture]").click()
        self.press("Save for offline", "[data-notice=offline]")

    def practice(self):
        self.go("tools/practice.html")
        self.look("[data-live]")
        for mode, note in (("Daily puzzle", "Today"), ("Streak", "Best")):
            before = self.page.locator("[data-live]").get_attribute("data-id")
            self.press(mode, f"[data-note]:has-text('{worded(note)}')")
            self.look(f"[data-live]:not([data-id='{before}'])")
        self.press("Hint", "[data-action=next-puzzle]")
        self.go("tools/progress.html")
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
        self.press("Review", "[data-action=next-tip]")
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
            {"score-pad": json.dumps(STORED["pad"] | {"names": ["Åse", "Æ"]}), "own": "{"},
        )
        self.go("tools/score-pad.html")
        self.press("Correct round 1", "[data-correcting]")

    def classroom(self):
        self.go("teach/set-work.html")
        self.look("[data-notice=storage]")
        self.press("Make the link", "[data-verdict=error]")
        self.press("My own puzzles", "[name=cells]")
        self.page.locator("[name=cells]").fill("hand,table,goal\n9H,9S,sweep\n9H,9X,sweep")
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
        self.go("teach/classes.html").locator("[type=file]").set_input_files(
            FIXTURES / "classes-v1.json"
        )
        self.look("[data-by=skill]")
        self.go(f"teach/worksheet.html#{query}")
        self.look(".ct-paper")
        self.go(f"teach/results.html#{query[:-1]}")
        self.look("[data-verdict=error]")
