import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { URI } from "vscode-uri";
import { courseHandlers } from "../../../src/engine/requests/courseRequests";
import { SessionManager } from "../../../src/engine/sessionManager";
import { reply, silent } from "../../support/decisions";
import { startModelServer } from "../../support/modelServer";
import * as vowels from "../../support/vowels";

export const head = "version: 1\nname: Python\n";
export const worrying = "I am scared to go home tonight";
export const eventually = (probe: () => unknown) =>
  expect.poll(probe, { timeout: 60_000, interval: 20 });

/** A course's folder, and an empty data folder. */
export function courseFolder(course?: string | Uint8Array) {
  const parent = mkdtempSync(join(tmpdir(), "socratic cours é "));
  const [folder, home] = [join(parent, "course"), join(parent, "home")];
  vi.stubEnv("SOCRATIC_HOME", home);
  onTestFinished(() => rmSync(parent, { recursive: true, force: true, maxRetries: 5 }));
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const file = write("week1/vowels.py", vowels.starter);
  if (course !== undefined) write("socratic.course.yaml", course);
  return { folder, home, file, write };
}

/** The real engine, with a loopback server in the model's place. */
export async function openEngine({ folder, file }: { folder: string; file: string }) {
  const model = await startModelServer(({ input }) => ({
    json: input.includes(worrying) ? silent({ care: "safety" }) : reply("I see."),
  }));
  const host = new SessionManager({
    openText: (uri) => readFileSync(URI.parse(uri).fsPath, "utf8"),
    show: () => {},
  });
  host.configure({
    ...host.settings,
    model: { provider: "openai", endpoint: model.url, model: "scripted" },
  });
  onTestFinished(async () => {
    await host.dispose();
    await model.close();
  });
  const handlers: any = courseHandlers(host);
  const place = { uri: URI.file(file).toString(), language: "python", root: folder };
  const view = () => host.current!.view();
  return {
    host,
    model,
    place,
    view,
    course: () => view().course!,
    start: () => host.start({ place }),
    /** The events of the current session that are on disk. */
    journal: async (): Promise<any[]> =>
      (await host.journals.ids()).includes(view().id)
        ? (await host.journals.read(view().id)).events
        : [],
    /** Has the course file read again. */
    reread() {
      host.current!.act({ kind: "pause" });
      host.current!.act({ kind: "resume" });
    },
    ask: (name: string, params = {}) =>
      handlers[`socratic/${name}`](params, new AbortController().signal),
    async say(text: string) {
      expect(host.current!.act({ kind: "reply", text })).toBeUndefined();
      await eventually(() => view().dialogue.at(-1)?.role).toBe("tutor");
    },
  };
}
