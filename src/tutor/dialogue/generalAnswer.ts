import { z } from "zod";
import instructions from "../../../prompts/general-answer.md";
import { limits } from "../limits";
import { textOrNull } from "../model/decision";
import { strictSchema } from "../model/model";
import { bounded } from "../model/packet";
import { unansweredWords, type SessionRecord } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import type { Snapshot } from "../state/sessionFiles";
import { vet } from "./vetting";

const answerSchema = z.object({ answer: z.string().nullable() });
const longestEarlier = 400;

/** A call that has seen neither the task, the code nor the fix cannot give them away. */
export async function answerInGeneral(
  snapshot: Snapshot,
  context: SessionContext,
  signal: AbortSignal,
): Promise<{ call: number; reply: string } | undefined> {
  const { record } = context.log;
  const result = await context.calls.call(
    {
      purpose: "general-answer",
      instructions,
      schema: strictSchema(answerSchema),
      input: (scale) => ({
        text: JSON.stringify({
          language: snapshot.focus.language,
          experience: context.preferences().experience,
          notYetTaught: context.rules().notYetTaught,
          earlier: earlierQuestions(record),
          message: bounded(unansweredWords(record) ?? "", limits.reply * scale),
        }),
      }),
      parse: (value) => answerSchema.safeParse(value).data,
    },
    signal,
  );
  const reply = result.ok && textOrNull(result.answer.answer);
  if (!reply) return undefined;
  const draft = { call: result.id, reply };
  const objection = await vet({ ...draft, kind: "general" }, snapshot, context, signal);
  return objection ? undefined : draft;
}

/** "Can you draw it" needs the question before it. Other turns are about their code, so they stay out. */
function earlierQuestions({ dialogue }: SessionRecord): object[] {
  const pairs = dialogue.flatMap((turn, index) => {
    const asked = dialogue[index - 1];
    if (turn.role !== "tutor" || !turn.general || asked?.role !== "learner") return [];
    const [message, answer] = [asked.text, turn.reply ?? ""].map((it) =>
      bounded(it, longestEarlier),
    );
    return [{ message, answer }];
  });
  return pairs.slice(-2);
}
