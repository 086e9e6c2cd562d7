import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ConceptProgress, ProgressReport } from "../../protocol/progress";
import { ConceptDetail } from "./conceptDetail";
import { ConceptFace, stateLabels } from "./conceptNode";
import { neighbour, tiersOf } from "./tiers";

export function KnowledgeMap({ report }: { report: ProgressReport }): JSX.Element {
  const { concepts } = report;
  const subjects = [...new Set(concepts.map(({ subject }) => subject))];
  return (
    <section class="stack" aria-labelledby="map-heading">
      <h2 id="map-heading">Knowledge map</h2>
      <p class="muted">
        Each row builds on rows above it. Select a concept to see its evidence, what it needs and
        what it leads to. A figure appears once there are three pieces of evidence.
      </p>
      {subjects.map((subject, index) => {
        const own = concepts.filter((concept) => concept.subject === subject);
        const name = subject ?? "other concepts";
        return (
          <details key={subject} open={index === 0 || own.some(({ state }) => state !== "unseen")}>
            <summary class="subject">{name}</summary>
            <SubjectMap name={name} concepts={own} report={report} />
          </details>
        );
      })}
    </section>
  );
}

interface SubjectProps {
  name: string;
  concepts: ConceptProgress[];
  report: ProgressReport;
}

function SubjectMap({ name, concepts, report }: SubjectProps): JSX.Element {
  const [selectedId, select] = useState<string>();
  const [focused, setFocused] = useState<string>();
  const map = useRef<HTMLDivElement>(null);
  const tiers = tiersOf(concepts);
  const inOrder = tiers.flat();
  const selected = concepts.find(({ id }) => id === selectedId);
  const tabStop = concepts.find(({ id }) => id === focused) ?? inOrder[0];
  const focus = (concept: ConceptProgress): void =>
    map.current?.querySelectorAll<HTMLElement>(".concept")[inOrder.indexOf(concept)]?.focus();
  const close = (): void => {
    if (selected) focus(selected);
    select(undefined);
  };
  const move = (event: KeyboardEvent, from: ConceptProgress): void => {
    const next = neighbour(tiers, from, event.key);
    if (!next) return;
    focus(next);
    event.preventDefault();
  };
  return (
    <div
      ref={map}
      class="map"
      role="group"
      aria-label={`Map of ${name}. The arrow keys move, and Enter selects.`}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      {tiers.map((tier, row) => (
        <div key={row} class="tier">
          {tier.map((concept) => (
            <button
              key={concept.id}
              type="button"
              class={`concept is-${concept.state}`}
              tabIndex={concept === tabStop ? 0 : -1}
              aria-expanded={concept === selected}
              onClick={() => select(concept === selected ? undefined : concept.id)}
              onFocus={() => setFocused(concept.id)}
              onKeyDown={(event) => move(event, concept)}
            >
              <span class="unseen">{describe(concept, report.concepts)}</span>
              <ConceptFace concept={concept} link={selected && linkBetween(concept, selected)} />
            </button>
          ))}
          {selected && tier.includes(selected) && (
            <ConceptDetail
              key={`about ${selected.id}`}
              concept={selected}
              report={report}
              onClose={close}
            />
          )}
        </div>
      ))}
    </div>
  );
}

function linkBetween(concept: ConceptProgress, selected: ConceptProgress): string | undefined {
  if (selected.prerequisites.includes(concept.id)) return "needed first";
  return concept.prerequisites.includes(selected.id) ? "comes next" : undefined;
}

/** All that the map says of a concept, as its name for a screen reader. */
function describe(concept: ConceptProgress, all: ConceptProgress[]): string {
  const { title, state, estimate, prerequisites } = concept;
  const below = all.filter(({ id }) => prerequisites.includes(id)).map((it) => it.title);
  return [
    `${title}: ${stateLabels[state]}.`,
    estimate && `About ${estimate.known}%, could be ${estimate.low}% to ${estimate.high}%.`,
    below.length > 0 && `Builds on ${below.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
