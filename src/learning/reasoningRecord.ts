import type { Rung } from "../tutor/decision";
import { compactDiff } from "../tutor/text/compactDiff";
import { wordsSaid } from "../tutor/text/spoken";
import { titleOf } from "./checkpoint/plan";
import { stagesFor, standing, type CheckpointState } from "./checkpoint/state";
import type { Evidence, Level, Stage } from "./events";
import type { Story } from "./story";

export interface StageVerdict {
  stage: Stage;
  verdict: Evidence["verdict"];
  /** The words that the verdict rests on; for `missing`, the answer that lacked them. */
  words?: string;
  /** A contradiction in an earlier try at this stage. */
  earlier?: string;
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
  completion?: Story["completion"];
  assisted: boolean;
  sawReference: boolean;
  otherSurfaces: string[];
  /** `skipped` also stands for a checkpoint that was never begun, or is not over. */
  result: "met" | "not-met" | "self-checked" | "skipped";
  /** The bar that was met, or the one that was aimed at. */
  level?: Level;
  bar?: string;
  inspection: { concept: string; title: string; stages: StageVerdict[] }[];
  selfChecks: { stage: Stage; prompt: string; answer: string }[];
}

export function reasoningRecord(story: Story): ReasoningRecord {
  const { checkpoint, exchanges, code } = story;
  const { plan, ending } = checkpoint ?? {};
  const level = ending?.result === "met" ? ending.level : plan?.level;
  return {
    title: story.lesson?.title,
    task: story.task,
    language: story.language,
    firstAttempt: story.firstAttempt ?? story.firstRevision,
    gap: plan?.gap,
    steps: exchanges.map(({ reply, question, rung, answers, path, code: before }, index) => {
      const after =
        exchanges.slice(index + 1).find((later) => later.path === path)?.code ?? code.get(path);
      const help = wordsSaid({ reply, question });
      return { help, rung, answers, change: compactDiff(before, after ?? before).text };
    }),
    finalCode: code.get(story.mainPath) ?? "",
    completion: story.completion,
    assisted: story.assisted,
    sawReference: story.sawReference,
    otherSurfaces: story.otherSurfaces,
    result: ending?.result ?? "skipped",
    level,
    bar: level && plan?.bars[level],
    inspection:
      checkpoint && plan?.judged
        ? plan.concepts.map((concept) => inspect(checkpoint, concept))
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

function inspect(state: CheckpointState, concept: string): ReasoningRecord["inspection"][number] {
  const stages = stagesFor(state.level).map((stage): StageVerdict => {
    const attempts = state.attempts.filter((attempt) => attempt.stage === stage);
    const { verdict, quote } = standing(state, concept, stage);
    const contradiction = attempts
      .flatMap(({ evidence = [] }) => evidence)
      .find((it) => it.concept === concept && it.verdict === "contradicted" && it.quote !== quote);
    return {
      stage,
      verdict,
      words: quote ?? attempts.at(-1)?.text,
      earlier: contradiction?.quote,
      rejected: verdict === "missing" ? (attempts.at(-1)?.rejected ?? []) : [],
    };
  });
  return { concept, title: titleOf(concept), stages };
}
