import type { Model } from "../tutor/model/model";
import { agentName } from "./acp/command";
import { boundedModel } from "./backend";
import { defaultAgent, defaultCodexModel, type ModelChoice } from "./choice";
import type { EditorRelay } from "../protocol/methods";
import { editorBackend } from "./editorModel";

export type { ModelChoice };

const defaultTimeoutMs = 60_000;
/** A model on a laptop's processor can take a minute just to read the request. */
const endpointTimeoutMs = 120_000;

/** Starts nothing, and loads no client library, until the model is prepared or asked. */
export function createModel(choice: ModelChoice, relay?: EditorRelay): Model {
  const { provider } = choice;
  const model = choice.model?.trim() || undefined;
  const timeoutMs =
    choice.timeoutMs ?? (provider === "openai" ? endpointTimeoutMs : defaultTimeoutMs);
  switch (provider) {
    case "codex":
      return codexModel(choice, "app-server");
    case "openai":
      return boundedModel(
        { provider, name: model ?? "The server's model", timeoutMs },
        async () => {
          const { openAiBackend } = await import("./openai/openAiBackend");
          return openAiBackend({ ...choice, model });
        },
      );
    case "acp": {
      const command = choice.endpoint?.trim() || defaultAgent;
      return boundedModel({ provider, name: model ?? agentName(command), timeoutMs }, async () => {
        const { AcpBackend } = await import("./acp/acpBackend");
        return new AcpBackend(command, { model, effort: choice.effort });
      });
    }
    case "editor":
      return boundedModel({ provider, name: model ?? "The editor's model", timeoutMs }, async () =>
        editorBackend(model, relay),
      );
  }
}

/** Codex with a cold `codex exec` for every call, which is otherwise only the fallback. */
export function createCodexExecModel(choice: Omit<ModelChoice, "provider"> = {}): Model {
  return codexModel(choice, "exec");
}

function codexModel(choice: Omit<ModelChoice, "provider">, mode: "app-server" | "exec"): Model {
  const model = choice.model?.trim() || undefined;
  const name = model ?? defaultCodexModel;
  const timeoutMs = choice.timeoutMs ?? defaultTimeoutMs;
  return boundedModel({ provider: "codex", name, timeoutMs }, async () => {
    const { CodexBackend } = await import("./codex/codexBackend");
    return new CodexBackend({ ...choice, model }, mode);
  });
}
