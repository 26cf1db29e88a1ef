// The score pad for a game with real cards.
import { button, createStatus, field, fill, h, row, select } from "../board/dom.js";
import { drawSheet } from "../board/felt.js";
import { form, group, playersSelect, rulesSelect, seatList, submitButton, textInput } from "./controls.js";
import { call } from "./engine.js";
import * as store from "./store.js";

const KEY = "score-pad";
const COUNTS = { cards: "Cards", spades: "Spades", aces: "Aces", sweeps: "Sweeps" };
const PRIZES = {
  big_casino: "Who took 10♦?",
  little_casino: "Who took 2♠?",
  last_capture: "Who captured last?",
};

function blankSheet() {
  const line = (/** @type {string} */ name) =>
    h(
      "tr",
      {},
      h("th", {}, name),
      Array.from({ length: 8 }, () => h("td")),
    );
  const items = [
    "Round",
    "Name",
    "Most cards",
    "Most spades",
    "10♦",
    "2♠",
    "Aces",
    "Each spade",
    "Last capture",
    "Sweeps",
    "This round",
    "Running total",
  ];
  return h(
    "div",
    { class: "print-only" },
    [0, 1, 2].map(() => h("table", { class: "ct-blank" }, h("tbody", {}, items.map(line)))),
  );
}

/** @param {HTMLElement} page */
export async function scorePadPage(page) {
  const status = createStatus();
  const body = h("div");
  const loadPad = () => store.load(KEY, (pad) => Array.isArray(pad.rounds) && Array.isArray(pad.names));
  fill(
    page,
    h("div", { class: "no-print" }, body, row(button("Print a blank sheet", () => print()))),
    blankSheet(),
  );

  /** Nothing is saved until the engine accepts it. @param {Json} pad */
  async function commit(pad) {
    const tally = await call("score-pad", { pad });
    store.save(KEY, pad);
    draw(pad, tally);
    body.querySelector("h2")?.focus();
  }

  /** @param {Json | null} old */
  async function setUp(old) {
    const rules = await rulesSelect();
    const players = playersSelect(rules, old?.names.length);
    const names = [0, 1, 2, 3].map((seat) =>
      textInput(`name${seat + 1}`, old?.names[seat] ?? `Player ${seat + 1}`, { maxlength: 30 }),
    );
    const seated = () => names.slice(0, Number(players.value));
    const fields = names.map((input, seat) => field(`Seat ${seat + 1}`, input));
    const start = () =>
      status.guard(() =>
        commit({
          v: 1,
          rules: rules.value,
          names: seated().map((input, seat) => input.value.trim() || `Player ${seat + 1}`),
          rounds: [],
        }),
      );
    status.say("", "");
    fill(
      body,
      form(
        start,
        row(field("Rules", rules), field("Players", players)),
        seatList(row(), players, fields),
        h("p", {}, "The last seat deals first. With four, seats 1 and 3 are partners."),
        status.element,
        row(submitButton("Start the game"), old && button("Back to the last game", open)),
      ),
    );
  }

  /** @param {Json} pad @param {Json} tally */
  function entryForm(pad, tally) {
    /** What is typed is saved too, so a reload in mid-count loses nothing. @type {Json} */
    const draft = { ...pad.draft };
    /** @type {string[]} */
    const sides = tally.sides;
    const counts = Object.entries(COUNTS).filter(([item]) => item !== "sweeps" || tally.asks_sweeps);
    const prizes = Object.entries(PRIZES).filter(([item]) => item !== "last_capture" || tally.asks_last);
    const typed = (/** @type {string} */ name) => String(draft[name] ?? "").trim() || "0";
    const add = () =>
      status.guard(() => {
        const round = sides.map((_, side) =>
          Object.fromEntries([
            ...counts.map(([item]) => [
              item,
              /^\d+$/.test(typed(item + side)) ? Number(typed(item + side)) : typed(item + side),
            ]),
            ...prizes.map(([item]) => [item, Number(draft[item] === String(side))]),
          ]),
        );
        return commit({
          ...pad,
          rounds: [...pad.rounds, round],
          draft: {},
          drafts: [...(pad.drafts ?? []), draft],
        });
      });
    const element = form(
      add,
      sides.map((name, side) =>
        group(
          name,
          h(
            "div",
            { class: "ct-counts" },
            counts.map(([item, label]) =>
              field(
                label,
                textInput(item + side, draft[item + side], { inputmode: "numeric", placeholder: "0" }),
              ),
            ),
          ),
        ),
      ),
      row(
        prizes.map(([item, label]) =>
          field(
            label,
            select([["", "Choose…"], ...sides.map((name, side) => [side, name])], draft[item], {
              name: item,
            }),
          ),
        ),
      ),
      tally.sweep_note && h("p", {}, tally.sweep_note),
      status.element,
      row(submitButton("Add this round")),
    );
    element.addEventListener("input", () => {
      Object.assign(draft, Object.fromEntries(new FormData(element)));
      store.save(KEY, { ...pad, draft });
    });
    return element;
  }

  /** @param {Json} pad @param {Json} tally */
  function draw(pad, tally) {
    const undo = () =>
      status.guard(() =>
        commit({
          ...pad,
          rounds: pad.rounds.slice(0, -1),
          draft: pad.drafts?.at(-1),
          drafts: pad.drafts?.slice(0, -1),
        }),
      );
    status.say("", "");
    fill(
      body,
      h(
        "div",
        { class: "ct-totals" },
        tally.sides.map((/** @type {string} */ name, /** @type {number} */ side) =>
          h("div", {}, h("b", { "data-total": side }, tally.totals[side]), name),
        ),
      ),
      h("h2", { tabindex: -1, "data-standing": true }, tally.status),
      h("p", { class: "ct-rules" }, tally.rules),
      !tally.over && entryForm(pad, tally),
      row(
        pad.rounds.length > 0 && button("Undo the last round", undo),
        button("New game", () => setUp(pad)),
      ),
      tally.rounds
        .map((/** @type {Json} */ sheet, /** @type {number} */ index) =>
          h(
            "section",
            {},
            h("h3", {}, `Round ${index + 1}`),
            drawSheet(sheet),
            h("p", { class: "ct-rules" }, sheet.check),
          ),
        )
        .reverse(),
    );
  }

  async function open() {
    const pad = loadPad();
    if (!pad) return setUp(null);
    try {
      draw(pad, await call("score-pad", { pad }));
    } catch (error) {
      if (!document.documentElement.dataset.engine) throw error;
      store.setAside(KEY);
      await setUp(null);
    }
  }

  store.watch(KEY, open);
  await open();
}
