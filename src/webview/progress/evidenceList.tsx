import type { JSX } from "preact";
import type { Observation } from "../../protocol/progress";
import { Words } from "../elements";

const happenings: Record<Observation["kind"], string> = {
  solved: "Passed the checks on your own",
  "solved-with-help": "Passed the checks, with help",
  obstacle: "Met an obstacle",
  demonstrated: "Demonstrated",
  contradicted: "Contradicted",
  missing: "Not shown",
};

const stages: Record<NonNullable<Observation["stage"]>, string> = {
  explain: "when explaining",
  transfer: "in a changed problem",
  "closed-book": "with the book closed",
};

export function day(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { month: "short", day: "numeric" });
}

interface EvidenceProps {
  evidence: Observation[];
  /** Names the concept of each, where they may differ. */
  titleOf?: (concept: string) => string;
}

export function EvidenceList({ evidence, titleOf }: EvidenceProps): JSX.Element {
  return (
    <ul class="stack evidence">
      {evidence.map(({ kind, stage, concept, title, time, quote, counted }, index) => (
        <li key={index}>
          <p>
            {titleOf && `${titleOf(concept)}: `}
            {happenings[kind]} {stage && stages[stage]}{" "}
            <span class="muted">
              · <bdi>{title}</bdi> · {day(time)}
              {!counted && (kind === "missing" ? " · not counted" : " · a repeat, not counted")}
            </span>
          </p>
          {quote && (
            <blockquote>
              <Words text={quote} />
            </blockquote>
          )}
        </li>
      ))}
    </ul>
  );
}
