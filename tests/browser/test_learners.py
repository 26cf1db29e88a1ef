"""Several learners on one device."""

from playwright.sync_api import expect

from casino_tutor.site.catalogue import book_puzzles
from tests.browser import driver
from tests.browser.driver import click_button, storage_of
from tests.samples import FIXTURES

PUZZLES = {puzzle["id"]: puzzle for puzzle in book_puzzles()}


def add(page, name):
    if not page.get_by_label("new learner’s name").count():
        click_button(page, "Add a learner")
    page.get_by_label("new learner’s name").fill(name)
    page.keyboard.press("Enter")


def solve(page, *ids):
    for name in ids:
        driver.solve(driver.turn_to(page, name), PUZZLES[name])


def expect_solved(page, count):
    expect(page.locator("[data-total='0']")).to_have_text([f"{count}/{len(PUZZLES)}"] * (count > 0))


def two_learners(visit):
    """Åse has solved two puzzles and Bo one. A chapter stays open in another tab all along."""
    page = visit("learn.html")
    chapter = visit("norwegian/values.html", page.context)
    add(page, "Åse")
    solve(chapter, "no-value-1", "no-value-2")
    add(page, "<b>Bo</b>")
    expect(chapter.locator("#learner")).to_have_text("<b>Bo</b>")
    expect(chapter.locator("[data-solved]")).to_have_count(0)
    solve(chapter, "no-value-3")
    return page


def test_a_newcomer_sees_one_next_step_and_nothing_empty(visit):
    page = visit("learn.html")
    expect(page.locator("[data-action=start] .ct-go")).to_have_text("Start")
    expect(page.locator(".ct-fan, [data-total], .ct-ladder")).to_have_count(0)


def test_records_never_mix_and_a_name_is_taken_once(visit):
    page = two_learners(visit)
    expect_solved(page, 1)
    for name, refusal in ((" åse ", "already"), ("  ", "Type a name")):
        add(page, name)
        expect(page.get_by_role("status").first).to_contain_text(refusal)
    expect(page.locator("[data-learner]")).to_have_text(["Åse", "<b>Bo</b>"])
    click_button(page, "Åse")
    page.reload()
    expect_solved(page, 2)


def test_a_removed_learner_comes_back_whole_until_she_is_erased(visit):
    page = two_learners(visit)
    for name in ("<b>Bo</b>", "Åse"):
        click_button(page, f"Remove {name}")
    expect_solved(page, 0)
    page.reload()
    click_button(page, "Bring Åse back")
    expect_solved(page, 2)
    before = storage_of(page)
    click_button(page, "Erase for good")  # the question is dismissed
    assert storage_of(page) == before
    page.on("dialog", lambda question: question.accept())
    click_button(page, "Erase for good")
    assert not [key for key in storage_of(page) if key.startswith(("of:2:", "learner:2"))]
    expect_solved(page, 2)


def test_a_file_goes_to_the_learner_whose_name_it_bears(visit):
    page = two_learners(visit)
    page.get_by_label("Import").set_input_files(FIXTURES / "e9bc4b3" / "progress.json")
    expect(page.get_by_text("Imported 1 puzzle for Bo.")).to_be_visible()
    expect_solved(page, 1)
    click_button(page, "Åse")
    expect_solved(page, 2)


def test_a_game_on_the_screen_stays_its_players(visit):
    page = two_learners(visit)
    game = visit("tools/play.html", page.context)
    game.locator("[data-action=play-now]").click()
    expect(game.locator("[data-phase=turn]")).to_be_visible()
    click_button(page, "Åse")
    expect(game.locator("[data-action=play-now]")).to_be_visible()
    assert {"game", "of:2:game"} & storage_of(page).keys() == {"of:2:game"}
