export interface Placed<Node> {
  node: Node;
  x: number;
  y: number;
}

export interface MapLayout<Node> {
  /** In reading order. */
  placed: Placed<Node>[];
  nodeWidth: number;
  height: number;
}

interface Linked {
  id: string;
  prerequisites: readonly string[];
}

export const nodeHeight = 44;
const narrowestNode = 138;
const widestNode = 176;
const gap = { x: 10, y: 20 };
/** Room for the focus ring. */
const margin = 4;

/**
 * Puts each concept in the first row below its prerequisites that has room, and as nearly under
 * them as it can. A narrow map thus grows longer, and its text stays the same size.
 * Prerequisites must come first in `nodes`.
 */
export function layOut<Node extends Linked>(
  nodes: readonly Node[],
  width: number,
): MapLayout<Node> {
  const room = width - 2 * margin + gap.x;
  const columns = Math.max(1, Math.floor(room / (narrowestNode + gap.x)));
  const pitch = Math.min(widestNode + gap.x, room / columns);

  const rows: Node[][] = [];
  const rowOf = new Map<string, number>();
  for (const node of nodes) {
    let row = Math.max(-1, ...node.prerequisites.map((id) => rowOf.get(id) ?? -1)) + 1;
    while (rows[row]?.length === columns) row++;
    (rows[row] ??= []).push(node);
    rowOf.set(node.id, row);
  }

  const xOf = new Map<string, number>();
  const pull = ({ prerequisites }: Node): number =>
    prerequisites.reduce((sum, id) => sum + (xOf.get(id) ?? 0), 0) / (prerequisites.length || 1);
  const placed = rows.flatMap((members, row) =>
    members
      .toSorted((a, b) => pull(a) - pull(b))
      .map((node, column) => {
        const x = margin + (room - members.length * pitch) / 2 + column * pitch;
        xOf.set(node.id, x);
        return { node, x, y: margin + row * (nodeHeight + gap.y) };
      }),
  );
  const height = 2 * margin + rows.length * (nodeHeight + gap.y) - gap.y;
  return { placed, nodeWidth: pitch - gap.x, height };
}

/** Where a key leads from a node: sideways in reading order, or to the nearest in the next row. */
export function neighbour<Node>(
  placed: Placed<Node>[],
  from: Placed<Node>,
  key: string,
): Placed<Node> | undefined {
  if (key === "Home") return placed[0];
  if (key === "End") return placed.at(-1);
  if (key === "ArrowLeft") return placed[placed.indexOf(from) - 1];
  if (key === "ArrowRight") return placed[placed.indexOf(from) + 1];
  if (key !== "ArrowUp" && key !== "ArrowDown") return undefined;
  const y = from.y + (key === "ArrowUp" ? -1 : 1) * (nodeHeight + gap.y);
  return placed
    .filter((other) => other.y === y)
    .toSorted((a, b) => Math.abs(a.x - from.x) - Math.abs(b.x - from.x))[0];
}
