import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CheckpointView } from "../../protocol/methods";
import { Button, Words } from "../elements";
import { shortcut, type Act } from "../host";

type In<State> = Extract<CheckpointView, { state: State }>;
type Level = In<"cleared">["level"];

const levels: Record<Level, string> = {
  explain: "Explain it",
  apply: "Apply it",
  retain: "Keep it",
};
const stages = { explain: "Explain", transfer: "Transfer", "closed-book": "Closed book" };
const marks = { demonstrated: "✓", contradicted: "✗", missing: "○" };
const results = {
  met: "Met",
  "not-met": "Not met",
  "self-checked": "Self-checked",
  skipped: "Skipped",
};

export function Checkpoint({
  checkpoint,
  act,
}: {
  checkpoint: CheckpointView;
  act: Act;
}): JSX.Element {
  return (
    <section id="checkpoint" class="stack" aria-label="Checkpoint">
      {checkpoint.state === "offered" && <Invitation offer={checkpoint} act={act} />}
      {checkpoint.state === "planning" && <p class="muted">Preparing your checkpoint…</p>}
      {checkpoint.state === "asking" && (
        <Stage key={checkpoint.stage} asking={checkpoint} act={act} />
      )}
      {checkpoint.state === "cleared" && <Cleared cleared={checkpoint} act={act} />}
      {checkpoint.state === "over" && <Inspection over={checkpoint} />}
      {checkpoint.notice && (
        <p class="card warning" role="alert">
          <Words text={checkpoint.notice} />
        </p>
      )}
    </section>
  );
}

function Invitation({ offer, act }: { offer: In<"offered">; act: Act }): JSX.Element {
  const [level, setLevel] = useState<Level>("apply");
  return (
    <>
      <fieldset class="stack">
        <legend>
          <h2>Show that you understand it</h2>
        </legend>
        <p class="muted">
          A few minutes.
          {!offer.judged && " With no model these are self-checks, which earn no credit."}
        </p>
        {(Object.keys(levels) as Level[]).map((id) => (
          <label key={id} class="choice">
            <input type="radio" name="level" checked={id === level} onChange={() => setLevel(id)} />
            <span>
              <strong>{levels[id]}.</strong> <Words text={offer.bars[id]} />
            </span>
          </label>
        ))}
      </fieldset>
      <div class="row">
        <Button
          kind="primary"
          onClick={() => act({ kind: "checkpoint", step: { kind: "begin", level } })}
        >
          Start the checkpoint
        </Button>
        <Skip act={act} label="Skip" />
      </div>
    </>
  );
}

function Skip({ act, label }: { act: Act; label: string }): JSX.Element {
  return (
    <Button kind="link" onClick={() => act({ kind: "checkpoint", step: { kind: "finish" } })}>
      {label}
    </Button>
  );
}

function Stage({ asking, act }: { asking: In<"asking">; act: Act }): JSX.Element {
  const [draft, setDraft] = useState("");
  const { stage, waiting } = asking;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await act({ kind: "checkpoint", step: { kind: "answer", text: draft } })) setDraft("");
  };
  return (
    <>
      <h2>
        {stages[stage]}{" "}
        <span class="muted">
          ({asking.stages.indexOf(stage) + 1} of {asking.stages.length}
          {!asking.judged && ", self-check"})
        </span>
      </h2>
      {stage === "closed-book" && (
        <p class="muted">All that the tutor said is put away until you answer.</p>
      )}
      <p id="prompt" class="card question lines" aria-live="polite">
        <Words text={asking.prompt} />
      </p>
      {asking.lastAnswer && (
        <p class="said">
          <span class="who">You</span>
          <Words text={asking.lastAnswer} />
        </p>
      )}
      <div role="status">
        {waiting === "for-model" && <span class="muted">Reading your answer…</span>}
        {waiting === "no" && asking.followUp && (
          <p class="card question">
            <Words text={asking.followUp} />
          </p>
        )}
      </div>
      <form onSubmit={(event) => void submit(event)}>
        <textarea
          rows={4}
          autofocus={document.hasFocus()}
          aria-label="Your answer, in your own words"
          aria-describedby="prompt"
          placeholder="In your own words"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <div class="row">
          <button type="submit" class="primary">
            Answer
          </button>
          {waiting === "for-retry" && (
            <Button onClick={() => act({ kind: "checkpoint", step: { kind: "retry" } })}>
              Judge it again
            </Button>
          )}
          <Skip act={act} label="Stop here" />
        </div>
      </form>
      {asking.bar && (
        <p class="muted">
          Your bar: <Words text={asking.bar} />
        </p>
      )}
    </>
  );
}

function Cleared({ cleared, act }: { cleared: In<"cleared">; act: Act }): JSX.Element {
  return (
    <div class="card complete" role="status">
      <h2>You cleared “{levels[cleared.level]}”</h2>
      <p>
        One step up is “{levels[cleared.next]}”: <Words text={cleared.nextBar} />
      </p>
      <div class="row">
        <Button
          kind="primary"
          onClick={() => act({ kind: "checkpoint", step: { kind: "step-up" } })}
        >
          Step up
        </Button>
        <Skip act={act} label="Finish here" />
      </div>
    </div>
  );
}

function Inspection({ over }: { over: In<"over"> }): JSX.Element {
  const heading =
    over.level && over.inspection.length > 0
      ? `${results[over.result]}: ${levels[over.level]}`
      : results[over.result];
  return (
    <>
      <div role="status">
        <h2 class={over.result === "skipped" ? "muted" : "headline"}>Checkpoint · {heading}</h2>
      </div>
      {over.inspection.map(({ concept, title, stages: verdicts }) => (
        <div key={concept} class="stack">
          <h3>{title}</h3>
          {verdicts.map(({ stage, verdict, words, earlier, rejected }) => (
            <div key={stage} class={`card verdict ${verdict}`}>
              <p>
                <span aria-hidden="true">{marks[verdict]} </span>
                <strong>{stages[stage]}:</strong> {verdict}
              </p>
              {words ? (
                <q>
                  <Words text={words} />
                </q>
              ) : (
                <p class="muted">Not answered.</p>
              )}
              {earlier && (
                <p class="muted">
                  At first you wrote{" "}
                  <q>
                    <Words text={earlier} />
                  </q>
                  , which contradicts it.
                </p>
              )}
              {rejected.length > 0 && (
                <p class="muted">The model's verdict was turned down. {rejected.join(" ")}</p>
              )}
            </div>
          ))}
        </div>
      ))}
      {over.selfChecks.map(({ stage, answer }) => (
        <p key={stage} class="said">
          <span class="who">{stages[stage]}, not judged</span>
          <Words text={answer} />
        </p>
      ))}
      <div class="row">
        <Button kind="link" onClick={shortcut("record")}>
          Reasoning record
        </Button>
        <Button kind="link" onClick={shortcut("showProgress")}>
          What to practise next
        </Button>
      </div>
    </>
  );
}
