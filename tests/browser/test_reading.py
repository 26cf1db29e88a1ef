"""The book as a book: its order, its length, its figures and its paper."""

import gzip
import io
import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from casino_tutor.engine import FORMS
from casino_tutor.site import contents, sources
from casino_tutor.site.catalogue import book_puzzles
from casino_tutor.site.chapter import parsed
from tests.browser import driver, fit, native
from tests.browser.sweeps import in_each_edition
from tests.norwegian import NB

COURSES = contents.courses(sources.ROOT)
PUZZLES = {puzzle["id"]: puzzle for puzzle in book_puzzles()}
LAPTOP = {"width": 1366, "height": 768}


@pytest.mark.parametrize("edition", ["", "nb"])
@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.whole)
def test_next_goes_through_a_numbered_course_and_its_print_has_every_answer(site, edition, course):
    root = site / edition
    path = root / ("book/index.html" if course is COURSES[0] else f"{course.chapters[0]}.html")
    met = []
    while path:
        page = parsed(path.read_text("utf-8"))
        assert not page.select("[data-casino-page]")
        met += [page.select("h1")[0].get_text()] * (path.name != "index.html")
        path = next(
            ((path.parent / link["href"]).resolve() for link in page.select("a[rel=next]")), None
        )
    assert [title.split(". ")[0] for title in met] == [
        str(n + 1) for n in range(len(course.chapters))
    ]

    whole = parsed((root / f"{course.whole}.html").read_text("utf-8"))
    assert [link.get_text() for link in whole.select(".ct-contents li a")] == met
    asked = [part["id"].removeprefix("puzzle-") for part in whole.select("[id^=puzzle-]")]
    answered = [part["id"].removeprefix("answer-") for part in whole.select("[id^=answer-]")]
    assert asked == answered and len(asked) >= sum(
        each["page"] in course.chapters for each in PUZZLES.values()
    )
    assert all(len(answer.get_text()) > 12 for answer in whole.select("[id^=answer-]"))
    for link in whole.select("main a:not([href^=http])"):
        file, _, anchor = link["href"].partition("?")[0].partition("#")
        assert (root / "book" / file).exists() if file else not anchor or whole.find(id=anchor), (
            link
        )


@pytest.mark.parametrize(
    "chapter", [*COURSES[0].chapters[:5], COURSES[0].chapters[6], *COURSES[1].chapters[:4]]
)
def test_a_core_chapter_has_a_story(chapter):
    cells = json.loads((sources.ROOT / f"{chapter}.ipynb").read_bytes())["cells"]
    prose = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    story = re.sub(r"(?ms)^```.*?^```|^[#(][^\n]*", "", prose)
    assert len(re.findall("[A-Za-z’]{2,}", story)) >= 400 and "The usual mistake" in story


@pytest.mark.parametrize("edition", ["", NB])
def test_no_chapter_is_over_nine_screens_or_100_kb(edition, visit, new_context):
    page, loaded, too_big = new_context(viewport=LAPTOP).new_page(), [], {}
    page.on("response", lambda response: loaded.append(response))
    weights = {}
    for path in sources.notebooks():
        loaded.clear()
        visit(
            edition + path.relative_to(sources.ROOT / "book").with_suffix(".html").as_posix(), page
        )
        for each in loaded:
            weights[each.url] = weights.get(each.url) or len(gzip.compress(each.body(), 6))
        weight = sum(weights[url] for url in {each.url for each in loaded})
        screens = page.evaluate("document.documentElement.scrollHeight / innerHeight")
        assert weight > 50_000
        if screens > 9 or weight > 100_000:
            too_big[path.name] = screens, weight
    assert too_big == {}


def test_a_sections_puzzles_share_a_board(visit):
    page = visit("rules.html", viewport=fit.PHONE)
    visit("norwegian/builds.html#no-build-7", page)
    shown = page.locator(".ct-puzzles").first.locator("[data-casino-board]:visible")
    expect(shown).to_have_attribute("data-id", "no-build-7")
    expect(shown).to_be_in_viewport(ratio=1)
    driver.solve(shown, PUZZLES["no-build-7"])
    shown.locator("[data-action=next]").click()
    expect(shown).to_have_attribute("data-id", "no-build-8")
    expect(page.locator(".ct-strip [data-done]")).to_have_attribute("href", "#no-build-7")
    page.reload()
    expect(shown).to_have_attribute("data-id", "no-build-8")
    driver.solve(driver.turn_to(page, "no-build-1"), PUZZLES["no-build-1"])
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Rules")
    visit("norwegian/builds.html", page)
    expect(shown).to_have_attribute("data-id", "no-build-2")


def test_an_example_is_changed_in_place_and_put_back(visit):
    page = visit("norwegian/values.html", viewport=fit.PHONE)
    cell = page.locator("[data-cell]:has(figure)").first
    figure, before = cell.locator("figure:visible"), cell.inner_text()
    cell.get_by_role("button", name="Play it").click()
    cell.locator("[data-action=show]").click()
    expect(cell.get_by_role("status")).to_contain_text("6 + 3 = 9")
    cell.get_by_role("button", name="Close").click()
    assert not native.has_an_engine(page)

    cell.get_by_role("button", name="Change it").click()
    for tapped, key, said in [
        ("[data-placed='3S']", "4S", "6 + 4 is 10, and your card takes 9"),
        ("[data-placed='9H']", "QH", "6 + 4 is 10, and your card takes 12"),
        ("[data-add=table]", "2S", "6 + 4 + 2 = 12"),
    ]:
        cell.locator(tapped).click()
        cell.locator(f"[data-pick='{key}']").click()
        expect(figure).to_contain_text(said)
        expect(figure.locator("figcaption")).to_be_in_viewport()
    for card in ("4C", "QH"):
        cell.locator(f"[data-placed='{card}']").click()
        cell.get_by_role("button", name="Remove").click()
    expect(cell.get_by_role("status")).to_contain_text("needs that card")
    cell.get_by_label("Rules").select_option("american")
    expect(figure).to_have_attribute("data-verdict", "illegal")
    cell.get_by_role("button", name="Put it back").click()
    assert cell.inner_text() == before and "my-game" not in driver.storage_of(page)
    expect(cell.get_by_role("button", name="Change it")).to_be_focused()


def test_from_a_file_an_example_can_be_played_and_change_it_says_why_it_cannot(visit, site):
    cell = visit((site / "book" / "norwegian" / "deal.html").as_uri()).locator("[data-number='2']")
    cell.get_by_role("button", name="Change it").click()
    expect(cell).to_contain_text("casino-tutor serve")
    for name in ("Put it back", "Play it", "Show me"):
        cell.get_by_role("button", name=name).click()
    expect(cell.get_by_role("status")).to_contain_text("takes")


def test_a_teachers_example_keeps_its_answer_back_and_can_be_changed(visit):
    page = visit("teach/week-1.html#sums-1")
    expect(page.locator("figure")).to_have_count(0)
    page.get_by_role("button", name="Change it").first.click()
    expect(page.locator("figure")).to_contain_text("7 + 3 = 10")


@pytest.mark.parametrize(("edition", "form"), [*in_each_edition(3, FORMS), (NB, "partnership")])
def test_an_old_rule_sheet_leads_to_rules_which_prints_on_one_sheet(edition, form, visit):
    page = visit(f"{edition}reference/rules-{form}.html")
    expect(page.locator("select[name=game]")).to_have_value(form)
    expect(page.locator(".ct-rule-sheet figure")).to_have_count(5 if FORMS[form].building else 2)
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1, paper


def test_on_paper_each_chapter_starts_a_page_and_the_answers_come_last(visit):
    pages = [
        each.extract_text()
        for each in PdfReader(io.BytesIO(visit("print-nordic.html").pdf())).pages
    ]
    assert "Contents" in pages[0] and min(map(len, pages)) > 150
    # A page's foot names its chapter. The first also has that as its heading.
    names = ["1. Swedish Kasino", "2. Finnish Kasino", "3. The forms side by side"]
    assert [name for page in pages[1:] for name in names if page.count(name) == 2] == names
    assert "3.1 A♥ takes" in " ".join("".join(pages[-2:]).replace("\ufe0e", "").split())
