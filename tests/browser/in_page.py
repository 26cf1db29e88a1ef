"""The page makes the moves itself, since thousands of real clicks would take many minutes.

After each reply it checks the fit, which includes that every button could be hit. driver.py uses a real mouse and keys.
"""

from functools import cache

from casino_tutor.formats.puzzles import read_record
from casino_tutor.text import speaking
from casino_tutor.tutor.puzzles import remembered
from tests.browser import fit

# Pauses and frames pass at once, and the shadows that would take most of the painting are left out.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...given) => wait(then, ms > 10000 ? ms : 0, ...given);
  const plain = new CSSStyleSheet();
  plain.replaceSync("* { box-shadow: none !important; background-image: none !important }");
  document.adoptedStyleSheets = [plain];
}"""
PLAY = f"""async (board, steps, options) => {{
  const [status, found] = [board.querySelector("[role=status]"), []];
  const press = (selector) => board.querySelector(selector).click();
  async function until(holds, what) {{
    const idle = () => scheduler.postTask(() => {{}}, {{ priority: "background" }});
    for (const end = performance.now() + 20000; !holds(); await idle())
      if (performance.now() > end) throw new Error(`${{board.id}}: no ${{what}}, but “${{status.textContent}}”`);
  }}
  for (const {{ attempt: {{ answer, card, piles, action, total }}, verdict, words = "" }} of steps) {{
    delete status.dataset.verdict;
    for (const name of card ? [card, ...piles] : []) press(`button[data-card="${{name}}"]`);
    for (const input of board.querySelectorAll("input")) input.value = answer;
    press(action ? `[data-action=${{action}}]` : `[data-answer="${{answer}}"], [data-action=answer]`);
    const choice = `[data-total="${{total}}"]`;
    if (total) await until(() => board.querySelector(choice), "question").then(() => press(choice));
    await until(() => status.dataset.verdict === verdict && status.textContent.includes(words), verdict + words);
    if (verdict && options.measured.includes(verdict)) found.push(...({fit.PROBLEMS})(board, options));
    if (verdict === "good" || verdict === "found") await until(() => !("busy" in board.dataset), "rest");
  }}
  return found;
}}"""
RIGHT = ("solved", "good", "found")
START_AGAIN = {"attempt": {"action": "reset"}, "verdict": ""}


def _replies(puzzle, moves):
    for attempt in puzzle.attempts(moves):
        if attempt.get("action") != "play":  # made by dragging
            reply = puzzle.attempt(moves, attempt)
            meant = [choice["attempt"] for choice in reply.get("choices", [])]
            yield from [(each, puzzle.attempt(moves, each)) for each in meant] or [(attempt, reply)]


def _step(attempt, reply):
    return {
        "attempt": attempt,
        "verdict": reply["verdict"],
        "words": reply.get("mistake", {}).get("name", ""),
    }


def _solution(puzzle, moves, replies):
    right = [pair for pair in replies if pair[1]["verdict"] in RIGHT]
    attempt, reply = right[-1]
    if reply["verdict"] == "found":
        return [*(_step(*pair) for pair in right[:-1]), _step(attempt, {"verdict": "solved"})]
    later = [*moves, *reply.get("played", [])]
    rest = _solution(puzzle, later, _replies(puzzle, later)) if reply["verdict"] == "good" else []
    return [_step(attempt, reply), *rest]


def steps_through(exercise, language):
    """A wrong move that shows a mistake, the one with the longest reply, and then the whole solution."""
    return _steps_through(tuple(read_record(exercise).items()), language)


@cache
def _steps_through(fields, language):
    with speaking(language):
        puzzle = remembered(dict(fields))
        replies = list(_replies(puzzle, []))
        wrong = [pair for pair in replies if "rule" in pair[1]]
        telling = max(wrong, key=lambda pair: ("mistake" in pair[1], pair[1]["verdict"]))
        longest = max(wrong, key=lambda pair: len(pair[1]["text"]))
        return _step(*telling), _step(*longest), _solution(puzzle, [], replies)
