import { z } from "zod";
import inferInstructions from "../../prompts/infer-task.md";

import { guard } from "../guard/guard";
import { strictSchema, type ModelRequest, type ModelResult } from "./model";

import { briefPacket } from "./packet";
import type { Parts } from "./parts";
import { maskSecrets } from "./text/secrets";

const inferredSchema = z.object({ note: z.string().nullable(), task: z.string().nullable() });

/** The model's reading of what the learner is trying to do, once the guard has passed it. */
export async function inferTask(parts: Parts, signal: AbortSignal): Promise<string | undefined> {
  const { line, log, files, notes } = parts;
  const snapshot = files.commit();
  if (snapshot.focus.text.trim() === "") return undefined;
  const result = await line.call(
    {
      purpose: "infer-task",
      instructions: inferInstructions,
      schema: strictSchema(inferredSchema),
      input: (scale) => ({ text: JSON.stringify(briefPacket(log.record, snapshot, scale)) }),
      parse: (value) => inferredSchema.safeParse(value).data,
    },
    signal,
  );
  const task = result.ok ? result.answer.task?.trim() : undefined;
  if (!result.ok || !task) return undefined;
  const context = {
    ...notes.guardContext(log.record, snapshot),
    fix: result.answer.note ?? undefined,
  };
  const { allowed, reasons } = guard(task, context, "task");
  log.add({ type: "guarded", call: result.id, verdicts: [{ text: "task", allowed, reasons }] });
  return allowed ? task : undefined;
}

export type CasesRequest = Omit<ModelRequest, "signal">;

export async function askForCases(
  { instructions, schema, input }: CasesRequest,
  { line }: Parts,
  signal: AbortSignal,
): Promise<ModelResult> {
  const masked: unknown = JSON.parse(input, (_key, value: unknown) =>
    typeof value === "string" ? maskSecrets(value) : value,
  );
  const result = await line.call(
    {
      purpose: "cases",
      instructions,
      schema,
      input: () => ({ text: JSON.stringify(masked) }),
      parse: (value) => value,
    },
    signal,
  );
  return result.ok ? { ok: true, value: result.answer } : result;
}
