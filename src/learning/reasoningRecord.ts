import type { Rung } from "../tutor/model/decision";
import { compactDiff } from "../tutor/source/compactDiff";
import { wordsSaid } from "../tutor/dialogue/turnText";
import { titleOf } from "./checkpoint/plan";
import { summaryOf, type PredictionSummary } from "./checkpoint/predictions/rounds";
import { stagesFor, standing, type CheckpointState } from "./checkpoint/state";
import type { Evidence, LearningEventOf, Level, Stage } from "./events";
import type { SessionHistory } from "./sessionHistory";

export interface StageVerdict {
  stage: Stage;
  verdict: Evidence["verdict"];
  /** The words that the verdict rests on; for `missing`, the answer that lacked them. */
  words?: string;
  /** For sound words: what did not hold in an earlier try at this stage. */
  earlier?: string;
  /** For a stage that went wrong: the sound words at a later one. */
  correction?: { stage: Stage; words?: string; justExplained?: boolean };
  /** Sound words that earn no credit. */
  justExplained?: boolean;
  /** Why the host turned down what the model proposed. */
  rejected: string[];
}

export interface ReasoningRecord {
  title?: string;
  task?: string;
  language: string;
  firstAttempt?: string;
  gap?: string;
  /** Each piece of help, with what the learner then said and changed. */
  steps: { help: string; rung?: Rung; answers: string[]; change: string }[];
  finalCode: string;
  completion?: SessionHistory["completion"];
  assisted: boolean;
  sawReference: boolean;
  otherSurfaces: string[];
  /** `skipped` also stands for a checkpoint that was never begun, or is not over. */
  result: LearningEventOf<"checkpoint-ended">["result"];
  /** The bar that was met, or the one that was aimed at. */
  level?: Level;
  bar?: string;
  /** A lower bar that was cleared on the way to one that was not. */
  cleared?: Level;
  inspection: { concept: string; title: string; stages: StageVerdict[] }[];
  selfChecks: { stage: Stage; prompt: string; answer: string }[];
  /** What the checkpoint explained, and the question that each answers. */
  explained: { prompt: string; text: string }[];
  predictions: PredictionSummary[];
}

export function reasoningRecord(history: SessionHistory): ReasoningRecord {
  const { checkpoint, code } = history;
  const exchanges = history.exchanges.filter(({ afterTask }) => !afterTask);
  const { plan, ending } = checkpoint ?? {};
  const level = ending?.result === "met" ? ending.level : plan?.level;
  return {
    title: history.lesson?.title,
    task: history.task,
    language: history.language,
    firstAttempt: history.firstAttempt ?? history.firstRevision,
    gap: plan?.gap,
    steps: exchanges.map(({ reply, question, page, rung, answers, path, code: before }, index) => {
      const after =
        exchanges.slice(index + 1).find((later) => later.path === path)?.code ?? code.get(path);
      const help = `${wordsSaid({ reply, question })}${page ? ` (Handbook page: ${page.title})` : ""}`;
      return { help, rung, answers, change: compactDiff(before, after ?? before).text };
    }),
    finalCode: code.get(history.mainPath) ?? "",
    completion: history.completion,
    assisted: history.assisted,
    sawReference: history.sawReference,
    otherSurfaces: history.otherSurfaces,
    result: ending?.result ?? "skipped",
    level,
    bar: level && plan?.bars[level],
    cleared: ending?.result === "not-met" ? ending.level : undefined,
    explained: plan
      ? (checkpoint?.everTaught ?? []).map(({ prompt, text }) => ({ prompt, text }))
      : [],
    predictions: history.rounds.flatMap(summaryOf),
    inspection:
      checkpoint && plan?.judged
        ? plan.concepts.map((concept) => ({
            concept,
            title: titleOf(concept, history.lesson?.ownConcepts),
            stages: stagesFor(checkpoint.level).map((stage) => inspect(checkpoint, concept, stage)),
          }))
        : [],
    selfChecks:
      checkpoint && plan?.judged === false
        ? checkpoint.attempts.map(({ stage, text }) => ({
            stage,
            prompt: plan.prompts[stage],
            answer: text,
          }))
        : [],
  };
}

function inspect(state: CheckpointState, concept: string, stage: Stage): StageVerdict {
  const said = state.attempts.map((attempt) => ({
    ...attempt,
    found: attempt.evidence?.find((it) => it.concept === concept),
  }));
  const tries = said.filter((attempt) => attempt.stage === stage);
  const last = tries.at(-1);
  const { verdict, quote } = standing(state, concept, stage);
  const words = quote ?? last?.text;
  if (verdict === "demonstrated") {
    const earlier = tries.find(({ found }) => found?.verdict === "contradicted")?.found?.quote;
    const justExplained = tries.every((it) => it.found?.verdict !== verdict || it.justExplained);
    return { stage, verdict, words, earlier, justExplained, rejected: [] };
  }
  // Words from memory can take back a wrong belief, but cannot make up for a problem left undone.
  const later = said
    .slice(last ? said.indexOf(last) + 1 : 0)
    .filter((attempt) => verdict === "contradicted" || attempt.stage === "transfer")
    .find(({ found }) => found?.verdict === "demonstrated");
  return {
    stage,
    verdict,
    words,
    correction: later && {
      stage: later.stage,
      words: later.found?.quote,
      justExplained: later.justExplained,
    },
    rejected: verdict === "missing" ? (last?.rejected ?? []) : [],
  };
}
