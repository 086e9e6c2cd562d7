import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
export const manifest = readJson(join(root, "package.json"));
export const vsix = join(root, `${manifest.name}-${manifest.version}.vsix`);
export const wheel = join(root, `socratic_tutor-${manifest.version}-py3-none-any.whl`);

/** Downloads that every checkout shares. Safe to delete. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), manifest.name);

/** Where the packages of scripts/agents are installed: the real Codex CLI and its ACP agent. */
export const agentModules = join(cache, "agents", "node_modules");
export const agentPrograms = join(agentModules, ".bin");

/** PATH with the project's own programs, the Codex CLI among them, in front. */
export const projectPath = [
  join(root, "node_modules", ".bin"),
  agentPrograms,
  process.env.PATH,
].join(delimiter);

/** A failure whose message gives the cause and the next step, so it needs no stack trace. */
export class SetupError extends Error {}

export function say(message) {
  console.error(`» ${message}`);
}

/** Runs a script's async body, which resolves to the exit status. */
export function main(body) {
  body().then(
    (status) => {
      process.exitCode = status;
    },
    (error) => {
      const wrongUsage = String(error.code).startsWith("ERR_PARSE_ARGS");
      console.error(wrongUsage || error instanceof SetupError ? error.message : error);
      process.exitCode = wrongUsage ? 2 : 1;
    },
  );
}
