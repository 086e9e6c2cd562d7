import { join } from "node:path";
import { guard } from "../src/guard/guard";
import type { State, Value } from "../src/tutor/steps/format";
import { mark, predictionsFor, type Prediction } from "../src/tutor/steps/prediction";
import type { RecordedRun } from "../src/tutor/steps/run";
import { failingRun, programsIn, type Program } from "./failingRuns";
import { percentile, report } from "./figures";

interface Trial {
  program: Program;
  run: RecordedRun | undefined;
  predictions: Prediction[];
  ms: number;
}

/** As a person would type it: no spaces, double quotes, and one kind of bracket. */
function typed(value: Value | undefined, state: State): string | undefined {
  if (!value) return undefined;
  if ("text" in value) return value.text.replace(/^'([^"]*)'$/, '"$1"');
  const object = state.objects[value.ref];
  const parts = object?.entries.map(
    (entry) => (object.shape === "mapping" ? `${entry.name}:` : "") + typed(entry.value, state),
  );
  return object?.shape === "sequence" ? `[${parts?.join(",")}]` : `{${parts?.join(",")}}`;
}

/** The answer from the question's words and the raw steps, where they give it without our reading. */
function trueAnswer({ recording }: RecordedRun, asked: Prediction): string | undefined {
  const { steps, end, output, value, error } = recording;
  const { kind, question, step, revealStep } = asked;
  const state = steps[revealStep] ?? end;
  if (kind === "next-line") return `line ${steps[revealStep]?.line}`;
  if (question.includes("what happens")) return error?.split(":")[0];
  if (question.includes("the call give back")) return value ?? undefined;
  if (question.includes("on the screen")) return output.slice(0, state?.printed);
  if (question.endsWith("print?")) return output.slice(steps[step]?.printed, state?.printed);
  if (kind !== "value" || !state) return undefined;
  const [name, ...keys] = /`([^`]+)`[^`]*$/.exec(question)?.[1]?.match(/[^[\].]+/g) ?? [];
  const frames = state.stack.toReversed();
  let found = frames.flatMap(({ variables }) => variables).find((one) => one.name === name)?.value;
  for (const key of keys) {
    const entries = found && "ref" in found ? state.objects[found.ref]?.entries : undefined;
    found = entries?.find((entry) => entry.name === key)?.value;
  }
  return typed(found, state) ?? "garbage";
}

function changed(answer: string): string {
  if (/^[a-z]+Error$|^SIG/i.test(answer)) return "OverflowError";
  if (/\d/.test(answer)) return answer.replace(/\d+/, (digits) => String(BigInt(digits) + 1n));
  return "7";
}

function isMarkedRightly({ run, predictions: [first] }: Trial): boolean {
  if (!run || !first || !first.question.startsWith("With ")) return false;
  const answer = trueAnswer(run, first) ?? first.answer;
  const isRight = [answer, `I think it's ${answer.trim()}`].every(
    (text) => mark(first, text) === "right",
  );
  return isRight && mark(first, changed(answer)) === "wrong";
}

async function trialsOf(programs: Program[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const program of programs) {
    const run = await failingRun(program);
    if (run === "passes") continue;
    const start = performance.now();
    const predictions = run ? predictionsFor(run) : [];
    trials.push({ program, run, predictions, ms: performance.now() - start });
  }
  return trials;
}

function reportQuestions(language: string, trials: Trial[]): boolean {
  const missed = trials.filter((trial) => !isMarkedRightly(trial));
  const unasked = missed.filter(({ predictions }) => predictions.length === 0);
  const derived = trials.filter(
    ({ run, predictions: [first] }) => run && first && trueAnswer(run, first),
  );
  const verdicts = trials.flatMap(({ program: { task, code }, predictions }) =>
    predictions
      .flatMap(({ question, followUp }) => [question, ...(followUp ? [followUp] : [])])
      .map((text) => guard(text, { task, code, language })),
  );
  const blocked = verdicts.filter(({ allowed }) => !allowed).length;
  const note = `${trials.length - missed.length} of ${trials.length} are; ${unasked.length} got no question; ${derived.length} answers were derived apart`;
  const slowest = percentile(
    trials.map(({ ms }) => ms),
    1,
  );
  return [
    report(
      `${language}: not asked and marked rightly`,
      (100 * missed.length) / trials.length,
      "%",
      10,
      note,
    ),
    report(`${language}: questions that the guard blocks`, blocked, "", 0, `of ${verdicts.length}`),
    report(`${language}: slowest reading of a run`, slowest, "ms"),
  ].every(Boolean);
}

/** A program for which no line is named counts as a miss. */
function reportLines(name: string, trials: Trial[]): boolean {
  let [named, random] = [0, 0];
  for (const { program, run, predictions } of trials) {
    const isChanged = (line = 0): boolean => program.changedLines.includes(line);
    const executed = [...new Set(run?.recording.steps.map(({ line }) => line))];
    if (isChanged(predictions.find(({ line }) => line !== undefined)?.line)) named++;
    random += executed.filter((line) => isChanged(line)).length / (executed.length || 1);
  }
  const share = (count: number): string => `${((100 * count) / trials.length).toFixed(1)}%`;
  const note = `named ${share(named)}, random ${share(random)}, ${(named / random).toFixed(2)} times, of ${trials.length}`;
  return report(`c, ${name}: random against named`, (100 * random) / named, "%", 50, note);
}

export async function run({ data }: { data?: string }): Promise<boolean> {
  if (data === undefined) {
    console.log("Skipped: the learners' programs are in the benchmark data. Pass --data DIR.");
    return true;
  }
  const python = await trialsOf(await programsIn(join(data, "bugs-python.jsonl")));
  const programs = await programsIn(join(data, "bugs-c.jsonl"));
  const c = await trialsOf(programs);
  const tasks = [...new Set(programs.map(({ task }) => task))];
  const half = (parity: number): Trial[] =>
    c.filter(({ program }) => tasks.indexOf(program.task) % 2 === parity);
  return [
    reportQuestions("python", python),
    reportQuestions("c", c),
    reportLines("tasks tuned on", half(0)),
    reportLines("tasks kept apart", half(1)),
  ].every(Boolean);
}
