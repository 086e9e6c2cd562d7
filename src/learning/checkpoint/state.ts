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
  time: number;
  text: string;
  /** Absent until it has been judged, and always for a self-check. */
  evidence?: Evidence[];
  rejected?: string[];
  followUp?: string;
  justExplained?: boolean;
}

export type Taught = Omit<LearningEventOf<"checkpoint-taught">, "type"> & { time: number };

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
  /** The latest explanation, until they have shown the idea or begun another go. */
  teaching?: Taught;
  /** Where the attempts of the present go begin. */
  goFrom: number;
  isAnotherGo: boolean;
  /** All that any checkpoint of this session has put to the learner, and has explained. */
  everSaid: string[];
  everTaught: Taught[];
}

const fresh = (earlier?: CheckpointState): CheckpointState => ({
  level: "explain",
  stage: "explain",
  attempts: [],
  steppedUp: false,
  goFrom: 0,
  isAnotherGo: false,
  everSaid: earlier?.everSaid ?? [],
  everTaught: earlier?.everTaught ?? [],
});

export function applyToCheckpoint(
  state: CheckpointState | undefined,
  event: JournalEvent,
): CheckpointState | undefined {
  if (event.type === "checkpoint-began") {
    const { type: _type, time: _time, ...plan } = event;
    const said = [...Object.values(plan.prompts), ...Object.values(plan.bars), plan.gap ?? ""];
    return {
      ...fresh(state),
      everSaid: [...(state?.everSaid ?? []), ...said],
      plan,
      level: plan.level,
    };
  }
  if (event.type === "checkpoint-ended") {
    return {
      ...(state ?? fresh()),
      cleared: undefined,
      ending: { result: event.result, level: event.level },
    };
  }
  if (!state) return undefined;
  switch (event.type) {
    case "reopened":
      return fresh(state);
    case "checkpoint-answer": {
      const { stage, time, text } = event;
      return { ...state, attempts: [...state.attempts, { stage, time, text }] };
    }
    case "checkpoint-evidence":
      return withEvidence(state, event);
    case "checkpoint-taught":
      return { ...state, teaching: event, everTaught: [...state.everTaught, event] };
    case "checkpoint-again":
      return withAnotherGo(state, event.transfer);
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

export function withEvidence(
  state: CheckpointState,
  { evidence, rejected, followUp, justExplained }: Partial<Attempt>,
): CheckpointState {
  const judged = state.attempts
    .slice(-1)
    .map((attempt) => ({ ...attempt, evidence, rejected, followUp, justExplained }));
  const isSound = evidence?.every(({ verdict }) => verdict === "demonstrated");
  return {
    ...state,
    attempts: [...state.attempts.slice(0, -1), ...judged],
    everSaid: followUp ? [...state.everSaid, followUp] : state.everSaid,
    teaching: isSound ? undefined : state.teaching,
  };
}

/** It starts at the changed problem, since the classmate's claim has been answered for them. */
function withAnotherGo(state: CheckpointState, transfer: string): CheckpointState {
  const { plan, level, attempts, everSaid } = state;
  return {
    ...state,
    plan: plan && { ...plan, prompts: { ...plan.prompts, transfer } },
    level: level === "explain" ? "apply" : level,
    stage: "transfer",
    ending: undefined,
    teaching: undefined,
    goFrom: attempts.length,
    isAnotherGo: true,
    everSaid: [...everSaid, transfer],
  };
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

/** Whether their last word at a stage was sound, on one concept or on all. */
export function isShown(state: CheckpointState, stage: Stage, only?: string): boolean {
  const concepts = only === undefined ? (state.plan?.concepts ?? []) : [only];
  return (
    concepts.length > 0 &&
    concepts.every((concept) => standing(state, concept, stage).verdict === "demonstrated")
  );
}

/** Sound reasons on a changed problem also make up for the explanation that went wrong before it. */
function isEarned(state: CheckpointState, stage: Stage): boolean {
  const own = { ...state, attempts: state.attempts.filter((it) => !it.justExplained) };
  return isShown(own, stage) || (stage === "explain" && isShown(own, "transfer"));
}

export function reaches(level: Level | undefined, bar: Level): boolean {
  return level !== undefined && stagesFor(level).length >= stagesFor(bar).length;
}

/** A bar stands when each of its stages is shown, and nothing said since has contradicted it. */
export function highestBar(state: CheckpointState): Level | undefined {
  if (state.plan?.concepts.some((concept) => standing(state, concept).verdict === "contradicted"))
    return undefined;
  return levelSchema.options.findLast((level) =>
    stagesFor(level).every((stage) => isEarned(state, stage)),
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
