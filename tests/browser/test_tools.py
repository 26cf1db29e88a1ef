from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import driver

PHONE = {"width": 390, "height": 664}


def tap_keys(page, *cards):
    for card in cards:
        page.locator(f".ct-suits [data-suit={card[-1]}]").click()
        page.locator(f"[data-pick='{card}']").click()


def linked(page):
    link = page.get_by_label("Link to this position").input_value()
    assert link == page.url
    return {name: values[0] for name, values in parse_qs(urlsplit(link).fragment).items()}


def test_a_position_is_set_up_by_tapping_and_its_link_holds_the_move_last_judged(visit):
    page = visit("tools/try.html", viewport=PHONE)
    board = page.locator("[data-casino-board]")
    driver.click_button(page, "Clear the cards")
    tap_keys(page, "5H", "4D", "3C")
    driver.click_button(page, "Your hand")
    tap_keys(page, "9S", "QH")
    for card in ("5H", "4D"):
        page.locator(f"[data-placed='{card}']").click()
    driver.click_button(page, "Build 9: Theirs")
    expect(driver.card(board, "5H")).to_contain_text("Theirs")

    page.locator("[name=move]").fill("9S takes 5H")
    driver.click_button(page, "Try it")
    expect(board.get_by_role("status")).to_have_attribute("data-verdict", "legal")
    board.locator("[data-action=reset]").click()
    attempt = {"action": "capture", "card": "QH", "piles": ["5H", "3C"]}
    driver.attempt_and_expect(board, attempt, "illegal")
    expect(page.locator("[data-compare] li").first).to_contain_text("part of a sum")
    assert (linked(page)["table"], linked(page)["move"]) == ("[5H+4D]@2 3C", "QH takes 5H 3C")
    opened = visit(page.url).locator("[data-casino-board] [role=status]")
    expect(opened).to_have_text(board.get_by_role("status").text_content())

    driver.click_button(page, "Rank the moves")
    expect(page.locator(".ct-ranking")).to_contain_text("takes the build of 9")
    tap_keys(page, "2C")
    expect(page.locator("[data-compare]")).to_have_count(0)
    assert "move" not in linked(page)


def test_faulty_notation_is_kept_and_gets_no_link(visit):
    page = visit("tools/try.html#v=1&hand=9H&table=9S&rules=american%2Craise_own%3Dyes&end=1")
    expect(page.locator("[data-house]")).to_contain_text("You may raise your own side’s build: yes")
    for name, text, complaint in (
        ("hand", "10♦, 2x", "“2x” is not a card"),
        ("move", "eh", "“eh”"),
    ):
        page.locator("[name=hand]").fill("10♦")
        page.locator(f"[name={name}]").fill(text)
        driver.click_button(page, "Try it")
        for _visit in range(2):
            expect(page.get_by_role("status").first).to_contain_text(complaint)
            expect(page.get_by_label("Link to this position")).to_have_count(0)
            expect(page.locator(f"[name={name}]")).to_have_value(text)
            page.reload()
    expect(visit(page.url[:-9]).get_by_role("status").first).to_contain_text("cut short")


def saved_rules(page):
    return page.evaluate("JSON.parse(localStorage['casino-tutor:rules'] ?? '{}').rules")


def test_house_rules_are_saved_only_when_asked_and_when_they_hold_together(visit):
    page = visit("tools/house-rules.html", viewport=PHONE)
    page.get_by_label("You may raise your own").check()
    page.get_by_label("Building is allowed").uncheck()
    driver.click_button(page, "Use these rules")
    expect(page.locator(".ct-switch:has([name=raise_own])")).to_contain_text("is off")
    expect(page.get_by_role("status").last).to_contain_text("Not saved")
    assert saved_rules(page) is None and "raise_own" not in page.locator("main").inner_text()

    page.get_by_label("Building is allowed").check()
    page.get_by_label("Points to win the game").fill("11")
    driver.click_button(page, "Use these rules")
    expect(page.locator("[data-saved=true]")).to_be_visible()
    expect(page.locator(".ct-rule-sheet")).to_contain_text("won at 11 points")
    ours = "norwegian,raise_own=yes,target=11"
    page.get_by_label("Sweeps cancel").evaluate(  # both at once, before the engine has answered
        """box => {
          box.click();
          const form = document.querySelector("main select[name=form]");
          form.value = "royal";
          form.dispatchEvent(new Event("change"));
        }"""
    )
    expect(page.locator("[data-saved=false]")).to_contain_text("Royal")
    driver.click_button(page, "Back to my changes")
    expect(page.get_by_label("Sweeps cancel")).to_be_checked()
    assert saved_rules(page) == ours
    driver.click_button(page, "Bring it back")
    expect(page.get_by_label("Points to win the game")).to_have_value("16")
    driver.click_button(page, "Back to the newer one")
    assert saved_rules(page) == ours


def test_questions_with_pictures_find_the_form(visit):
    page = visit("tools/house-rules.html", viewport=PHONE)
    driver.click_button(page, "Answer a few questions")
    for question, reply in (("Can an ace take an ace?", "yes"), ("say “nine”", "no")):
        expect(page.locator(".ct-finder h2")).to_contain_text(question)
        expect(page.locator(".ct-finder .ct-face").first).to_be_in_viewport()
        page.locator(f"[data-reply={reply}]").click()
    expect(page.locator("[data-saved=false]")).to_contain_text("Swedish")
    assert saved_rules(page) is None


def count(form, big=0, little=1, **counts):
    for name, number in counts.items():
        form.locator(f"[name={name}]").fill(str(number))
    form.locator("[name=big_casino]").nth(big).check()
    form.locator("[name=little_casino]").nth(little).check()


def test_a_finnish_game_on_the_score_pad_with_a_correction_and_a_rematch(visit):
    page = visit("tools/score-pad.html", viewport=PHONE)
    page.select_option("[name=game]", "finnish")
    page.get_by_label("Seat 1").fill("<i>Aino</i>")
    driver.click_button(page, "Start the game")
    totals, form = page.locator("[data-total]"), page.locator("main form").first

    def add(scores, **counts):
        count(form, **counts)
        driver.click_button(page, "Add this round")
        expect(totals).to_have_text(scores)

    add(["0", "0"], cards0=26, spades0=7, aces0=2, aces1=3)
    expect(page.get_by_role("status")).to_contain_text("5 aces")
    add(["5", "4"], aces0=1)
    add(["12", "8"], cards1=22, spades0=7, aces1=3)  # with the point saved from the tie

    form.locator("[name=cards0]").fill("31")
    for name, scores in (("Undo the last change", ["5", "4"]), ("Undo the last change", ["0", "0"]),
                         ("Back to the newer one", ["5", "4"]), ("Back to the newer one", ["12", "8"])):  # fmt: skip
        driver.click_button(page, name)
        expect(totals).to_have_text(scores)
    driver.click_button(page, "Correct round 1")
    page.locator("[data-correcting] [name=cards1]").fill("27")
    page.reload()
    driver.click_button(page, "Save the correction")
    expect(totals).to_have_text(["11", "9"])
    expect(form.locator("[name=cards0]")).to_have_value("31")

    driver.put_in_storage(page, {"rules": '{"v": 1, "rules": "american,target=11"}'})
    add(["17", "13"], spades0=7, aces0=1)
    expect(page.locator("[data-standing]")).to_have_text("Game to <i>Aino</i>, with 17.")
    driver.click_button(page, "Rematch")
    expect(page.locator(".ct-standing")).to_have_text(
        "0<i>Aino</i>0Player 2Next to deal: Player 2.Finnish Kasino, to 16."
    )
    driver.click_button(page, "New game")
    expect(page.get_by_label("Rules")).to_have_value("finnish")


@pytest.mark.pyodide
def test_a_worker_that_never_speaks_can_be_started_again(visit, new_context):
    context = new_context()
    context.clock.install()
    context.route(
        "**/worker.js*", lambda route: route.fulfill(content_type="text/javascript", body="")
    )
    page = visit("tools/practice.html#v=1&theme=legal&end=1", context)
    expect(page.locator("[data-notice=engine]")).to_contain_text("Getting the cards ready")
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


@pytest.mark.pyodide
def test_a_fault_in_python_is_not_blamed_on_the_readers_link(visit, problems):
    page = visit("tools/try.html")
    expect(page.locator("[data-casino-board]")).to_be_visible()
    page.workers[0].evaluate(
        "code => { pyodide.runPython(code) }",
        "from casino_tutor.play import compare; compare.captures = lambda position: {}['bug']",
    )
    driver.click_button(page, "List the captures")
    expect(page.get_by_role("status").first).to_contain_text("wrong in the book itself")
    page.locator("[name=move]").fill("9H takes 9S")
    driver.click_button(page, "Try it")
    expect(page.locator("[data-compare]")).to_be_visible()
    problems.clear()
