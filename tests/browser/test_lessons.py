import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from casino_tutor.protocol import respond
from casino_tutor.site.catalogue import book_puzzles
from casino_tutor.site.recording import attempt_key, record
from tests.browser import driver, fit, in_page, native
from tests.norwegian import NB
from tests.protocol.test_contract import SOUND

PUZZLES = list(book_puzzles())
PAGES = sorted({puzzle["page"].removeprefix("book/") for puzzle in PUZZLES})
EDITIONS = {"en": "", "nb": NB}
ONE_OF_EACH_GOAL = {puzzle["goal"].split()[0]: puzzle for puzzle in PUZZLES}
PLAY_EACH = f"""async (plans) => {{
  const [found, options] = [[], {{ smallest: 43.5, mayScroll: true, measured: ["missed", "illegal"] }}];
  for (const [id, steps] of plans) {{
    document.querySelector(`.ct-strip a[href="#${{id}}"]`)?.click();
    found.push(...(await ({in_page.PLAY})(document.getElementById(id), steps, options)));
  }}
  return found;
}}"""


@pytest.mark.parametrize("language", EDITIONS)
def test_every_puzzle_takes_a_wrong_move_and_then_its_solution_and_every_board_fits(
    language, visit, new_context
):
    context, found, played = new_context(viewport=fit.PHONE), [], 0
    context.add_init_script(in_page.HURRY)
    page = context.new_page()
    for name in PAGES:
        visit(f"{EDITIONS[language]}{name}.html", page)
        page.evaluate(
            "document.querySelectorAll('details:has(.ct-board)').forEach(each => each.open = true)"
        )
        plans = []
        for puzzle in (puzzle for puzzle in PUZZLES if puzzle["page"] == f"book/{name}"):
            wrong, _longest, solution = in_page.steps_through(puzzle, language)
            plans.append([puzzle["id"], [wrong, in_page.START_AGAIN, *solution]])
        found += page.evaluate(PLAY_EACH, plans)
        page.add_style_tag(content=".ct-puzzles > [data-cell] { display: block !important }")
        found += fit.problems_at_each_size(page.locator("[data-casino-board]"), may_scroll=True)
        played += page.locator("[data-solved]").count()
        if name != "index":
            expect(page.locator("#contents a.current .tick")).to_have_text("✓")
        assert not native.has_an_engine(page)
    assert not found, "\n".join(found)
    assert played >= len(PUZZLES) > 200


def test_a_puzzle_of_each_goal_by_mouse_and_by_keyboard(visit, new_context):
    context = new_context(viewport=fit.PHONE)
    context.add_init_script(in_page.HURRY)
    page = context.new_page()
    for edition, puzzle in zip(cycle(EDITIONS.values()), ONE_OF_EACH_GOAL.values()):
        visit(f"{edition}{puzzle['page'].removeprefix('book/')}.html", page)
        board = driver.turn_to(page, puzzle["id"])
        driver.solve(board, puzzle)
        driver.click(board.locator("[data-action=reset]"))
        driver.solve(board, puzzle, driver.press)
        assert board.evaluate("board => board.contains(document.activeElement)")


def test_a_lesson_works_from_a_file_and_the_tools_say_how_to_serve(visit, site):
    page = visit((site / "book" / "index.html").as_uri())
    driver.solve(page.locator("#front-1"), PUZZLES[0])
    visit((site / "book" / "tools" / "try.html").as_uri(), page)
    expect(page.get_by_role("status").first).to_contain_text("casino-tutor serve")


def test_without_javascript_the_position_still_shows(new_context, book_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{book_url}index.html")
    expect(page.get_by_role("img", name="9 of hearts")).to_be_visible()


def test_hints_come_in_three_steps_and_code_is_hidden_until_asked(visit):
    page = visit("index.html")
    for words in ("Hint 1", "Play 9♥", "6 + 3 = 9"):
        page.locator("[data-action=hint]").click()
        expect(page.get_by_role("status")).to_contain_text(words)
    expect(page.locator(".cell_input")).to_be_hidden()
    page.get_by_role("button", name="Show the code").click()
    expect(page.locator(".cell_input")).to_be_visible()


def test_the_deal_steps_to_the_call_of_last(visit):
    board = (
        visit("norwegian/deal.html").locator("[data-casino-board]:has([data-action=skip])").first
    )
    for players, deals in ((2, 6), (3, 4), (4, 3)):
        board.get_by_role("button", name=f"{players} players").click()
        board.locator("[data-action=next]").click()
        expect(board.locator("[data-zone=hand] [data-card]")).to_have_count(1)
        for _ in range(deals - 1):
            expect(board.get_by_role("status")).not_to_contain_text("“last”")
            board.locator("[data-action=skip]").click()
        expect(board.get_by_role("status")).to_contain_text("“last”")


def test_the_projector_hides_the_answer_then_shows_it_sum_by_sum(visit):
    page = visit("norwegian/deal.html", viewport=fit.PHONE)
    expect(page.locator("[data-action=project]:visible")).to_have_count(0)
    page = visit("tools/practice.html#v=1&goal=capture&hand=9H+4C&table=6D+KS+3C&end=1")
    page.locator("[data-action=project]").click()
    stage = page.get_by_role("dialog")
    expect(stage.locator(".ct-sum")).to_have_count(0)
    page.keyboard.press("PageDown")
    page.keyboard.press("ArrowRight")
    expect(stage.locator(".ct-sum")).to_have_text("6 + 3 = 9")
    stage.get_by_role("button", name="Close").click()
    expect(stage).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "board"),
    [
        ("skills/every-capture", "[id]"),
        ("norwegian/builds", ":has([data-answer])"),
        ("norwegian/whole-round", ":has([data-action=skip])"),
    ],
)
def test_a_crowded_board_fits_on_the_projector(name, board, visit):
    page = visit(f"{name}.html", viewport={"width": 1024, "height": 640})
    page.get_by_role("button", name="Show the code").click()  # and with it, every puzzle
    expect(page.locator(".ct-board:not([data-live])")).to_have_count(0)
    page.locator(f"[data-casino-board]{board} [data-action=project]").last.click()
    hidden = page.locator(".ct-stage").evaluate("""async stage => {
      await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
      const next = stage.querySelector(".ct-primary");
      const hidden = [stage.scrollHeight - stage.clientHeight];
      while (!stage.querySelector(".ct-counter").textContent) {
        next.click();
        hidden.push(stage.scrollHeight - stage.clientHeight);
      }
      return hidden;
    }""")
    assert len(hidden) > 1 and not any(hidden)


@pytest.mark.pyodide
def test_kernel_recording_and_pyodide_give_equal_replies(visit):
    page = visit("learn.html")
    requests = []
    for puzzle in ONE_OF_EACH_GOAL.values():
        recorded = record(puzzle)
        for attempt, reply in list(driver.replies(puzzle))[::5]:
            verdict = recorded["verdicts"][recorded["states"][0]["attempts"][attempt_key(attempt)]]
            assert verdict["reply"] | recorded["lessons"][verdict["lesson"]] == reply
            requests.append({"op": "attempt", "exercise": puzzle, "attempt": attempt})
    for theme in ("points", "legal", "endgames", "compound", "scoring"):
        requests.append({"op": "generate", "theme": theme, "level": 3, "rules": "royal", "seed": 1})
    game = {
        "v": 1,
        "rules": "american",
        "seats": ["expert"] * 2,
        "names": ["A", "B"],
        "seed": 1,
        "moves": [],
    }
    for _ in range(10):
        requests.append({"op": "game-think", "game": game})
        game = game | {"moves": [*game["moves"], respond(requests[-1])["move"]]}
    sound = [
        {"op": op, **request} for op, request in SOUND.items() if op != "write-xlsx"
    ]  # that holds the time
    requests += sound
    in_pyodide = page.evaluate("requests => Promise.all(requests.map(casino.ask))", requests)
    assert not [reply for reply in in_pyodide if reply is None or "error" in reply]
    assert in_pyodide == json.loads(json.dumps([respond(request) for request in requests]))


def test_the_rule_opens_in_place_in_the_puzzles_own_form(visit):
    page = visit("american/capturing.html", viewport=fit.PHONE)
    puzzle = next(each for each in PUZZLES if each["page"] == "book/american/capturing")
    board, address = driver.turn_to(page, puzzle["id"]), page.url

    def read_the_rule():
        board.locator("[data-action=rule]").click()
        expect(board.get_by_role("note")).to_contain_text("American")
        expect(board.get_by_role("note")).to_be_in_viewport(ratio=1)
        page.keyboard.press("Escape")

    driver.go_wrong(board, puzzle, look=read_the_rule)
    assert page.url == address and "american" in driver.storage_of(page)["place"]


@pytest.mark.parametrize("scripts", [True, False])
def test_the_contents_open_at_the_current_chapter_on_a_phone(scripts, new_context, book_url):
    page = new_context(viewport=fit.PHONE, java_script_enabled=scripts).new_page()
    page.goto(f"{book_url}forms/partnership.html")
    page.get_by_role("button" if scripts else "link", name="Contents").click()
    expect(page.locator("#contents a.current")).to_be_in_viewport()
    assert page.locator("#contents a:visible").count() < 20
