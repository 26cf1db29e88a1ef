// Brings a chapter's boards to life: the first at once, and the rest in idle moments.
import { mountBoard } from "../board/board.js";
import { askRecording } from "../board/recording.js";
import { BOOK } from "./place.js";
import { recordOf, tracker } from "./progress.js";

const BOARDS_AT_ONCE = 3;

/** @param {HTMLElement} element @param {number} index */
async function startBoard(element, index) {
  const exercise = JSON.parse(element.dataset.exercise ?? "{}");
  const ask = askRecording(JSON.parse(document.getElementById(`recording-${index}`)?.textContent ?? "{}"));
  await mountBoard(element, { exercise, ask, book: BOOK, onEvent: tracker(exercise) });
  if (exercise.id && recordOf(exercise.id)?.solved) element.dataset.solved = "";
}

/** @returns {Promise<unknown>} */
const idle = () =>
  new Promise((resolve) =>
    "requestIdleCallback" in globalThis
      ? requestIdleCallback(resolve, { timeout: 300 })
      : setTimeout(resolve),
  );

/** All of the page's text that comes after `part`. @param {Element} part @returns {Element[]} */
function after(part) {
  if (!part.parentElement || part.matches("main")) return [];
  const siblings = [...part.parentElement.children];
  return [...siblings.slice(siblings.indexOf(part) + 1), ...after(part.parentElement)];
}

/** Paint the page as far as this board first, unless it opens further down. @param {HTMLElement} board */
async function paintUpTo(board) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type !== "navigate" || location.hash) return;
  const rest = after(board);
  for (const part of rest) part.classList.add("later");
  await idle();
  for (const part of rest) part.classList.remove("later");
}

/** @param {HTMLElement[]} boards */
export async function startBoards(boards) {
  const { dataset } = document.documentElement;
  for (const [index, board] of boards.entries()) {
    await startBoard(board, index);
    if (index === 0) {
      await paintUpTo(board);
      dataset.waking = "";
    } else if (index % BOARDS_AT_ONCE === 0) await idle();
  }
  delete dataset.waking;
}
