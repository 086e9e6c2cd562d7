import type { CheckFailure, CheckReport } from "../../tutor/completion/checkReport";
import type { RunError } from "../../tutor/runs/errorKinds";
import type { RunInput, RunTable } from "../../tutor/steps/format";
import { clip } from "../../tutor/text/clip";
import { hasGrown, type CodeState } from "./codeStates";

/** What a program did wrong on one input, in a form that holds across learners. */
export interface Symptom {
  kind: "error" | "limit" | "nothing" | "format" | "value" | "unknown";
  /** For an error, its message without the learner's own names. For a limit, which one. */
  text: string;
}

export interface FailedCheck extends Pick<CheckFailure, "input" | "actual" | "expected"> {
  /** The test's name, where it has one besides its input. */
  test?: string;
  symptom: Symptom;
}

/** The way in which a session's code last failed. */
export interface Failure {
  /** Empty when the program failed before any check, or none was run. */
  checks: FailedCheck[];
  counts?: CheckReport["counts"];
  /** How the program as a whole failed, when no check says. */
  symptom?: Symptom;
  /** The length of the code, which is 0 without it. */
  size: number;
  /** The input whose run can be stepped through. */
  recordedOn?: string;
}

/** The program behind a failure. It is large, so it is kept apart. */
export interface FailingProgram {
  code: string;
  language: string;
  /** Its checks are assertions in the same file. */
  holdsChecks: boolean;
  error?: { message: string; line?: number };
  table?: RunTable;
}

const longestValue = 160;

/**
 * Checks run at every pause in typing, and half a program fails them. So a failure counts where the
 * learner stopped on it: to run it, to talk about it, or to hand it in.
 */
export function lastFailure(
  states: readonly CodeState[],
): { failure: Failure; program: FailingProgram } | undefined {
  const judged = [...new Set(states)].filter(({ checked, runError }) => checked ?? runError);
  const fails = ({ checked }: CodeState): boolean => checked?.report.outcome !== "passed";
  const last = judged.at(-1);
  const isStub = (state: CodeState): boolean => {
    const { passed = 0, total = 1 } = state.checked?.report.counts ?? {};
    return state.isStarter && passed * 2 < total && last !== undefined && hasGrown(state, last);
  };
  const stops = judged.filter((it) => fails(it) && (it === last || (it.isTested && !isStub(it))));
  const builds = ({ checked, isStarter }: CodeState): boolean =>
    !isStarter && checked !== undefined && checked.report.outcome !== "build-failed";
  const state = stops.findLast(builds) ?? stops.at(-1);
  if (!state) return undefined;
  const { code, language, path, checked, recorded, runError } = state;
  const error = checked?.error ?? runError;
  const report = checked?.report;
  const raised = checked?.error?.path === path ? checked.error : undefined;
  const checks = report ? failedChecks(report, raised) : [];
  const isElsewhere = error?.path !== undefined && error.path !== path;
  return {
    failure: {
      checks,
      counts: report?.counts,
      symptom: checks.length > 0 ? undefined : wholeSymptom(report, error?.message),
      size: code.length,
      recordedOn: recorded && textOf(recorded.input),
    },
    program: {
      code,
      language,
      holdsChecks: report?.source === "asserts",
      error: error && { message: error.message, line: isElsewhere ? undefined : error.line },
      table: recorded?.table,
    },
  };
}

function textOf({ call, stdin = "" }: RunInput): string {
  return clip((call ?? stdin).trim(), longestValue);
}

const limitsMet: Partial<Record<CheckReport["outcome"], string>> = {
  timeout: "never stops",
  "output-limit": "never stops",
  "memory-limit": "never stops",
  "waiting-for-input": "waits for more input than it is given",
};

/** A test command reports one error for the whole run. It goes to the checks that it would explain. */
function failedChecks(report: CheckReport, raised: RunError | undefined): FailedCheck[] {
  const error = raised?.message && raised.kind !== "assertion" ? raised.message : undefined;
  const all: CheckFailure[] = [...report.failures, ...(report.moreFailures ?? [])];
  return all.map((failure, index): FailedCheck => {
    const { id, input, inputKind, actual, expected } = failure;
    const hasRaised =
      error !== undefined &&
      actual === undefined &&
      (inputKind !== "test-name" || report.counts?.passed === 0);
    const symptom = hasRaised ? errorSymptom(error) : symptomOf(failure);
    // The check on which a program had to be stopped comes first.
    const limit = index === 0 && actual === undefined ? limitsMet[report.outcome] : undefined;
    return {
      test: report.source === "command" && id !== input ? clip(id, longestValue) : undefined,
      input: textOf({ stdin: input }),
      actual: actual && clip(actual, longestValue),
      expected: expected && clip(expected, longestValue),
      symptom: limit ? { kind: "limit", text: limit } : symptom,
    };
  });
}

const errorOpening =
  /^(?!Assertion)(?:[\w.]*(?:Error|Exception)\b|Segmentation fault|Floating point exception|Aborted)/;

function symptomOf({ actual, differsOnlyIn }: CheckFailure): Symptom {
  if (differsOnlyIn) return { kind: "format", text: "" };
  if (actual === undefined) return { kind: "unknown", text: "" };
  if (errorOpening.test(actual)) return errorSymptom(actual);
  return { kind: /^(?:None|undefined|)$/.test(actual.trim()) ? "nothing" : "value", text: "" };
}

function wholeSymptom(report: CheckReport | undefined, message = ""): Symptom | undefined {
  const limit = report && limitsMet[report.outcome];
  if (limit) return { kind: "limit", text: limit };
  return message === "" ? undefined : errorSymptom(message);
}

/** Types tell one mistake from another, so they stay. Names and values are each learner's own. */
export function errorSymptom(message: string): Symptom {
  const [first = ""] = clip(message, longestValue).split(/\n|\. Did you/);
  const isAboutTypes = /^(?:Type|Attribute|Syntax)Error/.test(first);
  const text = (isAboutTypes ? first : first.replace(/(['"‘`]).*?['"’`]/g, "…"))
    .replace(/[\w$.]+(?= is not (?:defined|a function))/, "…")
    .replace(/\b\d+\b/g, "…");
  return { kind: "error", text };
}
