import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { URI } from "vscode-uri";
import { createEngine } from "../../src/engine";
import { JournalStore } from "../../src/journal/journalStore";
import { defaultPreferences } from "../../src/tutor/preferences";
import { folderWith } from "./cli";
import { startModelServer, type Script } from "./modelServer";
import * as vowels from "./vowels";

export async function modelThat(script: Script) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  return server;
}

/** The engine as a front end sees it, on one Python file and a data folder of its own. */
export function openEngine({
  name = "vowels.py",
  text = vowels.buggy,
  root = folderWith({ [name]: text }),
  home = folderWith(),
  closed = [],
}: any = {}) {
  vi.stubEnv("SOCRATIC_HOME", home);
  const shown: any[] = [];
  const openText = (uri) => (closed.some((file) => uri.endsWith(file)) ? undefined : text);
  const engine = createEngine({ openText, show: (view) => shown.push(view) });
  onTestFinished(() => engine.dispose());
  const request = (method: string, params = {}): Promise<any> =>
    engine.request(`socratic/${method}` as any, params);
  const place = { uri: URI.file(join(root, name)).toString(), language: "python", root };
  const use = (server?: { url: string }, more = {}) =>
    request("configure", {
      model: server
        ? { provider: "openai", endpoint: server.url, model: "scripted" }
        : { provider: "builtin" },
      preferences: defaultPreferences,
      journal: true,
      trusted: true,
      ...more,
    });
  const view = (): any => engine.view();
  const journal = async (): Promise<any[]> =>
    (await new JournalStore(join(home, "journals")).read(view().id)).events;
  return { engine, request, use, place, shown, root, home, view, journal };
}
