import { z } from "zod";
import reviewInstructions from "../../prompts/review.md";
import { guard } from "../guard/guard";
import type { GuardContext } from "../guard/types";
import type { Decision, Rung } from "./decision";
import type { TracedVerdict } from "./events";
import { courseObjection, objectionTo } from "./houseRules";
import { strictSchema } from "./model";
import { bounded, briefPacket } from "./packet";
import type { Parts } from "./parts";
import type { Snapshot } from "./sessionFiles";

/** The parts of a decision that may be shown. */
export interface Vetted {
  reply?: string;
  question?: string;
  isSpare: boolean;
  /** Why the rest may not. */
  reasons: string[];
}

const reviewSchema = z.object({ givesItAway: z.boolean() });
const reviewJsonSchema = strictSchema(reviewSchema);

/** Passes a decision's texts through the guard. A blocked question gives way to the spare. */
export async function vet(
  decision: Decision,
  call: number,
  snapshot: Snapshot,
  parts: Parts,
  signal: AbortSignal,
): Promise<Vetted> {
  const { record } = parts.log;
  const context = parts.notes.guardContext(record, snapshot);
  const verdicts: TracedVerdict[] = [];
  let reviewed = false;

  const passes = async (text: string, which: TracedVerdict["text"]): Promise<boolean> => {
    const verdict = guard(text, context);
    let objection = verdict.allowed
      ? (objectionTo(text, which !== "reply", record) ??
        courseObjection(text, rungOf(decision, which), context, parts.rules()))
      : undefined;
    if (verdict.allowed && verdict.borderline && !objection && !reviewed) {
      reviewed = true;
      if (await givesItAway(text, context, snapshot, parts, signal)) {
        objection = "The model's second opinion was that it gives too much away.";
      }
    }
    const allowed = verdict.allowed && !objection;
    verdicts.push({ text: which, allowed, reasons: objection ? [objection] : verdict.reasons });
    return allowed;
  };

  const vetted: Vetted = { isSpare: false, reasons: [] };
  if (decision.question && (await passes(decision.question, "question"))) {
    vetted.question = decision.question;
  } else if (decision.spare && (await passes(decision.spare, "spare"))) {
    vetted.question = decision.spare;
    vetted.isSpare = true;
  }
  if (decision.reply && (await passes(decision.reply, "reply"))) {
    // Two harmless halves can still add up to the fix.
    const whole = vetted.question && guard(`${decision.reply} ${vetted.question}`, context);
    if (whole && !whole.allowed) {
      verdicts.push({ text: "reply and question", allowed: false, reasons: whole.reasons });
    } else {
      vetted.reply = decision.reply;
    }
  }
  if (verdicts.length > 0 && !signal.aborted) parts.log.add({ type: "guarded", call, verdicts });
  return { ...vetted, reasons: verdicts.flatMap((it) => (it.allowed ? [] : it.reasons)) };
}

/** A question that names no rung could be on any, so it counts as the highest. */
function rungOf({ rung }: Decision, which: TracedVerdict["text"]): Rung | null {
  return rung ?? (which === "reply" ? null : "explain");
}

/** A second opinion can only block: without one, the guard's own verdict stands. */
async function givesItAway(
  message: string,
  context: GuardContext,
  snapshot: Snapshot,
  { line, log }: Parts,
  signal: AbortSignal,
): Promise<boolean> {
  const learnerSaid = context.history?.findLast(({ role }) => role === "learner")?.text ?? "";
  const result = await line.call(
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
          text: JSON.stringify({
            ...open,
            fix: bounded(context.fix ?? "", 2_000 * scale),
            message,
          }),
          sent: JSON.stringify({ ...open, ...withheld }),
        };
      },
      parse: (value) => reviewSchema.safeParse(value).data,
    },
    signal,
  );
  return result.ok && result.answer.givesItAway;
}
