// Small helpers for making elements. Text is always added as text, never as HTML.

/**
 * Attributes that are false or undefined are left out; `onclick` and the like add listeners.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Json} [attributes] @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** @param {Child} child @returns {(Node | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child == null) return [];
  return [child instanceof Node ? child : String(child)];
}

/** @template {Element} Parent @param {Parent} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...flatten(children));
  return parent;
}

/** @param {Child} label @param {() => unknown} onclick @param {Json} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "ct-button", onclick, ...attributes }, label);

/** @param {Child} label @param {() => unknown} onclick @param {Json} [attributes] */
export const primary = (label, onclick, attributes = {}) =>
  button(label, onclick, { class: "ct-button ct-primary", ...attributes });

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "ct-row" }, children);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => h("label", { class: "ct-field" }, h("span", {}, label), control);

/** @param {Child} label @param {HTMLInputElement} box */
export const checked = (label, box) => h("label", { class: "ct-check" }, box, h("span", {}, label));

/** @param {(string | number)[][]} options value and label @param {unknown} chosen @param {Json} [attributes] */
export const select = (options, chosen, attributes = {}) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) =>
      h("option", { value, selected: String(value) === String(chosen) }, label),
    ),
  );

/** @param {string} label @param {Child} table */
export const scrollable = (label, table) =>
  h("div", { class: "ct-scroll", tabindex: 0, role: "group", "aria-label": label }, table);

/** Text with its cards marked, so that they stand out and never turn into emoji. @param {string} text */
export const rich = (text) =>
  text
    .split(/((?:10|[2-9AJQK])[♠♥♦♣])/)
    .map((part, index) =>
      index % 2 ? h("b", { class: /[♥♦]/.test(part) ? "ct-red" : "ct-black" }, `${part}\ufe0e`) : part,
    );

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Turn an error reply into an exception. @param {Ask} ask @returns {Ask} */
export const throwing = (ask) => async (request) => {
  const reply = await ask(request);
  if (reply.error) throw new Error(reply.error);
  return reply;
};

/** @type {Record<string, string>} */
const VERDICTS = {
  solved: "Solved!",
  good: "Good.",
  found: "Found one.",
  legal: "Legal.",
  missed: "Not yet.",
  illegal: "Not allowed.",
};

/** The line where a board or a page answers. */
export function createStatus() {
  const element = h("div", { class: "ct-status", role: "status" });
  /** @param {string} verdict @param {string} text @param {Child[]} more */
  function say(verdict, text, ...more) {
    element.dataset.verdict = verdict;
    const heading = VERDICTS[verdict] && h("strong", {}, `${VERDICTS[verdict]} `);
    fill(element, text && h("p", {}, heading, rich(text)), more);
  }
  /** Run something that may fail, and say so if it does. @param {() => Promise<unknown>} work */
  const guard = (work) => work().catch((error) => say("error", messageOf(error)));
  return { element, say, guard };
}
