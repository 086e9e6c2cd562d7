import { readdirSync, readFileSync, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import type { FileNote } from "../classroom/sessionsByLearner";
import { fileProblem } from "../system/fileProblem";
import { formatSize } from "../system/textFile";
import { jsonName, kindOfFile, type Entry } from "./fileKinds";
import { ZipProblem, ZipReader } from "./zipReader";

/** The folder cannot be read, or holds nothing to report on. */
export class NoClassError extends Error {}

const largestFile = 64_000_000;
const deepestZip = 3;
const skipped =
  /^(?:\._.*|__MACOSX|\.DS_Store|Thumbs\.db|node_modules|\.git|\.?venv|site-packages|__pycache__)$/;
const ofRepository = /^(?:\.git|\.github|socratic\.course\.ya?ml)$/;
const zipName = /(?<=.)\.zip$/i;

/** Walks a class's folder or zip. Nothing is unpacked to disk, and one file is in memory at a time. */
export class ClassFolder {
  readonly notes: FileNote[] = [];
  /** The folders that Git or a course file marks as a repository. */
  readonly repositories = new Set<string>();
  private readonly zips = new ZipReader(largestFile);

  constructor(private readonly root: string) {}

  /** Calls `use` with each file, and with its bytes if it may hold a learner's work. */
  async forEach(
    use: (path: string[], bytes?: Buffer) => void,
    onCount: (total: number) => (done: number) => Promise<void>,
  ): Promise<void> {
    const visitAll = async (entries: Entry[]): Promise<void> => {
      const report = onCount(entries.length);
      for (const [index, entry] of entries.entries()) {
        await this.visit(entry, use, 1);
        await report(index + 1);
      }
    };
    const isZip = zipName.test(this.root);
    const found = await stat(this.root).catch(() => undefined);
    if (!isZip && found?.isFile())
      throw new NoClassError(`${this.root} is a file. Name the folder or the zip that holds it.`);
    if (!isZip || found?.isDirectory()) return visitAll(this.entriesOnDisk([]));
    const zip = await this.zips.open(this.root, []).catch((error: Error) => {
      throw new NoClassError(
        "code" in error
          ? fileProblem(`read ${this.root}`, error)
          : `${this.root}: ${error.message}`,
      );
    });
    await visitAll(this.kept(zip.entries)).finally(zip.close);
  }

  get name(): string {
    return basename(resolve(this.root)).replace(zipName, "");
  }

  private async visit(
    entry: Entry,
    use: (path: string[], bytes?: Buffer) => void,
    depth: number,
  ): Promise<void> {
    const { path } = entry;
    const name = path.at(-1) ?? "";
    const skip = (note?: string): void => {
      if (note) this.notes.push({ file: path.join("/"), note });
      use(path);
    };
    const isZip = zipName.test(name);
    try {
      if (/\.(?:7z|rar|tar|t?gz)$/i.test(name))
        return skip("It is an archive, but no zip. Unpack it to have it read.");
      if (isZip && depth >= deepestZip)
        return skip("It is an archive inside two others. Unpack it to have it read.");
      if (!isZip && !jsonName.test(name) && !(await entry.isRecognised())) return skip();
      if (!(isZip && entry.onDisk) && entry.size() > largestFile)
        return skip(`It is larger than the limit of ${formatSize(largestFile)}.`);
      if (!isZip) return use(path, await entry.read());
      const folder = [...path.slice(0, -1), name.replace(zipName, "")];
      const zip = await this.zips.open(entry.onDisk ?? (await entry.read()), folder);
      try {
        const entries = this.kept(zip.entries);
        if (entries.length === 0) skip("It is an empty archive.");
        for (const inner of entries) await this.visit(inner, use, depth + 1);
      } finally {
        zip.close();
      }
    } catch (error) {
      skip(error instanceof ZipProblem ? error.message : fileProblem("read it", error));
    }
  }

  private kept(entries: Entry[]): Entry[] {
    for (const { path } of entries) this.noteRepository(path);
    return entries
      .filter(({ path }) => !path.some((part) => skipped.test(part)))
      .toSorted((a, b) => (a.path.join("/") < b.path.join("/") ? -1 : 1));
  }

  private noteRepository(path: string[]): void {
    const depth = path.findIndex((part) => ofRepository.test(part));
    if (depth > 0) this.repositories.add(path.slice(0, depth).join("/"));
  }

  private entriesOnDisk(parents: string[]): Entry[] {
    try {
      return readdirSync(join(this.root, ...parents), { withFileTypes: true })
        .toSorted((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((item) => {
          const path = [...parents, item.name];
          this.noteRepository(path);
          if (skipped.test(item.name)) return [];
          if (item.isDirectory()) return this.entriesOnDisk(path);
          if (item.isFile()) return new DiskEntry(path, join(this.root, ...path));
          const note = "It is a link, and links are not followed. Copy it in.";
          if (item.isSymbolicLink()) this.notes.push({ file: path.join("/"), note });
          return [];
        });
    } catch (error) {
      if (parents.length === 0) throw new NoClassError(fileProblem(`read ${this.root}`, error));
      this.notes.push({ file: parents.join("/"), note: fileProblem("read it", error) });
      return [];
    }
  }
}

/** Reads synchronously, which is far quicker for many small files. */
class DiskEntry implements Entry {
  constructor(
    readonly path: string[],
    readonly onDisk: string,
  ) {}

  size(): number {
    return statSync(this.onDisk).size;
  }

  isRecognised(): boolean {
    return kindOfFile(this.onDisk) !== undefined;
  }

  read(): Buffer {
    return readFileSync(this.onDisk);
  }
}
