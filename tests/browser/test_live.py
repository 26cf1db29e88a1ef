"""A live class: a teacher on localhost, and tablets on plain http."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from casino_tutor.formats.sets import Assignment
from casino_tutor.site.catalogue import book_puzzles
from tests.browser import driver, fit
from tests.browser.chromium import CLASSROOM_HOST
from tests.browser.driver import click_button, next_pupil, sit_down
from tests.serving import serving

PUZZLES = {puzzle["id"]: puzzle for puzzle in book_puzzles()}
FIRST, SECOND = PUZZLES["no-capture-3"], PUZZLES["no-capture-4"]
SUMS = Assignment("Sums", book=(FIRST["id"], SECOND["id"]))


class School:
    def __init__(self, site, data, visit):
        self.site, self.data, self.visit, self.port, self.running = (
            site,
            data,
            visit,
            0,
            ExitStack(),
        )
        self.start()

    def start(self):
        self.server = self.running.enter_context(
            serving(self.site, self.port, CLASSROOM_HOST, self.data)
        )
        self.port = self.server.port

    def tablet(self):
        return self.visit(
            f"{self.server.classroom_address}book/teach/work.html#{SUMS}", viewport=fit.PHONE
        )

    def teacher(self):
        page = self.visit(self.server.teachers_address())
        page.get_by_role("link", name="Sums", exact=True).click()
        return page


@pytest.fixture
def school(site, tmp_path, visit, browser, problems):
    school = School(site, tmp_path, visit)
    yield school
    for context in browser.contexts:
        context.close()
    school.running.close()
    # The browser reports each refusal and each lost connection.
    driver.excuse_failed_loads(problems)


def test_she_sees_who_is_stuck_pauses_sends_everyone_and_projects_their_answers(school):
    ann, bo = school.tablet(), school.tablet()
    boards = [sit_down(ann, 1), sit_down(bo, 2)]
    teacher = school.teacher()
    assert "key" not in teacher.url
    expect(teacher.get_by_text("2 pupils have joined")).to_be_visible()
    expect(teacher.locator("[data-seat]")).to_have_count(0)
    driver.solve(boards[0], FIRST)
    expect(teacher.locator("[data-seat='1']")).to_contain_text("1/2")
    expect(ann.get_by_text("Sent to your teacher")).to_be_visible()
    for _ in range(3):
        driver.go_wrong(boards[1], FIRST, "cards-left")
    expect(teacher.locator("[data-stuck]")).to_have_text(f"Seat 2 is stuck on 1: {FIRST['title']}")

    click_button(teacher, "Pause the room")
    expect(boards[0]).to_be_hidden()
    ann.reload()
    expect(ann.locator("[data-paused]")).to_be_visible()
    teacher.locator("[data-stuck] button").click()
    click_button(teacher, "Project the class’s answers")
    projector = teacher.get_by_label("Projector view")
    expect(projector.locator(".ct-bars li > b")).to_have_text(["1", "1"])
    expect(projector).to_contain_text("K♠︎ takes 3♠︎ 4♥︎ 6♣︎")
    expect(projector).not_to_contain_text("Seat")
    teacher.keyboard.press("PageDown")
    expect(projector).to_contain_text("1 pupil answered")
    teacher.reload()
    teacher.locator("[data-column='2']").click()
    click_button(teacher, "Send everyone here")
    click_button(teacher, "Close")
    click_button(teacher, "Let them go on")
    for board in boards:
        expect(board).to_have_attribute("data-id", SECOND["id"])
        expect(board).to_be_visible()
    click_button(bo, "1 …")
    bo.reload()
    expect(bo.get_by_text("Sent to your teacher")).to_be_visible()
    expect(boards[1]).to_have_attribute("data-id", FIRST["id"])
    assert fit.problems_at_each_size(boards[1]) == []


def test_work_goes_on_without_wifi_or_server_and_catches_up(school):
    tablet = school.tablet()
    board = sit_down(tablet, 1)
    teacher = school.teacher()
    click_button(teacher, "Pause the room")
    expect(board).to_be_hidden()
    expect(teacher.locator(".ct-grid")).to_be_visible()  # so her engine has been downloaded
    school.running.close()
    expect(tablet.get_by_text("No connection. Your work is safe.")).to_be_visible()
    expect(teacher.get_by_text("The class server is not answering")).to_be_visible()
    driver.solve(board, FIRST)
    next_pupil(tablet)
    driver.go_wrong(sit_down(tablet, 2), FIRST)
    school.start()
    expect(teacher.locator("[data-seat] [data-solved]")).to_have_text(["1/2", "0/2"])
    click_button(teacher, "Let them go on")
    expect(board).to_be_visible()
    tablet.context.set_offline(True)
    driver.solve(board, FIRST)
    expect(tablet.get_by_text("No connection. Your work is safe.")).to_be_visible()
    tablet.context.set_offline(False)
    expect(teacher.locator("[data-seat='2']")).to_contain_text("1/2")


def test_a_seat_is_one_tablets_until_she_releases_it_and_a_wrong_number_is_mended(school):
    first, second = school.tablet(), school.tablet()
    driver.solve(sit_down(first, 1), FIRST)
    sit_down(second, 1)
    expect(second.get_by_role("status")).to_contain_text("Seat 1 is taken on another tablet")
    teacher = school.teacher()
    teacher.locator("[data-seat='1'] button").click()
    teacher.locator("[data-action=release]").click()
    expect(first.get_by_text("Your teacher has released seat 1")).to_be_visible()
    driver.go_wrong(sit_down(second, 1), FIRST)
    expect(teacher.locator("[data-disputed]")).to_have_count(2)
    click_button(first, "Seat 1")
    first.get_by_label("The right seat number").fill("11")
    click_button(first, "Change seat")
    click_button(first, "Yes, it is mine")
    expect(teacher.get_by_text("Work was moved away from Seat 1")).to_be_visible()
    expect(teacher.locator("[data-seat] [data-solved]")).to_have_text(["0/2", "1/2"])
    expect(teacher.locator("[data-disputed]")).to_have_count(0)


def test_without_the_key_a_page_shows_no_results_and_links_carry_the_servers_address(school):
    driver.solve(sit_down(school.tablet(), 1), FIRST)
    page = school.visit(f"{school.server.address}book/teach/results.html#{SUMS}")
    expect(page.locator("[data-line=no-key]")).to_be_visible()
    expect(page.locator(".ct-grid")).to_be_visible()
    expect(page.locator("[data-seat]")).to_have_count(0)
    click_button(page, "Pupils’ link")
    link = page.get_by_label("Pupils’ link", exact=True).input_value()
    assert link == f"{school.server.classroom_address}book/teach/work.html#{SUMS}"


def test_an_erase_waits_for_the_server_and_says_so(school):
    driver.solve(sit_down(tablet := school.tablet(), 1), FIRST)
    teacher = school.teacher()
    expect(teacher.locator("[data-seat='1']")).to_contain_text("1/2")
    teacher.get_by_role("link", name="All sets").click()
    expect(teacher.locator("[data-line=up]")).to_be_visible()
    school.running.close()
    teacher.on("dialog", lambda question: question.accept())
    for button in ("Remove", "Erase for good"):
        click_button(teacher, button)
    expect(teacher.locator("[data-erasing]")).to_contain_text("not yet on the class server")
    school.start()
    expect(teacher.locator("[data-erasing]")).to_have_count(0)
    expect(tablet.get_by_text("Your teacher has erased")).to_be_visible()
    teacher.reload()
    expect(teacher.locator("[data-line=up]")).to_be_visible()
    expect(teacher.get_by_text("Sums", exact=True)).to_have_count(0)
    assert not any(b"Sums" in file.read_bytes() for file in school.data.iterdir())


def test_a_puzzle_that_could_not_be_fetched_comes_when_the_network_does(school):
    tablet = school.visit(f"{school.server.classroom_address}book/teach/work.html")
    tablet.context.set_offline(True)
    tablet.get_by_label("Paste the set’s link").fill(str(SUMS))
    click_button(tablet, "Open")
    board = sit_down(tablet, 1)
    expect(tablet.get_by_text("has not arrived yet")).to_be_visible()
    tablet.context.set_offline(False)
    expect(board).to_have_attribute("data-id", FIRST["id"])
