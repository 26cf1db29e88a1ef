"""Two editions of one book: twins, the choice of language, shared work, weight and offline use."""

import gzip
import json
import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from casino_tutor.formats.sets import Assignment
from tests import norwegian
from tests.browser import driver, fit
from tests.browser.driver import click_button
from tests.browser.test_live import FIRST, PUZZLES
from tests.browser.test_offline import host, wait_until  # noqa: F401
from tests.browser.test_play import MOVES, start_game
from tests.norwegian import NB, worded
from tests.serving import serving

KEPT = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map((each) => each.url);
}"""


@pytest.fixture(scope="module")
def twins(site):
    """Each page's path, and its English and Norwegian text."""
    paths = sorted(
        path.relative_to(site) for path in [*site.glob("book/**/*.html"), site / "search.html"]
    )
    assert len(paths) == len(list(site.glob("nb/book/**/*.html"))) + 1 > 50
    return [
        (path, *((root / path).read_text("utf-8") for root in (site, site / "nb")))
        for path in paths
        if "http-equiv"
        not in (site / path).read_text("utf-8")  # a signpost to a page that has moved
    ]


def test_every_page_leads_to_its_twin_which_has_the_same_anchors_and_positions(twins, site):
    for path, english, translated in twins:
        for text, here, there in ((english, site, site / "nb"), (translated, site / "nb", site)):
            (href,) = re.findall('data-twin [^>]*href="([^"]*)"', text)
            assert ((here / path).parent / href).resolve() == there / path
        same = (
            re.findall(
                """(?: id="[^"]*"|data-exercise='[^']*')""",
                re.sub("(?s)<noscript.*?</noscript>", "", text),
            )
            for text in (english, translated)
        )
        assert sorted(next(same)) == sorted(next(same)), path


def test_no_page_has_english_prose_and_each_says_who_translated_it(twins):
    found = {}
    for path, _english, translated in twins:
        page = BeautifulSoup(re.sub("(?s)<script.*?</script>", "", translated), "html.parser")
        assert page.html["lang"] == "nb"
        assert "språkmodell" in page.text or path.name in ("work.html", "join.html")
        for code in page.select("style, code, pre, [data-twin]"):
            code.extract()
        labels = (part.get("aria-label", "") for part in page.select("[aria-label]"))
        names_in_code = {"first", "norwegian"} if page.select(".cell_output [style]") else set()
        if english := norwegian.english_in(" ".join([page.get_text(" "), *labels])) - names_in_code:
            found[path.name] = english
    assert found == {}


def test_a_page_with_its_script_styles_and_fonts_is_at_most_a_tenth_heavier(twins, site):
    def weight(root, text):
        files = [
            root / name
            for name in re.findall(r'"(?:\.\./)*(_static/casino/[^"]+\.(?:js|css))"', text)
        ]
        files += root.glob("_static/casino/*/*.woff2")
        assert {file.suffix for file in files} == {".js", ".css", ".woff2"}
        return sum(
            len(gzip.compress(data, 6))
            for data in (text.encode(), *(file.read_bytes() for file in files))
        )

    ratios = {path.as_posix(): weight(site / "nb", nb) / weight(site, en) for path, en, nb in twins}
    assert {path: ratio for path, ratio in ratios.items() if ratio > 1.1} == {}


def switch(page):
    before = page.url
    page.locator("[data-twin]:visible").click()
    page.wait_for_url(lambda url: ("/nb/" in url) != ("/nb/" in before))
    page.wait_for_selector("html[data-ready]", state="attached")


def test_a_norwegian_browser_is_offered_norwegian_and_the_choice_is_remembered(visit):
    offer = "[data-notice=edition]"
    expect(visit("index.html", locale="en-GB").locator(offer)).to_have_count(0)
    declined = visit("index.html", locale="no")
    click_button(declined, "Nei takk")
    expect(declined.locator(offer)).to_have_count(0)
    expect(visit("rules.html", declined).locator(offer)).to_have_count(0)

    page = visit("rules.html", locale="nb-NO")
    click_button(page, "Les på norsk")
    expect(page.locator("h1")).to_contain_text("Regler")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Rules")
    other = visit("../", page.context)
    expect(other.locator("h1")).to_contain_text("Lær kasino")
    link = f"teach/work.html#{Assignment('Uke 3', book=(FIRST['id'],))}"
    expect(visit(link, other).get_by_label("Your seat number")).to_be_visible()
    switch(visit(f"{NB}learn.html", other))
    expect(visit("index.html", other).locator("h1")).to_contain_text("Learn Casino")


@pytest.mark.parametrize("path", ["index.html", "tools/practice.html"])
def test_the_offer_covers_no_part_of_a_board(path, visit):
    page = visit(path, locale="nb-NO", viewport=fit.PHONE)
    expect(page.get_by_role("button", name="Nei takk")).to_be_in_viewport(ratio=1)
    board = page.locator("[data-casino-board]")
    expect(board.locator("[data-action=capture]")).to_be_visible()
    assert fit.problems_at_each_size(board, may_scroll=True) == []


def test_the_twin_keeps_the_place_the_progress_and_the_game(visit):
    page = visit("norwegian/capturing.html", viewport=fit.PHONE)
    board = driver.turn_to(page, FIRST["id"])
    driver.solve(board, FIRST)
    switch(page)
    expect(board).to_be_in_viewport()
    expect(board).to_have_attribute("data-solved", "")
    switch(page)
    expect(visit(f"{NB}index.html", page).locator("[data-action=carry-on]")).to_contain_text(
        "Ta inn og legge ut"
    )
    switch(visit("learn.html#raising/2", page))
    expect(page.locator(".ct-title")).to_have_text("Gjør det til ditt")

    page = start_game(visit, ["person", "greedy"], MOVES[:14], names=["You", "Hazel"])
    switch(page)
    expect(page.locator(".ct-plate")).to_contain_text(["Hassel", "Du"])
    expect(page.locator(".ct-log li[value='14']")).to_contain_text("Hassel")


def test_a_position_is_typed_in_norwegian_and_an_english_link_is_no_riddle(visit):
    page = visit(f"{NB}tools/try.html#v=1&hand=KD&table=8S+5H&move=KD+takes+8S+5H&end=1")
    expect(page.locator("[name=move]")).to_have_value("K♦ tar 8♠ 5♥")
    expect(page.locator("[data-compare]")).to_contain_text("Tabbe!")
    page.locator("[name=hand]").fill("KD")
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict=error]")).to_contain_text("«KD» kan bety")
    page.locator("[name=move]").fill("♠kn legges ut")
    page.locator("[name=hand]").fill("♠kn, hjerter dame")
    page.keyboard.press("Enter")
    expect(page.locator("[data-compare]")).to_contain_text("J♠\ufe0e legges ut")


def test_a_class_link_opens_in_the_teachers_language_and_its_results_reach_either_edition(
    visit, site, tmp_path, problems
):
    with serving(site, 0, "classroom.test", tmp_path) as server:
        teacher = visit(server.teachers_address())
        visit(f"{server.address}nb/book/teach/week-1.html", teacher)
        teacher.locator("[data-action=teach]").nth(1).click()
        link = teacher.get_by_label("Elevlenke").first.input_value()
        assert link.startswith(f"{server.classroom_address}nb/book/teach/work.html#")
        pupil = visit(link, locale="en-GB")
        pupil.locator("[name=seat]").fill("4")
        click_button(pupil, "Start")
        driver.solve(pupil.locator("[data-casino-board]"), PUZZLES["sums-1"])
        expect(pupil.get_by_text(worded("Sent to your teacher"))).to_be_visible()
        expect(teacher.locator("[data-seat='4']")).to_contain_text("1/6")
        expect(teacher.get_by_role("heading", name="Summer og tallvenner")).to_be_visible()
        switch(teacher)
        expect(teacher.locator("[data-seat='4']")).to_contain_text("1/6")
        for page in (pupil, teacher):
            page.context.close()
    driver.excuse_failed_loads(problems)


@pytest.mark.pyodide
def test_saving_for_offline_takes_one_language(visit, host):  # noqa: F811
    page = visit(f"{host.book}{NB}index.html", service_workers="allow")
    click_button(page, worded("Save for offline", "tutor"))
    expect(page.locator("[data-notice=offline]")).to_contain_text("Lagret.", timeout=90_000)
    kept = page.evaluate(KEPT)
    assert len(kept) > 500 and all("/nb/" in each or "/pyodide/" in each for each in kept)
    english = json.loads(re.search(r"\{.*?\]\}", (host.files / "offline.js").read_text("utf-8"))[0])
    assert [name for name in english["files"] if name.startswith("nb/")] == []
    wait_until(page, "() => Boolean(navigator.serviceWorker.controller)")
    host.go_offline()
    visit(f"{host.book}{NB}tools/try.html", page)
    expect(page.locator("[data-live] .ct-title")).to_have_text("Stillingen din")


def test_what_a_chapters_code_prints_is_in_the_editions_language(site):
    players = (site / "nb" / "book" / "skills" / "players.html").read_text("utf-8")
    assert "Spilleren «careless» valgte" in players and "36 av 40" in players
