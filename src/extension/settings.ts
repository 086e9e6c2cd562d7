import * as vscode from "vscode";
import type { ModelChoice, Settings } from "../protocol/messages";

export type Consent = "ask" | "on" | "off";

const providers = ["codex", "openai", "editor", "acp", "builtin"] as const;

function configuration(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("socratic");
}

function text(key: string): string | undefined {
  const value = configuration().get(key);
  return typeof value === "string" ? value.trim() || undefined : undefined;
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
    effort: text("effort"),
    codexPath: text("codexPath"),
    searchDirs: codexExtension ? [codexExtension] : [],
    timeoutMs: typeof seconds === "number" && seconds > 0 ? seconds * 1000 : undefined,
  };
}

export async function readSettings(secrets: vscode.SecretStorage): Promise<Settings> {
  // A mistyped provider must not send code to the default one.
  const provider = providers.find((name) => name === text("provider")) ?? "builtin";
  const endpoint = text("endpoint");
  // The setting's default names a Codex model, which other providers do not have.
  const isDefault = text("model") === configuration().inspect("model")?.defaultValue;
  const chosenByUser = configuration().inspect("model")?.globalValue !== undefined;
  const model = provider !== "codex" && isDefault && !chosenByUser ? undefined : text("model");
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
  };
  const shared = sharedModelSettings();
  const apiKey =
    provider === "openai" && endpoint ? await secrets.get(secretNameFor(endpoint)) : undefined;
  return { model: { ...shared, provider, model, endpoint, apiKey }, ...rest };
}
