import { APIError, type OpenAI } from "openai";
import type { ChatCompletionCreateParams } from "openai/resources/chat/completions";
import type { CompletionUsage } from "openai/resources/completions";
import { answerLimit, oversized, parseObject, refused } from "../answer";
import { FailureError } from "../backend";

export interface Completion {
  text: string;
  finish?: string | undefined;
  usage?: CompletionUsage | undefined;
  /** The model spent tokens on reasoning that is not in `text`. */
  reasoned: boolean;
  fromOllama: boolean;
}

/** A whole answer or one piece of a stream, with the fields that other servers add to OpenAI's. */
interface Piece {
  choices?: { message?: Words; delta?: Words; finish_reason?: string | null }[];
  usage?: CompletionUsage | null;
  system_fingerprint?: string | null;
}

interface Words {
  content?: string | { type?: string; text?: string }[] | null;
  refusal?: string | null;
  reasoning?: unknown;
  reasoning_content?: unknown;
}

/** Reads a streamed answer, or the whole one of a server that does not stream. */
export async function complete(
  client: OpenAI,
  body: ChatCompletionCreateParams,
  signal: AbortSignal,
): Promise<Completion> {
  const completion: Completion = { text: "", reasoned: false, fromOllama: false };
  const call = client.chat.completions.create(body, { signal });
  const response = await call.asResponse();
  if (body.stream && !response.headers.get("content-type")?.includes("application/json")) {
    for await (const piece of (await call) as AsyncIterable<Piece>) add(piece, completion);
    return completion;
  }
  const whole: Piece = parseObject(await response.text()) ?? {};
  add(whole, completion);
  return { ...completion, finish: completion.finish ?? (whole.choices?.[0] && "stop") };
}

function add(piece: Piece, completion: Completion): void {
  const choice = piece.choices?.[0];
  // An error that comes after the status 200 has been sent.
  if (!choice && ["error", "message", "detail"].some((key) => key in piece))
    throw new APIError(undefined, piece, undefined, undefined);
  const { content, refusal, reasoning, reasoning_content } = choice?.delta ?? choice?.message ?? {};
  if (refusal) throw new FailureError(refused());
  const parts = Array.isArray(content) ? content : [{ type: "text", text: content ?? "" }];
  for (const { type, text } of parts) {
    if (type === "text") completion.text += text ?? "";
    else completion.reasoned = true;
  }
  if (completion.text.length > answerLimit) throw new FailureError(oversized());
  completion.finish = choice?.finish_reason ?? completion.finish;
  completion.usage = piece.usage ?? completion.usage;
  completion.reasoned ||= Boolean(
    reasoning || reasoning_content || piece.usage?.completion_tokens_details?.reasoning_tokens,
  );
  completion.fromOllama ||= piece.system_fingerprint === "fp_ollama";
}
