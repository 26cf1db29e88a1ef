// Brings a chapter to life. A section's puzzles share one place, and each board starts when it is first shown.
import type { PuzzleRecord, Recording } from "../contract";
import { logOwnWork } from "../learner/log";
import { PROGRESS, solvedAmong } from "../learner/standing";
import { store } from "../platform/device";
import { all, clock, idle } from "../platform/dom";
import { askEngine } from "../platform/engine";
import { showLink } from "../platform/place";
import { openRecorded } from "../sessions/puzzle";
import { type BoardOptions, mountBoard } from "../table/board";
import { startCells } from "./cells";
import { startFigures } from "./figures";

const BOARDS = all(".ct-board[data-exercise]");
/** Each puzzle's cell, which stays in the page even when her own code's output takes the board's place. */
const CELLS = new Map(BOARDS.map((board) => [board, board.closest<HTMLElement>("[data-cell]")]));
const boardsIn = (set?: Element | null) =>
  BOARDS.filter((board) => set && CELLS.get(board)?.parentElement === set);
const setOf = (board: HTMLElement) => CELLS.get(board)?.closest(".ct-puzzles");
const linkTo = ({ id }: HTMLElement) =>
  all(".ct-strip a").find((link) => link.getAttribute("href") === `#${id}`);

let pagesOwn: Partial<BoardOptions> = {};

function startBoard(element: HTMLElement) {
  if ("live" in element.dataset) return;
  const exercise: PuzzleRecord = JSON.parse(element.dataset.exercise ?? "");
  const recorded = document.getElementById(`recording-${BOARDS.indexOf(element)}`)?.textContent;
  const recording: Recording = JSON.parse(recorded ?? "");
  const log = logOwnWork(store, clock.now, exercise);
  const others = boardsIn(setOf(element));
  const next = others[others.indexOf(element) + 1];
  const onNext = next && (() => turnTo(next, true));
  mountBoard(element, { ...openRecorded({ exercise, recording }, askEngine), log, onNext, ...pagesOwn });
}

function select(board: HTMLElement) {
  for (const each of boardsIn(setOf(board))) {
    CELLS.get(each)?.toggleAttribute("data-current", each === board);
    linkTo(each)?.setAttribute("aria-current", String(each === board));
  }
}

/** The address follows, so a reload or a shared link opens the same puzzle. Back still leaves the page. */
function turnTo(board: HTMLElement, withFocus = false) {
  board.closest("details")?.toggleAttribute("open", true);
  select(board);
  startBoard(board);
  showLink(`#${board.id}`);
  if (withFocus)
    board.querySelector<HTMLElement>(".ct-felt:not(:empty), input")?.focus({ preventScroll: true });
  board.scrollIntoView({ block: "nearest" });
}

function tickSolved() {
  const puzzles = BOARDS.filter((board) => board.id);
  const solved = solvedAmong(
    store,
    puzzles.map(({ id }) => id),
  );
  for (const board of puzzles) {
    board.toggleAttribute("data-solved", solved.has(board.id));
    linkTo(board)?.toggleAttribute("data-done", solved.has(board.id));
  }
}

const named = (hash: string) => BOARDS.find(({ id }) => id && `#${id}` === hash);

function openTheLinked() {
  const board = named(location.hash);
  if (board) turnTo(board);
  board?.scrollIntoView();
  document
    .getElementById(location.hash.slice(1))
    ?.querySelector(":scope > [data-cell] + details")
    ?.toggleAttribute("open", true);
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
  const isFirstPaint =
    visit?.type === "navigate" && !location.hash && !("ready" in document.documentElement.dataset);
  const rest = isFirstPaint ? after(board) : [];
  for (const part of rest) part.classList.add("later");
  await idle();
  for (const part of rest) part.classList.remove("later");
}

/** With the code on show, every puzzle is. */
async function startThoseOnShow() {
  const isNotebook = "code" in document.documentElement.dataset;
  for (const board of BOARDS)
    if (isNotebook || !setOf(board) || CELLS.get(board)?.hasAttribute("data-current")) {
      startBoard(board);
      await (board === BOARDS[0] ? paintUpTo(board) : idle());
    }
}

export async function startBoards(options = pagesOwn) {
  pagesOwn = options;
  tickSolved();
  store.watch(PROGRESS, () => idle().then(tickSolved));
  for (const boards of all(".ct-puzzles")
    .map(boardsIn)
    .filter((each) => each.length))
    select(boards.find(({ dataset }) => !("solved" in dataset)) ?? boards[0]);
  for (const link of all(".ct-strip a"))
    link.onclick = (event) => {
      const board = named(link.getAttribute("href") ?? "");
      if (!board || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      turnTo(board);
    };
  startFigures();
  // Buttons that nobody can see yet wait for the boards.
  const hasCodeOnShow = all("[data-cell][data-open]").length > 0;
  if (hasCodeOnShow) startCells();
  openTheLinked();
  addEventListener("hashchange", openTheLinked);
  document.getElementById("code")?.addEventListener("click", startThoseOnShow);
  addEventListener("beforeprint", () => BOARDS.forEach(startBoard));
  await startThoseOnShow();
  if (!hasCodeOnShow) startCells();
}
