import { randomInt } from "node:crypto";
import * as vscode from "vscode";
import type { Learner } from "../../protocol/classwork";
import { limits } from "../../protocol/clientHelpers";

const colours = ["Amber", "Azure", "Coral", "Copper", "Indigo", "Jade", "Saffron", "Silver"];
const birds = ["Crane", "Falcon", "Finch", "Heron", "Kestrel", "Lark", "Plover", "Wren"];
/** Where the first release remembered them. The engine does so now. */
const keys = { name: "socratic.handInName", pseudonym: "socratic.handInPseudonym" };
const mostEarlierNames = 8;

/** Earlier names come last and are never filled in, since the login may be shared. */
export async function chooseName(
  memory: vscode.Memento,
  earlier: Learner[],
): Promise<Learner | undefined> {
  const released = Object.values(keys).flatMap((key) => {
    const name = memory.get<string>(key);
    const isListed = earlier.some((it) => it.name === name);
    return name && !isListed ? { name, pseudonym: key === keys.pseudonym } : [];
  });
  const kind = await vscode.window.showQuickPick<vscode.QuickPickItem & Partial<Learner>>(
    [
      { label: "Under my name" },
      { label: "Under a pseudonym", pseudonym: true },
      ...[...earlier, ...released].slice(0, mostEarlierNames).map((learner) => ({
        ...learner,
        label: `I am ${learner.name}`,
        description: "used before on this computer",
      })),
    ],
    { title: "Hand in (1 of 4): who is it from?", ignoreFocusOut: true },
  );
  if (!kind) return undefined;
  const { pseudonym = false } = kind;
  if (kind.name) return { name: kind.name, pseudonym };
  const typed = await vscode.window.showInputBox({
    title: kind.label,
    prompt: pseudonym
      ? "Use the same pseudonym every time, on every computer."
      : "Your full name, spelled the same way every time.",
    value: pseudonym ? newPseudonym() : "",
    ignoreFocusOut: true,
    validateInput: (text) => {
      if (text.trim() === "") return "Type a name.";
      return text.length > limits.name ? `Use at most ${limits.name} characters.` : undefined;
    },
  });
  const name = typed?.trim();
  return name ? { name, pseudonym } : undefined;
}

function newPseudonym(): string {
  const one = (list: string[]): string | undefined => list[randomInt(list.length)];
  return `${one(colours)} ${one(birds)} ${randomInt(100_000, 1_000_000)}`;
}
