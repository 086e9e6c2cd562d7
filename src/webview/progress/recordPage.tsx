import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { completionNames, outcomeInWords, type ReasoningRecord } from "../../protocol/checkpoint";
import type { FromProgressPage, RecordPage } from "../../protocol/progress";
import { Listing } from "../checkpoint/listing";
import { Verdicts } from "../checkpoint/verdicts";
import { Button, Code, Words } from "../elements";
import { send } from "../host";
import { Markdown } from "../markdown";
import { day } from "./dates";

/** One session's story, from the first attempt to the checkpoint. */
export function Record({ page }: { page: RecordPage }): JSX.Element {
  const top = useRef<HTMLElement>(null);
  useEffect(() => {
    top.current?.querySelector("button")?.focus();
    scrollTo(0, 0);
  }, []);
  return (
    <article id="record" ref={top}>
      <div class="row spread">
        <Button kind="link" onClick={() => send<FromProgressPage>({ type: "show-record" })}>
          Back to Progress
        </Button>
        {"record" in page && (
          <Button kind="link" onClick={() => send<FromProgressPage>({ type: "save-record" })}>
            Save a copy
          </Button>
        )}
      </div>
      {"record" in page ? (
        <Story record={page.record} startedAt={page.startedAt} />
      ) : (
        <p role="alert">{page.problem}</p>
      )}
    </article>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Story({ record, startedAt }: { record: ReasoningRecord; startedAt: number }): JSX.Element {
  const { title, task, firstAttempt, gap, steps, finalCode, completion, otherSurfaces } = record;
  const hasCheckpoint =
    [record.inspection, record.selfChecks, record.predictions].flat().length > 0;
  return (
    <>
      <h1>
        Reasoning record{title && `: ${title}`} <span class="muted">· {day(startedAt)}</span>
      </h1>
      {task && (
        <Part title="The task">
          <Markdown text={task} />
        </Part>
      )}
      {firstAttempt && firstAttempt !== finalCode && (
        <Part title="Your first attempt">
          <Code label="Your first attempt">{firstAttempt}</Code>
        </Part>
      )}
      {gap && (
        <Part title="The gap, as the model read it">
          <p>
            <Words text={gap} />
          </p>
        </Part>
      )}
      <Part title="The help, and what you did with it">
        {steps.length === 0 && <p>The tutor asked nothing.</p>}
        {steps.map((step, at) => (
          <Step key={at} step={step} number={at + 1} />
        ))}
        {record.sawReference && <p>A reference approach was shown.</p>}
        {otherSurfaces.length > 0 && (
          <p class="muted">
            The tutor’s words also went to places that it cannot clear: {otherSurfaces.join("; ")}.
          </p>
        )}
      </Part>
      <Part title="Where you landed">
        <Code label="Where you landed">{finalCode}</Code>
        <p>
          {completion ? completionNames[completion] : "Not completed."}
          {record.assisted && " Recorded as assisted."}
        </p>
      </Part>
      {hasCheckpoint && (
        <Part
          title={
            record.result === "skipped" ? "Checkpoint" : `Checkpoint: ${outcomeInWords(record)}`
          }
        >
          <Verdicts {...record} />
          {record.explained.map(({ prompt, text }, at) => (
            <div key={at} class="card">
              <p class="muted lines">
                <Words text={prompt} />
              </p>
              <p class="lines">
                The tutor explained: <Words text={text} />
              </p>
            </div>
          ))}
        </Part>
      )}
    </>
  );
}

function Step({
  step,
  number,
}: {
  step: ReasoningRecord["steps"][0];
  number: number;
}): JSX.Element {
  const lines = step.change.split("\n");
  const side = (label: string, sign: string): JSX.Element | false => {
    const changed = lines.filter((line) => line.startsWith(sign));
    return (
      changed.length > 0 && (
        <div>
          <p class="muted">{label}</p>
          <Listing
            label={`${label}, after help ${number}`}
            lines={changed.map((line) => ({ text: line.slice(1), changed: true }))}
            isOld={sign === "-"}
          />
        </div>
      )
    );
  };
  return (
    <div class="card question">
      <p>
        <span class="muted">Tutor: </span>
        <Words text={step.help} />
      </p>
      {step.answers.map((answer, at) => (
        <p key={at}>
          <span class="muted">You: </span>
          <Words text={answer} />
        </p>
      ))}
      {step.change && (
        <div class="before-after">
          {side("You took out", "-")}
          {side("You put in", "+")}
        </div>
      )}
    </div>
  );
}
