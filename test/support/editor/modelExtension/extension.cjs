const vscode = require("vscode");

const model = {
  id: "scripted",
  name: "Scripted model",
  family: "scripted",
  version: "1",
  maxInputTokens: 100_000,
  maxOutputTokens: 4000,
  capabilities: { toolCalling: true },
  isUserSelectable: true,
};

const named = (name, message) => Object.assign(new Error(message), { name });

/** The refusals that Copilot's provider throws, by the HTTP status that asks for each. */
const refusals = {
  401: (message) => vscode.LanguageModelError.NoPermissions(message),
  402: (message) => named("ChatQuotaExceeded", message),
  403: (message) => vscode.LanguageModelError.Blocked(message),
  404: (message) => vscode.LanguageModelError.NotFound(message),
  429: (message) => named("ChatRateLimited", message),
};

const textOf = ({ content }) =>
  content.map((part) => (part instanceof vscode.LanguageModelTextPart ? part.value : "")).join("");

function requestBody(messages, { tools = [], toolMode }) {
  const { Assistant } = vscode.LanguageModelChatMessageRole;
  return {
    model: model.id,
    messages: messages.map((message) => ({
      role: message.role === Assistant ? "assistant" : "user",
      content: textOf(message),
    })),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema }) => ({
        type: "function",
        function: { name, description, parameters: inputSchema },
      })),
      tool_choice: toolMode === vscode.LanguageModelChatToolMode.Required ? "required" : "auto",
    }),
  };
}

async function respond(_model, messages, options, progress, token) {
  const abort = new AbortController();
  token.onCancellationRequested(() => abort.abort());
  const response = await fetch(`${process.env.SOCRATIC_TEST_LM_URL}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(requestBody(messages, options)),
    signal: abort.signal,
  });
  if (!response.ok) {
    const message = await response.text();
    throw refusals[response.status]?.(message) ?? new Error(message);
  }
  const { content, tool_calls: calls = [] } = (await response.json()).choices[0].message;
  if (content) progress.report(new vscode.LanguageModelTextPart(content));
  for (const { id, function: call } of calls) {
    const input = JSON.parse(call.arguments);
    progress.report(new vscode.LanguageModelToolCallPart(id, call.name, input));
  }
}

exports.activate = (context) => {
  const changed = new vscode.EventEmitter();
  const provider = vscode.lm.registerLanguageModelChatProvider("loopback", {
    onDidChangeLanguageModelChatInformation: changed.event,
    provideLanguageModelChatInformation: () => [model],
    provideLanguageModelChatResponse: respond,
    provideTokenCount: async (_model, input) =>
      Math.ceil((typeof input === "string" ? input : textOf(input)).length / 4),
  });
  context.subscriptions.push(changed, provider);
  changed.fire();
};
