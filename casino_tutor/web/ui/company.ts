// What keeps a learner company at the table: sounds, the voice, the hand, her card back and an animal for a guide.
import "./backs.css";
import "./guide.css";
import { CARD_BACK } from "../formats/records";
import { store } from "../platform/device";
import type { Tone } from "../sessions/session";
import { onCue } from "../table/cues";
import { type Mood, setMood } from "../table/portraits";
import { showerWithSuits } from "./confetti";
import { startHand } from "./hand";
import { sensesInTopBar, startSenses } from "./senses";

const MOODS: Partial<Record<Tone, Mood>> = {
  solved: "happy",
  good: "happy",
  found: "happy",
  legal: "happy",
  missed: "puzzled",
  illegal: "puzzled",
};

function showBack() {
  document.documentElement.dataset.back = store.load(CARD_BACK)?.back ?? "";
}

export function startCompany() {
  const guide = () =>
    document.querySelector<HTMLElement>(":is(.ct-speech, .ct-prompt) > .ct-portrait") ?? undefined;
  onCue("said", ({ tone }) => setMood(guide(), MOODS[tone] ?? ""));
  onCue("won", ({ isFirst }) => isFirst && showerWithSuits());
  sensesInTopBar();
  startSenses();
  startHand();
  showBack();
  store.watch([CARD_BACK.key], showBack);
}
