import type { ModelPlace } from "../../classroom/course/providers";
import { baseUrlOf } from "../../models/address";
import { readCodexHome } from "../../models/codex/home";
import type { ModelChoice } from "../../protocol/messages";

export function placeOfModel(choice: ModelChoice): ModelPlace {
  // Ollama passes its hosted models on to its own service, whichever server is asked.
  const isPassedOn = /[:-]cloud$/.test(choice.model?.trim() ?? "");
  return { provider: choice.provider, address: isPassedOn ? undefined : addressOf(choice) };
}

function addressOf({ provider, endpoint }: ModelChoice): string | undefined {
  if (provider === "openai") return baseUrlOf(endpoint)?.href;
  if (provider !== "codex") return undefined;
  const { understood, baseUrl } = readCodexHome();
  return understood ? baseUrl : undefined;
}
