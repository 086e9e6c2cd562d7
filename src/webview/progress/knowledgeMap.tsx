import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ConceptProgress } from "../../protocol/progress";
import { ConceptFace, StateMark, stateLabels, stateOf, type State } from "./conceptNode";
import { layOut, neighbour, nodeHeight, type Placed } from "./mapLayout";

interface MapProps {
  concepts: ConceptProgress[];
  selected: string | undefined;
  onSelect: (id: string | undefined) => void;
}

export function KnowledgeMap({ concepts, ...rest }: MapProps): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(600);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setWidth(Math.floor(entry.contentRect.width));
    });
    if (section.current) observer.observe(section.current);
    return () => observer.disconnect();
  }, []);

  const subjects = [...new Set(concepts.map(({ subject }) => subject))];
  return (
    <section ref={section} class="stack" aria-labelledby="map-heading">
      <h2 id="map-heading">Knowledge map</h2>
      <Legend />
      {subjects.map((subject, index) => (
        <div key={subject} class="stack">
          <h3 class={index === 0 ? "unseen" : "subject muted"}>{subject ?? "Other concepts"}</h3>
          <SubjectMap
            name={subject ?? "other"}
            concepts={concepts.filter((concept) => concept.subject === subject)}
            width={width}
            {...rest}
          />
        </div>
      ))}
    </section>
  );
}

function Legend(): JSX.Element {
  return (
    <>
      <ul class="row legend" aria-label="Key">
        {Object.entries(stateLabels).map(([state, label]) => (
          <li key={state}>
            <svg width={12} height={12} aria-hidden="true">
              <StateMark state={state as State} />
            </svg>
            {label}
          </li>
        ))}
      </ul>
      <p class="muted">
        Each concept builds on those joined to it from above. The tick is an estimate, and the band
        is how far off it could be. Select a concept for its evidence.
      </p>
    </>
  );
}

function SubjectMap(props: MapProps & { name: string; width: number }): JSX.Element {
  const { concepts, selected, onSelect, name, width } = props;
  const { placed, nodeWidth, height } = layOut(concepts, width);
  const [focused, setFocused] = useState<string>();
  const svg = useRef<SVGSVGElement>(null);
  const find = (id: string | undefined): Placed<ConceptProgress> | undefined =>
    placed.find(({ node }) => node.id === id);
  const tabStop = find(focused) ?? placed[0];

  const onKeyDown = (event: KeyboardEvent, from: Placed<ConceptProgress>): void => {
    const next = neighbour(placed, from, event.key);
    if (next) svg.current?.querySelectorAll<SVGElement>(".concept")[placed.indexOf(next)]?.focus();
    else if (event.key === "Enter" || event.key === " ") onSelect(from.node.id);
    else return;
    event.preventDefault();
  };

  const edges = placed.flatMap((to) =>
    to.node.prerequisites.flatMap((id) => find(id) ?? []).map((from) => ({ from, to })),
  );
  const lit = edges.filter(({ from, to }) => from.node.id === selected || to.node.id === selected);
  // A long edge passes behind other concepts, so its real ends are marked too.
  const linked = new Set(lit.flatMap(({ from, to }) => [from, to]));
  return (
    <svg
      ref={svg}
      class="map"
      viewBox={`0 0 ${width} ${height}`}
      role="group"
      aria-label={`Map of ${name} concepts. The arrow keys move, and Enter selects.`}
    >
      {edges.map(({ from, to }) => (
        <path
          key={`${from.node.id} ${to.node.id}`}
          class={lit.some((edge) => edge.from === from && edge.to === to) ? "edge lit" : "edge"}
          d={curve(from.x + nodeWidth / 2, from.y + nodeHeight, to.x + nodeWidth / 2, to.y)}
        />
      ))}
      {placed.map((place) => (
        <g
          key={place.node.id}
          class={`concept is-${stateOf(place.node)}${linked.has(place) ? " linked" : ""}`}
          transform={`translate(${place.x} ${place.y})`}
          role="button"
          tabindex={place === tabStop ? 0 : -1}
          aria-pressed={place.node.id === selected}
          onClick={() => onSelect(place.node.id === selected ? undefined : place.node.id)}
          onFocus={() => setFocused(place.node.id)}
          onKeyDown={(event) => onKeyDown(event, place)}
        >
          <title>{describe(place.node, concepts)}</title>
          <ConceptFace concept={place.node} width={nodeWidth} />
        </g>
      ))}
    </svg>
  );
}

function curve(fromX: number, fromY: number, toX: number, toY: number): string {
  const middle = (fromY + toY) / 2;
  return `M${fromX} ${fromY}C${fromX} ${middle} ${toX} ${middle} ${toX} ${toY}`;
}

/** All that the drawing says of a concept, as its tooltip and its name for a screen reader. */
function describe(concept: ConceptProgress, all: ConceptProgress[]): string {
  const { title, estimate, prerequisites } = concept;
  const below = all.filter(({ id }) => prerequisites.includes(id)).map((it) => it.title);
  return [
    `${title}: ${stateLabels[stateOf(concept)]}.`,
    estimate && `About ${estimate.known}%, could be ${estimate.low}% to ${estimate.high}%.`,
    below.length > 0 && `Builds on ${below.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
