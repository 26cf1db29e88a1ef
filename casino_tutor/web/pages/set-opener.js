// Finds the set for the pupil's, results and worksheet pages: in the link, pasted, or in a file.
import { createStatus, field, fill, h, row } from "../board/dom.js";
import { fileField, form, submitButton, textInput } from "./controls.js";
import { showLink } from "./place.js";
import { readSet, readSetFile } from "./sets.js";
import * as store from "./store.js";

const MAX_IN_ADDRESS = 8000;

/** A large set stays in this browser, and the address only names it. @param {string} query */
export function addressFor(query) {
  if (query.length <= MAX_IN_ADDRESS) return `#${query}`;
  const { key } = readSet(query);
  store.save(`set:${key}`, { query });
  return `#kept=${key}`;
}

/** @param {HTMLElement} page @param {(set: import("./sets.js").ClassSet) => Promise<unknown>} open @param {Child} [more] */
export async function withSet(page, open, more) {
  const status = createStatus();
  const pasted = textInput("link", "", { class: "ct-wide" });
  /** @param {string} text */
  async function use(text) {
    const set = readSet(text);
    await open(set);
    showLink(addressFor(set.query));
  }
  const chooser = h(
    "div",
    {},
    status.element,
    form(
      () => status.guard(() => use(pasted.value)),
      row(field("Paste the set’s link", pasted), submitButton("Open")),
    ),
    row(
      fileField("Or open a set file", ".json", (file) =>
        status.guard(async () => use(await readSetFile(file))),
      ),
    ),
    more,
  );
  const kept = location.hash.match(/^#kept=(\w+)/)?.[1];
  if (location.hash.includes("=")) {
    await status.guard(async () => use(kept ? (store.load(`set:${kept}`)?.query ?? "") : location.hash));
    if (!status.element.dataset.verdict) return;
  }
  fill(page, chooser);
}
