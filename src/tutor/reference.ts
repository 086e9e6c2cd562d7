import { z } from "zod";
import instructions from "../../prompts/reference.md";
import { strictSchema } from "./model";
import { briefPacket } from "./packet";
import type { Parts } from "./parts";
import { sentencesIn, wordingOf } from "./text/wording";

const referenceSchema = z.object({
  code: z.string().min(1).max(20_000),
  approach: z.string().max(2_000),
  reflection: z.string().max(1_000),
});

export type ReferenceState =
  | { state: "writing" }
  | { state: "failed"; message: string }
  | ({ state: "shown" } & z.infer<typeof referenceSchema>);

export function whyNoReference(parts: Parts): string | undefined {
  if (!parts.log.record.task) return "There is no task to show an approach for.";
  if (!parts.rules().reference) return "Your course does not allow a reference approach.";
  return parts.line.model ? undefined : "Only a model can write an approach. Choose one first.";
}

/** Written only when the learner asks for it, so no solution exists while the task is active. */
export async function writeReference(parts: Parts, signal: AbortSignal): Promise<ReferenceState> {
  const { line, log, files } = parts;
  const { notYetTaught } = parts.rules();
  const snapshot = files.commit();
  const result = await line.call(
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
