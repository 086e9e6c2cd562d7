import type { JSX } from "preact";
import type { ConceptProgress } from "../../protocol/progress";
import { nodeHeight } from "./mapLayout";

export const stateLabels = {
  unseen: "No evidence",
  shaky: "Shaky",
  growing: "Growing",
  solid: "Solid",
  contradicted: "Contradicted",
};
export type State = keyof typeof stateLabels;

export function stateOf({ contradicted, estimate }: ConceptProgress): State {
  return contradicted ? "contradicted" : (estimate?.standing ?? "unseen");
}

/** Twelve units square. Each state has its own shape, so that colour is never the only sign. */
export function StateMark({ state }: { state: State }): JSX.Element {
  if (state === "contradicted")
    return <path class="mark state-contradicted filled" d="M6 1l5.5 10h-11z" />;
  return (
    <g class={`mark state-${state}`}>
      <circle cx={6} cy={6} r={5} class={state === "solid" ? "filled" : undefined} />
      {state === "growing" && <path class="filled" d="M6 1a5 5 0 0 0 0 10z" />}
      {state === "shaky" && <circle class="filled" cx={6} cy={6} r={1} />}
    </g>
  );
}

const inset = 8;
const titleStart = 25;
const letterWidth = 6.1;
const figureWidth = 32;

/** What is drawn inside a concept's button. */
export function ConceptFace(props: { concept: ConceptProgress; width: number }): JSX.Element {
  const { concept, width } = props;
  const { title, estimate } = concept;
  const letters = Math.floor((width - titleStart - 4) / letterWidth);
  const along = (percent: number): number =>
    inset + ((width - 2 * inset - figureWidth) * percent) / 100;
  const drop = estimate ? 0 : 8;
  return (
    <>
      <rect class="box" width={width} height={nodeHeight} rx={6} />
      <g transform={`translate(${inset} ${8 + drop})`}>
        <StateMark state={stateOf(concept)} />
      </g>
      <text x={titleStart} y={18 + drop}>
        {title.length > letters ? `${title.slice(0, letters - 1).trimEnd()}…` : title}
      </text>
      {estimate && (
        <>
          <path class="track" d={`M${along(0)} 32H${along(100)}`} />
          <path class="range" d={`M${along(estimate.low)} 32H${along(estimate.high)}`} />
          <path class="estimate" d={`M${along(estimate.known)} 27v10`} />
          <text class="figure" x={width - inset} y={36}>
            {estimate.known}%
          </text>
        </>
      )}
    </>
  );
}
