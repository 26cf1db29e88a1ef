"""Playing each other: at a live table, on the same deal, and in a class's tournament. Each has her own profile."""

import json
import socket

import pytest
from playwright.sync_api import expect

from tests.browser import driver, fit, native
from tests.browser.chromium import CLASSROOM_HOST
from tests.browser.driver import click_button
from tests.browser.friends import QUICK, board_of, expect_phase, hand_of, killable_server, play_on
from tests.browser.test_accessibility import expect_no_violations
from tests.browser.test_class import add_class
from tests.browser.test_play import MOVES, more, start_game
from tests.browser.test_unit import type_code
from tests.proxy import behind_caddy
from tests.serving import serving

pytestmark = pytest.mark.usefixtures("hang_up_at_last")


@pytest.fixture
def hang_up_at_last(hang_up):
    yield
    hang_up()


@pytest.fixture
def phone(new_context):
    def make(**options):
        context = new_context(**{"viewport": fit.PHONE, "ignore_https_errors": True} | options)
        context.add_init_script(QUICK)
        context.on("dialog", lambda dialog: dialog.accept())
        return context

    return make


def press(page, action):
    page.locator(f"[data-action={action}]").click()


def company(page):
    return page.locator("[data-company]")


def test_two_phones_finish_a_game_through_a_killed_server(site, tmp_path, visit, phone):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with killable_server(site, tmp_path, port) as book:
        ann = visit(f"{book}tools/play.html", phone())
        assert not ann.evaluate("isSecureContext")
        ann.locator("[data-action=invite]").dblclick()
        link = ann.locator("a[data-link]").get_attribute("href")
        ann.get_by_label("Your name").fill("<b>Ann</b>")
        click_button(ann, "Save")
        expect(ann.get_by_alt_text("QR code of the link")).to_be_visible()
        expect(
            visit(link, ann.context).locator("a[data-link]")
        ).to_be_visible()  # she is not her own guest
        ann.context.pages[1].close()

        bo = visit(link.replace("/book/", "/nb/book/"), phone())
        expect_phase(bo, "turn")
        expect_phase(ann, "waiting")
        expect(company(bo)).to_have_text("<b>Ann</b> er her")
        expect(board_of(ann).get_by_role("status")).to_have_text("Player 1 is to move.")
        expect(ann.locator("[data-action=hint]")).to_be_hidden()
        assert fit.problems_at_each_size(board_of(bo)) == []
        expect(visit(link, phone()).get_by_role("status")).to_contain_text(
            "Every seat at this table is taken"
        )

        hand, second_tab = hand_of(bo), visit(bo.url, bo.context)
        expect_phase(second_tab, "turn")
        play_on(second_tab, 1)
        expect_phase(bo, "waiting")
        assert set(hand_of(bo)) < set(hand)
        second_tab.close()
        visit(f"{book}index.html", ann)
        expect(company(bo)).to_contain_text("er borte")
        expect(ann.locator("[data-action=your-turn]")).to_be_in_viewport()
        press(ann, "your-turn")
        expect_phase(ann, "turn")
        hand = hand_of(ann)
    play_on(ann)
    expect(company(ann)).to_have_text("No connection. Your game is safe.")
    assert hand_of(ann) == hand
    with killable_server(site, tmp_path, port):
        bo.reload()
        play_on(bo)
        for page in (ann, bo):
            expect_phase(page, "won")
            assert not native.has_an_engine(page)
        totals = [page.locator(".ct-count tfoot td").all_text_contents() for page in (ann, bo)]
        assert totals[0] == totals[1] != ["0", "0"]
        press(ann, "review")
        ann.locator("[data-moment]").first.click(timeout=90_000)
        expect(board_of(ann).get_by_role("status")).to_contain_text("Better:")
        ann.reload()
        bo.reload()
        press(bo, "rematch")
        expect(company(ann)).to_have_text("A rematch is waiting")
        press(ann, "rematch")
        expect_phase(ann, "turn")
        assert ann.url.partition("#")[2] == bo.url.partition("#")[2] != link.partition("#")[2]


def test_partners_by_code_behind_caddy_with_help_only_if_all_agree(site, tmp_path, visit, phone):
    with behind_caddy(site, tmp_path) as server:
        play = f"{server.classroom_address}book/tools/play.html"
        ann = visit(play, phone())
        ann.locator("[name=game]").select_option("american")
        ann.locator("[data-set-up] summary").click()
        ann.locator("[name=players]").select_option("4")
        for seat, kind in ((2, "friend"), (3, "friend"), (4, "expert")):
            ann.locator(f"[name=seat{seat}]").select_option(kind)
        ann.locator("[data-set-up]").get_by_role("button", name="Invite").click()
        ann.locator(".ct-invitation [name=seat2]").select_option("greedy")
        expect(ann.locator(".ct-invitation")).to_contain_text("Hazel")
        expect_no_violations(ann)
        bo = visit(play, phone())
        press(bo, "type-code")
        for code in ("2222 2222", ann.locator("[data-code]").inner_text().lower()):
            expect(bo.locator("[data-verdict=error]")).to_have_count(int(code != "2222 2222"))
            bo.get_by_label("Your friend’s code").fill(code)
            click_button(bo, "Join")
        expect_phase(ann, "turn")
        expect(ann.locator(".ct-name")).to_have_text(["Hazel & Freya", "You & Player 3"])
        assert fit.problems_at_each_size(board_of(ann), smallest=0) == []
        expect_no_violations(ann)
        hand = hand_of(ann)
        more(ann).locator("[name=agrees]").check()
        click_button(ann, "Close")
        expect(company(bo)).to_contain_text("would like hints and undo")
        expect(ann.locator("[data-action=undo]")).to_be_hidden()
        more(bo).locator("[name=agrees]").check()
        press(ann, "hint")
        expect(board_of(ann).get_by_role("status")).to_contain_text("The coach would play")
        play_on(ann, 1)
        expect_phase(bo, "turn")
        press(ann, "undo")
        expect(board_of(bo).get_by_role("status")).to_contain_text("A move was taken back.")
        expect_phase(ann, "turn")
        assert hand_of(ann) == hand
        press(more(bo).page, "leave")
        expect(company(ann)).to_contain_text("A player has left.")
        expect(bo.locator("[data-action=invite]")).to_be_visible()
        play_on(ann)
        expect_phase(ann, "counted")
        press(ann, "next-round")
        expect(ann.locator(".ct-title")).to_have_text("Round 2")


def test_a_challenge_from_a_plain_file_server(visit, phone):
    ann = start_game(visit, ["person", "expert"], MOVES[:48], where=phone(viewport=fit.SMALLEST))
    expect_phase(ann, "won")
    assert fit.problems_now(board_of(ann), smallest=0) == []
    press(ann, "challenge")
    link = ann.locator("a[data-link]").get_attribute("href")
    assert MOVES[0].replace(" ", "+") not in link

    bo = start_game(visit, ["person", "greedy"], MOVES[:6], where=phone())
    expect_phase(bo, "turn")
    own = driver.storage_of(bo)["game"]
    for damaged in (
        link[:-9],
        link.replace("seed=7", "seed=8"),
        link.replace("played=", "played=AAAA"),
    ):
        tab = visit(damaged, bo.context)
        expect(tab.locator("[data-verdict=error]")).to_have_text(
            "This link is damaged or cut short. Ask for it again."
        )
        expect(tab.locator(".ct-friends")).to_contain_text("press “Challenge”")
        expect(tab.locator("[data-action=invite]")).to_have_count(0)
        tab.close()
    bo = visit(link, bo.context)
    expect(board_of(bo).get_by_role("status")).to_contain_text("Ann has played these cards.")
    card, _verb, *piles = MOVES[0].split()
    driver.make(
        board_of(bo), {"card": card, "piles": piles, "action": "capture" if piles else "trail"}
    )
    expect(bo.locator(".ct-log li[value='2']")).to_be_attached()
    bo.reload()
    play_on(bo, from_the_right=True)
    expect(bo.locator("[data-comparison] thead th")).to_have_text(["Points for", "You", "Ann"])
    expect(bo.locator("[data-comparison] tfoot td").last).to_have_text("8")
    (mine,) = [
        json.loads(text)
        for key, text in driver.storage_of(bo).items()
        if key.startswith("challenge:")
    ]
    parted = next(at for at, move in enumerate(mine["game"]["moves"]) if move != MOVES[at])
    assert parted > 1 and parted % 2 == 0  # Freya answered as she had for Ann
    expect(bo.locator("[data-parting]")).to_have_attribute("data-parting", str(parted + 1))
    assert driver.storage_of(bo)["game"] == own
    expect_no_violations(bo)
    assert not [key for key in driver.storage_of(bo) if key.startswith("played:")]

    click_button(bo, "Close")
    press(bo, "challenge")
    answer = visit(bo.locator("a[data-link]").get_attribute("href"), ann.context)
    expect(answer.locator("[data-comparison] tfoot td").first).to_have_text("8")


SHORT_BREAKS = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms) => wait(then, ms === 20000 && !String(then).includes("abort") ? 1500 : ms);
}"""
NAMES = ["Åse", "Bo", "Cy", "Dina", "Eli", "Finn", "Gro"]


def pairs_on(teacher, number):
    expect(teacher.locator("[data-round]")).to_have_attribute("data-round", str(number))
    pairs = teacher.locator("[data-pair]").evaluate_all("all => all.map(each => each.dataset.pair)")
    return [frozenset(pair.split()) for pair in pairs]


def test_a_class_of_seven_plays_three_rounds(site, tmp_path, visit, phone, new_context):
    with serving(site, 0, CLASSROOM_HOST, tmp_path) as server:
        teacher = visit(server.teachers_address(), new_context())
        teacher.on("dialog", lambda dialog: dialog.accept())
        teacher.add_init_script(SHORT_BREAKS)
        add_class(teacher, "5A", "\n".join(NAMES))
        teacher.get_by_role("link", name="Print the cards").click()
        expect(
            teacher.locator("[data-casino-page]").get_by_role("button", name="Print", exact=True)
        ).to_be_enabled()
        codes = teacher.locator("[data-pupil-card] [data-code]").all_inner_texts()
        teacher.go_back()
        teacher.get_by_role("link", name="Tournament").click()
        pupils = [visit(f"{server.classroom_address}book/join.html", phone()) for _code in codes]
        for pupil, code in zip(pupils[:6], codes, strict=False):
            type_code(pupil, code)
        expect(teacher.locator("[data-here]")).to_have_attribute("data-here", "6")

        teacher.locator("[data-action=start-tournament]").dblclick()
        rounds = [pairs_on(teacher, 1)]
        type_code(pupils[6], codes[6])  # she is late
        expect(pupils[6].locator("[data-tournament]")).to_contain_text("next round")
        for pupil in pupils[:6]:
            expect(board_of(pupil)).to_be_visible()
            play_on(pupil, 24)
        rounds.append(pairs_on(teacher, 2))
        for pupil in pupils:
            expect(pupil.locator("[data-phase=turn], [data-phase=waiting]")).to_be_visible()
        for pupil in pupils:
            pupil.reload()
            play_on(pupil, 2)
        press(pupils[0], "my-page")
        press(teacher, "finish-round")
        rounds.append(pairs_on(teacher, 3))
        teacher.reload()
        expect(board_of(pupils[0])).to_be_visible()
        press(teacher, "finish-round")
        expect(teacher.locator("[data-pair][data-done]")).to_have_count(4)
        expect(company(pupils[0])).to_contain_text("Round 3 is done.")
        assert [sorted(map(len, each)) for each in rounds] == [
            [2, 2, 2],
            [1, 2, 2, 2],
            [1, 2, 2, 2],
        ]
        assert len({pair for each in rounds for pair in each}) == 11
        assert teacher.locator("[data-leaders] li").count() <= 3
        stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
        assert b"norwegian" in stored and not [
            name for name in ("Åse", "Dina", "Finn") if json.dumps(name)[1:-1].encode() in stored
        ]
        assert not any(map(native.has_an_engine, pupils))
        press(teacher, "end-tournament")
        expect(pupils[0].locator("[data-her-seat]")).to_be_visible()


def test_a_tournament_with_real_cards_and_no_server(visit):
    page = visit("teach/results.html")
    page.on("dialog", lambda dialog: dialog.accept())
    add_class(page, "5A", "\n".join(NAMES))
    page.get_by_role("link", name="Tournament").click()
    page.get_by_label("Gro").uncheck()
    press(page, "start-tournament")
    first = pairs_on(page, 1)
    page.get_by_text("Type the points of round 1").click()
    fields = page.locator("[data-result] input")
    for field, text in zip(fields.all(), ["9", "2", " 7", "4", "seks", "5"], strict=True):
        field.fill(text)
    expect(page.get_by_text("Not counted yet.")).to_have_count(1)
    expect_no_violations(page)
    page.reload()
    expect(page.locator("[data-leaders] small")).to_have_text(["9 points", "7 points"])
    page.emulate_media(media="print")
    expect(page.locator("[data-pairs]")).to_be_visible()
    expect(page.locator("[data-leaders]")).to_be_hidden()
    page.emulate_media(media="screen")
    winners = frozenset(
        page.locator("[data-pair]").nth(at).get_attribute("data-pair").split()[0] for at in (0, 1)
    )
    press(page, "next-round")
    assert winners in (second := pairs_on(page, 2)) and not set(first) & set(second)
    page.get_by_text("Who is here").click()
    page.get_by_label("Gro").check()
    press(page, "next-round")
    assert sum(map(len, pairs_on(page, 3))) == 7
    expect(page.locator("[data-pair]").last).to_contain_text("Pip (computer)")
