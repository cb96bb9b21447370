/** Groups in the order of their first members. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** Each number once, least first. */
export function ascending(values: readonly number[]): number[] {
  return distinct(values).sort((one, other) => one - other);
}

/** The first item with the highest score. There must be one. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}

export function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return highest(items, (item) => -score(item));
}

export function ends<Item>(items: readonly Item[]): Item[] {
  return items.length <= 2 ? [...items] : [items[0], items[items.length - 1]];
}
