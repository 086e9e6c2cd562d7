import * as vscode from "vscode";
import type { Cue } from "../../protocol/methods";
import { resolveWorkspacePath } from "../../system/workspacePath";
import { workspaceFolders } from "./folders";
import type { Spotlight } from "./spotlight";

/** A model's arguments, which VS Code does not always hold to the schema. */
export type ToolInput = Record<string, unknown>;

const widestFocus = 60;

export async function focus(input: ToolInput, spotlight: Spotlight): Promise<string> {
  const { document, label } = await open(input.path);
  const start = lineIn(document, label, input.startLine, "startLine");
  const end = lineIn(document, label, input.endLine ?? start, "endLine");
  if (end < start) throw new Error("endLine comes before startLine. Swap them.");
  if (end - start >= widestFocus)
    throw new Error(`Focus on at most ${widestFocus} lines: one idea at a time.`);
  await spotlight.show({ uri: document.uri.toString(), path: label, start, end });
  return `Lines ${start} to ${end} of ${label} are in focus.`;
}

export async function point(input: ToolInput, spotlight: Spotlight): Promise<string> {
  const { document, label } = await open(input.path);
  const line = lineIn(document, label, input.line, "line");
  const text = typeof input.text === "string" ? input.text.trim() : "";
  const from = text === "" ? -1 : document.lineAt(line - 1).text.indexOf(text);
  if (from < 0)
    throw new Error(
      `That text is not on line ${line} of ${label}. Read the line, and copy from it.`,
    );
  const uri = document.uri.toString();
  const { cue } = spotlight;
  const inFocus = cue?.uri === uri && cue.start <= line && line <= cue.end;
  const lines: Cue = inFocus ? cue : { uri, path: label, start: line, end: line };
  await spotlight.show({ ...lines, point: { line, from, to: from + text.length } });
  return `Pointing at it on line ${line} of ${label}.`;
}

async function open(path: unknown): Promise<{ document: vscode.TextDocument; label: string }> {
  const place = await resolveWorkspacePath(workspaceFolders(), path);
  if (typeof place === "string") throw new Error(place);
  if (!place.exists) throw new Error(`There is no file ${place.label}. Check the path.`);
  return { document: await openText(place.absolute, place.label), label: place.label };
}

export async function openText(absolute: string, label: string): Promise<vscode.TextDocument> {
  try {
    return await vscode.workspace.openTextDocument(vscode.Uri.file(absolute));
  } catch (error) {
    throw new Error(`${label} cannot be opened as text. Name a text file.`, { cause: error });
  }
}

function lineIn(document: vscode.TextDocument, label: string, line: unknown, name: string): number {
  if (typeof line === "number" && Number.isInteger(line) && line >= 1 && line <= document.lineCount)
    return line;
  throw new Error(`${name} must be a line of ${label}, from 1 to ${document.lineCount}.`);
}
