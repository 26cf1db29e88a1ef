import csv
import re
from pathlib import Path

from playwright.sync_api import expect

from casino_tutor.classroom import sets
from casino_tutor.formats.sets import Assignment
from casino_tutor.site.catalogue import book_puzzles
from casino_tutor.tutor import mistakes
from tests.browser import driver
from tests.browser.chromium import CLASSROOM_HOST
from tests.browser.driver import sit_down
from tests.serving import serving

PUZZLES = {puzzle["id"]: puzzle for puzzle in book_puzzles()}
MOVE_PUZZLES = [
    p
    for p in PUZZLES.values()
    if p["page"].endswith("norwegian/capturing") and p["goal"] == "most-cards"
][:2]


def test_a_lesson_from_setting_work_to_the_follow_up(visit, book_url):
    teacher = visit(book_url.replace("localhost", CLASSROOM_HOST) + "teach/set-work.html")
    assert not teacher.evaluate("isSecureContext")
    teacher.get_by_label("Title").fill("<b>Sums</b> & ~more*")
    teacher.locator("summary", has_text=MOVE_PUZZLES[0]["chapter"]).click()
    for puzzle in MOVE_PUZZLES:
        teacher.locator(f"[value={puzzle['id']}]").check()
    driver.click_button(teacher, "Make the link")
    link = teacher.get_by_label("Pupils’ link").input_value()
    expect(teacher.get_by_alt_text("QR code")).to_be_visible()
    expect(teacher.locator(".ct-warning")).to_have_count(0)

    tablet, codes = visit(link), []
    expect(tablet.locator("h1")).to_have_text("<b>Sums</b> & ~more*")
    for seat, kind in ((1, "cards-left"), (2, "wrong-sum"), (28, "other-goal")):
        board = sit_down(tablet, seat)
        driver.go_wrong(board, MOVE_PUZZLES[0], kind)
        tablet.reload()
        if seat != 28:
            driver.solve(board, MOVE_PUZZLES[0])
            driver.click_button(tablet, "Next puzzle")
            expect(board).to_have_attribute("data-id", MOVE_PUZZLES[1]["id"])
            driver.solve(board, MOVE_PUZZLES[1])
            expect(tablet.get_by_role("button", name="Extra 1")).to_be_visible()
        driver.click_button(tablet, "Show my code")
        codes.append(tablet.locator("[data-code]").text_content())
        driver.click_button(tablet, "Next pupil")
        driver.click_button(tablet, "Yes, clear this tablet")
    assert not tablet.workers

    teacher.locator("[data-share]").get_by_role("link", name="Results").click()
    teacher.get_by_label("paste all").fill(
        f"<i>Ann</i>\t{codes[0]}\n\n{codes[1].lower()}, =Bo\nDi {codes[2][:-1]}"
    )
    expect(teacher.get_by_role("status")).to_contain_text("Line 4 (Di): This code is mistyped")
    teacher.get_by_label("Code", exact=True).fill(codes[2])
    driver.click_button(teacher, "Add")
    teacher.reload()
    expect(teacher.locator(".ct-grid tbody tr")).to_have_count(3)
    expect(teacher.locator(".ct-grid")).to_contain_text("<i>Ann</i>")
    with teacher.expect_download() as download:
        driver.click_button(teacher, "Export as CSV")
    assert list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))[
        1:
    ] == [
        ["1", "<i>Ann</i>", "after hints", mistakes.name("cards-left"), "first try", ""],
        ["2", "'=Bo", "after hints", mistakes.name("wrong-sum"), "first try", ""],
        ["28", "", "missed", mistakes.name("other-goal"), "not reached", ""],
    ]
    driver.click_button(teacher, "Make a follow-up set")
    follow_up = teacher.get_by_label("Pupils’ link").input_value()
    assert {PUZZLES[each]["theme"] for each in Assignment.parse(follow_up).book} == {
        "groups",
        "sums",
        "legal",
    }
    expect(sit_down(visit(follow_up), 1)).to_be_visible()


def test_links_carry_the_address_of_a_classroom_server(visit, site):
    with serving(site, classroom_host=CLASSROOM_HOST) as server:
        teacher = visit(f"http://localhost:{server.port}/book/teach/lesson-sums.html")
        link = teacher.get_by_label("Pupils’ link").first.input_value()
        assert link.startswith(f"{server.classroom_address}book/teach/work.html#")
        expect(teacher.locator(".ct-warning")).to_have_count(0)
        pupil = visit(link)
        expect(sit_down(pupil, 1)).to_be_visible()
        for page in (teacher, pupil):  # before their server goes
            page.close()


def test_own_puzzles_go_by_file_when_a_link_is_too_small(visit):
    page = visit("teach/set-work.html")
    driver.click_button(page, "My own puzzles")
    rows = "".join(f"Blå {n};9H 2C;9S 6D 3C;sweep\n" for n in range(150))
    sheet = f"Title;Hand;Table;Goal\n{rows}Bad;9H;KS;sweep\n".encode("cp1252")
    page.get_by_label("Or open a CSV").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    expect(page.get_by_role("status").first).to_contain_text("Line 152: No legal move")
    expect(page.locator("[data-own] tbody tr")).to_have_count(150)
    driver.click_button(page, "Make the link")
    expect(page.locator("[data-share]")).to_contain_text(
        re.compile("MB.*localhost.*too large for a link")
    )
    with page.expect_download() as download:
        driver.click_button(page, "Save as a file")
    tablet = visit("teach/work.html")
    tablet.get_by_label("Or open a set file").set_input_files(download.value.path())
    board = sit_down(tablet, 5)
    tablet.reload()
    expect(board).to_contain_text("Blå 0")


def test_generated_sets_and_their_worksheets(visit):
    page = visit("teach/set-work.html")
    driver.click_button(page, "Make new puzzles")
    page.get_by_label("Give each seat").check()
    driver.click_button(page, "Make the link")
    link = page.get_by_label("Pupils’ link").input_value()
    driver.solve(sit_down(visit(link), 4), sets.generated(Assignment.parse(link), 4)[0])
    page.locator("[data-share]").get_by_role("link", name="Worksheet").click()
    expect(page.locator(".ct-question")).to_have_count(20)
    expect(page.locator("[data-version=answers] li")).to_have_count(20)
    assert (
        page.locator("[data-version=A] .ct-questions").inner_html()
        != page.locator("[data-version=B] .ct-questions").inner_html()
    )


def test_every_ready_made_set_opens_without_the_engine(visit):
    for lesson in ("sums", "builds", "listing", "chance"):
        page = visit(f"teach/lesson-{lesson}.html")
        links = [field.input_value() for field in page.get_by_label("Pupils’ link").all()]
        assert len(links) == 2
        for link in links:
            assert set(Assignment.parse(link).book) <= set(PUZZLES)
        expect(sit_down(visit(links[0], page), 1)).to_be_visible()
        assert not page.workers
