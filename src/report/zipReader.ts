import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import * as yauzl from "yauzl";
import { kindOfOpening, type Entry } from "./fileKinds";

/** Its message names the cause and the next step. */
export class ZipProblem extends Error {}

const mostFiles = 100_000;
const mostBytes = 2_000_000_000;

/** Opens a class's zips, under limits that hold for all of them together. */
export class ZipReader {
  private files = 0;
  private bytes = 0;

  /** Files over `largestFile` are never read, so they do not count against the limit. */
  constructor(private readonly largestFile: number) {}

  /** The entries' paths begin with `folder`. */
  async open(
    source: string | Buffer,
    folder: string[],
  ): Promise<{ entries: Entry[]; close: () => void }> {
    const options = { autoClose: false, decodeStrings: false };
    const opening =
      typeof source === "string"
        ? yauzl.openPromise(source, options)
        : yauzl.fromBufferPromise(source, options);
    const zip = await opening.catch(refuse);
    try {
      return { entries: await this.list(zip, folder), close: () => zip.close() };
    } catch (error) {
      zip.close();
      return refuse(error);
    }
  }

  /** Goes by the sizes that the zip declares, to which yauzl holds each file. */
  private async list(zip: yauzl.ZipFile, folder: string[]): Promise<Entry[]> {
    if (this.files + zip.entryCount > mostFiles) throw pastLimit("100,000 files");
    const entries: Entry[] = [];
    let bytes = this.bytes;
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      if (name.endsWith("/")) continue;
      if (entry.uncompressedSize <= this.largestFile) bytes += entry.uncompressedSize;
      if (bytes > mostBytes) throw pastLimit("2 GB, once unpacked");
      const parts = name.split("/").filter((part) => !/^\.{0,2}$/.test(part));
      entries.push(zipEntry(zip, entry, [...folder, ...parts]));
    }
    this.files += zip.entryCount;
    this.bytes = bytes;
    return entries;
  }
}

function zipEntry(zip: yauzl.ZipFile, entry: yauzl.Entry, path: string[]): Entry {
  const open = (): Promise<AsyncIterable<Buffer>> => {
    if (!entry.isEncrypted()) return zip.openReadStreamPromise(entry);
    throw new ZipProblem("It is in an archive with a password. Unpack it to have it read.");
  };
  return {
    path,
    size: () => entry.uncompressedSize,
    read: async () => buffer(await open()),
    isRecognised: async () => {
      for await (const chunk of await open()) return kindOfOpening(chunk) !== undefined;
      return false;
    },
  };
}

/** macOS writes names in UTF-8 without the flag that says so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? 0x800 : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

function pastLimit(limit: string): ZipProblem {
  return new ZipProblem(`It is an archive past the limit of ${limit}. Unpack it to have it read.`);
}

function refuse(error: unknown): never {
  if (error instanceof ZipProblem || (error as NodeJS.ErrnoException).syscall) throw error;
  throw new ZipProblem("It is an archive that is cut off or damaged. Download it again.", {
    cause: error,
  });
}
