import tutorInstructions from "../../../prompts/tutor.md";
import { decisionSchema, parseDecision, type Decision } from "./decision";
import { failed, strictSchema, type Model, type ModelResult } from "./model";
import type { Call } from "./modelQueue";

/** Made-up work, so that testing a provider sends nothing of the learner's. */
const samplePacket = {
  mode: "task",
  task: "Return the larger of two numbers.",
  files: [{ path: "larger.py", language: "python", code: "1|def larger(a, b):\n2|    if a > b:" }],
  trigger: "revision",
  helpRequested: false,
};

export const sampleCall: Call<Decision> = {
  purpose: "trial",
  instructions: tutorInstructions,
  schema: strictSchema(decisionSchema),
  input: () => ({ text: JSON.stringify(samplePacket) }),
  parse: parseDecision,
};

/** One real call, made just as a tutoring session makes them. */
export async function trialCall(model: Model, signal: AbortSignal): Promise<ModelResult> {
  const failure = await model.prepare();
  if (failure) return { ok: false, failure };
  const { instructions, schema, input } = sampleCall;
  const result = await model.ask({ instructions, schema, input: input(1).text, signal });
  if (!result.ok || parseDecision(result.value)) return result;
  return failed(
    "malformed",
    "The model answered, but not in the form that the tutor needs. Try again, or choose a larger model.",
  );
}
