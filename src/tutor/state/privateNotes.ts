import type { GuardContext } from "../../guard/types";
import type { CheckResult } from "../completion/checkReport";
import { type SessionRecord } from "./record";
import type { Snapshot } from "./sessionFiles";
import { excerpt } from "../source/excerpt";
import { wordsOfTurn } from "../dialogue/turnText";

/** Words of the model's that the learner never saw, and why. */
export interface Withheld {
  said: string;
  reasons: string[];
}

const mostWithheld = 2;
const rememberedNotes = 3;
const guardedCode = 12_000;

/** What the guard must know and nobody may see. It lives in memory alone. */
export class PrivateNotes {
  /** `key` is that of the code on which the note was written. */
  private notes: { text: string; key: string }[] = [];
  checks: CheckResult["secrets"] = { expected: [] };
  /** What the model has yet to be told was not shown. */
  notShown: Withheld[] = [];

  withhold(words: Withheld): void {
    this.notShown = [...this.notShown, words].slice(-mostWithheld);
  }

  modelWasTold(told: readonly Withheld[]): void {
    this.notShown = this.notShown.filter((words) => !told.includes(words));
  }

  /** Earlier notes on the same obstacle still count, so a model cannot leak by changing its note. */
  remember(text: string, seen: Snapshot, newObstacle: boolean): void {
    if (newObstacle || /^none\.?$/i.test(text)) this.forgetOlderThan(seen);
    const earlier = this.notes.filter((note) => note.text !== text);
    this.notes = [...earlier, { text, key: seen.key }].slice(-rememberedNotes);
  }

  /** A fix for code that has not changed is still the fix, whatever the model calls the obstacle. */
  forgetOlderThan({ key }: Snapshot): void {
    this.notes = this.notes.filter((note) => note.key === key);
  }

  guardContext(
    record: SessionRecord,
    snapshot: Snapshot,
    notesOn: "this code" | "this obstacle" = "this obstacle",
  ): GuardContext {
    const notes = this.notes.filter(
      ({ key }) => notesOn === "this obstacle" || key === snapshot.key,
    );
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
      fix: notes.map(({ text }) => text).join("\n") || undefined,
      solution: this.checks.solution,
      hidden: this.checks.expected,
      history: record.dialogue.map((turn) => ({ role: turn.role, text: wordsOfTurn(turn) })),
    };
  }
}
