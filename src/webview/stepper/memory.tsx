import type { JSX } from "preact";
import {
  changedAt,
  isSameValue,
  stateAt,
  type Frame,
  type HeapObject,
  type RecordedRun,
  type State,
  type Value,
  type Variable,
} from "../../protocol/stepper";
import { Arrows } from "./arrows";
import { layOut, type Placed } from "./memoryLayout";
import { stateBefore } from "./whatHappened";

/** The frames and objects at one step, with an arrow from each name to its object. */
export function Memory({ run, step }: { run: RecordedRun; step: number }): JSX.Element | null {
  const [before, state] = [stateBefore(run, step), stateAt(run, step)];
  if (!state) return null;
  const { frames, hiddenFrames, results, columns } = layOut(state, before);
  if (frames.length + results.length === 0) return null;
  const changed = before ? changedAt(run, step).variables : new Set<string>();
  const boxes = frames.map((frame) => (
    <FrameBox key={frame.id} frame={frame} state={state} changed={changed} />
  ));
  if (hiddenFrames > 0) {
    const gap = <p class="muted">… {hiddenFrames} more calls</p>;
    boxes.splice(frames[0] === state.stack[0] ? 1 : 0, 0, gap);
  }
  return (
    <section id="memory" class="stack">
      <h2>
        Variables{" "}
        <span class="muted legend" aria-hidden="true">
          <span class="changed">just changed</span>
        </span>
      </h2>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Variables and objects">
        <div class="drawing">
          <div class="column frames">
            {boxes}
            {results.map(({ name, value }, index) => (
              <dl class="box result" key={`result ${index}`}>
                <Entry name={`${name} gave back`} value={value} state={state} isChanged />
              </dl>
            ))}
          </div>
          <div class="objects">
            {columns.map((column, index) => (
              <div class="column" key={index}>
                {column.map((placed) => (
                  <ObjectBox key={placed.ref} placed={placed} state={state} before={before} />
                ))}
              </div>
            ))}
          </div>
          {columns.length > 0 && <Arrows />}
        </div>
      </div>
    </section>
  );
}

function FrameBox(props: { frame: Frame; state: State; changed: Set<string> }): JSX.Element {
  const { frame, state, changed } = props;
  return (
    <div class={frame === state.stack.at(-1) ? "box frame running" : "box frame"}>
      <h3>{frame.name === "" ? "Top level" : frame.name}</h3>
      <dl>
        {frame.variables.map(({ name, value }) => (
          <Entry
            key={name}
            name={name}
            value={value}
            state={state}
            isChanged={changed.has(`${frame.id}:${name}`)}
          />
        ))}
      </dl>
    </div>
  );
}

const mostOwners = 4;

function ObjectBox(props: { placed: Placed; state: State; before?: State }): JSX.Element {
  const { ref, object, owners } = props.placed;
  const earlier = props.before?.objects[ref];
  const hasArrows = object.entries.some(({ value }) => "ref" in value);
  const isRow = !hasArrows && (object.shape === "sequence" || object.shape === "set");
  const hasShrunk = earlier && sizeOf(object) < sizeOf(earlier);
  const others = owners.length > mostOwners ? ` and ${owners.length - mostOwners} more` : "";
  return (
    <div class="box object" data-object={ref}>
      <h3>
        <span class={hasShrunk ? "changed" : undefined}>{object.type}</span>
        <span class="unseen">
          {" "}
          number {ref}
          {hasShrunk && ", just got shorter"}
        </span>
      </h3>
      {object.entries.length === 0 && !object.more && <p class="muted">empty</p>}
      <dl class={isRow ? "cells" : undefined}>
        {object.entries.map((entry, index) => (
          <Entry
            key={index}
            {...entry}
            state={props.state}
            isChanged={earlier !== undefined && !holds(earlier, entry)}
          />
        ))}
      </dl>
      {object.more ? <p class="muted">… {object.more} more</p> : null}
      {owners.length > 1 && (
        <p class="shared">
          Shared by {owners.slice(0, mostOwners).join(", ")}
          {others}
        </p>
      )}
    </div>
  );
}

function sizeOf({ entries, more = 0 }: HeapObject): number {
  return entries.length + more;
}

function holds({ entries }: HeapObject, { name, value }: Variable): boolean {
  return entries.some((entry) => entry.name === name && isSameValue(entry.value, value));
}

interface EntryProps {
  name: string;
  value: Value;
  state: State;
  isChanged: boolean;
}

function Entry({ name, value, state, isChanged }: EntryProps): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd class={isChanged ? "changed" : undefined}>
        {"text" in value ? (
          <bdi>{value.text}</bdi>
        ) : (
          <span class="dot" data-arrow={value.ref}>
            <span class="unseen">
              points to {state.objects[value.ref]?.type} number {value.ref}
            </span>
          </span>
        )}
        {isChanged && <span class="unseen">, just changed</span>}
      </dd>
    </div>
  );
}
