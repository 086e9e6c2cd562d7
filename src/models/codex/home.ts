import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "smol-toml";
import { z } from "zod";
import { thisPlatform } from "../../system/platform";
import { decodeText } from "../../system/textFile";
import { trimmedEnvironment } from "../../system/environment";
import type { Connection } from "./transport";

const providerSchema = z.object({
  base_url: z.string().optional(),
  env_key: z.string().optional(),
  env_http_headers: z.record(z.string(), z.string()).default({}),
  requires_openai_auth: z.boolean().default(false),
  supports_websockets: z.boolean().optional(),
});

const configSchema = z.object({
  model: z.string().optional(),
  model_provider: z.string().optional(),
  openai_base_url: z.string().optional(),
  chatgpt_base_url: z.string().optional(),
  model_providers: z.record(z.string(), providerSchema).default({}),
  mcp_servers: z.record(z.string(), z.unknown()).default({}),
});
type Config = z.infer<typeof configSchema>;

/** What the tutor must know about the learner's Codex home. Credentials are never read. */
export interface CodexHome {
  /** The trimmed environment, with the variables that the configured provider needs. */
  env: Record<string, string>;
  provider: string;
  /** Set when the code goes somewhere other than the provider's usual address. */
  baseUrl: string | undefined;
  /** Where Codex checks a ChatGPT sign-in. */
  accountUrl: string;
  connection: Connection;
  /** The model that the learner uses in Codex itself. */
  model: string | undefined;
  needsSignIn: boolean;
  mcpServers: string[];
  hasAgentsFile: boolean;
  /** False when a config.toml could not be understood, so the rest may be wrong. */
  understood: boolean;
}

const agentsFiles = ["AGENTS.override.md", "AGENTS.md"];
const cloudVariables: Record<string, RegExp> = {
  "amazon-bedrock": /^AWS_/,
  gcp: /^(GOOGLE|CLOUDSDK)_/,
};

export function readCodexHome(): CodexHome {
  const dir = homeDir();
  const machine = thisPlatform().isUnix ? ["/etc/codex/config.toml"] : [];
  const files = [join(dir, "config.toml"), ...machine].filter(stamp);
  const layers = files.flatMap(readConfig);
  const setting = <T>(pick: (config: Config) => T | undefined): T | undefined =>
    layers.map(pick).find((value) => value !== undefined);
  const provider = setting((config) => config.model_provider) ?? "openai";
  const custom = setting((config) => config.model_providers[provider]);
  const env = trimmedEnvironment([
    /^(CODEX_(SQLITE_HOME|OSS_\w+)|OPENAI_(ORGANIZATION|PROJECT))$/,
    ...[custom?.env_key, cloudVariables[provider]].filter((rule) => rule !== undefined),
    ...Object.values(custom?.env_http_headers ?? {}),
  ]);
  if (process.env.CODEX_HOME) env.CODEX_HOME = dir;
  return {
    env,
    provider,
    baseUrl: provider === "openai" ? setting((config) => config.openai_base_url) : custom?.base_url,
    accountUrl: setting((config) => config.chatgpt_base_url) ?? "https://chatgpt.com",
    connection: {
      model_provider: provider,
      openai_base_url: setting((config) => config.openai_base_url),
      model_providers: custom && { [provider]: custom },
    },
    model: setting((config) => config.model),
    needsSignIn: provider === "openai" || (!!custom?.requires_openai_auth && !custom.env_key),
    mcpServers: layers.flatMap((config) => Object.keys(config.mcp_servers)),
    hasAgentsFile: agentsFiles.some((name) => stamp(join(dir, name)) !== undefined),
    understood: layers.length === files.length,
  };
}

/** Changes when the learner signs in or out, or edits what a running Codex has already read. */
export function homeVersion(): string {
  const dir = homeDir();
  return ["config.toml", "auth.json", ...agentsFiles].map((name) => stamp(join(dir, name))).join();
}

function homeDir(): string {
  return resolve(process.env.CODEX_HOME || join(homedir(), ".codex"));
}

function stamp(path: string): string | undefined {
  try {
    const { size, mtimeMs } = statSync(path);
    return size > 0 ? `${size}@${mtimeMs}` : undefined;
  } catch {
    return undefined;
  }
}

function readConfig(path: string): Config[] {
  try {
    const text = decodeText(readFileSync(path));
    return [configSchema.parse(parse(text, { integersAsBigInt: "asNeeded" }))];
  } catch {
    return [];
  }
}
