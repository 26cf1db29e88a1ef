// Brings a chapter's boards to life: the first at once, and the rest in idle moments.
import type { PuzzleRecord, Recording } from "../contract";
import { logOwnWork } from "../learner/log";
import { PROGRESS, solvedAmong } from "../learner/standing";
import { store } from "../platform/device";
import { all, clock, idle } from "../platform/dom";
import { askEngine } from "../platform/engine";
import { openRecorded } from "../sessions/puzzle";
import { mountBoard } from "../table/board";

const BOARDS_AT_ONCE = 3;

function startBoard(element: HTMLElement, index: number) {
  const exercise: PuzzleRecord = JSON.parse(element.dataset.exercise ?? "");
  const recording: Recording = JSON.parse(document.getElementById(`recording-${index}`)?.textContent ?? "");
  const log = logOwnWork(store, clock.now, exercise);
  // The front page's capture is the first board of the first stage.
  const onward = element.closest<HTMLElement>("main")?.dataset.onward;
  const onNext = onward ? () => location.assign(onward) : undefined;
  mountBoard(element, { ...openRecorded({ exercise, recording }, askEngine), log, onNext });
}

function tickSolved(boards: HTMLElement[]) {
  const puzzles = boards.filter((board) => board.id);
  const ids = puzzles.map(({ id }) => id);
  const solved = solvedAmong(store, ids);
  for (const board of puzzles) board.toggleAttribute("data-solved", solved.has(board.id));
}

/** All of the page's text that comes after `part`. */
function after(part: Element): Element[] {
  if (!part.parentElement || part.matches("main")) return [];
  const siblings = [...part.parentElement.children];
  return [...siblings.slice(siblings.indexOf(part) + 1), ...after(part.parentElement)];
}

/** Paint the page as far as this board first, unless it opens further down. */
async function paintUpTo(board: HTMLElement) {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type !== "navigate" || location.hash) return;
  const rest = after(board);
  for (const part of rest) part.classList.add("later");
  await idle();
  for (const part of rest) part.classList.remove("later");
}

export async function startBoards() {
  const [boards, { dataset }] = [all("[data-exercise]"), document.documentElement];
  tickSolved(boards);
  store.watch(PROGRESS, () => idle().then(() => tickSolved(boards)));
  for (const [index, board] of boards.entries()) {
    startBoard(board, index);
    if (index === 0) {
      await paintUpTo(board);
      dataset.waking = "";
    } else if (index % BOARDS_AT_ONCE === 0) await idle();
  }
  delete dataset.waking;
}
