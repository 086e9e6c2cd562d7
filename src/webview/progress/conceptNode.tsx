import type { JSX } from "preact";
import type { ConceptProgress } from "../../protocol/progress";

export type State = ConceptProgress["state"];

export const stateLabels: Record<State, string> = {
  unseen: "No evidence",
  started: "Started",
  shaky: "Shaky",
  growing: "Growing",
  solid: "Solid",
  contradicted: "To revisit",
};

/** Each state has its own shape, so that colour is never the only sign. */
export function StateMark({ state }: { state: State }): JSX.Element {
  return (
    <svg class={`mark is-${state}`} width={12} height={12} aria-hidden="true">
      {state === "contradicted" ? (
        <path class="filled" d="M6 1l5.5 10h-11z" />
      ) : (
        <circle cx={6} cy={6} r={5} class={state === "solid" ? "filled" : undefined} />
      )}
      {state === "growing" && <path class="filled" d="M6 1a5 5 0 0 0 0 10z" />}
      {state === "shaky" && <circle class="filled" cx={6} cy={6} r={1} />}
    </svg>
  );
}

interface FaceProps {
  concept: ConceptProgress;
  /** How it is linked to the selected concept. */
  link?: string;
}

/** What is drawn inside a concept's button. */
export function ConceptFace({ concept: { title, state, estimate }, link }: FaceProps): JSX.Element {
  const standing = state === "unseen" ? undefined : stateLabels[state];
  return (
    <>
      <StateMark state={state} />
      <span aria-hidden="true">{title}</span>
      <span class="muted small" aria-hidden="true">
        {standing}
        {estimate && <span class="estimate"> · {estimate.known}%</span>}
      </span>
      {link && (
        <span class="link-tag" aria-hidden="true">
          {link}
        </span>
      )}
    </>
  );
}
