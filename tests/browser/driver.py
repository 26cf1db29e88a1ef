"""Use a board as a person would."""

import json

from playwright.sync_api import expect

from casino_tutor.formats.puzzles import read_record
from casino_tutor.protocol import respond
from casino_tutor.tutor.puzzles import from_record

expect.set_options(timeout=30_000)


TABS_TO = """target => {
  const controls = document.querySelectorAll("[data-live] :is(button:enabled, a, input, [tabindex='0'])");
  const stops = [...controls].filter((control) => control.checkVisibility());
  const from = document.activeElement;
  const before = stops.filter((stop) => stop.compareDocumentPosition(from) === Node.DOCUMENT_POSITION_FOLLOWING);
  const steps = stops.indexOf(target) - before.length;
  return stops.includes(from) || steps < 0 ? steps : steps + 1;
}"""


HOLD_PAUSES = """() => {
  const [wait, held] = [setTimeout, []];
  window.setTimeout = (then, ms) => (ms > 400 ? void held.push(then) : wait(then, ms));
  window.goOn = () => {
    window.setTimeout = wait;
    for (const then of held) wait(then);
  };
}"""


def hold_pauses(page):
    """What a board shows for a moment stays, however late a test looks. Gives the way to go on."""
    page.evaluate(HOLD_PAUSES)
    return lambda: page.evaluate("goOn()")


def wait_until(page, holds):
    """For what `expect` cannot see. The page's events and routes are served meanwhile."""
    for _ in range(1200):
        if holds():
            return
        page.wait_for_timeout(100)
    raise AssertionError("It never became true.")


def excuse_failed_loads(problems):
    problems[:] = [
        each
        for each in problems
        if not each.startswith(("Failed to load resource", "WebSocket connection"))
    ]


def click(target):
    # Still a real mouse click. It only skips the wait for two still frames, which doubles its cost.
    target.click(force=True)


def click_button(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def press(target):
    """Reach a control with Tab alone, and press Enter on it."""
    steps = target.evaluate(TABS_TO)
    for _ in range(abs(steps)):
        target.page.keyboard.press("Tab" if steps > 0 else "Shift+Tab")
    target.page.keyboard.press("Enter")


def make(board, attempt, use=click):
    if "answer" in attempt:
        if board.locator("[data-answer]").count():
            return use(board.locator(f"[data-answer='{attempt['answer']}']"))
        board.locator("input").fill(str(attempt["answer"]))
        return use(board.locator("[data-action=answer]"))
    use(board.locator(f"[data-zone=hand] button[data-card='{attempt['card']}']"))
    for pile in attempt["piles"]:
        use(board.locator(f"[data-zone=table] button[data-card='{pile}']"))
    use(board.locator(f"[data-action={attempt['action']}]"))


def replies(exercise, moves=(), language="en"):
    """Every attempt that a board's buttons can make, with the engine's reply."""
    exercise = read_record(exercise)
    request = {"op": "attempt", "exercise": exercise, "moves": list(moves), "language": language}
    for attempt in from_record(exercise).attempts(moves):
        if attempt.get("action") == "play":  # made by dragging
            continue
        reply = respond(request | {"attempt": attempt})
        for choice in reply.get("choices", []):
            yield choice["attempt"], respond(request | {"attempt": choice["attempt"]})
        if "choices" not in reply:
            yield attempt, reply


def attempt_and_expect(board, attempt, verdict, use=click):
    status = board.get_by_role("status")
    status.evaluate("line => delete line.dataset.verdict")  # the last one may have been the same
    make(board, attempt, use)
    if "total" in attempt:
        use(board.locator(f"[data-total='{attempt['total']}']"))
    expect(status).to_have_attribute("data-verdict", verdict)
    # The page scrolls to a verdict in its next task, which would make a click miss.
    board.page.evaluate("scheduler.yield()")


def kind_of(reply):
    return reply.get("mistake", {}).get("kind")


def go_wrong(board, exercise, kind=None, look=lambda: None):
    """Make a wrong move, one that shows a mistake if there is any. Gives the kind of mistake."""
    found = replies(exercise, language="nb" if "/nb/" in board.page.url else "en")
    wrong = [(a, r) for a, r in found if "rule" in r and kind in (None, kind_of(r))]
    attempt, reply = max(wrong, key=lambda pair: ("mistake" in pair[1], pair[1]["verdict"]))
    attempt_and_expect(board, attempt, reply["verdict"])
    expect(board.get_by_role("status")).to_contain_text(reply.get("mistake", {}).get("name", "."))
    look()
    click(board.locator("[data-action=reset]"))
    return kind_of(reply)


def solve(board, exercise, use=click, moves=(), found=0):
    right = [
        pair
        for pair in replies(exercise, moves)
        if pair[1]["verdict"] in ("solved", "good", "found")
    ]
    if right[0][1]["verdict"] == "found":
        for number, (attempt, _) in list(enumerate(right, 1))[found:]:
            expect(board).not_to_have_attribute("data-busy", "")  # a click is aimed at still cards
            attempt_and_expect(board, attempt, "solved" if number == len(right) else "found", use)
        return
    attempt, reply = right[-1]
    attempt_and_expect(board, attempt, reply["verdict"], use)
    if reply["verdict"] == "good":
        expect(board).not_to_have_attribute("data-busy", "")
        solve(board, exercise, use, [*moves, *reply["played"]])


def put_in_storage(page, texts):
    page.evaluate(
        "all => Object.entries(all).forEach(([key, text]) => localStorage.setItem('casino-tutor:' + key, text))",
        texts,
    )


def storage_of(page):
    stored = page.evaluate("Object.entries(localStorage)")
    return {key.removeprefix("casino-tutor:"): text for key, text in stored}


def sit_down(page, seat):
    page.get_by_label("Your seat").fill(str(seat))
    click_button(page, "Start")
    return page.locator("[data-casino-board]")


def next_pupil(page):
    for name in ("Next pupil", "Yes, on to the next pupil"):
        click_button(page, name)


def turn_to(page, puzzle_id):
    """A chapter's puzzle, reached along its section's strip."""
    board = page.locator(f"#{puzzle_id}")
    if not board.is_visible():
        link = page.locator(f".ct-strip a[href='#{puzzle_id}']")
        if not link.is_visible():  # in a lesson's folded plan
            page.locator("details", has=link).locator("> summary").click()
        if not board.is_visible():
            link.click()
    return board


def card(board, name):
    return board.locator(f"[data-card='{name}']")


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(board, name, target, corner=False):
    """Drag a hand card to the middle of something, or just inside its top corner."""
    mouse, box = board.page.mouse, target.bounding_box()
    mouse.move(*middle(card(board, name)))
    mouse.down()
    mouse.move(*((box["x"] + 10, box["y"] + 10) if corner else middle(target)), steps=4)
    mouse.up()


def solve_the_front_page(page):
    board = page.locator("#front-1")
    solve(board, json.loads(board.get_attribute("data-exercise")))
