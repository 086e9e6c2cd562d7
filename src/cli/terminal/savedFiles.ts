import { watch, type FSWatcher } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { URI } from "vscode-uri";
import type { Engine } from "../../engine";
import { diskPathOf } from "../../system/diskPath";
import { readTextFile } from "../../system/textFile";
import { languageOf } from "../../tutor/source/languages";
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
    private readonly report: (problem?: string) => void,
  ) {
    this.uri = URI.file(path).toString();
  }

  async follow(engine: Engine): Promise<void> {
    const watcher = this.watchNeighbours();
    while (engine.view()?.phase !== "ended") {
      await this.readSaves(engine);
      await sleep(pollMs);
    }
    watcher?.close();
  }

  async readSaves(engine: Engine): Promise<void> {
    await this.readMain(engine);
    await this.readOthers(engine);
  }

  private async readMain(engine: Engine): Promise<void> {
    if (!(await this.hasChanged(this.path)) && this.failures === 0) return;
    try {
      this.text = await readTextFile(this.path, largestSourceFile);
    } catch (error) {
      if (++this.failures >= patience)
        this.report(`${messageOf(error)} Watching resumes once it can be read.`);
      return;
    }
    this.failures = 0;
    this.report();
    engine.edited(this.uri, this.text);
  }

  /** The engine reads these itself, because it knows which files must not be sent. */
  private async readOthers(engine: Engine): Promise<void> {
    const { phase, files = [] } = engine.view() ?? {};
    if (!phase || phase === "ended") return;
    for (const path of files.slice(1).flatMap(({ uri }) => diskPathOf(uri) ?? []))
      if (await this.hasChanged(path)) this.neighbours.add(path);
    const saved = [...this.neighbours];
    this.neighbours.clear();
    for (const path of saved) {
      const uri = URI.file(path).toString();
      await engine.request("socratic/touched", { uri, language: languageOf(path) });
    }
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
