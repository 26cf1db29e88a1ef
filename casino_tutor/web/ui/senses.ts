// Sound and reading aloud for a page's boards, and the two buttons that switch them.
import "./senses.css";
import { CLASS_SENSES, SENSES } from "../formats/records";
import { store } from "../platform/device";
import { h, nextTask, pause } from "../platform/dom";
import { _, sentences } from "../platform/text";
import { iconButton } from "../table/actions";
import { onCue } from "../table/cues";
import { playSound, wakeSound } from "./sounds";
import { hush, loadCardNames, localVoice, speak } from "./voice";

const VOICES_AFTER_MS = 300;
const SPEAKER = "M4 9v6h4l5 4V5L8 9z";
const ICONS = {
  sound: `${SPEAKER}M16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M17 9.5l5 5M22 9.5l-5 5`,
  voice: "M4 4h16v12h-9l-5 4v-4H4zM8 9v2M10.7 7v6M13.3 8v4M16 9v2",
};

/** A pupil's seat in a set. Each starts silent, whatever the last pupil chose. */
let sitting = "";
const words = { task: "", said: "" };

function chosen() {
  if (!sitting) return store.load(SENSES) ?? { sound: true, voice: false };
  const kept = store.load(CLASS_SENSES);
  return kept?.sitting === sitting ? kept : { sound: false, voice: false };
}

function toggle(sense: "sound" | "voice") {
  const changed = { ...chosen(), [sense]: !chosen()[sense] };
  if (sitting) store.save(CLASS_SENSES, { ...changed, sitting });
  else store.save(SENSES, changed);
  if (sense === "sound") sound("card");
  else if (changed.voice) speak(sentences(words.task, words.said));
  else hush();
}

let buttons: Record<"voice" | "sound", HTMLElement>;
const holder = h("span", { class: "ct-senses no-print" });

function draw() {
  const { sound, voice } = chosen();
  buttons.voice.setAttribute("aria-pressed", String(voice));
  buttons.sound.setAttribute("aria-pressed", String(sound));
  buttons.sound.querySelector("path")?.setAttribute("d", sound ? ICONS.sound : ICONS.muted);
  if (!voice) hush();
}

export const sound = (name: Parameters<typeof playSound>[0]) => chosen().sound && playSound(name);
const say = (text: string) => holder.contains(buttons?.voice ?? null) && chosen().voice && speak(text);

/** What a new screen says. */
export function announce(task: string) {
  Object.assign(words, { task, said: "" });
  say(task);
}

/** Voices arrive late, and may go. */
async function offerVoice() {
  if (!localVoice() || !(await loadCardNames())) return buttons.voice.remove();
  if (holder.contains(buttons.voice)) return;
  holder.prepend(buttons.voice);
  say(sentences(words.task, words.said));
}

/** `seat` names a pupil's place in a set. */
export function placeSenses(within: Element | null, seat = "") {
  sitting = seat;
  if (within && holder.parentElement !== within) within.append(holder);
  draw();
}

export function sensesInTopBar() {
  document.querySelector(".top :is([data-twin], #theme)")?.before(holder);
}

let isHearing = false;

/** For a page whose board starts before the rest of this does. */
export function hearBoards() {
  if (isHearing) return;
  isHearing = true;
  onCue("task", announce);
  onCue("said", ({ text }) => {
    words.said = text;
    say(text);
  });
}

export function startSenses() {
  hearBoards();
  buttons = {
    voice: iconButton("read-aloud", ICONS.voice, _("Read aloud"), () => toggle("voice")),
    sound: iconButton("sound", ICONS.sound, _("Sound"), () => toggle("sound")),
  };
  holder.append(buttons.sound);
  onCue("move", (step) =>
    nextTask().then(() => sound(step.sweeps ? "sweep" : step.captures ? "capture" : "card")),
  );
  onCue("won", () => sound("win"));
  addEventListener("click", wakeSound);
  addEventListener("pagehide", hush);
  store.watch([SENSES.key, CLASS_SENSES.key], draw);
  draw();
  // A browser is slow to wake its voices, and the board comes first.
  pause(VOICES_AFTER_MS).then(() => {
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", offerVoice);
    offerVoice();
  });
}
