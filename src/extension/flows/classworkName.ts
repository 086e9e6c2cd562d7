import { randomInt } from "node:crypto";
import * as vscode from "vscode";
import { limits } from "../../protocol/light";

const colours = ["Amber", "Azure", "Coral", "Copper", "Indigo", "Jade", "Saffron", "Silver"];
const birds = ["Crane", "Falcon", "Finch", "Heron", "Kestrel", "Lark", "Plover", "Wren"];
const keys = { name: "socratic.handInName", pseudonym: "socratic.handInPseudonym" };

/** Both are remembered, so that a teacher's report joins one learner's hand-ins. */
export async function chooseName(
  memory: vscode.Memento,
): Promise<{ name: string; pseudonym: boolean } | undefined> {
  const kind = await vscode.window.showQuickPick(
    [
      { label: "Under my name", key: keys.name },
      { label: "Under a pseudonym", key: keys.pseudonym },
    ].map((item) => ({ ...item, description: memory.get<string>(item.key) })),
    { title: "Hand in (3 of 4): who is it from?", ignoreFocusOut: true },
  );
  if (!kind) return undefined;
  const pseudonym = kind.key === keys.pseudonym;
  const typed = await vscode.window.showInputBox({
    title: kind.label,
    prompt: pseudonym
      ? "Use the same pseudonym every time, on every computer."
      : "Your full name, spelled the same way every time.",
    value: kind.description ?? (pseudonym ? newPseudonym() : ""),
    ignoreFocusOut: true,
    validateInput: (text) => {
      if (text.trim() === "") return "Type a name.";
      return text.length > limits.name ? `Use at most ${limits.name} characters.` : undefined;
    },
  });
  const name = typed?.trim();
  if (!name) return undefined;
  await memory.update(kind.key, name);
  return { name, pseudonym };
}

export async function forgetNames(memory: vscode.Memento): Promise<void> {
  for (const key of Object.values(keys)) await memory.update(key, undefined);
}

function newPseudonym(): string {
  const one = (list: string[]): string | undefined => list[randomInt(list.length)];
  return `${one(colours)} ${one(birds)} ${randomInt(100_000, 1_000_000)}`;
}
