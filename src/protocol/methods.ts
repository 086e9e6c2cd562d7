import type { z } from "zod";
import type { CheckpointAction } from "../learning/checkpoint/checkpoint";
import type { CheckpointView } from "../learning/checkpoint/view";
import type { Action, ActionKind } from "../tutor/actions";
import type { CheckSource } from "../tutor/completion/checkReport";
import type { Allowance, ModelFailure } from "../tutor/model/model";
import type { Succession } from "../tutor/model/succession";
import type { RecordedRun } from "../tutor/steps/run";
import type { Refusal, RefusalCode } from "../tutor/refusal";
import type { EventOf } from "../tutor/state/events";
import type { TraceEntry } from "../tutor/state/trace";
import type { Cue, SessionView } from "../tutor/view/sessionView";
import type { ClassResults } from "./classwork";
import type { ChatResults } from "./chat";
import type { CourseResults, CourseView } from "./course";
import type { ExerciseResults } from "./exercises";
import type { ModelChoice, requestSchemas } from "./messages";
import type { PracticeResults } from "./practice";
import type { ProgressResults } from "./progress";

export type { Refusal, RefusalCode };
export type { Action, ActionKind, CheckpointAction, CheckpointView, Cue, ModelFailure, TraceEntry };

/** A refusal as LSP carries it: its message, or null when the request was carried out. */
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
  /** The model's successor, while it is on offer or once it has taken over. */
  succession?: Succession;
  /** Checks that were found, and wait for approval. */
  checksOnOffer?: string;
  /** Whether the session can be restored after a reload. */
  journalled: boolean;
  journalProblem?: string;
  endedBecause?: EventOf<"ended">["why"];
  /** Changes whenever the trace does. */
  traceVersion: number;
}

export type Document = { markdown: string } | Refusal;

export interface Trace {
  closedBook?: boolean;
  entries: TraceEntry[];
  modelCalls: number;
  allowance?: Allowance;
}

export interface OfferedChecks {
  source: CheckSource;
  title: string;
  /** For the learner to read, with any invisible character spelled out. */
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
  /** The course suggests it. It is chosen with `socratic/useCourseModel`, and changes no setting. */
  isCourses?: boolean;
}

export interface StoredData {
  journalFolder: string;
  journals: string[];
  cases: { key: string; task: string; language: string; cases: number; disputed: number }[];
}

interface Results
  extends
    ExerciseResults,
    PracticeResults,
    ProgressResults,
    CourseResults,
    ClassResults,
    ChatResults {
  "socratic/checkpoint": Refusal | undefined;
  "socratic/record": Document;
  "socratic/start": Refusal | undefined;
  "socratic/restore": Refusal | undefined;
  "socratic/act": Refusal | undefined;
  "socratic/useChecks": Refusal | undefined;
  "socratic/deleteData": Refusal | undefined;
  "socratic/checkOffers": OfferedChecks[];
  "socratic/recording": RecordedRun | null;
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

/** Over LSP a refusal keeps the form in which it was released: its message, bare or as `problem`. */
export type WireResult<Name extends Method> = [Result<Name>] extends [Refusal | undefined]
  ? Problem
  : OnWire<Result<Name>>;
type OnWire<Value> = Value extends Refusal ? { problem: string } : Value;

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

/** Puts one prompt to a model of the editor's own. The extension answers it. */
export type EditorRelay = (
  request: EditorModelParams,
  signal: AbortSignal,
) => Promise<EditorModelResult>;
