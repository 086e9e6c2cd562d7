import { watch, type FSWatcher } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { URI } from "vscode-uri";
import { passOnEdit } from "../../server/plainSurface";
import { diskPathOf } from "../../server/project";
import type { TutorHost } from "../../server/tutorHost";
import { readTextFile } from "../../system/textFile";
import { languageOf } from "../../tutor/languages";
import { largestSourceFile } from "../commands/task";
import { messageOf } from "../errors";

const pollMs = 250;
/** Some editors delete a file to save it, so it is not missing until it stays away. */
const patience = 3;

/**
 * Follows saves by polling, which holds where change events do not: across renames and links, on
 * network drives, and under WSL. Events serve only to notice a neighbour that is being worked on.
 */
export class SavedFiles {
  readonly uri: string;
  private readonly stamps = new Map<string, string>();
  private readonly neighbours = new Set<string>();
  private failures = 0;

  constructor(
    private readonly path: string,
    public text: string,
  ) {
    this.uri = URI.file(path).toString();
  }

  async follow(host: TutorHost, report: (problem?: string) => void): Promise<void> {
    const watcher = this.watchNeighbours();
    while (host.current?.session.record.phase !== "ended") {
      await this.readMain(host, report);
      await this.readOthers(host);
      await sleep(pollMs);
    }
    watcher?.close();
  }

  private async readMain(host: TutorHost, report: (problem?: string) => void): Promise<void> {
    if (!(await this.hasChanged(this.path)) && this.failures === 0) return;
    try {
      this.text = await readTextFile(this.path, largestSourceFile);
    } catch (error) {
      if (++this.failures >= patience)
        report(`${messageOf(error)} Watching resumes once it can be read.`);
      return;
    }
    this.failures = 0;
    report();
    passOnEdit(host, this.uri, this.text);
  }

  /** The engine reads these itself, because it knows which files must not be sent. */
  private async readOthers({ current }: TutorHost): Promise<void> {
    if (!current?.session.isOpen) return;
    const paths = current.session.record.files.slice(1).flatMap(({ uri }) => diskPathOf(uri) ?? []);
    const changes = await Promise.all(paths.map((path) => this.hasChanged(path)));
    const saved = [...this.neighbours];
    this.neighbours.clear();
    if (changes.includes(true)) await current.related.refresh();
    for (const path of saved)
      await current.related.touched(URI.file(path).toString(), languageOf(path));
  }

  private async hasChanged(path: string): Promise<boolean> {
    const stamp = await stat(path).then(
      ({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs].join(),
      () => "missing",
    );
    const changed = stamp !== this.stamps.get(path);
    this.stamps.set(path, stamp);
    return changed;
  }

  private watchNeighbours(): FSWatcher | undefined {
    const folder = dirname(this.path);
    try {
      return watch(folder, (_event, name) => {
        // Editors keep their swap and temporary files under hidden names.
        if (name && !name.startsWith(".")) this.neighbours.add(join(folder, name));
      }).on("error", () => undefined);
    } catch {
      // Without events, the files that the task imports are still followed.
      return undefined;
    }
  }
}
