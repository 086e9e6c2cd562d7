import * as vscode from "vscode";
import type {
  AvailableModel,
  EditorModelParams,
  EditorModelResult,
  ModelFailure,
} from "../protocol/methods";

/** A little past the engine's own cap, so that the engine can tell that it was passed. */
const longestAnswer = 300_000;

function nameOf({ vendor, id }: vscode.LanguageModelChat): string {
  return `${vendor}/${id}`;
}

function failure(kind: ModelFailure["kind"], message: string): { failure: ModelFailure } {
  return { failure: { kind, message } };
}

const noConsent = failure(
  "signed-out",
  "VS Code has not been allowed to lend this model to the tutor. Choose the model again to allow it.",
);

/** Relays the engine's prompts to the models that VS Code itself offers. */
export class EditorModels {
  private mayAskForConsent = false;

  constructor(private readonly access: vscode.LanguageModelAccessInformation) {}

  async list(): Promise<AvailableModel[]> {
    return (await vscode.lm.selectChatModels()).map((model) => ({
      provider: "editor",
      model: nameOf(model),
      label: `${model.name} (VS Code)`,
      destination: `“${model.vendor}”, through VS Code. Each call spends your allowance there`,
    }));
  }

  /** VS Code's consent dialog may follow only something that the learner has just done. */
  async whileChoosing<Value>(work: () => Promise<Value>): Promise<Value> {
    this.mayAskForConsent = true;
    return work().finally(() => (this.mayAskForConsent = false));
  }

  async ask(
    { model: name, prompt }: EditorModelParams,
    token: vscode.CancellationToken,
  ): Promise<EditorModelResult> {
    const stop = new vscode.CancellationTokenSource();
    const link = token.onCancellationRequested(() => stop.cancel());
    try {
      const model = (await vscode.lm.selectChatModels()).find((it) => nameOf(it) === name);
      if (!model)
        return failure(
          "model-missing",
          `VS Code does not offer ${name ?? "a chosen model"} now. Sign in to its provider, or choose another model.`,
        );
      if (!this.mayAskForConsent && this.access.canSendRequest(model) !== true) return noConsent;
      if (
        prompt.length > model.maxInputTokens &&
        (await model.countTokens(prompt, token)) > model.maxInputTokens
      ) {
        return failure("too-long", `${model.name} cannot read this much. Choose a larger model.`);
      }
      const justification =
        "Socratic Tutor sends your task and code, to decide whether to ask you a question.";
      const message = vscode.LanguageModelChatMessage.User(prompt);
      const response = await model.sendRequest([message], { justification }, stop.token);
      let text = "";
      for await (const part of response.text) {
        text += part;
        if (text.length > longestAnswer) break;
      }
      return { text };
    } catch (error) {
      return token.isCancellationRequested
        ? failure("cancelled", "The call was cancelled.")
        : explain(error);
    } finally {
      stop.cancel();
      link.dispose();
    }
  }
}

/** A provider's own message may quote the model, so only our words are passed on. */
function explain(error: unknown): { failure: ModelFailure } {
  const { name, code, message = "" } = error as { name?: string; code?: string; message?: string };
  if (name === "ChatQuotaExceeded") {
    return failure(
      "usage-limit",
      "Your allowance for VS Code's models is used up. Wait for it to reset, or choose another model.",
    );
  }
  if (name === "ChatRateLimited" || code === "Blocked") {
    return failure(
      "rate-limit",
      "VS Code's model is refusing the tutor's requests for now. The tutor will wait, then try again.",
    );
  }
  if (code === "NoPermissions") return noConsent;
  if (code === "NotFound")
    return failure("model-missing", "VS Code no longer has this model. Choose another.");
  if (/filtered|off.?topic|content policy/i.test(message)) {
    return failure("refused", "The model declined to answer. Try again, or choose another model.");
  }
  return failure(
    "unavailable",
    "VS Code's model failed before it had answered. Try again, or choose another model.",
  );
}
