import { z } from "zod";
import { readYamlOrThrow } from "../../classroom/yaml/readYaml";
import { plainMaths, readQuantity } from "./quantity";

export const answersFile = /\.answers\.ya?ml$/i;

const text = z.string().trim().min(1, "must not be empty").max(200, "may have 200 characters");
const settings = {
  tolerance: text
    .refine(
      (typed) => (readQuantity(plainMaths(typed))?.values[0] ?? -1) >= 0,
      "must be a share, such as 2%, or an amount, such as 0.05",
    )
    .optional(),
  needsUnit: z.boolean().optional(),
};
const answersSchema = z.object({
  ...settings,
  answers: z
    .array(z.object({ label: text, answer: text, also: z.array(text).optional(), ...settings }))
    .min(1, "must hold an answer")
    .max(50, "may hold at most 50 answers. Remove some")
    .refine(
      (all) => new Set(all.map(({ label }) => label.toLowerCase())).size === all.length,
      "has a label twice. Give each answer its own",
    ),
});

/** One result that a worksheet asks for. */
export interface Answer {
  /** The learner writes the result after this and a colon. */
  label: string;
  /** Any of them is right. Each is a number, perhaps with a unit, or else words. */
  accepted: string[];
  tolerance: string;
  needsUnit: boolean;
}

/** A mistake throws an error with its line, which never quotes a value. */
export function parseAnswers(source: string, name: string): Answer[] {
  const file = readYamlOrThrow(name, source, answersSchema, { listKey: "answers", isSecret: true });
  return file.answers.map(({ label, answer, also = [], tolerance, needsUnit }) => ({
    label: label.replace(/\s*:$/, ""),
    accepted: [answer, ...also],
    tolerance: tolerance ?? file.tolerance ?? "1%",
    needsUnit: needsUnit ?? file.needsUnit ?? true,
  }));
}
