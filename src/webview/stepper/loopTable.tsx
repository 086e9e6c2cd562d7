import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describeValue, stateAt, type Loop, type RecordedRun } from "../../protocol/stepper";
import { Button } from "../elements";

interface Props {
  loops: Loop[];
  run: RecordedRun;
  step: number;
  goTo: (step: number) => void;
}

const mostRows = 8;
const mostColumns = 6;
/** A variable gets a column if it changes within this many passes. */
const passesCompared = 20;
const longestCell = 40;

/** The passes so far of the loop that is running, or else of the one that ended last. */
export function LoopTable({ loops, run, step, goTo }: Props): JSX.Element | null {
  const begun = loops.filter(({ firstStep }) => firstStep <= step);
  const lastEnd = Math.max(...begun.map(({ lastStep }) => lastStep));
  const loop =
    begun.findLast(({ lastStep }) => step <= lastStep) ??
    begun.find(({ lastStep }) => lastStep === lastEnd);
  const names = useMemo(() => (loop ? changingNames(run, loop) : []), [run, loop]);
  if (!loop) return null;

  const passes = loop.passes.filter(({ firstStep }) => firstStep <= step);
  const skipped = Math.max(0, passes.length - mostRows);
  const rowOf = (index: number): Map<string, string> => rowAfter(run, loop, index, step);
  const rows = passes.slice(skipped).map((pass, offset) => {
    const index = skipped + offset;
    const [earlier, values] = [rowOf(index - 1), rowOf(index)];
    const isNow = step <= pass.lastStep;
    return (
      <tr key={index} aria-current={isNow ? "step" : undefined}>
        <th scope="row">
          <Button kind="link" label={`Pass ${index + 1}`} onClick={() => goTo(pass.firstStep)}>
            {index + 1}
          </Button>
          {isNow && <span class="muted"> so far</span>}
        </th>
        {names.map((name) => (
          <td key={name} class={values.get(name) === earlier.get(name) ? "muted" : undefined}>
            {cell(values.get(name))}
          </td>
        ))}
      </tr>
    );
  });
  const start = rowOf(-1);
  const isOver = step > loop.lastStep;
  return (
    <section id="passes" class="stack">
      <h2>After each pass of the loop on line {loop.line}</h2>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Passes of the loop">
        <table>
          <thead>
            <tr>
              <th scope="col">Pass</th>
              {names.map((name) => (
                <th scope="col" key={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">Before</th>
              {names.map((name) => (
                <td key={name}>{cell(start.get(name))}</td>
              ))}
            </tr>
            {skipped > 0 && (
              <tr>
                <td colSpan={names.length + 1} class="muted">
                  … {skipped} more
                </td>
              </tr>
            )}
            {rows}
          </tbody>
        </table>
      </div>
      {isOver && passes.length === 0 && <p class="muted">The loop made no pass.</p>}
    </section>
  );
}

function cell(text = ""): string {
  return text.length > longestCell ? `${text.slice(0, longestCell)}…` : text;
}

function changingNames(run: RecordedRun, loop: Loop): string[] {
  const start = rowAfter(run, loop, -1, Infinity);
  const names = loop.passes
    .slice(0, passesCompared)
    .flatMap((_, index) => [...rowAfter(run, loop, index, Infinity)])
    .flatMap(([name, text]) => (start.get(name) === text ? [] : name));
  const isNew = (name: string): number => (start.has(name) ? 0 : 1);
  // The loop's own variable is new in it, and reads best first.
  return [...new Set(names)].toSorted((a, b) => isNew(b) - isNew(a)).slice(0, mostColumns);
}

/** The values when a pass ended, or at step `now` if it has not. Pass -1 is the loop's start. */
function rowAfter(run: RecordedRun, loop: Loop, index: number, now: number): Map<string, string> {
  const pass = loop.passes[index];
  if (!pass) return new Map(valuesAt(run, loop.frame, loop.firstStep));
  const after = Math.min(pass.lastStep + 1, now);
  // A variable of the loop's body, or the whole frame, may be gone once the pass is over.
  return new Map([after - 1, after].flatMap((step) => valuesAt(run, loop.frame, step)));
}

function valuesAt(run: RecordedRun, frame: number, step: number): [string, string][] {
  const state = stateAt(run, step);
  if (!state) return [];
  const variables = state.stack.find(({ id }) => id === frame)?.variables ?? [];
  return variables.map(({ name, value }) => [name, describeValue(value, state)]);
}
