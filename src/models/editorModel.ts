import type { EditorRelay } from "../protocol/methods";
import type { ModelFailure } from "../tutor/model/model";
import { readAnswer, singlePrompt } from "./answer";
import type { Backend } from "./backend";

export function editorBackend(model: string | undefined, relay: EditorRelay | undefined): Backend {
  const noEditor: ModelFailure = {
    kind: "misconfigured",
    message: "The editor's own models work only inside VS Code. Choose another provider.",
  };
  return {
    prepare: async () => (relay ? undefined : noEditor),
    async ask(request) {
      if (!relay) return { ok: false, failure: noEditor };
      const reply = await relay({ model, prompt: singlePrompt(request) }, request.signal);
      return "failure" in reply ? { ok: false, failure: reply.failure } : readAnswer(reply.text);
    },
    dispose: async () => undefined,
  };
}
