import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { View } from "../../protocol/methods";
import {
  ending,
  loopsIn,
  stateAt,
  type FromStepperPage,
  type RecordedRun,
} from "../../protocol/stepper";
import { Code } from "../elements";
import { send } from "../host";
import { CallTree, flatCalls } from "./callTree";
import { Controls } from "./controls";
import { Memory } from "./memory";
import { LoopTable } from "./loopTable";
import { whatHappened } from "./whatHappened";

interface Props {
  run: RecordedRun;
  stepper: NonNullable<View["stepper"]>;
}

const shownOutput = 2_000;
const shownCode = 200;

/** One moment of a run. The position after the last step is its end. */
export function Steps({ run, stepper }: Props): JSX.Element {
  const { steps, output, errorLine, outcome, stepsCut } = run.recording;
  const last = stepper.predicting ? steps.length - 1 : steps.length;
  // The learner's own position holds until the tutor points somewhere.
  const [own, setOwn] = useState<{ moves: number; step: number }>();
  const isOwn = own?.moves === stepper.moves;
  const step = Math.min(isOwn ? own.step : stepper.step, last);
  const goTo = (to: number): void =>
    setOwn({ moves: stepper.moves, step: Math.max(0, Math.min(to, last)) });

  const lines = useMemo(() => run.code.split("\n"), [run]);
  const loops = useMemo(() => loopsIn(run), [run]);
  const calls = useMemo(() => flatCalls(run), [run]);
  const jumps = useMemo(
    () => ({
      pass: loops.flatMap(({ passes }) => passes.map(({ firstStep }) => firstStep)),
      call: calls.map(({ call }) => call.firstStep),
    }),
    [loops, calls],
  );

  const isEnd = step === steps.length;
  const line = isEnd ? errorLine : steps[step]?.line;
  const scroll = isOwn || stepper.requested;
  useEffect(() => send<FromStepperPage>({ type: "line", line, scroll }), [run, line, step]);

  const position = isEnd
    ? "The end"
    : `Step ${step + 1}${stepper.predicting ? "" : ` of ${steps.length}`}`;
  const code = line === undefined ? "" : (lines[line - 1] ?? "").trim().slice(0, shownCode);
  const printed = isEnd ? output : output.slice(0, steps[step]?.printed);
  // A run that was stopped may have no last state, and then its last step is the nearest thing.
  const drawn = stateAt(run, step) ? step : step - 1;
  return (
    <>
      <div class="now stack">
        {steps.length > 0 && (
          <Controls step={step} last={last} position={position} jumps={jumps} goTo={goTo} />
        )}
        <div id="moment" role="status" aria-atomic="true">
          <span class="unseen">
            {position}. {whatHappened(run, step)}{" "}
          </span>
          {isEnd && <p class={`ending ${outcome}`}>{ending(run.recording)}</p>}
          {line !== undefined && (
            <p class="line">
              <span class="muted">
                {isEnd ? "Line" : "Next, line"} {line}:{" "}
              </span>
              <code>{code}</code>
            </p>
          )}
        </div>
      </div>
      {stepper.predicting && step === last && (
        <p class="muted">
          The run waits here for your prediction.{step > 0 && " You can step back."}
        </p>
      )}
      {isEnd && stepsCut && (
        <p class="muted">Only the first {steps.length} steps were kept. The program ran on.</p>
      )}
      <CallTree calls={calls} run={run} step={step} goTo={goTo} />
      <Memory run={run} step={drawn} />
      <LoopTable loops={loops} run={run} step={isEnd && stepsCut ? step - 1 : step} goTo={goTo} />
      {printed !== "" && (
        <section id="output" class="stack">
          <h2>Printed{isEnd ? "" : " so far"}</h2>
          <Code label="What the program printed">
            {printed.length > shownOutput ? `…${printed.slice(-shownOutput)}` : printed}
          </Code>
        </section>
      )}
    </>
  );
}
