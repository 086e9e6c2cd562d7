import { readdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { readTextFile } from "../system/textFile";
import { normaliseText } from "../tutor/text/clip";
import type { CheckSubject } from "./subject";

export const maxSourceBytes = 1e6;

/** The real folder that relative paths start from: the project's, or a lone file's own. */
export function baseFolder(subject: CheckSubject): string | undefined {
  return subject.root ?? subject.directory;
}

export function taskText(subject: CheckSubject): string {
  return bufferText(subject, subject.path) ?? "";
}

export function taskFolder(subject: CheckSubject): string {
  return posix.dirname(subject.path);
}

export function taskStem(subject: CheckSubject): string {
  return posix.parse(subject.path).name;
}

/** The task's folder and those above it, nearest first, ending with ".". */
export function taskFolders(subject: CheckSubject): string[] {
  const parts = subject.path.split("/").slice(0, -1);
  return [...parts.map((_, count) => parts.slice(0, parts.length - count).join("/")), "."];
}

/** The text in the editor, else on disk. Throws when it cannot be read. */
export async function readProjectFile(subject: CheckSubject, path: string): Promise<string> {
  return (
    bufferText(subject, path) ?? readTextFile(join(baseFolder(subject) ?? "", path), maxSourceBytes)
  );
}

/** For looking around, where a file that cannot be read is as good as none. */
export async function peek(subject: CheckSubject, path: string): Promise<string | undefined> {
  if (baseFolder(subject) === undefined) return bufferText(subject, path);
  return readProjectFile(subject, path).catch(() => undefined);
}

/** The sorted paths of what a folder holds, saved or not. */
export async function listFolder(subject: CheckSubject, folder: string): Promise<string[]> {
  const base = baseFolder(subject);
  const saved = base === undefined ? [] : await readdir(join(base, folder)).catch(() => []);
  const open = Object.keys(subject.buffers).filter((path) => posix.dirname(path) === folder);
  return [...new Set([...saved.map((name) => posix.join(folder, name)), ...open])].toSorted();
}

/** The nearest folder, from the task's upwards, that holds a file of this name. */
export async function findAbove(
  subject: CheckSubject,
  name: string,
): Promise<{ folder: string; text: string } | undefined> {
  for (const folder of taskFolders(subject)) {
    const text = await peek(subject, posix.join(folder, name));
    if (text !== undefined) return { folder, text };
  }
  return undefined;
}

/** `path` as seen from `folder`, and never to be mistaken for an option. */
export function seenFrom(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`).replace(/^(?=[-@])/, "./");
}

function bufferText(subject: CheckSubject, path: string): string | undefined {
  const text = Object.hasOwn(subject.buffers, path) ? subject.buffers[path] : undefined;
  return text === undefined ? undefined : normaliseText(text);
}
