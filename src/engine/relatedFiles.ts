import { realpath } from "node:fs/promises";
import { dirname, extname, join, posix } from "node:path";
import { URI } from "vscode-uri";
import { casesFile } from "../checks/casesFile";
import type { Place } from "../protocol/messages";
import { diskPathOf } from "../system/diskPath";
import { isIgnoredFile } from "../system/ignoreRules";
import { pathWithin } from "../system/paths";
import { readTextFile } from "../system/textFile";
import { languageOf } from "../tutor/source/languages";
import { limits } from "../tutor/limits";
import type { Session } from "../tutor/session";
import { importCandidates } from "../tutor/source/imports";
import { isSecretPath } from "../tutor/source/secrets";
import { findTaskComments } from "../tutor/source/taskComment";
import { baseOf, locate } from "./project";
import { hasOwnComment, hasOwnTask, type Host } from "./task/ownTask";

/** Languages whose files are written together. */
const families = [
  ["c", "cpp"],
  ["javascript", "typescript", "html", "css"],
];

/** Draws the other files of a task into its session, and keeps out those that must not be sent. */
export class RelatedFiles {
  /** Their comments may not be saved yet, so the disk cannot tell. */
  private readonly withOwnTask = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly setup: Pick<Host, "project" | "course" | "exercise">,
    /** The text of a file that the editor is syncing. */
    private readonly openText: (uri: string) => string | undefined,
    private readonly earlierSessions: Host["earlierSessions"],
  ) {}

  /** An edited file joins if it is in the task's language, or if the task's code names it. */
  async touched(uri: string, language: string): Promise<void> {
    const path = this.pathOf(uri);
    if (!path) return;
    const { files } = this.session;
    if (files.pathOf(uri) !== undefined) return this.refresh();
    const named = files.identities.some((file) =>
      files.textOf(file.path).includes(posix.basename(path)),
    );
    const pair = [files.main.language, languageOf(path)];
    const akin =
      language === files.main.language ||
      extname(path) === extname(files.main.path) ||
      families.some((family) => pair.every((it) => family.includes(it)));
    // Notes and data are not code, even beside a task that is written in the same format.
    const isCode = !["plaintext", "markdown"].includes(language);
    if (named || (akin && isCode)) await this.join(path, language);
  }

  /** Follows imports, and rereads the files that the editor does not have open. */
  async refresh(): Promise<void> {
    const { files } = this.session;
    const base = baseOf(this.setup.project);
    if (!base) return;
    for (const { uri, path } of files.identities.slice(1)) {
      // A new file joins at the first keystroke, before its task comment is written.
      if (hasOwnComment(files.textOf(path), this.host())) this.withOwnTask.add(path);
      const mayStay = !this.withOwnTask.has(path) && (await this.courseAllows(base, path));
      if (!mayStay && files.pathOf(uri) === path) files.remove(path, false);
      if (files.pathOf(uri) !== path || this.openText(uri) !== undefined) continue;
      const text = await readIfAllowed(base, path);
      if (files.pathOf(uri) !== path || this.openText(uri) !== undefined) continue;
      if (text === undefined) files.remove(path, false);
      else this.session.edit(path, text);
    }
    // The list grows as files join, so their imports are followed too.
    for (const { path, language } of files.identities) {
      for (const candidate of importCandidates(files.textOf(path), language)) {
        const near = posix.join(posix.dirname(path), candidate);
        for (const guess of language === "python" ? [near, candidate] : [near]) {
          await this.join(posix.normalize(guess), languageOf(guess));
        }
      }
    }
  }

  /** Returns the file's new path, unless it has left the session. No `to` means that it is gone. */
  move(from: string, to: Place | undefined): string | undefined {
    const { files } = this.session;
    const old = files.pathOf(from);
    if (old === undefined || this.session.record.phase === "ended") return undefined;
    const isMain = old === files.main.path;
    const path = to && (isMain ? locate(to).file.path : this.pathOf(to.uri));
    if (!to || !path || isSecretPath(path) || (!isMain && path === files.main.path)) {
      if (isMain) this.session.end("file-gone");
      else files.remove(old, false);
      return undefined;
    }
    if (isMain) {
      this.setup.project = locate(to).project;
      this.setup.course.relocate(this.setup.project, path);
    }
    // Saving over another file of the session leaves one file where there were two.
    if (path !== old && files.identities.some((it) => it.path === path)) files.remove(path, false);
    files.move(old, { uri: to.uri, language: to.language, path });
    return path;
  }

  private pathOf(uri: string): string | undefined {
    const base = baseOf(this.setup.project);
    const onDisk = diskPathOf(uri);
    return base && onDisk && pathWithin(base, onDisk);
  }

  private async join(path: string, language: string): Promise<void> {
    const base = baseOf(this.setup.project);
    const text = base && this.hasRoomFor(path) ? await readIfAllowed(base, path) : undefined;
    if (!base || text === undefined) return;
    if (await hasOwnTask(path, text, this.host())) return;
    if (!(await this.courseAllows(base, path)) || !this.hasRoomFor(path)) return;
    this.session.files.join({ uri: URI.file(join(base, path)).toString(), path, language }, text);
  }

  private host(): Host {
    const { files, record } = this.session;
    const comments = findTaskComments(files.textOf(files.main.path));
    const wordings = [record.task ?? [], comments].flat().map(({ text }) => text);
    return { ...this.setup, wordings, earlierSessions: this.earlierSessions };
  }

  /** A link answers to the course that it is in, and to the one that it leads into. */
  private async courseAllows(base: string, path: string): Promise<boolean> {
    const { course } = this.setup;
    const named = join(base, path);
    const folders = new Set([named, await realpath(named).catch(() => named)].map(dirname));
    const verdicts = await Promise.all([...folders].map((folder) => course.admits(folder)));
    return course.allows.otherFiles && verdicts.every(Boolean);
  }

  private hasRoomFor(path: string): boolean {
    const { files, removedPaths, phase } = this.session.record;
    const known =
      removedPaths.has(path) ||
      this.withOwnTask.has(path) ||
      files.some((file) => file.path === path);
    return (
      this.setup.course.allows.otherFiles &&
      phase === "active" &&
      !known &&
      files.length <= limits.otherFiles
    );
  }
}

/** A link is judged by its name and by what it leads to. */
async function readIfAllowed(base: string, path: string): Promise<string | undefined> {
  try {
    const target = pathWithin(await realpath(base), await realpath(join(base, path)));
    if (target === undefined || path.startsWith("../")) return undefined;
    for (const name of new Set([path, target])) {
      if (isSecretPath(name) || casesFile.test(name) || (await isIgnoredFile(base, name)))
        return undefined;
    }
    return await readTextFile(join(base, path), limits.file);
  } catch {
    return undefined;
  }
}
