import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { createCodexHome } from "./codexHome";
import { startModelServer } from "./modelServer";

export const projectRoot = join(import.meta.dirname, "..", "..");

export const program = join(projectRoot, "dist", "socratic.cjs");

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "socratic é ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const jsonLines = (...rows: unknown[]) =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** Runs the built program, with homes that hold nothing of the user's. */
export async function socratic(args: string[], { cwd = folderWith(), env = {} } = {}) {
  const home = folderWith();
  const homes = {
    HOME: home,
    USERPROFILE: home,
    CODEX_HOME: home,
    SOCRATIC_HOME: home,
    CODEX_API_KEY: undefined,
  };

  const result = await execa(process.execPath, [program, ...args], {
    cwd,
    env: { ...homes, ...env },
    reject: false,
  });
  return {
    ...result,
    rows: () =>
      result.stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}

/** The real Codex CLI, set up to ask a loopback server that answers as `decide` says. */
export async function scriptedCodex(decide: (packet: any) => unknown, homeOptions = {}) {
  const server = await startModelServer(({ input }) => ({ json: decide(JSON.parse(input)) }));
  const home = createCodexHome(server.url, homeOptions);
  onTestFinished(async () => {
    await server.close();
    home.remove();
  });
  return { server, env: home.env };
}
