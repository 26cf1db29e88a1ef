import json

import pytest
from playwright.sync_api import expect

from casino_tutor.site import sources
from tests.browser import driver
from tests.browser.sweeps import in_each_edition
from tests.samples import FIXTURES, STORED

AXE = sources.ROOT / "node_modules" / "axe-core" / "axe.min.js"
BOOK = sources.ROOT / "book"
PAGES = [p.relative_to(BOOK).with_suffix(".html").as_posix() for p in sources.files_in(BOOK)]
IN_USE = {
    "tools/play.html": ("Play now", "[data-phase=turn]"),
    "tools/score-pad.html": ("Start the game", "[name=cards0]"),
    "tools/try.html": ("List the captures", "[data-captures]"),
    "tools/practice.html": ("Hint", "[data-verdict=hint]"),
    "tools/house-rules.html": (None, ".ct-rule-sheet"),
    "learn.html": ("Add a learner", "[name=name]"),
    "teach/results.html?set-work": ("Make new puzzles", "[name=level]"),
    "teach/work.html": ("Start", "[data-casino-board]"),
    "teach/results.html?one-set": (None, "[data-seat]"),
    "teach/results.html": (None, "[data-by=skill]"),
    "join.html#v=1&unit=1&from=2020-01-06&end=1": ("Start", "[data-task]"),
    "teach/results.html?worksheet": (None, ".ct-paper"),
    "rules.html": (None, ".ct-rule-sheet"),
    "norwegian/doubles.html": ("Change it", "[data-placed]"),
    "skills/players.html": ("Edit", "[role=textbox]"),
    "print-nordic.html": (None, ".ct-answers"),
    "../search.html?q=sweep": (None, "#search-results li"),
}
VIOLATIONS = """async only => {
  // Card drawings are hidden from assistive tools, and would be most of what axe has to walk.
  for (const drawing of document.querySelectorAll("[aria-hidden=true] > svg")) drawing.replaceChildren();
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const runOnly = only ? { type: "rule", values: only } : { type: "tag", values: tags };
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations.map(({ id, nodes: [node] }) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`);
}"""
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button, select, summary, .ct-button, .ct-check, .ct-field input, nav a")]
  .filter((e) => { const box = e.getBoundingClientRect(); return box.width && Math.min(box.width, box.height) < 43.5; })
  .map((e) => e.outerHTML.slice(0, 100))"""


def put_to_use(page, name):
    """Mid-puzzle and mid-task, where more is on show than on a fresh page."""
    if name.startswith(("teach/work.html", "join.html#")):
        page.get_by_label("Your seat number").fill("1")
    if name == "teach/results.html?one-set":
        page.get_by_label("paste all").fill(STORED["code"])
    if name == "teach/results.html":
        page.get_by_label("Restore a backup").set_input_files(FIXTURES / "classes-v1.json")
    if name in IN_USE:
        button, result = IN_USE[name]
        if button:
            page.get_by_role("button", name=button, exact=True).first.click()
        expect(page.locator(result).first).to_be_visible()
    puzzles = page.locator("[data-exercise]:visible:has([data-action=hint])").all()
    for board, act in zip(puzzles, (driver.solve, None), strict=False):
        exercise = json.loads(board.get_attribute("data-exercise"))
        if act:
            act(board, exercise)
        else:
            attempt, reply = next(pair for pair in driver.replies(exercise) if "rule" in pair[1])
            driver.attempt_and_expect(board, attempt, reply["verdict"])


TO_READ = in_each_edition(12, (page for page in PAGES if page not in IN_USE))


@pytest.mark.parametrize("name", [*IN_USE, *(edition + page for edition, page in TO_READ)])
def test_page(name, visit):
    takes_set = name in (
        "teach/work.html",
        "teach/results.html?one-set",
        "teach/results.html?worksheet",
    )
    page = visit(name + f"#{STORED['sets']['book']}" * takes_set)
    put_to_use(page, name)
    expect_no_violations(page)


def expect_no_violations(page):
    page.evaluate("scrollTo(0, 0)")  # or whatever lies under the top bar counts as too small
    page.add_script_tag(path=AXE)
    found = page.evaluate(VIOLATIONS)
    # The dark theme changes nothing but colours.
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    found += page.evaluate(VIOLATIONS, ["color-contrast", "link-in-text-block"])
    page.set_viewport_size({"width": 360, "height": 700})
    found += page.evaluate(SMALL_TARGETS)
    found += ["scrolls sideways"] * (page.evaluate("document.documentElement.scrollWidth") > 360)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("preference", "duration"), [("reduce", "0s"), ("no-preference", "0.15s")])
def test_reduced_motion(preference, duration, visit):
    page = visit("index.html", reduced_motion=preference)
    expect(page.locator("button[data-card]").first).to_have_css("transition-duration", duration)
