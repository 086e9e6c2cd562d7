import { z } from "zod";
import { stageSchema, type Evidence, type Stage } from "../events";
import {
  echoesTutor,
  findQuotation,
  isListOfTerms,
  isTooShortToReason,
  repeatsAnswer,
  surroundings,
  type TutorWordings,
} from "./ownWords";
import { stageAfter } from "./state";

/** What the model proposes. None of it is recorded until `acceptEvidence` has been through it. */
export const proposalSchema = z.object({
  soundAnswer: z.string(),
  evidence: z.array(
    z.object({
      concept: z.string(),
      stage: stageSchema,
      verdict: z.enum(["demonstrated", "contradicted", "missing"]),
      quote: z.string().nullable().default(null),
      misconception: z.string().nullable().default(null),
    }),
  ),
  nextStage: z.enum([...stageSchema.options, "inspect"]),
  followUp: z.string().nullable().default(null),
  asksToBeTold: z.boolean().default(false),
  safetyConcern: z.boolean().default(false),
});
export type Proposal = z.infer<typeof proposalSchema>;

export interface Hearing {
  stage: Stage;
  concepts: readonly string[];
  /** The answer that is being judged, and no earlier one. */
  answer: string;
  /** The answers to the stages before this one. */
  earlierAnswers: readonly string[];
  tutorSaid: TutorWordings;
  misconceptions: readonly { id: string; belief: string }[];
}

export const rejections = {
  concept: "It named a concept that this checkpoint is not about.",
  stage: "It gave evidence for another stage.",
  quotation: "It quoted words that are not in this answer.",
  echo: "It credited words that repeat what the tutor said.",
  repeat: "It credited the answer to an earlier stage, given again.",
  terms: "It credited terms with no reasoning between them.",
  stageChange: "It asked for a stage that does not come next.",
} as const;

const mostProposed = 12;

/** One verdict for each concept. Where an answer both shows and contradicts, the contradiction stands. */
export function acceptEvidence(
  proposal: Proposal,
  hearing: Hearing,
): { evidence: Evidence[]; rejected: string[] } {
  const outcomes = proposal.evidence.slice(0, mostProposed).map((item) => examine(item, hearing));
  const accepted = outcomes.filter((outcome) => typeof outcome !== "string");
  const rejected = outcomes.filter((outcome) => typeof outcome === "string");
  const legal = [hearing.stage, stageAfter(hearing.stage) ?? "inspect"];
  if (!legal.includes(proposal.nextStage)) rejected.push(rejections.stageChange);

  const evidence = hearing.concepts.map((concept): Evidence => {
    const about = accepted.filter((item) => item.concept === concept);
    const find = (verdict: Evidence["verdict"]): Evidence | undefined =>
      about.find((item) => item.verdict === verdict);
    return find("contradicted") ?? find("demonstrated") ?? { concept, verdict: "missing" };
  });
  return { evidence, rejected: [...new Set(rejected)] };
}

function examine(item: Proposal["evidence"][number], hearing: Hearing): Evidence | string {
  const { concept, verdict } = item;
  if (!hearing.concepts.includes(concept)) return rejections.concept;
  if (item.stage !== hearing.stage) return rejections.stage;
  if (verdict === "missing") return { concept, verdict };
  const quote = findQuotation(item.quote ?? "", hearing.answer);
  if (quote === undefined) return rejections.quotation;
  if (verdict === "contradicted") {
    const known = hearing.misconceptions.find(({ id }) => id === item.misconception);
    return {
      concept,
      verdict,
      quote,
      misconception: known && { id: known.id, belief: known.belief },
    };
  }
  // A well-chosen fragment could hide what the sentence around it is.
  const sentences = surroundings(quote, hearing.answer);
  // And a few words that the model picked say too little to be held against the learner.
  const credited = isTooShortToReason(quote) ? sentences : quote;
  const readings = [credited, sentences];
  if (readings.some(isListOfTerms)) return rejections.terms;
  if (readings.some((words) => echoesTutor(words, hearing.tutorSaid))) return rejections.echo;
  if (hearing.earlierAnswers.some((earlier) => repeatsAnswer(hearing.answer, earlier)))
    return rejections.repeat;
  return { concept, verdict, quote: credited };
}
