"""The chapters as stages: the short way, stars, the map and the fit."""

import pytest
from playwright.sync_api import expect

from casino_tutor.site.stages import stages
from casino_tutor.text import authored, speaking
from casino_tutor.tutor.puzzles import from_record
from tests.browser import driver, fit
from tests.browser.sweeps import in_each_edition
from tests.norwegian import NB

STAGES = stages()
PARTS = list(dict.fromkeys(stage.part for stage in STAGES))
NO_PAUSES = "{ const wait = setTimeout; window.setTimeout = (then) => wait(then, 0); }"
# The page makes the moves itself, since hundreds of real clicks would take minutes.
ATTEMPT = """async (board, { answer, card, piles, action, total }) => {
  const press = async (selector) => {
    board.querySelector(selector)?.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  };
  if (action) {
    for (const name of card ? [card, ...piles] : []) board.querySelector(`button[data-card="${name}"]`).click();
    await press(`[data-action=${action}]`);
    await press(`[data-total="${total}"]`);
  } else {
    for (const input of board.querySelectorAll("input")) input.value = answer;
    await press(`[data-answer="${answer}"], [data-action=answer]`);
  }
  return board.querySelector("[role=status]").dataset.verdict;
}"""


def board_of(page, exercise):
    board = page.locator("[data-casino-board]")
    with speaking("nb" if "/nb/" in page.url else "en"):
        expect(board).to_have_attribute("aria-label", authored(exercise["title"]))
    return board


def do(page, exercise):
    board = board_of(page, exercise)
    if "id" in exercise:
        driver.solve(board, exercise)
    elif "move" in exercise:
        board.locator("[data-action=show]").click()
    page.locator("[data-action=next]").click()


def quick_page(new_context, **options):
    context = new_context(viewport=fit.PHONE, **options)
    context.add_init_script(NO_PAUSES)
    return context


def test_the_short_way_from_a_file_on_disk_to_a_counted_round(visit, new_context, site):
    page = visit((site / "book" / "index.html").as_uri(), quick_page(new_context))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    expect(page.locator(".doors a")).to_have_text(["Learn", "Play", "Rules", "Teach"])
    for stage in (stage for stage in STAGES if stage.part == PARTS[0]):
        for exercise in stage.boards:
            do(page, exercise)
        expect(page.get_by_role("img", name="3 stars")).to_be_visible()
        page.locator("[data-action=next]").click()
    page.locator("[data-action=map]").click()
    expect(page.locator("[aria-current=step]")).to_contain_text("Build now, capture later")
    assert asked and not [address for address in asked if "pyodide" in address]


def test_stars_back_a_reload_and_doing_it_again(visit, new_context):
    page, (first, second, *others) = visit("learn.html", quick_page(new_context)), STAGES[0].boards
    page.locator("[data-action=start]").click()
    driver.go_wrong(board_of(page, first), first)
    page.reload()
    do(page, first)
    board_of(page, second)
    page.go_back()
    expect(board_of(page, first)).to_have_attribute("data-solved", "")
    page.go_back()
    page.locator("[data-action=start]").click()
    board_of(page, second).get_by_role("button", name="Skip").click()
    for exercise in others:
        do(page, exercise)
    expect(page.locator("h2")).to_have_text("1 puzzle is still waiting")
    page.get_by_role("link", name="Back to the puzzles").click()
    do(page, second)
    visit(f"learn.html#{STAGES[0].id}/end", page)
    expect(page.get_by_role("img", name="2 stars")).to_be_visible()
    driver.click_button(page, "Do it again")
    do(page, first)
    expect(visit("tools/progress.html", page).get_by_role("img", name="3 stars")).to_be_visible()


def test_nothing_is_locked_and_a_strange_address_opens_something(visit):
    page = visit("learn.html#no-such-stage/9")
    page.locator("main").get_by_text(PARTS[-1]).click()
    page.locator(f"[data-stage={STAGES[-1].id}] a").click()
    board_of(page, STAGES[-1].boards[0])
    board_of(visit(f"learn.html#{STAGES[0].id}/99", page), STAGES[0].boards[-1])


def worst_replies(exercise):
    """The longest wrong reply, then a right one."""
    if "id" not in exercise:
        return [{"action": "show"}] * ("move" in exercise)
    found = sorted(driver.replies(exercise), key=lambda pair: -len(pair[1]["text"]))
    wrong = [attempt for attempt, reply in found if "rule" in reply]
    right = [attempt for attempt, reply in found if reply["verdict"] in ("solved", "good", "found")]
    return [wrong[0], {"action": "reset"}, right[0]]


@pytest.mark.parametrize("edition", ["", NB], ids=["en", "nb"])
def test_no_stage_ever_scrolls(edition, visit, new_context):
    found = []
    pages = [visit(f"{edition}learn.html", quick_page(new_context)) for _size in fit.SIZES[:2]]
    pages[1].set_viewport_size(dict(zip(("width", "height"), fit.SIZES[1], strict=True)))
    for stage in (stage for where, stage in in_each_edition(10, STAGES) if where == edition):
        for place, exercise in enumerate(stage.boards, 1):
            attempts = worst_replies(exercise) if from_record(exercise).input != "steps" else []
            for page in pages:
                page.evaluate(f"location.hash = '{stage.id}/{place}'")
                board = board_of(page, exercise)
                problems = fit.problems_now(board)
                for attempt in attempts:
                    assert board.evaluate(ATTEMPT, attempt) or attempt == {"action": "reset"}
                    problems += fit.problems_now(board)
                found += [f"{stage.id}/{place} {problem}" for problem in dict.fromkeys(problems)]
        for page in pages:
            page.evaluate(f"location.hash = '{stage.id}/end'")
            if page.locator(".ct-stage-end").evaluate("end => end.scrollHeight > end.clientHeight"):
                found.append(f"{stage.id}/end scrolls")
    assert not found, "\n".join(found)
