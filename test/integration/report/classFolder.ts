import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { formatLine } from "../../../src/journal/format";
import { program } from "../../support/cli";

/** These commands touch no home folder, and also run outside a test, to share one report. */
export const socratic = (...args: string[]) =>
  execa(process.execPath, [program, ...args], { reject: false });

export const lines = (events) => events.map(formatLine).join("");

/** A class's folder with these files, and a way to name a path beside it. */
export function classFolder(files: Record<string, string | Uint8Array> = {}) {
  const root = mkdtempSync(join(tmpdir(), "clàss "));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const folder = join(root, "submissions");
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return { folder, beside: (...names: string[]) => join(root, ...names) };
}
