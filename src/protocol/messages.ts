import { z } from "zod";
import { checkpointActionSchema } from "../learning/checkpoint/checkpoint";
import { actionSchema } from "../tutor/actions";
import { providerSchema } from "../tutor/model/model";
import { preferencesSchema } from "../tutor/preferences";
import { classRequests } from "./classwork";
import { chatRequests } from "./chat";
import { courseRequests } from "./course";
import { exerciseRequests } from "./exercises";
import { practiceRequests } from "./practice";
import { progressRequests } from "./progress";

export const modelChoiceSchema = z.object({
  provider: providerSchema,
  model: z.string().optional(),
  effort: z.string().optional(),
  endpoint: z.string().optional(),
  codexPath: z.string().optional(),
  searchDirs: z.array(z.string()).optional(),
  apiKey: z.string().optional(),
  timeoutMs: z.number().positive().optional(),
  /** The learner has chosen no model, and this is the default. */
  isDefault: z.boolean().optional(),
});
export type ModelChoice = z.infer<typeof modelChoiceSchema>;

export const settingsSchema = z.object({
  model: modelChoiceSchema,
  /** The keys that the front end keeps, by the origin of their server. */
  keys: z.record(z.string(), z.string()).optional(),
  preferences: preferencesSchema,
  journal: z.boolean(),
  /** Checks run only in a trusted workspace. */
  trusted: z.boolean(),
  /** The chosen Python, by the path of a workspace folder. Under "", the one for other files. */
  pythons: z.record(z.string(), z.string()).optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

/** A document, and where it lives. */
const placeSchema = z.object({
  uri: z.string(),
  language: z.string(),
  /** The workspace folder that holds it, as a path. */
  root: z.string().optional(),
});
export type Place = z.infer<typeof placeSchema>;

const notebookSchema = z.object({
  /** The code cells above the task's cell. */
  prelude: z.string(),
  /** The next code cell, or the cells that grade the task's. */
  below: z.string().optional(),
  /** The notebook marks `below` as tests, as nbgrader and Otter do. */
  graded: z.boolean().optional(),
  /** The tests are as the task came with them, so passing them verifies it. */
  testsAreSet: z.boolean().optional(),
});
export type NotebookContext = z.infer<typeof notebookSchema>;

/** Another document that is open, and may hold the task. Only an unsaved one comes with its text. */
const tabSchema = z.object({ uri: z.string(), text: z.string().optional() });
export type OpenTab = z.infer<typeof tabSchema>;

const approvalSchema = z.object({
  fingerprint: z.string(),
  /** The learner's own test command, when the approval is for one. */
  command: z.string().optional(),
});
export type Approval = z.infer<typeof approvalSchema>;

/** The parameters of each request that an editor may send to the engine. */
export const requestSchemas = {
  ...exerciseRequests,
  ...practiceRequests,
  ...progressRequests,
  ...courseRequests,
  ...classRequests,
  ...chatRequests,
  "socratic/configure": settingsSchema,
  "socratic/start": z.object({
    place: placeSchema,
    /** The caret's line, counted from 1. */
    line: z.int().optional(),
    task: z.object({ text: z.string(), source: z.enum(["selection", "notebook"]) }).optional(),
    explore: z.boolean().optional(),
    tabs: z.array(tabSchema).optional(),
    notebook: notebookSchema.optional(),
  }),
  "socratic/restore": z.object({
    id: z.string(),
    place: placeSchema,
    notebook: notebookSchema.optional(),
  }),
  /** The front end is closing. Unlike End, this lets the next start come back to the session. */
  "socratic/leave": z.object({}),
  "socratic/act": actionSchema,
  /** The learner changed a file whose edits are not sent. It may join the session, or be read again. */
  "socratic/touched": z.object({ uri: z.string(), language: z.string() }),
  /** A file was renamed, saved for the first time, given another language, or (no `to`) deleted. */
  "socratic/moved": z.object({ from: z.string(), to: placeSchema.optional() }),
  "socratic/notebook": notebookSchema,
  "socratic/diagnostics": z.object({
    uri: z.string(),
    diagnostics: z.array(
      z.object({ line: z.int(), severity: z.enum(["error", "warning"]), message: z.string() }),
    ),
  }),
  "socratic/ran": z.object({
    source: z.enum(["terminal", "task", "debugger", "notebook"]),
    exitCode: z.int().optional(),
    output: z.string(),
    /** The output's line numbers belong to code outside the session, such as a test cell. */
    elsewhere: z.boolean().optional(),
  }),
  "socratic/checkOffers": z.object({ command: z.string().optional() }),
  "socratic/useChecks": z.object({ approval: approvalSchema.optional() }),
  "socratic/dispute": z.object({ id: z.string() }),
  /** The steps of the run that `view.stepper` names. They are too many to go with each view. */
  "socratic/recording": z.object({}),
  "socratic/trace": z.object({}),
  "socratic/summary": z.object({}),
  "socratic/checkpoint": checkpointActionSchema,
  "socratic/record": z.object({}),
  /** The tutor's words were shown somewhere that a closed book cannot clear. */
  "socratic/surface": z.object({ surface: z.string() }),
  /** Only those that the session's course allows, or else that of `folder`. */
  "socratic/models": z.object({ folder: z.string().optional() }),
  "socratic/endpointModels": z.object({ endpoint: z.string(), apiKey: z.string().optional() }),
  "socratic/tryModel": modelChoiceSchema,
  "socratic/codexBinary": z.object({}),
  "socratic/data": z.object({}),
  "socratic/deleteData": z.object({
    what: z.enum(["cases", "everything"]),
    /** One task's generated cases. */
    key: z.string().optional(),
  }),
};
