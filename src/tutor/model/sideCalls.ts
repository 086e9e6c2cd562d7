import { z } from "zod";
import inferInstructions from "../../../prompts/infer-task.md";
import { guard } from "../../guard/guard";
import { noteCare } from "../dialogue/care";
import type { Job } from "../pacing/cancellation";
import { strictSchema, type ModelRequest, type ModelResult } from "./model";
import type { Call, CallResult } from "./modelQueue";
import { briefPacket } from "./packet";
import type { SessionContext } from "../state/sessionContext";
import { maskSecrets } from "../source/secrets";

const inferredSchema = z.object({ note: z.string().nullable(), task: z.string().nullable() });

/** The model's reading of what the learner is trying to do, once the guard has passed it. */
export async function inferTask(
  context: SessionContext,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { calls, log, files, notes } = context;
  const snapshot = files.commit();
  if (snapshot.focus.text.trim() === "") return undefined;
  const result = await calls.call(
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
  const guardContext = {
    ...notes.guardContext(log.record, snapshot),
    fix: result.answer.note ?? undefined,
  };
  const { allowed, reasons } = guard(task, guardContext, "task");
  log.add({ type: "guarded", call: result.id, verdicts: [{ text: "task", allowed, reasons }] });
  return allowed ? task : undefined;
}

/** A session's model, for other work. Its calls queue, are traced and are cancelled like any other. */
export interface LentModel {
  state(): "none" | "failing" | "ready";
  startJob(): Job;
  call<Answer>(call: Call<Answer>, signal: AbortSignal): Promise<CallResult<Answer>>;
  /** The model has discussed the finished task. */
  noteDebrief(): void;
  /** Journals a sign of harm, and returns the fixed words for it. */
  noteSafetyConcern(): string | undefined;
}

export function lendModel(context: SessionContext): LentModel {
  const { calls, cancellation, log } = context;
  return {
    state: () => {
      if (!calls.model) return "none";
      return calls.outage ? "failing" : "ready";
    },
    startJob: () => cancellation.startJob(),
    call: (call, signal) => calls.call(call, signal),
    noteDebrief: () => log.add({ type: "debriefed" }),
    noteSafetyConcern: () => noteCare("safety", context),
  };
}

export async function askForCases(
  { instructions, schema, input }: Omit<ModelRequest, "signal">,
  model: LentModel,
  signal: AbortSignal,
): Promise<ModelResult> {
  const masked: unknown = JSON.parse(input, (_key, value: unknown) =>
    typeof value === "string" ? maskSecrets(value) : value,
  );
  const result = await model.call(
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
