import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  anotherGo,
  levelNames,
  outcomeInWords,
  predictingOffer,
  stageNames,
  type Invitation,
  type Level,
} from "../../protocol/checkpoint";
import type { CheckpointView } from "../../protocol/methods";
import type { ViewAction } from "../../protocol/webview";
import {
  AnswerForm,
  Controls,
  Explanation,
  StepButton,
  type In,
  type Take,
} from "./checkpointParts";
import { Predicting } from "./predicting";
import { Verdicts } from "../checkpoint/verdicts";
import { Button, Words } from "../elements";

interface CheckpointProps {
  checkpoint: CheckpointView;
  act: (action: ViewAction) => Promise<boolean>;
  /** The host's own ways on, shown once the checkpoint is over. */
  children?: ComponentChildren;
}

export function Checkpoint({ checkpoint, act, children }: CheckpointProps): JSX.Element {
  const take: Take = (step) => act({ kind: "checkpoint", step });
  const { state, notice } = checkpoint;
  return (
    <section id="checkpoint" class="stack" aria-label="Checkpoint">
      {state === "offered" && (
        <Choice offer={checkpoint} take={take}>
          <StepButton take={take} step="finish">
            Skip
          </StepButton>
        </Choice>
      )}
      {state === "planning" && (
        <p class="row">
          <span class="muted">Preparing your checkpoint…</span>
          <StepButton take={take} step="finish">
            Stop here
          </StepButton>
        </p>
      )}
      {state === "asking" && <Stage key={checkpoint.stage} asking={checkpoint} take={take} />}
      {state === "teaching" && (
        <Controls>
          <Explanation teaching={checkpoint.teaching} />
          <div class="row">
            <StepButton take={take} step="continue" kind="primary">
              Close the book and go on
            </StepButton>
            <StepButton take={take} step="finish">
              Stop here
            </StepButton>
          </div>
        </Controls>
      )}
      {state === "predicting" && (
        <Predicting key={checkpoint.number} asked={checkpoint} take={take} />
      )}
      {state === "cleared" && <Cleared cleared={checkpoint} take={take} />}
      {state === "over" && <Over over={checkpoint} take={take} />}
      {notice && (
        <p class="card warning" role="alert">
          <Words text={notice} />
        </p>
      )}
      {state === "over" && children && <div class="row">{children}</div>}
    </section>
  );
}

function Choice(props: {
  offer: Invitation;
  take: Take;
  children?: ComponentChildren;
}): JSX.Element {
  const { offer, take, children } = props;
  const [picked, pick] = useState<Invitation["choice"]>();
  const choice = picked && (picked !== "predict" || offer.canPredict) ? picked : offer.choice;
  // With no model the levels are second best, and must not push the button out of sight.
  const barOf = (id: Level): string => (offer.judged || choice !== "predict" ? offer.bars[id] : "");
  const option = (id: Invitation["choice"], name: string, bar: string): JSX.Element => (
    <label key={id} class="choice">
      <input type="radio" name="level" checked={id === choice} onChange={() => pick(id)} />
      <span>
        <strong>{name}.</strong> <Words text={bar} />
      </span>
    </label>
  );
  return (
    <>
      <fieldset class="stack">
        <legend>
          <h2>Show that you understand it</h2>
        </legend>
        <p class="muted">A few minutes.</p>
        {offer.canPredict && option("predict", predictingOffer.name, predictingOffer.bar)}
        {!offer.judged && (
          <p class="muted">With no model these are self-checks, which earn no credit:</p>
        )}
        {(Object.keys(levelNames) as Level[]).map((id) => option(id, levelNames[id], barOf(id)))}
      </fieldset>
      {choice === "predict" && <p class="muted">{predictingOffer.approval}</p>}
      <div class="row">
        <Button
          kind="primary"
          onClick={() =>
            take(choice === "predict" ? { kind: choice } : { kind: "begin", level: choice })
          }
        >
          {choice === "predict" ? "Run my code and start" : "Start the checkpoint"}
        </Button>
        {children}
      </div>
    </>
  );
}

function Stage({ asking, take }: { asking: In<"asking">; take: Take }): JSX.Element {
  const { stage, waiting, teaching } = asking;
  return (
    <>
      {teaching && <Explanation teaching={teaching} />}
      <h2>
        {stageNames[stage]}{" "}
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
      <AnswerForm take={take}>
        {waiting === "for-retry" && (
          <StepButton take={take} step="retry" kind="secondary">
            Judge it again
          </StepButton>
        )}
        <StepButton take={take} step="explain">
          Just tell me
        </StepButton>
      </AnswerForm>
      {asking.bar && (
        <p class="muted">
          Your bar: <Words text={asking.bar} />
        </p>
      )}
    </>
  );
}

function Cleared({ cleared, take }: { cleared: In<"cleared">; take: Take }): JSX.Element {
  return (
    <div class="card complete" role="status">
      <h2>You cleared “{levelNames[cleared.level]}”</h2>
      <p>
        One step up is “{levelNames[cleared.next]}”: <Words text={cleared.nextBar} />
      </p>
      <div class="row">
        <StepButton take={take} step="step-up" kind="primary">
          Step up
        </StepButton>
        <StepButton take={take} step="finish">
          Finish here
        </StepButton>
      </div>
    </div>
  );
}

function Over({ over, take }: { over: In<"over">; take: Take }): JSX.Element {
  const { result, cleared, teaching, again, invitation, predictions } = over;
  return (
    <>
      <div role="status">
        <h2 class={result === "skipped" ? "muted" : "headline"}>
          Checkpoint · {outcomeInWords(over)}
        </h2>
        {cleared && <p>You cleared “{levelNames[cleared]}”.</p>}
      </div>
      {teaching && <Explanation teaching={teaching} />}
      <Verdicts {...over} />
      {again.includes("again") && (
        <div class="row">
          <StepButton take={take} step="again" kind="secondary">
            Another go
          </StepButton>
          <span class="muted">{anotherGo}</span>
        </div>
      )}
      {again.includes("predict") && (
        <p>
          <StepButton take={take} step="predict">
            {predictions.length > 0 ? "Predict new cases" : "Predict what your code does"}
          </StepButton>
          . <span class="muted">{predictingOffer.approval}</span>
        </p>
      )}
      {invitation && <Choice offer={invitation} take={take} />}
    </>
  );
}
