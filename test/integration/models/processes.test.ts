import { mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { agentModules, agentPrograms } from "../../../scripts/lib/project.mjs";
import { createModel } from "../../../src/models/createModel";
import { findCodex } from "../../../src/system/findCodex";
import { needs } from "../../support/needs";
import {
  answer,
  descendants,
  disposedLater,
  patiently,
  request,
  serve,
  stubEnv,
  survivors,
  temporaryFolder,
  useCodexHome,
  windows,
  writeProgram,
} from "./fixtures";

/** A CommonJS bundle, alone in its folder, that asks once and prints the result. */
async function bundle() {
  const outfile = join(temporaryFolder(), "ask.cjs");
  const contents = `
    import { createCodexExecModel, createModel } from "./src/models/createModel";
    const [provider, endpoint] = process.argv.slice(2);
    const model = provider === "exec" ? createCodexExecModel() : createModel({ provider, endpoint });
    const signal = new AbortController().signal;
    model.ask({ instructions: "Hi", input: "{}", schema: {}, signal })
      .then((result) => console.log(JSON.stringify(result)))
      .then(() => model.dispose());`;
  const stdin = { contents, resolveDir: resolve(".") };
  await build({ stdin, outfile, bundle: true, platform: "node", format: "cjs", logLevel: "error" });
  return outfile;
}

test("every provider works from a bundle, and lets the process end", async () => {
  const server = await serve();
  useCodexHome(server.url);
  const program = await bundle();
  for (const args of [["codex"], ["exec"], ["acp"], ["openai", server.url]]) {
    const { stdout } = await execa(process.execPath, [program, ...args]);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, value: answer });
  }
});

describe.skipIf(windows)("processes", () => {
  test.each(["codex", "exec", "acp"])("%s does not outlive a killed tutor", async (provider) => {
    needs("unix");
    const server = await serve(() => ({ hang: true }));
    useCodexHome(server.url);
    const TMPDIR = temporaryFolder();
    const options = { reject: false, env: { TMPDIR } };
    const tutor = execa(process.execPath, [await bundle(), provider], options);
    await vi.waitFor(() => expect(server.requests).not.toEqual([]), patiently);
    const started = descendants(tutor.pid);
    const ownFolders = () => readdirSync(TMPDIR).filter((name) => name.startsWith("socratic-"));
    expect(started).not.toEqual([]);
    expect(ownFolders()).toHaveLength(1);
    tutor.kill("SIGKILL");
    await vi.waitFor(() => expect([survivors(started), ownFolders()]).toEqual([[], []]), patiently);
  });

  test("one native app-server serves every call, with no node on PATH", async () => {
    useCodexHome((await serve()).url);
    const model = disposedLater(createModel({ provider: "codex" }));
    const { PATH } = process.env;
    stubEnv({ PATH: agentPrograms });
    await model.prepare();
    stubEnv({ PATH });
    const servers = () => descendants().filter(({ command }) => command.includes(" app-server"));
    const before = servers();
    expect(before).toMatchObject([{ command: expect.stringContaining("/vendor/") }]);
    for (let call = 0; call < 3; call++) expect((await model.ask(request())).ok).toBe(true);
    expect(servers()).toEqual(before);
  });

  test("Codex starts in an empty folder, without our secrets, and every thread is released", async () => {
    needs("unix");
    useCodexHome((await serve()).url);
    stubEnv({ GITHUB_TOKEN: "hush", SSL_CERT_DIR: temporaryFolder() });
    const dir = temporaryFolder();
    const codex = await findCodex();
    const codexPath = writeProgram(
      join(dir, "codex"),
      `[ "$1" = app-server ] || exec '${codex}' "$@"
       env > '${dir}/env'; ls -A > '${dir}/folder'; tee '${dir}/sent' | '${codex}' "$@"`,
    );
    const model = disposedLater(createModel({ provider: "codex", codexPath }));
    for (let call = 0; call < 5; call++) await model.ask(request());
    const read = (name: string) => readFileSync(join(dir, name), "utf8");
    expect(read("folder")).toBe("");
    expect(read("env")).toContain("SSL_CERT_DIR=");
    expect(read("env")).not.toContain("hush");
    await vi.waitFor(
      () => expect(read("sent").match(/thread\/unsubscribe/g)).toHaveLength(5),
      patiently,
    );
  });

  test("exec takes over when app-server does not start", async () => {
    useCodexHome((await serve()).url);
    const codexPath = writeProgram(
      join(temporaryFolder(), "codex"),
      `[ "$1" = app-server ] && exit 2; exec '${await findCodex()}' "$@"`,
    );
    expect(
      await disposedLater(createModel({ provider: "codex", codexPath })).ask(request()),
    ).toMatchObject({
      value: answer,
      remarks: [expect.stringContaining("codex exec")],
    });
  });

  test("an earlier Codex, whose app-server may log requests, runs through exec", async () => {
    const server = await serve();
    useCodexHome(server.url);
    const agent = join(agentModules, "@agentclientprotocol/codex-acp");
    const codexPath = join(agent, "node_modules/@openai/codex/bin/codex.js");
    expect(
      await disposedLater(createModel({ provider: "codex", codexPath })).ask(request()),
    ).toMatchObject({
      value: answer,
      remarks: [expect.stringContaining("codex exec")],
    });
    expect(server.requests).toMatchObject([{ tools: [], instructions: request().instructions }]);
  });

  test("the binary is found behind the batch file that npm installs on Windows", async () => {
    const prefix = realpathSync(temporaryFolder());
    const build = `node_modules/@openai/codex-${process.platform}-${process.arch}`;
    const native = join(prefix, "node_modules/@openai/codex", build, "vendor/target/bin/codex");
    mkdirSync(dirname(native), { recursive: true });
    writeProgram(native, "");
    expect(await findCodex({ codexPath: writeProgram(join(prefix, "codex.cmd"), "") })).toBe(
      native,
    );
  });
});
