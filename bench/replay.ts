import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type { CallLine } from "../src/cli/replay/callLines";
import { createCodexHome } from "../test/support/codexHome";
import { silent } from "../test/support/decisions";
import { startModelServer } from "../test/support/modelServer";
import { root } from "../scripts/lib/project.mjs";

const learnersThroughCodex = 5;

async function replay(name: string, file: string, provider: string, env = {}): Promise<boolean> {
  const program = [join(root, "dist", "socratic.cjs"), "replay", file, "--provider", provider];
  const { stdout, durationMs } = await execa(process.execPath, program, { env });
  const calls = stdout.split("\n").map((line) => JSON.parse(line) as CallLine);
  const count = (test: (call: CallLine) => unknown): number => calls.filter(test).length;
  const failed = count(({ error }) => error);
  console.log(
    `${name}, ${provider}: ${new Set(calls.map(({ id }) => id)).size} learners, ${calls.length} calls, ${count(({ shown }) => shown)} shown, ${failed} failed, in ${(durationMs / 1000).toFixed(1)} s`,
  );
  return failed === 0;
}

/** Real learners' work through the built program: all with no model, and some through real Codex. */
export async function run({ data }: { data?: string }): Promise<boolean> {
  if (!data) {
    console.log("Skipped: replay needs typing.jsonl and submissions.jsonl. Pass --data DIR.");
    return true;
  }
  const server = await startModelServer(() => ({ json: silent() }));
  const home = createCodexHome(server.url);
  const scratch = mkdtempSync(join(tmpdir(), "socratic-"));
  try {
    const results: boolean[] = [];
    for (const name of ["typing.jsonl", "submissions.jsonl"]) {
      const some = readFileSync(join(data, name), "utf8")
        .split("\n")
        .slice(0, learnersThroughCodex);
      writeFileSync(join(scratch, name), some.join("\n"));
      results.push(
        await replay(name, join(data, name), "builtin"),
        await replay(name, join(scratch, name), "codex", home.env),
      );
    }
    return results.every(Boolean);
  } finally {
    await server.close();
    home.remove();
    rmSync(scratch, { recursive: true, force: true });
  }
}
