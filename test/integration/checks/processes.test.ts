import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { runBounded } from "../../../src/system/boundedRun";
import { needs } from "../../support/needs";
import { check, folder, isRunning, project, signal } from "./project";

/** Starts a child, and a daemon that leaves both its parent and its session. */
const family = (file, ending) => `import os, time
def note():
    with open(${JSON.stringify(file)}, "a") as out: print(os.getpid(), file=out)
note()
if os.fork() == 0:
    note(); time.sleep(600)
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        note(); time.sleep(600)
    os._exit(0)
while len(open(${JSON.stringify(file)}).readlines()) < 3: time.sleep(0.01)
${ending}`;

const pidsIn = (file) => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);
const eventually = (test) => vi.waitFor(test, { timeout: 60_000 });

function setUp(ending) {
  needs("python3");
  const file = join(folder(), "pids");
  return {
    file,
    subject: project({ "a.py": family(file, ending), "a.cases.yaml": "- output: done" }),
  };
}

it.each([
  ["passed", "print('done')", {}],
  ["output-limit", "while True: print('x' * 999)", {}],
  ["timeout", "time.sleep(600)", { caseMs: 8000 }],
])("leaves no process after %s", async (outcome, ending, limits) => {
  const { file, subject } = setUp(ending);
  expect((await check(subject, { limits })).outcome).toBe(outcome);
  expect(pidsIn(file).map(isRunning)).toEqual([false, false, false]);
});

it("leaves no process after an abort", async () => {
  const { file, subject } = setUp("time.sleep(600)");
  const abort = new AbortController();
  const running = check(subject, { signal: abort.signal });
  await eventually(() => expect(pidsIn(file).map(isRunning)).toEqual([true, true, true]));
  abort.abort();
  expect((await running).outcome).toBe("not-run");
  expect(pidsIn(file).map(isRunning)).toEqual([false, false, false]);
});

it.runIf(process.platform === "linux")(
  "ends a program and its daemon, and removes the copy, when the tutor itself is killed",
  async () => {
    needs("ps");
    const { file, subject } = setUp("time.sleep(600)");
    const temporary = folder();
    const script = `import { findOffers } from "./src/checks/offers.ts";
    import { runChecks } from "./src/checks/runChecks.ts";
    const subject = JSON.parse(process.argv[1]);
    const [offer] = await findOffers(subject, { only: "cases" });
    await runChecks(offer, subject, { signal: new AbortController().signal, limits: { caseMs: 1e6 } });`;
    const node = ["--import=tsx", "--import=./scripts/lib/markdown.mjs", "--input-type=module"];
    const tutor = spawn(process.execPath, [...node, "-e", script, JSON.stringify(subject)], {
      env: { ...process.env, TMPDIR: temporary },
    });
    onTestFinished(() => void tutor.kill());
    const copies = () =>
      readdirSync(temporary).filter((name) => name.startsWith("socratic-checks"));
    await eventually(() => expect(pidsIn(file).map(isRunning)).toEqual([true, true, true]));
    expect(copies()).toHaveLength(1);
    // One watchdog minds the copy, and one the processes.
    const children = () =>
      execFileSync("ps", ["-ww", "-o", "args=", "--ppid", String(tutor.pid)]).toString();
    await eventually(() => expect(children().match(/ watchdog /g)).toHaveLength(2));
    tutor.kill("SIGKILL");
    await eventually(() => expect(pidsIn(file).map(isRunning)).toEqual([false, false, false]));
    await eventually(() => expect(copies()).toEqual([]));
  },
);

it("reports a program that cannot start, and one that ignores its input", async () => {
  needs("unix");
  const request = { env: process.env, timeMs: 60_000, outputBytes: 1e6, memoryBytes: 1e9, signal };
  const missing = await runBounded({ ...request, command: ["true"], cwd: join(folder(), "gone") });
  expect(missing.ending).toBe("no-start");
  const deaf = await runBounded({
    ...request,
    command: ["true"],
    cwd: folder(),
    input: "x".repeat(1e6),
  });
  expect(deaf).toMatchObject({ ending: "exit", exitCode: 0 });
});
