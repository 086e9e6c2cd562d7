import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { silent } from "../../test/support/decisions";
import { startEngine } from "../../test/support/engineProcess";
import { startModelServer } from "../../test/support/modelServer";
import { until } from "../../test/support/editor/until";
import * as vowels from "../../test/support/vowels";
import { percentile, report } from "./figures";

const edits = 10_000;
const editsPerNudge = 50;

function residentMegabytes(pid: number): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;
}

/** Types through 10,000 edits into the real engine, with a model call after every 50. */
export async function run(): Promise<boolean> {
  const root = mkdtempSync(join(tmpdir(), "socratic-"));
  const server = await startModelServer(() => ({ json: silent() }));
  const model = { provider: "openai", endpoint: server.url, model: "scripted" };
  const engine = await startEngine({ root, env: { SOCRATIC_HOME: root }, settings: { model } });
  try {
    await engine.start(
      "vowels.py",
      `\n${vowels.buggy}${"print('another line of the program')\n".repeat(300)}`,
    );
    const [delays, memory] = [[] as number[], [] as number[]];
    for (let edit = 1; edit <= edits; edit++) {
      const startedAt = performance.now();
      const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 99 } };
      await engine.change("vowels.py", { range, text: `x = ${edit}` });
      // Requests are served in order, so this one's answer shows that the edit has been taken in.
      await engine.request("diagnostics", { uri: "", diagnostics: [] });
      delays.push(performance.now() - startedAt);
      if (edit % editsPerNudge !== 0) continue;
      await engine.request("act", { kind: "nudge" });
      await until("an answer", () => engine.view.status.kind !== "thinking");
      memory.push(residentMegabytes(engine.pid!));
    }
    // The collector makes single readings jump, and the trace fills up during the first half.
    const quarter = memory.length / 4;
    const [third, last] = [2, 3].map((part) =>
      percentile(memory.slice(part * quarter, (part + 1) * quarter), 0.5),
    );
    return [
      report("Engine's time for an edit, 99th percentile", percentile(delays, 0.99), "ms", 16),
      report("Engine's memory in the last quarter", last, "MB"),
      report("Growth since the third quarter", last - third, "MB", 10),
    ].every(Boolean);
  } finally {
    await engine.stop();
    await server.close();
    rmSync(root, { recursive: true, force: true });
  }
}
