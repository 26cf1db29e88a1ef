"""Setting work, handing it in by scan or by hand, and a class over time."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pypdf
import pytest
from playwright.sync_api import expect

from casino_tutor.classroom import workbooks
from casino_tutor.formats import codes
from casino_tutor.formats.codes import Mark, Result
from casino_tutor.formats.sets import Assignment
from casino_tutor.site.catalogue import book_puzzles
from casino_tutor.tutor.rulebook import mistakes
from casino_tutor.tutor.themes import THEMES
from tests.browser import chromium, driver, fit, native
from tests.browser.chromium import CLASSROOM_HOST
from tests.browser.driver import click_button, next_pupil, sit_down
from tests.samples import FIXTURES
from tests.seat_puzzles import generated_for

PUZZLES = {puzzle["id"]: puzzle for puzzle in book_puzzles()}
FIRST, SECOND = PUZZLES["no-capture-3"], PUZZLES["no-capture-4"]
SUMS = Assignment("Sums", book=(FIRST["id"], SECOND["id"]))


def code_for(done, seat, *outcomes):
    return codes.encode(Result(done.tag, seat, tuple(map(Mark, outcomes))))


def shown_marks(tablet, done):
    click_button(tablet, "Show my code")
    return codes.decode(tablet.locator("[data-code]").text_content(), done.tag, done.size)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).last.click()
    return Path(download.value.path())


def add_class(page, name, pupils):
    page.get_by_label("The class’s name").fill(name)
    page.get_by_label("The pupils").fill(pupils)
    click_button(page, "Save the class")
    expect(page.get_by_role("button", name=name, exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )


def test_a_lesson_on_plain_http_from_setting_work_to_the_follow_up(visit, book_url):
    teacher = visit(book_url.replace("localhost", CLASSROOM_HOST) + "teach/results.html?set-work")
    assert not teacher.evaluate("isSecureContext")
    teacher.get_by_label("Title").fill("<b>Sums</b> & ~more*")
    teacher.locator("summary", has_text=FIRST["chapter"]).click()
    for puzzle in (FIRST, SECOND):
        teacher.locator(f"[value={puzzle['id']}]").check()
    click_button(teacher, "Make the link")
    link = teacher.get_by_label("Pupils’ link").input_value()

    tablet, written = visit(link), []
    expect(tablet.locator("h1")).to_have_text("<b>Sums</b> & ~more*")
    for seat, kind in ((1, "cards-left"), (2, "wrong-sum"), (4, None)):
        board = sit_down(tablet, seat)
        if kind:
            driver.go_wrong(board, FIRST, kind)
        tablet.reload()
        driver.solve(board, FIRST)
        click_button(tablet, "Next puzzle")
        expect(board).to_have_attribute("data-id", SECOND["id"])
        driver.solve(board, SECOND)
        expect(tablet.get_by_role("button", name="Extra 1")).to_be_visible()
        click_button(tablet, "Show my code")
        click_button(tablet, "Copy")
        next_pupil(tablet)
        tablet.get_by_label("Your seat number").press("ControlOrMeta+V")
        written.append(tablet.get_by_label("Your seat number").input_value())
    assert not native.has_an_engine(tablet)

    teacher.locator("[data-share]").get_by_role("link", name="Results").click()
    teacher.get_by_label("paste all").fill(
        f"{written[0]} <i>Ann</i>, {written[1].lower()} =Bo\nCy\n{written[2]}"
    )
    expect(teacher.locator("[data-question='4']")).to_contain_text("Does it go with “Cy”?")
    click_button(teacher, "Leave it unnamed")
    teacher.reload()
    expect(teacher.locator(".ct-grid tbody th")).to_have_text(["1 <i>Ann</i>", "2 =Bo", "3", "4"])
    expect(teacher.locator("[data-missing='3']")).to_contain_text("Nothing handed in")
    expect(teacher.locator(".ct-grid tfoot td")).to_have_text(["3/3", "3/3", ""])
    rows = list(
        csv.reader(downloaded(teacher, "Export as CSV").read_text("utf-8-sig").splitlines())
    )
    assert rows[2] == [
        "2",
        "'=Bo",
        "after hints",
        mistakes.name("wrong-sum"),
        "first try",
        "",
        "2",
        "",
    ]
    sheet = openpyxl.load_workbook(
        io.BytesIO(downloaded(teacher, "Export for Excel").read_bytes())
    ).active
    assert (sheet["B3"].value, sheet["B3"].data_type, sheet["G3"].value) == ("=Bo", "s", 2)
    click_button(teacher, "Scan")
    expect(teacher.get_by_text("only at an https address")).to_be_visible()

    teacher.get_by_label("paste all").fill("")
    expect(teacher.locator("[data-seat]")).to_have_count(0)
    click_button(teacher, "Undo")
    expect(teacher.locator("[data-seat]")).to_have_count(3)
    click_button(teacher, "Make a follow-up set")
    follow_up = teacher.get_by_label("Pupils’ link").input_value()
    click_button(teacher, "Make a follow-up set")
    expect(teacher.get_by_text("here is the same link")).to_be_visible()
    slips = teacher.get_by_role("link", name="Print the seat codes").get_attribute("href")
    code = visit(slips, teacher.context).locator("[data-slip='1'] b").inner_text()
    expect(sit_down(visit(follow_up, tablet), code)).to_contain_text(THEMES["groups"].title)
    teacher.get_by_role("link", name="All sets").click()
    expect(teacher.locator(".ct-sets time")).to_have_count(2)


@pytest.mark.parametrize("name", ["ways-2", "am-plan-1"])
def test_partial_work_is_recorded_and_finishing_it_is_still_a_first_try(name, visit):
    done, puzzle = Assignment(book=(name,)), PUZZLES[name]
    tablet = visit(f"teach/work.html#{done}")
    attempt, reply = next(
        pair for pair in driver.replies(puzzle) if pair[1]["verdict"] in ("good", "found")
    )
    driver.attempt_and_expect(board := sit_down(tablet, 3), attempt, reply["verdict"])
    assert shown_marks(tablet, done).marks == (Mark("partly"),)
    tablet.reload()
    driver.solve(board, puzzle, found=1)
    assert shown_marks(tablet, done).marks == (Mark("first"),)


def test_on_a_shared_tablet_the_seat_is_in_view_and_its_work_is_its_own(visit):
    older = visit(f"teach/work.html#{SUMS}", viewport=fit.PHONE)
    driver.solve(sit_down(older, 4), FIRST)
    assert shown_marks(older, SUMS).seat == 4
    expect(older.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    newer = visit(older.url, older.context)
    next_pupil(newer)
    driver.go_wrong(sit_down(newer, 50), FIRST, "cards-left")
    expect(older.get_by_role("button", name="Seat 50")).to_be_in_viewport(ratio=1)
    click_button(newer, "Seat 50")
    for seat in ("4", "5"):
        newer.get_by_label("The right seat number").fill(seat)
        click_button(newer, "Change seat")
        click_button(newer, "Yes, it is mine")
    expect(older.get_by_role("button", name="Seat 5", exact=True)).to_be_visible()
    assert shown_marks(older, SUMS)[1:] == (5, (Mark("missed", "cards-left"), Mark("unreached")))
    next_pupil(older)
    sit_down(older, 4)
    click_button(older, "Yes, it is mine")
    assert shown_marks(older, SUMS)[1:] == (4, (Mark("first"), Mark("unreached")))


def test_the_camera_scans_one_code_after_another_and_a_phones_own_app_works_too(
    visit, playwright, tmp_path
):
    long_set = Assignment("Long", book=tuple(PUZZLES)[:40])
    tablet, pictures = visit("index.html", viewport={"width": 640, "height": 480}), []
    for done, seat in ((SUMS, 1), (SUMS, 2), (long_set, 3)):
        sit_down(visit(f"teach/work.html#{done}", visit("index.html", tablet)), seat)
        click_button(tablet, "Show my code")
        expect(tablet.get_by_alt_text("QR code")).to_be_visible()
        # A hand moves. The odd code, which the random port decides, cannot be read from one still.
        for scale in (1, 0.9):
            style = f".ct-qr {{ scale: {scale} }}"
            pictures.append(tablet.screenshot(type="jpeg", style=style))
        next_pupil(tablet)
    (film := tmp_path / "camera.mjpeg").write_bytes(b"".join(picture * 10 for picture in pictures))
    camera = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    with chromium.launch(
        playwright, chromium.SHORT_LIVED, *camera, f"--use-file-for-fake-video-capture={film}"
    ) as laptop:
        teacher = visit(
            f"teach/results.html#{SUMS}",
            native.answer_in(laptop.new_context(service_workers="block")),
        )
        click_button(teacher, "Scan")
        expect(teacher.locator("[data-seat]")).to_have_count(2)
        expect(teacher.get_by_text("for another set")).to_be_visible()
        track = teacher.locator("video").evaluate_handle("video => video.srcObject.getTracks()[0]")
        click_button(teacher, "Stop scanning")
        teacher.wait_for_function("track => track.readyState === 'ended'", arg=track)
        expect(
            visit(f"teach/results.html#{long_set}", teacher.context).locator("[data-seat='3']")
        ).to_be_visible()

    phone = visit(
        f"teach/results.html#code={code_for(SUMS, 7, 'first', 'missed')}&{SUMS}", viewport=fit.PHONE
    )
    expect(phone.get_by_text("Added Seat 7: 1 of 2 solved.")).to_be_in_viewport()
    phone = visit(
        f"teach/results.html#code={code_for(SUMS, 8, 'first', 'first')}&kept={SUMS.key}",
        phone.context,
    )
    expect(phone.locator("[data-seat]")).to_have_count(2)


def test_two_classes_over_a_term_and_their_backup(visit):
    page = visit("teach/results.html")
    add_class(page, "5A", "Di")
    click_button(page, "New class")
    add_class(page, "5B", "Åse\n=Bo\nCy")
    tags = set()
    for week, day in ((1, "2026-12-01"), (2, "2026-12-08")):
        for name in ("5A", "5B"):
            click_button(visit("teach/results.html", page), name)
            visit(f"teach/week-{week}.html", page).locator(
                "[id^=lesson] [data-action=teach]"
            ).first.click()
            tags.add(
                (done := Assignment.parse(page.get_by_label("Pupils’ link").input_value())).tag
            )
        page.get_by_label("Date").fill(day)
        rows = [["Name", "Code"], ["Åse", code_for(done, 1, *["first"] * 6)]]
        rows += [["Cy", code_for(done, 2, "helped", "missed", *["unreached"] * 4)]] * (week == 1)
        file = {
            "name": "forms.xlsx",
            "mimeType": "",
            "buffer": workbooks.as_xlsx([{"name": "", "rows": rows}]),
        }
        page.get_by_label("open a file of codes").set_input_files(file)
        click_button(page, "Keep these results")
        expect(page.locator("[data-seat='1']")).to_contain_text("6/6")
        if week == 1:
            click_button(page, "Say whose it is")
            page.get_by_label("It belongs to").select_option(label="3 Cy")
            click_button(page, "Save")
            expect(page.locator("[data-missing]")).to_contain_text(["=Bo"])
    assert len(tags) == 4
    page.locator("[name=class]").select_option(label="5A")
    expect(page.get_by_role("dialog").locator("tbody tr")).to_have_text("1ÅseDi")
    page.get_by_role("link", name="No, show the results of 5A").click()
    expect(page.locator(".ct-grid tbody th")).to_have_text(["1 Di"])
    expect(page.locator("[data-seat]")).to_have_count(0)

    def expect_the_term(page):
        click_button(page, "5B")
        expect(page.locator("[data-by=week] th[scope=col]")).to_have_text(
            ["Pupil", "Week 49", "Week 50", "In all"]
        )
        expect(page.locator("[data-by=week] td")).to_have_text(
            ["6/6", "6/6", "12/12", *"–––", "1/6", "–", "1/6"]
        )
        expect(page.locator("[data-by=skill] [data-pupil='3'] td")).to_contain_text(["1/1", "0/1"])

    expect_the_term(visit("teach/results.html", page))
    click_button(page, "The class list (3)")
    page.get_by_label("The pupils").fill("1 Zara\n2 =Bo\n3 Cy")
    click_button(page, "Save the class")
    expect(page.get_by_text("Seat 1: Åse is Zara")).not_to_be_checked()
    page.reload()
    expect_the_term(page)
    printed = [each.extract_text() for each in pypdf.PdfReader(io.BytesIO(page.pdf())).pages]
    assert [[name in text for name in ("Åse", "Bo", "Cy")] for text in printed] == [
        [i == n for i in range(3)] for n in range(3)
    ]
    book = openpyxl.load_workbook(io.BytesIO(downloaded(page, "Export for Excel").read_bytes()))
    assert len(book.sheetnames) == 3 and [cell.value for cell in book.active[4]][:4] == [
        3,
        "Cy",
        1,
        6,
    ]
    expect(page.locator("[data-reminder]")).to_be_visible()
    backup = downloaded(page, "Save a backup")
    expect(page.locator("[data-reminder]")).to_have_count(0)

    elsewhere = visit("teach/results.html")
    damaged = json.loads(backup.read_text("utf-8")) | {"classes": {"x": {"name": "5C"}}}
    restore = elsewhere.get_by_label("Restore a backup")
    restore.set_input_files(
        {"name": "x.json", "mimeType": "", "buffer": json.dumps(damaged).encode()}
    )
    expect(elsewhere.get_by_text("damaged at “classes.x.pupils”")).to_be_visible()
    for _ in range(2):
        restore.set_input_files(backup)
        expect_the_term(elsewhere)
    assert downloaded(elsewhere, "Save a backup").read_bytes() == backup.read_bytes()
    click_button(elsewhere, "Remove 5B")
    elsewhere.reload()
    click_button(elsewhere, "Bring it back")
    expect_the_term(elsewhere)

    click_button(elsewhere, "The class list (3)")
    elsewhere.get_by_label("The pupils").fill("1 Zara\n2 =Bo\n3 Cy")
    for button in ("Save the class", "Save the list"):
        click_button(elsewhere, button)
    expect(elsewhere.locator("[data-by=week] [data-pupil='1']")).to_have_text(
        ["1 Zara–––", "1 ÅseHas left6/66/612/12"]
    )
    elsewhere.goto(elsewhere.url.replace("classes", "results") + f"#{done}")
    elsewhere.locator("[name=class]").select_option(label="5A")
    click_button(elsewhere, "Move them all")
    elsewhere.get_by_role("button", name="Say whose it is").click()
    elsewhere.locator("[name=to-class]").select_option(label="5B")
    elsewhere.get_by_label("It belongs to").select_option(label="2 =Bo")
    click_button(elsewhere, "Save")
    click_button(visit("teach/results.html", elsewhere), "5B")
    expect(elsewhere.locator("[data-by=week] [data-pupil='2'] td").last).to_have_text("6/6")


def test_a_column_opens_and_projects_each_seats_own_puzzle(visit):
    page = visit("teach/results.html")
    page.get_by_label("Restore a backup").set_input_files(FIXTURES / "classes-v1.json")
    expect(page.get_by_text("Restored 1 class.")).to_be_visible()
    visit("teach/results.html", page).get_by_role("link", name="Follow-up").click()
    page.locator("[data-column='2']").click()
    for seat in (2, 1):
        page.get_by_label("Whose puzzle").select_option(str(seat))
        own = generated_for(Assignment.parse(page.url), seat)[1]
        expect(page.locator("[data-casino-board]")).to_have_attribute("data-id", own["id"])
    click_button(page, "Project")
    expect(page.get_by_label("Projector view")).to_contain_text("Think first")


def test_a_lesson_is_taught_with_one_press_and_opens_without_the_engine(visit):
    page = visit("teach/week-3.html")
    page.locator("[data-action=teach]").first.click()
    tablet = visit(page.get_by_label("Pupils’ link").input_value())
    expect(sit_down(tablet, 1)).to_have_attribute("data-id", "ways-1")
    assert not native.has_an_engine(tablet)


def test_a_teacher_sets_rated_puzzles_by_theme_and_level(visit):
    page = visit("teach/results.html?set-work")
    driver.click_button(page, "Make new puzzles")
    page.locator("[name=rated]").check()
    page.locator("[name=level]").select_option("4")
    page.get_by_label("Denying a sweep").check()
    driver.click_button(page, "Make the link")
    link = page.get_by_label("Pupils’ link").input_value()
    (first, *_) = generated_for(Assignment.parse(link), 3)
    board = driver.sit_down(visit(link, page), 3)
    expect(board).to_have_attribute("data-id", first["id"])
    driver.solve(board, first)


@pytest.mark.parametrize("waits_for_engine", [True, False])
def test_the_reply_to_a_mistyped_code_is_in_view_on_a_phone(visit, waits_for_engine):
    page = visit(f"teach/results.html#{SUMS}", viewport=fit.PHONE)
    if waits_for_engine:
        expect(page.get_by_text("Pupils in the grid: 0.")).to_be_attached()
    page.get_by_label("Name (optional)").fill("Ann")
    page.locator("input[name=code]").fill(code_for(SUMS, 1, "first", "first")[:8])
    click_button(page, "Add")
    expect(page.get_by_text("This code is mistyped")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Name (optional)")).to_be_in_viewport(ratio=1)
