import {
  failed,
  type ModelFailure,
  type ModelRequest,
  type ModelResult,
} from "../../tutor/model/model";
import { calledTools, cutOff, readAnswer, refused, showsReasoning, tooLong } from "../answer";
import { FailureError, type Backend } from "../backend";
import type { ModelChoice } from "../choice";
import { serviceFault } from "../connectionFailures";
import { connect, listModels } from "./client";
import { complete, type Completion } from "./completion";
import {
  chatRequest,
  instructionsFor,
  outputTokenLimit,
  plainer,
  withoutNamedPart,
  type Dialect,
} from "./dialect";
import { complaintOf, endpointFailure, type Complaint } from "./failures";
import { wasTruncated } from "./truncation";

export function openAiBackend(choice: ModelChoice): Backend {
  const endpoint = connect(choice.endpoint, choice.apiKey);
  const { client, host } = endpoint;
  const effort = choice.effort?.trim();
  let model = choice.model;
  let known: Dialect = [];

  /** With no name given, a server's only model is meant. */
  function soleModel(models: string[]): string {
    if (models.length === 1 && models[0]) return models[0];
    throw new FailureError(
      models.length === 0
        ? failed("model-missing", `${host} lists no model. Load one there, and try again.`)
        : failed("misconfigured", `${host} has several models. Choose one of them by name.`),
    );
  }

  async function attempt(request: ModelRequest, dialect: Dialect): Promise<ModelResult> {
    const { signal } = request;
    let completion: Completion;
    try {
      model ??= soleModel(await listModels(endpoint, signal));
      const body = chatRequest(request, { model, effort }, dialect);
      completion = await complete(client, body, signal);
    } catch (error) {
      const result = endpointFailure(error, host, model);
      const next = model && mended(dialect, complaintOf(error), result.failure);
      return next ? attempt(request, next) : result;
    }
    const capped = !dialect.includes("max_tokens");
    const { finish, text, reasoned } = completion;
    const needsRoom = finish === "length" && (reasoned || showsReasoning(text));
    // Noted before the second try, which may well pass the deadline.
    known = capped && needsRoom ? [...dialect, "max_tokens"] : dialect;
    if (known !== dialect && !readAnswer(text).ok) return attempt(request, known);
    return judge(completion, request, dialect);
  }

  function judge(completion: Completion, request: ModelRequest, dialect: Dialect): ModelResult {
    const { text, finish, usage } = completion;
    if (wasTruncated(instructionsFor(request, dialect) + request.input, completion))
      return tooLong();
    if (finish === "content_filter") return refused();
    if (finish === "tool_calls") return calledTools();
    const answer = readAnswer(text);
    if (!answer.ok) {
      if (!finish) return serviceFault(host);
      if (finish !== "length") return answer;
      // Stopped short of our limit, it has run into the end of the context window.
      return usage && usage.completion_tokens < outputTokenLimit ? tooLong() : cutOff();
    }
    return {
      ...answer,
      usage: usage && {
        inputTokens: usage.prompt_tokens ?? 0,
        cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
        outputTokens: usage.completion_tokens ?? 0,
      },
      remarks: dialect.includes("json_schema")
        ? ["This server does not enforce a schema, so the prompt alone asked for one."]
        : [],
    };
  }

  return {
    async prepare(signal) {
      try {
        const models = await listModels(endpoint, signal);
        model ??= soleModel(models);
        return undefined;
      } catch (error) {
        // Some servers list no models, and some keys may not see the list. The first call tells.
        const { status } = complaintOf(error);
        const unlisted = model && status >= 400 && ![401, 407].includes(status);
        return unlisted ? undefined : endpointFailure(error, host, model).failure;
      }
    },
    ask: (request) => attempt(request, known),
    dispose: () => endpoint.close(),
  };
}

/** The dialect to try next, if the complaint may be about the form of the request. */
function mended(
  dialect: Dialect,
  { status, text, midAnswer }: Complaint,
  { kind }: ModelFailure,
): Dialect | undefined {
  if (![400, 422, 500, 501].includes(status) && !(midAnswer && status === 0)) return undefined;
  if (!["misconfigured", "unavailable", "too-long"].includes(kind)) return undefined;
  // A passing fault must not be remembered as the server's dislike of a schema.
  const passing = /overloaded|server_error|timed? ?out|try again/i.test(text);
  const unexplained = kind === "misconfigured" || (midAnswer && kind === "unavailable" && !passing);
  return withoutNamedPart(dialect, text) ?? (unexplained ? plainer(dialect) : undefined);
}
