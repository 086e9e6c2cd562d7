import { z } from "zod";
import { rungSchema } from "../../tutor/model/decision";
import { isProviderRule, isServer, isWebhook, namedProviders } from "./addresses";
import { conceptEntries, shippedIds } from "./conceptEntries";

export const courseFile = "socratic.course.yaml";
export const courseVersion = 1;

const text = (most: number): z.ZodString =>
  z.string().trim().min(1, "must not be empty").max(most, `must be at most ${most} characters`);

const switchOff = (what: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().optional().describe(`false: ${what}. true leaves the choice to the learner.`);

const staysInside = (path: string): boolean =>
  !/^(?:[\\/~]|[a-z]:)|(?:^|[\\/])\.\.(?:[\\/]|$)/i.test(path);

const literal = (most: number): z.ZodString =>
  text(most).refine((typed) => !/^[“”‘’„]/.test(typed), "has curly quotes. Type straight ones");

const insideCourse = literal(200).refine(
  staysInside,
  "must start from the course file's folder, and stay inside it",
);

const pattern = insideCourse
  .refine(
    (path) => !/^[!#]|[{}]/.test(path),
    "may use *, ** and ?, but not braces or a leading ! or #. Add one entry for each pattern",
  )
  .refine(
    (path) => !/[,;]|\.[a-z]{1,5} .*\.[a-z]{1,5}$/i.test(path),
    "looks like a list. Add one entry for each pattern, or write ? for a comma or space in a name",
  )
  // More would make matching a long name slow.
  .refine((path) => path.split(/\*+/).length <= 6, "may hold at most five stars");

const notYetTaught = z
  .array(text(60))
  .max(60, "may list at most 60 constructs")
  .optional()
  .describe("Constructs that the tutor must not steer towards, such as recursion.");

const conceptList = (id: z.ZodType<string>): z.ZodType<string[]> =>
  z
    .array(id)
    .min(1, "must name a concept")
    .max(6, "may name at most six concepts")
    .describe("The concepts that it practises, the main one first.");

const lessonSchema = z
  .strictObject({
    objective: text(200).describe("What the learner should be able to do afterwards."),
    id: text(80).optional().describe("Its name in reports. Without one, the objective is used."),
    concepts: conceptList(z.string().meta({ examples: shippedIds })),
    misconception: text(400)
      .optional()
      .describe("The wrong belief to listen for, as a learner would put it, or the id of one."),
    transfer: text(1000)
      .optional()
      .describe("The same idea in a changed problem, to be answered in words."),
    bars: z
      .strictObject({
        explain: text(400).describe("What it takes to have explained it."),
        apply: text(400).describe("What it takes to have applied it to the transfer task."),
        retain: text(400).describe("What it takes with the book closed."),
      })
      .optional()
      .describe("The bar for each level of the checkpoint. The learner sees these."),
  })
  .describe("What the task is meant to teach.");

const pointsFor = (what: string): z.ZodOptional<z.ZodNumber> =>
  z.number().min(0, "must not be negative").max(1000).optional().describe(`Points ${what}.`);

const points = z
  .strictObject({
    handIn: pointsFor("for handing in any work on the task"),
    finished: pointsFor("for finishing it in any way but giving up"),
    checks: pointsFor("shared out by how many of its checks pass"),
    verified: pointsFor("for passing all of its checks"),
    checkpoint: pointsFor("for meeting the checkpoint's bar"),
    assistedShare: z
      .number()
      .min(0, "must be from 0 to 1")
      .max(1, "must be from 0 to 1")
      .optional()
      .describe("The share of the points that assisted work keeps, such as 0.5."),
  })
  .optional()
  .describe("How marks for Canvas add up. A task's own rule replaces the course's.");
export type PointsRule = NonNullable<z.infer<typeof points>>;

export const taskSchema = z.strictObject({
  path: pattern.describe("The files that this entry is for, such as week1/*.py."),
  task: text(4000)
    .optional()
    .describe(
      "The task, for a file without a task comment of its own: its text, or the path of a document such as week1/README.md.",
    ),
  checks: literal(400)
    .optional()
    .describe("A test command. It runs only once the learner has approved it."),
  notYetTaught,
  lesson: lessonSchema.optional(),
  points,
});

const taskList = (task: z.ZodType<CourseTask>): z.ZodOptional<z.ZodArray<z.ZodType<CourseTask>>> =>
  z
    .array(task)
    .max(500, "may have at most 500 entries")
    .optional()
    .describe("Tasks, checks and lessons by path. For each key, the first matching entry wins.");

/** `socratic.course.yaml`. Its server and its checks are used only once the learner accepts them. */
export const courseSchema = z.strictObject({
  version: z.literal(courseVersion).describe("The version of this file's format."),
  name: text(100).describe("The course's name, as learners and reports show it."),
  contact: text(200)
    .optional()
    .describe("Whom a learner who may not be safe can turn to, and how to reach them."),
  help: z
    .strictObject({
      highestRung: rungSchema
        .optional()
        .describe(
          "The most direct help allowed. From least to most: orient, locate, trace, explain.",
        ),
      reference: switchOff("no reference approach is shown"),
      assist: switchOff("the Assist agent profile is not allowed"),
      notYetTaught,
    })
    .optional()
    .describe("How much help the tutor may give."),
  model: z
    .strictObject({
      server: literal(300)
        .refine(
          (address) => isServer(address) && !/[?#]/.test(address),
          "must be an address such as https://llm.school.example/v1, with no password or key in it",
        )
        .describe("The base address of an OpenAI-compatible server."),
      name: literal(200).optional().describe("The model's name there, if it has more than one."),
      keyHelp: text(300)
        .optional()
        .describe("Where a learner finds their key. Never the key itself."),
    })
    .optional()
    .describe("The model to suggest. Nothing is sent to it until the learner accepts."),
  providers: z
    .array(
      text(300)
        .refine(
          isProviderRule,
          `must be one of ${namedProviders.join(", ")}, or a server's address, such as https://llm.school.example`,
        )
        .meta({ examples: [...namedProviders] }),
    )
    .max(20, "may list at most 20 providers")
    .optional()
    .describe(
      "The only models that may be used: providers, this-machine, or the address of a server. The built-in tutor is always allowed.",
    ),
  privacy: z
    .strictObject({
      runs: switchOff("the learner's own runs are never read"),
      otherFiles: switchOff("no file but the task's own is read"),
      generatedCases: switchOff("the model writes no test cases"),
      journal: switchOff("no journal is kept, so there is nothing to hand in"),
    })
    .optional()
    .describe("Switches things off. It cannot switch on what the learner has switched off."),
  webhook: text(1000)
    .refine(
      isWebhook,
      "must be an https:// address (http:// only for this machine), without a user name or password",
    )
    .optional()
    .describe("Where safety alerts are posted, for learners who accept that."),
  exercises: insideCourse.optional().describe("The folder of the course's own exercises."),
  handbook: insideCourse.optional().describe("The folder of the course's own handbook pages."),
  points,
  concepts: conceptEntries,
  tasks: taskList(taskSchema),
});
export type Course = z.infer<typeof courseSchema>;
export type CourseTask = z.infer<typeof taskSchema>;

/** Also refuses a lesson's concept that is neither built in nor one of the course's `ownIds`. */
export function courseSchemaKnowing(ownIds: readonly string[]): z.ZodType<Course> {
  const concepts = conceptList(z.enum([...shippedIds, ...ownIds]));
  const lesson = lessonSchema.extend({ concepts }).optional();
  return courseSchema.extend({ tasks: taskList(taskSchema.extend({ lesson })) });
}
