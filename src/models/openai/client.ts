import OpenAI, { type APIError } from "openai";
import { fetch } from "undici";
import { failed } from "../../tutor/model/model";
import { baseUrlOf } from "../address";
import { oversized } from "../answer";
import { FailureError } from "../backend";
import { dispatcherFor } from "../network";

/** A stream spends some hundreds of bytes on each token, reasoning included. */
const responseByteLimit = 16_000_000;

export interface Endpoint {
  client: OpenAI;
  host: string;
  close(): Promise<void>;
}

/** The library keeps only a body's `error`, and many servers put their complaint elsewhere. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return super.makeStatusError(status, { error: body }, text, headers);
  }
}

/** A client that talks to `endpoint` alone, and takes nothing from OPENAI_* variables. */
export function connect(endpoint: string | undefined, apiKey: string | undefined): Endpoint {
  const url = baseUrlOf(endpoint);
  if (!url) {
    throw new FailureError(
      failed(
        "misconfigured",
        "The endpoint must be a web address without a password, such as http://localhost:11434/v1.",
      ),
    );
  }
  const key = apiKey?.trim();
  if (key && /[^ -~]/.test(key)) {
    throw new FailureError(
      failed("signed-out", "The API key holds characters that no key has. Enter it again."),
    );
  }
  const dispatcher = dispatcherFor(url.href);
  // The client's own headers are dropped: it fills them from the environment.
  const headers = {
    accept: "application/json",
    "content-type": "application/json",
    "user-agent": "socratic-tutor",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const client = new Client({
    baseURL: url.origin + url.pathname,
    defaultQuery: Object.fromEntries(url.searchParams),
    apiKey: "unused",
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    // Its log would quote the model.
    logLevel: "off",
    async fetch(target, init) {
      const response = await fetch(target as string, {
        method: init?.method ?? "GET",
        body: init?.body as string | undefined,
        signal: init?.signal,
        redirect: "manual",
        headers,
        dispatcher,
      });
      const body = (response.body as ReadableStream<Uint8Array> | null)?.pipeThrough(capped());
      return new Response(body, { status: response.status, headers: [...response.headers] });
    },
  });
  return { client, host: url.host, close: () => dispatcher.destroy() };
}

export async function listModels({ client }: Endpoint, signal: AbortSignal): Promise<string[]> {
  type Listed = { id?: unknown }[];
  const listing = await client.get<Listed | { data?: Listed } | undefined>("/models", { signal });
  const models = Array.isArray(listing) ? listing : (listing?.data ?? []);
  return models.flatMap(({ id }) => (typeof id === "string" && !/embed/i.test(id) ? [id] : []));
}

function capped(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > responseByteLimit) controller.error(new FailureError(oversized()));
      else controller.enqueue(chunk);
    },
  });
}
