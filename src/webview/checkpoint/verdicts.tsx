import type { JSX } from "preact";
import {
  markings,
  stageNames,
  verdictInWords,
  versionInWords,
  type ReasoningRecord,
} from "../../protocol/checkpoint";
import { Words } from "../elements";
import "./checkpoint.css";

type Found = Pick<ReasoningRecord, "inspection" | "selfChecks" | "predictions">;

/** What a checkpoint found, each verdict beside the learner's own words. */
export function Verdicts({ inspection, selfChecks, predictions }: Found): JSX.Element {
  return (
    <>
      {inspection.map(({ concept, title, stages }) => (
        <div key={concept} class="stack">
          <h3>{title}</h3>
          {stages.map((found) => (
            <StageVerdict key={found.stage} found={found} />
          ))}
        </div>
      ))}
      {selfChecks.map(({ stage, answer }) => (
        <p key={stage} class="said">
          <span class="who">{stageNames[stage]}, not judged</span>
          <Words text={answer} />
        </p>
      ))}
      {predictions.map((one, at) => (
        <div key={at} class={`card verdict ${one.result === "right" ? "good" : "open"}`}>
          <p>
            <span aria-hidden="true">{markings[one.result].mark} </span>
            <strong>{versionInWords(one)}</strong>
          </p>
          <p class="muted">
            <Words text={one.question} />
          </p>
          <p>
            {one.said && (
              <>
                You said <code>{one.said}</code>.{" "}
              </>
            )}
            {one.result === "right" ? "That is right." : <Words text={one.fact} />}
          </p>
        </div>
      ))}
    </>
  );
}

function StageVerdict({ found }: { found: Found["inspection"][0]["stages"][0] }): JSX.Element {
  const { mark, tone, headline, notes } = verdictInWords(found);
  return (
    <div class={`card verdict ${tone}`}>
      <p>
        <span aria-hidden="true">{mark} </span>
        <strong>{stageNames[found.stage]}:</strong> {headline}
      </p>
      {notes.map(({ lead, words }, at) => (
        <p key={at}>
          {lead && <span class="muted">{lead} </span>}
          {words && (
            <q>
              <Words text={words} />
            </q>
          )}
        </p>
      ))}
    </div>
  );
}
