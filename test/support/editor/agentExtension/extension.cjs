const vscode = require("vscode");

/** A message is `{"tool", "input"}`. Any other lists the tools that the chosen profile allows. */
async function respond({ prompt, tools, toolInvocationToken }, token) {
  const allowed = [...tools].filter(([, on]) => on).map(([tool]) => tool.name ?? tool);
  if (!prompt.startsWith("{"))
    return `Tools: ${allowed.toSorted((a, b) => a.localeCompare(b)).join(" ")}`;
  const { tool, input } = JSON.parse(prompt);
  if (!allowed.includes(tool)) return `Not offered: ${tool}`;
  return vscode.lm.invokeTool(tool, { input, toolInvocationToken }, token).then(
    ({ content }) => `Result: ${content[0].value}`,
    ({ message }) => `Error: ${message}`,
  );
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.chat.createChatParticipant("tests.agent", async (request, _context, stream, token) => {
      stream.markdown(new vscode.MarkdownString().appendText(await respond(request, token)));
    }),
  );
};
