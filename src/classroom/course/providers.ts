import type { Provider } from "../../tutor/model";
import { isOnThisMachine } from "./addresses";

export interface ModelPlace {
  provider: Provider;
  /** The server that would run the model, where the tutor can know it. */
  address?: string;
}

const words: Record<string, string> = {
  codex: "Codex",
  openai: "any OpenAI-compatible server",
  editor: "the editor's own models",
  acp: "an ACP agent",
  "this-machine": "a model on this machine",
};

/** No list allows every model, and every list allows the built-in tutor. */
export function allowsModel(rules: readonly string[] | undefined, place: ModelPlace): boolean {
  if (!rules || place.provider === "builtin") return true;
  const { provider, address } = place;
  return rules.some((rule) => {
    if (rule.toLowerCase() === provider) return true;
    if (address === undefined) return false;
    return rule.toLowerCase() === "this-machine" ? isOnThisMachine(address) : covers(rule, address);
  });
}

function covers(rule: string, address: string): boolean {
  if (!URL.canParse(rule) || !URL.canParse(address)) return false;
  const [allowed, used] = [new URL(rule), new URL(address)];
  const folder = allowed.pathname.replace(/(?:\/chat\/completions)?\/*$/, "/");
  return allowed.origin === used.origin && `${used.pathname}/`.startsWith(folder);
}

/** Words that can follow "Your course allows only". */
export function describeProviders(rules: readonly string[]): string {
  const names = rules
    .filter((rule) => rule.toLowerCase() !== "builtin")
    .map((rule) => words[rule.toLowerCase()] ?? `the server at ${rule.replace(/[?#].*/, "")}`);
  return new Intl.ListFormat("en-GB").format([...new Set(names), "the built-in tutor"]);
}
