import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from casino_tutor.formats.puzzles import position_of
from casino_tutor.players.simple import greedy_move
from casino_tutor.site.catalogue import book_puzzles
from casino_tutor.tutor.board.views import pointer
from casino_tutor.tutor.practice import bank
from tests.browser import driver, fit
from tests.browser.driver import click_button
from tests.samples import sample


def showing(page, other_than=None):
    """The puzzle on the table, once it is no longer the one given."""
    board = page.locator("[data-casino-board]")
    expect(board).to_be_visible()
    expect(board).not_to_have_attribute("data-id", other_than["id"] if other_than else "")
    return json.loads(driver.storage_of(page)["practice"])["showing"]["exercise"]


def without_an_engine(context):
    context.route(
        "**/worker.js*", lambda route: route.fulfill(content_type="text/javascript", body="")
    )


def choose(page, **wishes):
    page.get_by_text("Settings").click()
    for name, value in wishes.items():
        page.locator(f"[name={name}]").select_option(value)
    page.get_by_text("Settings").click()


def test_a_newcomer_gets_an_easy_capture_and_a_miss_comes_back(visit):
    page = visit("tools/practice.html")
    board, missed = page.locator("[data-casino-board]"), showing(page)
    assert (missed["theme"], missed["goal"]) == ("sums", "capture")
    expect(board.locator(".ct-action")).to_have_text(["Capture", "Trail"])
    expect(page.locator("[name=theme]")).to_be_hidden()
    driver.go_wrong(board, puzzle := missed)
    click_button(page, "Next puzzle")
    for number in range(3):
        puzzle = showing(page, puzzle)
        if number == 1:
            page.reload()
            assert showing(page) == puzzle
        driver.solve(board, puzzle)
        board.locator("[data-action=next]").dblclick()
    assert showing(page, puzzle)["id"] == missed["id"]
    click_button(page, "Next puzzle")
    assert showing(page, missed)["id"] != missed["id"]


@pytest.mark.pyodide
def test_the_first_puzzle_needs_no_engine_and_moves_the_rating(visit, new_context):
    context = new_context()
    without_an_engine(context)
    page = visit("tools/practice.html", context)
    board, note = page.locator("[data-casino-board]"), page.locator("[data-note]")
    expect(note).to_contain_text("Your rating: 500.")
    driver.solve(board, first := showing(page))
    expect(note).to_contain_text(re.compile("Your rating: [67]"))
    board.locator("[data-action=next]").click()
    assert showing(page, first)["id"] > first["id"]
    expect(visit("learn.html", page).locator(".ct-totals")).to_contain_text("rating")


def test_a_three_minute_run_starts_when_asked_and_outlasts_a_reload(visit, new_context):
    context = new_context(viewport=fit.PHONE)
    context.clock.install()
    page = visit("tools/practice.html", context)
    board, puzzle = page.locator("[data-casino-board]"), showing(page)
    click_button(page, "3 min")
    expect(page.get_by_role("timer")).to_have_count(0)
    click_button(page, "Start the clock")
    driver.solve(board, puzzle := showing(page, puzzle))
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("2:")
    board.locator("[data-action=next]").click()
    driver.go_wrong(board, puzzle := showing(page, puzzle))
    driver.solve(board, puzzle)
    assert fit.problems_at_each_size(board) == []
    context.clock.fast_forward(180_000)
    expect(page.locator(".ct-sprint")).to_contain_text("Time! You solved 1 puzzle.")
    totals = visit("learn.html", page).locator(".ct-totals")
    expect(totals).to_have_text(re.compile("2practice puzzles0best streak$"))  # and no rating


def test_hard_rated_puzzles_fit_and_show_the_punishing_reply(visit):
    page, found = visit("tools/practice.html"), []
    board = page.locator("[data-casino-board]")
    for goal in ("sure", "endgame"):
        entries = (each for each in bank.matching("norwegian") if each.goal == goal)
        record = max(
            entries, key=lambda each: (len(each.other.split()), len(each.table.split()))
        ).record()
        page.goto(f"{page.url.partition('#')[0]}#{urlencode({'v': 1, **record, 'end': 1})}")
        expect(board).to_have_attribute("data-id", record["id"])
        wrong = pointer(greedy_move(position_of(record)))
        driver.attempt_and_expect(board, wrong, "missed")
        expect(board).not_to_have_attribute("data-busy", "")
        expect(board.locator("[data-zone=seat] .ct-face")).to_have_count(
            len(record["hand"].split()) - 1
        )
        found += fit.problems_at_each_size(board)
    assert found == []


def test_mode_rules_theme_a_streak_and_the_daily_puzzle_survive_a_reload(visit):
    page = visit("tools/practice.html")
    board, note, puzzle = (
        page.locator("[data-casino-board]"),
        page.locator("[data-note]"),
        showing(page),
    )
    expect(page.locator("[name=theme] [value=compound]")).to_have_count(0)
    choose(page, game="american", theme="compound")
    expect(board).to_contain_text("Compound builds")
    page.reload()
    puzzle = showing(page)
    assert (puzzle["rules"], puzzle["theme"]) == ("american", "compound")
    expect(page.locator("[name=theme]")).to_have_value("compound")
    expect(page.locator("[name=theme] [value=doubles]")).to_have_count(0)
    choose(page, game="norwegian")
    expect(board).to_contain_text("Norwegian")
    expect(page.locator("[name=theme]")).to_have_value("")

    puzzle = showing(page)
    click_button(page, "Streak")
    for length in (1, 2):
        driver.solve(board, puzzle := showing(page, puzzle))
        page.reload()
        expect(note).to_contain_text(f"Streak: {length}. Best: {length}.")
        board.locator("[data-action=next]").click()
    driver.go_wrong(board, puzzle := showing(page, puzzle))
    visit("index.html", page)
    expect(visit("tools/practice.html", page).locator("[data-note]")).to_contain_text(
        "ends a streak of 2"
    )
    click_button(page, "Start a new streak")
    expect(note).to_contain_text("Streak: 0. Best: 2.")

    puzzle = showing(page, puzzle)
    click_button(page, "Daily puzzle")
    driver.solve(board, daily := showing(page, puzzle))
    page.reload()
    expect(note).to_contain_text("Today’s puzzle is solved")
    expect(board).to_have_attribute("data-solved", "")
    expect(board).to_have_attribute("data-id", daily["id"])


def test_the_hardest_puzzles_and_class_work_fit_at_each_size(visit):
    page = visit("tools/practice.html")
    board, puzzle, found = page.locator("[data-casino-board]"), showing(page), []
    page.evaluate(
        "() => { let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647 }"
    )
    for theme, level in (("groups", "5"), ("legal", "5"), ("scoring", "5"), ("endgames", "3")):
        choose(page, theme=theme, level=level)
        expect(board.locator(".ct-title")).to_contain_text(f"level {level}")
        page.wait_for_function("theme => location.hash.includes(`theme=${theme}`)", arg=theme)
        puzzle = showing(page, puzzle)
        attempt, reply = next(pair for pair in driver.replies(puzzle) if "rule" in pair[1])
        driver.attempt_and_expect(board, attempt, reply["verdict"])
        found += fit.problems_at_each_size(board)
    first = next(each for each in book_puzzles() if each["id"] == "no-capture-3")
    driver.solve(driver.sit_down(visit(sample("released/pages")["book"], page), 28), first)
    expect(board.locator("[data-action=next]")).to_be_enabled()
    assert found + fit.problems_at_each_size(board) == []
