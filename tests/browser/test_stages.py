"""The chapters as stages: the short way, stars, the map and the fit."""

import pytest
from playwright.sync_api import expect

from casino_tutor.site.stages import stages
from casino_tutor.text import authored, speaking
from casino_tutor.tutor.puzzles import from_record
from tests.browser import driver, fit, in_page
from tests.norwegian import NB

STAGES = stages()
PARTS = list(dict.fromkeys(stage.part for stage in STAGES))
PLAY_EACH = f"""async ([plans, smallest]) => {{
  const found = [];
  const options = {{ smallest, measured: ["missed", "illegal", "legal", "solved", "good", "found"] }};
  for (const [address, title, steps] of plans) {{
    const selector = title ? "[data-casino-board]" : ".ct-stage-end";
    const before = document.querySelector("[role=status]");
    location.hash = address;
    const shown = () => !before?.isConnected && document.querySelector(selector);
    while (!shown()) await new Promise((done) => setTimeout(done));
    const board = shown();
    if (title && board.ariaLabel !== title) throw new Error(`${{address}} is “${{board.ariaLabel}}”`);
    const problems = title
      ? [...({fit.PROBLEMS})(board, options), ...(await ({in_page.PLAY})(board, steps, options))]
      : Array(Number(board.scrollHeight > board.clientHeight)).fill("scrolls");
    found.push(...[...new Set(problems)].map((problem) => `${{address}} ${{problem}}`));
  }}
  return found;
}}"""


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
    context.add_init_script(in_page.HURRY)
    return context


@pytest.mark.pyodide
def test_the_short_way_from_a_file_on_disk_to_a_counted_round(visit, new_context, site):
    page = visit((site / "book" / "index.html").as_uri(), quick_page(new_context))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    expect(page.locator("#doors a")).to_have_text(["Learn", "Play", "Practice", "Rules", "Teach"])
    for stage in (stage for stage in STAGES if stage.part == PARTS[0]):
        for exercise in stage.boards:
            do(page, exercise)
        expect(page.get_by_role("img", name="3 stars")).to_be_visible()
        page.locator("[data-action=next]").click()
    page.locator("[data-action=map]").click()
    expect(page.locator("[aria-current=step]")).to_contain_text("Big in the hand")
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
    expect(visit("learn.html", page).get_by_role("img", name="3 stars")).to_be_visible()


def test_nothing_is_locked_and_a_strange_address_opens_something(visit):
    page = visit("learn.html#no-such-stage/9")
    page.locator("main").get_by_text(PARTS[-1]).click()
    page.locator(f"[data-stage={STAGES[-1].id}] a").click()
    board_of(page, STAGES[-1].boards[0])
    board_of(visit(f"learn.html#{STAGES[0].id}/99", page), STAGES[0].boards[-1])


def worst_steps(exercise, language):
    """The longest wrong reply, then a right one."""
    if "id" not in exercise:
        demo = from_record(exercise).start().get("demo")
        return [{"attempt": {"action": "show"}, "verdict": demo["verdict"]}] if demo else []
    _telling, longest, solution = in_page.steps_through(exercise, language)
    return [longest, in_page.START_AGAIN, solution[0]]


@pytest.mark.parametrize(
    "size", [*fit.SIZES[:2], (320, 568)], ids=["upright", "sideways", "smallest"]
)
@pytest.mark.parametrize("language", ["en", "nb"])
def test_no_stage_ever_scrolls(language, size, visit, new_context):
    plans = []
    with speaking(language):
        for stage in STAGES:
            for place, exercise in enumerate(stage.boards, 1):
                plans.append(
                    [
                        f"{stage.id}/{place}",
                        authored(exercise["title"]),
                        worst_steps(exercise, language),
                    ]
                )
            plans.append([f"{stage.id}/end", "", []])
    page = visit(f"{NB * (language == 'nb')}learn.html", quick_page(new_context))
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    found = page.evaluate(PLAY_EACH, [plans, 43.5 if size in fit.SIZES else 40])
    assert not found, "\n".join(found)
