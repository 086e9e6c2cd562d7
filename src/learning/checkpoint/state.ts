import {
  levelSchema,
  stageSchema,
  type Evidence,
  type JournalEvent,
  type LearningEventOf,
  type Level,
  type Stage,
} from "../events";

export interface Attempt {
  stage: Stage;
  text: string;
  /** Absent until it has been judged, and always for a self-check. */
  evidence?: Evidence[];
  rejected?: string[];
  followUp?: string;
}

export interface CheckpointState {
  /** Absent before it begins, and when it was skipped without beginning. */
  plan?: Omit<LearningEventOf<"checkpoint-began">, "type">;
  level: Level;
  stage: Stage;
  attempts: Attempt[];
  /** A bar that was just cleared, while the step up is on offer. */
  cleared?: Level;
  steppedUp: boolean;
  ending?: Omit<LearningEventOf<"checkpoint-ended">, "type">;
  /** All that any checkpoint of this session has put to the learner. */
  everSaid: string[];
}

const fresh = (everSaid: string[]): CheckpointState => ({
  level: "explain",
  stage: "explain",
  attempts: [],
  steppedUp: false,
  everSaid,
});

export function applyToCheckpoint(
  state: CheckpointState | undefined,
  event: JournalEvent,
): CheckpointState | undefined {
  if (event.type === "checkpoint-began") {
    const { type: _type, time: _time, ...plan } = event;
    const said = [...Object.values(plan.prompts), ...Object.values(plan.bars), plan.gap ?? ""];
    return { ...fresh([...(state?.everSaid ?? []), ...said]), plan, level: plan.level };
  }
  if (event.type === "checkpoint-ended") {
    return {
      ...(state ?? fresh([])),
      cleared: undefined,
      ending: { result: event.result, level: event.level },
    };
  }
  if (!state) return undefined;
  switch (event.type) {
    case "reopened":
      return fresh(state.everSaid);
    case "checkpoint-answer":
      return { ...state, attempts: [...state.attempts, { stage: event.stage, text: event.text }] };
    case "checkpoint-evidence": {
      const { evidence, rejected, followUp } = event;
      const judged = state.attempts
        .slice(-1)
        .map((attempt) => ({ ...attempt, evidence, rejected, followUp }));
      const everSaid = followUp ? [...state.everSaid, followUp] : state.everSaid;
      return { ...state, attempts: [...state.attempts.slice(0, -1), ...judged], everSaid };
    }
    case "checkpoint-answer-withdrawn":
      return { ...state, attempts: state.attempts.slice(0, -1) };
    case "checkpoint-stage":
      return { ...state, stage: event.stage };
    case "checkpoint-cleared":
      return { ...state, cleared: event.level };
    case "checkpoint-stepped-up":
      return { ...state, level: event.level, cleared: undefined, steppedUp: true };
    default:
      return state;
  }
}

export function stagesFor(level: Level): Stage[] {
  return stageSchema.options.slice(0, levelSchema.options.indexOf(level) + 1);
}

export function stageAfter(stage: Stage): Stage | undefined {
  return stageSchema.options[stageSchema.options.indexOf(stage) + 1];
}

export function levelAbove(level: Level): Level | undefined {
  return levelSchema.options[levelSchema.options.indexOf(level) + 1];
}

/** The last word on a concept, in one stage or in all. Saying nothing takes nothing back. */
export function standing({ attempts }: CheckpointState, concept: string, stage?: Stage): Evidence {
  const spoken = attempts
    .filter((attempt) => (stage ?? attempt.stage) === attempt.stage)
    .flatMap(({ evidence = [] }) => evidence)
    .findLast((it) => it.concept === concept && it.verdict !== "missing");
  return spoken ?? { concept, verdict: "missing" };
}

export function isShown(state: CheckpointState, stage: Stage): boolean {
  const concepts = state.plan?.concepts ?? [];
  return (
    concepts.length > 0 &&
    concepts.every((concept) => standing(state, concept, stage).verdict === "demonstrated")
  );
}

/** A bar stands when each of its stages is shown, and nothing said since has contradicted it. */
export function highestBar(state: CheckpointState): Level | undefined {
  if (state.plan?.concepts.some((concept) => standing(state, concept).verdict === "contradicted"))
    return undefined;
  return levelSchema.options.findLast((level) =>
    stagesFor(level).every((stage) => isShown(state, stage)),
  );
}

export function isRunning(
  state: CheckpointState | undefined,
): state is CheckpointState & Required<Pick<CheckpointState, "plan">> {
  return state?.plan !== undefined && !state.ending;
}

export function isBookClosed(state: CheckpointState | undefined): boolean {
  return isRunning(state) && state.stage === "closed-book";
}
