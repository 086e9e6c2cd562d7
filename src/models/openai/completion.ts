import type { APIPromise } from "openai";
import type { ChatCompletion, ChatCompletionChunk } from "openai/resources/chat/completions";
import type { CompletionUsage } from "openai/resources/completions";
import { answerLimit, oversized, parseObject, refused } from "../answer";
import { FailureError } from "../backend";

export interface Completion {
  text: string;
  finish?: string | undefined;
  usage?: CompletionUsage | undefined;
}

/** Reads a streamed answer, or the whole one of a server that ignores the request to stream. */
export async function readCompletion(
  call: APIPromise<AsyncIterable<ChatCompletionChunk>>,
): Promise<Completion> {
  const { data: stream, response } = await call.withResponse();
  const isWhole = response.headers.get("content-type")?.includes("application/json");
  return isWhole ? whole(await response.text()) : collect(stream);
}

function whole(body: string): Completion {
  const { choices, usage }: Partial<ChatCompletion> = parseObject(body) ?? {};
  const choice = choices?.[0];
  if (choice?.message?.refusal) throw new FailureError(refused());
  const finish = choice && (choice.finish_reason ?? "stop");
  return { text: choice?.message?.content ?? "", finish, usage };
}

async function collect(stream: AsyncIterable<ChatCompletionChunk>): Promise<Completion> {
  const completion: Completion = { text: "" };
  for await (const chunk of stream) {
    const choice = chunk.choices?.[0];
    if (choice?.delta?.refusal) throw new FailureError(refused());
    completion.text += choice?.delta?.content ?? "";
    if (completion.text.length > answerLimit) throw new FailureError(oversized());
    completion.finish = choice?.finish_reason ?? completion.finish;
    completion.usage = chunk.usage ?? completion.usage;
  }
  return completion;
}
