/** 0, 1, 2 and so on. */
export const upTo = (length: number) => Array.from({ length }, (_each, index) => index);

/** How often each comes, in the order of first coming. */
export function tally<Item>(items: Item[]) {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const commonestFirst = (items: string[]) => [...tally(items)].sort(([, a], [, b]) => b - a);

/** The first of each that are the same. */
export const unique = <Item>(items: Item[], isSame: (one: Item) => (other: Item) => boolean) =>
  items.filter((item, at) => items.findIndex(isSame(item)) === at);
