import json
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from casino_tutor import choose_move
from casino_tutor.tutor.play import Replay
from casino_tutor.tutor.views import pointer
from tests.browser import driver
from tests.samples import STORED


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage['casino-tutor:' + key]", key))


def test_try_any_position(visit):
    page = visit("tools/try.html")
    expect(page.locator("[data-casino-board]")).to_be_visible()
    for name, text in (("hand", "10♦, 2x"), ("table", "10S 6H"), ("move", "10D takes 10S")):
        page.locator(f"[name={name}]").fill(text)
    driver.click_button(page, "Try it")
    expect(page.get_by_role("status").first).to_contain_text("“2X” is not a card")
    expect(page.locator("[name=hand]")).to_have_value("10♦, 2x")
    page.locator("[name=hand]").fill("10♦")
    page.get_by_text("Pick cards from the deck").click()
    page.locator("[data-pick='2C']").click()
    expect(page.locator("[data-compare] tr").first).to_contain_text("captures 16")
    expect(page.locator("[data-compare] tr", has_text="American")).to_contain_text("Legal")
    driver.click_button(page, "List the captures")
    expect(page.locator("[data-captures] li")).to_have_count(1)
    link = page.get_by_label("Link to this position").input_value()
    expect(visit(link).locator("[data-zone=hand] button")).to_have_count(2)
    expect(visit(link[:-9]).get_by_role("status").first).to_contain_text("cut short")


def test_house_rules_carry_to_a_whole_game_on_the_score_pad(visit):
    page = visit("tools/house-rules.html", viewport={"width": 360, "height": 700})
    page.get_by_label("Points to win the game").fill("11")
    page.get_by_label("You may raise your own").check()
    expect(page.locator(".ct-rule-sheet")).to_contain_text("The game is to 11")
    page.get_by_label("Building is allowed").uncheck()
    expect(page.get_by_role("status")).to_contain_text("building is switched off")
    visit("tools/score-pad.html", page)
    page.get_by_label("Seat 1").fill("<i>Ann</i>")
    driver.click_button(page, "Start the game")

    def enter(first, second, big, rest):
        for side, counts in enumerate((first, second)):
            for item, number in zip(("cards", "spades", "aces", "sweeps"), counts, strict=True):
                page.locator(f"[name={item}{side}]").fill(str(number))
        for item, side in (("big_casino", big), ("little_casino", rest), ("last_capture", rest)):
            page.locator(f"[name={item}]").select_option(str(side))

    enter((25, 7, 2, 1), (27, 6, 3, 0), 0, 1)
    driver.click_button(page, "Add this round")
    expect(page.get_by_role("status")).to_contain_text("5 aces")
    page.locator("[name=aces0]").fill("1")
    page.reload()
    driver.click_button(page, "Add this round")
    expect(page.locator("[data-standing]")).to_have_text("Next to deal: <i>Ann</i>.")
    enter((27, 6, 3, 0), (25, 7, 1, 1), 1, 0)
    driver.click_button(page, "Add this round")
    expect(page.locator("[data-standing]")).to_have_text(
        "Game to Player 2, with 11, on most spades."
    )
    driver.click_button(page, "Undo the last round")
    expect(page.locator("[data-total]")).to_have_text(["5", "6"])


def test_a_practice_session_through_a_reload(visit):
    page = visit("tools/practice.html#v=1&theme=sums&end=1")
    board = page.locator("[data-casino-board]")

    def current(previous=None):
        expect(board).to_be_visible()
        expect(board).not_to_have_attribute("data-id", previous["id"] if previous else "")
        page.wait_for_function(
            "id => location.hash.includes(id)", arg=board.get_attribute("data-id")
        )
        return dict(parse_qsl(urlsplit(page.evaluate("location.href")).fragment))

    missed = puzzle = current()
    driver.go_wrong(board, missed)
    for number in range(3):
        driver.click_button(page, "Next puzzle")
        puzzle = current(puzzle)
        if number == 1:
            page.reload()
            assert current() == puzzle
        driver.solve(board, puzzle)
    driver.click_button(page, "Next puzzle")
    assert current(puzzle)["id"] == missed["id"]
    driver.click_button(page, "Streak")
    driver.solve(board, current(missed))
    expect(page.locator("[data-note]")).to_contain_text("Streak: 1. Best: 1.")


def start_game(visit, seats, rules="norwegian", moves=()):
    page = visit("index.html")
    game = {
        "v": 1,
        "rules": rules,
        "seats": seats,
        "names": ["Ann", "Bo"],
        "seed": 7,
        "moves": list(moves),
    }
    page.evaluate(
        "game => localStorage.setItem('casino-tutor:game', JSON.stringify({v: 1, game, pace: 1}))",
        game,
    )
    return visit("tools/play.html", page)


def take_turn(page, level="counter"):
    board = page.locator("[data-casino-board]")
    expect(board).to_have_attribute("data-phase", "turn")
    saved = Replay(stored(page, "game")["game"])
    attempt = pointer(choose_move(saved.round.view(), level))
    driver.make(board, attempt)
    if saved.attempt({k: v for k, v in attempt.items() if k != "total"}).get("choices"):
        board.locator(f"[data-total='{attempt['total']}']").click()
    expect(board).not_to_have_attribute("data-phase", "turn")


def test_a_game_to_the_end_with_undo_reload_review_and_replay(visit):
    page = start_game(
        visit, ["person", "counter"], "norwegian,target=5", STORED["game"]["moves"][:38]
    )
    board = page.locator("[data-casino-board]")
    page.get_by_label("Computer’s pace").select_option("600")
    driver.click_button(page, "Hint")
    expect(board.get_by_role("status")).to_contain_text("The coach would play")
    take_turn(page)
    expect(board).to_have_attribute("data-phase", "turn")
    driver.click_button(page, "Undo")
    page.reload()
    assert len(stored(page, "game")["game"]["moves"]) == 38
    page.get_by_label("Show the unseen cards").check()
    expect(page.locator(".ct-tracker")).to_contain_text("9 unseen cards")
    for _ in range(5):
        take_turn(page, "beginner")
    expect(board).to_have_attribute("data-phase", "won")
    expect(board.get_by_role("group", name="The score")).to_be_focused()
    expect(page.locator(".ct-log")).to_contain_text("calls “last”")
    driver.click_button(page, "Review my moves")
    page.locator("[data-action=retry-move]").first.click()
    expect(board).to_have_attribute("data-phase", "turn")
    assert len(stored(page, "game")["game"]["moves"]) == 48
    replay = visit(page.get_by_label("Link that replays").input_value())
    replay.get_by_label("Move", exact=True).fill("48")
    expect(replay.locator(".ct-sheet")).to_be_visible()


def test_two_people_get_a_hand_over_screen(visit):
    page = visit("tools/play.html")
    page.get_by_label("Rules").select_option("partnership")
    page.locator("[name=seat2]").select_option("person")
    driver.click_button(page, "Deal")
    for name in ("Player 1", "Player 2"):
        expect(page.get_by_role("status").last).to_contain_text(f"Pass the device to {name}")
        expect(page.locator("[data-zone=hand]")).to_have_count(0)
        driver.click_button(page, f"Show {name}’s cards")
        take_turn(page)


def test_a_failed_download_or_a_crash_offers_a_retry_with_the_game_intact(visit, problems):
    page = start_game(visit, ["person", "greedy"], moves=STORED["game"]["moves"][:2])
    page.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    page.reload()
    expect(page.locator("[data-notice=engine]")).to_contain_text("could not be downloaded")
    page.context.unroute("**/pyodide.asm.wasm")
    page.locator("[data-action=retry]").click()
    expect(page.locator("[data-notice=engine]")).to_contain_text("Loading")
    expect(page.locator(".ct-log li")).to_have_count(3)
    page.workers[-1].evaluate("setTimeout(() => { throw new Error('crash') })")
    page.locator("[data-action=retry]").click()
    take_turn(page)
    assert len(stored(page, "game")["game"]["moves"]) >= 3
    problems.clear()


def test_a_stalled_download_offers_a_retry(visit, new_context):
    context = new_context()
    context.clock.install()
    context.route(
        "**/worker.js*", lambda route: route.fulfill(content_type="text/javascript", body="")
    )
    page = visit("tools/practice.html", context)
    expect(page.locator("[data-notice=engine]")).to_contain_text("Loading")
    context.clock.fast_forward(31_000)
    expect(page.locator("[data-notice=engine]")).to_contain_text("stalled")
    context.unroute("**/worker.js*")
    page.locator("[data-action=retry]").click()
    expect(page.locator("[data-casino-board]")).to_be_visible()
    driver.click_button(page, "Daily puzzle")
    expect(page.locator("[data-note]")).to_contain_text("Today’s puzzle")


def test_a_lesson_loads_no_tool(visit, new_context):
    context, scripts = new_context(), []
    context.on(
        "response",
        lambda response: response.url.endswith((".js", ".css")) and scripts.append(response),
    )
    visit("norwegian/builds.html", context)
    loaded = "".join(script.text() for script in scripts)
    assert "Start again" in loaded
    for words in (
        "Daily puzzle",
        "Start the game",
        "Pupils’ link",
        "Computer’s pace",
        "ct-mastery",
    ):
        assert words not in loaded


def test_a_game_that_is_taken_down_plays_no_more(visit):
    page = start_game(visit, ["greedy", "greedy"])
    page.get_by_label("Computer’s pace").select_option("600")
    driver.click_button(page, "Continue")
    expect(page.locator(".ct-log li")).to_have_count(3)
    driver.click_button(page, "New game")
    expect(page.locator("[data-casino-board]")).to_have_count(0)
    moves = stored(page, "game")["game"]["moves"]
    page.wait_for_timeout(1500)
    assert stored(page, "game")["game"]["moves"] == moves


def test_a_fault_in_python_is_not_blamed_on_the_readers_link(visit, problems):
    page = visit("tools/try.html")
    expect(page.locator("[data-casino-board]")).to_be_visible()
    page.workers[0].evaluate(
        "code => { pyodide.runPython(code) }",
        "from casino_tutor.tutor import compare; compare.captures = lambda position: {}['bug']",
    )
    driver.click_button(page, "List the captures")
    expect(page.get_by_role("status").first).to_contain_text("wrong in the book itself")
    page.locator("[name=move]").fill("9H takes 9S")
    driver.click_button(page, "Try it")
    expect(page.locator("[data-compare]")).to_be_visible()
    problems.clear()
