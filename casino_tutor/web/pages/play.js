// The Play page: set up a game, resume one, or replay one from a link.
import { button, createStatus, field, fill, h, messageOf, primary, row, select } from "../board/dom.js";
import { mountGame } from "../board/game.js";
import { form, playersSelect, rulesSelect, seatList, shareBox, submitButton, textInput } from "./controls.js";
import { askEngine, call } from "./engine.js";
import { linkTo, newSeed, readLink, showLink } from "./place.js";
import * as store from "./store.js";

const KEY = "game";
const SEATS = [
  ["person", "A person"],
  ["beginner", "Computer: beginner"],
  ["greedy", "Computer: greedy"],
  ["counter", "Computer: counter"],
  ["expert", "Computer: expert"],
];

/** @param {Json} game */
const gameLink = ({ rules, seats, names, seed, moves }) =>
  linkTo("tools/play", {
    rules,
    seats: seats.join(" "),
    names: JSON.stringify(names),
    seed,
    moves: moves.join("."),
  });

/** @param {Json} fields */
function linkedGame({ rules, seats, names, seed, moves }) {
  try {
    return {
      v: 1,
      rules,
      seats: seats.split(" "),
      names: JSON.parse(names),
      seed: Number(seed),
      moves: moves ? moves.split(".") : [],
    };
  } catch {
    throw new Error("This link is damaged or cut short. Ask for it again.");
  }
}

/** @param {HTMLElement} page */
export async function playPage(page) {
  const status = createStatus();
  const body = h("div");
  /** @type {{stop: () => void} | undefined} */
  let running;
  const saved = () =>
    store.load(KEY, (record) => Array.isArray(record.game.seats) && Array.isArray(record.game.moves));
  const warmUp = call("rules", { rules: "norwegian" }); // loads the engine while the form is filled in
  warmUp.catch((error) => status.say("error", messageOf(error)));
  fill(page, status.element, body);

  /** @param {Json} game */
  async function play(game) {
    const [board, share] = [h("div"), h("div")];
    running?.stop();
    /** @param {Json} changed @param {number} pace */
    function onChange(changed, pace) {
      store.save(KEY, { game: changed, pace });
      fill(share, shareBox(gameLink(changed), "Link that replays this game"));
    }
    const pace = saved()?.pace ?? 2200;
    running = await mountGame(board, { game, ask: askEngine, pace, onChange });
    onChange(game, pace);
    showLink(location.pathname);
    status.say("", "");
    fill(body, board, row(button("New game", setUp)), share);
    // On a phone, a long form leaves the page scrolled past the top of the table.
    if (board.getBoundingClientRect().top < 0) board.scrollIntoView();
  }

  /** @param {Json} game */
  async function replay(game) {
    const board = h("div");
    await call("game", { game, viewer: 0 });
    const mounted = await mountGame(board, { game: { ...game, moves: [] }, ask: askEngine, watching: true });
    const slider = h("input", {
      type: "range",
      min: 0,
      max: game.moves.length,
      value: 0,
      oninput: () => step(0),
    });
    const sofar = () => game.moves.slice(0, slider.valueAsNumber);
    /** @param {number} change */
    function step(change) {
      slider.valueAsNumber += change;
      mounted.goTo(sofar());
    }
    fill(
      body,
      row(
        button("Back", () => step(-1)),
        primary("Next move", () => step(1)),
        field("Move", slider),
        button("Play on from here", () => status.guard(() => play({ ...game, moves: sofar() }))),
      ),
      board,
    );
  }

  async function setUp() {
    running?.stop();
    const old = saved()?.game;
    const rules = await rulesSelect();
    const players = playersSelect(rules, old?.seats.length);
    const seats = [0, 1, 2, 3].map((seat) => ({
      who: select(SEATS, old?.seats[seat] ?? (seat ? "beginner" : "person"), { name: `seat${seat + 1}` }),
      name: textInput(`name${seat + 1}`, "", { maxlength: 30, placeholder: "Optional" }),
    }));
    const seated = () => seats.slice(0, Number(players.value));
    const rows = seats.map(({ who, name }, seat) =>
      row(field(`Seat ${seat + 1}`, who), field(`Name for seat ${seat + 1}`, name)),
    );
    const start = () =>
      status.guard(() => {
        const kinds = seated().map(({ who }) => who.value);
        const names = seated().map(({ name }, seat) => {
          const kind = kinds[seat];
          const alone = kinds.indexOf(kind) === kinds.lastIndexOf(kind);
          const usual =
            kind === "person" ? (alone ? "You" : "Player") : kind[0].toUpperCase() + kind.slice(1);
          return name.value.trim() || (alone ? usual : `${usual} ${seat + 1}`);
        });
        return play({ v: 1, rules: rules.value, seats: kinds, names, seed: newSeed(), moves: [] });
      });
    fill(
      body,
      form(
        start,
        row(field("Rules", rules), field("Players", players)),
        seatList(h("div"), players, rows),
        row(submitButton("Deal"), old && button("Back to my game", () => status.guard(() => play(old)))),
      ),
    );
  }

  async function open() {
    const linked = readLink();
    if (linked) return replay(linkedGame(linked));
    const game = saved()?.game;
    if (!game) return setUp();
    await warmUp;
    await play(game).catch((error) => {
      store.setAside(KEY);
      throw error;
    });
  }

  // Another tab is playing on. Stop here, so that the two never save over each other.
  store.watch(KEY, () => {
    if (!running) return;
    running.stop();
    fill(
      body,
      h("p", {}, "This game is being played in another tab."),
      primary("Play it here", () => status.guard(open)),
    );
  });
  await status.guard(open);
  if (!body.children.length) await setUp();
}
