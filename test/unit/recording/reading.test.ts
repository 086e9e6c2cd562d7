import { expect, test } from "vitest";
import { digestOf } from "../../../src/tutor/steps/digest";
import type { Step } from "../../../src/tutor/steps/format";
import { predictionAt, predictionsFor } from "../../../src/tutor/steps/prediction";
import type { RecordedRun } from "../../../src/tutor/steps/run";
import { changedAt, loopsIn } from "../../../src/tutor/steps/structure";

function step(line: number, values: Record<string, string> = {}): Step {
  const variables = Object.entries(values).map(([name, text]) => ({ name, value: { text } }));
  return { line, stack: [{ id: 0, name: "", line, variables }], objects: {}, printed: 0 };
}

function runOf(code: string, steps: Step[], ending = {}, input = {}): RecordedRun {
  const recording = { outcome: "finished" as const, value: null, error: null, output: "" };
  return { code, language: "python", input, recording: { ...recording, steps, ...ending } };
}

const code = "s = 0\nwhile s < 2:\n    s += 1\n";
const steps = [
  step(1),
  ...["0", "1"].flatMap((s) => [step(2, { s }), step(3, { s })]),
  step(2, { s: "2" }),
];
const counting = runOf(code, steps, { end: step(2, { s: "2" }) });

test.each([code, `\uFEFF${code.replaceAll("\n", "\r\n")}`])("a loop's passes, in %j", (text) => {
  const passes = [2, 4].map((at) => ({ firstStep: at, lastStep: at }));
  expect(loopsIn({ ...counting, code: text })).toEqual([
    { line: 2, lastLine: 3, frame: 0, firstStep: 1, lastStep: 5, passes },
  ]);
});

test("what changed is what differs from the step before", () => {
  const changed = [0, 1, 2, 3, 6, 99].map((at) => [...changedAt(counting, at).variables]);
  expect(changed).toEqual([[], ["0:s"], [], ["0:s"], [], []]);
});

test("a model can ask about any step and variable that there is", () => {
  expect(predictionAt(counting, 2, "s")).toMatchObject({ answer: "1", line: 3, revealStep: 3 });
  for (const at of [-1, 1.5, 6, NaN]) expect(predictionAt(counting, at, "s")).toBeUndefined();
  expect(predictionAt(counting, 2, "t")).toBeUndefined();
});

test("nothing is asked about a step that was not seen to finish", () => {
  const cut = runOf(code, steps.slice(0, 5), { stepsCut: true });
  expect(predictionAt(cut, 4, "s")).toBeUndefined();
  expect(predictionsFor(cut).map(({ kind }) => kind)).not.toContain("passes");
  expect(predictionsFor(runOf(code, []))).toEqual([]);
});

test("the input stays short, quoted text", () => {
  const stdin = `\`\`\u001b[31m${"x".repeat(5000)}`;
  const question = predictionAt({ ...counting, input: { stdin } }, 2, "s")?.question ?? "";
  expect(question).toMatch(/^With the input `''x+…`, on the first pass, what does `s` hold/);
  expect(question.length).toBeLessThan(200);
});

test.each([0, 1, 40, 120, 900])("a digest fits in %i characters", (most) => {
  expect(digestOf(counting, most).length).toBeLessThanOrEqual(most);
});
