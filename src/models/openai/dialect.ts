import type { ChatCompletionCreateParams } from "openai/resources/chat/completions";
import type { ReasoningEffort } from "openai/resources/shared";
import type { ModelRequest } from "../../tutor/model/model";
import { instructionsWithKeys, instructionsWithSchema, singlePrompt } from "../answer";

/** Enough for any answer, and it stops a small model that has begun to repeat itself. */
export const outputTokenLimit = 1_500;

/** The parts of a request that some server rejects, and the words by which it says so. */
const complaints = {
  max_tokens: /max_tokens/,
  temperature: /temperature/,
  stream_options: /stream_options/,
  stream:
    /['"`]stream\\?['"`]|\bstream(ing)?\b.{0,40}(not |un)(supported|allowed|available|implemented)|(not support|unsupported|verified to).{0,40}\bstream/i,
  reasoning_effort: /reasoning|thinking/i,
  system_role: /system (role|message|prompt)|roles must alternate/i,
  json_schema: /response_format|schema|grammar|structured/i,
  json_object: /response_format|json_object|json mode/i,
};
type Part = keyof typeof complaints;

/** The parts that one server has turned out not to take. */
export type Dialect = readonly Part[];

export function chatRequest(
  request: ModelRequest,
  { model, effort }: { model: string; effort: string | undefined },
  without: Dialect,
): ChatCompletionCreateParams {
  const has = (part: Part): boolean => !without.includes(part);
  const json_schema = { name: "answer", strict: true, schema: withPlainTypes(request.schema) };
  return {
    model,
    stream: has("stream"),
    messages: has("system_role")
      ? [
          { role: "system", content: instructionsFor(request, without) },
          { role: "user", content: request.input },
        ]
      : [{ role: "user", content: singlePrompt(request) }],
    ...(has("json_object") && { response_format: { type: "json_object" } }),
    ...(has("json_schema") && { response_format: { type: "json_schema", json_schema } }),
    ...(has("max_tokens") && { max_tokens: outputTokenLimit }),
    ...(has("temperature") && { temperature: 0.2 }),
    ...(has("stream") && has("stream_options") && { stream_options: { include_usage: true } }),
    ...(has("reasoning_effort") && effort && { reasoning_effort: effort as ReasoningEffort }),
  };
}

/** Writes a list of types as `anyOf`, since LM Studio fails on the list or always answers null. */
function withPlainTypes(schema: ModelRequest["schema"]): ModelRequest["schema"] {
  return JSON.parse(JSON.stringify(schema), (_key, part: { type?: unknown } | null) =>
    Array.isArray(part?.type)
      ? { anyOf: part.type.map((type: string) => (type === "null" ? { type } : { ...part, type })) }
      : part,
  ) as ModelRequest["schema"];
}

export function instructionsFor(request: ModelRequest, without: Dialect): string {
  return without.includes("json_schema")
    ? instructionsWithSchema(request)
    : instructionsWithKeys(request);
}

/** The dialect without the part that an error names, if it names one still in use. */
export function withoutNamedPart(without: Dialect, complaint: string): Dialect | undefined {
  const named = inUse(without).find((part) => complaints[part].test(complaint));
  return named && [...without, named];
}

/** The next dialect to try when an error names nothing: each format in turn, then the barest. */
export function plainer(without: Dialect): Dialect | undefined {
  const parts = inUse(without);
  const format = parts.find((part) => part.startsWith("json_"));
  if (format) return [...without, format];
  return parts.length > 0 ? [...without, ...parts] : undefined;
}

function inUse(without: Dialect): Part[] {
  return (Object.keys(complaints) as Part[]).filter((part) => !without.includes(part));
}
