"""A question in ordinary words gets a direct answer."""

import re
import subprocess
from functools import cache

import pytest
from playwright.sync_api import expect

from casino_tutor.site import sources
from casino_tutor.site.search import other_wordings, questions
from casino_tutor.text import _, speaking
from tests.browser import fit
from tests.samples import FIXTURES

ANSWER_EACH = """([queries, index]) => {
  const find = finder.createFinder(index);
  return queries.map((query) => index.questions[find(query, "norwegian").answer]?.text);
}"""


def ask(page, question):
    page.get_by_label("Ask about a rule").last.fill(question)
    page.keyboard.press("Enter")
    return page.locator("[data-rule]")


@pytest.fixture
def language():
    return "en"


@cache
def finder_script():
    bundle = [
        "npx",
        "esbuild",
        "casino_tutor/web/learn/finder.ts",
        "--bundle",
        "--global-name=finder",
    ]
    return subprocess.check_output(bundle, cwd=sources.ROOT, text=True)


@pytest.fixture
def answers(visit, language):
    """The page's own finder, asked many questions at once."""
    page = visit(f"../{sources.edition_folder(language)}search.html")
    page.wait_for_function("globalThis.casinoSearch")
    page.add_script_tag(content=finder_script())
    index = page.evaluate_handle("casinoSearch")
    return lambda queries: page.evaluate(ANSWER_EACH, [queries, index])


def test_an_answer_has_yes_or_no_the_rule_and_a_live_example_from_a_file_on_disk(visit, site):
    page = visit((site / "search.html").as_uri(), viewport=fit.PHONE)
    answer = ask(page, "can I raise a doubled build?")
    expect(answer.locator(".ct-verdict")).to_have_text("No. Norwegian")
    expect(answer.get_by_text("nobody can raise it")).to_be_in_viewport()
    answer.locator("[data-action=show]").click()
    expect(answer.get_by_role("status")).to_have_attribute("data-verdict", "illegal")


def test_the_readers_own_form_comes_first_unless_she_names_another(visit):
    page = visit("../search.html", visit("american/builds.html"))
    verdict = page.locator("[data-rule] .ct-verdict")
    ask(page, "may I discard while my build is on the table")
    expect(verdict).to_contain_text("No. American")
    ask(page, "in Norwegian casino may I discard while my build is on the table")
    expect(verdict).to_contain_text("Yes. Norwegian")


def test_hits_name_their_form_open_at_the_section_and_show_no_code(visit):
    page = visit("../search.html?q=raise+a+build")
    hits = page.locator("#search-results li")
    expect(hits.first.locator("small")).to_contain_text("Norwegian")
    prose = page.evaluate("casinoSearch.sections.map((section) => section.text).join()")
    assert len(prose) > 30_000 and not re.search(
        r"solutions=|\b[2-9JQKA][SHDC] takes|import ", prose
    )
    hits.first.locator("a").click()
    expect(page.locator(":target")).to_be_in_viewport()


def test_one_thing_by_all_its_names_and_with_slips(answers):
    names = ["10♦", "ten of diamonds", "big casino", "Big Cassino?", "10d", "the 10 of daimonds"]
    assert set(answers(names)) == {"What is big casino, 10♦?"}
    assert answers(["rasie a doubled biuld"]) == ["Can I raise a doubled build?"]
    assert set(answers(["chocolate cake recipe", "<script>", "football scores", "???"])) == {None}


@pytest.mark.parametrize("language", ["nb"])
def test_so_in_norwegian(answers):
    names = ["10♦", "ruter ti", "Storekasino?", "store casino", "R10", "storekasnio"]
    assert set(answers(names)) == {"Hva er storekasino, 10♦?"}
    assert set(answers(["oppskrift på sjokoladekake", "fotballresultater", "???"])) == {None}


@pytest.mark.parametrize("language", ["en", "nb"])
def test_every_question_has_other_wordings_and_is_its_own_answer(answers, language):
    assert list(other_wordings(language)) == [question.text for question in questions()]
    with speaking(language):
        asked = [_(question.text) for question in questions()]
    assert asked == answers(asked)


@pytest.mark.parametrize(("language", "share"), [("en", 0.85), ("nb", 0.85)])
def test_most_unseen_wordings_land(answers, language, share):
    lines = (FIXTURES / f"unseen-questions-{language}.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if "\t" in line]
    given = answers([query for query, *_right in rows])
    with speaking(language):
        landed = sum(
            answer in map(_, right) for answer, (_query, *right) in zip(given, rows, strict=True)
        )
    print(f"{landed} of {len(rows)} unseen questions get a right answer first")
    assert landed >= share * len(rows)


@pytest.mark.parametrize("form", ["swedish", "finnish"])
def test_a_form_is_found_by_its_name(visit, form):
    page = visit(f"../search.html?q={form.title()}")
    expect(page.locator("#search-results a").first).to_have_attribute("href", re.compile(form))
