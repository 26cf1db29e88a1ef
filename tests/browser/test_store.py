"""The store, the log of attempts and the way back, through the pages."""

import json

import pytest
from playwright.sync_api import expect

from casino_tutor.formats import codes
from casino_tutor.formats.sets import Assignment
from casino_tutor.site.catalogue import book_puzzles
from tests.browser import driver
from tests.browser.driver import click_button, put_in_storage, storage_of
from tests.samples import FIXTURES, STORED, sample

PUZZLES = {puzzle["id"]: puzzle for puzzle in book_puzzles()}
FIRST = PUZZLES["front-1"]
RELEASED = {
    key.removeprefix("casino-tutor:"): text for key, text in sample("released/storage").items()
}
LINKS = sample("released/pages")


def test_progress_exports_imports_and_survives_two_tabs(visit):
    first = visit("norwegian/values.html")
    second = visit("norwegian/capturing.html", first.context)
    for tab in (first, second):
        board = tab.locator("[data-casino-board]:has([data-action=hint])").first
        driver.solve(board, json.loads(board.get_attribute("data-exercise")))
    expect(first.locator("#contents .tick")).to_have_count(2)
    expect(visit("index.html", first).locator("[data-action=carry-on]")).to_contain_text(
        "Capturing"
    )
    page = visit("learn.html", first)
    with page.expect_download() as download:
        driver.click_button(page, "Export")
    page = visit("learn.html")
    junk = {
        "name": "x.json",
        "mimeType": "application/json",
        "buffer": b'{"format": "casino-tutor-progress", "v": 1, "puzzles": [null]}',
    }
    page.get_by_label("Import").set_input_files(junk)
    expect(page.get_by_text("Entry 1")).to_be_visible()
    page.get_by_label("Import").set_input_files(download.value.path())
    expect(page.locator("#contents .tick")).to_have_count(2)


@pytest.mark.parametrize(
    "breakage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
    ids=["blocked", "full"],
)
def test_the_book_works_without_storage_and_says_so(breakage, visit, new_context):
    context = new_context()
    context.add_init_script(breakage)
    page = visit("index.html", context)
    board = page.locator("#front-1")
    driver.solve(board, json.loads(board.get_attribute("data-exercise")))
    expect(page.locator("[data-notice=storage]")).to_contain_text("cannot save")


def test_version_1_progress_storage_and_links_still_open(visit):
    page = visit("index.html")
    put_in_storage(
        page, {key: json.dumps(record) for key, record in STORED["browser storage"].items()}
    )
    page.reload()
    expect(page.locator("[data-action=carry-on]")).to_contain_text("4. Builds")
    visit("learn.html", page)
    file = {
        "name": "p.json",
        "mimeType": "application/json",
        "buffer": json.dumps(STORED["progress file"]).encode(),
    }
    page.get_by_label("Import").set_input_files(file)
    click_button(page, "Learner 1")
    expect(page.locator("[data-theme-name=sums]")).to_contain_text("2 of the last 2")
    for link, words in STORED["links"].items():
        expect(visit(link, page).locator("[data-casino-page]")).to_contain_text(
            words.replace("is to", "is won at")
        )


def with_storage(visit, texts, path):
    page = visit("teach/accessibility.html")
    put_in_storage(page, texts)
    return visit(path, page)


def totals(page):
    return page.locator("[data-total]")


def expect_released_progress(page):
    expect(totals(page)).to_have_text([f"3/{len(PUZZLES)}", "1", "1"])
    for theme, words in (
        ("sums", "0 of the last 2"),
        ("groups", "0 of the last 1"),
        ("legal", "2 of the last 2"),
    ):
        expect(page.locator(f"[data-theme-name={theme}]")).to_contain_text(words)


def test_everything_that_the_release_stored_opens_whole(visit):
    page = with_storage(visit, RELEASED, "learn.html")
    expect_released_progress(page)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    click_button(page, "Earlier learner")
    expect(totals(page)).to_have_text([f"1/{len(PUZZLES)}", "0", "0"])
    click_button(page, "Learner 1")
    expect_released_progress(page)

    visit(LINKS["book"], page)
    expect(page.locator("[data-casino-board]")).to_have_attribute("data-id", "no-capture-2")
    click_button(page, "Show my code")
    old, shown = Assignment.parse(LINKS["book"]), page.locator("[data-code]").text_content()
    assert codes.decode(shown, old.tag, old.size) == codes.decode(LINKS["code"], old.tag, old.size)
    visit("teach/results.html", page).get_by_role("link", name="Week 3").last.click()
    expect(page.locator("[data-seat='7']")).to_contain_text("Åse")
    click_button(visit("teach/results.html?set-work", page), "My own puzzles")
    expect(page.locator("[data-own] tbody th")).to_have_text(
        ["My puzzle 1", "Blåbær", "Ours", "Royal"]
    )
    expect(visit(LINKS["kept"], page).locator("h1")).to_have_text("Long")
    expect(totals(visit("tools/score-pad.html", page))).to_have_text(["6", "6"])
    expect(page.locator("[name=cards0]")).to_have_value("31")
    expect(
        visit("tools/house-rules.html", page).get_by_label("Most spades", exact=True)
    ).to_have_value("2")
    expect(visit("tools/play.html", page).locator(".ct-log")).to_contain_text("Åse: 5♠")
    expect(page.get_by_label("Pace")).to_have_value("600")
    expect(visit(LINKS["practice"], page).locator("[data-zone=pile] [data-card]")).to_have_count(12)
    page.get_by_text("Settings").click()
    page.get_by_label("Rules").select_option("norwegian")
    page.locator("[name=theme]").select_option("groups")
    expect(page.locator("[data-casino-board]")).to_have_attribute("data-id", "no-capture-4")
    assert not [key for key in storage_of(page) if key.startswith(("damaged:", "puzzle:", "work:"))]


def test_the_releases_files_open_and_importing_twice_changes_nothing(visit):
    page = visit("learn.html")
    logs = []
    for _ in range(2):
        page.get_by_label("Import").set_input_files(FIXTURES / "released" / "progress-file.json")
        expect(page.get_by_text("Imported 6 puzzles.")).to_be_visible()
        expect_released_progress(page)
        logs.append(storage_of(page))
        page.reload()
    assert logs[0] == logs[1]
    visit("teach/work.html", page)
    page.get_by_label("Or open a set file").set_input_files(FIXTURES / "released" / "set-file.json")
    expect(driver.sit_down(page, 3)).to_contain_text("My puzzle 1")


def test_old_records_stay_until_their_new_form_can_be_stored(visit):
    page = visit("teach/accessibility.html")
    put_in_storage(page, RELEASED)
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    expect_released_progress(visit("learn.html", page))
    assert storage_of(page) == RELEASED


def test_a_miss_is_not_forgotten_by_reloading_and_the_puzzle_comes_back(visit):
    page = visit("index.html")
    driver.go_wrong(page.locator("#front-1"), FIRST)
    for _ in range(2):
        driver.solve(visit("index.html", page).locator("#front-1"), FIRST)
    tile = visit("learn.html", page.context).locator("[data-theme-name=sums]")
    expect(tile).to_contain_text("0 of the last 1")
    visit("norwegian/builds.html", page)
    for puzzle in [
        p
        for p in PUZZLES.values()
        if p["page"].endswith("norwegian/builds") and p["theme"] != "sums"
    ][:3]:
        driver.solve(driver.turn_to(page, puzzle["id"]), puzzle)
    board = visit("tools/practice.html", page).locator("[data-casino-board]")
    expect(board).to_have_attribute("data-id", "front-1")
    driver.solve(board, FIRST)
    expect(tile).to_contain_text("1 of the last 1")


SET_PAGE = f"teach/work.html#{LINKS['book'].partition('#')[2]}"
JUNK = [
    "{oops",
    "null",
    "[]",
    "",
    '{"v":1}',
    '{"v":"2"}',
    '{"v":0,"solved":true}',
    '{"v":1,"mistakes":7}',
]
JUNK_LOGS = {
    f"{start}{n}": text for start in ("puzzle:", "log:puzzle/") for n, text in enumerate(JUNK)
}
ILLEGAL_GAME = json.dumps({"v": 1, "game": STORED["game"] | {"moves": ["2C trails"]}})


@pytest.mark.parametrize(
    ("path", "working", "records"),
    [
        ("teach/results.html?set-work", "summary", {"rules": '{"v":1,"rules":7}'}),
        ("learn.html", "[data-action=start]", JUNK_LOGS
         | {"log:puzzle/x": '{"v":2,"theme":"","attempts":[]}', "streak": '{"v":1,"best":"many"}',
            "history:progress": '{"v":2,"undo":[7],"redo":[]}', "last-learner": '{"v":1,"text":"{"}'}),
        ("index.html", "[data-live]", {"place": '{"v":1,"page":[]}', "theme": '{"v":1,"theme":"plaid"}'}),
        ("tools/practice.html", "[data-live]", {"practice": '{"v":1,"theme":{}}'}),
        ("tools/play.html", "[data-action=play-now]", {"game": ILLEGAL_GAME}),
        ("tools/score-pad.html", "[name=name1]", {"score-pad": json.dumps(STORED["pad"] | {"rounds": [[{}, None]]})}),
        ("tools/score-pad.html", "[name=name1]", {"score-pad": json.dumps(STORED["pad"] | {"rules": "italian"})}),
        ("tools/house-rules.html", ".ct-rule-sheet", {"rules": '{"v":1,"rules":"italian"}'}),
        ("teach/results.html", "[name=link]", {"grid:x": '{"v":1,"set":null,"text":""}'}),
        ("teach/results.html", "[name=pupils]", {"class:x": '{"v":2,"name":"5B"}', "teacher": '{"v":2,"key":7}'}),
        ("teach/work.html#kept=x", "[name=link]", {"set:x": '{"v":1,"query":1}'}),
        (SET_PAGE, "[name=seat]", {"work:unossd": '{"v":1,"seat":2,"marks":{"0":null}}',
                                   "seat:unossd": '{"v":2,"seat":0,"at":0}'}),
    ],
)  # fmt: skip
def test_damaged_records_are_set_aside_and_the_page_works(path, working, records, visit):
    page = with_storage(visit, records, path)
    expect(page.locator("[data-notice=storage]")).to_contain_text("set aside")
    expect(page.locator(working).first).to_be_visible()
    stored = storage_of(page)
    assert sorted(text for key, text in stored.items() if key.startswith("damaged:")) == sorted(
        records.values()
    )
    assert not stored.items() & records.items()


@pytest.mark.parametrize(
    ("path", "key", "presses"),
    [
        ("tools/score-pad.html", "score-pad", ["New game", "Start the game"]),
        ("tools/score-pad.html", "score-pad", ["Correct round 1", "Remove this round"]),
        (next(link for link in STORED["links"] if "house" in link), "rules", ["Use these rules"]),
        ("teach/results.html?set-work", "own", ["My own puzzles", "Remove them all"]),
    ],
)
def test_what_is_replaced_can_be_brought_back_after_a_reload(path, key, presses, visit):
    page = with_storage(visit, RELEASED, path)
    if "house" in path:
        expect(page.locator(".ct-rule-sheet")).to_be_visible()
    before = storage_of(page)[key]
    for name in presses:
        click_button(page, name)
    expect(page.locator("[data-action=bring-back]")).to_be_visible()
    assert storage_of(page).get(key) != before
    page.reload()
    if key == "own":
        click_button(page, "My own puzzles")
    page.locator("[data-action=bring-back]").click()
    assert storage_of(page)[key] == before


def test_two_tabs_stay_in_step(visit):
    first = visit(SET_PAGE)
    second = visit(SET_PAGE, first.context)
    puzzle = PUZZLES["no-capture-3"]
    driver.go_wrong(driver.sit_down(first, 4), puzzle)
    driver.solve(second.locator("[data-casino-board]"), puzzle)
    expect(first.get_by_role("button", name="1 ✓")).to_be_visible()
    click_button(first, "Show my code")
    assignment = Assignment.parse(SET_PAGE)
    code = first.locator("[data-code]").text_content()
    assert codes.decode(code, assignment.tag, assignment.size).marks[0].outcome == "helped"
    for name in ("Next pupil", "Yes, on to the next pupil"):
        click_button(second, name)
    driver.sit_down(second, 5)
    expect(first.get_by_role("button", name="Seat 5")).to_be_visible()
    expect(first.get_by_role("button", name="1", exact=True)).to_be_visible()

    for tab in (first, second):
        visit("index.html", tab)
    driver.solve(first.locator("#front-1"), FIRST)
    first.locator("#theme").click()
    expect(second.locator("#front-1")).to_have_attribute("data-solved", "")
    expect(second.locator("html")).to_have_attribute("data-theme", "dark")

    put_in_storage(first, {"score-pad": RELEASED["score-pad"]})
    for tab in (first, second):
        visit("tools/score-pad.html", tab)
    first.locator("[name=aces1]").fill("2")
    expect(second.locator("[name=aces1]")).to_have_value("2")
