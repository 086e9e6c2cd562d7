import * as vscode from "vscode";
import type { OfferedExercise } from "../../protocol/exercises";
import type { Problem } from "../../protocol/methods";
import { registerCommand } from "../attempt";
import type { EngineClient } from "../engineClient";
import { workspaceRoot } from "../workspaceRoot";

const languageNames = new Map([
  ["python", "Python"],
  ["javascript", "JavaScript"],
  ["markdown", "Markdown"],
]);

export function registerPractice(engine: EngineClient): vscode.Disposable {
  return registerCommand("practise", (id, language) =>
    practise(engine, textOf(id), textOf(language)),
  );
}

async function practise(engine: EngineClient, id?: string, given?: string): Promise<Problem> {
  const root = workspaceRoot();
  const { exercises, recentLanguages } = await engine.request("socratic/exercises", { root });
  const named = exercises.find((exercise) => exercise.id === id);
  if (id && !named)
    return `There is no exercise “${id}”. Run “Practise an exercise” to choose one.`;
  const choice = named
    ? { exercise: named, preferred: recentLanguages }
    : await pickExercise(exercises, recentLanguages);
  if (!choice) return null;

  const { exercise, preferred } = choice;
  // An exercise that is worked in one format opens in it, whatever language was asked for.
  const language =
    (exercise.languages.length === 1 ? exercise.languages[0] : given) ??
    preferred.find((it) => exercise.languages.includes(it)) ??
    (await pickLanguage(exercise));
  if (!language) return null;

  const copy = await engine.request("socratic/openExercise", { root, id: exercise.id, language });
  if ("problem" in copy) return copy.problem;
  const uri = vscode.Uri.file(copy.path);
  await vscode.window.showTextDocument(uri, { preview: false });
  // Starting again would end the session that is under way on this very file.
  if (engine.isTutored(uri) && engine.view?.phase === "active") return null;
  await vscode.commands.executeCommand("socratic.start", uri);
  return null;
}

async function pickExercise(
  exercises: OfferedExercise[],
  preferred: string[],
): Promise<{ exercise: OfferedExercise; preferred: string[] } | undefined> {
  const current = preferred.find((language) =>
    exercises.some(({ languages }) => languages.length > 1 && languages.includes(language)),
  );
  const items: (vscode.QuickPickItem & { exercise?: OfferedExercise })[] = exercises.flatMap(
    (exercise, index) => {
      const { title, topics, started, difficulty } = exercise;
      const progress = started.length > 0 && `started in ${started.map(nameOf).join(" and ")}`;
      const description = [topics.join(", "), progress].filter(Boolean).join(" · ");
      const heading = {
        label: `Difficulty ${difficulty} of 5`,
        kind: vscode.QuickPickItemKind.Separator,
      };
      const item = { label: title, description, exercise };
      return exercises[index - 1]?.difficulty === difficulty ? [item] : [heading, item];
    },
  );
  const change = current
    ? [{ label: "Use another language…", description: `now ${nameOf(current)}` }]
    : [];
  const item = await vscode.window.showQuickPick<(typeof items)[number]>([...change, ...items], {
    title: "Practise an exercise",
    placeHolder: "Search by name or concept",
    matchOnDescription: true,
  });
  if (!item) return undefined;
  return item.exercise ? { exercise: item.exercise, preferred } : pickExercise(exercises, []);
}

async function pickLanguage({ title, languages }: OfferedExercise): Promise<string | undefined> {
  const items = languages.map((language) => ({ label: nameOf(language), language }));
  return (await vscode.window.showQuickPick(items, { title: `${title}: which language?` }))
    ?.language;
}

function nameOf(language: string): string {
  return languageNames.get(language) ?? language;
}

/** Menus pass arguments of their own, which are neither an id nor a language. */
function textOf(argument: unknown): string | undefined {
  return typeof argument === "string" && argument !== "" ? argument : undefined;
}
