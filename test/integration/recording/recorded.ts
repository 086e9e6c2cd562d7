import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { record } from "../../../src/recording/record";
import { recordingSchema, type Recording, type State } from "../../../src/tutor/steps/format";
import { describeValue } from "../../../src/tutor/steps/stepTable";
import { patient, project, signal } from "../checks/project";

export async function recordSubject(subject, input = {}, limits = {}): Promise<Recording> {
  const result = await record(subject, input, { signal, limits: { ...patient, ...limits } });
  expect(result).not.toHaveProperty("problem");
  const recording = recordingSchema.parse(result);
  for (const state of [...recording.steps, ...(recording.end ? [recording.end] : [])]) {
    const refs = JSON.stringify(state).matchAll(/\{"ref":(\d+)\}/g);
    const dangling = [...refs].filter(([, ref]) => !state.objects[ref]);
    if (dangling.length > 0) throw new Error(`An arrow leads nowhere: ${dangling[0]}`);
  }
  return recording;
}

/** Records the first of these files. */
export const recorded = (files: Record<string, string>, input = {}, limits = {}) =>
  recordSubject(project(files), input, limits);

/** Records a program, and holds it to what the interpreter does with no recorder. */
export async function recordedAsPlain(program: string, files: Record<string, string>, stdin = "") {
  const subject = project(files);
  const plain = spawnSync(program, [subject.path], {
    cwd: subject.root,
    input: stdin,
    encoding: "utf8",
    env: { ...process.env, PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
  });
  const recording = await recordSubject(subject, { stdin });
  expect(recording.output).toBe(plain.stdout.replaceAll("\r\n", "\n"));
  expect(recording.outcome, recording.error ?? plain.stderr).toBe(
    plain.status ? "raised" : "finished",
  );
  // A recorder that fails gives up its steps, and only a long or deep run is a reason to.
  expect(recording.stepsCut && recording.steps.length < 25).toBeFalsy();
  return recording;
}

export const linesOf = ({ steps }: Recording) => steps.map(({ line }) => line);

export const namesOnStack = (state?: State) => state?.stack.map(({ name }) => name);

/** A frame's variables as text; by default the innermost frame's. */
export function shown(state: State | undefined, frame = -1) {
  const variables = state?.stack.at(frame)?.variables ?? [];
  return Object.fromEntries(
    variables.map(({ name, value }) => [name, describeValue(value, state!)]),
  );
}

export function refOf(state: State | undefined, variable: string) {
  const value = state?.stack.at(-1)?.variables.find(({ name }) => name === variable)?.value;
  return value && "ref" in value ? value.ref : undefined;
}
