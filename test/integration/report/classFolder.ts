import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { ZipFile } from "yazl";
import { shareable } from "../../../src/classroom/sharing/shareable";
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

export const handIn = (name: string, ...sessions) =>
  JSON.stringify({
    format: "socratic-hand-in",
    version: 1,
    created: 0,
    learner: { name, pseudonym: false },
    withCode: true,
    sessions: sessions.map((events) => ({ events: shareable(events, { withCode: true }) })),
  });

export function zipOf(files: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}
