"""A week of the unit: two teachers on a school's server, and a third with the zip on a plain web host."""

import functools
import io
import threading
from datetime import datetime, timedelta
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

import pypdf
import pytest
from playwright.sync_api import expect

from casino_tutor.formats.sets import Assignment
from casino_tutor.site import build, sources, unit
from tests.browser import driver, fit, in_page, native
from tests.browser.chromium import CLASSROOM_HOST
from tests.browser.driver import click_button
from tests.browser.test_class import PUZZLES, add_class
from tests.norwegian import NB
from tests.proxy import behind_caddy
from tests.serving import serving

WEEKS = [list(map(Assignment.parse, week["lessons"])) for week in unit.weeks(sources.ROOT)]
SOLVE = f"(board, steps) => ({in_page.PLAY})(board, steps, {{ measured: [] }})"


def do_the_lesson(page, lesson, wrong=None):
    page.get_by_role("button", name=lesson.title).click()
    for name in lesson.book:
        board = page.locator(f"[data-casino-board][data-id={name}]")
        if name == wrong:
            driver.go_wrong(board, PUZZLES[name])
        board.evaluate(SOLVE, in_page.steps_through(PUZZLES[name], "en")[2])
        board.locator("[data-action=next-puzzle]").dispatch_event("click")
    expect(page.get_by_text("You have finished!")).to_be_visible()
    page.locator("[data-action=my-page]").click()
    expect(page.get_by_role("button", name=lesson.title)).to_contain_text(
        f"{lesson.size} of {lesson.size}"
    )


def start_a_class(page, name, pupils):
    """Gives the codes on its cards."""
    add_class(page, name, pupils)
    page.locator("[data-action=set-unit]").click()
    page.get_by_role("link", name="Print the cards").click()
    expect(
        page.locator("[data-casino-page]").get_by_role("button", name="Print", exact=True)
    ).to_be_enabled()
    return page.locator("[data-pupil-card] [data-code]").all_inner_texts()


def type_code(page, code):
    page.get_by_label("The code on your card").fill(code)
    page.keyboard.press("Enter")


def test_two_teachers_each_run_a_week_behind_caddy(site, tmp_path, visit, new_context, hang_up):
    def device(**options):
        context = new_context(ignore_https_errors=True, **options)
        context.add_init_script(in_page.HURRY.replace("ms > 10000", "ms > 1500"))
        return context

    with behind_caddy(site, tmp_path) as server:
        teachers = [
            visit(server.invitation_address(), new_context(ignore_https_errors=True))
            for _each in range(2)
        ]
        codes = [
            start_a_class(teachers[0], "5A", "Åse\nBo"),
            start_a_class(teachers[1], "5B", "Cy"),
        ]
        tablet = visit(f"{server.classroom_address}book/join.html", device(viewport=fit.PHONE))
        for code, wrong in ((codes[0][0], "sums-2"), (codes[1][0], None)):
            type_code(tablet, code.lower())
            expect(tablet.get_by_text("You have solved 0 puzzles.")).to_be_visible()
            expect(tablet.locator("[data-task]")).to_have_count(len(WEEKS[0]))
            for lesson in WEEKS[0]:
                do_the_lesson(tablet, lesson, wrong)
            click_button(tablet, "Next pupil")
            tablet.go_forward()
            expect(tablet.get_by_label("The code on your card")).to_be_visible()
        assert not native.has_an_engine(tablet)

        for teacher, own, others in ((teachers[0], "Åse", "Cy|5B"), (teachers[1], "Cy", "Åse|5A")):
            teacher.get_by_role("link", name="Your classes").last.click()
            expect(teacher.locator("[data-by=week] tr", has_text=own)).to_contain_text("23/23")
            expect(teacher.locator("[data-by=week]")).to_contain_text("Check before")
            expect(teacher.locator("[data-kept-until]")).to_be_visible()
            assert not any(word in teacher.content() for word in others.split("|") if len(word) > 2)
            teacher.get_by_role("link", name=WEEKS[0][1].title).click()
            expect(teacher.locator("[data-seat] b")).to_have_text([own])
        expect(teachers[0].locator("[data-sums] li")).to_have_text(["6 + 4, 1 pupil: Åse"])

        at_home = visit(f"{server.classroom_address}book/join.html", device())
        type_code(at_home, codes[0][0])
        expect(at_home.get_by_text("You have solved 23 puzzles.")).to_be_visible()
        visit(f"{server.classroom_address}book/teach/week-2.html", teachers[0]).locator(
            "[data-action=teach]"
        ).first.click()
        expect(teachers[0].locator("[data-on-cards=true]")).to_contain_text("pupils’ own pages now")
        expect(at_home.locator("[data-task]")).to_have_count(len(WEEKS[0]) + 1)
        assert at_home.request.get(f"{server.classroom_address}book").url.endswith("/casino/book/")
        hang_up()


def test_cards_on_plain_http_in_many_tabs_and_through_an_outage(
    site, tmp_path, visit, new_context, hang_up
):
    with serving(site, 0, CLASSROOM_HOST, tmp_path) as server:
        teacher = visit(server.teachers_address())
        (lost,) = start_a_class(teacher, "5A", "Åse")
        teacher.on("dialog", lambda question: question.accept())
        teacher.locator("[data-action=replace-card]").click()
        expect(teacher.locator("[data-code]")).not_to_have_text(lost)
        expect(teacher.get_by_role("button", name="Print the new cards")).to_be_enabled()
        join, tablet = (
            f"{server.classroom_address}book/join.html",
            new_context(viewport=fit.SMALLEST),
        )
        (page := visit(join, tablet)).route("**/puzzles/see-4.js", lambda _route: None)
        type_code(page, lost)
        expect(page.get_by_role("status")).to_contain_text("That card does not work here")
        (secret,) = server.mailbox.db.execute("SELECT secret FROM cards").fetchone()
        tabs = [visit(f"{join}#card={secret}", tablet) for _tab in range(8)]
        for tab in (page, *tabs):
            expect(tab.locator("[data-task]")).to_have_count(len(WEEKS[0]))
        assert secret not in tabs[-1].url
        (link,) = server.mailbox.db.execute("SELECT link FROM rooms").fetchone()
        assert visit(f"{server.classroom_address}book/teach/work.html#{link}", tabs[0]).url == join
        for tab in tabs:
            tab.close()
        page.locator("[data-task]").first.click()
        board = page.locator("[data-casino-board]")
        expect(board).to_have_attribute("data-id", "own-1")
    driver.solve(board, PUZZLES["own-1"])
    expect(page.get_by_text("No connection. Your work is safe.")).to_be_visible()
    assert not fit.problems_now(board, 40)
    board.locator("[data-action=next]").click()
    expect(page.locator("[data-late]")).to_contain_text("Your work is safe")
    expect(page.locator("progress")).to_have_count(0)
    page.locator("[data-late] button").click()
    expect(page.get_by_role("button", name="3", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    with serving(site, server.port, CLASSROOM_HOST, tmp_path):
        visit(f"{server.address}book/teach/results.html", teacher)
        expect(teacher.locator("[data-by=week] tr", has_text="Åse")).to_contain_text("1/5")
        hang_up()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_line):
        pass


def test_a_third_teacher_runs_it_from_the_zip_on_a_plain_host(site, tmp_path, visit, new_context):
    ZipFile(build.pack(tmp_path / "site.zip")).extractall(tmp_path / "casino")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Quiet, directory=tmp_path)
    ) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        book = f"http://{CLASSROOM_HOST}:{host.server_port}/casino/book/"
        add_class(teacher := visit(f"{book}teach/results.html"), "5C", "Di\nEd")
        teacher.locator("[data-action=set-unit]").click()
        link = teacher.get_by_label("The unit’s link").input_value()
        expect(teacher.get_by_text("Print the cards")).to_have_count(0)
        expect(visit(f"{book}join.html").get_by_text("takes no cards")).to_be_visible()

        context = new_context(viewport=fit.PHONE)
        context.add_init_script(in_page.HURRY.replace("ms > 10000", "ms > 1500"))
        driver.sit_down(tablet := visit(link, context), 2)
        for lesson in WEEKS[0][:3]:
            do_the_lesson(tablet, lesson, "sums-2")
        tablet.locator("[data-action=hand-in]").click()
        code = tablet.locator("[data-code]").text_content()
        click_button(tablet, "Next pupil")
        driver.sit_down(tablet, 1)
        expect(tablet.get_by_text("You have solved 0 puzzles.")).to_be_visible()

        context.clock.set_fixed_time(datetime.now() + timedelta(days=8))
        tablet.reload()
        driver.sit_down(tablet, 2)
        click_button(tablet, "Yes, it is mine")
        for name, count in (("week", 3), ("unfinished", 1), ("record", 3)):
            expect(tablet.locator(f"[data-tasks={name}] li")).to_have_count(count)

        teacher.get_by_role("link", name="Week 1", exact=True).last.click()
        teacher.get_by_label("paste all").fill(code)
        expect(teacher.locator("[data-seat='2']")).to_contain_text("17/23")
        expect(teacher.locator("[data-sums] li")).to_have_text(["6 + 4, 1 pupil: Ed"])
        host.shutdown()


@pytest.mark.parametrize(("edition", "paper"), [("", "Letter"), (NB, "A4")], ids=["en", "nb"])
def test_each_lessons_worksheet_is_one_page(edition, paper, visit):
    page, links = visit("rules.html"), []
    for week in (1, 2, 3):
        buttons = visit(f"{edition}teach/week-{week}.html", page).locator(
            "a[data-action=worksheet]"
        )
        links += buttons.evaluate_all("all => all.map((each) => each.href)")
    assert len(links) == sum(map(len, WEEKS))
    for link in links:
        page.goto("about:blank")
        visit(link, page).wait_for_selector(".ct-question")
        assert len(pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1, link


@pytest.mark.parametrize(
    ("old", "shown"),
    [
        ("teach/set-work.html", "[name=title]"),
        ("teach/classes.html", "[name=pupils]"),
        (f"teach/worksheet.html#{WEEKS[0][1]}", "[data-version=B]"),
        ("teach/lesson-chance.html#chance-2", "[data-id=chance-2]"),
        ("teach/lesson-sums.html", "[data-id=sums-1]"),
        ("teach/parents.html", "#a-note-for-parents"),
        ("teach/devices.html#keep-saved-work", "#keep-saved-work:target"),
        ("tools/progress.html", "#progress"),
    ],
    ids=range(8),
)
def test_an_old_address_leads_to_the_same_thing(old, shown, visit):
    expect(visit(old).locator(shown)).to_be_visible()
