// Reading aloud. A voice that is not on the device would send the words to another host, so it is never used.
import { loadData } from "../platform/place";
import { _, LANGUAGE } from "../platform/text";

const RATE = 0.9;
/** Devices call Bokmål by either code. */
const languageOf = (tag: string) => tag.toLowerCase().split(/[-_]/)[0].replace(/^no$/, "nb");

export function localVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && languageOf(lang) === languageOf(LANGUAGE),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

export const loadCardNames = () =>
  loadData("card-names.js", () => globalThis.casinoCardNames).catch(() => {});

const inWords = (text: string) =>
  text
    .replace(/\ufe0e/g, "")
    .replace(/(?:10|[2-9AJQK])[♠♥♦♣]/g, (card) => globalThis.casinoCardNames?.[card] ?? card)
    .replace(/ \+ /g, ` ${_("plus")} `)
    .replace(/ = /g, ` ${_("is")} `);

let last = "";

export function hush() {
  last = "";
  globalThis.speechSynthesis?.cancel();
}

/** It cuts short what was being said, unless it only adds to it. */
export function speak(text: string) {
  const voice = localVoice();
  if (!voice || !text) return;
  const added = last && text.startsWith(last) && text.slice(last.length).trim();
  if (!added) hush();
  last = text;
  const words = new SpeechSynthesisUtterance(inWords(added || text));
  speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang, rate: RATE }));
}
