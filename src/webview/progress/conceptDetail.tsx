import type { JSX } from "preact";
import type { ConceptProgress, ProgressReport } from "../../protocol/progress";
import { Button, Words } from "../elements";
import { stateLabels } from "./conceptNode";
import { EvidenceList } from "./evidenceList";
import { practise } from "./practise";
import { openQuestions } from "./quickQuestions";

interface DetailProps {
  concept: ConceptProgress;
  report: ProgressReport;
  onClose: () => void;
}

export function ConceptDetail({ concept, report, onClose }: DetailProps): JSX.Element {
  const { title, summary, uncertainty, evidence, earlierEvidence, exercises } = concept;
  const { concepts, language } = report;
  const below = concepts.filter(({ id }) => concept.prerequisites.includes(id));
  return (
    <section class="card detail" tabIndex={0} aria-label={`Evidence for ${title}`}>
      <div class="row spread">
        <h3>
          {title} <span class="muted">· {stateLabels[concept.state]}</span>
        </h3>
        <Button kind="link" onClick={onClose}>
          Close
        </Button>
      </div>
      <p class="muted">
        <Words text={summary} />
        {below.length > 0 && ` Builds on: ${below.map((it) => it.title).join(", ")}.`}
      </p>
      <p class="muted">{uncertainty}</p>
      {evidence.length > 0 && <EvidenceList evidence={evidence} />}
      {earlierEvidence > 0 && <p class="muted">And {earlierEvidence} more, from earlier.</p>}
      {exercises.length > 0 && (
        <p class="row">
          <span class="muted">Practise:</span>
          {exercises.map((exercise) => (
            <Button key={exercise.id} kind="link" onClick={() => practise(exercise, language)}>
              {exercise.title}
              {exercise.done && " (done)"}
            </Button>
          ))}
          {concept.subject === "programming" && !report.taskOpen && (
            <Button kind="link" onClick={() => openQuestions(concept.id)}>
              Quick questions
            </Button>
          )}
        </p>
      )}
    </section>
  );
}
