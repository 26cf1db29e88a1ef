from playwright.sync_api import expect

from tests.browser import driver


def test_try_any_position(visit):
    page = visit("tools/try.html")
    expect(page.locator("[data-casino-board]")).to_be_visible()
    for name, text in (("hand", "10♦, 2x"), ("table", "10S 6H"), ("move", "10D takes 10S")):
        page.locator(f"[name={name}]").fill(text)
    driver.click_button(page, "Try it")
    expect(page.get_by_role("status").first).to_contain_text("“2X” is not a card")
    expect(page.locator("[name=hand]")).to_have_value("10♦, 2x")
    page.locator("[name=hand]").fill("10♦")
    page.get_by_text("Pick cards from the deck").click()
    page.locator("[data-pick='2C']").click()
    expect(page.locator("[data-compare] tr").first).to_contain_text("captures 16")
    expect(page.locator("[data-compare] tr", has_text="American")).to_contain_text("Legal")
    driver.click_button(page, "List the captures")
    expect(page.locator("[data-captures] li")).to_have_count(1)
    link = page.get_by_label("Link to this position").input_value()
    expect(visit(link).locator("[data-zone=hand] button")).to_have_count(2)
    expect(visit(link[:-9]).get_by_role("status").first).to_contain_text("cut short")


def test_house_rules_carry_to_a_whole_game_on_the_score_pad(visit):
    page = visit("tools/house-rules.html", viewport={"width": 360, "height": 700})
    page.get_by_label("Points to win the game").fill("11")
    page.get_by_label("You may raise your own").check()
    expect(page.locator(".ct-rule-sheet")).to_contain_text("won at 11 points")
    page.get_by_label("Building is allowed").uncheck()
    expect(page.get_by_role("status")).to_contain_text("building is switched off")
    visit("tools/score-pad.html", page)
    page.get_by_label("Seat 1").fill("<i>Ann</i>")
    driver.click_button(page, "Start the game")

    def enter(first, second, big, rest):
        for side, counts in enumerate((first, second)):
            for item, number in zip(("cards", "spades", "aces", "sweeps"), counts, strict=True):
                page.locator(f"[name={item}{side}]").fill(str(number))
        for item, side in (("big_casino", big), ("little_casino", rest), ("last_capture", rest)):
            page.locator(f"[name={item}]").select_option(str(side))

    enter((25, 7, 2, 1), (27, 6, 3, 0), 0, 1)
    driver.click_button(page, "Add this round")
    expect(page.get_by_role("status")).to_contain_text("5 aces")
    page.locator("[name=aces0]").fill("1")
    page.reload()
    driver.click_button(page, "Add this round")
    expect(page.locator("[data-standing]")).to_have_text("Next to deal: <i>Ann</i>.")
    enter((27, 6, 3, 0), (25, 7, 1, 1), 1, 0)
    driver.click_button(page, "Add this round")
    expect(page.locator("[data-standing]")).to_have_text(
        "Game to Player 2, with 11, on most spades."
    )
    driver.click_button(page, "Undo the last round")
    expect(page.locator("[data-total]")).to_have_text(["5", "6"])


def test_a_worker_that_never_speaks_can_be_started_again(visit, new_context):
    context = new_context()
    context.clock.install()
    context.route(
        "**/worker.js*", lambda route: route.fulfill(content_type="text/javascript", body="")
    )
    page = visit("tools/practice.html", context)
    expect(page.locator("[data-notice=engine]")).to_contain_text("Loading")
    context.clock.fast_forward(31_000)
    expect(page.locator("[data-notice=engine]")).to_contain_text("stalled")
    context.unroute("**/worker.js*")
    page.locator("[data-action=retry]").click()
    expect(page.locator("[data-casino-board]")).to_be_visible()
    driver.click_button(page, "Daily puzzle")
    expect(page.locator("[data-note]")).to_contain_text("Today’s puzzle")


def test_a_lesson_loads_no_tool(visit, new_context):
    context, scripts = new_context(), []
    context.on(
        "response",
        lambda response: response.url.endswith((".js", ".css")) and scripts.append(response),
    )
    visit("norwegian/builds.html", context)
    loaded = "".join(script.text() for script in scripts)
    assert "Start again" in loaded
    for words in (
        "Daily puzzle",
        "Start the game",
        "Pupils’ link",
        "Computer’s pace",
        "ct-mastery",
    ):
        assert words not in loaded


def test_a_fault_in_python_is_not_blamed_on_the_readers_link(visit, problems):
    page = visit("tools/try.html")
    expect(page.locator("[data-casino-board]")).to_be_visible()
    page.workers[0].evaluate(
        "code => { pyodide.runPython(code) }",
        "from casino_tutor.tutor import compare; compare.captures = lambda position: {}['bug']",
    )
    driver.click_button(page, "List the captures")
    expect(page.get_by_role("status").first).to_contain_text("wrong in the book itself")
    page.locator("[name=move]").fill("9H takes 9S")
    driver.click_button(page, "Try it")
    expect(page.locator("[data-compare]")).to_be_visible()
    problems.clear()
