import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { runBounded } from "../../../src/system/boundedRun";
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

it("ends an endless program when the tutor itself is killed", async () => {
  const cwd = folder();
  const script = `import { runBounded } from "./src/system/boundedRun.ts";
    setTimeout(() => process.kill(process.pid, "SIGKILL"), 3000);
    await runBounded({ command: "echo $$ > pid; exec sleep 600", cwd: process.argv[1], env: process.env,
      timeMs: 1e6, outputBytes: 1e6, memoryBytes: 1e9, signal: new AbortController().signal });`;
  const tutor = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script, cwd]);
  onTestFinished(() => void tutor.kill());
  await eventually(() => expect(pidsIn(join(cwd, "pid")).map(isRunning)).toEqual([false]));
  expect(
    tutor.signalCode ?? (await new Promise((done) => tutor.on("exit", (_, name) => done(name)))),
  ).toBe("SIGKILL");
});

it("reports a program that cannot start, and one that ignores its input", async () => {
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
