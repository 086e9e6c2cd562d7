export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** Largest first, and otherwise in the order met. An item without a key is left out. */
export function groupsOf<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key | undefined,
): [Key, [Item, ...Item[]]][] {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    if (groups.has(key)) groups.get(key)?.push(item);
    else groups.set(key, [item]);
  }
  return [...groups].toSorted(([, a], [, b]) => b.length - a.length);
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  return groupsOf(items, (item) => item)[0]?.[0];
}
