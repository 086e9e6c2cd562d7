import { excerpt, numbered, type ExcerptLine } from "../source/excerpt";
import { normaliseText } from "../text/clip";
import { maskSecrets } from "../source/secrets";
import type { Codebase, SourceFile } from "./walk";

const mostOpenFiles = 4;
const codeBudget = 20_000;
const listBudget = 8_000;

export interface OpenFile extends SourceFile {
  /** The masked lines that the model is sent. A step may rest on these alone. */
  shown: ExcerptLine[];
}

/** What has been listed and read for one step of a walk, within the bounds of a packet. */
export class Reading {
  /** Halved when a packet does not fit the model. */
  scale = 1;
  private files: (SourceFile & { around: number[] })[] = [];

  constructor(
    private readonly codebase: Codebase,
    private listing: string[],
  ) {}

  /** Reads a file around a line, or lists a folder. Returns whether there was anything to see. */
  async open(path: string, line: number): Promise<boolean> {
    const file = await this.codebase.read(path);
    if (!file) {
      const more = await this.codebase.list(path);
      this.listing = [...new Set([...more, ...this.listing])];
      return more.length > 0;
    }
    const earlier = this.files.find((it) => it.path === file.path);
    const around = [line, ...(earlier?.around ?? [])];
    const others = this.files.filter((it) => it !== earlier);
    const text = normaliseText(file.text);
    this.files = [...others, { ...file, text, around }].slice(-mostOpenFiles);
    return true;
  }

  get paths(): string[] {
    let left = listBudget * this.scale;
    return this.listing.filter((path) => (left -= path.length + 3) >= 0);
  }

  get opened(): OpenFile[] {
    const share = (codeBudget * this.scale) / this.files.length;
    return this.files.map(({ around, ...file }) => ({
      ...file,
      shown: excerpt(maskSecrets(file.text), around, share),
    }));
  }
}

export function forPacket({ path, text, shown }: OpenFile): object {
  return { path, lines: text.replace(/\n$/, "").split("\n").length, code: numbered(shown) };
}
