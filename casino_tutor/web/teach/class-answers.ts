// How a class answered one puzzle, on the projector, with no names.

import type { Attempt, GridMark, Start, Verdict } from "../contract";
import { h, rich } from "../platform/dom";
import { commonestFirst } from "../platform/lists";
import { _, ngettext, sentences } from "../platform/text";
import type { OpenPuzzle } from "../sessions/puzzle";
import { cardName } from "../table/faces";
import { openProjector, revealFrames } from "../table/projector";

const MOST_BARS = 6;

function bars(counts: [string, number][]) {
  const others = counts.slice(MOST_BARS).reduce((sum, [, count]) => sum + count, 0);
  const shown = [...counts.slice(0, MOST_BARS), ...(others ? [[_("Other answers"), others] as const] : [])];
  const most = Math.max(...shown.map(([, count]) => count));
  return h(
    "ul",
    { class: "ct-bars" },
    shown.map(([label, count]) =>
      h("li", { style: `--share:${count / most}` }, h("b", {}, count), h("span", {}, rich(label))),
    ),
  );
}

/** Only what a board can send has a label, so nothing that a pupil made up is ever projected. */
function labelOf(attempt: Attempt, { options, view }: Start) {
  if ("answer" in attempt) return options ? options[attempt.answer] : String(attempt.answer);
  if ("text" in attempt) return;
  const named = [attempt.card, ...[...attempt.piles].sort()];
  if (!named.every((card) => [...view.hand, ...view.table].some((pile) => pile.card === card))) return;
  const [card, ...piles] = named.map(cardName);
  const places = { card, piles: piles.join(" ") };
  return {
    capture: _("{card} takes {piles}", places),
    build: _("{card} builds on {piles}", places),
    double: _("{card} doubles {piles}", places),
    trail: _("{card} trails", places),
    play: _("{card} on {piles}", places),
  }[attempt.action];
}

/** Attempts are one answer if they use the same cards and get the same reply, whether dragged or tapped. */
async function answersOf({ ask, exercise, start }: OpenPuzzle, attempts: Attempt[]) {
  const isDragged = (attempt: Attempt) => Number("action" in attempt && attempt.action === "play");
  const answers = new Map<string, { label: string; count: number; verdict: Verdict }>();
  for (const attempt of [...attempts].sort((a, b) => isDragged(a) - isDragged(b))) {
    const label = labelOf(attempt, start);
    const verdict = label && (await ask("attempt", { exercise, attempt }).catch(() => undefined));
    if (!verdict) continue;
    const key = JSON.stringify([
      "card" in attempt ? [attempt.card, [...attempt.piles].sort()] : label,
      verdict.text,
    ]);
    const same = answers.get(key) ?? { label, count: 0, verdict };
    answers.set(key, { ...same, count: same.count + 1 });
  }
  return [...answers.values()].sort((a, b) => b.count - a.count);
}

/** First the tally, with no word of which is right. Then each answer with the engine's reply, and the solution. */
export async function projectAnswers(puzzle: OpenPuzzle, attempts: Attempt[], marks: GridMark[]) {
  const { ask, exercise, start } = puzzle;
  const answers = await answersOf(puzzle, attempts);
  const frames = answers.slice(0, MOST_BARS).map(({ label, count, verdict }) => {
    const who = ngettext("{n} pupil answered “{answer}”.", "{n} pupils answered “{answer}”.", count, {
      answer: label,
    });
    return { view: start.view, step: verdict.steps?.[0], text: sentences(who, verdict.text) };
  });
  const [opening, ...solution] = revealFrames(start, (await ask("reveal", { exercise })).solutions);
  const total = answers.reduce((sum, { count }) => sum + count, 0);
  const text = total
    ? ngettext("The first answer of {n} pupil:", "The first answers of {n} pupils:", total)
    : ngettext("How it went for {n} pupil:", "How it went for {n} pupils:", marks.length);
  const tally = total
    ? answers.map(({ label, count }): [string, number] => [label, count])
    : commonestFirst(marks.map(({ label, mistake }) => mistake || label));
  openProjector(start, [{ ...opening, text }, ...frames, ...solution], bars(tally));
}
