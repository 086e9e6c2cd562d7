import { stringify } from "yaml";
import { z } from "zod";
import instructions from "../../../prompts/draft-exercise.md";
import { conceptsWith, type Concept } from "../../learning/concepts";
import { exerciseSchema } from "../../learning/exercise";
import { strictSchema, type Model } from "../../tutor/model/model";
import { courseFile } from "./schema";

const programs = {
  python: { file: "main.py", comment: "#" },
  javascript: { file: "main.cjs", comment: "//" },
};
const lineBreaks = /[\n\r\v\f\u0085\u2028\u2029]+/g;
/** Stands for a misconception when the objective is about none of the concepts. */
const noneFits = "none";

const code = z.string().max(8000);
const line = z.string().trim().min(1).max(200);
const answerSchema = z.object({
  misconception: z.string(),
  title: z.string(),
  difficulty: z.int(),
  task: z.string().trim().min(1).max(1500),
  reference: code.default(""),
  starter: code.default(""),
  cases: z.array(z.object({ input: code, output: code })).default([]),
  questions: z
    .array(z.object({ question: line, label: line, working: code, answer: line }))
    .default([]),
  transfer: z.string(),
  bars: z.object({ explain: z.string(), apply: z.string(), retain: z.string() }),
});
type Answer = z.infer<typeof answerSchema>;
type Files = Record<string, string>;

export interface DraftOrder {
  objective: string;
  language: keyof typeof programs | "markdown";
  notYetTaught: string[];
}

export interface Draft {
  /** Safe as a folder's name, whatever the title holds. */
  id: string;
  /** By path in the exercise's folder, the metadata first. No path comes from the model. */
  files: Files;
}

/** Gives the draft, or why there is none. `own` are the course's concepts. */
export async function draftExercise(
  model: Model,
  order: DraftOrder,
  own: readonly Concept[],
  signal: AbortSignal,
): Promise<Draft | string> {
  const failure = await model.prepare();
  if (failure) return failure.message;
  const misconceptions = conceptsWith(own).flatMap((concept) =>
    concept.misconceptions.map(({ id, belief }) => ({ id, concept: concept.id, belief })),
  );
  const misconception = z.enum([...misconceptions.map(({ id }) => id), noneFits]);
  const result = await model.ask({
    instructions,
    input: JSON.stringify({ misconceptions, ...order }),
    schema: strictSchema(answerSchema.extend({ misconception })),
    signal,
  });
  if (!result.ok) return result.failure.message;
  if (z.object({ misconception: z.literal(noneFits) }).safeParse(result.value).success)
    return `No concept fits this objective. Add one, with a misconception, under "concepts:" in ${courseFile}, then draft again.`;

  const answer = answerSchema.safeParse(result.value).data;
  const held = misconceptions.find(({ id }) => id === answer?.misconception);
  const files = answer && (worksheetFiles(answer) ?? programFiles(answer, order.language));
  const metadata = exerciseSchema(own).safeParse({
    title: answer?.title,
    difficulty: Math.min(5, Math.max(1, answer?.difficulty ?? 1)),
    concepts: [held?.concept],
    misconception: held?.id,
    transfer: answer?.transfer,
    bars: answer?.bars,
  }).data;
  if (!held || !files || !metadata)
    return "The model's draft was incomplete. Try again, or choose a larger model.";
  const heading = [
    "# Drafted by a model. Read every file in this folder before you approve it.",
    `# The misconception: ${oneLine(held.belief)}`,
  ];
  return {
    id: idFrom(metadata.title),
    files: { "exercise.yaml": `${heading.join("\n")}\n${stringify(metadata)}`, ...files },
  };
}

function programFiles(answer: Answer, language: DraftOrder["language"]): Files | undefined {
  if (language === "markdown" || answer.cases.length === 0 || !answer.reference) return undefined;
  const { file, comment } = programs[language];
  // Every kind of line break, so that no part of the task can leave its comment.
  const task = `@socratic-task ${answer.task}`.split(lineBreaks).map((it) => `${comment} ${it}\n`);
  return {
    [`${language}/${file}`]: `${task.join("")}\n${answer.starter.trimEnd()}\n`,
    [`${language}/main.cases.yaml`]: stringify(answer.cases.slice(0, 20)),
    [`${language}/reference/${file}`]: `${answer.reference.trimEnd()}\n`,
  };
}

function worksheetFiles({ title, task, questions }: Answer): Files | undefined {
  if (questions.length === 0) return undefined;
  const parts = questions.slice(0, 20).map(({ question, label, working, answer }, index) => ({
    heading: `## ${index + 1}. ${oneLine(question)}`,
    label: oneLine(label).replace(/\s*:$/, ""),
    working: oneLine(working),
    answer: oneLine(answer),
  }));
  const sheet = (sections: string[]): string =>
    `${[`# ${oneLine(title)}`, ...sections].join("\n\n")}\n`;
  const blank = parts.flatMap(({ heading, label }) => [heading, "Working:", `${label}:`]);
  const worked = parts.flatMap((it) => [
    it.heading,
    `Working: ${it.working}`,
    `${it.label}: ${it.answer}`,
  ]);
  // A reaction's arrow would end the comment.
  const comment = `<!--\n@socratic-task ${oneLine(task).replace(/--+!?>/g, "→")}\n-->`;
  return {
    "markdown/worksheet.md": `${comment}\n\n${sheet(blank)}`,
    "markdown/worksheet.answers.yaml": stringify({
      tolerance: "1%",
      answers: parts.map(({ label, answer }) => ({ label, answer })),
    }),
    "markdown/reference/worksheet.md": sheet(worked),
  };
}

function oneLine(text: string): string {
  return text.replace(lineBreaks, " ").trim();
}

function idFrom(title: string): string {
  const letters = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const id = letters.match(/[a-z\d]+/g)?.join("-") ?? "";
  // Windows keeps these names for devices.
  return /^(?:|con|prn|aux|nul|com\d|lpt\d)$/.test(id) ? "exercise" : id;
}
