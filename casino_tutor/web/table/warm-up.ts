// A browser's first move is slow: it compiles the code, and searches its fonts for ♠ and ✓.
import type { Step } from "../contract";
import { h, layOut, pause, rich } from "../platform/dom";
import { createFelt } from "./felt";

const SIGNS = "✓✕↻★";
const CARDS = "A♠A♥A♦A♣";
const pile = (card: string) => ({ card, label: card });
const VIEW = { hand: [pile("KS")], table: [pile("KH")], seats: [] };
const MOVE: Step = { text: "", card: "KS", captures: true, sums: [{ piles: ["KH"], text: CARDS }] };

/** Plays one move on an unseen board, with the signs in each size that a board gives them. */
export async function warmUp() {
  const sample = (name: string) => h("div", { class: name }, h("strong", {}, SIGNS), rich(CARDS));
  const felt = createFelt();
  const parts = [
    felt.element,
    h("div", { class: "ct-reply" }, sample("ct-status")),
    ...["ct-sweep", "ct-prize"].map(sample),
  ];
  const board = h("div", { class: "ct-board", style: "position:fixed;width:20rem;visibility:hidden" }, parts);
  // The board leaves within each task, so that nothing else ever finds it in the page.
  for (const step of [undefined, MOVE, undefined]) {
    document.body.append(board);
    felt.show(VIEW, { step });
    layOut();
    board.remove();
    await pause(0);
  }
}
