import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../protocol/methods";
import type { FromNotebookPage, NotebookState, ToNotebookPage } from "../../protocol/notebookPage";
import { checksSummary } from "../../protocol/wording";
import { Button } from "../elements";
import { send, shortcut, useMessages } from "../host";
import { StepperPage } from "../stepper/stepperPage";
import { TracePage } from "../trace/tracePage";
import { TutorPage } from "../../webview/tutor/tutorPage";
import { DialogCard } from "./dialogCard";
import { Listing } from "./listing";
import { ReadAloud } from "./readAloud";

type Part = "conversation" | "line" | "steps" | "trace";

const unanswered = {
  text: "The kernel has not answered yet. Wait for any cell that is running. After a restart, run %load_ext socratic_tutor again.",
  tone: "warning",
};

/** The Tutor view under a cell: one line while the work goes well, and the whole view when it does not. */
export function NotebookPage(): JSX.Element {
  const [{ isOpen, readsAloud, code, dialog, notice }, setState] = useState<NotebookState>({
    isOpen: false,
    readsAloud: false,
  });
  const [view, setView] = useState<View>();
  const [part, setPart] = useState<Part>("conversation");
  const [stepLine, setStepLine] = useState<number>();
  useMessages<ToNotebookPage>((message) => {
    if (message.type === "notebook") setState(message);
    if (message.type === "view") setView(message.view);
    if (message.type === "unanswered") setState((state) => ({ ...state, notice: unanswered }));
    if (message.type === "show") setPart(message.part);
    if (message.type === "line") setStepLine(message.line);
  });
  const { stepper, question } = view ?? {};
  const isWatched = Boolean(stepper?.requested && !stepper.outdated) && isLatest(view);
  useEffect(
    () => setPart(isWatched ? "steps" : "conversation"),
    [view?.id, stepper?.moves, isWatched],
  );
  // Words that the steps would hide must not be missed.
  useEffect(() => {
    if (view?.completion) setPart("conversation");
  }, [view?.completion]);

  useEffect(() => {
    if (part === "trace") send<FromNotebookPage>({ type: "want-trace" });
  }, [part, view?.id, view?.traceVersion]);

  const tab = (name: Part, label: string, isShown: boolean): JSX.Element => (
    <Button kind="link" pressed={isShown} onClick={() => setPart(name)}>
      {label}
    </Button>
  );
  const showsTrace = part === "trace" && !view?.closedBook;
  const showsSteps = part === "steps" && stepper !== undefined;
  const cue = part === "line" ? question?.cue : undefined;
  return (
    <div class={view || notice ? "notebook" : undefined}>
      {view && (
        <header class="row">
          <strong>Socratic Tutor</strong>
          {!isOpen && <Summary view={view} />}
          {isOpen && (
            <>
              {tab("conversation", "Conversation", !showsSteps && !showsTrace)}
              {stepper && tab("steps", "Steps", showsSteps)}
              {!view.closedBook && tab("trace", "What was sent", showsTrace)}
            </>
          )}
          <span class="row end">
            {isOpen && (
              <>
                <ReadAloud isOn={readsAloud} />
                <Button kind="link" onClick={shortcut("chooseModel")}>
                  Model
                </Button>
              </>
            )}
            <Button
              kind="link"
              expanded={isOpen}
              onClick={() => send<FromNotebookPage>({ type: "open", isOpen: !isOpen })}
            >
              {isOpen ? "Hide" : "Open"}
            </Button>
          </span>
        </header>
      )}
      {notice && (
        <p role="status" class={notice.tone === "warning" ? "notice card warning" : "notice muted"}>
          {notice.text}
        </p>
      )}
      {dialog && <DialogCard key={dialog.id} dialog={dialog} />}
      {isOpen && cue && code && <Listing code={code} from={cue.start} to={cue.end} />}
      <div hidden={!isOpen || showsSteps || showsTrace}>
        <TutorPage />
      </div>
      <div hidden={!isOpen || !showsSteps} class="steps">
        {showsSteps && code && !stepper.outdated && (
          <Listing code={code} from={stepLine} to={stepLine} />
        )}
        <StepperPage />
      </div>
      <div hidden={!isOpen || !showsTrace}>
        <TracePage />
      </div>
    </div>
  );
}

/** Once the talk has moved on, the steps would only hide it. */
function isLatest(view: View | undefined): boolean {
  const lastTurn = view?.dialogue.findLast((turn) => turn.role === "tutor")?.id ?? 0;
  return Boolean(view?.stepper?.predicting) || lastTurn <= (view?.stepper?.turn ?? 0);
}

function Summary({ view: { status, checks, checksOnOffer, phase } }: { view: View }): JSX.Element {
  const isActive = phase === "active";
  return (
    <>
      <span class="muted" id="summary">
        {status.label}.{" "}
        {isActive && checks.report && !checks.running && checksSummary(checks.report)}
      </span>
      {isActive && checksOnOffer && (
        <Button kind="link" onClick={shortcut("setUpChecks")}>
          Set up checks
        </Button>
      )}
    </>
  );
}
