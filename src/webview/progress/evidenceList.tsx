import type { JSX } from "preact";
import type { Observation } from "../../protocol/progress";
import { Words } from "../elements";
import { day } from "./dates";

const happenings: Record<Observation["kind"], string> = {
  solved: "Passed the checks on your own",
  "solved-with-help": "Passed the checks, with help",
  obstacle: "Came up in your work",
  fixed: "Fixed your own bug",
  predicted: "Predicted what your code does",
  mispredicted: "Expected something else of your code",
  practised: "Answered rightly",
  "practice-missed": "Missed a question",
  demonstrated: "Demonstrated",
  contradicted: "Did not hold",
  missing: "Not shown",
};

const stages: Record<NonNullable<Observation["stage"]>, string> = {
  explain: "when explaining",
  transfer: "in a changed problem",
  "closed-book": "with the book closed",
};

const notCounted: Record<NonNullable<Observation["whyNotCounted"]>, string> = {
  neutral: "counts neither way",
  repeat: "a repeat, not counted",
  "by-trial": "after many tries, not counted",
  "just-explained": "just explained, not counted",
};

interface EvidenceProps {
  evidence: Observation[];
  /** Names the concept of each, where they may differ. */
  titleOf?: (concept: string) => string;
}

export function EvidenceList({ evidence, titleOf }: EvidenceProps): JSX.Element {
  return (
    <ul class="stack evidence">
      {evidence.map(
        ({ kind, stage, concept, title, time, quote, correction, whyNotCounted }, index) => (
          <li key={index}>
            <p>
              {titleOf && `${titleOf(concept)}: `}
              {happenings[kind]} {stage && stages[stage]}{" "}
              <span class="muted">
                · <bdi>{title}</bdi> · {day(time)}
                {whyNotCounted && ` · ${notCounted[whyNotCounted]}`}
              </span>
            </p>
            {quote && (
              <blockquote>
                <Words text={quote} />
              </blockquote>
            )}
            {correction?.quote && !whyNotCounted && (
              <>
                <p>You put that right on {day(correction.time)}:</p>
                <blockquote>
                  <Words text={correction.quote} />
                </blockquote>
              </>
            )}
          </li>
        ),
      )}
    </ul>
  );
}
