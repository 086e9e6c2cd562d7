import { isPassedOn, type ModelPlace } from "../../classroom/course/providers";
import { baseUrlOf } from "../../models/address";
import { readCodexHome } from "../../models/codex/home";
import type { ModelChoice } from "../../protocol/messages";

export function placeOfModel(choice: ModelChoice): ModelPlace {
  const address = isPassedOn(choice.model) ? undefined : addressOf(choice);
  return { provider: choice.provider, address };
}

function addressOf({ provider, endpoint }: ModelChoice): string | undefined {
  if (provider === "openai") return baseUrlOf(endpoint)?.href;
  if (provider !== "codex") return undefined;
  const { understood, baseUrl } = readCodexHome();
  return understood ? baseUrl : undefined;
}
