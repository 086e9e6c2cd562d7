import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { silent } from "../test/support/decisions";
import { startEngine } from "../test/support/engineProcess";
import { startModelServer } from "../test/support/modelServer";
import { until } from "../test/support/editor/until";
import * as vowels from "../test/support/vowels";
import { percentile, report } from "./figures";

const edits = 10_000;
const editsPerNudge = 50;

/** Loaded into the engine: on a signal it collects its garbage, then says what is left. */
const probe = (file: string): string => `process.on("SIGUSR2", () => {
  gc();
  require("fs").appendFileSync(${JSON.stringify(file)}, JSON.stringify(process.memoryUsage()) + "\\n");
});`;

/** Types through 10,000 edits into the real engine, with a model call after every 50. */
export async function run(): Promise<boolean> {
  const root = mkdtempSync(join(tmpdir(), "socratic-"));
  const server = await startModelServer(() => ({ json: silent() }));
  const model = { provider: "openai", endpoint: server.url, model: "scripted" };
  const [readings, preload] = [join(root, "memory"), join(root, "probe.cjs")];
  writeFileSync(readings, "");
  writeFileSync(preload, probe(readings));
  const launcher = (node: string): string[] => [node, "--expose-gc", "--require", preload];
  const engine = await startEngine({
    root,
    env: { SOCRATIC_HOME: root },
    settings: { model },
    launcher,
  });
  const memory = (): NodeJS.MemoryUsage[] =>
    readFileSync(readings, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  try {
    await engine.start(
      "vowels.py",
      `\n${vowels.buggy}${"print('another line of the program')\n".repeat(300)}`,
    );
    const delays: number[] = [];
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
      if (edit % (edits / 4) !== 0) continue;
      process.kill(engine.pid!, "SIGUSR2");
      await until("a reading", () => memory().length === edit / (edits / 4));
    }
    const [live, resident] = [
      memory().map(({ heapUsed }) => heapUsed / 1e6),
      memory().map(({ rss }) => rss / 1e6),
    ];
    const series = (values: number[]): string =>
      `by quarter: ${values.map((it) => it.toFixed(1)).join(", ")}`;
    return [
      report("Engine's time for an edit, 99th percentile", percentile(delays, 0.99), "ms", 16),
      // The trace, which is bounded, is still filling up during the first half.
      report("Live heap's growth in the second half", live[3] - live[1], "MB", 5, series(live)),
      report("Resident memory at the end", resident[3], "MB", undefined, series(resident)),
    ].every(Boolean);
  } finally {
    await engine.stop();
    await server.close();
    rmSync(root, { recursive: true, force: true });
  }
}
