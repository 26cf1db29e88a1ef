"""Games: the lobby, the ladder, the table at each size, the ending, the review and shared links."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from casino_tutor import choose_move
from casino_tutor.play.replay import Replay
from casino_tutor.tutor.board.views import pointer
from tests.browser import driver, fit, in_page
from tests.browser.driver import click_button
from tests.browser.sweeps import in_each_edition, one_in
from tests.samples import STORED

MOVES = STORED["game"]["moves"]  # seat 1 wins this round 8 to 5
SHARED = next(link for link in STORED["links"] if "play.html" in link)


def stored(page, key="game"):
    return json.loads(driver.storage_of(page)[key])


def moves_of(page):
    return stored(page)["game"]["moves"]


def board_of(page):
    return page.locator("[data-casino-board]")


def expect_phase(page, phase):
    expect(board_of(page)).to_have_attribute("data-phase", phase)


def start_game(
    visit,
    seats,
    moves=(),
    pace=1,
    rules="norwegian",
    single=True,
    names=None,
    edition="",
    **options,
):
    page = visit("teach/accessibility.html", **options)
    names = names or ["Ann", "Bo", "Christopher", "Di"][: len(seats)]
    game = {
        "v": 2,
        "single": single,
        "rules": rules,
        "seats": seats,
        "names": names,
        "seed": 7,
        "moves": list(moves),
    }
    driver.put_in_storage(page, {"game": json.dumps({"v": 2, "id": 1, "game": game, "pace": pace})})
    return visit(f"{edition}tools/play.html", page)


def take_turn(page, level="counter"):
    expect_phase(page, "turn")
    replay = Replay(stored(page)["game"])
    position = replay.round.position
    attempt = {"action": "trail", "card": str(position.hand[0]), "piles": []}
    if level != "trailer":
        attempt = pointer(choose_move(replay.round.view(), level))
    driver.make(board_of(page), attempt)
    if replay.attempt({k: v for k, v in attempt.items() if k != "total"}).get("choices"):
        board_of(page).locator(f"[data-total='{attempt['total']}']").click()
    played = "count => JSON.parse(localStorage['casino-tutor:game']).game.moves.length > count"
    page.wait_for_function(played, arg=len(replay.moves))


def more(page):
    page.locator("[data-action=more]").click()
    return page.locator(".ct-extras")


@pytest.mark.pyodide
def test_play_now_is_one_tap_and_the_first_turn_needs_no_engine(visit, new_context):
    context, held = new_context(viewport=fit.PHONE), []
    context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page = visit("tools/play.html", context)
    expect(page.locator("[data-action=play-now]")).to_be_in_viewport(ratio=1)
    page.locator("[data-action=play-now]").dblclick()
    expect(board_of(page).locator(".ct-action")).to_have_text(["Capture", "Trail"])
    take_turn(page)
    game = stored(page)["game"]
    assert (game["seats"], game["names"], game["single"]) == (
        ["person", "beginner"],
        ["You", "Pip"],
        True,
    )
    assert page.evaluate("document.documentElement.dataset.engine") is None
    driver.wait_until(page, lambda: held)
    held[0].continue_()
    expect(page.locator(".ct-log li[value='2']")).to_contain_text("Pip: ")


@pytest.mark.parametrize(
    ("edition", "table"),
    in_each_edition(
        1,
        [
            (["person", "beginner", "person", "person"], "trailer"),
            (["person", "counter"], "counter"),
        ],
    ),
)
def test_a_whole_round_fits_at_each_size(edition, table, visit, new_context):
    seats, level = table
    (context := new_context()).add_init_script(in_page.HURRY)
    page = start_game(visit, seats, edition=edition, where=context)
    board, found, most_piles = board_of(page), [], 0
    ready = page.locator("[data-phase=turn], [data-phase=hand-over], [data-phase=won]")
    measured = cycle(turn in one_in(4, range(4)) for turn in range(4))
    while ready.get_attribute("data-phase") != "won":
        is_measured = next(measured)
        if board.get_attribute("data-phase") == "hand-over":
            expect(board.locator("[data-action=continue]")).to_be_enabled()
            found += fit.problems_at_each_size(board, smallest=0) if is_measured else []
            board.locator("[data-action=continue]").click()
            expect_phase(page, "turn")
        piles = board.locator("[data-zone=table] [data-card]").count()
        if is_measured or piles > most_piles:
            found += fit.problems_at_each_size(board, smallest=43.5 if piles <= 12 else 30)
        most_piles = max(most_piles, piles)
        take_turn(page, level if piles < 13 else "greedy")
    expect(board.locator("[data-action=review]")).to_be_enabled()
    assert found + fit.problems_at_each_size(board) == []
    assert most_piles >= 12 or len(seats) == 2


def test_three_sides_and_a_review_fit_too(visit):
    game = {
        "v": 1,
        "rules": "norwegian",
        "seats": ["beginner", "counter", "counter"],
        "names": list("ABC"),
        "seed": 7,
        "moves": [],
    }
    for _ in range(45):
        game["moves"].append(Replay(game).think()["move"])
    page = start_game(visit, ["person", "greedy", "expert"], game["moves"])
    take_turn(page)
    board_of(page).locator("[data-action=review]").click()
    board_of(page).locator("[data-moment]").first.click()
    expect(board_of(page).get_by_role("status")).to_contain_text("Better:")
    assert fit.problems_at_each_size(board_of(page)) == []


def test_piles_grow_as_cards_are_won_and_one_switch_closes_them(visit):
    page = start_game(visit, ["person", "counter"], MOVES[:14])
    theirs = page.get_by_role("group", name="Bo: 3 points")  # 10♦ and an ace
    expect(theirs.get_by_role("img", name="10 of diamonds")).to_be_visible()
    expect(theirs.get_by_role("img", name="8 cards won")).to_be_visible()
    expect(
        page.get_by_role("group", name="Ann: 3 points").get_by_role("img", name="2 sweeps")
    ).to_be_visible()
    expect(page.locator(".ct-log")).to_be_hidden()
    more(page).get_by_label("Close the piles").check()
    page.reload()
    expect(page.get_by_role("group", name="Bo: 0 points")).to_be_visible()
    expect(page.locator(".ct-prize, .ct-race")).to_have_count(0)
    more(page).get_by_label("Show the unseen cards").check()
    expect(page.locator(".ct-tracker")).to_contain_text("33 unseen cards")


def test_nothing_that_depends_on_a_hand_is_shown_while_the_device_is_handed_over(visit):
    page = start_game(visit, ["person", "person"])
    board_of(page).locator("[data-action=continue]").click()
    more(page).get_by_label("Show the unseen cards").check()
    expect(page.locator(".ct-tracker")).to_contain_text("44 unseen cards")
    page.keyboard.press("Escape")
    take_turn(page)
    expect_phase(page, "hand-over")
    assert "unseen cards" not in page.locator(".ct-tracker").text_content()
    expect(page.locator("[data-zone=hand] [data-card]")).to_have_count(0)


def test_a_win_ends_properly_climbs_the_ladder_and_shows_in_progress(visit):
    page = start_game(visit, ["person", "beginner"], MOVES[:46])
    take_turn(page)
    expect(page.locator(".ct-ending")).to_have_text("You win!")
    expect(page.locator(".ct-sheet tfoot")).to_contain_text("Total")
    page.reload()
    expect(page.locator(".ct-ending")).to_be_visible()
    progress = visit("learn.html", page.context)
    expect(progress.locator("[data-level=beginner]")).to_contain_text("1 win")
    expect(visit("tools/play.html", progress).locator("[data-level=greedy]")).to_have_attribute(
        "aria-pressed", "true"
    )
    click_button(page, "Rematch")
    expect_phase(page, "turn")
    game = stored(page)["game"]
    assert (game["names"], game["moves"]) == (["Ann", "Bo"], []) and game["seed"] != 7
    click_button(more(page), "New game")
    click_button(page, "Bring it back")
    page.locator("[data-action=next-opponent]").click()
    expect(page.get_by_role("group", name="Hazel: 0 points")).to_be_visible()


def stop_in_the_count(visit):
    page = start_game(visit, ["person", "beginner"], MOVES[:46], reduced_motion="no-preference")
    page.add_style_tag(
        content=".ct-actions, .ct-ending { animation-play-state: paused !important }"
    )
    expect_phase(page, "turn")
    page.wait_for_function("!document.getAnimations().length")  # a click is aimed at still cards
    take_turn(page)
    board_of(page).locator(".ct-felt").focus()
    onward = page.locator("[data-action=next-opponent]")
    expect(onward).to_be_enabled()
    expect(onward).to_be_hidden()
    expect(page.locator(".ct-ending")).to_have_css("opacity", "0")
    return page, onward


def test_a_tap_on_the_count_shows_the_ending_and_a_second_tap_does_nothing(visit):
    page, onward = stop_in_the_count(visit)
    page.locator(".ct-count").dblclick()
    expect(page.locator(".ct-ending")).to_have_css("opacity", "1")
    expect(onward).to_be_visible()
    assert moves_of(page) == MOVES[:48]


def test_no_button_gives_the_result_away_and_the_count_is_told_once(visit):
    page, onward = stop_in_the_count(visit)
    page.keyboard.press("Escape")
    expect(onward).to_be_focused()
    click_button(page, "Review")
    click_button(page, "Done")
    expect(onward).to_be_visible()
    assert page.locator(".ct-count").evaluate("count => count.getAnimations({subtree: true})") == []


def test_the_review_is_on_the_table_and_trying_again_changes_nothing(visit):
    page = start_game(visit, ["person", "greedy"], MOVES[:48], single=False)
    board, status = board_of(page), board_of(page).get_by_role("status")
    click_button(page, "Review")
    click_button(page, "Every move")
    for turn in (1, 2):
        expect(status).to_contain_text(f"Turn {turn}.")
        if turn == 2:
            logged = page.locator(f".ct-log li[value='{turn - 1}']").text_content()
            assert MOVES[turn - 2].split()[0][:-1] in logged.partition(": ")[2].split()[0]
        expect(driver.card(board, MOVES[turn - 1].split()[0])).to_have_attribute("data-played", "")
        driver.click(board.locator("[data-action=next]"))
    board.locator("[data-action=next]").evaluate(
        "next => { for (let turn = 3; turn < 43; turn++) next.click() }"
    )
    expect(status).to_contain_text("Turn 43.")
    click_button(page, "Try it again")
    expect(board).to_contain_text("Your real game is kept")
    for _ in range(3):
        expect_phase(page, "turn")
        hand = board.locator("[data-zone=hand] button")
        count = hand.count()
        hand.first.click()
        board.locator("[data-action=trail]").click()
        expect(hand).to_have_count(count - 1)
    expect(status).to_contain_text("would have ended")
    expect(board.locator("[data-action=next-round]")).to_have_count(0)
    assert moves_of(page) == MOVES[:48]
    board.locator("[data-action=continue]").click()
    click_button(page, "Done")
    board.locator("[data-action=next-round]").click()
    expect(board).to_contain_text("Round 2")
    assert moves_of(page)[:49] == MOVES[:49]


def test_a_shared_game_never_displaces_your_own(visit):
    page = start_game(visit, ["person", "greedy"], MOVES[:4])
    expect_phase(page, "turn")
    own, link = stored(page)["game"], more(page).get_by_label("Link that replays").input_value()
    visit(link, page).get_by_label("Move", exact=True).fill("4")
    expect(board_of(page).get_by_role("status")).to_contain_text("K♠︎ takes K♣︎")
    expect(board_of(page)).to_contain_text("One round")
    visit("index.html", page)
    go_on = driver.hold_pauses(visit(SHARED, page))
    click_button(page, "Next move")
    expect(page.locator(".ct-group").first).to_be_visible()
    go_on()
    click_button(page, "Play on from here")
    expect_phase(page, "turn")
    page.reload()
    expect(page.get_by_role("group", name="Counter: ")).to_be_visible()
    assert stored(page)["game"] == own and len(stored(page, "shared-game")["game"]["moves"]) == 2
    visit("index.html", page)
    expect(visit("tools/play.html", page).get_by_role("group", name="Bo: ")).to_be_visible()


def test_a_replay_ranks_the_moves_and_says_that_it_is_an_estimate(visit):
    page = visit(next(link for link in STORED["links"] if "tools/play" in link), viewport=fit.PHONE)
    page.get_by_role("button", name="Next move").click()
    expect(page.locator("[data-phase=busy] [data-zone=table] .ct-face").first).to_be_visible()
    page.locator("[data-action=rank]").click()
    expect(page.locator(".ct-ranking")).to_contain_text("estimate")
    expect(page.locator(".ct-ranking li").first).to_contain_text("Best")


def test_a_new_game_remembers_rules_and_names(visit):
    page = visit("tools/play.html")
    page.locator("[data-set-up] summary").click()
    page.locator("[name=game]").select_option("royal")
    page.get_by_label("Name for seat 1").fill("<i>Åse</i>")
    click_button(page, "Deal")
    page.reload()
    click_button(more(page), "New game")
    expect(page.locator("[name=game]")).to_have_value("royal")
    expect(page.locator("[name=name1]")).to_have_value("<i>Åse</i>")
    page.locator("[data-level=expert]").click()
    page.locator("[data-action=play-now]").click()
    expect(page.locator(".ct-name")).to_have_text(["Freya", "<i>Åse</i>"])
    assert stored(page)["game"]["rules"] == "royal"


def test_a_double_tap_on_continue_does_not_show_the_next_hand(visit):
    page = start_game(visit, ["greedy", "person", "person"], pace=0)
    go_on = board_of(page).locator("[data-action=continue]")
    expect(go_on).to_be_enabled()
    x, y = driver.middle(go_on)
    let_time_pass = driver.hold_pauses(page)
    page.mouse.click(x, y)
    expect(board_of(page).get_by_role("status")).to_contain_text("Pass the device to Bo")
    assert driver.middle(go_on) == pytest.approx((x, y), abs=20)  # under the finger
    expect(go_on).to_be_disabled()
    page.mouse.click(x, y)
    let_time_pass()
    expect(go_on).to_be_enabled()
    expect(page.locator("[data-zone=hand]")).to_have_count(0)
    click_button(page, "Show Bo’s cards")
    expect(page.get_by_role("group", name="Bo’s hand").locator("button")).to_have_count(4)


def test_a_move_made_during_the_computers_is_played(visit):
    page = start_game(
        visit, ["person", "greedy"], MOVES[:3], pace=60_000, reduced_motion="no-preference"
    )
    board = board_of(page)
    expect(board.locator("[data-played]")).to_be_visible()
    expect(board.locator(".ct-group")).to_be_visible()
    driver.card(board, "6D").click()
    board.locator("[data-action=trail]").click()
    expect(page.locator(".ct-log li[value='5']")).to_contain_text("Ann: 6♦︎ trails")


def test_leaving_a_game_takes_it_down(visit):
    page = start_game(visit, ["greedy", "greedy"])
    expect(page.locator(".ct-log li[value='2']")).to_have_count(1)
    click_button(more(page), "New game")
    expect(board_of(page)).to_have_count(0)
    moves = moves_of(page)
    page.wait_for_timeout(500)
    assert moves_of(page) == moves


def test_a_second_tab_stops_the_first(visit):
    first = start_game(visit, ["person", "greedy"])
    take_turn(second := visit("tools/play.html", first.context))
    click_button(first, "Play it here")
    expect(second.get_by_text("being played in another tab")).to_be_visible()
    expect(first.locator(".ct-log li[value='1']")).to_have_count(1)


def save_late(page, moves):
    """Save from a second tab, as one does that has not yet heard that the game was taken up."""
    record = stored(page)
    record["game"]["moves"] = moves
    other = page.context.new_page()
    other.goto(page.url.replace("tools/play", "teach/accessibility"))
    driver.put_in_storage(other, {"game": json.dumps(record)})


def test_a_move_saved_late_by_another_tab_is_kept_and_play_goes_on(visit):
    page = start_game(visit, ["person", "greedy"])
    expect_phase(page, "turn")
    save_late(page, MOVES[:2])
    expect(page.locator(".ct-log li[value='2']")).to_have_count(1)
    take_turn(page)
    assert moves_of(page)[:2] == MOVES[:2]


@pytest.mark.parametrize("played_meanwhile", [False, True])
def test_back_returns_to_the_game_as_it_now_stands(visit, played_meanwhile):
    page = start_game(visit, ["person", "greedy"])
    expect_phase(page, "turn")
    if played_meanwhile:  # a page hears nothing of its own writes, like one that is away
        record = stored(page)
        record["game"]["moves"] = MOVES[:2]
        driver.put_in_storage(page, {"game": json.dumps(record), "claim:game": '{"v":2,"at":1}'})
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator(".ct-log li[value]")).to_have_count(2 if played_meanwhile else 0)
    take_turn(page)
    expect(page.get_by_text("being played in another tab")).to_have_count(0)


@pytest.mark.pyodide
def test_a_failed_download_or_a_crash_offers_a_retry_with_the_game_intact(visit, problems):
    page = start_game(visit, ["person", "greedy"], MOVES[:2])
    page.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    page.reload()
    expect(page.locator("[data-notice=engine]")).to_contain_text("could not be downloaded")
    expect(page.locator(".ct-felt")).to_be_visible()
    page.context.unroute("**/pyodide.asm.wasm")
    page.locator("[data-action=retry]").click()
    expect(page.locator("[data-notice=engine]")).to_contain_text("Getting the cards ready")
    expect_phase(page, "turn")
    page.workers[-1].evaluate("setTimeout(() => { throw new Error('crash') })")
    page.locator("[data-action=retry]").click()
    take_turn(page)
    assert moves_of(page)[:2] == MOVES[:2]
    problems.clear()
