import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem, View } from "../../protocol/methods";
import { inputText, runKey, type RecordedRun, type ToStepperPage } from "../../protocol/stepper";
import { Button } from "../elements";
import { perform, send, useMessages, type Act } from "../host";
import { InputForm } from "./inputForm";
import { Prediction } from "./prediction";
import { Steps } from "./steps";
import "./stepper.css";

interface State {
  view?: View;
  run?: RecordedRun;
  /** Counts the learner's requests to type an input. */
  inputRequests: number;
}

const ranOutOfInput = /^EOFError|NoSuchElementException/;

/** Each run has a form of its own, which must not take the keyboard for an older request. */
function inputRequestsAfter(old: State, { view, focusInput }: ToStepperPage): number {
  if (focusInput) return old.inputRequests + 1;
  return view?.stepper?.id === old.view?.stepper?.id ? old.inputRequests : 0;
}

export function StepperPage(): JSX.Element {
  const [{ view, run, inputRequests }, setState] = useState<State>({ inputRequests: 0 });
  const [refusal, setRefusal] = useState<Problem>(null);
  useMessages<ToStepperPage>((message) => {
    if (message.type !== "stepper") return;
    setState((old) => ({
      view: message.view,
      run: message.run ?? (runKey(message.view) === runKey(old.view) ? old.run : undefined),
      inputRequests: inputRequestsAfter(old, message),
    }));
  });
  const act: Act = async (action) => {
    const problem = await perform(action);
    setRefusal(problem);
    // The control that was used is about to go, and the new run is read from the top.
    if (action.kind === "watch" && !problem && document.hasFocus())
      document.querySelector("h1")?.focus();
    return problem === null;
  };

  if (!view || view.closedBook) {
    return (
      <main id="stepper">
        <h1 class="unseen">Steps</h1>
        <p class="muted">
          {view
            ? "The book is closed, so the steps are put away for now."
            : "Open your file, then choose “Socratic: Watch it run” in the Command Palette."}
        </p>
      </main>
    );
  }
  const { stepper } = view;
  const file = view.files[0]?.path ?? "";
  const needsInput = !stepper || ranOutOfInput.test(run?.recording.error ?? "");
  return (
    <main id="stepper" onInput={() => send({ type: "typing" })}>
      <h1 tabIndex={-1}>
        {file} {stepper && <span class="muted">{inputText(stepper.input)}</span>}
      </h1>
      <div role="status" class="stack">
        {stepper?.state === "recording" && <p class="muted">Running your program, on a copy…</p>}
        {stepper?.problem && <p class="card warning">{stepper.problem}</p>}
        {stepper?.outdated && run && (
          <div class="card warning">
            <p>Your code has changed since this run. These are the steps of the old code.</p>
            <Button kind="link" onClick={() => act({ kind: "watch", input: stepper.input })}>
              Watch the new code run {inputText(stepper.input)}
            </Button>
          </div>
        )}
      </div>
      {refusal && (
        <p class="card warning" role="alert">
          {refusal}
        </p>
      )}
      {stepper && run && (
        <div class="run" key={`${view.id} ${stepper.id}`}>
          <Prediction view={view} act={act} />
          <Steps run={run} stepper={stepper} />
        </div>
      )}
      {view.actions.includes("watch") && (
        <InputForm
          key={`input ${view.id} ${stepper?.id}`}
          file={file}
          input={stepper?.input ?? view.watchInput ?? {}}
          isNeeded={needsInput}
          requests={inputRequests}
          act={act}
        />
      )}
    </main>
  );
}
