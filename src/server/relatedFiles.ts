import { realpath } from "node:fs/promises";
import { dirname, extname, join, posix } from "node:path";
import { URI } from "vscode-uri";
import { CASES_FILE } from "../checks/casesFile";
import type { Place } from "../protocol/messages";
import { isIgnoredFile } from "../system/ignoreRules";
import { pathWithin } from "../system/paths";
import { readTextFile } from "../system/textFile";
import { languageOf } from "../tutor/languages";
import { limits } from "../tutor/limits";
import type { Session } from "../tutor/session";
import { importCandidates } from "../tutor/text/imports";
import { isSecretPath } from "../tutor/text/secrets";
import { baseOf, diskPathOf, locate, type Project } from "./project";
import type { SessionCourse } from "./sessionCourse";

/** Languages whose files are written together. */
const families = [
  ["c", "cpp"],
  ["javascript", "typescript", "html", "css"],
];

/** Draws the other files of a task into its session, and keeps out those that must not be sent. */
export class RelatedFiles {
  constructor(
    private readonly session: Session,
    private readonly seat: { project: Project; course: SessionCourse },
    /** The text of a file that the editor is syncing. */
    private readonly openText: (uri: string) => string | undefined,
  ) {}

  /** An edited file joins if it is in the task's language, or if the task's code names it. */
  async touched(uri: string, language: string): Promise<void> {
    const path = this.pathOf(uri);
    if (!path) return;
    const { files } = this.session.parts;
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
    const { files } = this.session.parts;
    const base = baseOf(this.seat.project);
    if (!base) return;
    for (const { uri, path } of files.identities.slice(1)) {
      const mayStay = await this.courseAllows(base, path);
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
    const { files } = this.session.parts;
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
      this.seat.project = locate(to).project;
      this.seat.course.relocate(this.seat.project, path);
    }
    // Saving over another file of the session leaves one file where there were two.
    if (path !== old && files.identities.some((it) => it.path === path)) files.remove(path, false);
    files.move(old, { uri: to.uri, language: to.language, path });
    return path;
  }

  private pathOf(uri: string): string | undefined {
    const base = baseOf(this.seat.project);
    const onDisk = diskPathOf(uri);
    return base && onDisk && pathWithin(base, onDisk);
  }

  private async join(path: string, language: string): Promise<void> {
    const base = baseOf(this.seat.project);
    const text = base && this.hasRoomFor(path) ? await readIfAllowed(base, path) : undefined;
    if (!base || text === undefined) return;
    if (!(await this.courseAllows(base, path)) || !this.hasRoomFor(path)) return;
    this.session.join({ uri: URI.file(join(base, path)).toString(), path, language }, text);
  }

  /** A link answers to the course that it is in, and to the one that it leads into. */
  private async courseAllows(base: string, path: string): Promise<boolean> {
    const { course } = this.seat;
    const named = join(base, path);
    const folders = new Set([named, await realpath(named).catch(() => named)].map(dirname));
    const verdicts = await Promise.all([...folders].map((folder) => course.admits(folder)));
    return course.allows.otherFiles && verdicts.every(Boolean);
  }

  private hasRoomFor(path: string): boolean {
    const { files, removedPaths, phase } = this.session.record;
    const known = removedPaths.has(path) || files.some((file) => file.path === path);
    return (
      this.seat.course.allows.otherFiles &&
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
      if (isSecretPath(name) || CASES_FILE.test(name) || (await isIgnoredFile(base, name)))
        return undefined;
    }
    return await readTextFile(join(base, path), limits.file);
  } catch {
    return undefined;
  }
}
