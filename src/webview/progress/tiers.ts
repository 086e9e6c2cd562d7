interface Linked {
  id: string;
  prerequisites: readonly string[];
}

/** Puts each concept one row below the lowest that it builds on. Prerequisites must come first. */
export function tiersOf<Node extends Linked>(nodes: readonly Node[]): Node[][] {
  const tiers: Node[][] = [];
  const tierOf = new Map<string, number>();
  for (const node of nodes) {
    const tier = Math.max(-1, ...node.prerequisites.map((id) => tierOf.get(id) ?? -1)) + 1;
    (tiers[tier] ??= []).push(node);
    tierOf.set(node.id, tier);
  }
  return tiers;
}

/** Where a key leads from a concept: sideways in reading order, or to the next row. */
export function neighbour<Node>(tiers: Node[][], from: Node, key: string): Node | undefined {
  const all = tiers.flat();
  if (key === "Home") return all[0];
  if (key === "End") return all.at(-1);
  if (key === "ArrowLeft") return all[all.indexOf(from) - 1];
  if (key === "ArrowRight") return all[all.indexOf(from) + 1];
  if (key !== "ArrowUp" && key !== "ArrowDown") return undefined;
  const row = tiers.findIndex((tier) => tier.includes(from));
  const next = tiers[row + (key === "ArrowUp" ? -1 : 1)];
  return next?.[tiers[row]?.indexOf(from) ?? 0] ?? next?.at(-1);
}
