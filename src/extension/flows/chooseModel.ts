import * as vscode from "vscode";
import type { ModelChoice } from "../../protocol/messages";
import type { AvailableModel, Problem } from "../../protocol/methods";
import { withoutLinks } from "../attempt";
import type { EngineClient } from "../engineClient";
import { saveSetting, secretNameFor, sharedModelSettings } from "../settings";
import { courseInFront, folderInFront } from "./courseRules";

type Choice = Pick<ModelChoice, "provider" | "model" | "endpoint" | "apiKey"> &
  Pick<AvailableModel, "isCourses">;

interface Item extends vscode.QuickPickItem {
  choose: () => Choice | Promise<Choice | undefined>;
}

/** Shows what this machine offers and where the code would go, tests the choice, then saves it. */
export async function chooseModel(
  engine: EngineClient,
  secrets: vscode.SecretStorage,
): Promise<Problem> {
  const item = await vscode.window.showQuickPick(itemsFor(engine, secrets), {
    title: "Choose model",
    placeHolder: "Your code goes only to the model that you choose",
    matchOnDetail: true,
  });
  const choice = await item?.choose();
  if (choice?.isCourses)
    return engine.request("socratic/useCourseModel", {
      server: choice.endpoint,
      folder: folderInFront(),
    });
  return choice && (await passesTest(engine, choice)) ? useChoice(engine, secrets, choice) : null;
}

export async function useChoice(
  engine: EngineClient,
  secrets: vscode.SecretStorage,
  { provider, model, endpoint, apiKey }: Choice,
): Promise<Problem> {
  // Settings are saved one by one, and no half-saved mixture may ever be given code.
  await saveSetting("provider", "builtin");
  // Only now, so that leaving the course's model never falls back on the one from before it.
  const problem = await engine.request("socratic/useCourseModel", { folder: folderInFront() });
  if (problem || provider === "builtin") return problem;
  if (provider === "openai" && endpoint) {
    await (apiKey
      ? secrets.store(secretNameFor(endpoint), apiKey)
      : secrets.delete(secretNameFor(endpoint)));
  }
  await saveSetting("endpoint", endpoint);
  await saveSetting("model", model);
  await saveSetting("provider", provider);
  void vscode.window.showInformationMessage(
    `The tutor now uses ${withoutLinks(model ?? endpoint ?? provider)}.`,
  );
  return null;
}

async function itemsFor(engine: EngineClient, secrets: vscode.SecretStorage): Promise<Item[]> {
  const folder = folderInFront();
  const { providers: rules } = (await courseInFront(engine)) ?? {};
  const allows = (...names: string[]): boolean =>
    rules?.some((rule) => names.includes(rule.toLowerCase())) ?? true;
  const [found, editor] = await Promise.all([
    engine.request("socratic/models", { folder }),
    allows("editor") ? engine.editorModels.list() : [],
  ]);
  const suggested = found.filter(({ isCourses }) => isCourses);
  const servers = (rules ?? []).filter(
    (rule) => rule.includes("://") && !suggested[0]?.endpoint?.startsWith(rule),
  );
  // One broken Codex is one line, not a line for each of its models.
  const listed = [...found, ...editor].filter(
    (it, index, all) =>
      !it.problem || all.findIndex(({ problem }) => problem === it.problem) === index,
  );
  const inUse = engine.isLive ? engine.view?.tutor : undefined;
  const itemFor = ({ label, destination, problem, ...choice }: AvailableModel): Item => ({
    label,
    description:
      inUse?.provider === choice.provider && inUse.name === choice.model ? "in use" : undefined,
    detail: problem ? `$(warning) ${problem}` : `Your code goes to ${destination}.`,
    choose: async () => ({
      ...choice,
      apiKey: choice.endpoint && (await secrets.get(secretNameFor(choice.endpoint))),
    }),
  });
  const firstCodex = listed.filter(({ provider }) => provider === "codex").slice(0, 1);
  const otherCodex = listed.filter(({ provider }) => provider === "codex").slice(1);
  const byAddress = {
    label: "A server by its address…",
    detail: "Any OpenAI-compatible server: your school's, a hosted service, or your own.",
    choose: () => askForServer(engine, secrets),
  };
  const byCommand = {
    label: "An agent by its command…",
    detail:
      "Any Agent Client Protocol agent. Your code goes to it, and to whichever service it uses.",
    choose: askForAgent,
  };
  return [
    ...suggested.map(itemFor),
    ...servers.map((server) => ({
      label: `Your course's server at ${server}…`,
      choose: () => askForModelAt(server, engine, secrets),
    })),
    ...[...firstCodex, ...listed.filter((it) => it.provider !== "codex" && !it.isCourses)].map(
      itemFor,
    ),
    {
      label: "Built-in tutor",
      description: inUse?.provider === "builtin" ? "in use" : undefined,
      detail:
        "Nothing leaves this machine. It asks about errors, and cannot judge your code or answers.",
      choose: () => ({ provider: "builtin" }),
    },
    ...(allows("openai", "this-machine") ? [byAddress] : []),
    ...(allows("acp") ? [byCommand] : []),
    ...otherCodex.map(itemFor),
  ];
}

async function askForServer(
  engine: EngineClient,
  secrets: vscode.SecretStorage,
): Promise<Choice | undefined> {
  const typed = await vscode.window.showInputBox({
    title: "The server's address",
    prompt: "Its base URL, such as http://localhost:11434/v1",
    ignoreFocusOut: true,
    validateInput: (text) =>
      /^https?:\/\//.test(text.trim()) && URL.canParse(text)
        ? undefined
        : "Start with http:// or https://",
  });
  const endpoint = typed?.trim();
  return endpoint ? askForModelAt(endpoint, engine, secrets) : undefined;
}

async function askForModelAt(
  endpoint: string,
  engine: EngineClient,
  secrets: vscode.SecretStorage,
): Promise<Choice | undefined> {
  const key = await vscode.window.showInputBox({
    title: "The server's key",
    prompt: "Leave it empty if there is none. It is kept in VS Code's secret storage.",
    value: await secrets.get(secretNameFor(endpoint)),
    password: true,
    ignoreFocusOut: true,
  });
  if (key === undefined) return undefined;
  const apiKey = key.trim() || undefined;
  const { models, destination, failure } = await engine.request("socratic/endpointModels", {
    endpoint,
    apiKey,
  });
  const where = `Your code goes to ${destination}.`;
  const model =
    models.length > 0
      ? await vscode.window.showQuickPick(models, {
          title: "The model",
          placeHolder: where,
          ignoreFocusOut: true,
        })
      : await vscode.window.showInputBox({
          title: "The model's name",
          prompt: withoutLinks(`${failure?.message ?? "The server lists no models."} ${where}`),
          ignoreFocusOut: true,
        });
  return model?.trim() ? { provider: "openai", endpoint, apiKey, model: model.trim() } : undefined;
}

async function askForAgent(): Promise<Choice | undefined> {
  const command = await vscode.window.showInputBox({
    title: "The agent's command",
    prompt:
      "Such as codex-acp. The tutor grants it nothing, but it runs as you, and can act by itself.",
    ignoreFocusOut: true,
  });
  return command?.trim() ? { provider: "acp", endpoint: command.trim() } : undefined;
}

async function passesTest(engine: EngineClient, choice: Choice): Promise<boolean> {
  if (choice.provider === "builtin") return true;
  const title = "Testing the model with a made-up example";
  const { failure } = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (_progress, token) => {
      const test = (): ReturnType<typeof engine.request<"socratic/tryModel">> =>
        engine.request("socratic/tryModel", { ...sharedModelSettings(), ...choice }, token);
      return engine.editorModels.whileChoosing(test);
    },
  );
  if (!failure || failure.kind === "cancelled") return !failure;
  const keep = "Use it anyway";
  return (
    (await vscode.window.showWarningMessage(
      "The test failed.",
      { modal: true, detail: failure.message },
      keep,
    )) === keep
  );
}
