import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import manifest from "../../package.json";
import { question, silent } from "../support/decisions";
import { startModelServer } from "../support/modelServer";
import * as vowels from "../support/vowels";
import { test, until } from "./harness";

const extension = vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`);
const view = () => extension.exports.view();
const run = (name: string, ...args: unknown[]) =>
  vscode.commands.executeCommand(`socratic.${name}`, ...args);

async function configure(settings: Record<string, unknown>) {
  for (const [key, value] of Object.entries(settings)) {
    await vscode.workspace.getConfiguration("socratic").update(key, value, true);
  }
}

async function open(content: string) {
  return vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ language: "python", content }),
  );
}

const rewrite = (editor: vscode.TextEditor, text: string) =>
  editor.edit((edit) => edit.replace(new vscode.Range(0, 0, editor.document.lineCount, 0), text));

test("every command of the manifest is registered, and no session runs unasked", async () => {
  await extension.activate();
  const registered = await vscode.commands.getCommands(true);
  assert.deepEqual(
    manifest.contributes.commands.filter(({ command }) => !registered.includes(command)),
    [],
  );
  assert.equal(view(), undefined);
});

test("a task comment gets a CodeLens, and a string that mentions the marker gets none", async () => {
  const { document } = await open('print("@socratic-task no")\n# @SOCRATIC-TASK: yes\n');
  const lenses = await vscode.commands.executeCommand<vscode.CodeLens[]>(
    "vscode.executeCodeLensProvider",
    document.uri,
  );
  assert.deepEqual(
    lenses.map(({ range, command }) => [range.start.line, command.title]),
    [[1, "Start Socratic session"]],
  );
});

test("through the real Codex CLI: one call for one revision, and the editor is left as it was", async ({
  after,
}) => {
  const server = await startModelServer(({ input }) => ({
    json: input.includes("return count")
      ? question(vowels.goodQuestion, 9, { note: vowels.note })
      : silent(),
  }));
  after(() => server.close());
  after(() => run("end"));
  const provider = `[model_providers.loopback]\nname = "Loopback"\nbase_url = "${server.url}"\nwire_api = "responses"`;
  writeFileSync(
    join(process.env.CODEX_HOME, "config.toml"),
    `model_provider = "loopback"\n${provider}\n`,
  );
  await configure({ provider: "codex", attention: "attentive" });

  const editor = await open(vowels.starter);
  await run("start");
  assert.equal(view().task, vowels.task);
  // An output channel is a document too, and writing to it must not look like a revision.
  const channel = vscode.window.createOutputChannel("Noise");
  channel.show(true);
  const noise = setInterval(() => channel.appendLine("noise"), 100);
  after(() => (clearInterval(noise), channel.dispose()));

  await rewrite(editor, vowels.buggy);
  const [version, selection] = [editor.document.version, editor.selection];
  await until("the question", () => view().question);
  assert.equal(view().question.cue.start, vowels.buggyLine);
  assert.deepEqual(
    [server.requests.length, server.requests[0].tools, view().files.length],
    [1, [], 1],
  );
  assert.equal(vscode.window.activeTextEditor, editor);
  assert.deepEqual([editor.document.version, editor.selection.isEqual(selection)], [version, true]);
});

test("the built-in tutor asks about another extension's error that outlasts revisions", async ({
  after,
}) => {
  await configure({ provider: "builtin", attention: "attentive" });
  const editor = await open(vowels.buggy);
  await run("start");
  after(() => run("end"));
  const problems = vscode.languages.createDiagnosticCollection();
  after(() => problems.dispose());
  problems.set(editor.document.uri, [
    new vscode.Diagnostic(new vscode.Range(6, 0, 6, 5), '"letter" is not defined'),
  ]);

  for (let revision = 1; revision <= 4 && !view().question; revision++) {
    const before = view().traceVersion;
    await rewrite(editor, `${vowels.buggy}x = ${revision}\n`);
    await until("a look", () => view().traceVersion > before);
  }
  assert.equal(view().question.cue.start, 7);
  await run("done");
  await until("completion", () => view().completion);
  assert.equal(view().completion, "self-declared");
});

test("with consent, inline suggestions are snoozed during the task and come back after it", async ({
  after,
}) => {
  let asked = 0;
  const provider = vscode.languages.registerInlineCompletionItemProvider("python", {
    provideInlineCompletionItems: () => (asked++, []),
  });
  after(() => provider.dispose());
  const type = async () => {
    await vscode.commands.executeCommand("workbench.action.focusActiveEditorGroup");
    await vscode.commands.executeCommand("type", { text: "x" });
  };
  const suggestsAgain = () =>
    until(
      "a request for a suggestion",
      async () => (await type(), await setTimeout(300), asked > 0),
    );
  await configure({ provider: "builtin", attention: "attentive", snoozeCompletions: "on" });
  (await open(vowels.starter)).selection = new vscode.Selection(5, 0, 5, 0);
  await suggestsAgain();

  await run("start");
  await setTimeout(1000);
  asked = 0;
  await type();
  await until("a look", () => view().traceVersion > 0);
  assert.equal(asked, 0);
  await run("end");
  await setTimeout(1000);
  await suggestsAgain();
});

test("closing an untitled file ends its session", async () => {
  await open(vowels.starter);
  await run("start");
  assert.equal(view().phase, "active");
  await vscode.commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  await until("the end", () => view().phase === "ended");
  assert.equal(view().status.detail, "The file is gone.");
});
