import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type * as vscode from "vscode";
import type { EngineClient } from "./engineClient";

export const courseFilePattern = "**/socratic.course.{yaml,yml}";

/** The name of the course that sets this file as work. Outside a course, the engine is not started. */
export async function courseAssigning(
  engine: EngineClient,
  { scheme, fsPath: path }: vscode.Uri,
): Promise<string | undefined> {
  if (scheme !== "file" || !isInCourse(dirname(path))) return undefined;
  return (await engine.request("socratic/assignedBy", { path }).catch(() => null)) ?? undefined;
}

function isInCourse(folder: string): boolean {
  if (["yaml", "yml"].some((ending) => existsSync(join(folder, `socratic.course.${ending}`))))
    return true;
  return dirname(folder) !== folder && isInCourse(dirname(folder));
}
