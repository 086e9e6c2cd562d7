import type { z } from "zod";
import type { CheckpointAction } from "../learning/checkpoint/checkpoint";
import type { CheckpointView } from "../learning/checkpoint/view";
import type { Action } from "../tutor/actions";
import type { CheckSource } from "../tutor/checks";
import type { Allowance, ModelFailure } from "../tutor/model";
import type { TraceEntry } from "../tutor/trace";
import type { Cue, SessionView } from "../tutor/view";
import type { ClassResults } from "./classwork";
import type { CompanionResults } from "./companion";
import type { CourseResults, CourseView } from "./course";
import type { ExerciseResults } from "./exercises";
import type { ModelChoice, requestSchemas } from "./messages";
import type { ProgressResults } from "./progress";

export type { Action, CheckpointAction, CheckpointView, Cue, ModelFailure, TraceEntry };

/** Why a request could not be carried out, in words for the learner. Null when it was. */
export type Problem = string | null;

export interface View extends SessionView {
  checkpoint?: CheckpointView;
  /** The checkpoint's closed-book stage is on: no surface may show what the tutor said. */
  closedBook?: boolean;
  course?: CourseView;
  /** False when the course forbids it, whatever the learner has agreed to. */
  mayReadRuns: boolean;
  /** Where the learner's code goes. Absent for the built-in tutor. */
  destination?: string;
  /** Checks that were found, and wait for approval. */
  checksOnOffer?: string;
  /** Whether the session can be restored after a reload. */
  journalled: boolean;
  journalProblem?: string;
  /** Changes whenever the trace does. */
  traceVersion: number;
}

export type Document = { markdown: string } | { problem: string };

export interface Trace {
  closedBook?: boolean;
  entries: TraceEntry[];
  modelCalls: number;
  allowance?: Allowance;
}

export interface OfferedChecks {
  source: CheckSource;
  title: string;
  command: string;
  fingerprint: string;
  /** The test command that it was made from, which its approval must repeat. */
  given?: string;
  unavailable?: string;
}

export interface AvailableModel extends Pick<ModelChoice, "provider" | "model" | "endpoint"> {
  label: string;
  destination: string;
  problem?: string;
}

export interface StoredData {
  journalFolder: string;
  journals: string[];
  cases: { key: string; task: string; language: string; cases: number; disputed: number }[];
}

interface Results
  extends ExerciseResults, ProgressResults, CourseResults, ClassResults, CompanionResults {
  "socratic/checkpoint": Problem;
  "socratic/record": Document;
  "socratic/start": Problem;
  "socratic/restore": Problem;
  "socratic/act": Problem;
  "socratic/useChecks": Problem;
  "socratic/deleteData": Problem;
  "socratic/checkOffers": OfferedChecks[];
  "socratic/trace": Trace;
  "socratic/summary": Document;
  "socratic/models": AvailableModel[];
  "socratic/endpointModels": { models: string[]; destination: string; failure?: ModelFailure };
  "socratic/tryModel": { failure?: ModelFailure };
  "socratic/codexBinary": string | null;
  "socratic/data": StoredData;
}

export type Method = keyof typeof requestSchemas;
export type Params<Name extends Method> = z.infer<(typeof requestSchemas)[Name]>;
export type Result<Name extends Method> = Name extends keyof Results ? Results[Name] : void;

export type Handlers<Names extends Method = Method> = {
  [Name in Names]: (
    params: Params<Name>,
    signal: AbortSignal,
  ) => Result<Name> | Promise<Result<Name>>;
};

/** Engine to editor: the whole view, whenever any of it changes. */
export const viewNotification = "socratic/view";

/** Engine to editor: put a prompt to one of the editor's own models. */
export const editorModelRequest = "socratic/editorModel";
export interface EditorModelParams {
  model?: string;
  prompt: string;
}
export type EditorModelResult = { text: string } | { failure: ModelFailure };
