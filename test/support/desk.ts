import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { URI } from "vscode-uri";
import { createEngine } from "../../src/engine";
import { JournalStore } from "../../src/journal/journalStore";
import { defaultPreferences } from "../../src/tutor/preferences";
import { folderWith } from "./cli";

/** A learner's window on a folder of several files. It can be closed and opened again. */
export async function openDesk(files: Record<string, string>, given: any = {}) {
  const { root = folderWith(files), home = folderWith(), relay, ...chosen } = given;
  vi.stubEnv("SOCRATIC_HOME", home);
  const settings = {
    model: { provider: relay ? "editor" : "builtin" },
    preferences: { ...defaultPreferences, attention: "reply-only" },
    journal: true,
    trusted: true,
    ...chosen,
  };
  const place = (name: string) => ({
    uri: URI.file(join(root, name)).toString(),
    language: "python",
    root,
  });
  /** As in VS Code, only the session's file and one that is about to be are open to the engine. */
  let open = new Map<string, string>();
  let engine: ReturnType<typeof createEngine>;
  const request = (method: string, params = {}): Promise<any> =>
    engine.request(`socratic/${method}` as any, params);
  const view = (): any => engine.view() && JSON.parse(JSON.stringify(engine.view()));
  const launch = () => {
    engine = createEngine({ openText: (uri) => open.get(uri), show: () => undefined, relay });
    return request("configure", settings);
  };
  async function withOpen(uri: string, text: string, work: () => Promise<unknown>) {
    open.set(uri, text);
    const result = await work();
    open = new Map([[uri, open.get(uri)]]);
    return result;
  }
  const textOf = (name: string) => readFileSync(join(root, name), "utf8");
  const answered = () => vi.waitUntil(() => !view().answering, { timeout: 60_000, interval: 5 });
  await launch();
  onTestFinished(() => engine.dispose());

  return {
    root,
    home,
    place,
    request,
    view,
    journals: new JournalStore(join(home, "journals")),
    close: () => engine.dispose(),
    start: (name: string, more = {}) =>
      withOpen(place(name).uri, textOf(name), () =>
        request("start", { place: place(name), ...more }),
      ),
    /** For a document that is no file of its own, such as a cell. */
    startOn: (uri: string, text: string, more = {}) =>
      withOpen(uri, text, () =>
        request("start", { place: { uri, language: "python", root }, ...more }),
      ),
    write(name: string, text: string) {
      writeFileSync(join(root, name), text);
      const { uri } = place(name);
      if (open.has(uri)) open.set(uri, text);
      engine.edited(uri, text);
    },
    /** The engine hears of it only if the file is in the session. */
    async rename(from: string, to: string) {
      renameSync(join(root, from), join(root, to));
      if (!open.has(place(from).uri)) return;
      await withOpen(place(to).uri, textOf(to), () =>
        request("moved", { from: place(from).uri, to: place(to) }),
      );
    },
    async reload() {
      const { id, files: [main] = [], phase } = view() ?? {};
      await engine.dispose();
      await launch();
      if (id && phase !== "ended") return request("restore", { id, place: place(main.path) });
    },
    async say(text: string) {
      await request("act", { kind: "reply", text });
      await answered();
    },
    async act(kind: string) {
      await request("act", { kind });
      await answered();
    },
    /** The learner's side of the conversation on show. */
    said: (): string[] =>
      view().dialogue.flatMap(({ role, text }) => (role === "learner" ? text : [])),
  };
}
