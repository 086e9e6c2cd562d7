import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { stringify } from "smol-toml";
import { agentPrograms } from "../../scripts/lib/project.mjs";

export interface CodexHomeOptions {
  /** False leaves the home signed out. */
  signedIn?: boolean;
  /** Points Codex's own `openai` provider at the URL, in place of defining a provider. */
  builtInProvider?: boolean;
  /** Further keys for the loopback provider's table. */
  provider?: Record<string, unknown>;
  /** Further top-level keys for config.toml. */
  config?: Record<string, unknown>;
  /** Further files, by their path inside the Codex home. */
  files?: Record<string, string>;
}

export interface CodexHome {
  env: { CODEX_HOME: string; HOME: string; USERPROFILE: string; PATH: string };
  /** The Codex home itself. */
  dir: string;
  /** Writes the made-up credentials, as `codex login` would. */
  signIn(): void;
  remove(): void;
}

export const madeUpKey = "sk-made-up-for-tests";

/** A throwaway home in which the real Codex CLI talks to the server at `url` and nothing else. */
export function createCodexHome(url: string, options: CodexHomeOptions = {}): CodexHome {
  const home = mkdtempSync(join(tmpdir(), "socratic test home "));
  const dir = join(home, ".codex");
  const write = (path: string, text: string) => {
    mkdirSync(join(dir, path, ".."), { recursive: true });
    writeFileSync(join(dir, path), text);
  };
  const loopback = {
    name: "Loopback",
    base_url: url,
    wire_api: "responses",
    requires_openai_auth: true,
    ...options.provider,
  };
  write(
    "config.toml",
    stringify({
      cli_auth_credentials_store: "file",
      chatgpt_base_url: url,
      ...(options.builtInProvider
        ? { openai_base_url: url }
        : { model_provider: "loopback", model_providers: { loopback } }),
      ...options.config,
    }),
  );
  for (const [path, text] of Object.entries(options.files ?? {})) write(path, text);
  const signIn = () =>
    write("auth.json", JSON.stringify({ auth_mode: "apikey", OPENAI_API_KEY: madeUpKey }));
  if (options.signedIn ?? true) signIn();
  return {
    env: {
      CODEX_HOME: dir,
      HOME: home,
      USERPROFILE: home,
      PATH: [agentPrograms, process.env.PATH].join(delimiter),
    },
    dir,
    signIn,
    remove: () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }),
  };
}
