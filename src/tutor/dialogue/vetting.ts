import { z } from "zod";
import reviewInstructions from "../../../prompts/review.md";
import { guard } from "../../guard/guard";
import type { GuardContext, TextKind } from "../../guard/types";
import type { Rung } from "../model/decision";
import { strictSchema } from "../model/model";
import { bounded, briefPacket } from "../model/packet";
import type { TracedVerdict } from "../state/events";
import type { SessionContext } from "../state/sessionContext";
import type { Snapshot } from "../state/sessionFiles";
import { courseObjection, objectionTo } from "./objections";
import { wordsSaid } from "./turnText";

/** What a model would like to say in one turn. It is shown whole, or not at all. */
export interface Draft {
  call: number;
  reply?: string;
  question?: string;
  isSpare?: boolean;
  rung?: Rung;
  kind?: TextKind;
}

export interface Objection {
  reasons: string[];
  /** The reply would have passed without this question. */
  toQuestionAlone: boolean;
}

const reviewSchema = z.object({ givesItAway: z.boolean() });
const reviewJsonSchema = strictSchema(reviewSchema);
const reviewObjection = "It came close to the fix, and did not pass the model's second opinion.";

/** Why a draft may not be shown. Whatever the guard finds unclear goes to the model's review. */
export async function vet(
  draft: Draft,
  snapshot: Snapshot,
  context: SessionContext,
  signal: AbortSignal,
): Promise<Objection | undefined> {
  const { verdicts, borderline } = judge(draft, snapshot, context);
  const last = verdicts.at(-1);
  if (!last) return undefined;
  const unclear = borderline && verdicts.every(({ allowed }) => allowed);
  if (unclear && (await givesItAway(wordsSaid(draft), snapshot, context, signal)))
    verdicts.splice(-1, 1, { text: last.text, allowed: false, reasons: [reviewObjection] });
  if (!signal.aborted) context.log.add({ type: "guarded", call: draft.call, verdicts });

  const failed = verdicts.filter(({ allowed }) => !allowed);
  if (failed.length === 0) return undefined;
  return {
    reasons: [...new Set(failed.flatMap(({ reasons }) => reasons))],
    toQuestionAlone: failed.every(({ text }) => text === "question" || text === "spare"),
  };
}

function judge(
  { reply, question, isSpare, rung, kind }: Draft,
  snapshot: Snapshot,
  context: SessionContext,
): { verdicts: TracedVerdict[]; borderline: boolean } {
  const { notes } = context;
  const { record } = context.log;
  const verdicts: TracedVerdict[] = [];
  const toPredict = context.stepper.prediction ? [context.stepper.prediction.answer] : [];
  let borderline = false;
  const check = (which: TracedVerdict["text"], text: string, against: GuardContext): void => {
    const isQuestion = which === "question" || which === "spare";
    const verdict = guard(
      text,
      { ...against, hidden: [...(against.hidden ?? []), ...toPredict] },
      kind,
    );
    // A question that names no rung could be on any, so it counts as the highest.
    const objection =
      verdict.allowed && which !== "reply and question"
        ? (objectionTo(text, isQuestion, record) ??
          courseObjection(text, rung ?? (isQuestion ? "explain" : null), against, context.rules()))
        : undefined;
    borderline ||= verdict.borderline;
    const reasons = objection ? [objection] : verdict.reasons;
    verdicts.push({ text: which, allowed: verdict.allowed && !objection, reasons });
  };

  // A question may follow up a fix for earlier code. A reply is about the code as it stands.
  const asItStands = notes.guardContext(record, snapshot, "this code");
  if (question)
    check(isSpare ? "spare" : "question", question, notes.guardContext(record, snapshot));
  if (reply) check("reply", reply, asItStands);
  // Two harmless halves can still add up to the fix.
  if (reply && question && verdicts.every(({ allowed }) => allowed))
    check("reply and question", wordsSaid({ reply, question }), asItStands);
  return { verdicts, borderline };
}

/** A second opinion can only block. With a model too weak to give one, the guard's own verdict stands. */
async function givesItAway(
  message: string,
  snapshot: Snapshot,
  { calls, log, notes }: SessionContext,
  signal: AbortSignal,
): Promise<boolean> {
  const { history, fix = "" } = notes.guardContext(log.record, snapshot);
  const learnerSaid = history?.findLast(({ role }) => role === "learner")?.text ?? "";
  const result = await calls.call(
    {
      purpose: "review",
      instructions: reviewInstructions,
      schema: reviewJsonSchema,
      input: (scale) => {
        const open = {
          ...briefPacket(log.record, snapshot, scale),
          learnerSaid: bounded(learnerSaid, 600),
        };
        const withheld = {
          fix: "[private note withheld]",
          message: "[text under review withheld]",
        };
        return {
          text: JSON.stringify({ ...open, fix: bounded(fix, 2_000 * scale), message }),
          sent: JSON.stringify({ ...open, ...withheld }),
        };
      },
      parse: (value) => reviewSchema.safeParse(value).data,
    },
    signal,
  );
  return result.ok ? result.answer.givesItAway : result.failure.kind !== "malformed";
}
