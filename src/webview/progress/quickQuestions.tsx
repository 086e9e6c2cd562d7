import type { JSX } from "preact";
import type { FromProgressPage, ProgressReport } from "../../protocol/progress";
import { Button } from "../elements";
import { send } from "../host";

/** Without a concept, the tutor chooses. */
export function openQuestions(concept?: string): void {
  send<FromProgressPage>({ type: "questions", concept });
}

export function QuickQuestions({ report }: { report: ProgressReport }): JSX.Element {
  const { questionsDue: due, taskOpen } = report;
  return (
    <div class="card" id="quick-questions">
      <div class="row spread">
        <h3>Quick questions</h3>
        {!taskOpen && (
          <Button label="Start quick questions" onClick={() => openQuestions()}>
            Start
          </Button>
        )}
      </div>
      <p>
        Predict what a few lines do, catch a bug, or put lines in order.
        {taskOpen && " They wait until your task is over."}
        {!taskOpen && due > 0 && ` ${due} that you missed ${due === 1 ? "is" : "are"} due again.`}
      </p>
    </div>
  );
}
