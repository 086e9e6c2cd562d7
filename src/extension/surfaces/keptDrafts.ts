import type * as vscode from "vscode";
import type { View } from "../../protocol/methods";
import type { Drafts } from "../../protocol/webview";

const key = "socratic.drafts";
const mostSessions = 20;
const longestDraft = 20_000;

/** Half-written replies, by session. They are stored only for a session that keeps a journal. */
export class KeptDrafts {
  constructor(private readonly memory: vscode.Memento) {}

  of(session: string): Drafts {
    return this.all()[session] ?? {};
  }

  write({ id, journalled }: View, box: string, text: string): void {
    if (!journalled) return;
    const boxes = Object.entries({ ...this.of(id), [box]: text.slice(0, longestDraft) });
    this.replace(id, Object.fromEntries(boxes.filter(([, draft]) => draft !== "")));
  }

  drop(session: string): void {
    if (session in this.all()) this.replace(session, {});
  }

  private replace(session: string, drafts: Drafts): void {
    const others = Object.entries(this.all()).filter(([id]) => id !== session);
    const own = Object.keys(drafts).length > 0 ? [[session, drafts] as const] : [];
    void this.memory.update(key, Object.fromEntries([...others, ...own].slice(-mostSessions)));
  }

  private all(): Record<string, Drafts> {
    return this.memory.get(key, {});
  }
}
