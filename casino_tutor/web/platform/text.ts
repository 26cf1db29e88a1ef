// Words as data. Code names a message in English, and the page's catalogue words it.
type Places = Record<string, string | number>;

// Not read from `globalThis`: each widget in a notebook has its own.
const catalogue = typeof casinoText === "undefined" ? undefined : casinoText;
export const LANGUAGE = catalogue?.language ?? "en";

const filled = (text: string, places: Places) =>
  text.replace(/\{(\w+)\}/g, (place, name) => String(places[name] ?? place));

export const _ = (message: string, places: Places = {}) =>
  filled(catalogue?.forms[message]?.[0] ?? message, places);

/** The form of a message that goes with the number `n`, which fills its place `{n}`. */
export function ngettext(one: string, many: string, n: number, places: Places = {}) {
  const text = catalogue?.forms[one]?.[catalogue.plural(n)];
  return filled(text ?? (n === 1 ? one : many), { n: numeral(n), ...places });
}

/** A ready-made set's title is in English in its link. A teacher's own stays as it is. */
export const setTitle = (title: string) =>
  new Map(Object.entries(catalogue?.titles ?? {})).get(title) ?? title;

/** Whole sentences, one after another. Missing ones are left out. */
export const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

/** Small whole numbers are the same everywhere, and a browser is slow to set up its first format. */
export const numeral = (number: number) =>
  number < 1000 && Number.isInteger(number)
    ? String(number)
    : number.toLocaleString(LANGUAGE.replace("_", "-"));
