import { fork } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
} from "vscode-languageserver/node";
import { listExercises } from "../src/library/exercises/loadExercises";
import { formatLine } from "../src/journal/format";
import type { ProgressReport } from "../src/protocol/progress";
import { root } from "../scripts/lib/project.mjs";
import { dayMs, simulatedJournal, writeJournal } from "../test/support/simulatedJournal";

const journals = 500;
const targetMs = 1000;
const rounds = 7;

/** Two sessions a day, of 20 to 60 calls, with up to two obstacles and often a checkpoint. */
async function writeJournals(folder: string): Promise<number> {
  const exercises = await listExercises();
  let bytes = 0;
  for (let index = 0; index < journals; index++) {
    const lesson = exercises[index % exercises.length];
    const concepts = lesson?.concepts ?? [];
    const verdict = index % 7 === 0 ? "contradicted" : "demonstrated";
    const stages = index % 2 === 0 ? (["explain", "transfer"] as const) : [];
    const quote = "It has to be set before the loop, or every pass throws the last one away.";
    const events = simulatedJournal({
      id: `s${index}`,
      time: Date.now() - ((journals - index) * dayMs) / 2,
      lesson: index % 5 === 0 ? undefined : lesson,
      calls: 20 + (index % 41),
      obstacles: concepts.slice(0, index % 3),
      basis: index % 11 === 0 ? undefined : "verified",
      findings: stages.flatMap((stage) =>
        concepts.map((concept) => ({ stage, concept, verdict, quote })),
      ),
    });
    bytes += writeJournal(folder, `s${index}`, events);
  }
  return bytes;
}

/** The built engine, in a new process, asked as the editor asks it. */
async function timeOneEngine(home: string): Promise<{ start: number; cold: number; warm: number }> {
  const began = performance.now();
  const engine = fork(join(root, "dist", "server.cjs"), ["--node-ipc"], {
    env: { ...process.env, SOCRATIC_HOME: home },
    execArgv: [],
  });
  const connection = createMessageConnection(
    new IPCMessageReader(engine),
    new IPCMessageWriter(engine),
  );
  const timeRequest = async (): Promise<number> => {
    const asked = performance.now();
    const report = await connection.sendRequest<ProgressReport>("socratic/progress", {});
    const took = performance.now() - asked;
    if (!report.card || report.recommendations.length === 0 || report.unreadable.length > 0) {
      throw new Error("The engine's answer is not the full view.");
    }
    return took;
  };
  try {
    connection.listen();
    await connection.sendRequest("initialize", {
      processId: null,
      rootUri: null,
      capabilities: {},
    });
    const start = performance.now() - began;
    const cold = await timeRequest();
    const ended = formatLine({ type: "ended", why: "learner", time: Date.now() });
    appendFileSync(join(home, "journals", `s${journals - 1}.jsonl`), ended);
    return { start, cold, warm: await timeRequest() };
  } finally {
    connection.dispose();
    if (engine.kill()) await once(engine, "exit");
  }
}

export async function run(): Promise<boolean> {
  const home = mkdtempSync(join(tmpdir(), "socratic-progress-"));
  try {
    const bytes = await writeJournals(join(home, "journals"));
    const timings: Awaited<ReturnType<typeof timeOneEngine>>[] = [];
    for (let round = 0; round < rounds; round++) timings.push(await timeOneEngine(home));
    const print = (label: string, key: "start" | "cold" | "warm", note: string): number => {
      const times = timings.map((timing) => Math.round(timing[key])).toSorted((a, b) => a - b);
      const median = times[rounds >> 1] ?? Infinity;
      console.log(`${label}: median ${median} ms, from ${times[0]} to ${times.at(-1)} (${note})`);
      return median;
    };
    console.log(
      `The Progress view's data for ${journals} simulated journals (${Math.round(bytes / 1e6)} MB, in the system's file cache), ${rounds} engines:`,
    );
    const cold = print("Cold, an engine's first request", "cold", `target ${targetMs}`);
    const warm = print("Warm, after one journal changed", "warm", `target ${targetMs}`);
    print("Starting the engine, if it is not running", "start", "not included above");
    return Math.max(cold, warm) <= targetMs;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
