"""From a finished game to its review, its puzzles and the drill; and what each of them downloads."""

import pytest
from playwright.sync_api import expect

from casino_tutor.play.replay import Replay
from tests.browser import driver, fit
from tests.browser.driver import click_button
from tests.browser.test_accessibility import expect_no_violations
from tests.browser.test_play import board_of, expect_phase, start_game
from tests.browser.test_practice import showing


def careless_round():
    game = {
        "v": 2,
        "single": True,
        "rules": "norwegian",
        "seats": ["beginner", "greedy"],
        "names": ["A", "B"],
        "seed": 7,
        "moves": [],
    }
    for _ in range(48):
        game["moves"].append(Replay(game).think()["move"])
    return game["moves"]


def test_a_finished_game_is_reviewed_listed_and_met_again_in_practice(visit):
    page = start_game(visit, ["person", "greedy"], careless_round(), viewport=fit.PHONE)
    board, moments = board_of(page), page.locator("[data-moment]")
    click_button(page, "Review")
    expect(moments).to_have_count(3, timeout=90_000)
    expect(page.get_by_role("img", name="Your lead in points")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-praise]")).to_be_in_viewport(ratio=1)
    expect_no_violations(page)
    worst = moments.first.get_attribute("data-moment")
    moments.first.click()
    expect(board.get_by_role("status")).to_contain_text(f"Turn {int(worst) + 1}.")
    click_button(page, "The better move")
    click_button(page, "Try it again")
    expect_phase(page, "turn")
    click_button(page, "Back to the real game")
    expect(moments).to_have_count(3)

    visit("tools/practice.html", page)
    expect(board).to_contain_text("From your own game")
    driver.solve(board, showing(page))

    visit("tools/play.html", page).get_by_text("Finished games (1)").click()
    click_button(page, "Remove")
    expect(page.locator("[data-finished]")).to_have_count(0)
    click_button(page, "Bring it back")
    page.get_by_text("Finished games (1)").click()
    expect_no_violations(page)
    page.locator("[data-game]").click()
    page.reload()
    expect(moments.first).to_have_attribute("data-moment", worst, timeout=90_000)


@pytest.mark.parametrize("edition", ["", "../nb/book/"])
def test_the_memory_drill_grows_longer_when_she_is_right(visit, edition):
    page = visit(f"{edition}tools/practice.html", viewport=fit.SMALLEST)
    page.evaluate("() => { const wait = setTimeout; window.setTimeout = (then) => wait(then); }")
    page.evaluate("Math.random = () => 0.5")
    page.locator("[data-mode=memory]").click()
    page.locator("[data-action=watch]").click()
    check = page.locator(".ct-recall [data-action=answer]")
    expect(check).to_be_in_viewport(ratio=1)
    page.locator("[data-spades='0']").click()
    check.click()
    told = page.locator(".ct-recall [role=status]")
    expect(told).to_have_attribute("data-verdict", "missed")
    out = page.locator("[data-out=true]").evaluate_all("all => all.map(each => each.dataset.card)")
    spades = [word for word in told.inner_text().split() if word.isdigit()][-1]
    expect_no_violations(page)
    page.locator("[data-mode=practice]").click()
    page.locator("[data-mode=memory]").click()  # the same seed, and so the same round
    page.locator("[data-action=watch]").click()
    for name in out:
        driver.card(page.locator(".ct-recall"), name).click()
    page.locator(f"[data-spades='{spades}']").click()
    check.click()
    expect(told).to_have_attribute("data-verdict", "solved")
    assert '"level":2' in driver.storage_of(page)["memory"]


@pytest.mark.pyodide
def test_a_bank_is_fetched_when_it_is_wanted_and_both_editions_use_one_engine(visit, new_context):
    context, asked = new_context(), []
    context.on("request", lambda request: "/pyodide/" in request.url and asked.append(request.url))

    def banks():
        return {url.rpartition("/")[2] for url in asked if url.endswith(".tsv")}

    page = visit("tools/play.html", context)
    page.locator("select[name=game]").select_option("finnish")
    click_button(page, "Play now")
    expect_phase(page, "turn")
    assert banks() == set()
    engine = set(asked)
    visit("../nb/book/tools/practice.html", page)
    puzzle = showing(page)
    assert (puzzle["id"][:6], puzzle["rules"], banks()) == ("rated-", "finnish", {"finnish-2.tsv"})
    assert {url for url in asked if not url.endswith(".tsv")} == engine
