// The book's notation, as the reader's language writes it.

/** `9H takes 9S` is `9♥ tar 9♠` in Norwegian. text/typed.py does the same. */
export function inOwnNotation(text: string) {
  const own = new Map(Object.entries(globalThis.casinoCatalogue?.notation ?? {}));
  return text.replace(
    /\b(?:(10|[2-9AJQK])([SHDC])|([a-z][a-z_-]*))\b/g,
    (_all, rank = "", suit, word) => rank + (own.get(suit ?? word) ?? suit ?? word),
  );
}
