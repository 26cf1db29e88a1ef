// A hand that shows where to tap: once for each gesture, and again whenever she is led through a move.
import "./hand.css";
import { GESTURES } from "../formats/records";
import { store } from "../platform/device";
import { pause } from "../platform/dom";
import { onCue } from "../table/cues";

/** She sees a new board before the hand comes. */
const LOOK_FIRST_MS = 500;

const made = () => store.load(GESTURES)?.made ?? [];
const find = (selector: string) => document.querySelector<HTMLElement>(`[data-casino-board] ${selector}`);
const unpicked = (zone: string) => find(`[data-zone=${zone}] [data-point][aria-pressed=false]`);
const ifNew = (gesture: string) => !made().includes(gesture) && find(`[data-action=${gesture}]`);

/** `to` is where a drag ends. */
type Shown = { gesture: string; on: HTMLElement; to?: HTMLElement };
let shown: Shown | undefined;

function nextTap(): Shown | undefined {
  const [action, card, pile] = [find(".ct-action[data-point]"), unpicked("hand"), unpicked("table")];
  const gesture = action?.dataset.action;
  if (action && gesture) {
    if (!made().includes(gesture) || action.closest("[data-led]")) {
      const stray = find("[data-zone=table] [aria-pressed=true]:not([data-point])");
      return { gesture, on: card || stray || pile || action };
    }
    const isOneOnOne =
      gesture === "capture" && document.querySelectorAll("[data-card][data-point]").length === 2;
    return isOneOnOne && card && pile && !made().includes("drag")
      ? { gesture: "drag", on: card, to: pile }
      : undefined;
  }
  const isWrong = find(":is([data-verdict=missed], [data-verdict=illegal])");
  const isLesson = !document.querySelector(".ct-game");
  const button = (isLesson && ifNew("next")) || ifNew("show") || (isWrong && ifNew("hint"));
  return button ? { gesture: button.dataset.action ?? "", on: button } : undefined;
}

function draw() {
  const [before, now] = [shown, nextTap()];
  shown = now;
  if (before?.on === now?.on && before?.to === now?.to) return;
  before?.on.removeAttribute("data-hand");
  if (!now) return;
  const other = now.to ?? (before?.on.isConnected && before.on);
  const [here, there] = other ? [now.on, other].map((each) => each.getBoundingClientRect()) : [];
  const way = here && `${there.x + there.width / 2 - here.x - here.width / 2}px, ${there.y - here.y}px`;
  now.on
    .closest<HTMLElement>(".ct-cards, .ct-actions, .ct-tools")
    ?.style.setProperty("--way", way ?? "24px, 32px");
  now.on.dataset.hand = now.to ? "drag" : "tap";
}

function noteMade() {
  if (shown && !made().includes(shown.gesture)) store.save(GESTURES, { made: [...made(), shown.gesture] });
}

export function startHand() {
  let isDue = true;
  const drawSoon = () => requestAnimationFrame(() => isDue && draw());
  onCue("task", async () => {
    isDue = false;
    await pause(LOOK_FIRST_MS);
    isDue = true;
    drawSoon();
  });
  onCue("marks", drawSoon);
  pause(LOOK_FIRST_MS).then(drawSoon);
  onCue("said", ({ tone }) => ["solved", "good", "legal"].includes(tone) && noteMade());
  document.addEventListener(
    "click",
    ({ target }) => {
      if (shown?.on.matches("[data-action]") && target instanceof Node && shown.on.contains(target))
        noteMade();
      drawSoon();
    },
    true,
  );
}
