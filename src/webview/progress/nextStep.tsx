import type { JSX } from "preact";
import type { ProgressReport, Recommendation } from "../../protocol/progress";
import { Button } from "../elements";
import { EvidenceList } from "./evidenceList";
import { practise } from "./practise";

const headings: Record<Recommendation["kind"], string> = {
  contradiction: "Test a belief",
  prerequisite: "Fill a gap underneath",
  transfer: "Try it in a new setting",
  shaky: "Have another go",
  next: "Try something new",
  strengthen: "Make it stick",
  further: "Go further",
};

interface NextStepProps {
  step: Recommendation;
  report: ProgressReport;
}

export function NextStep({ step, report }: NextStepProps): JSX.Element {
  const { kind, exercise, reason, evidence, uncertainty, alternatives } = step;
  const { concepts, language, recommendations } = report;
  const first = step === recommendations[0];
  const titleOf = (id: string): string => concepts.find((it) => it.id === id)?.title ?? id;
  return (
    <li class={first ? "card question" : "card"}>
      <div class="step-head">
        <div>
          <p class="muted small">
            {headings[kind]} · difficulty {exercise.difficulty} of 5
          </p>
          <h3>{exercise.title}</h3>
        </div>
        <Button
          kind={first ? "primary" : "secondary"}
          label={`Practise ${exercise.title}`}
          onClick={() => practise(exercise, language)}
        >
          Practise
        </Button>
      </div>
      <p>{reason}</p>
      <details>
        <summary>Evidence and alternatives</summary>
        <div class="stack">
          {evidence.length > 0 && <EvidenceList evidence={evidence} titleOf={titleOf} />}
          <p class="muted">{uncertainty}</p>
          {alternatives.map((other) => (
            <p key={other.id}>
              Or{" "}
              <Button kind="link" onClick={() => practise(other, language)}>
                {other.title}
              </Button>
              . <span class="muted">{other.difference}</span>
            </p>
          ))}
          {alternatives.length === 0 && <p class="muted">No other exercise left is like it.</p>}
        </div>
      </details>
    </li>
  );
}
