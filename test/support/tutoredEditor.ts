import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach } from "vitest";
import { createCodexHome } from "./codexHome";
import { silent } from "./decisions";
import type { EditorOptions, EditorWindow } from "./editor";
import { useEditor } from "./editorSuite";
import { eventually } from "./eventually";
import { startModelServer, type ModelServer, type SeenRequest } from "./modelServer";

export { eventually };

/** Only a model's answers are scripted: the editor, the packaged extension and Codex are real. */
export function useTutoredEditor(
  options: EditorOptions | ((server: ModelServer) => EditorOptions),
) {
  let server: ModelServer;
  let home: ReturnType<typeof createCodexHome>;
  const editor = useEditor(async () => {
    server = await startModelServer(() => ({ json: silent() }));
    home = createCodexHome(server.url);
    const own = typeof options === "function" ? options(server) : options;
    return {
      ...own,
      env: { CODEX_HOME: home.env.CODEX_HOME, PATH: home.env.PATH, ...own.env },
      settings: {
        "socratic.attention": "attentive",
        "socratic.readRuns": "off",
        "socratic.snoozeCompletions": "off",
        ...own.settings,
      },
    };
  });
  beforeEach(() => {
    server.script = () => ({ json: silent() });
  });
  afterAll(async () => {
    await server?.close();
    home?.remove();
  });

  return {
    editor,
    server: () => server,
    /** From now on the model gives this answer, or what this function makes of the packet. */
    answer(decide: object | ((packet: any, request: SeenRequest) => unknown)) {
      server.script = async (request) => ({
        json:
          typeof decide === "function" ? await decide(JSON.parse(request.input), request) : decide,
      });
    },
    packets: () => server.requests.map(({ input }) => JSON.parse(input)),
    view: (window: EditorWindow = editor()) => window.webview("#tutor"),
    viewText: async (window: EditorWindow = editor()) =>
      (await window.webview("#tutor")).locator("#tutor").innerText(),
    status: async (window: EditorWindow = editor()) => (await window.status())?.text,
    async press(name: string) {
      await (await editor().webview("#tutor")).getByRole("button", { name, exact: true }).click();
    },
    async say(words: string) {
      const box = (await editor().webview("#tutor")).locator("textarea").first();
      await box.fill(words);
      await box.press("Enter");
    },
    async startOn(path: string) {
      await editor().openFile(path);
      await editor().command("Socratic: Start Socratic session");
      await eventually(async () => (await editor().status())?.text).toMatch(/Watching/);
    },
    journals() {
      const folder = join(editor().socraticHome, "journals");
      const names = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
      return names.toSorted().map((name) => readFileSync(join(folder, name), "utf8"));
    },
  };
}
