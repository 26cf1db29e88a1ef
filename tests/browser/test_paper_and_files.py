"""Worksheets, and a teacher's own puzzles."""

import io
import re

import pypdf
import pytest
from playwright.sync_api import expect

from casino_tutor.formats.sets import Assignment
from tests.browser import driver
from tests.browser.driver import click_button, sit_down
from tests.samples import ods
from tests.seat_puzzles import generated_for

HEADINGS = ["Title", "Your hand", "Table", "Goal"]


def upload(page, data):
    page.get_by_label("Or open a CSV").set_input_files(
        {"name": "a", "mimeType": "", "buffer": data}
    )


def sheet_of(page, letter):
    cards = "[...each.querySelectorAll('[data-card]')].map((card) => card.dataset.card)"
    questions = page.locator(f"[data-version={letter}] .ct-question")
    return questions.evaluate_all(f"all => all.map((each) => [each.dataset.level, {cards}])")


def expect_level_and_different(page, count):
    expect(page.locator(".ct-question")).to_have_count(2 * count)
    expect(page.locator(".ct-key")).to_have_count(2 * count)
    first, second = (sheet_of(page, letter) for letter in "AB")
    assert [level for level, _cards in first] == [level for level, _cards in second]
    assert not [cards for _level, cards in first if cards in [other for _level, other in second]]
    return {level for level, _cards in first}


@pytest.mark.pyodide
def test_own_puzzles_from_each_kind_of_file_corrected_chosen_and_sent_as_a_file(visit):
    page = visit("teach/results.html?set-work")
    click_button(page, "My own puzzles")
    page.get_by_text("How to write puzzles").click()
    with page.expect_download() as download:
        click_button(page, "Template for Excel")
    page.get_by_label("Or open a CSV").set_input_files(download.value.path())
    titles, said = page.locator("[data-own] tbody th"), page.get_by_role("status").first
    expect(titles).to_have_text(["Nines", "Make a nine", "Raise it"])
    upload(page, ods([HEADINGS, ["nines", "9 of hearts", "9S", "Sweep the table"]]))
    expect(said).to_contain_text("Replaced: Nines.")
    expect(titles).to_have_text(["nines", "Make a nine", "Raise it"])
    click_button(page, "Undo")
    expect(titles.first).to_have_text("Nines")
    page.get_by_label("Make a nine").uncheck()
    click_button(page, "Make the link")
    link = page.get_by_label("Pupils’ link").input_value()
    assert [puzzle["title"] for puzzle in Assignment.parse(link).own] == ["Nines", "Raise it"]

    upload(page, "title,hand,table,goal\n♥,9♥,9♠,sweep".encode("utf-16"))
    expect(titles.last).to_have_text("♥")
    rows = "".join(f"Blå {n};8H 2C;8S 5D 3C;sweep\n" for n in range(150))
    upload(page, f"{';'.join(HEADINGS)}\n{rows}Bad;9H;KS;sweep\n".encode("cp1252"))
    expect(said).to_contain_text("Line 152: No legal move")
    expect(titles).to_have_count(154)
    click_button(page, "Make the link")
    expect(page.locator("[data-share]")).to_contain_text(
        re.compile("MB.*localhost.*too large for a link")
    )
    with page.expect_download() as download:
        click_button(page, "Save as a file")
    expect_level_and_different(visit(link.replace("work.html", "worksheet.html"), page), 2)
    tablet = visit("teach/work.html")
    tablet.get_by_label("Or open a set file").set_input_files(download.value.path())
    sit_down(tablet, 5)
    click_button(tablet, "4")
    tablet.reload()
    expect(tablet.locator("[data-casino-board]")).to_contain_text("Blå 0")


def test_a_generated_set_is_kept_and_its_sheets_are_level_whatever_the_bands(visit):
    page = visit("teach/results.html?set-work")
    click_button(page, "Make new puzzles")
    page.get_by_label("Give each seat").check()
    page.get_by_label("easier").fill("1")
    page.get_by_label("level harder").fill("2")
    click_button(page, "Make the link")
    link = page.get_by_label("Pupils’ link").input_value()
    slips = page.get_by_role("link", name="Print the seat codes").get_attribute("href")
    code = visit(slips, page.context).locator("[data-slip='4'] b").inner_text()
    driver.solve(sit_down(visit(link), code), generated_for(Assignment.parse(link), 4)[0])
    page.get_by_role("link", name="All sets").click()
    assert page.locator(".ct-sets a").get_attribute("href").endswith(link.partition("#")[2])
    assert expect_level_and_different(
        visit(link.replace("work.html", "worksheet.html"), page), 10
    ) == {"2"}
    page.get_by_label("Sheets for").select_option("2")
    expect(page.get_by_text("for seat 2: sheet A")).to_have_count(1)
    assert expect_level_and_different(page, 10) == {"3"}


def test_picked_puzzles_print_from_a_file_on_disk_with_a_name_line_and_letter_on_every_page(
    visit, site
):
    picked = Assignment(
        "Sums", book=tuple(f"{name}-{n}" for name in ("sums", "ways") for n in range(1, 8))
    )
    page = visit(f"{(site / 'book/teach/worksheet.html').as_uri()}#{picked}")
    expect_level_and_different(page, 14)
    pages = [
        each.extract_text() for each in pypdf.PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    ]
    heads = [re.search(r"(answers to )?sheet ([AB])", text) for text in pages]
    sheets = [
        (head[2], "Name:" in text and "write which card" in text)
        for head, text in zip(heads, pages, strict=True)
        if not head[1]
    ]
    assert len(sheets) >= 4 and set(sheets) == {("A", True), ("B", True)}
