import { failed, type ModelRequest, type ModelResult } from "../../tutor/model";
import {
  calledTools,
  cutOff,
  instructionsWithSchema,
  readAnswer,
  refused,
  stillReasoning,
  tooLong,
} from "../answer";
import { FailureError, type Backend } from "../backend";
import type { ModelChoice } from "../choice";
import { serviceFault } from "../connectionFailures";
import { connect, listModels } from "./client";
import { readCompletion, type Completion } from "./completion";
import { chatRequest, outputTokenLimit, plainer, withoutNamedPart, type Dialect } from "./dialect";
import { complaintOf, endpointFailure } from "./failures";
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
      completion = await readCompletion(client.chat.completions.create(body, { signal }));
    } catch (error) {
      const result = endpointFailure(error, host, model);
      const { status, text } = complaintOf(error);
      if (!model || ![400, 422, 500, 501].includes(status)) return result;
      const unexplained = result.failure.kind === "misconfigured";
      const next = withoutNamedPart(dialect, text) ?? (unexplained ? plainer(dialect) : undefined);
      return next ? attempt(request, next) : result;
    }
    const capped = !dialect.includes("max_tokens");
    if (completion.finish === "length" && capped && stillReasoning(completion.text)) {
      return attempt(request, [...dialect, "max_tokens"]);
    }
    known = dialect;
    return judge(completion, request, dialect);
  }

  function judge(
    { text, finish, usage }: Completion,
    request: ModelRequest,
    dialect: Dialect,
  ): ModelResult {
    if (wasTruncated(instructionsWithSchema(request) + request.input, usage?.prompt_tokens)) {
      return tooLong();
    }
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
