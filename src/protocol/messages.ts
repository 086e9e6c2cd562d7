import { z } from "zod";
import { checkpointActionSchema } from "../learning/checkpoint/checkpoint";
import { actionSchema } from "../tutor/actions";
import { providerSchema } from "../tutor/model";
import { preferencesSchema } from "../tutor/preferences";
import { classRequests } from "./classwork";
import { companionRequests } from "./companion";
import { courseRequests } from "./course";
import { exerciseRequests } from "./exercises";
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
});
export type ModelChoice = z.infer<typeof modelChoiceSchema>;

export const settingsSchema = z.object({
  model: modelChoiceSchema,
  preferences: preferencesSchema,
  journal: z.boolean(),
  /** Checks run only in a trusted workspace. */
  trusted: z.boolean(),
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
  /** The next code cell. */
  below: z.string().optional(),
});
export type NotebookContext = z.infer<typeof notebookSchema>;

const approvalSchema = z.object({
  fingerprint: z.string(),
  /** The learner's own test command, when the approval is for one. */
  command: z.string().optional(),
});
export type Approval = z.infer<typeof approvalSchema>;

/** The parameters of each request that an editor may send to the engine. */
export const requestSchemas = {
  ...exerciseRequests,
  ...progressRequests,
  ...courseRequests,
  ...classRequests,
  ...companionRequests,
  "socratic/configure": settingsSchema,
  "socratic/start": z.object({
    place: placeSchema,
    /** The caret's line, counted from 1. */
    line: z.int().optional(),
    task: z.object({ text: z.string(), source: z.enum(["selection", "notebook"]) }).optional(),
    explore: z.boolean().optional(),
    notebook: notebookSchema.optional(),
  }),
  "socratic/restore": z.object({
    id: z.string(),
    place: placeSchema,
    notebook: notebookSchema.optional(),
  }),
  "socratic/act": actionSchema,
  /** The learner edited a file that is not part of the session. */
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
  "socratic/trace": z.object({}),
  "socratic/summary": z.object({}),
  "socratic/checkpoint": checkpointActionSchema,
  "socratic/record": z.object({}),
  /** The tutor's words were shown somewhere that a closed book cannot clear. */
  "socratic/surface": z.object({ surface: z.string() }),
  "socratic/models": z.object({}),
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
