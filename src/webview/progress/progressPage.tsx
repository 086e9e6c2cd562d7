import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FromProgressPage, ProgressReport, ToProgressPage } from "../../protocol/progress";
import { Button } from "../elements";
import { send, useMessages } from "../host";
import { upcoming } from "./dates";
import { KnowledgeMap } from "./knowledgeMap";
import { NextStep } from "./nextStep";
import "./progress.css";
import { QuickQuestions } from "./quickQuestions";
import { RecallStep } from "./recallStep";
import { Record } from "./recordPage";
import { WorkDone } from "./workDone";

type Shown = Exclude<ToProgressPage, { type: "recall-problem" }>;

export function ProgressPage(): JSX.Element {
  const [shown, setShown] = useState<Shown>();
  const [problem, setProblem] = useState<string>();
  useMessages<ToProgressPage>((message) => {
    setProblem(message.type === "recall-problem" ? message.problem : undefined);
    if (message.type !== "recall-problem") setShown(message);
  });
  const record = shown?.type === "progress" ? shown.record : undefined;
  return (
    <main id="progress" class={record && "on-record"}>
      {record ? <Record page={record} /> : <h1>Progress</h1>}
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
  return (
    <div class="columns">
      <WorkDone report={report} />
      <NextSteps report={report} problem={problem} />
      <KnowledgeMap report={report} />
    </div>
  );
}

const longestTimerMs = 2 ** 31 - 1;

/** The card takes this line's place when its time comes, with no need to open the page again. */
function NextRecall({ at }: { at: number }): JSX.Element {
  useEffect(() => {
    const wait = Math.min(longestTimerMs, Math.max(0, at - Date.now()) + 1000);
    const timer = setTimeout(() => send<FromProgressPage>({ type: "ready" }), wait);
    return () => clearTimeout(timer);
  }, [at]);
  return <p class="muted">Your next recall is {upcoming(at, Date.now())}.</p>;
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
    <section class="stack next" aria-labelledby="next-heading">
      <h2 id="next-heading">What to do next</h2>
      {concepts.every(({ state }) => state === "unseen") && (
        <p class="muted">
          The map fills in as you fix bugs, pass an exercise’s checks and take checkpoints. Start
          here, or select any concept on the map.
        </p>
      )}
      {taskOpen && <p class="muted">The task that you are on will show here once it is over.</p>}
      {steps.length > 0 ? (
        <ol class="stack">{steps}</ol>
      ) : (
        <p>You have done every exercise here. Start the tutor on work of your own.</p>
      )}
      <QuickQuestions report={report} />
      {nextCardAt !== undefined && <NextRecall at={nextCardAt} />}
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
