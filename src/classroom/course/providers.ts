import type { Provider } from "../../tutor/model/model";
import { isOnThisMachine, isServer } from "./addresses";
import type { Course } from "./schema";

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

export type SuggestedModel = NonNullable<Course["model"]>;

/** Ollama passes its hosted models on to its own service, whichever server is asked. */
export function isPassedOn(model: string | undefined): boolean {
  return /[:-]cloud$/.test(model?.trim() ?? "");
}

export function placeOfServer({ server, name }: SuggestedModel): ModelPlace {
  // A bare host stands for its /v1, as it does in a learner's own settings.
  const address = server.replace(/^(\w+:\/\/[^/]+)\/*$/, "$1/v1");
  return { provider: "openai", address: isPassedOn(name) ? undefined : address };
}

export function serversAmong(rules: readonly string[] = []): string[] {
  return rules.filter(isServer).map((rule) => rule.replace(/[?#].*/, ""));
}

/** The model that a course names, or else the one server that it allows. */
export function suggestedModel({ model, providers }: Course): SuggestedModel | undefined {
  const [server, ...others] = serversAmong(providers);
  const suggested = model ?? (server && others.length === 0 ? { server } : undefined);
  return suggested && allowsModel(providers, placeOfServer(suggested)) ? suggested : undefined;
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
