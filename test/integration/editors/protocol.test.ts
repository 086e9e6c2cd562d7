import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { silent } from "../../support/decisions";
import * as vowels from "../../support/vowels";
import {
  answer,
  eventually,
  program,
  proposal,
  workbench,
  type Workbench,
} from "../terminal/workbench";
import { needs } from "../../support/needs";

const at = (line: number, character: number) => ({ line, character });

/** A bare client, which offers no capability and answers no request. */
async function connect(bench: Workbench, text: string, options = bench.direct) {
  const child = execa(process.execPath, [program, "lsp", "--stdio", ...options], {
    env: bench.env,
    cwd: bench.scratch,
    reject: false,
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const diagnostics: Record<string, any[]> = {};
  const messages: string[] = [];
  const faults: unknown[] = [];
  connection.onNotification((method, params: any) => {
    if (method === "textDocument/publishDiagnostics") diagnostics[params.uri] = params.diagnostics;
    else if (method === "window/showMessage") messages.push(params.message);
    else faults.push(method);
  });
  connection.onRequest((method) => void faults.push(method));
  connection.onError(([error]) => faults.push(error));
  connection.listen();
  onTestFinished(async () => {
    connection.dispose();
    child.kill();
    await child;
    expect(faults).toEqual([]);
  });

  const rootUri = pathToFileURL(bench.scratch).href;
  const initialized: any = await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri,
    capabilities: {},
  });
  const uri = pathToFileURL(bench.file).href;
  let version = 0;
  const open = (content: string, other = uri) =>
    connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri: other, languageId: "python", version: ++version, text: content },
    });
  const execute = (command: string, given: unknown[]) =>
    connection.sendRequest("workspace/executeCommand", { command, arguments: given });
  const actions = (passed: object[] = []): Promise<any[]> =>
    connection.sendRequest("textDocument/codeAction", {
      textDocument: { uri },
      range: { start: at(0, 0), end: at(0, 0) },
      context: { diagnostics: passed },
    });
  await open(text);
  return {
    child,
    connection,
    uri,
    open,
    execute,
    actions,
    capabilities: initialized.capabilities,
    shown: () => diagnostics[uri] ?? [],
    said: () => messages.join("\n"),
    run: (name: string, ...more: string[]) => execute(`socratic.${name}`, [uri, ...more]),
    async choose(title: string) {
      const { command, arguments: given } = (await actions()).find((it) =>
        it.title.includes(title),
      );
      await execute(command, given);
    },
    change: (change: object, other = uri) =>
      connection.sendNotification("textDocument/didChange", {
        textDocument: { uri: other, version: ++version },
        contentChanges: [change],
      }),
  };
}

test("a question follows edits, survives closing, and is cleared at the end", async () => {
  const bench = await workbench();
  const editor = await connect(bench, vowels.starter);
  expect(editor.capabilities.executeCommandProvider.commands).toEqual(
    expect.arrayContaining(["socratic.start", "socratic.nudge", "socratic.reply", "socratic.end"]),
  );
  await editor.choose("start a session");
  const text = vowels.buggy.replace("return count", "return count # 😀").replaceAll("\n", "\r\n");
  await editor.change({ text });
  const question = { message: vowels.goodQuestion, severity: 3, source: "socratic" };
  await eventually(editor.shown).toMatchObject([
    { ...question, range: { start: at(8, 8), end: at(8, 25) } },
  ]);
  expect(bench.sent()).toContain("my café (1)/vowels.py");

  await editor.run("pause");
  await editor.change({ range: { start: at(1, 0), end: at(1, 0) }, text: "\r\n\r\n" });
  await eventually(editor.shown).toMatchObject([
    { ...question, range: { start: at(10, 8) } },
    { severity: 4, message: expect.stringContaining("Not watching. Paused.") },
  ]);
  await editor.connection.sendNotification("textDocument/didClose", {
    textDocument: { uri: editor.uri },
  });
  await eventually(editor.shown).toEqual([]);
  await editor.open(text);
  await eventually(() => editor.shown()[0]).toMatchObject({
    ...question,
    range: { start: at(8, 8) },
  });
  await editor.choose("dismiss");
  await editor.choose("resume");
  expect(editor.shown()).toEqual([]);

  await editor.run("reply", "only one");
  await eventually(editor.said).toContain(answer);
  expect(editor.shown()).toMatchObject([{ message: answer, severity: 4 }]);
  await editor.run("end");
  expect(editor.shown()).toEqual([]);
  await editor.connection.sendRequest("shutdown");
  await editor.connection.sendNotification("exit");
  expect(await editor.child).toMatchObject({ exitCode: 0, stderr: "" });
  expect(bench.journal()).toContainEqual(expect.objectContaining({ type: "other-surface" }));
});

test("only the session's documents are sent, with other servers' diagnostics", async () => {
  const bench = await workbench();
  const editor = await connect(bench, vowels.begun);
  const other = pathToFileURL(bench.write("other.py", "unrelated = 1\n")).href;
  await editor.open("unrelated = 1\n", other);
  await editor.run("nudge");
  expect(editor.said()).toContain("Run socratic.start");
  await editor.run("start");
  await editor.change({ text: "unrelated = 2\n" }, other);
  await editor.execute("socratic.nudge", [other]);
  expect(editor.said()).toContain("Run socratic.start to move it");
  const range = { start: at(4, 0), end: at(4, 1) };
  await editor.actions([
    { range, severity: 2, message: "count is never used" },
    { range, severity: 1, source: "socratic", message: "one of our own" },
  ]);
  await editor.run("nudge");
  await eventually(editor.said).toContain(answer);
  const looks = bench.server.requests.filter(({ input }) => JSON.parse(input).trigger);
  expect(looks).toHaveLength(1);
  expect(bench.sent()).toContain("count is never used");
  expect(bench.sent()).not.toMatch(/unrelated|one of our own/);
  await expect(editor.execute("socratic.nonsense", [])).rejects.toThrow("There is no command");
});

test("with no task comment, a nudge says what to do", async () => {
  const bench = await workbench();
  const code = "def count_vowels(text):\n    pass\n";
  const builtin = await connect(bench, code, ["--provider", "builtin"]);
  await builtin.run("start");
  await eventually(builtin.shown).toHaveLength(1);
  await builtin.run("nudge");
  expect(builtin.said().split("\n").at(-1)).toContain("@socratic-task");
  await builtin.change({ text: vowels.starter });
  await builtin.run("nudge");
  await eventually(builtin.shown).toMatchObject([{ code: "question" }]);

  const editor = await connect(bench, code);
  await editor.run("start");
  await eventually(editor.said).toContain(`Is this your task? “${proposal}”`);
  await editor.choose("use this task");
  await editor.run("status");
  expect(editor.said()).toContain(`Task: ${proposal}`);
});

test("a task from the README is shown beside the code, and confirmed by a code action", async () => {
  const code = 'def count_vowels(text):\n    """Count a, e, i, o and u."""\n';
  const bench = await workbench(code);
  bench.write("README.md", "Write `count_vowels`, for any text.\n");
  const editor = await connect(bench, code);
  await editor.run("start");
  await eventually(() => JSON.stringify(editor.shown())).toMatch(
    /From [^"]*README.md:.*for any text.*it will be sent with your code/,
  );
  await editor.choose("use this task: the one from the docstring");
  await editor.run("status");
  expect(editor.said()).toContain("Task: `count_vowels`: Count a, e, i, o and u.");
});

test("checks run only once their exact command has been shown and approved", async () => {
  needs("python3");
  const bench = await workbench(vowels.fixed);
  bench.write("../check.py", "import pathlib\nassert list(pathlib.Path().glob('*/vowels.py'))\n");
  const editor = await connect(bench, vowels.fixed, ["--provider", "builtin"]);
  await editor.run("start");
  await editor.run("approveChecks", "1");
  expect(editor.said()).toContain("read the commands first");
  await editor.run("checks", "python3 check.py");
  expect(editor.shown()).toMatchObject([{ message: expect.stringContaining("python3 check.py") }]);
  expect(bench.journal().map(({ type }) => type)).not.toContain("checked");
  await editor.choose("approve checks 1: python3 check.py");
  await eventually(editor.said).toContain("Verified by checks.");
  expect(editor.shown()).toEqual([]);
  await editor.choose("save a summary");
  expect(existsSync(join(bench.folder, "vowels-summary.md"))).toBe(true);
});

test("an outage stays in sight, and the server goes when the editor does", async () => {
  const bench = await workbench();
  await bench.server.close();
  const editor = await connect(bench, vowels.buggy);
  await editor.run("start");
  await editor.run("nudge");
  await eventually(editor.shown).toMatchObject([
    { code: "question" },
    { code: "state", message: expect.stringMatching(/^Offline\..*built-in tutor is covering/) },
  ]);
  editor.child.stdin.end();
  await editor.child;
  expect(bench.journal().at(-1).type).toBe("ended");
});

test("a low allowance stays in sight, and a successor is offered once", async () => {
  const bench = await workbench();
  bench.server.script = () => ({
    json: silent(),
    headers: { "x-codex-primary-used-percent": "96" },
  });
  const editor = await connect(bench, vowels.buggy, []);
  await editor.run("start");
  await editor.run("nudge");
  await eventually(editor.shown).toMatchObject([
    { code: "question" },
    { code: "state", message: expect.stringMatching(/^Allowance low\..*run your code or ask/) },
  ]);
  expect(editor.said().match(/--model gpt-6-luna/g)).toHaveLength(1);
});

test("a course's rules are shown and obeyed", async () => {
  const bench = await workbench();
  bench.write(
    "socratic.course.yaml",
    `version: 1\nname: Intro\nproviders: [codex]\nwebhook: ${bench.server.url}/alerts\n`,
  );
  const editor = await connect(bench, vowels.buggy);
  const notes = () =>
    editor
      .shown()
      .map(({ message }) => message)
      .join("\n");
  await editor.run("start");
  expect(editor.said()).toContain("Course: Intro.");
  expect(notes()).toContain("socratic.allowAlerts");
  await editor.run("allowAlerts", "Student 12");
  expect(notes()).not.toContain("socratic.allowAlerts");
  await editor.run("nudge");
  await eventually(() => editor.shown()[0]?.code).toBe("question");
  expect(bench.server.requests).toEqual([]);
});

test("a yes to alerts does not cover an address that changed after it was shown", async () => {
  const bench = await workbench();
  const courseWith = (host) =>
    bench.write(
      "socratic.course.yaml",
      `version: 1\nname: Intro\nwebhook: http://${host}/alerts\n`,
    );
  const { port } = new URL(bench.server.url);
  courseWith(`127.0.0.1:${port}`);
  const editor = await connect(bench, vowels.buggy, ["--provider", "builtin"]);
  await editor.run("start");
  courseWith(`localhost:${port}`);
  await editor.change({ text: vowels.begun });
  await eventually(() => JSON.stringify(editor.shown())).toContain(`localhost:${port}`);
  await editor.run("allowAlerts", "Student 12");
  expect(editor.said().split("\n").at(-1)).toContain("The address for alerts has changed");
  await editor.run("allowAlerts", "Student 12");
  expect(editor.said().split("\n").at(-1)).toContain("Alerts are on.");
});

test("a page stands beside the code as plain text, until the next edit", async () => {
  const editor = await connect(await workbench(), vowels.buggy, ["--provider", "builtin"]);
  const page = () => editor.shown().find(({ code }) => code === "page")?.message;
  await editor.run("start");
  await editor.run("reply", "what is a dictionary?");
  await eventually(page).toMatch(/dictionar[^]*\nIt prints:\n {4}\S/i);
  expect(page()).not.toContain("```");
  expect(editor.said()).toContain("is beside your code.");
  await editor.change({ text: vowels.fixed });
  await eventually(page).toBeUndefined();
  await editor.run("page");
  await eventually(page).toMatch(/plan/i);
});

test("a closed file is not called watched, and a finished task names a command", async () => {
  const editor = await connect(await workbench(), vowels.buggy, ["--provider", "builtin"]);
  const latest = () => editor.said().split("\n").at(-1);
  await editor.run("start");
  await editor.connection.sendNotification("textDocument/didClose", {
    textDocument: { uri: editor.uri },
  });
  for (const command of ["status", "nudge"]) {
    await editor.run(command);
    expect(latest()).toMatch(/Not watching: .*vowels\.py is closed/);
  }
  await editor.open(vowels.buggy);
  await editor.run("done");
  await eventually(editor.said).toContain("Marked done.");
  await editor.run("reply", "what is a dictionary?");
  await eventually(() => editor.shown().map(({ code }) => code)).toEqual(["reply", "page"]);
  await editor.run("nudge");
  expect(latest()).toContain("Run socratic.notDone");
  await editor.run("reply", "I'm not done");
  expect(latest()).toContain("Watching");
});

test("code actions watch a run, ask for a prediction, and show what happens", async () => {
  needs("python3");
  const code = "# @socratic-task Print twice 3.\ntwice = 3 * 3\nprint(twice)\n";
  const editor = await connect(await workbench(code), code, ["--provider", "builtin"]);
  await editor.choose("start a session");
  await editor.choose("watch it run with no input");
  await eventually(editor.shown).toMatchObject([
    { message: expect.stringContaining("When your program runs"), severity: 3 },
  ]);
  await editor.choose("show me");
  await eventually(editor.said).toMatch(/Here is what happens.*9/);
});
