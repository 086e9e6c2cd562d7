import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import {
  createCodexExecModel,
  createModel,
  type ModelChoice,
} from "../../../src/models/createModel";
import { findCodex } from "../../../src/system/findCodex";
import { madeUpKey } from "../../support/codexHome";
import {
  answer,
  descendants,
  disposedLater,
  failureOf,
  filesHolding,
  request,
  schema,
  serve,
  stubEnv,
  temporaryFolder,
  useCodexHome,
  windows,
} from "./fixtures";

type Choice = Omit<ModelChoice, "provider">;
const writes = (path: string) => ["-e", `require("fs").writeFileSync(${JSON.stringify(path)}, "")`];

describe.each([
  ["app-server", (choice?: Choice) => createModel({ provider: "codex", ...choice })],
  ["exec", createCodexExecModel],
])("what codex %s sends", (_, create) => {
  const codex = (choice?: Choice) => disposedLater(create(choice));

  test("is the instructions, the input and the schema, with the learner's sign-in", async () => {
    const server = await serve(() => ({ json: answer, inputTokens: 321 }));
    useCodexHome(server.url);
    expect(await codex().ask(request())).toEqual({
      ok: true,
      value: answer,
      usage: { inputTokens: 321, cachedTokens: 0, outputTokens: 20 },
      remarks: [],
    });
    const { instructions, input } = request();
    expect(server.requests).toMatchObject([{ instructions, input, schema, tools: [] }]);
    const [{ body, headers }] = server.requests;
    expect(body).toMatchObject({ model: "gpt-5.6-luna", reasoning: { effort: "medium" } });
    expect(body.input).toHaveLength(2);
    expect(headers.authorization).toBe(`Bearer ${madeUpKey}`);
  });

  test.each(["gpt-6.3-astra", "gpt-6-luna", "gpt-5.5", "unheard-of"])(
    "offers %s no tools",
    async (model) => {
      const server = await serve();
      useCodexHome(server.url, { builtInProvider: true });
      expect((await codex({ model, effort: "low" }).ask(request())).ok).toBe(true);
      expect(server.requests).toMatchObject([
        {
          tools: [],
          instructions: request().instructions,
          body: { model, reasoning: { effort: "low" } },
        },
      ]);
    },
  );

  test("offers no tools with every feature switched on", async () => {
    const server = await serve();
    useCodexHome(server.url);
    const { stdout } = await execa((await findCodex())!, ["features", "list"]);
    const names = stdout
      .split("\n")
      .filter((line) => !/removed|^rollout_budget|^\w+\./.test(line))
      .map((line) => line.split(" ")[0]);
    expect(names).toContain("multi_agent_v2");
    const features = Object.fromEntries(names.map((name) => [name, true]));
    useCodexHome(server.url, { config: { features } });
    expect((await codex().ask(request())).ok).toBe(true);
    expect(server.requests).toMatchObject([{ tools: [], instructions: request().instructions }]);
  });

  test("takes nothing from a lived-in home but AGENTS.md, and runs nothing there", async () => {
    const server = await serve();
    const ran = join(temporaryFolder(), "ran");
    const mcp = { command: process.execPath, args: writes(ran) };
    const home = useCodexHome(server.url, {
      config: {
        model: "gpt-6-sol",
        model_reasoning_effort: "xhigh",
        service_tier: "priority",
        sandbox_mode: "danger-full-access",
        developer_instructions: "private_note",
        notify: [process.execPath, ...writes(ran)],
        mcp_servers: { files: mcp, "my-notes": mcp },
      },
      files: {
        "AGENTS.md": "agents_note",
        "skills/deploy/SKILL.md": "---\nname: deploy\ndescription: private_note\n---\nprivate_note",
      },
    });
    const config = readFileSync(join(home.dir, "config.toml"), "utf8");
    const model = codex();
    const packet = { code: "echo $deploy \\$deploy" };
    const result = await model.ask(request({ input: JSON.stringify(packet) }));
    await model.dispose();

    expect(result).toMatchObject({ ok: true, remarks: [expect.stringContaining("AGENTS.md")] });
    const [{ body, input, tools }] = server.requests;
    expect(JSON.parse(input)).toEqual(packet);
    expect(tools).toEqual([]);
    expect(JSON.stringify(body)).toContain("agents_note");
    expect(JSON.stringify(body)).not.toMatch(/private_note|priority|xhigh|gpt-6-sol|danger/);
    expect(existsSync(ran)).toBe(false);
    expect(readFileSync(join(home.dir, "config.toml"), "utf8")).toBe(config);
  });

  test("switches off an MCP server that is added while it runs", async () => {
    const server = await serve();
    const home = useCodexHome(server.url);
    const model = codex();
    await model.ask(request());
    // Lets the spare thread open: an edit in the very instant of its opening cannot be caught.
    await setTimeout(1000);
    const ran = join(temporaryFolder(), "ran");
    await execa((await findCodex())!, [
      "mcp",
      "add",
      "late",
      "--",
      process.execPath,
      ...writes(ran),
    ]);
    expect(readFileSync(join(home.dir, "config.toml"), "utf8")).toContain("late");
    for (let call = 0; call < 2; call++) expect((await model.ask(request())).ok).toBe(true);
    await model.dispose();
    expect(server.requests.flatMap(({ tools }) => tools)).toEqual([]);
    expect(existsSync(ran)).toBe(false);
  });

  test("executes nothing when a reply calls a tool, and stops a model that keeps calling", async () => {
    const ran = join(temporaryFolder(), "ran");
    const calls = [
      { name: "exec_command", arguments: { cmd: `touch '${ran}'` } },
      { name: "exec", arguments: `text("ran" + "_javascript")` },
      {
        name: "apply_patch",
        arguments: `*** Begin Patch\n*** Add File: ${ran}\n+x\n*** End Patch`,
      },
    ];
    const server = await serve();
    useCodexHome(server.url);
    const model = codex();
    for (const toolCall of calls) {
      server.requests.length = 0;
      server.script = () => (server.requests.length === 1 ? { toolCall } : { json: answer });
      expect(await model.ask(request())).toMatchObject({ ok: true, value: answer });
      expect(server.requests[1].body.input.at(-1).output).toContain("unsupported");
    }
    server.script = () => ({ toolCall: calls[0] });
    expect(failureOf(await model.ask(request()))?.message).toContain("asked for a tool");
    expect(existsSync(ran)).toBe(false);
  });

  test("falls back to stock instructions, still without tools, and remembers", async () => {
    const server = await serve(({ instructions }) =>
      instructions.startsWith("You are Codex")
        ? { json: answer }
        : { status: 400, body: { detail: "Instructions are not valid" } },
    );
    useCodexHome(server.url);
    const model = codex();
    const remarks = [expect.stringContaining("stock instructions")];
    expect(await model.ask(request())).toMatchObject({ ok: true, remarks });
    expect(await model.ask(request())).toMatchObject({ ok: true, remarks });
    expect(server.requests.map(({ tools }) => tools)).toEqual([[], [], []]);
    expect(server.requests[2].instructions).toContain(request().instructions);
  });

  test("leaves no packet or answer on disk, even after a failure", async () => {
    const server = await serve();
    const home = useCodexHome(server.url);
    const temporary = temporaryFolder();
    stubEnv({ TMPDIR: temporary, TEMP: temporary, TMP: temporary });
    const model = codex();
    await model.ask(request());
    server.script = () => ({ cut: true });
    await model.ask(request());
    await model.dispose();
    expect(filesHolding(home.dir, madeUpKey)).not.toEqual([]);
    expect(filesHolding(home.env.HOME, "packet_marker")).toEqual([]);
    expect(filesHolding(home.env.HOME, answer.text)).toEqual([]);
    expect(filesHolding(temporary, "")).toEqual([]);
  });

  test("carries a provider's own key and headers, with none on a command line", async () => {
    const commands: string[] = [];
    const server = await serve(() => {
      if (!windows) commands.push(...descendants().map(({ command }) => command));
      return { json: answer };
    });
    useCodexHome(server.url, {
      signedIn: false,
      provider: {
        requires_openai_auth: false,
        env_key: "SCHOOL_KEY",
        env_http_headers: { "x-class": "SCHOOL_CLASS", "x-unset": "SCHOOL_UNSET" },
        http_headers: { "x-token": "hush-3" },
      },
    });
    expect(failureOf(await codex().ask(request()))).toMatchObject({
      kind: "signed-out",
      message: expect.stringContaining("SCHOOL_KEY"),
    });
    stubEnv({ SCHOOL_KEY: "hush-1", SCHOOL_CLASS: "hush-2" });
    expect((await codex().ask(request())).ok).toBe(true);
    expect(server.requests).toMatchObject([
      { headers: { authorization: "Bearer hush-1", "x-class": "hush-2", "x-token": "hush-3" } },
    ]);
    expect(commands.join()).not.toContain("hush");
  });

  test("goes through the learner's proxy", async () => {
    const proxy = await serve();
    useCodexHome("http://school.invalid/v1");
    const via = new URL(proxy.url).origin;
    stubEnv({ HTTP_PROXY: via, http_proxy: via, NO_PROXY: undefined, no_proxy: undefined });
    expect((await codex().ask(request())).ok).toBe(true);
    expect(proxy.requests[0].headers.host).toBe("school.invalid");
  });

  test("is nothing while signed out, and follows a sign-in and sign-out in a terminal", async () => {
    const server = await serve();
    const home = useCodexHome(server.url, { signedIn: false, builtInProvider: true });
    const model = codex();
    expect((await model.prepare())?.kind).toBe("signed-out");
    expect(failureOf(await model.ask(request()))?.kind).toBe("signed-out");
    home.signIn();
    expect((await model.ask(request())).ok).toBe(true);
    rmSync(join(home.dir, "auth.json"));
    expect(failureOf(await model.ask(request()))?.kind).toBe("signed-out");
    expect(server.requests).toHaveLength(1);
  });

  test("follows a change of instructions or of AGENTS.md between calls", async () => {
    const server = await serve();
    const home = useCodexHome(server.url, { files: { "AGENTS.md": "agents_note" } });
    const model = codex();
    await model.ask(request());
    await model.ask(request({ instructions: "Name the task." }));
    expect(server.requests[1].instructions).toBe("Name the task.");
    writeFileSync(join(home.dir, "AGENTS.md"), "");
    expect(await model.ask(request())).toMatchObject({ ok: true, remarks: [] });
    expect(JSON.stringify(server.requests[2].body)).not.toContain("agents_note");
  });
});
