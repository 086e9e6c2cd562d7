const { spawn } = require("node:child_process");
const { createInterface } = require("node:readline");
const vscode = require("vscode");

const { NotebookCellOutput: Output, NotebookCellOutputItem: Item } = vscode;

/** Kernel messages as the outputs that VS Code builds when it reads them from an .ipynb file. */
function outputsOf({ type, ...content }) {
  if (type === "stream") {
    return [new Output([Item[content.name](content.text)], { outputType: type })];
  }
  if (type === "error") {
    const { ename: name, evalue: message, traceback } = content;
    const item = Item.error({ name, message, stack: traceback.join("\n") });
    const originalError = { output_type: type, ...content };
    return [new Output([item], { outputType: type, originalError })];
  }
  const text = content.data?.["text/plain"];
  return text === undefined ? [] : [new Output([Item.text(text)], { outputType: type })];
}

exports.activate = (context) => {
  const script = context.asAbsolutePath("bridge.py");
  const bridge = spawn(process.env.SOCRATIC_TEST_KERNEL_PYTHON, [script], {
    cwd: vscode.workspace.workspaceFolders[0].uri.fsPath,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const results = createInterface({ input: bridge.stdout })[Symbol.asyncIterator]();

  const controller = vscode.notebooks.createNotebookController(
    "ipykernel",
    "jupyter-notebook",
    "Test kernel",
  );
  controller.supportedLanguages = ["python"];
  controller.supportsExecutionOrder = true;
  controller.executeHandler = async (cells) => {
    for (const cell of cells) {
      const execution = controller.createNotebookCellExecution(cell);
      execution.start(Date.now());
      await execution.clearOutput();
      bridge.stdin.write(`${JSON.stringify(cell.document.getText())}\n`);
      const { value, done } = await results.next();
      if (done) throw new Error("The kernel stopped. `npm test -- editor` installs it.");
      const { ok, count, messages } = JSON.parse(value);
      execution.executionOrder = count;
      await execution.replaceOutput(messages.flatMap(outputsOf));
      execution.end(ok, Date.now());
    }
  };

  const prefer = (notebook) =>
    controller.updateNotebookAffinity(notebook, vscode.NotebookControllerAffinity.Preferred);
  vscode.workspace.notebookDocuments.forEach(prefer);
  context.subscriptions.push(controller, vscode.workspace.onDidOpenNotebookDocument(prefer), {
    dispose: () => bridge.stdin.end(),
  });
};
