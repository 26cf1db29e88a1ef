// Try any position.
import { mountBoard } from "../board/board.js";
import {
  button,
  createStatus,
  field,
  fill,
  h,
  messageOf,
  rich,
  row,
  scrollable,
  select,
} from "../board/dom.js";
import { face } from "../board/faces.js";
import { form, playersSelect, rulesSelect, shareBox, submitButton, textInput } from "./controls.js";
import { askEngine, call } from "./engine.js";
import { addOwnPuzzles, ownPuzzles } from "./own-puzzles.js";
import { BOOK, linkTo, readLink, showLink } from "./place.js";

const SAMPLE = { hand: "9H 4C AS", table: "9S 6D 3C 4H" };
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const GOALS = [
  "most-cards",
  "most-points",
  "capture",
  "sweep",
  "build",
  "double",
  "steal",
  "safe-trail",
  "every-capture",
];
/** @type {Record<string, string>} */
const VERDICTS = { legal: "✓ Legal", illegal: "✕ Not allowed", ask: "✓ Legal", impossible: "– Cannot arise" };

/** @param {HTMLInputElement} hand @param {HTMLInputElement} table @param {() => void} changed */
function cardPicker(hand, table, changed) {
  const target = select(
    [
      ["hand", "my hand"],
      ["table", "the table"],
    ],
    "hand",
    { name: "target" },
  );
  /** @param {HTMLInputElement} input */
  const words = (input) => input.value.split(/[\s,]+/).filter(Boolean);
  /** @param {string} card */
  function toggle(card) {
    const chosen = target.value === "hand" ? hand : table;
    const had = words(chosen).some((word) => word.toUpperCase() === card);
    for (const input of [hand, table])
      input.value = words(input)
        .filter((word) => word.toUpperCase() !== card)
        .join(" ");
    if (!had) chosen.value = `${chosen.value} ${card}`.trim();
    changed();
  }
  const cards = [..."SHDC"].flatMap((suit) =>
    RANKS.map((rank) =>
      h(
        "button",
        {
          type: "button",
          class: "ct-pile",
          "data-pick": rank + suit,
          "aria-label": rank + suit,
          onclick: () => toggle(rank + suit),
        },
        face(rank + suit),
      ),
    ),
  );
  function refresh() {
    const used = [...words(hand), ...words(table)].map((word) => word.toUpperCase());
    for (const card of cards)
      card.setAttribute("aria-pressed", String(used.includes(card.dataset.pick ?? "")));
  }
  const element = h(
    "details",
    {},
    h("summary", {}, "Pick cards from the deck"),
    field("Add to", target),
    h("div", { class: "ct-deck" }, cards),
  );
  return { element, refresh };
}

/** @param {Json[]} rows */
const comparison = (rows) => [
  h("h2", {}, "The same move in every form"),
  scrollable(
    "The move in every form",
    h(
      "table",
      { class: "ct-table", "data-compare": true },
      h(
        "tbody",
        {},
        rows.map((each, index) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, each.rules),
            h("td", { class: "ct-nowrap" }, VERDICTS[each.verdict]),
            h("td", {}, index && each.text === rows[0].text ? "The same." : rich(each.text)),
          ),
        ),
      ),
    ),
  ),
];

/** @param {HTMLElement} page */
export async function tryPage(page) {
  const status = createStatus();
  /** @type {Json} */
  let linked = SAMPLE;
  let linkProblem = "";
  try {
    linked = readLink() ?? SAMPLE;
  } catch (error) {
    linkProblem = messageOf(error);
  }
  const [hand, table, move] = ["hand", "table", "move"].map((name) =>
    textInput(name, linked[name], { class: "ct-wide" }),
  );
  const rules = await rulesSelect(linked.rules);
  const players = playersSelect(rules, Number(linked.players) || 2);
  const goal = select(
    GOALS.map((name) => [name, name.replace("-", " ")]),
    "",
    { name: "goal" },
  );
  const [board, compared, captures, share] = [0, 1, 2, 3].map(() => h("div"));
  const kept = createStatus();
  const exercise = () => ({
    hand: hand.value,
    table: table.value,
    rules: rules.value,
    players: Number(players.value),
  });

  const update = () =>
    status.guard(async () => {
      const shown = { ...exercise(), title: "Your position" };
      picker.refresh();
      for (const part of [compared, captures]) fill(part);
      board.hidden = true;
      /** @param {Json} attempt */
      const onAttempt = (attempt) =>
        call("compare", { exercise: shown, attempt }).then(
          ({ rows }) => fill(compared, rows[0].verdict !== "impossible" && comparison(rows)),
          () => {},
        );
      const mounted = await mountBoard(board, { exercise: shown, ask: askEngine, book: BOOK, onAttempt });
      board.hidden = false;
      status.say("", "");
      const link = linkTo("tools/try", { ...exercise(), move: move.value.slice(0, 2000) });
      showLink(link);
      fill(share, shareBox(link, "Link to this position"));
      if (move.value.trim()) mounted.play(move.value);
    });

  const listCaptures = () =>
    status.guard(async () => {
      const reply = await call("captures", { exercise: exercise() });
      const count = reply.captures.length;
      fill(
        captures,
        h(
          "p",
          { role: "status" },
          reply.more ? `The first ${count} captures. There are more.` : `Captures: ${count || "none"}.`,
        ),
        h(
          "ol",
          { "data-captures": true },
          reply.captures.map((/** @type {string} */ text) => h("li", {}, rich(text))),
        ),
      );
    });

  const keepAsPuzzle = () =>
    kept.guard(async () => {
      const own = ownPuzzles();
      const cells = { ...exercise(), goal: goal.value, title: `My puzzle ${own.length + 1}` };
      const [{ puzzle, problem }] = (await call("sheet-check", { rows: [{ line: 1, cells }] })).checked;
      if (problem) throw new Error(problem.replace(/^Line 1: /, ""));
      addOwnPuzzles([puzzle]);
      kept.say(
        "",
        `Kept as “${puzzle.title}”. `,
        h("a", { href: `${BOOK}teach/set-work.html` }, "Set it for a class"),
      );
    });

  const picker = cardPicker(hand, table, update);
  for (const control of [rules, players]) control.addEventListener("change", update);
  fill(
    page,
    form(
      update,
      row(field("Your hand", hand), field("The table", table)),
      row(field("A move (optional)", move), field("Rules", rules), field("Players", players)),
      picker.element,
      row(submitButton("Try it"), button("List the captures", listCaptures)),
    ),
    status.element,
    captures,
    board,
    compared,
    share,
    h(
      "details",
      {},
      h("summary", {}, "Make this a puzzle for a class"),
      row(field("Goal", goal), button("Keep this puzzle", keepAsPuzzle)),
      kept.element,
    ),
  );
  if (linkProblem) status.say("error", linkProblem);
  else await update();
}
