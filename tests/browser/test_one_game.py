"""A learner has one game, and every page shows it and changes it in the same way."""

import pytest
from playwright.sync_api import expect

from casino_tutor.engine import FORMS

PAGES = ["rules", "learn", "tools/play", "tools/practice", "tools/try", "tools/score-pad"]


def game_on(page):
    return page.locator("select[name=game]")


def save_house_rules(visit, page, rules):
    visit(f"tools/house-rules.html#v=1&rules={rules}&end=1", page)
    page.get_by_role("button", name="Use these rules").click()
    expect(page.get_by_text("This is now your game")).to_be_visible()


def test_what_is_chosen_on_one_page_is_the_game_on_the_next_and_in_another_tab(visit):
    page = visit("rules.html")
    other = visit("learn.html", page.context)
    for path, after, form in zip(PAGES, [*PAGES[1:], PAGES[0]], list(FORMS)[1:], strict=False):
        game_on(visit(f"{path}.html", page)).select_option(form)
        expect(game_on(visit(f"{after}.html", page))).to_have_value(form)
        expect(game_on(other)).to_have_value(form)


@pytest.mark.parametrize("form", FORMS)
def test_a_reader_of_each_form_is_given_no_other(visit, form):
    page = visit("rules.html")
    game_on(page).select_option(form)
    board = page.locator("[data-live] .ct-rules, .ct-rules:visible").first
    for path, press in [
        ("../search.html?q=what+is+a+sweep", None),
        ("learn.html", "start"),
        ("tools/play.html", "play-now"),
        ("tools/practice.html", None),
        ("tools/try.html", None),
    ]:
        visit(path, page)
        if press:
            page.click(f"[data-action={press}]")
        expect(board).to_contain_text(form.title())
    visit("index.html", page)
    expect(page.locator(".ct-board:visible")).to_have_count(int(form == "norwegian"))
    page.locator("main .games").get_by_role("link", name="Play tonight").click()
    expect(page.locator(".ct-rule-sheet h2")).to_contain_text(form.title())
    expect(page.locator(".ct-other-game")).to_be_hidden()


def test_house_rules_set_later_reach_play_the_pad_and_the_answers(visit):
    page = visit("tools/play.html")
    page.click("[data-action=play-now]")
    visit("tools/score-pad.html", page).get_by_role("button", name="Start the game").click()
    expect(page.locator("[data-standing]")).to_be_visible()
    save_house_rules(visit, page, "norwegian,raise_own=yes,target=21")
    visit("tools/score-pad.html", page)
    expect(page.locator(".ct-other-game")).to_contain_text(
        "Your game: Norwegian Casino with house rules"
    )
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".ct-standing")).to_contain_text("to 21")
    visit("tools/play.html", page).click("[data-action=play-now]")
    expect(page.locator(".ct-rules")).to_have_text("Norwegian Casino with house rules")
    visit("../search.html?q=Can+I+raise+my+own+build&form=norwegian", page)
    expect(page.locator("[data-yes]")).to_have_attribute("data-yes", "true")


def test_a_link_brings_its_rules_to_its_own_page_and_says_so(visit):
    page = visit("rules.html")
    for path in (
        "../search.html?q=sweep&form=royal",
        "tools/try.html#v=1&hand=9H&table=9S&rules=royal&end=1",
        "tools/practice.html#v=1&goal=capture&hand=9H&table=9S&rules=royal&end=1",
        "forms/royal.html",
    ):
        expect(game_on(visit("learn.html", page))).to_have_value("norwegian")
        note = visit(path, page).locator(".ct-other-game")
        expect(note).to_contain_text("Shown here: Royal Cassino. Your game: Norwegian Casino.")
    note.get_by_role("button").click()
    expect(note).to_be_hidden()
    expect(game_on(visit("learn.html", page))).to_have_value("royal")


def test_the_american_path_leads_on_to_its_variants(visit):
    page = visit("index.html")
    page.locator(".ct-choose").get_by_role("link", name="American Cassino").click()
    expect(visit("american/scoring.html", page).locator("a[rel=next]")).to_contain_text("Royal")
    expect(visit("learn.html#am-points/end", page).locator("[data-action=next]")).to_contain_text(
        "Royal"
    )
    game_on(visit("tools/play.html", page)).select_option("partnership")
    expect(page.locator(".ct-lobby")).to_contain_text("4 players")
