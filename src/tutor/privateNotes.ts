import type { GuardContext } from "../guard/types";
import type { CheckResult } from "./checks";
import { type SessionRecord } from "./record";
import type { Snapshot } from "./sessionFiles";
import { excerpt } from "./text/excerpt";
import { wordsOfTurn } from "./text/spoken";

const rememberedNotes = 3;
const guardedCode = 12_000;

/** What the guard must know and nobody may see. It lives in memory alone. */
export class PrivateNotes {
  private notes: string[] = [];
  checks: CheckResult["secrets"] = { expected: [] };

  /** Earlier notes on the same obstacle still count, so a model cannot leak by changing its note. */
  remember(note: string, newObstacle: boolean): void {
    const earlier = newObstacle ? [] : this.notes.filter((other) => other !== note);
    this.notes = [...earlier, note].slice(-rememberedNotes);
  }

  forget(): void {
    this.notes = [];
  }

  guardContext(record: SessionRecord, snapshot: Snapshot): GuardContext {
    const code = snapshot.files.map(({ text, focusLine }) =>
      excerpt(text, [focusLine], guardedCode)
        .map((line) => line.text)
        .join("\n"),
    );
    const inputs = record.checks?.report.failures.map(({ input }) => input) ?? [];
    return {
      task: record.task?.text ?? "",
      code: [...code, record.run?.output ?? "", ...inputs].join("\n"),
      language: snapshot.focus.language,
      fix: this.notes.join("\n") || undefined,
      solution: this.checks.solution,
      hidden: this.checks.expected,
      history: record.dialogue.map((turn) => ({ role: turn.role, text: wordsOfTurn(turn) })),
    };
  }
}
