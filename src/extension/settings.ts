import * as vscode from "vscode";
import type { ModelChoice, Settings } from "../protocol/messages";
import { chosenPythons } from "./chosenPython";

export type Consent = "ask" | "on" | "off";

const providers = ["codex", "openai", "editor", "acp", "builtin"] as const;

function configuration(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("socratic");
}

function text(key: string): string | undefined {
  const value = configuration().get(key);
  return typeof value === "string" ? value.trim() || undefined : undefined;
}

function isSetByUser(key: string): boolean {
  return configuration().inspect(key)?.globalValue !== undefined;
}

export function consentFor(key: "readRuns" | "snoozeCompletions"): Consent {
  const value = text(key);
  return value === "on" || value === "ask" ? value : "off";
}

export async function saveSetting(key: string, value: unknown): Promise<void> {
  await configuration().update(key, value, vscode.ConfigurationTarget.Global);
}

/** A key belongs to one server, so that changing the endpoint never hands it to another. */
export function secretNameFor(endpoint: string): string {
  return `apiKey ${URL.canParse(endpoint) ? new URL(endpoint).origin : endpoint}`;
}

/** The settings that hold whichever model is chosen. */
export function sharedModelSettings(): Omit<ModelChoice, "provider"> {
  const seconds = configuration().get("timeoutSeconds");
  const codexExtension = vscode.extensions.getExtension("openai.chatgpt")?.extensionPath;
  return {
    // Left unset, each provider has its own default, as on the command line.
    effort: isSetByUser("effort") ? text("effort") : undefined,
    codexPath: text("codexPath"),
    searchDirs: codexExtension ? [codexExtension] : [],
    timeoutMs: typeof seconds === "number" && seconds > 0 ? seconds * 1000 : undefined,
  };
}

export async function readSettings(secrets: vscode.SecretStorage): Promise<Settings> {
  // A mistyped provider must not send code to the default one.
  const provider = providers.find((name) => name === text("provider")) ?? "builtin";
  const endpoint = text("endpoint");
  // The default is left to Codex's provider, which follows it when it is withdrawn. Others lack it.
  const isDefault = text("model") === configuration().inspect("model")?.defaultValue;
  const model =
    isDefault && (provider === "codex" || !isSetByUser("model")) ? undefined : text("model");
  const preferences = {
    attention: text("attention"),
    tone: text("tone"),
    experience: text("experience"),
  };
  const rest = {
    // The engine replaces values that it does not know.
    preferences: preferences as Settings["preferences"],
    journal: configuration().get("journal") !== false,
    trusted: vscode.workspace.isTrusted,
    pythons: await chosenPythons(),
  };
  const shared = sharedModelSettings();
  const apiKey =
    provider === "openai" && endpoint ? await secrets.get(secretNameFor(endpoint)) : undefined;
  const isUnchosen =
    !isSetByUser("model") && configuration().inspect("provider")?.globalValue === undefined;
  return {
    model: {
      ...shared,
      provider,
      model,
      endpoint,
      apiKey,
      isDefault: isUnchosen && provider === "codex",
    },
    keys: await storedKeys(secrets),
    ...rest,
  };
}

/** By their server's origin. Only the engine knows which of them a course needs. */
async function storedKeys(secrets: vscode.SecretStorage): Promise<Record<string, string>> {
  const prefix = secretNameFor("");
  const keys: Record<string, string> = {};
  for (const name of (await secrets.keys()).filter((it) => it.startsWith(prefix))) {
    const key = await secrets.get(name);
    if (key) keys[name.slice(prefix.length)] = key;
  }
  return keys;
}
