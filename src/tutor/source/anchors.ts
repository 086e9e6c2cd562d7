import type { Decision } from "../model/decision";
import type { Anchor } from "../state/events";
import type { Snapshot } from "../state/sessionFiles";
import { followRange } from "./lineMap";

/** One idea at a time: a longer range is cut to this many lines. */
const widestFocus = 12;

/** The model's range, if the document has it. A range outside the document is dropped. */
export function anchorOf(decision: Decision, snapshot: Snapshot): Anchor | undefined {
  const file =
    decision.file === null
      ? snapshot.files[0]
      : snapshot.files.find(({ path }) => `/${path}`.endsWith(`/${decision.file}`));
  const lines = file?.text.split("\n") ?? [];
  const start = decision.startLine;
  if (!file || start === null || start < 1 || start > lines.length) return undefined;
  const end = Math.min(
    Math.max(decision.endLine ?? start, start),
    start + widestFocus - 1,
    lines.length,
  );
  const wanted = decision.point?.trim();
  const found = wanted && lines.slice(start - 1, end).some((line) => line.includes(wanted));
  return { path: file.path, start, end, point: found ? wanted : undefined };
}

/** Where an anchor that was counted in `before` stands in `after`. Undefined once it is deleted. */
export function followAnchor(
  anchor: Anchor,
  before: string,
  after: string,
): { anchor: Anchor; changed: boolean } | undefined {
  const followed = followRange(before, after, anchor);
  return followed && { anchor: { ...anchor, ...followed.range }, changed: followed.changed };
}

export function textIn(snapshot: Snapshot, path: string): string {
  return snapshot.files.find((file) => file.path === path)?.text ?? "";
}
