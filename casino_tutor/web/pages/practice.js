// Practice: generated puzzles, chosen by the learner or from what she has missed.
import { mountBoard } from "../board/board.js";
import { button, createStatus, field, fill, h, primary, row, select } from "../board/dom.js";
import { rulesSelect, shareBox } from "./controls.js";
import { askEngine, call } from "./engine.js";
import { BOOK, catalogue, linkTo, newSeed, readLink, showLink } from "./place.js";
import * as progress from "./progress.js";
import * as store from "./store.js";

const MODES = { practice: "Practice", daily: "Daily puzzle", streak: "Streak" };
const LEVELS = [1, 2, 3, 4, 5];
const DAILY_LEVEL = 3;
const SOLVED_FOR_A_LEVEL = 3;
const RECENT = 12;

/** @template Item @param {Item[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Up a level after a run of first-try answers, and down after a miss. @param {string} [theme] */
function levelFor(theme) {
  const past = progress.records().filter((record) => record.level && (!theme || record.theme === theme));
  const level = past[0]?.level ?? 1;
  const run = past
    .slice(0, SOLVED_FOR_A_LEVEL)
    .filter((record) => record.clean && record.level === level).length;
  return Math.min(
    5,
    Math.max(1, level + Number(run === SOLVED_FOR_A_LEVEL) - Number(past[0]?.clean === false)),
  );
}

/** @param {HTMLElement} page */
export async function practicePage(page) {
  const { themes } = await catalogue();
  const status = createStatus();
  const settings = store.load("practice") ?? {};
  let mode = "practice";
  let streak = 0;
  let showing = 0;
  /** @type {string[]} */
  let allowed = [];
  /** @type {Promise<Json> | null} */
  let upcoming = null;
  const rules = await rulesSelect();
  const theme = select([["", "Let the tutor choose"], ...Object.entries(themes)], settings.theme, {
    name: "theme",
  });
  const level = select(
    [["", "Fit it to me"], ...LEVELS.map((each) => [each, `Level ${each}`])],
    settings.level,
    { name: "level" },
  );
  const choices = row(field("Theme", theme), field("Level", level), field("Rules", rules));
  const [board, share, note] = [h("div"), h("div"), h("p", { "data-note": true, "aria-live": "polite" })];
  const tabs = Object.entries(MODES).map(([name, label]) =>
    button(label, () => restart(name), { "data-mode": name }),
  );
  const next = primary("Next puzzle", () => status.guard(advance), { "data-action": "next-puzzle" });

  function order() {
    if (mode === "daily") {
      const now = new Date();
      const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
      return { theme: allowed[day % allowed.length], level: DAILY_LEVEL, seed: `daily/${day}` };
    }
    const seed = newSeed();
    if (mode === "streak")
      return { theme: anyOf(allowed), level: Math.min(5, 1 + Math.floor(streak / SOLVED_FOR_A_LEVEL)), seed };
    const mistake =
      !theme.value &&
      anyOf(
        progress
          .records()
          .slice(0, RECENT)
          .flatMap((record) => (record.clean ? [] : record.mistakes)),
      );
    const chosen = theme.value || (mistake ? "" : anyOf(allowed));
    return { theme: chosen, mistake, level: Number(level.value) || levelFor(theme.value), seed };
  }

  async function generate() {
    const wanted = order();
    return { ...wanted, ...(await call("generate", { ...wanted, rules: rules.value })) };
  }

  function drawNote(text = "") {
    const best = store.load("streak")?.best ?? 0;
    note.textContent =
      mode === "streak" ? `${text} Streak: ${streak}. Best: ${best}. There is no clock.` : text;
  }

  /** @param {Json} puzzle */
  async function show({ exercise, level: puzzleLevel }) {
    const track = progress.tracker(exercise, puzzleLevel);
    let counted = false;
    /** @param {string} event @param {string} [mistake] */
    function onEvent(event, mistake) {
      track(event, mistake);
      next.textContent = event === "solved" || mode !== "streak" ? "Next puzzle" : "Start a new streak";
      if (counted || mode !== "streak") return;
      counted = true;
      const ended = event === "solved" ? "" : `That ends a streak of ${streak}.`;
      streak = ended ? 0 : streak + 1;
      if (ended) upcoming = null;
      if (streak > (store.load("streak")?.best ?? 0)) store.save("streak", { best: streak });
      next.hidden = false;
      drawNote(ended);
    }
    await mountBoard(board, { exercise, ask: askEngine, book: BOOK, onEvent });
    const link = linkTo("tools/practice", { ...exercise, level: puzzleLevel });
    showLink(link);
    fill(share, shareBox(link, "Link to this puzzle"));
    next.hidden = mode !== "practice";
    if (mode === "daily") return;
    upcoming = generate(); // made while this one is being solved
    upcoming.catch(() => {});
  }

  async function advance() {
    const mine = ++showing;
    const fits = (/** @type {Json} */ record) =>
      (!theme.value || record.theme === theme.value) &&
      (record.exercise.rules ?? "norwegian") === rules.value &&
      record.id !== board.dataset.id;
    const again = mode === "practice" && progress.dueAgain(fits);
    const puzzle = again || (await (upcoming ?? generate()));
    if (mine !== showing) return;
    status.say("", "");
    const aimed = puzzle.mistake ? "Chosen from your recent mistakes." : "";
    drawNote(
      again
        ? "You missed this one before. Try it again."
        : mode === "daily"
          ? "Today’s puzzle. Everyone with these rules gets the same."
          : aimed,
    );
    const fromButton = document.activeElement === next;
    await show(puzzle);
    board.tabIndex = -1;
    if (fromButton) board.focus();
  }

  /** @param {string} name @param {Json | null} [linked] */
  const restart = (name, linked) =>
    status.guard(async () => {
      [mode, streak, upcoming] = [name, 0, null];
      for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.mode === mode));
      for (const control of [theme, level])
        control.closest("label")?.toggleAttribute("hidden", mode !== "practice");
      const excluded = (await call("rules", { rules: rules.value })).themes;
      allowed = Object.keys(themes).filter((each) => !excluded[each]);
      await (linked?.goal ? show({ exercise: linked, level: Number(linked.level) || undefined }) : advance());
    });

  choices.addEventListener("change", () => {
    store.save("practice", { theme: theme.value, level: level.value });
    restart(mode);
  });
  fill(page, row(tabs), choices, status.element, note, board, row(next), share);
  await status.guard(async () => {
    const linked = readLink();
    if (linked?.theme && !linked.goal) theme.value = linked.theme;
    await restart(mode, linked);
  });
}
