"""The second use of each feature, on a device with a history."""

import json
import shutil

from playwright.sync_api import expect

from casino_tutor.formats.sets import Assignment
from tests.browser import driver, fit
from tests.browser.driver import click_button, put_in_storage, sit_down, storage_of
from tests.browser.test_class import FIRST, PUZZLES, SUMS, add_class, code_for, downloaded
from tests.browser.test_learners import add, expect_solved, solve, two_learners
from tests.samples import FIXTURES, sample
from tests.seat_puzzles import generated_for
from tests.serving import serving

RELEASED = FIXTURES / "e9bc4b3"


def text_file(text):
    return {"name": "form.csv", "mimeType": "", "buffer": text.encode()}


def all_text(page):
    return json.dumps(storage_of(page), ensure_ascii=False)


def term_of(page):
    return page.locator("[data-by=week] tbody :is(th, td:last-child)")


def test_one_export_has_every_learner_and_the_class_work_and_undo_spares_later_work(visit):
    page = two_learners(visit)
    driver.solve(sit_down(visit(f"teach/work.html#{SUMS}", page), 4), FIRST)
    file = downloaded(visit("learn.html", page), "Export")
    page = visit("learn.html")
    page.get_by_label("Import").set_input_files(file)
    expect(page.locator("[data-learner]")).to_have_text(["Åse", "<b>Bo</b>"])
    expect_solved(page, 2)
    sit_down(tablet := visit(f"teach/work.html#{SUMS}", page.context), 4)
    click_button(tablet, "Yes, it is mine")
    expect(tablet.get_by_role("button", name="1 ✓")).to_be_visible()
    solve(visit("norwegian/values.html", tablet), "no-value-3")
    page.reload()
    for button, solved in (("Undo the import", 1), ("Redo", 3)):
        click_button(page, button)
        expect_solved(page, solved)


def test_a_file_with_no_name_is_nobodys_until_someone_says_whose(visit):
    page = two_learners(visit)
    before = storage_of(page)
    for answer in ("Close", "Add"):
        page.get_by_label("Import").set_input_files(FIXTURES / "released" / "progress-file.json")
        page.get_by_label("Or a new learner").fill("Cy")
        assert storage_of(page) == before
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
    expect(page.get_by_text("Imported 6 puzzles for Cy.")).to_be_visible()
    click_button(page, "<b>Bo</b>")
    expect_solved(page, 1)


def test_a_stage_shows_who_is_learning_and_a_sibling_takes_over_there(visit):
    page = visit("learn.html", viewport=fit.PHONE)
    for name in ("Åse", "Bo"):
        add(page, name)
    who = visit("learn.html", page).get_by_label("Who is learning")
    page.click("[data-action=start]")
    expect(who).to_have_value("2")
    expect(board := page.locator("[data-casino-board]")).to_be_visible()
    assert fit.problems_at_each_size(board) == []
    expect(who).to_be_in_viewport(ratio=1)
    puzzle = PUZZLES[board.get_attribute("data-id")]
    driver.solve(board, puzzle)
    who.select_option(label="Åse")
    expect(board).not_to_have_attribute("data-solved", "")
    assert [key for key in storage_of(page) if "log:" in key] == [f"of:2:log:puzzle/{puzzle['id']}"]


def test_a_reload_keeps_the_captures_that_were_found(visit):
    puzzle = PUZZLES["ways-2"]
    page = visit(f"{puzzle['page'].removeprefix('book/')}.html")
    attempt = next(each for each, reply in driver.replies(puzzle) if reply["verdict"] == "found")
    driver.attempt_and_expect(board := driver.turn_to(page, "ways-2"), attempt, "found")
    page.reload()
    expect(board.locator(".ct-found li")).to_have_count(1)


def test_a_class_list_and_a_forms_export_are_shown_before_anything_is_kept(visit):
    page = visit("teach/results.html")
    page.get_by_label("The class’s name").fill("5B")
    listed = (
        'Student,ID,Login\nPoints Possible,,\n"Lie, Åse",501,al@school.example\n"Dahl, Bo",502,x'
    )
    page.get_by_label("Or open a class list").set_input_files(text_file(listed))
    expect(page.get_by_label("Points Possible")).not_to_be_checked()
    assert "Åse" not in all_text(page)
    click_button(page, "Keep these names")
    expect(page.get_by_text("The class list (2)")).to_be_visible()

    visit("teach/results.html#" + str(done := SUMS._replace(group=group_id(page))), page)
    rows = [f"{n}@school.example,Green,{name},{code_for(done, n, 'first', 'missed')}"
            for n, name in ((1, "Åse"), (2, "Bo"))]  # fmt: skip
    export = "\n".join(["Mail,Favourite colour,Wer bist du,Antwort", *rows]).replace(
        "Green", "Red", 1
    )
    page.get_by_label("paste all").fill(export)
    click_button(page, "Close")
    expect(page.get_by_label("paste all")).to_have_value("")
    page.get_by_label("open a file of codes").set_input_files(text_file(export))
    expect(page.get_by_text("It is not clear which column")).to_be_visible()
    for heading, role in (("Favourite colour", ""), ("Wer bist du", "name")):
        page.get_by_label(heading).select_option(role)
    expect(page.locator("[data-pointing] tbody th")).to_have_text(["Åse", "Bo"])
    assert not json.loads(storage_of(page)[f"grid:{done.key}"])["files"]
    click_button(page, "Keep these results")
    expect(page.locator("[data-seat]:not([data-disputed]) b")).to_have_text(["Åse Lie", "Bo Dahl"])
    kept = all_text(page) + downloaded(page, "Save a backup").read_text("utf-8")
    assert not any(private in kept for private in ("school.example", "Green", "501"))


def group_id(page):
    return json.loads(storage_of(page)["teacher"])["group"]


def test_a_class_typed_again_meets_its_backup_and_both_lists_are_shown(visit):
    add_class(page := visit("teach/results.html"), "5b", "Jo\nIda\nNew")
    page.get_by_label("Restore a backup").set_input_files(RELEASED / "backup.json")
    expect(page.get_by_role("dialog").locator("tbody tr").first).to_have_text("1JoIda")
    click_button(page, "The list in this browser")
    expect(term_of(page)).to_have_text(["1 Jo", "6/6", "2 Ida", "1/6", "3 New", "–", "4 Liv", "–"])
    expect(
        page.get_by_role("button", name="5B").and_(page.locator("[aria-pressed]"))
    ).to_have_count(1)
    assert "school.example" not in all_text(page)


def test_all_that_the_last_release_stored_opens_whole(visit):
    page = visit("teach/accessibility.html")
    put_in_storage(page, sample("e9bc4b3/storage"))
    expect_solved(visit("learn.html", page), 1)
    page.get_by_label("Import").set_input_files(RELEASED / "progress.json")
    expect(page.get_by_text("Nothing in the file was new.")).to_be_visible()
    click_button(page, "Åse")
    expect_solved(page, 2)

    visit("teach/results.html", page)
    expect(term_of(page)).to_have_text(["1 Ida", "1/6", "2 Jo", "6/6", "4 Liv", "–"])
    click_button(page, "Undo the restore")  # which had dropped a pupil
    expect(term_of(page).nth(6)).to_have_text("5 Mo")
    assert not any(private in all_text(page) for private in ("school.example", "Too hard"))
    visit("teach/results.html", page).get_by_role(
        "link", name="Sums and number bonds", exact=True
    ).click()
    click_button(page, "Undo")
    expect(page.locator("[data-seat] b")).to_have_text(["Ida", "Jo", "Liv"])
    expect(visit(page.url.replace("results", "work"), page).get_by_text("1 ✓")).to_be_visible()

    visit("teach/results.html", page).get_by_role("link", name="Follow-up").click()
    expect(page.locator(".ct-set-title")).to_contain_text("Follow-up")  # the page reloads for it
    own = generated_for(Assignment.parse(page.url), 2)[0]
    board = sit_down(visit(page.url.replace("results", "work"), page), 2)
    expect(board).to_have_attribute("data-id", own["id"])
    assert not [key for key in storage_of(page) if key.startswith("damaged:")]


def test_an_undo_from_the_last_release_keeps_the_own_puzzles_added_since(visit):
    first, *later = json.loads(sample("released/storage")["casino-tutor:own"])["puzzles"]
    then, now = (json.dumps({"v": 1, "puzzles": each}) for each in ([first], later))
    history = json.dumps({"v": 2, "undo": [{"own": then}], "redo": []})
    put_in_storage(page := visit("teach/accessibility.html"), {"own": now, "history:own": history})
    click_button(visit("teach/results.html?set-work", page), "My own puzzles")
    click_button(page, "Undo")
    expect(page.locator("[data-own] tbody th")).to_have_count(1 + len(later))


def test_trying_a_set_takes_no_seat_and_a_seat_code_opens_only_her_own_level(visit):
    add_class(page := visit("teach/results.html"), "5B", "Åse\nBo")
    click_button(visit("teach/results.html?set-work", page), "Make new puzzles")
    page.get_by_label("one level easier").fill("2")
    click_button(page, "Make the link")
    link = page.get_by_label("Pupils’ link").input_value()
    assert "easier" not in link and "plans=1_sums_&" in link
    sheet = visit(
        page.get_by_role("link", name="Print the seat codes").get_attribute("href"), page.context
    )
    expect(sheet.locator("[data-slip] span")).to_have_text(["Åse", "Bo"])
    for code, level in zip(sheet.locator("[data-slip] b").all_inner_texts(), (2, 1), strict=True):
        sit_down(tablet := visit(link), code.split()[0])
        expect(tablet.get_by_role("status")).to_contain_text("four letters")
        expect(sit_down(tablet, code.lower())).to_contain_text(f"level {level}")
        tablet.reload()
        expect(tablet.locator(".ct-title")).to_contain_text(f"level {level}")
    before = storage_of(page)
    page.get_by_role("link", name="Try it").click()
    page.get_by_label("Whose puzzle").select_option(label="Bo")
    expect(board := page.locator("[data-casino-board]")).to_contain_text("level 1")
    board.locator("[data-action=hint]").click()
    assert storage_of(page) == before and fit.problems_at_each_size(board) == []


def test_two_copies_on_one_site_share_their_records_and_say_so(visit, site, tmp_path):
    for name in ("one", "two"):
        shutil.copytree(site, tmp_path / name, ignore=shutil.ignore_patterns("nb", "pyodide"))
    with serving(tmp_path) as server:
        page = visit(f"{server.address}one/book/norwegian/values.html")
        solve(page, "no-value-1")
        put_in_storage(page, later := {"log:puzzle/no-value-2": '{"v":99,"tries":[]}'})
        solve(visit(f"{server.address}two/book/norwegian/values.html", page), "no-value-2")
        expect(page.locator("[data-notice=storage]")).to_contain_text("A newer copy")
        expect_solved(visit(f"{server.address}two/book/learn.html", page), 1)
        expect(page.locator("[data-kept]")).to_contain_text(
            f"Every page at localhost:{server.port}"
        )
        assert storage_of(page).items() >= later.items()
