import { stringify } from "yaml";
import { z } from "zod";
import instructions from "../../../prompts/draft-exercise.md";
import { concepts } from "../../learning/concepts";
import { exerciseSchema } from "../../learning/exercise";
import { strictSchema, type Model } from "../../tutor/model";

type Language = "python" | "javascript";

const programs: Record<Language, { file: string; comment: string }> = {
  python: { file: "main.py", comment: "#" },
  javascript: { file: "main.cjs", comment: "//" },
};

const programming = concepts.filter(({ subject }) => subject === "programming");
const misconceptions = programming.flatMap((concept) =>
  concept.misconceptions.map(({ id, belief }) => ({ id, concept: concept.id, belief })),
);

const code = z.string().max(8000);
const answerSchema = z.object({
  misconception: z.enum(misconceptions.map(({ id }) => id)),
  title: z.string(),
  difficulty: z.int(),
  task: z.string().trim().min(1).max(1500),
  reference: code.min(1),
  starter: code,
  cases: z.array(z.object({ input: code, output: code })),
  transfer: z.string(),
  bars: z.object({ explain: z.string(), apply: z.string(), retain: z.string() }),
});

export interface DraftOrder {
  objective: string;
  language: Language;
  notYetTaught: string[];
}

export interface Draft {
  /** Safe as a folder's name, whatever the title holds. */
  id: string;
  /** By path in the exercise's folder, the metadata first. No path comes from the model. */
  files: Record<string, string>;
}

/** Gives the draft, or why there is none. */
export async function draftExercise(
  model: Model,
  order: DraftOrder,
  signal: AbortSignal,
): Promise<Draft | string> {
  const failure = await model.prepare();
  if (failure) return failure.message;
  const result = await model.ask({
    instructions,
    input: JSON.stringify({ misconceptions, ...order }),
    schema: strictSchema(answerSchema),
    signal,
  });
  if (!result.ok) return result.failure.message;
  return (
    draftFrom(result.value, order.language) ??
    "The model's draft was incomplete. Try again, or choose a larger model."
  );
}

function draftFrom(value: unknown, language: Language): Draft | undefined {
  const answer = answerSchema.safeParse(value).data;
  if (!answer || answer.cases.length === 0) return undefined;
  const { title, difficulty, misconception, transfer, bars } = answer;
  const held = misconceptions.find(({ id }) => id === misconception);
  const metadata = exerciseSchema.safeParse({
    title,
    difficulty: Math.min(5, Math.max(1, difficulty)),
    concepts: [held?.concept],
    misconception,
    transfer,
    bars,
  }).data;
  if (!held || !metadata) return undefined;

  const { file, comment } = programs[language];
  // Every kind of line break, so that no part of the task can leave its comment.
  const task = `@socratic-task ${answer.task}`
    .split(/[\n\r\v\f\u0085\u2028\u2029]+/)
    .map((line) => `${comment} ${line}\n`);
  const heading = [
    "# Drafted by a model. Read every file in this folder before you approve it.",
    `# The misconception: ${held.belief}`,
  ];
  return {
    id: idFrom(title),
    files: {
      "exercise.yaml": `${heading.join("\n")}\n${stringify(metadata)}`,
      [`${language}/${file}`]: `${task.join("")}\n${answer.starter.trimEnd()}\n`,
      [`${language}/main.cases.yaml`]: stringify(answer.cases.slice(0, 20)),
      [`${language}/reference/${file}`]: `${answer.reference.trimEnd()}\n`,
    },
  };
}

function idFrom(title: string): string {
  const letters = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const id = letters.match(/[a-z\d]+/g)?.join("-") ?? "";
  // Windows keeps these names for devices.
  return /^(?:|con|prn|aux|nul|com\d|lpt\d)$/.test(id) ? "exercise" : id;
}
