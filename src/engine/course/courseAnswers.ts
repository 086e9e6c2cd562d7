import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writePrivately } from "../../journal/alertOutbox";
import { dataFolder } from "../../system/dataFolder";
import { keyFor } from "./alertConsent";

const answerSchema = z.object({
  version: z.literal(1),
  accepted: z.boolean(),
  /** The learner's own choice of model at the time. One that they make later outranks a yes. */
  own: z.string().optional(),
  /** Only from a front end that has no secret storage. */
  apiKey: z.string().optional(),
});
export type CourseAnswer = Omit<z.infer<typeof answerSchema>, "version">;

export function courseAnswersFolder(): string {
  return join(dataFolder(), "courses");
}

/** `question` is all that the learner was told. An answer that cannot be read is asked for again. */
export function answerTo(question: string[]): CourseAnswer | undefined {
  try {
    return answerSchema.parse(JSON.parse(readFileSync(pathOf(question), "utf8")));
  } catch {
    return undefined;
  }
}

export function saveAnswer(question: string[], answer: CourseAnswer): void {
  writePrivately(pathOf(question), { ...answer, version: 1 });
}

function pathOf(question: string[]): string {
  return join(courseAnswersFolder(), `${keyFor(...question)}.json`);
}
