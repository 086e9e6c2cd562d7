import type { JSX } from "preact";
import { callsIn, stateAt, type Call, type RecordedRun } from "../../protocol/stepper";
import { Button } from "../elements";

export interface CallRow {
  call: Call;
  depth: number;
  /** A call of the same function is waiting for it. */
  isRecursive: boolean;
}

interface Props {
  calls: CallRow[];
  run: RecordedRun;
  step: number;
  goTo: (step: number) => void;
}

/** Of a big tree, the first calls are shown, and those around the one that is running. */
const [firstRows, nearRows] = [5, 4];

/** Every call, in the order in which they began. */
export function flatCalls(run: RecordedRun): CallRow[] {
  const rows: CallRow[] = [];
  const add = (call: Call, depth: number, waiting: Set<string>): void => {
    const isRecursive = waiting.has(call.name);
    rows.push({ call, depth, isRecursive });
    const names = isRecursive ? waiting : new Set([...waiting, call.name]);
    for (const child of call.children) add(child, depth + 1, names);
  };
  for (const call of callsIn(run)) add(call, 0, new Set());
  return rows;
}

/** The calls so far, each under the one that made it. Only a run with recursion has a tree. */
export function CallTree({ calls, run, step, goTo }: Props): JSX.Element | null {
  if (!calls.some(({ isRecursive }) => isRecursive)) return null;
  const made = calls.filter(({ call }) => call.firstStep <= step);
  if (made.length === 0) return null;
  const running = stateAt(run, step)?.stack.at(-1)?.id;
  const at = made.findIndex(({ call }) => call.frame === running);
  const end = Math.min(made.length, Math.max((at < 0 ? Infinity : at) + 3, firstRows + nearRows));
  const start = Math.max(firstRows, end - nearRows);
  const near = made.slice(start, end);
  // Far down a deep recursion, the true indent would leave the panel.
  const outdent = Math.max(0, Math.min(...near.map(({ depth }) => depth)) - firstRows);

  const row = ({ call, depth }: CallRow, indent: number): JSX.Element => (
    <li
      key={call.frame}
      aria-level={depth + 1}
      aria-current={call.frame === running ? "step" : undefined}
      class={depth > 0 ? "inner" : undefined}
      style={{ "--indent": Math.min(indent, firstRows + nearRows) }}
    >
      <Button kind="link" onClick={() => goTo(call.firstStep)}>
        {call.name}({call.arguments})
      </Button>
      {call.lastStep < step && call.returned !== undefined && (
        <span> gave back {call.returned}</span>
      )}
      {call.frame === running && <span class="muted"> ◀ now</span>}
    </li>
  );
  const gap = (count: number): JSX.Element | false =>
    count > 0 && (
      <li class="muted" style={{ "--indent": firstRows }}>
        … {count} more {count === 1 ? "call" : "calls"}
      </li>
    );
  return (
    <section id="calls" class="stack">
      <h2>Calls</h2>
      <ol>
        {made.slice(0, firstRows).map((it) => row(it, it.depth))}
        {gap(start - firstRows)}
        {near.map((it) => row(it, it.depth - outdent))}
        {gap(made.length - end)}
      </ol>
    </section>
  );
}
