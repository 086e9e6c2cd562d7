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
import * as vowels from "../../support/vowels";
import {
  answer,
  eventually,
  program,
  proposal,
  workbench,
  type Workbench,
} from "../terminal/workbench";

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
  expect(bench.server.requests).toHaveLength(1);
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

test("checks run only once their exact command has been shown and approved", async () => {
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
  await editor.run("reply", "why");
  expect(latest()).toContain("Run socratic.notDone");
  await editor.run("reply", "I'm not done");
  expect(latest()).toContain("Watching");
});
