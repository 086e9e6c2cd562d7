import { afterAll, afterEach, beforeAll } from "vitest";
import { type Editor, type EditorOptions, launchEditor } from "./editor";

/** Shares one editor among a file's tests. A failing test leaves a screenshot in test-results/. */
export function useEditor(options: EditorOptions | (() => EditorOptions | Promise<EditorOptions>)) {
  let editor: Editor | undefined;
  beforeAll(async () => {
    editor = await launchEditor(typeof options === "function" ? await options() : options);
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === "fail") await editor?.screenshot(`failed ${task.name}`);
  });
  afterAll(() => editor?.close());
  return () => {
    if (!editor) throw new Error("The editor is only available inside tests and hooks.");
    return editor;
  };
}
