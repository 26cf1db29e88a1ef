"""A child who can hardly read: the short way, the hand, the voice, the sounds, and coming back."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from casino_tutor.formats.sets import Assignment
from casino_tutor.site.stages import stages
from tests.browser import driver, fit, in_page
from tests.browser.test_stages import do, quick_page
from tests.norwegian import NB

STAGES = stages()
SHORT_WAY = [stage for stage in STAGES if stage.look["brief"]]
EDITIONS = pytest.mark.parametrize("edition", ["", NB], ids=["en", "nb"])
MOST_WORDS, MOST_SCREENS, MOST_TAPS = 25, 34 // 2, 199 // 2
# Every word that shows on the screen. A card in the text is one, and a bare number is none.
WORDS = """() => {
  const [texts, words] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
  while (texts.nextNode()) {
    const part = texts.currentNode.parentElement, { top, width } = part.getBoundingClientRect();
    if (width > 1 && top >= 0 && top < innerHeight - 8 && part.checkVisibility({ visibilityProperty: true }))
      words.push(...texts.currentNode.data.split(/\\s+/).filter((word) => /[\\p{L}♠♥♦♣]/u.test(word)));
  }
  return words;
}"""
VOICES = """(voices => {
  window.spoken = [];
  speechSynthesis.getVoices = () => voices;
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text, voice }) => spoken.push(`${voice.name}: ${text}`);
})([%s])"""
REMOTE = '{ name: "far", lang: "en-US", default: true }, { name: "far", lang: "nb-NO" }'
LOCAL = '{ name: "en", lang: "en_GB", localService: true }, { name: "nb", lang: "no-NO", localService: true }'
NOTES = """{
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""


def with_script(new_context, script, **options):
    context = quick_page(new_context, **options)
    context.add_init_script(script)
    return context


def settled(page):
    page.wait_for_selector("html[data-ready] :is([data-live]:not([data-busy]), .ct-stage-end)")
    page.evaluate(
        "new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done))))"
    )


def what_stands_out(page):
    """The hand, a mark, or the one filled button. With none of them, she just presses a button."""
    for selector in (
        "[data-hand]:not([data-action=hint])",
        ":is([data-action=next], [data-action=show])",
        "[data-point][aria-pressed=false]",
        ".ct-action[data-point]",
        ".ct-action",
    ):
        if page.locator(selector).count():
            return page.locator(selector).first


@EDITIONS
def test_the_short_way_needs_no_reading_and_fits_the_smallest_phone(edition, visit, new_context):
    page, faults = visit(f"{edition}index.html", quick_page(new_context)), set()
    page.set_viewport_size(fit.SMALLEST)
    for _tap in range(250):
        if "play.html" in page.url:
            break
        settled(page)
        if len(words := page.evaluate(WORDS)) > MOST_WORDS:
            faults.add(" ".join(words))
        for board in page.locator("[data-live]").all():
            faults |= set(fit.problems_now(board, 40, may_scroll="index" in page.url))
        target = what_stands_out(page)
        before, is_next = page.url, target.get_attribute("data-action") == "next"
        target.click()
        if is_next:
            page.wait_for_url(lambda url, before=before: url != before)
    assert not faults, "\n".join(faults)
    expect(page.locator("[data-action=play-now]")).to_be_visible()
    expect(visit(f"{edition}learn.html", page).locator("[data-stage][data-done]")).to_have_count(
        len(SHORT_WAY)
    )


@EDITIONS
def test_no_hint_or_wrong_move_on_the_short_way_has_too_many_words(edition, visit, new_context):
    page, language, faults = (
        visit(f"{edition}learn.html", quick_page(new_context)),
        "nb" if edition else "en",
        set(),
    )
    options = {"measured": []}

    def look(board, step):
        board.evaluate(
            f"(board, [steps, options]) => ({in_page.PLAY})(board, steps, options)",
            [[step], options],
        )
        if len(words := page.evaluate(WORDS)) > MOST_WORDS:
            faults.add(" ".join(words))

    for stage in SHORT_WAY:
        for place, exercise in enumerate(stage.boards, 1):
            if "id" not in exercise:
                continue
            page.goto("about:blank")
            board, moves = (
                visit(f"{edition}learn.html#{stage.id}/{place}", page).locator("[data-live]"),
                [],
            )
            while moves is not None:
                replies = list(driver.replies(exercise, moves, language))
                wrong = [pair for pair in replies if pair[1]["verdict"] not in in_page.RIGHT]
                longest = max(wrong, key=lambda pair: len(re.findall(r"[^\W\d]+", pair[1]["text"])))
                right = next(pair for pair in replies if pair not in wrong)
                for _number in range(3):
                    look(board, {"attempt": {"action": "hint"}, "verdict": "hint"})
                for attempt, reply in (longest, right):
                    look(board, {"attempt": attempt, "verdict": reply["verdict"]})
                moves = [*moves, *reply["played"]] if "played" in reply else None
    assert not faults, "\n".join(faults)


def test_the_first_scored_round_is_half_as_far_as_it_was():
    """Each board and each stage's end is a screen, and is left with one tap."""
    boards = [board for stage in SHORT_WAY for board in stage.boards]
    moves = [
        step["attempt"]
        for board in boards
        if "id" in board
        for step in in_page.steps_through(board, "en")[2]
    ]
    screens, shown = len(boards) + len(SHORT_WAY), sum("move" in board for board in boards)
    taps = screens - 1 + shown + sum(2 + len(move["piles"]) for move in moves)
    assert (screens, taps) == (14, 98) and screens <= MOST_SCREENS and taps <= MOST_TAPS


def test_the_hand_shows_each_gesture_once_to_each_learner(visit, new_context):
    page = visit("index.html", quick_page(new_context))
    hand = page.locator("[data-hand]")
    for name, value in (
        ("card", "9H"),
        ("card", "6D"),
        ("card", "3C"),
        ("action", "capture"),
        ("action", "next"),
    ):
        expect(hand).to_have_attribute(f"data-{name}", value)
        hand.click()
    expect(hand).to_have_attribute("data-hand", "drag")
    driver.drag(page.locator("[data-live]"), "8D", driver.card(page, "8S"))
    expect(page.get_by_role("status")).to_contain_text("Solved!")
    for path in ("index.html", "learn.html#first-captures/2"):
        settled(visit(path, page))
        expect(page.locator("[data-card][data-point]").first).to_be_attached()
        expect(hand).to_have_count(0)
    driver.put_in_storage(
        page, {"learner:2": '{"v":2,"name":"Ada"}', "current-learner": '{"v":2,"id":"2"}'}
    )
    expect(visit("index.html", page).locator("[data-hand]")).to_have_attribute("data-card", "9H")


@pytest.mark.parametrize(
    ("edition", "task", "hint", "verdict"),
    [
        (
            "",
            "en: Take cards that add up to 9.",
            "Play nine of hearts.",
            "nine of hearts takes six of diamonds plus",
        ),
        (NB, "nb: Ta inn kort som blir 9", "hjerter ni", "ruter seks pluss kløver tre"),
    ],
    ids=["en", "nb"],
)
def test_a_local_voice_reads_the_task_the_hint_and_the_verdict(
    edition, task, hint, verdict, visit, new_context
):
    page = visit(f"{edition}index.html", with_script(new_context, VOICES % f"{REMOTE}, {LOCAL}"))
    button = page.locator("[data-action=read-aloud]")

    def hears(words):
        page.wait_for_function("words => spoken.at(-1)?.includes(words)", arg=words)

    expect(button).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("spoken") == []
    button.click()
    hears(task)
    for _number in range(2):
        page.locator("[data-action=hint]").click(delay=20)
        page.mouse.click(0, 0)
    hears(hint)
    driver.solve_the_front_page(page)
    hears(verdict)
    assert not re.search("far:|[♠♥♦♣]", " ".join(page.evaluate("spoken")))
    page.locator("[data-action=next]").click()
    expect(page.locator(".ct-stage-bar [data-action=read-aloud]")).to_have_attribute(
        "aria-pressed", "true"
    )
    hears(task[:3])


def test_a_remote_voice_is_never_offered(visit, new_context):
    page = visit("learn.html#first-captures/2", with_script(new_context, VOICES % REMOTE))
    driver.put_in_storage(page, {"senses": '{"v":1,"sound":true,"voice":true}'})
    page.reload()
    do(page, STAGES[0].boards[1])
    expect(page.locator("[data-action=sound]")).to_be_visible()
    expect(page.locator("[data-action=read-aloud]")).to_have_count(0)
    assert page.evaluate("spoken") == []


def test_sounds_are_muted_for_good_and_class_work_starts_muted(visit, new_context):
    page = visit("index.html", with_script(new_context, NOTES))
    button = page.locator("[data-action=sound]")
    driver.solve_the_front_page(page)
    page.wait_for_function("notes > 0")

    visit(f"teach/work.html#{Assignment(book=('no-deal-1',))}", page)
    for seat in (1, 2):
        driver.sit_down(page, seat)
        expect(button).to_have_attribute("aria-pressed", "false")
        button.click()
        page.reload()
        expect(button).to_have_attribute("aria-pressed", "true")
        driver.next_pupil(page)

    expect(visit("tools/play.html", page).locator("[data-action=sound]")).to_have_attribute(
        "aria-pressed", "true"
    )
    button.click()
    visit("learn.html#first-captures/2", page)
    do(page, STAGES[0].boards[1])
    expect(button).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("notes") == 0


@EDITIONS
def test_days_one_two_and_seven_open_on_the_next_thing(edition, visit, new_context):
    context, first_day = quick_page(new_context), datetime(2027, 3, 1, 17)
    first, second = SHORT_WAY

    def come_back(day, days_played):
        # Playwright's own clock would bring the table's pauses back.
        now = (first_day + timedelta(days=day - 1)).timestamp() * 1000
        context.add_init_script(f"Date.now = () => {now}")
        page = visit(f"{edition}index.html", context)
        page.set_viewport_size(fit.SMALLEST)
        expect(page.locator(".ct-week [data-played]")).to_have_count(days_played)
        for part in page.locator("[data-action=carry-on], .ct-tile, .ct-week").all():
            expect(part).to_be_in_viewport(ratio=1)
        return page

    page = come_back(1, 0)
    expect(page.locator("[data-action=carry-on]")).to_have_count(0)
    for exercise in first.boards[:2]:
        do(page, exercise)

    page = come_back(2, 1)
    expect(page.locator("[data-action=carry-on] [data-stars]")).to_have_attribute("data-stars", "1")
    expect(page.locator("[data-action=opponent]")).to_contain_text("Pip")
    page.locator("[data-action=carry-on]").click()
    for exercise in first.boards[2:]:
        do(page, exercise)
    expect(page.locator(".ct-stage-end")).to_have_attribute("data-celebrates", "true")
    expect(page.locator(".ct-confetti")).to_have_count(0)
    page.locator("[data-action=next]").click()
    for exercise in second.boards:
        do(page, exercise)
    page.locator("[data-action=card-back]").click()
    page.reload()
    expect(page.locator(".ct-stage-end:not([data-celebrates])")).to_be_visible()

    page = come_back(7, 2)
    page.locator("[data-action=carry-on]").click()
    page.locator("[data-action=play-now]").click()
    expect(page.locator("html")).to_have_attribute("data-back", first.look["back"])
    expect(page.locator("[data-phase=turn]")).to_be_visible()
    page.locator("[data-zone=hand] button").first.click()
    page.locator("[data-action=trail]").click()
    expect(page.locator("[data-zone=hand] button")).to_have_count(3)

    page = come_back(7, 3)
    page.locator("[data-action=carry-on]").click()
    expect(page.locator("[data-zone=hand] button")).to_have_count(3)
    visit(f"{edition}index.html", page).locator("[data-action=daily]").click()
    expect(page.locator("[data-mode=daily]")).to_have_attribute("aria-pressed", "true")


def test_a_finished_stage_gets_a_shower_and_every_stage_a_picture(visit, new_context):
    page = visit("learn.html#first-captures/1", viewport=fit.PHONE, reduced_motion="no-preference")
    for exercise in STAGES[0].boards:
        do(page, exercise)
    expect(page.locator(".ct-confetti")).to_be_attached()
    page.locator("[data-action=map]").click()
    expect(page.locator("[data-stage] .ct-emblem svg")).to_have_count(len(STAGES))
    expect(page.locator("button.ct-back:enabled")).to_have_count(1)
    looks = page.locator("button.ct-back").evaluate_all(
        "all => all.map((each) => getComputedStyle(each).background)"
    )
    assert len(set(looks)) == len({stage.part for stage in STAGES}) + 1


@pytest.mark.pyodide
@pytest.mark.parametrize("path", ["tools/play.html", "tools/practice.html"])
def test_loading_shows_how_far_it_has_come_and_moves_no_card(path, visit, new_context):
    context, held = new_context(viewport=fit.SMALLEST), []
    context.route("**/python-zip.wasm", lambda route: held.append(route))
    page = visit(path, context)
    if "play" in path:
        page.locator("[data-action=play-now]").click()
    notice, card = (
        page.locator("[data-notice=engine]"),
        page.locator("[data-zone=hand] button").first,
    )
    expect(notice).to_contain_text(re.compile(r"Getting the cards ready….*[1-9]\d%"))
    before = card.bounding_box()
    assert not fit.problems_now(page.locator("[data-casino-board]"), 40)
    driver.wait_until(page, lambda: held)
    held[0].continue_()
    expect(notice).to_have_count(0)
    assert card.bounding_box() == before
