import type { CheckFailure, CheckResult } from "../tutor/checks";
import { cleanOutput, plainOutput } from "../tutor/runOutput/cleanOutput";
import { clip } from "../tutor/text/clip";
import { parseCases } from "./casesFile";
import { generatedSetting, type GeneratedCases } from "./generatedCases";
import { calledName } from "./generatedInput";
import { runHarness } from "./harness";
import { DEFAULT_LIMITS, type Limits } from "./limits";
import type { CheckOffer } from "./offers";
import { readProjectFile, taskText } from "./projectFiles";
import { type Finding } from "./results";
import { runCases } from "./runCases";
import { runCommand } from "./runCommand";
import { runGenerated } from "./runGenerated";
import { Scratch, type RunContext } from "./scratch";
import type { CheckSubject } from "./subject";

const MAX_FAILURES = 5;
const MAX_FIELD = 400;

/** Runs an approved offer on the subject's current text. Never rejects. */
export async function runChecks(
  offer: CheckOffer,
  subject: CheckSubject,
  options: {
    signal: AbortSignal;
    generated?: GeneratedCases | undefined;
    limits?: Partial<Limits> | undefined;
  },
): Promise<CheckResult> {
  const { signal } = options;
  const context = { subject, signal, limits: { ...DEFAULT_LIMITS, ...options.limits } };
  const finding = await find(offer, context, options.generated).catch((error: unknown): Found => ({
    outcome: "not-run",
    output: signal.aborted ? "The checks were cancelled." : (error as Error).message,
  }));
  const { outcome, counts, failures = [], hidden = [], solution } = finding;
  const decisive = offer.source === "command" || offer.source === "cases";
  return {
    report: {
      source: offer.source,
      outcome,
      ...(counts && { counts }),
      failures: failures.slice(0, MAX_FAILURES).map(bounded),
      output: cleanOutput(finding.output, subject.root ?? subject.directory),
      conclusive: decisive && outcome !== "not-run" && !finding.doubtful,
    },
    secrets: {
      expected: [...new Set(hidden)].filter((value) => value !== ""),
      ...(solution !== undefined && { solution }),
    },
  };
}

type Found = Finding & { solution?: string | undefined };

/** Throws the cause and the next step when the checks cannot be run. */
async function find(
  { plan, unavailable, command }: CheckOffer,
  context: RunContext,
  generated: GeneratedCases | undefined,
): Promise<Found> {
  const { subject, signal } = context;
  signal.throwIfAborted();
  if (!plan) throw new Error(unavailable);
  switch (plan.source) {
    case "command":
      return runCommand(context, plan, command);
    case "asserts":
      return Scratch.use(context, {}, (scratch) => runHarness(context, scratch, plan.tool));
    case "cases": {
      const cases = parseCases(await readProjectFile(subject, plan.file), plan.file);
      return Scratch.use(context, {}, (scratch) => runCases(context, scratch, plan.program, cases));
    }
    case "generated": {
      if (!generated) throw new Error("No cases have been written. Set up the checks again.");
      const set = await generated.load(subject);
      const setting = await generatedSetting(subject, plan.codexPath);
      if (typeof setting === "string") throw new Error(setting);
      const name = set.kind !== "stdin" && calledName(set.cases[0]?.input ?? "", subject.language);
      if (name && !`${subject.task} ${taskText(subject)}`.split(/\W+/).includes(name)) {
        throw new Error(`The cases call ${name}. Restore that name, or clear the generated cases.`);
      }
      const finding = await runGenerated(context, set, { ...setting, author: "learner" });
      return { ...finding, solution: set.reference };
    }
  }
}

function bounded({ id, input, inputKind, actual, expected }: CheckFailure): CheckFailure {
  const short = (text: string): string => clip(plainOutput(text), MAX_FIELD);
  return {
    id: short(id),
    input: short(input),
    inputKind,
    ...(actual !== undefined && { actual: short(actual) }),
    ...(expected !== undefined && { expected: short(expected) }),
  };
}
