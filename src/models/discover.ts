import { findCodex, type CodexLocation } from "../system/findCodex";
import { findProgram } from "../system/findProgram";
import type { ModelFailure } from "../tutor/model/model";
import { hostOf } from "./address";
import type { ModelChoice } from "./choice";
import { listedModels, modelsToTry, readCatalogue } from "./codex/catalogue";
import { readCodexHome } from "./codex/home";
import { createModel } from "./createModel";
import { describeDestination } from "./destination";

export { describeDestination, findCodex };

export interface DiscoveredModel {
  provider: ModelChoice["provider"];
  model?: string;
  endpoint?: string;
  label: string;
  /** Where the code would go, in plain words. */
  destination: string;
  /** Why it would not work yet, and what to do. */
  problem?: string;
}

/** Ollama, llama.cpp and LM Studio, as each is installed. */
const usualEndpoints = [11434, 8080, 1234].map((port) => `http://127.0.0.1:${port}/v1`);
const probeMs = 2_000;

const knownAgents = [
  { label: "Codex", command: "codex-acp" },
  { label: "Claude", command: "claude-agent-acp" },
  { label: "Claude Code", command: "claude-code-acp" },
  { label: "Gemini CLI", command: "gemini --acp" },
  { label: "OpenCode", command: "opencode acp" },
];

/** What this machine offers. Codex is always listed, with its problem if it has one. */
export async function discoverModels(
  options: CodexLocation & { localEndpoints?: string[] | undefined } = {},
): Promise<DiscoveredModel[]> {
  const { localEndpoints = usualEndpoints, ...location } = options;
  const groups = await Promise.all([
    codexModels(location),
    ...localEndpoints.map(localModels),
    ...knownAgents.map(installedAgent),
  ]);
  return groups.flat().map((found) => ({ ...found, destination: describeDestination(found) }));
}

/** The names of the models that an OpenAI-compatible server offers. */
export async function listEndpointModels(
  endpoint: string,
  apiKey?: string,
  timeoutMs = 10_000,
): Promise<{ ok: true; models: string[] } | { ok: false; failure: ModelFailure }> {
  const { connect, listModels } = await import("./openai/client");
  const { endpointFailure } = await import("./openai/failures");
  let server: ReturnType<typeof connect> | undefined;
  try {
    server = connect(endpoint, apiKey);
    return { ok: true, models: await listModels(server, AbortSignal.timeout(timeoutMs)) };
  } catch (error) {
    return endpointFailure(error, server?.host ?? "the server", undefined);
  } finally {
    await server?.close();
  }
}

type Found = Omit<DiscoveredModel, "destination">;

async function codexModels(location: CodexLocation): Promise<Found[]> {
  const home = readCodexHome();
  const binary = await findCodex(location);
  const probe = createModel({ provider: "codex", ...location });
  const [failure, catalogue] = await Promise.all([
    probe.prepare().finally(() => probe.dispose()),
    binary ? readCatalogue(binary, home.env) : [],
  ]);
  // Another provider has models of its own, of which only the configured one is known.
  const models =
    home.provider !== "openai" && home.model
      ? [home.model]
      : new Set([modelsToTry(undefined, catalogue)[0], ...listedModels(catalogue)]);
  return [...models].map((model) => ({
    provider: "codex",
    model,
    label: `${model} (Codex)`,
    ...(failure && { problem: failure.message }),
  }));
}

async function localModels(endpoint: string): Promise<Found[]> {
  const listing = await listEndpointModels(endpoint, undefined, probeMs);
  return (listing.ok ? listing.models : []).map((model) => ({
    provider: "openai",
    model,
    endpoint,
    label: `${model} (${hostOf(endpoint)})`,
  }));
}

async function installedAgent({ label, command }: (typeof knownAgents)[number]): Promise<Found[]> {
  const installed = await findProgram(command.replace(/ .*/, ""));
  return installed ? [{ provider: "acp", endpoint: command, label: `${label} (ACP agent)` }] : [];
}
