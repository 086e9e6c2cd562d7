import { randomBytes } from "node:crypto";
import { mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileProblem } from "../system/fileProblem";

/** `fill` writes beside the target, so that a failure leaves what was there. */
async function replace(path: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const target = resolve(path);
  const draft = join(dirname(target), `.${basename(target)}.${randomBytes(4).toString("hex")}`);
  try {
    await mkdir(dirname(target), { recursive: true });
    await fill(draft);
  } catch (error) {
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    throw new Error(fileProblem(`write ${path}`, error), { cause: error });
  }
}

export function replaceFile(path: string, text: string): Promise<void> {
  return replace(path, async (draft) => {
    await writeFile(draft, text, { flag: "wx" });
    await rename(draft, path);
  });
}

export function replaceFolder(path: string, fill: (draft: string) => void): Promise<void> {
  return replace(path, async (draft) => {
    await mkdir(draft);
    fill(draft);
    const target = resolve(path);
    const old = `${draft}.old`;
    const existed = (await stat(target).catch(() => undefined)) !== undefined;
    if (existed) await rename(target, old);
    await rename(draft, target).catch(async (error: unknown) => {
      if (existed) await rename(old, target);
      throw error;
    });
    await rm(old, { recursive: true, force: true });
  });
}
