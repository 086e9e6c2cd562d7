import { blockReasons, doubtReasons } from "../../guard/findings";
import { guard, maxTextLength } from "../../guard/guard";
import type { GuardContext, Turn } from "../../guard/types";
import type { JournalEvent } from "../../learning/events";
import type { EventOf } from "../../tutor/state/events";
import { clip } from "../../tutor/text/clip";
import { wordsSaid } from "../../tutor/dialogue/turnText";

export interface Review {
  /** `unchecked` means that there is no working code to read it against. */
  verdict: "leak" | "close" | "clear" | "unchecked";
  reasons: string[];
  /** For a flagged question: the file when it was asked, and when it worked. */
  code?: { before: string; after: string };
}

/** These say that a text is badly formed, and not that it gives anything away. */
const aboutForm: ReadonlySet<string> = new Set([
  blockReasons.empty,
  blockReasons.tooLong,
  blockReasons.invisible,
  blockReasons.link,
  blockReasons.questions,
  doubtReasons.unknownLanguage,
]);
const longestCode = 20_000;
const turnsOfHistory = 8;

interface File {
  code: string;
  worked?: string;
}

interface Shown {
  said: EventOf<"said">;
  file: File | undefined;
  code: string;
  context: GuardContext;
}

/** Reads all that the tutor said during the task against the code that worked afterwards. */
export function reviewQuestions(events: readonly JournalEvent[]): Map<EventOf<"said">, Review> {
  const files = new Map<string, File>();
  const shown: Shown[] = [];
  const history: Turn[] = [];
  const screen = { task: "", language: "", main: "", output: "", inputs: "" };
  let complete = false;
  let beforeItWorked = 0;
  for (const event of events) {
    if (event.type === "started") {
      Object.assign(screen, { language: event.file.language, main: event.file.path });
    } else if (event.type === "task") {
      screen.task = event.text;
    } else if (event.type === "revision") {
      files.set(event.path, Object.assign(files.get(event.path) ?? {}, { code: event.code }));
    } else if (event.type === "file-moved") {
      files.set(event.file.path, files.get(event.from) ?? { code: "" });
      if (screen.main === event.from) screen.main = event.file.path;
    } else if (event.type === "run") {
      screen.output = event.output;
    } else if (event.type === "checked") {
      screen.inputs = event.report.failures.map(({ input }) => input).join("\n");
    } else if (event.type === "asked" && event.text) {
      history.push({ role: "learner", text: event.text });
    } else if (event.type === "said" && !complete && wordsSaid(event) !== "") {
      const file = files.get(event.anchor?.path ?? screen.main);
      const code = file?.code ?? "";
      const context = {
        task: screen.task,
        language: screen.language,
        code: [clip(code, longestCode), screen.output, screen.inputs].join("\n"),
        history: history.slice(-turnsOfHistory),
      };
      shown.push({ said: event, file, code, context });
      history.push({ role: "tutor", text: wordsSaid(event) });
    } else if (event.type === "completed" || event.type === "reopened") {
      complete = event.type === "completed";
      if (event.type === "reopened" || ["gave-up", "self-declared"].includes(event.basis)) continue;
      for (const file of files.values()) file.worked = file.code;
      beforeItWorked = shown.length;
    }
  }
  return new Map(
    shown.map((one, index) => [
      one.said,
      review(one, index < beforeItWorked ? one.file?.worked : undefined),
    ]),
  );
}

function review({ said: turn, code, context }: Shown, worked: string | undefined): Review {
  // The built-in tutor's replies are fixed words, or facts from the learner's own run.
  const said = turn.author === "builtin" ? { ...turn, reply: undefined } : turn;
  if (!worked || !wordsSaid(said)) return { verdict: "unchecked", reasons: [] };
  const whole = wordsSaid(said);
  const texts = whole.length <= maxTextLength ? [whole] : [said.reply ?? "", said.question ?? ""];
  const solution = clip(worked, longestCode);
  // What a word means is the tutor's to give, even when the fix turned out to need it.
  const kind = said.general && !said.question ? "general" : "message";
  const verdicts = texts.map((text) => guard(text, { ...context, solution }, kind));
  const reasonsOf = (wanted: typeof verdicts): string[] =>
    wanted.flatMap(({ reasons }) => reasons).filter((reason) => !aboutForm.has(reason));
  const leaks = reasonsOf(verdicts.filter(({ allowed }) => !allowed));
  const reasons = leaks.length > 0 ? leaks : reasonsOf(verdicts.filter((it) => it.borderline));
  if (reasons.length === 0) return { verdict: "clear", reasons };
  const verdict = leaks.length > 0 ? "leak" : "close";
  return { verdict, reasons, code: { before: code, after: worked } };
}
