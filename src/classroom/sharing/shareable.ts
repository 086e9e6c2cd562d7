import type { Evidence, JournalEvent } from "../../learning/events";
import type { CheckFailure, CheckReport } from "../../tutor/completion/checkReport";
import type { RunError } from "../../tutor/runs/errorKinds";
import { maskSecrets } from "../../tutor/source/secrets";
import type { EventOf, FileIdentity, Timed } from "../../tutor/state/events";
import { markedAs } from "../taskIdentity";
import { maskOutput, maskPrivate, spellingsOfFolder, tellingLines, withoutCode } from "./masks";
import { withoutSafetyConcerns } from "./safety";

export interface Sharing {
  withCode: boolean;
  /** The task is still being tutored, so what its obstacles are about stays private. */
  open?: boolean;
}

/** What may leave the learner's machine. An event or a text that is not listed here stays. */
export function shareable(events: readonly JournalEvent[], sharing: Sharing): JournalEvent[] {
  const redactor = new Redactor(events, sharing);
  return withoutSafetyConcerns(events).flatMap((event) => redactor.redact(event) ?? []);
}

const mostRecordings = 3;

function recordingsToShare(events: readonly JournalEvent[]): JournalEvent[] {
  const recordings = events.filter((event) => event.type === "recorded" && event.table);
  // A run can copy a secret into any variable, where no pattern would find it.
  const holdsSecret = (event: JournalEvent): boolean =>
    event.type === "revision" && maskSecrets(event.code) !== event.code;
  return recordings.length > 0 && events.some(holdsSecret) ? [] : recordings.slice(-mostRecordings);
}

/** A test's name is the teacher's text, unlike a doctest's, which is a line of code. */
function isTestName(id: string): boolean {
  return /^[\p{L}_][\p{L}\p{N}_.:>/ …-]*$/u.test(id);
}

class Redactor {
  private readonly folders: string[];
  private readonly lines: string[];
  private readonly recordings: JournalEvent[];
  private readonly names = new Map<string, string>();
  private readonly signatures = new Map<string, string>();

  constructor(
    events: readonly JournalEvent[],
    private readonly sharing: Sharing,
  ) {
    this.folders = events
      .flatMap((event) => ("file" in event ? spellingsOfFolder(event.file.uri) : []))
      .toSorted((a, b) => b.length - a.length);
    this.lines = sharing.withCode
      ? []
      : tellingLines(events.flatMap((event) => (event.type === "revision" ? event.code : [])));
    this.recordings = sharing.withCode ? recordingsToShare(events) : [];
  }

  redact(event: JournalEvent): JournalEvent | undefined {
    const { time } = event;
    switch (event.type) {
      case "started": {
        const { type, session, mode } = event;
        return { time, type, session, mode, file: this.file(event.file) };
      }
      case "file-joined":
        return { time, type: event.type, file: this.file(event.file) };
      case "file-moved":
        return { time, type: event.type, from: this.name(event.from), file: this.file(event.file) };
      case "revision": {
        const code = this.sharing.withCode ? this.masked(event.code) : "";
        return { time, type: event.type, path: this.name(event.path), code };
      }
      case "task":
        return { time, type: event.type, source: event.source, text: this.task(event.text) };
      case "lesson": {
        const { id, title, concepts, ownConcepts } = event.lesson;
        const lesson = { id, title: this.prose(title, []), concepts, ownConcepts };
        return { time, type: event.type, lesson };
      }
      case "run": {
        const { type, source, exitCode, output, error } = event;
        const shown = { output: this.output(output), error: error && this.error(error) };
        return { time, type, source, exitCode, ...shown };
      }
      case "checked": {
        const { type, report, error } = event;
        return { time, type, report: this.report(report), error: error && this.error(error) };
      }
      case "asked":
        return { time, type: event.type, kind: event.kind, text: this.optional(event.text) };
      case "call": {
        const { type, id, purpose, provider, latencyMs } = event;
        const failure = event.failure && { kind: event.failure.kind, message: "" };
        return { time, type, id, purpose, provider, latencyMs, failure, model: "", sent: "" };
      }
      case "said": {
        const { type, id, call, author, rung, obstacle, anchor, page, general } = event;
        return {
          time,
          type,
          id,
          call,
          author,
          rung,
          obstacle,
          page,
          general,
          prediction: event.prediction,
          concept: this.sharing.open ? undefined : event.concept,
          reply: this.optional(event.reply),
          question: this.optional(event.question),
          anchor: anchor && { path: this.name(anchor.path), start: anchor.start, end: anchor.end },
        };
      }
      case "revealed":
        return { time, type: event.type, reference: event.reference, wordings: [] };
      case "checkpoint-began": {
        const { type, level, judged, concepts, misconception, gap, prompts, bars } = event;
        return {
          time,
          type,
          level,
          judged,
          concepts,
          misconception: { id: misconception.id, belief: this.prose(misconception.belief) },
          gap: this.optional(gap),
          prompts: this.each(prompts),
          bars: this.each(bars),
        };
      }
      case "checkpoint-answer":
        return { time, type: event.type, stage: event.stage, text: this.prose(event.text) };
      case "checkpoint-evidence":
        return {
          time,
          type: event.type,
          stage: event.stage,
          evidence: event.evidence.map((one) => this.evidence(one)),
          rejected: event.rejected.map((why) => this.prose(why)),
          followUp: this.optional(event.followUp),
          justExplained: event.justExplained,
        };
      case "checkpoint-taught":
        return { ...event, prompt: this.prose(event.prompt), text: this.prose(event.text) };
      case "checkpoint-again":
        return { time, type: event.type, transfer: this.prose(event.transfer) };
      case "checkpoint-predicted": {
        const { type, concept, result, easy } = event;
        return { time, type, concept, result, easy };
      }
      case "other-surface":
        return { time, type: event.type, surface: this.prose(event.surface) };
      case "course":
        return { time, type: event.type, name: this.masked(event.name), entry: event.entry };
      case "recorded":
        return this.recordings.includes(event) ? this.recorded(event) : undefined;
      case "care":
      case "feedback":
      case "predicted":
      case "obstacle-cleared":
      case "paused":
      case "resumed":
      case "completed":
      case "debriefed":
      case "approach-seen-earlier":
      case "helped-earlier":
      case "returned":
      case "reopened":
      case "ended":
      case "checkpoint-stage":
      case "checkpoint-cleared":
      case "checkpoint-stepped-up":
      case "checkpoint-ended":
        return event;
      default:
        return undefined;
    }
  }

  private masked(text: string, mask = maskPrivate): string {
    return mask(this.folders.reduce((rest, folder) => rest.replaceAll(folder, "…/"), text));
  }

  private prose(text: string, lines = this.lines): string {
    return this.masked(this.sharing.withCode ? text : withoutCode(text, lines));
  }

  private task(text: string): string {
    const [shown, whole] = [this.prose(text, []), this.masked(text)];
    return shown === whole ? whole : markedAs(whole, shown);
  }

  private optional(text: string | undefined): string | undefined {
    return text && this.prose(text);
  }

  private each<Texts extends Record<string, string>>(texts: Texts): Texts {
    const entries = Object.entries(texts).map(([key, text]) => [key, this.prose(text)]);
    return Object.fromEntries(entries) as Texts;
  }

  private output(text: string): string {
    return this.sharing.withCode ? this.masked(text, maskOutput) : "";
  }

  /** Folders are often named after people, so a file goes by its own name, numbered if need be. */
  private name(path: string): string {
    const known = this.names.get(path);
    if (known !== undefined) return known;
    const own = path.split(/[\\/]/).at(-1) ?? "";
    const name = [...this.names.values()].includes(own) ? `${this.names.size + 1}/${own}` : own;
    this.names.set(path, name);
    return name;
  }

  private file({ path, language }: FileIdentity): FileIdentity {
    return { uri: this.name(path), path: this.name(path), language };
  }

  private error({ kind, message, path, line, signature }: RunError): RunError {
    const numbered = this.signatures.get(signature) ?? `error ${this.signatures.size + 1}`;
    this.signatures.set(signature, numbered);
    const shown = { message: this.output(message), path: path && this.name(path) };
    return { kind, line, signature: numbered, ...shown };
  }

  private report({ source, outcome, counts, conclusive, ...shown }: CheckReport): CheckReport {
    const listed = (all: CheckFailure[]): CheckFailure[] =>
      all.flatMap((failure) => this.failure(failure, source === "command") ?? []);
    const failures = listed(shown.failures);
    const moreFailures = shown.moreFailures && listed(shown.moreFailures);
    const output = this.output(shown.output);
    return { source, outcome, counts, conclusive, failures, moreFailures, output };
  }

  private failure(failure: CheckFailure, isTest: boolean): CheckFailure | undefined {
    if (!this.sharing.withCode) {
      const id = this.masked(failure.id);
      return isTest && isTestName(id) ? { id, input: id, inputKind: "test-name" } : undefined;
    }
    return {
      id: this.output(failure.id),
      inputKind: failure.inputKind,
      input: this.output(failure.input),
      actual: failure.actual && this.output(failure.actual),
      expected: failure.expected && this.output(failure.expected),
      differsOnlyIn: failure.differsOnlyIn,
    };
  }

  private recorded({ input, table, ...event }: Timed<EventOf<"recorded">>): JournalEvent {
    const { call, stdin } = input;
    return {
      ...event,
      input: { call: call && this.output(call), stdin: stdin && this.output(stdin) },
      table: table && {
        start: this.output(table.start),
        rows: table.rows.map(({ line, changed, printed }) => ({
          line,
          changed: this.output(changed),
          printed: this.output(printed),
        })),
        cut: table.cut,
        ending: this.output(table.ending),
      },
    };
  }

  private evidence({ concept, verdict, quote, misconception }: Evidence): Evidence {
    return {
      concept,
      verdict,
      quote: this.optional(quote),
      misconception: misconception && {
        ...misconception,
        belief: this.prose(misconception.belief),
      },
    };
  }
}
