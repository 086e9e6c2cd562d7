import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { FromProgressPage, ProgressReport, ToProgressPage } from "../../protocol/progress";
import { Button } from "../elements";
import { send, useMessages } from "../host";
import { ConceptDetail } from "./conceptDetail";
import { day } from "./evidenceList";
import { KnowledgeMap } from "./knowledgeMap";
import { NextStep } from "./nextStep";
import "./progress.css";
import { RecallStep } from "./recallStep";

type Shown = Exclude<ToProgressPage, { type: "recall-problem" }>;

export function ProgressPage(): JSX.Element {
  const [shown, setShown] = useState<Shown>();
  const [problem, setProblem] = useState<string>();
  useMessages<ToProgressPage>((message) => {
    setProblem(message.type === "recall-problem" ? message.problem : undefined);
    if (message.type !== "recall-problem") setShown(message);
  });
  return (
    <main id="progress">
      <h1>Progress</h1>
      {shown === undefined && <p class="muted">Reading your journals…</p>}
      {shown?.type === "closed" && (
        <p role="status">This view is closed until the checkpoint’s closed-book stage is over.</p>
      )}
      {shown?.type === "failed" && (
        <p role="alert">
          Your progress could not be worked out. {shown.why}{" "}
          <Button kind="link" onClick={() => send<FromProgressPage>({ type: "ready" })}>
            Try again
          </Button>
        </p>
      )}
      {shown?.type === "progress" && <Report report={shown.report} problem={problem} />}
    </main>
  );
}

interface ReportProps {
  report: ProgressReport;
  /** Why the last recall was not saved. */
  problem: string | undefined;
}

function Report({ report, problem }: ReportProps): JSX.Element {
  const [selected, setSelected] = useState<string>();
  const mapColumn = useRef<HTMLDivElement>(null);
  const concept = report.concepts.find(({ id }) => id === selected);
  const close = (): void => {
    mapColumn.current?.querySelector<SVGElement>('.concept[aria-pressed="true"]')?.focus();
    setSelected(undefined);
  };
  return (
    <div class="columns">
      <NextSteps report={report} problem={problem} />
      <div ref={mapColumn} class="stack" onKeyDown={({ key }) => key === "Escape" && close()}>
        <KnowledgeMap concepts={report.concepts} selected={selected} onSelect={setSelected} />
        <div class="dock" aria-live="polite">
          {concept && (
            <ConceptDetail key={concept.id} concept={concept} report={report} onClose={close} />
          )}
        </div>
      </div>
    </div>
  );
}

function NextSteps({ report, problem }: ReportProps): JSX.Element {
  const { concepts, recommendations, card, nextCardAt, taskOpen, journalOn, unreadable } = report;
  const steps = recommendations.map((step) => (
    <NextStep key={step.exercise.id} step={step} report={report} />
  ));
  if (card) {
    const key = `${card.session} ${card.obstacle} ${card.reviews}`;
    const pressing = recommendations.filter((step) => step.beforeReview).length;
    steps.splice(pressing, 0, <RecallStep key={key} card={card} problem={problem} />);
  }
  return (
    <section class="stack" aria-labelledby="next-heading">
      <h2 id="next-heading">What to do next</h2>
      {concepts.every(({ estimate }) => !estimate) && (
        <p class="muted">
          The map fills in as you pass an exercise’s checks or explain an idea in a checkpoint.
          Start here, or select any concept on the map.
        </p>
      )}
      {taskOpen && <p class="muted">The task that you are on will show here once it is over.</p>}
      {steps.length > 0 ? (
        <ol class="stack">{steps}</ol>
      ) : (
        <p>You have done every exercise here. Start the tutor on work of your own.</p>
      )}
      {nextCardAt !== undefined && <p class="muted">Your next recall is on {day(nextCardAt)}.</p>}
      {!journalOn && (
        <p class="muted">
          The journal is off, so new work adds nothing here and no recall is offered. The setting is{" "}
          <code>socratic.journal</code>.
        </p>
      )}
      {unreadable.length > 0 && (
        <details>
          <summary>
            {unreadable.length} {unreadable.length === 1 ? "journal" : "journals"} could not be read
            in full
          </summary>
          <ul class="stack">
            {unreadable.map(({ name, why }) => (
              <li key={name}>
                <code>{name}</code> {why}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
