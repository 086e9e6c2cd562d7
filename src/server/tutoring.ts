import pDebounce from "p-debounce";
import type { GeneratedCases } from "../checks/generatedCases";
import type { CheckSubject } from "../checks/subject";
import type { JournalWriter } from "../journal/journalWriter";
import { createModel } from "../models/createModel";
import { describeDestination } from "../models/destination";
import type { EditorRelay } from "../models/editorModel";
import type { ModelChoice, NotebookContext, Place, Settings } from "../protocol/messages";
import type { View } from "../protocol/methods";
import { systemClock } from "../system/systemClock";
import type { Timed } from "../tutor/events";
import type { Model } from "../tutor/model";
import type { Session, SessionPorts } from "../tutor/session";
import { isSecretPath } from "../tutor/text/secrets";
import { viewOf } from "../tutor/view";
import { baseOf, diskPathOf, locate, pathWithin, type Project } from "./project";
import { RelatedFiles } from "./relatedFiles";
import { SessionChecks } from "./sessionChecks";

/** What outlives any one tutoring session. */
export interface Surroundings {
  settings(): Settings;
  /** The text of a document that the editor is syncing. */
  openText(uri: string): string | undefined;
  changed(): void;
  relay?: EditorRelay;
  generated: GeneratedCases;
}

export interface Seat {
  project: Project;
  notebook?: NotebookContext;
  journal?: JournalWriter;
}

/** Shorter than a pause in typing, so that a new import is in the packet that the pause sends. */
const refreshMs = 1_000;

export function modelFor(
  { provider, ...choice }: ModelChoice,
  relay?: EditorRelay,
): Model | undefined {
  return provider === "builtin" ? undefined : createModel({ provider, ...choice }, relay);
}

/** One tutoring session, wired to its model, its journal and the files on disk. */
export class Tutoring {
  readonly session: Session;
  readonly checks: SessionChecks;
  readonly related: RelatedFiles;
  private model: Model | undefined;
  private destination: string | undefined;
  private traceVersion = 0;
  private readonly refreshSoon = pDebounce(() => this.refresh(), refreshMs);

  constructor(
    private readonly seat: Seat,
    private readonly around: Surroundings,
    open: (ports: SessionPorts) => Session,
  ) {
    this.session = open({
      clock: systemClock,
      model: this.createModel(),
      preferences: () => around.settings().preferences,
      onEvent: (event) => this.record(event),
      onChange: () => around.changed(),
    });
    const settings = (): Settings => around.settings();
    this.checks = new SessionChecks(this.session, () => this.subject(), settings, around.generated);
    this.related = new RelatedFiles(
      this.session,
      () => seat.project,
      (uri) => around.openText(uri),
    );
    void this.refresh();
  }

  get base(): string | undefined {
    return baseOf(this.seat.project);
  }

  view(): View {
    const { journal } = this.seat;
    return {
      ...viewOf(this.session, this.around.settings().preferences),
      destination: this.destination,
      checksOnOffer: this.checks.onOffer,
      journalled: journal !== undefined,
      journalProblem:
        journal?.problem &&
        `The journal cannot be written: ${journal.problem}. Tutoring goes on, and the journal catches up once it can.`,
      traceVersion: this.traceVersion,
    };
  }

  edited(uri: string, text: string): void {
    const path = this.session.parts.files.pathOf(uri);
    if (path === undefined || this.session.record.phase === "ended") return;
    this.session.edit(path, text);
    void this.refreshSoon();
  }

  moved(from: string, to: Place | undefined): void {
    const { files } = this.session.parts;
    const path = files.pathOf(from);
    if (path === undefined || this.session.record.phase === "ended") return;
    const isMain = path === files.main.path;
    const file = to && (isMain ? locate(to).file : this.sibling(to));
    if (!to || !file || isSecretPath(file.path)) {
      return isMain ? this.session.end("file-gone") : files.remove(path, false);
    }
    if (isMain) this.seat.project = locate(to).project;
    // Saving over another file of the session leaves one file where there were two.
    if (file.path !== path && files.identities.slice(1).some((it) => it.path === file.path)) {
      files.remove(file.path, false);
    }
    files.move(path, file);
    this.edited(file.uri, this.around.openText(file.uri) ?? files.textOf(file.path));
  }

  useNotebook(notebook: NotebookContext): void {
    if (JSON.stringify(notebook) === JSON.stringify(this.seat.notebook)) return;
    this.seat.notebook = notebook;
    this.checks.rerun();
    void this.refreshSoon();
  }

  /** Takes effect in mid-task. */
  switchModel(): void {
    const old = this.model;
    if (this.session.record.phase === "ended") return;
    this.session.useModel(this.createModel());
    void old?.dispose();
  }

  closeJournal(): void {
    this.seat.journal?.close();
    this.seat.journal = undefined;
  }

  /** Leaves the session as it is, so that it can be restored. */
  async dispose(): Promise<void> {
    this.session.interrupt();
    this.closeJournal();
    await this.model?.dispose();
  }

  private record(event: Timed): void {
    this.seat.journal?.append(event);
    if (event.type === "call" || "call" in event) this.traceVersion += 1;
    if (event.type === "task" || event.type === "resumed") void this.refreshSoon();
    if (event.type === "ended") void this.dispose();
  }

  private createModel(): Model | undefined {
    const { provider, ...choice } = this.around.settings().model;
    this.destination =
      provider === "builtin" ? undefined : describeDestination({ provider, ...choice });
    return (this.model = modelFor({ provider, ...choice }, this.around.relay));
  }

  private async refresh(): Promise<void> {
    if (this.session.record.phase !== "active") return;
    await this.related.refresh();
    await this.checks.lookForOffers();
    this.around.changed();
  }

  private sibling({ uri, language }: Place): ReturnType<typeof locate>["file"] | undefined {
    const onDisk = diskPathOf(uri);
    const path = this.base && onDisk && pathWithin(this.base, onDisk);
    return path ? { uri, language, path } : undefined;
  }

  private subject(): CheckSubject {
    const { files } = this.session.parts;
    const { project, notebook } = this.seat;
    return {
      root: project.root,
      directory: project.directory,
      path: files.main.path,
      language: files.main.language,
      task: this.session.record.task?.text ?? "",
      buffers: Object.fromEntries(files.identities.map(({ path }) => [path, files.textOf(path)])),
      notebook: notebook && { prelude: notebook.prelude, below: notebook.below },
    };
  }
}
