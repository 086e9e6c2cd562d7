import type { CheckFailure, CheckResult } from "../tutor/completion/checkReport";
import { cleanOutput, plainOutput } from "../tutor/runs/cleanOutput";
import { clip } from "../tutor/text/clip";
import { readPairs } from "./casePairs";
import { parseCases } from "./casesFile";
import { inUtf8 } from "./declaredEncoding";
import { generatedSetting, type GeneratedCases } from "./generatedCases";
import { calledName } from "./generatedInput";
import { runHarness } from "./harness";
import { defaultLimits, type Limits } from "./limits";
import type { CheckOffer } from "./offers";
import { readProjectFile, taskText } from "./projectFiles";
import { type Finding } from "./results";
import { runAutograding } from "./runAutograding";
import { runCases } from "./runCases";
import { runCommand } from "./runCommand";
import { runGenerated } from "./runGenerated";
import { Scratch, type RunContext } from "./scratch";
import type { CheckSubject } from "./subject";
import { parseAnswers } from "./written/answersFile";

const maxFailures = 5;
const maxMoreFailures = 45;
const maxField = 400;
const longestExactInput = 2_000;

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
  const context = {
    subject: await inUtf8(subject),
    signal,
    limits: { ...defaultLimits, ...options.limits },
  };
  const finding = await find(offer, context, options.generated).catch((error: unknown): Found => ({
    outcome: "not-run",
    output: signal.aborted ? "The checks were cancelled." : (error as Error).message,
  }));
  const { outcome, counts, failures = [], hidden = [], solution } = finding;
  const areSet = offer.source === "asserts" && subject.notebook?.testsAreSet === true;
  const decisive = offer.source === "command" || offer.source === "cases" || areSet;
  // A generated case's input is a model's words, and only those that are shown pass the guard.
  const moreFailures = (offer.source === "generated" ? [] : failures)
    .slice(maxFailures, maxFailures + maxMoreFailures)
    .map(clipFailure)
    .map(({ id, input, inputKind, actual }) => ({ id, input, inputKind, actual }));
  return {
    report: {
      source: offer.source,
      outcome,
      ...(counts && { counts }),
      failures: failures.slice(0, maxFailures).map(clipFailure),
      ...(moreFailures.length > 0 && { moreFailures }),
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
      return Scratch.check(context, {}, (scratch) => runHarness(context, scratch, plan.tool));
    case "answers": {
      const answers = parseAnswers(await readProjectFile(subject, plan.file), plan.file);
      // Loaded late, since the units library is slow to start and few tasks need it.
      const { markWorksheet } = await import("./written/markWorksheet");
      return markWorksheet(taskText(subject), answers);
    }
    case "autograding":
      return runAutograding(context, plan.grading);
    case "cases": {
      const { cases: from, program } = plan;
      const isFile = typeof from === "string";
      const cases = isFile
        ? parseCases(await readProjectFile(subject, from), from)
        : await readPairs(subject, from);
      const withheld = isFile ? [] : from.map(({ output }) => output);
      const inputs = cases.map(({ input }) => input);
      return Scratch.check(context, { inputs, withheld }, (scratch) =>
        runCases(context, scratch, program, cases),
      );
    }
    case "generated": {
      if (!generated) throw new Error("No cases have been written. Set up the checks again.");
      const set = await generated.load(subject);
      const setting = await generatedSetting(subject, plan.codex);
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

function clipFailure({ id, input, actual, expected, ...rest }: CheckFailure): CheckFailure {
  const short = (text: string): string => clip(plainOutput(text), maxField);
  // A blank last line or a leading space may be the very thing that the program waits for.
  const isAltered = rest.inputKind === "stdin" && short(input) !== input.replace(/\n$/, "");
  return {
    id: short(id),
    input: short(input),
    ...(isAltered && { exactInput: input.length > longestExactInput ? "" : input }),
    ...rest,
    ...(actual !== undefined && { actual: short(actual) }),
    ...(expected !== undefined && { expected: short(expected) }),
  };
}
