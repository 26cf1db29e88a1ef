"""The table itself: dragging, motion, double taps and the actions on offer."""

import json

import pytest
from playwright.sync_api import expect

from casino_tutor.site.catalogue import book_puzzles
from tests.browser import driver, fit
from tests.browser.driver import card, drag

PUZZLES = {puzzle["id"]: puzzle for puzzle in book_puzzles()}
MOVING = {"reduced_motion": "no-preference"}
# A glide starts a few tasks after its cause and is soon over, so each is noted as it starts.
NOTE_GLIDES = """() => {
  const { animate } = Element.prototype;
  window.glides = [];
  Element.prototype.animate = function (...given) {
    glides.push(this.dataset.card ?? this.dataset.face);
    return animate.apply(this, given);
  };
}"""


def position(visit, hand, table, goal="sweep", **options):
    page = visit(f"tools/practice.html#v=1&goal={goal}&hand={hand}&table={table}&end=1", **options)
    return page.locator("[data-casino-board]")


def glides_since_last_asked(page):
    return page.evaluate("glides.splice(0)")


def expect_verdict(board, verdict):
    expect(board.get_by_role("status")).to_have_attribute("data-verdict", verdict)


def test_the_front_page_shows_a_whole_board_and_only_capture(visit):
    board = visit("index.html", viewport=fit.PHONE).locator("#front-1")
    expect(board.locator(".ct-action")).to_have_text(["Capture"])
    driver.make(board, {"action": "capture", "card": "9H", "piles": ["6D"]})
    expect_verdict(board, "illegal")
    for width, height in fit.SIZES:
        board.page.set_viewport_size({"width": width, "height": height})
        assert fit.problems_now(board, may_scroll=True) == []
        assert board.page.evaluate("scrollY") == 0


def test_a_sum_is_never_split_between_lines(visit):
    board = visit("index.html", viewport=fit.PHONE).locator("#front-1")
    driver.solve_the_front_page(board.page)
    working = board.get_by_text("(6 + 3 = 9).", exact=True)
    lines = """sum => {
      const letters = new Range();
      letters.selectNodeContents(sum);
      return letters.getClientRects().length;
    }"""
    for width in range(280, 400, 20):
        board.page.set_viewport_size({"width": width, "height": 664})
        assert working.evaluate(lines) == 1


def test_a_verdict_needs_no_font_but_the_books_own(visit):
    """A system's font is slow to find, and may draw a suit as an emoji."""
    page = visit("index.html")
    driver.attempt_and_expect(
        page.locator("#front-1"), {"action": "capture", "card": "9H", "piles": ["KS"]}, "illegal"
    )
    page.locator(".ct-status p").first.evaluate("line => line.append('♠♥♦♣✓✕↻★')")
    page.evaluate("document.fonts.ready")
    session = page.context.new_cdp_session(page)
    for domain in ("DOM", "CSS"):
        session.send(f"{domain}.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    for selector in (".ct-status p", ".ct-status b"):
        node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = session.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert {font["isCustomFont"] for font in fonts} == {True}
    loads = page.evaluate(
        "performance.getEntriesByType('resource').filter(each => each.name.endsWith('.woff2'))"
        ".map(each => each.initiatorType)"
    )
    assert loads == ["link", "link"]  # preloaded, and not fetched again


def test_a_verdict_below_the_screen_is_brought_into_view(visit):
    board = visit("norwegian/capturing.html#no-capture-3", viewport=fit.PHONE).locator(
        "#no-capture-3"
    )
    board.locator("[data-zone=hand]").evaluate("hand => hand.scrollIntoView({ block: 'end' })")
    expect(board.get_by_role("status")).not_to_be_in_viewport()
    drag(board, "7D", card(board, "8D"))
    expect_verdict(board, "illegal")
    expect(board.get_by_role("status")).to_be_in_viewport(ratio=1)


def test_cards_keep_their_nodes_and_travel_to_the_captors_heap(visit):
    board = visit("index.html", **MOVING).locator("#front-1")
    nodes = {name: card(board, name).element_handle() for name in ("9H", "6D", "KS")}
    faces = [board.locator(f"[data-face='{name}']").element_handle() for name in ("9H", "6D", "3C")]
    board.page.evaluate(NOTE_GLIDES)
    go_on = driver.hold_pauses(board.page)
    driver.make(board, {"action": "capture", "card": "9H", "piles": ["6D", "3C"]})
    board.page.wait_for_function("glides.includes('9H')")
    expect(board.locator(".ct-group")).to_have_text("6 + 3 = 9")
    assert nodes["9H"].evaluate("card => card.closest('[data-zone]').dataset.zone") == "table"
    assert nodes["6D"].evaluate("card => card.parentElement.className") == "ct-group"
    glides_since_last_asked(board.page)
    go_on()
    expect(board.locator(".ct-heap [data-face]")).to_have_count(3)
    board.page.wait_for_function("['9H', '6D', '3C'].every((name) => glides.includes(name))")
    assert all(face.evaluate("face => face.parentElement.matches('.ct-heap')") for face in faces)
    assert nodes["KS"].evaluate("card => card.isConnected")


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_refused_card_goes_back(preference, moves, visit):
    board = visit("index.html", reduced_motion=preference).locator("#front-1")
    page, home = board.page, card(board, "4C").bounding_box()
    page.evaluate(NOTE_GLIDES)
    drag(board, "4C", card(board, "KS"))
    expect(board.get_by_role("status")).to_contain_text("K♠︎ is worth 13")
    expect(card(board, "4C")).to_have_css("transform", "none")
    assert card(board, "4C").bounding_box() == pytest.approx(home, abs=1)
    assert glides_since_last_asked(page) == ["4C"] * moves
    driver.solve(board, PUZZLES["front-1"])
    expect(board.locator(".ct-heap [data-face]")).to_have_count(3)
    assert ("9H" in glides_since_last_asked(page)) == moves


def test_dropping_on_picked_piles_on_bare_felt_and_where_it_could_mean_several_things(visit):
    board = position(visit, "4H+8C+9H", "4D+5S")
    felt = board.locator("[data-zone=table]")
    drag(board, "4H", card(board, "4D"))
    expect(board.locator("[data-meaning]")).to_contain_text(["Capture", "Build 8", "Double"])
    board.locator("[data-meaning=build]").click()
    expect(board.get_by_role("status")).to_contain_text("That build of 8 is allowed")
    expect(board).not_to_have_attribute("data-busy", "")  # a drag is aimed at still cards
    drag(board, "8C", felt, corner=True)
    expect(board.get_by_role("status")).to_contain_text("That trail is allowed")
    expect(board).not_to_have_attribute("data-busy", "")
    drag(board, "9H", board.locator("[data-zone=hand]"), corner=True)
    expect(board.get_by_role("status")).to_contain_text("That trail is allowed")
    expect(board.locator("[aria-pressed=true]")).to_have_count(0)
    driver.hold_pauses(board.page)
    card(board, "4D").click()
    drag(board, "9H", card(board, "5S"))
    expect_verdict(board, "solved")
    expect(board.locator(".ct-sweep")).to_be_visible()


def test_a_finger_drags_a_hand_card_and_scrolls_the_page_anywhere_else(visit):
    page = visit("index.html", viewport=fit.PHONE, has_touch=True, is_mobile=True)
    board, session = page.locator("#front-1"), page.context.new_cdp_session(page)

    def swipe(start, end):
        for step, kind in enumerate(["touchStart", *["touchMove"] * 6]):
            x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    card(board, "6D").tap()
    swipe(driver.middle(card(board, "9H")), driver.middle(card(board, "3C")))
    expect_verdict(board, "solved")
    assert page.evaluate("scrollY") == 0
    x, y = driver.middle(card(board, "KS"))
    swipe((x, y), (x, y - 150))
    page.wait_for_function("scrollY > 50")


@pytest.mark.parametrize("twice", ["dblclick", "two clicks"])
def test_a_double_tap_does_no_harm(twice, visit):
    board = visit("index.html").locator("#front-1")
    capture = board.locator("[data-action=capture]")
    for piles, verdict in ((["6D"], "illegal"), (["6D", "3C"], "solved")):
        for name in ("9H", *piles):
            card(board, name).dblclick() if twice == "dblclick" else card(board, name).click()
        if twice == "dblclick":
            capture.dblclick()
        else:
            capture.evaluate("button => { button.click(); setTimeout(() => button.click(), 100) }")
        board.page.wait_for_timeout(200)
        expect_verdict(board, verdict)
    expect(board.locator("[data-action=next]")).to_be_enabled()
    assert board.page.url.endswith("index.html")


def test_a_pick_made_during_the_reply_is_kept(visit):
    puzzle = next(each for each in PUZZLES.values() if each["goal"].startswith("win"))
    board = driver.turn_to(
        visit(f"{puzzle['page'].removeprefix('book/')}.html", **MOVING), puzzle["id"]
    )
    exercise = json.loads(board.get_attribute("data-exercise"))
    first, reply = next(pair for pair in driver.replies(exercise) if pair[1]["verdict"] == "good")
    second = next(
        a for a, r in driver.replies(exercise, reply["played"]) if r["verdict"] == "solved"
    )
    go_on = driver.hold_pauses(board.page)
    driver.attempt_and_expect(board, first, "good")
    card(board, second["card"]).click()
    expect(board).to_have_attribute("data-busy", "")
    go_on()
    expect(board).not_to_have_attribute("data-busy", "")
    expect(card(board, second["card"])).to_have_attribute("aria-pressed", "true")


def test_the_next_capture_can_be_made_while_the_last_one_is_still_on_show(visit):
    page = visit("teach/week-3.html#lesson-7-listing-all-the-ways")
    driver.hold_pauses(page)
    board = driver.turn_to(page, "ways-2")
    driver.attempt_and_expect(board, {"action": "capture", "card": "7S", "piles": ["7D"]}, "found")
    expect(board.locator("[data-zone=table] [data-card='7S']")).to_be_visible()
    for name in ("7S", "6H", "AC"):
        card(board, name).press("Enter")
    board.locator("[data-action=capture]").click()
    expect(board.get_by_role("status")).to_contain_text("That is 2 of 3")


@pytest.mark.parametrize("dragged", [False, True])
def test_a_card_that_is_on_its_way_out_is_no_part_of_the_next_move(dragged, visit):
    page = visit("skills/last-deal.html")
    driver.hold_pauses(page)
    board = driver.turn_to(page, "last-3")
    driver.attempt_and_expect(board, {"action": "capture", "card": "6C", "piles": ["6D"]}, "good")
    leaving = board.locator(".ct-group [data-card='6D']")
    expect(leaving).to_be_visible()
    if dragged:
        drag(board, "9H", leaving)
        expect(leaving).to_have_count(0)
        expect_verdict(board, "good")
    else:
        for part in (leaving, card(board, "9H"), board.locator("[data-action=capture]")):
            part.press("Enter")
        expect(board.get_by_role("status")).to_contain_text("should take on the table first")
    driver.attempt_and_expect(board, {"action": "trail", "card": "9H", "piles": []}, "solved")
