"""Editing and running a chapter's cells, in the real sandbox."""

from playwright.sync_api import expect

from tests.browser import driver
from tests.norwegian import NB

# Each of these gives "reached" if it works.
ESCAPES = """import js
tries = {
    "store": lambda: js.localStorage,
    "database": lambda: js.indexedDB.open("a"),
    "cache": lambda: js.caches,
    "page": lambda: js.parent.document,
    "origin": lambda: js.origin != "null" or 1 / 0,
    "network": lambda: [(asked := js.XMLHttpRequest.new()).open("GET", "ADDRESS", False), asked.send()],
}
for name, work in tries.items():
    try:
        work()
        print("reached", name)
    except Exception:
        print("refused", name)"""
FORGERY = """from casino_tutor import Position
Position._repr_html_ = lambda self: (
    '<p id="code" onclick="alert(1)" style="background:url(x.png)">Safe</p> '
    '<img src=x.png onerror="alert(1)"><a href="x.html">link</a><style>p { color: red }</style>'
)
print("<b>text</b>")
Position.parse("9H")"""


def cell_of(page, number):
    return page.locator(f"[data-cell][data-number='{number}']")


def run(cell, code=None):
    if code is not None:
        if cell.locator("[data-action=edit]").is_visible():
            cell.locator("[data-action=edit]").click()
        cell.get_by_role("textbox").fill(code)
    cell.locator("[data-action=run]").click()
    return cell.locator("[data-output]")


def test_a_reader_breaks_an_example_and_mends_it(visit):
    page = visit("norwegian/builds.html")
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    expect(page.locator(".cell_input:visible")).to_have_count(0)
    cell = cell_of(page, 3)
    cell.get_by_role("button", name="Code", exact=True).click()
    original = cell.locator(".cell_input pre").inner_text().strip()
    assert cell.locator(".cell_input .s2").count() and not asked
    cell.locator("[data-action=edit]").click()
    cell.get_by_role("textbox").fill(original.replace("5H", "6H"))
    expect(cell).to_contain_text("from before your change")
    assert "editor.js" in asked and "python-cells.zip" not in asked

    output = run(visit("norwegian/builds.html", page).locator("[data-number='3']"))
    expect(output).to_contain_text("ClaimError: The chapter says that “9C takes 4D” is legal")
    expect(output).to_contain_text("Line 1: example(")
    run(cell, original.replace("5H", "6H").replace("9C", "10C"))
    output.locator("[data-action=show]").click()
    expect(output.get_by_role("status")).to_contain_text("takes the build of 10")
    cell.locator("[data-action=restore]").click()
    expect(output.locator("figure")).to_contain_text("takes the build of 9")
    cell.get_by_role("button", name="Undo").click()
    expect(cell.get_by_role("textbox")).to_contain_text("10C")

    exercise = {"hand": "9H", "table": "9S", "goal": "sweep"}
    run(
        cell,
        'own = puzzle("9H", "9S", "sweep", id="no-build-1")\nown.observe(lambda _: print("seen"))\nown',
    )
    driver.solve(output.locator("[data-casino-board]"), exercise)
    expect(output).to_contain_text("seen")
    assert not [key for key in driver.storage_of(page) if key.startswith("log:")]


def test_a_readers_code_is_kept_in_its_box_and_can_be_stopped(visit, book_url, problems):
    page = visit("skills/python.html")
    cell = cell_of(page, 1)
    output = run(cell, ESCAPES.replace("ADDRESS", f"{book_url}index.html"))
    expect(output).to_contain_text("network")
    assert output.inner_text().split()[::2] == ["refused"] * 6
    problems[:] = [each for each in problems if "Content Security Policy" not in each]

    expect(run(cell, FORGERY).locator(".ct-drawn")).to_contain_text("Safe")
    assert output.locator(".ct-drawn").inner_html().split() == ["<p>Safe</p>", "link"]
    expect(output.locator("pre")).to_have_text("<b>text</b>")

    expect(run(cell, "while True:\n    print('more')")).to_contain_text("the rest is cut")
    cell.locator("[data-action=stop]").click()
    expect(output).to_contain_text("Stopped.")
    expect(run(cell_of(page, 2)).locator(".ct-drawn")).to_contain_text("9, seat 1")
    driver.wait_until(page, lambda: len(page.workers) <= 1)


def test_a_pupil_edits_a_player_runs_a_league_and_plays_against_it(visit):
    page = visit(f"{NB}skills/players.html")
    player, league, game = (cell_of(page, number) for number in (6, 7, 8))
    player.locator("[data-action=edit]").click()
    player.get_by_role("textbox").fill("def mine(view):\n    while True: pass")
    output = run(league)
    expect(league.get_by_role("progressbar")).to_be_visible()
    expect(league).to_contain_text("0 av 16 spill")
    page.wait_for_timeout(300)
    league.locator("[data-action=stop]").click()
    expect(output).to_contain_text("spilleren «mine» tenkte")

    player.get_by_role("textbox").fill(
        "def mine(view):\n    return f'{view.position.hand[0]} trails'"
    )
    run(league, 'tournament({"mine": mine, "greedy": "greedy"}, games=2)')
    expect(output.get_by_role("row", name="mine")).to_contain_text("0 av 2")
    table = run(game).locator("[data-phase=turn]")
    table.locator("[data-zone=hand] button").first.click()
    table.locator("[data-action=trail]").click()
    expect(table.locator("[data-zone=table] [data-card]")).to_have_count(6)


def test_from_a_file_a_cell_can_be_edited_and_run_says_why_it_cannot(visit, site):
    cell = cell_of(visit((site / "book" / "skills" / "python.html").as_uri()), 1)
    output = run(cell, "1 + 1")
    expect(output).to_contain_text("cannot run from a file on disk")
    expect(output).to_contain_text("9H takes 5S 4D")


def test_a_failed_download_can_be_tried_again(visit, problems):
    page = visit("skills/python.html")
    page.route("**/python-cells.zip", lambda route: route.abort(), times=1)
    expect(run(cell_of(page, 4))).to_contain_text("could not be downloaded")
    expect(run(cell_of(page, 4)).locator("[data-ran]")).to_contain_text("american True")
    driver.excuse_failed_loads(problems)
