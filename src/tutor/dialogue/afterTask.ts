import { z } from "zod";
import instructions from "../../../prompts/after-task.md";
import { replies } from "../builtin/questions";
import type { ReferenceState } from "../completion/reference";
import { allowedPage, pageForWords, pagesForModel } from "../handbook/pagesOnOffer";
import { textOrNull } from "../model/decision";
import { strictSchema } from "../model/model";
import { bounded, briefPacket, messagesToRead, recentDialogue } from "../model/packet";
import { allowsRung } from "../rules";
import { unansweredWords } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { clip } from "../text/clip";
import { noteCare, safetyMessage, showsPlainHarm } from "./care";
import { say, traceBuiltinAnswer } from "./tutorTurns";
import { vet } from "./vetting";

const answerSchema = z.object({
  safetyConcern: z.boolean().default(false),
  note: z.string().nullable().default(null),
  reply: z.string().nullable().default(null),
  page: z.string().nullable().default(null),
});
const longestReply = 4_000;
const longestReference = 4_000;

/** Answers the learner once the task is over, when there is no solution left to protect. */
export async function answerAfterTask(
  reference: ReferenceState | undefined,
  context: SessionContext,
  signal: AbortSignal,
): Promise<void> {
  const { calls, log, files, notes } = context;
  const rules = context.rules();
  // Otherwise, ending the task would be a way round the course's limits on help.
  const mayShowSolutions = rules.reference && allowsRung(rules, "explain");
  const snapshot = files.commit();
  // With no last word to answer, the call only reads what no model has read yet.
  const isAsked = unansweredWords(log.record) !== undefined;
  let shown = 0;
  const result = await calls.call(
    {
      purpose: "after-task",
      instructions,
      schema: strictSchema(answerSchema),
      input: (scale) => {
        shown = messagesToRead(log.record, scale).length;
        const packet = {
          experience: context.preferences().experience,
          notYetTaught: rules.notYetTaught,
          mayShowSolutions,
          ...briefPacket(log.record, snapshot, scale),
          completion: log.record.completion,
          dialogue: recentDialogue(log.record, snapshot, scale),
          pages: pagesForModel(context),
        };
        const seen = reference?.state === "shown" ? reference : undefined;
        const whole = seen && [seen.approach, seen.reflection, seen.code].join("\n");
        // The trace shows what was sent, also after the learner has gone back to the task.
        const text = { ...packet, reference: whole && bounded(whole, longestReference * scale) };
        const sent = {
          ...packet,
          reference: whole && "[reference withheld]",
          dialogue: "[as shown]",
        };
        return { text: JSON.stringify(text), sent: JSON.stringify(sent) };
      },
      parse: (value) => answerSchema.safeParse(value).data,
    },
    signal,
  );
  if (signal.aborted || (!result.ok && !isAsked)) return;
  const standIn = (why: string): void => {
    const page = pageForWords(context);
    const reply = page ? `${why} ${replies.pageMayHelp}`.trim() : why || replies.noPageAfterTask;
    const call = traceBuiltinAnswer({ purpose: "after-task" }, "silent", log);
    say(context, { author: "builtin", call, reply, page });
  };
  if (!result.ok && showsPlainHarm(unansweredWords(log.record) ?? ""))
    return standIn(safetyMessage(rules));
  if (!result.ok) return standIn(calls.model ? result.failure.message : "");

  const { id: call, answer } = result;
  const unread = log.record.unread.length - shown;
  log.add({ type: "decided", call, action: "silent", state: "finished", unread });
  if (answer.safetyConcern)
    return say(context, { author: "care", call, reply: noteCare("safety", context) });
  if (!isAsked) return;
  const reply = textOrNull(answer.reply);
  if (!reply) return standIn(replies.noUsableAnswer);
  if (mayShowSolutions) {
    log.add({ type: "debriefed" });
  } else {
    notes.remember(answer.note ?? "none", snapshot, false);
    const objection = await vet({ call, reply }, snapshot, context, signal);
    if (signal.aborted) return;
    if (objection) return standIn(replies.heldBack);
  }
  const page = allowedPage(answer.page, context);
  say(context, { author: "model", call, reply: clip(reply, longestReply), page });
}
