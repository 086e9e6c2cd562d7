import type { JSX } from "preact";
import { markings, versionInWords } from "../../protocol/checkpoint";
import { Words } from "../elements";
import { Listing } from "../checkpoint/listing";
import {
  AnswerForm,
  Controls,
  HandbookPage,
  StepButton,
  type In,
  type Take,
} from "./checkpointParts";

type Marked = NonNullable<In<"predicting">["marked"]>;

export function Predicting({ asked, take }: { asked: In<"predicting">; take: Take }): JSX.Element {
  const { number, total, code, firstLine, changedLine, question, marked } = asked;
  const version = versionInWords(asked);
  const lines = code
    .split("\n")
    .map((text, at) => ({ text, changed: firstLine + at === changedLine }));
  return (
    <>
      <h2>
        Predict{" "}
        <span class="muted">
          ({number} of {total})
        </span>
      </h2>
      <p>{version}:</p>
      <Listing label={version} lines={lines} firstLine={firstLine} />
      <p id="prompt" class="card question lines" aria-live="polite">
        <Words text={question} />
      </p>
      <div role="status">{marked && <Marking marked={marked} />}</div>
      {marked ? (
        <Controls>
          <div class="row">
            <StepButton take={take} step="continue" kind="primary">
              {number < total ? "Next" : "Finish"}
            </StepButton>
          </div>
          <details open={marked.result !== "right"}>
            <summary>What each line did</summary>
            <Steps steps={marked.steps} />
          </details>
          <HandbookPage page={marked.page} />
        </Controls>
      ) : (
        <AnswerForm take={take} isValue>
          <StepButton take={take} step="explain">
            Show me
          </StepButton>
        </AnswerForm>
      )}
    </>
  );
}

function Marking({ marked: { result, said, fact } }: { marked: Marked }): JSX.Element {
  return (
    <div class={`card verdict ${result === "right" ? "good" : "wrong"}`}>
      <p>
        <strong>{markings[result].headline}</strong>
      </p>
      <p>
        {result === "wrong" && said && (
          <>
            You said <code>{said}</code>.{" "}
          </>
        )}
        <Words text={fact} />
      </p>
    </div>
  );
}

function Steps({ steps: { start, rows, cut, ending } }: Pick<Marked, "steps">): JSX.Element {
  return (
    <div class="run-steps stack" tabIndex={0} role="group" aria-label="The steps of the run">
      <table>
        <thead>
          <tr>
            <th>Line</th>
            <th>What it did</th>
          </tr>
        </thead>
        <tbody>
          {start && (
            <tr>
              <td>Start</td>
              <td>{start}</td>
            </tr>
          )}
          {rows.map(({ line, changed, printed }, at) => (
            <tr key={at}>
              <td>{line}</td>
              <td>{[changed, printed && `printed ${printed}`].filter(Boolean).join(", ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        {cut && "The program ran on. "}
        {ending}
      </p>
    </div>
  );
}
