"""A question in ordinary words gets a direct answer."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser import fit


def ask(page, question):
    page.get_by_label("Ask about a rule").last.fill(question)
    page.keyboard.press("Enter")
    return page.locator("[data-rule]").first


def search(question, **more):
    return f"../search.html?{urlencode({'q': question, **more})}"


def test_an_answer_has_yes_or_no_the_rule_and_a_live_example_from_a_file_on_disk(visit, site):
    page = visit((site / "search.html").as_uri(), viewport=fit.PHONE)
    answer = ask(page, "can I raise a doubled build?")
    expect(answer.locator("[data-yes=false]")).to_contain_text("No. A build with two or more")
    expect(answer.get_by_text("nobody can raise it")).to_be_in_viewport()
    answer.locator("[data-action=show]").click()
    expect(answer.get_by_role("status")).to_have_attribute("data-verdict", "illegal")
    expect(ask(page, "can an ace take a king")).to_contain_text("14")


@pytest.mark.parametrize(
    ("form", "question", "yes", "words"),
    [("norwegian", "can I capture my own build?", "true", "You may capture your own build"),
     ("norwegian", "can I play a 5 and a 4 to take a 9", "false", "exactly one card"),
     ("norwegian", "do I have to play a card", "true", "You must play a card"),
     ("norwegian", "does the ten of hearts score", None, "No other card scores"),
     ("norwegian", "is it illegal to raise my own build", None, "You may not raise your own"),
     ("norwegian", "is it against the rules to trail when I can capture", None, "need not capture"),
     ("norwegian", "why can't I build on what the computer builds", None, "To raise"),
     ("norwegian", "can red take black", None, "Suits do not have to match"),
     ("norwegian", "we dealt wrong, what now", None, "deals again"),
     ("american", "can I take just one of the two queens", None, "must take"),
     ("american", "is it cheating to trail when I own a build", None, "may not trail"),
     ("american", "can I build 12", None, "higher than 10"),
     ("american", "can I double a card again", None, "has no doubling")],
)  # fmt: skip
def test_the_first_answer_is_true_of_what_was_typed(visit, form, question, yes, words):
    page = visit(search(question, form=form))
    expect(page.locator("[data-rule]").first).to_contain_text(words)
    marks = [each.get_attribute("data-yes") for each in page.locator("[data-yes]").all()]
    assert marks == ([yes] if yes else [])
    assert {name.split()[0] for name in page.locator(".ct-rules").all_inner_texts()} <= {
        form.title()
    }
    assert not page.locator("#search-results a[href*=teach]").count()


def test_named_cards_are_shown_judged_and_can_be_changed(visit):
    page = visit(search("can a 9 take a 5 and a 5"), viewport=fit.PHONE)
    answer = page.locator("[data-rule]").first
    expect(answer.locator("[data-yes=false]")).to_contain_text("not allowed")
    expect(answer.locator("[data-zone=table] [data-card]")).to_have_count(2)
    answer.locator("[data-action=change]").click()
    answer.locator("[data-placed='5C']").click()
    answer.locator("[data-pick='4C']").click()
    expect(answer.locator("[data-verdict=legal]")).to_contain_text("5 + 4 = 9")
    expect(page.locator("[data-yes]")).to_have_count(0)
    answer.get_by_role("button", name="Put it back").click()
    expect(answer.locator("[data-yes=false]")).to_be_visible()


def test_what_no_rule_answers_gets_the_topics(visit):
    page = visit(search("can I play with my grandson online?"))
    expect(page.locator("[data-not-found]")).to_be_visible()
    expect(page.get_by_text("When something goes wrong")).to_be_visible()
    assert not page.locator("[data-rule], #search-results a[href*=teach]").count()


def test_the_chapters_form_is_asked_about_until_she_has_a_game_or_names_another(visit):
    page, question = visit("american/builds.html"), "may I discard while my build is on the table"

    def from_the_chapter():
        visit("american/builds.html", page).get_by_label("Search the book").fill(question)
        page.keyboard.press("Enter")
        return page.locator("[data-rule]").first

    expect(from_the_chapter()).to_contain_text("You may not trail")
    expect(ask(page, f"in Norwegian casino {question}")).to_contain_text("You may trail")
    page.select_option("[name=game]", "swedish")
    expect(from_the_chapter()).to_contain_text("no builds")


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


@pytest.mark.parametrize("form", ["swedish", "finnish"])
def test_a_form_is_found_by_its_name(visit, form):
    page = visit(f"../search.html?q={form.title()}")
    expect(page.locator("#search-results a").first).to_have_attribute("href", re.compile(form))
