import { z } from "zod";
import instructions from "../../../prompts/reference.md";
import { strictSchema } from "../model/model";
import { briefPacket } from "../model/packet";
import type { SessionContext } from "../state/sessionContext";
import { sentencesIn, wordingOf } from "../text/words";

const referenceSchema = z.object({
  code: z.string().min(1).max(20_000),
  approach: z.string().max(2_000),
  reflection: z.string().max(1_000),
});

export type ReferenceState =
  | { state: "writing" }
  | { state: "failed"; message: string }
  | ({ state: "shown" } & z.infer<typeof referenceSchema>);

/** Written only when the learner asks for it, so no solution exists while the task is active. */
export async function writeReference(
  context: SessionContext,
  signal: AbortSignal,
): Promise<ReferenceState> {
  const { calls, log, files } = context;
  const { notYetTaught } = context.rules();
  const snapshot = files.commit();
  const result = await calls.call(
    {
      purpose: "reference",
      instructions,
      schema: strictSchema(referenceSchema),
      input: (scale) => ({
        text: JSON.stringify({ ...briefPacket(log.record, snapshot, scale), notYetTaught }),
      }),
      parse: (value) => referenceSchema.safeParse(value).data,
    },
    signal,
  );
  if (!result.ok) return { state: "failed", message: result.failure.message };
  const { approach, reflection, code } = result.answer;
  const wordings = sentencesIn([approach, reflection, code].join("\n")).map(wordingOf);
  log.add({ type: "revealed", reference: "[reference withheld]", wordings });
  return { state: "shown", ...result.answer };
}
