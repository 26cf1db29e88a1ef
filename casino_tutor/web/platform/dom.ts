// Small helpers for making elements. Text is always added as text, never as HTML.
export type Child = Node | string | number | false | null | undefined | Child[];
export type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** Attributes that are false or undefined are left out; `onclick` and the like add listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, children);
}

function flatten(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child == null) return [];
  return [child instanceof Node ? child : String(child)];
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]) {
  parent.replaceChildren(...flatten(children));
  return parent;
}

export const button = (label: Child, onclick: () => unknown, attributes: Attributes = {}) =>
  h("button", { type: "button", class: "ct-button", onclick, ...attributes }, label);

const looking =
  (look: string) => (label: Child, onclick: () => unknown, action?: string, more?: Attributes) =>
    button(label, onclick, { class: `ct-button${look}`, "data-action": action, ...more });
export const [plain, primary, quiet] = ["", " ct-primary", " ct-quiet"].map(looking);

export const row = (...children: Child[]) => h("div", { class: "ct-row" }, children);

export const field = (label: string, control: HTMLElement) =>
  h("label", { class: "ct-field" }, h("span", {}, label), control);

export const all = (selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

/** Marks a text's cards, to stand out and never turn into emoji, and its sums in brackets, to stay on one line. */
export const withMarks = <Marked>(
  text: string,
  mark: (tag: "b" | "span", look: string, part: string) => Marked,
) =>
  text.split(/((?:10|[2-9AJQK])[♠♥♦♣]|\(\d[\d +]* = \d+\)[.,]?)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("(")) return mark("span", "ct-working", part);
    return mark("b", /[♥♦]/.test(part) ? "ct-red" : "ct-black", `${part}\ufe0e`);
  });

export const rich = (text: string) => withMarks(text, (tag, look, part) => h(tag, { class: look }, part));

export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Ends this task, so that a tap can get in. Where it can, what follows still comes before the next frame. */
export const nextTask = (): Promise<unknown> => globalThis.scheduler?.yield?.() ?? pause(0);

/** What follows waits for the next frame, so that a slow tablet keeps drawing. A hidden tab never paints. */
export const afterPaint = () =>
  Promise.race([new Promise((done) => requestAnimationFrame(() => setTimeout(done))), pause(100)]);

export const idle = () =>
  new Promise((resolve) =>
    "requestIdleCallback" in globalThis
      ? requestIdleCallback(resolve, { timeout: 300 })
      : setTimeout(resolve),
  );

/** The time that sessions are given in a page. */
export const clock = { now: () => Date.now(), pause, nextTask, afterPaint };

/** Lay the page out in this task, so that the next frame has only to paint. */
export const layOut = () => void document.body.getBoundingClientRect();

/** Give an element back as it was before a board moved in. */
export function borrow(element: HTMLElement) {
  const before = new Map(element.getAttributeNames().map((name) => [name, element.getAttribute(name) ?? ""]));
  return () => {
    element.replaceChildren();
    for (const name of element.getAttributeNames()) if (!before.has(name)) element.removeAttribute(name);
    for (const [name, value] of before) element.setAttribute(name, value);
  };
}
