import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { agentPrograms } from "../../../scripts/lib/project.mjs";
import { defaultLimits } from "../../../src/checks/limits";
import { runGenerated } from "../../../src/checks/runGenerated";
import { findTools } from "../../../src/checks/toolchains";
import { runBounded } from "../../../src/system/boundedRun";
import { findCodex } from "../../../src/system/findCodex";
import { bubblewrap, codexSandbox } from "../../../src/system/sandbox";
import { probeSandbox } from "../../../src/system/sandboxProbe";
import { needs, needsToRun } from "../../support/needs";
import { folder, patient, project, signal } from "./project";

const SCRIPT = `
const [outside, port, socket] = process.argv.slice(1);
const write = (path) => { try { require("fs").writeFileSync(path, ""); return true; } catch { return false; } };
const reach = (...to) => new Promise((done) =>
  require("net").connect(...to).on("connect", () => done(true)).on("error", () => done(false)));
Promise.all([reach(+port, "127.0.0.1"), reach(socket)]).then(([loopback, unix]) => {
  require("fs").writeSync(1, JSON.stringify({ inside: write("file"), outside: write(outside + "/file"), loopback, unix }));
  process.exit();
});`;

async function listen(...address) {
  const server = createServer((socket) => socket.on("error", () => {}).end());
  onTestFinished(() => void server.close());
  await once(server.listen(...address), "listening");
  return server.address() as any;
}

async function attempt(run) {
  const [own, outside, sockets] = [folder(), folder(), folder()];
  const { port } = await listen(0, "127.0.0.1");
  const socket = await listen(join(sockets, "s"));
  const { stdout } = await run({
    command: [process.execPath, "-e", SCRIPT, outside, String(port), socket],
    folder: own,
    cwd: own,
    readable: [process.execPath, outside],
    env: { PATH: process.env.PATH },
    timeMs: 60_000,
    outputBytes: 1e6,
    memoryBytes: 1e9,
    signal,
  });
  return { ...JSON.parse(stdout), leftOutside: readdirSync(outside).length };
}

it("without a sandbox, the same program gets out, and the probe says so", async () => {
  expect(await attempt(runBounded)).toEqual({
    inside: true,
    outside: true,
    loopback: true,
    unix: true,
    leftOutside: 1,
  });
  expect(await probeSandbox(runBounded)).toBe("allowed a write outside its folder");
});

const codex = await findCodex({ codexPath: join(agentPrograms, "codex") });
const sandboxes = [
  codexSandbox(codex),
  ...(process.platform === "linux" ? [bubblewrap("bwrap")] : []),
];

describe.each(sandboxes)("$name", (sandbox) => {
  needs("unix", "sandbox");
  it("allows writes in its folder, and nothing else", async () => {
    expect(await attempt(sandbox.run)).toEqual({
      inside: true,
      outside: false,
      loopback: false,
      unix: false,
      leftOutside: 0,
    });
  });

  it.each([
    ["a.py", "print(input())", "stdin", "7"],
    ["a.js", "process.stdin.pipe(process.stdout);", "stdin", "7"],
    ["a.js", "const same = (n) => n;", "returns", "same(7)"],
    ["a.c", "#include <stdio.h>\nint main(void) { putchar(getchar()); }", "stdin", "7"],
  ])("carries input and output for %s: %s", async (path, code, kind: any, input) => {
    needsToRun(path);
    const subject = project({ [path]: code });
    const tools: any = await findTools(subject);
    const context = { subject, signal, limits: { ...defaultLimits, ...patient } };
    const set = { kind, cases: [{ id: "1", input, expected: "7" }] };
    const finding = await runGenerated(context, set, { sandbox, tools, author: "model" });
    expect(finding).toMatchObject({ outcome: "passed" });
  });

  it("passes the probe", async () => {
    expect(
      await probeSandbox((request) => sandbox.run({ ...request, readable: [] })),
    ).toBeUndefined();
  });
});

it.runIf(process.platform === "linux")("the probe rejects a sandbox with a network", async () => {
  needs("sandbox");
  const leaky = ({ folder: own, command, ...request }) =>
    runBounded({
      ...request,
      command: ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--bind", own, own, ...command],
    });
  expect(await probeSandbox(leaky)).toBe("allowed a network connection");
});
