import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FromProgressPage, ProgressReport, TaskDone } from "../../protocol/progress";
import { BeforeAndAfter } from "../checkpoint/listing";
import { Button, Words } from "../elements";
import { send } from "../host";
import { day } from "./dates";
import { practise } from "./practise";

const firstTasks = 3;
const firstBeliefs = 2;
const moreAtOnce = 20;

const endings: Record<NonNullable<TaskDone["completion"]>, string> = {
  verified: "Passed the checks",
  "generated-checks": "Passed the model’s cases",
  judged: "Judged complete",
  "self-declared": "Marked done",
  "gave-up": "Ended to see an approach",
};

export function WorkDone({ report }: { report: ProgressReport }): JSX.Element {
  const { tasks, beliefs, finished } = report.done;
  const [more, setMore] = useState(0);
  const totals: [number, string, string][] = [
    [finished, "task finished", "tasks finished"],
    [tasks.flatMap(({ bugs }) => bugs).length, "bug fixed", "bugs fixed"],
    [beliefs.length, "belief changed", "beliefs changed"],
    [tasks.reduce((sum, it) => sum + it.predicted, 0), "right prediction", "right predictions"],
  ];
  const latestWithBug = tasks.find(({ bugs }) => bugs.length > 0);
  const isCut = tasks.length > firstTasks + more || beliefs.length > firstBeliefs + more;
  return (
    <section id="done" class="stack" aria-labelledby="done-heading">
      <h2 id="done-heading">What you have done</h2>
      {tasks.length === 0 && (
        <p class="muted">
          Each task that you finish will be here, with the bugs that you fixed on the way.
        </p>
      )}
      <ul class="totals">
        {totals
          .filter(([count]) => count > 0)
          .map(([count, one, many]) => (
            <li key={one}>
              <strong>{count}</strong> {count === 1 ? one : many}
            </li>
          ))}
      </ul>
      <ul class="stack">
        {beliefs.slice(0, firstBeliefs + more).map(({ about, time, before, after }) => (
          <li key={`${about} ${time}`} class="card complete">
            <h3>
              You changed your mind about {about} <span class="muted">· {day(time)}</span>
            </h3>
            <p>
              <span class="muted">At first: </span>
              <q>
                <Words text={before} />
              </q>
            </p>
            <p>
              <span class="muted">Then: </span>
              <q>
                <Words text={after} />
              </q>
            </p>
          </li>
        ))}
        {tasks.slice(0, firstTasks + more).map((task) => (
          <Task key={task.session} task={task} report={report} isOpen={task === latestWithBug} />
        ))}
      </ul>
      {isCut && (
        <p>
          <Button kind="link" onClick={() => setMore(more + moreAtOnce)}>
            Show earlier work
          </Button>
        </p>
      )}
    </section>
  );
}

interface TaskProps {
  task: TaskDone;
  report: ProgressReport;
  /** Its first fix is shown without a click. */
  isOpen: boolean;
}

function Task({ task, report, isOpen }: TaskProps): JSX.Element {
  const { session, title, time, completion, assisted, bugs, checkpoint, unsettled } = task;
  const { card, concepts, language } = report;
  const isFinished = completion !== undefined && completion !== "gave-up";
  const facts = [
    day(time),
    completion ? endings[completion] : "Not finished yet",
    isFinished && assisted && "assisted",
    checkpoint === "met" && "checkpoint met",
  ];
  const concept = concepts.find(({ id }) => id === unsettled);
  const newCase = concept?.exercises.find(({ done }) => !done);
  return (
    <li class={isFinished ? "card complete" : "card"}>
      <div class="row spread">
        <h3>
          <Words text={title} />
        </h3>
        <Button
          kind="link"
          label={`Reasoning record: ${title}`}
          onClick={() => send<FromProgressPage>({ type: "show-record", session })}
        >
          Reasoning record
        </Button>
      </div>
      <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      {bugs.map(({ obstacle, about, question, change }, at) => {
        const isDue = card?.session === session && card.obstacle === obstacle;
        return (
          <details key={at} open={isOpen && at === 0 && !isDue}>
            <summary>
              You fixed a bug{about && `: ${about}`}
              {obstacle === undefined && ", on your own"}
              {isDue && " (due for recall: try that before you look)"}
            </summary>
            <div class="stack">
              {question && (
                <p class="muted">
                  The tutor asked: <Words text={question} />
                </p>
              )}
              <BeforeAndAfter bug={change} />
            </div>
          </details>
        );
      })}
      {concept && newCase && (
        <p>
          Another go at {concept.title}, on a new case:{" "}
          <Button kind="link" onClick={() => practise(newCase, language)}>
            {newCase.title}
          </Button>
        </p>
      )}
    </li>
  );
}
