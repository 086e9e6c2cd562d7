import type { TextDocument } from "vscode-languageserver-textdocument";
import {
  DiagnosticSeverity,
  MessageType,
  Range,
  ShowMessageNotification,
  type Connection,
  type Diagnostic,
} from "vscode-languageserver/node";
import type { Cue, View } from "../../protocol/methods";
import { cueText } from "../../protocol/wording";
import { printable } from "../../system/printable";
import { newsOf, notesOf, type Memory, type Note } from "./notes";
import { canonical, type OpenDocuments } from "./openDocuments";

export const source = "socratic";

/** Shows views as diagnostics and messages, neither of which takes focus. */
export class Presenter {
  view: View | undefined;
  memory: Memory = { review: [] };
  /** Where the learner last was in the task's file, counted from 1. */
  line = 1;
  /** The host in the first offer of alerts that the learner saw, which is what their yes is for. */
  alertHost: string | undefined;
  /** What each document was last sent, by the editor's own spelling of its address. */
  private readonly published = new Map<string, string>();

  constructor(
    private readonly connection: Connection,
    private readonly documents: OpenDocuments,
    /** Called when the tutor's words have gone to the editor. */
    private readonly spoke: () => void,
  ) {}

  show(view: View): void {
    const before = this.view?.id === view.id ? this.view : undefined;
    if (!before) this.memory = { review: [] };
    if (!before) this.alertHost = undefined;
    this.alertHost ??= alertHostIn(view);
    if (before?.phase !== view.phase) this.memory.editedUnwatched = false;
    this.view = view;
    // A reply then appears where its question was.
    const cue = view.question?.cue;
    if (cue && cue.uri === view.files[0]?.uri) this.line = cue.start;
    this.publish();
    const news = newsOf(view, before);
    // One message, because some editors show only the latest.
    if (news.length > 0)
      this.say(news.join(" "), view.outage ? MessageType.Warning : MessageType.Info);
    if (view.dialogue.some(({ role }) => role === "tutor")) this.spoke();
  }

  /** A notification, where the library's `showInformationMessage` would be a request. */
  say(text: string, type: MessageType = MessageType.Info): void {
    const message = `Socratic: ${printable(text)}`;
    void this.connection.sendNotification(ShowMessageNotification.type, { type, message });
  }

  edited(uri: string): void {
    this.memory = {
      review: [],
      lastReadTurn: this.view?.dialogue.findLast((turn) => turn.role === "tutor")?.id,
      editedUnwatched: true,
    };
    // The editor has moved its marks with the edit, perhaps not to where they belong.
    if (this.published.has(uri)) this.published.set(uri, "");
  }

  publish(): void {
    const wanted = this.diagnostics();
    for (const uri of new Set([...this.published.keys(), ...wanted.keys()])) {
      const diagnostics = wanted.get(uri) ?? [];
      const serialised = JSON.stringify(diagnostics);
      if (serialised === this.published.get(uri)) continue;
      if (diagnostics.length > 0) this.published.set(uri, serialised);
      else this.published.delete(uri);
      void this.connection.sendDiagnostics({ uri, diagnostics });
    }
  }

  private diagnostics(): Map<string, Diagnostic[]> {
    const byUri = new Map<string, Diagnostic[]>();
    const { view } = this;
    const main = view?.files[0] && this.documents.find(view.files[0].uri);
    for (const note of view ? notesOf(view, this.memory) : []) {
      const document = (note.cue && this.documents.find(note.cue.uri)) ?? main;
      if (!document) continue;
      byUri.set(document.uri, [
        ...(byUri.get(document.uri) ?? []),
        this.diagnosticOf(note, document),
      ]);
    }
    return byUri;
  }

  private diagnosticOf({ code, text, cue, nearLearner }: Note, document: TextDocument): Diagnostic {
    const isHere = cue?.uri === canonical(document.uri);
    const line = nearLearner ? this.line : 1;
    return {
      source,
      code,
      severity: code === "question" ? DiagnosticSeverity.Information : DiagnosticSeverity.Hint,
      message: printable(cue && !isHere ? `${cueText(cue)}: ${text}` : text),
      range: rangeIn(document, cue && isHere ? cue : { start: line, end: line }),
    };
  }
}

/** Whole lines, so that the code actions are at hand wherever the caret is in them. */
function rangeIn(document: TextDocument, { start, end }: Pick<Cue, "start" | "end">): Range {
  const indexOf = (line: number): number => Math.min(line, document.lineCount) - 1;
  const textOf = (line: number): string =>
    document.getText(Range.create(indexOf(line), 0, indexOf(line) + 1, 0)).trimEnd();
  const indent = Math.max(0, textOf(start).search(/\S/));
  return Range.create(indexOf(start), indent, indexOf(end), textOf(end).length);
}

export function alertHostIn({ course }: View): string | undefined {
  return (course?.alertOffer ?? course?.alertAnswer)?.host;
}
