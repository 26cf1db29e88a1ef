// How a class answered one puzzle, on the projector, with no names.
import type { Attempt, Frame, GridMark, Start } from "../contract";
import { h, rich } from "../platform/dom";
import { _, ngettext, sentences } from "../platform/text";
import type { OpenPuzzle } from "../table/board";
import { openProjector, revealFrames } from "../table/projector";

const MOST_BARS = 6;
const cardName = (card: string) => card.replace(/[SHDC]$/, (suit) => "♠♥♦♣"["SHDC".indexOf(suit)]);

/** Commonest first. */
function counted(labels: string[]) {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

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
  const cards = [attempt.card, ...[...attempt.piles].sort()];
  if (!cards.every((card) => [...view.hand, ...view.table].some((pile) => pile.card === card))) return;
  const [card, ...piles] = cards.map(cardName);
  if (!piles.length) return _("Trail {card}", { card });
  // A card that is dragged does not say what it does, so the same cards are one answer.
  const cardsUsed = { card, piles: piles.join(" "), total: attempt.total ?? "" };
  return attempt.total
    ? _("{card} with {piles}, for {total}", cardsUsed)
    : _("{card} with {piles}", cardsUsed);
}

/** First the tally, with no word of which is right. Then each answer with the engine's reply, and the solution. */
export async function projectAnswers(
  { ask, exercise, start }: OpenPuzzle,
  attempts: Attempt[],
  marks: GridMark[],
) {
  const judged = new Map<string, Frame>();
  const labels: string[] = [];
  for (const attempt of attempts) {
    const verdict = await ask("attempt", { exercise, attempt }).catch(() => undefined);
    const label = labelOf(attempt, start);
    if (!verdict || !label) continue;
    // The same cards can get another reply under another button.
    const rivals = [label, _("{answer}, with another button", { answer: label })];
    const own = rivals.find((each) => (judged.get(each)?.text ?? verdict.text) === verdict.text) ?? rivals[1];
    labels.push(own);
    judged.set(own, { view: start.view, step: verdict.steps?.[0], text: verdict.text });
  }
  const counts = counted(labels);
  const frames = counts.slice(0, MOST_BARS).flatMap(([answer, count]) => {
    const frame = judged.get(answer);
    const who = ngettext("{n} pupil answered “{answer}”.", "{n} pupils answered “{answer}”.", count, {
      answer,
    });
    return frame ? [{ ...frame, text: sentences(who, frame.text) }] : [];
  });
  const [opening, ...solution] = revealFrames(start, (await ask("reveal", { exercise })).solutions);
  const outcomes = counted(marks.map(({ label, mistake }) => mistake || label));
  const text = labels.length
    ? ngettext("The first answer of {n} pupil:", "The first answers of {n} pupils:", labels.length)
    : ngettext("How it went for {n} pupil:", "How it went for {n} pupils:", marks.length);
  openProjector(
    start,
    [{ ...opening, text }, ...frames, ...solution],
    bars(labels.length ? counts : outcomes),
  );
}
