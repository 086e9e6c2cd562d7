import type { Cell } from "../protocol/gradedCells";
import type { NotebookContext } from "../protocol/messages";
import { contextOf, testsOf } from "../protocol/notebookCells";

/** Matches just before a `#Test cases` line. */
export const testsHeading = /^(?=#+ *test[ _-]?cases\b)/im;

interface Tested {
  key: string;
  text: string;
  context: NotebookContext;
}

/**
 * The tests that each cell came with, or was first given under `#Test cases`. They verify its task
 * for as long as none of their lines is changed. After that, the model judges too.
 */
export class SetTests {
  private readonly first = new Map<string, string[]>();

  noteGiven(cells: readonly Cell[], cell: Cell & { key: string }): void {
    const context = contextOf(cells, cell);
    const below = context.graded ? context.below : testsOf(cells, cell);
    this.note(cell.key, [fromHeading(cell.text), below]);
  }

  mark<Work extends Tested>(work: Work): Work {
    const { key, text, context } = work;
    const { below = "", graded } = context;
    // The next cell may be another exercise, with tests of its own further down.
    this.note(key, [fromHeading(text), graded || below.search(testsHeading) === 0 ? below : ""]);
    const now = new Set(linesOf([text, below]));
    const testsAreSet = this.first.get(key)?.every((line) => now.has(line));
    return { ...work, context: { ...context, testsAreSet } };
  }

  private note(key: string, tests: (string | undefined)[]): void {
    const lines = linesOf(tests);
    if (lines.length > 0 && !this.first.has(key)) this.first.set(key, lines);
  }
}

function fromHeading(text: string): string {
  const at = text.search(testsHeading);
  return at < 0 ? "" : text.slice(at);
}

function linesOf(texts: (string | undefined)[]): string[] {
  const lines = texts.join("\n").split("\n");
  return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}
