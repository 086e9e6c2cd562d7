import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { execaSync } from "execa";
import { expect, onTestFinished, vi } from "vitest";
import { createCodexHome } from "../../support/codexHome";
import { complete, question, reply, silent } from "../../support/decisions";
import { startModelServer, type Reply, type SeenRequest } from "../../support/modelServer";
import { needs } from "../../support/needs";
import * as vowels from "../../support/vowels";

export const root = join(import.meta.dirname, "..", "..", "..");
export const program = join(root, "dist", "socratic.cjs");

export const answer = "That is a fair thing to try.";
const explanation = "It **adds** them:\n\n```python\nsum(flags)\n```";
export const proposal = "Count the vowels in a text.";
export const claim = "A loop always finishes before any return inside it runs.";

export function eventually<T>(read: () => T | Promise<T>) {
  return expect.poll(read, { timeout: 60_000, interval: 100 });
}

/** A model that knows the vowels exercise, and answers each kind of call. */
export function tutor({ input, schema }: SeenRequest): Reply {
  const wanted = (schema as any).properties;
  const packet = JSON.parse(input.slice(input.indexOf("{"), input.lastIndexOf("}") + 1));
  if (wanted.approach) return { json: vowels.reference };
  if (wanted.claim) {
    const transfer = "A search gives up after its first item. What would you look at, and why?";
    return { json: { concepts: [packet.concepts[0]], claim, transfer } };
  }
  if (wanted.evidence) {
    const { stage, concepts, answer: quote } = packet;
    const evidence = [{ concept: concepts[0].id, stage, verdict: "demonstrated", quote }];
    return { json: { soundAnswer: "none", evidence, nextStage: "inspect" } };
  }
  if ("mayShowSolutions" in packet) return { json: { reply: explanation } };
  if (!wanted.action) return { json: { task: proposal, note: null } };

  const { code } = packet.files[0];
  if (packet.trigger === "reply") return { json: reply(answer) };
  if (/\| {4}return count/.test(code)) return { json: complete() };
  const line = /(\d+)\| {8}return count/.exec(code)?.[1];
  if (line) return { json: question(vowels.goodQuestion, Number(line), { note: vowels.note }) };
  return { json: packet.helpRequested ? reply(answer) : silent() };
}

/** The command lines of the processes with this data folder, on a system that lists them. */
function processesUsing(data: string) {
  return (existsSync("/proc/self/environ") ? readdirSync("/proc") : []).flatMap((id) => {
    try {
      const isOurs = readFileSync(`/proc/${id}/environ`, "utf8").includes(data);
      return isOurs ? [readFileSync(`/proc/${id}/cmdline`, "utf8").replaceAll("\0", " ")] : [];
    } catch {
      return [];
    }
  });
}

/** A project, a data folder, a scripted model, and `socratic` and the real Codex CLI on PATH. */
export async function workbench(text: string | Uint8Array = vowels.starter) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "socratic-")));
  const folder = join(scratch, "my café (1)");
  const server = await startModelServer(tutor);
  const codex = createCodexHome(server.url);
  const data = join(scratch, "data");
  onTestFinished(async () => {
    await server.close();
    // A shell or an editor may still be writing its history into the home folder.
    await vi.waitUntil(() => processesUsing(data).length === 0, { timeout: 60_000, interval: 100 });
    codex.remove();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  });
  const write = (name: string, content: string | Uint8Array, mode?: number) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode });
    return path;
  };
  write("../bin/socratic", `#!/bin/sh\nexec "${process.execPath}" "${program}" "$@"\n`, 0o755);
  return {
    scratch,
    folder,
    server,
    write,
    file: write("vowels.py", text),
    direct: [
      "--provider",
      "openai",
      "--endpoint",
      server.url,
      "--model",
      "scripted",
      "--attention",
      "attentive",
    ],
    env: {
      ...codex.env,
      PATH: [join(scratch, "bin"), codex.env.PATH].join(delimiter),
      SOCRATIC_HOME: data,
      LANG: "C.UTF-8",
    },
    /** Everything that has reached the model. */
    sent: () => server.requests.map(({ input }) => input).join("\n"),
    journal: (): any[] =>
      (existsSync(data) ? readdirSync(data, { recursive: true, encoding: "utf8" }) : [])
        .filter((name) => name.endsWith(".jsonl"))
        .flatMap((name) => readFileSync(join(data, name), "utf8").split("\n").slice(0, -1))
        .map((row) => JSON.parse(row)),
    processes: () => processesUsing(data),
  };
}

export type Workbench = Awaited<ReturnType<typeof workbench>>;

/** A shell in a tmux server of the test's own. */
export function terminal({ scratch, folder, env }: Workbench, more = {}) {
  needs("tmux");
  const tmux = (...words: string[]) =>
    execaSync("tmux", ["-u", "-f", "/dev/null", "-S", join(scratch, "tmux"), ...words], {
      env: { ...env, ...more },
      extendEnv: false,
    }).stdout;
  tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", folder, "env PS1='$ ' bash --norc");
  onTestFinished(() => void tmux("kill-server"));
  const screen = (...options: string[]) => tmux("capture-pane", "-p", ...options);
  const type = (text: string) => tmux("send-keys", "-l", "--", text);
  return {
    tmux,
    screen,
    type,
    press: (...keys: string[]) => tmux("send-keys", ...keys),
    enter(text: string) {
      type(text);
      tmux("send-keys", "Enter");
    },
    /** Waits for words, wherever they wrap. */
    shows: (text: string) => eventually(() => screen().replace(/\s+/g, " ")).toContain(text),
    /** Keeps the screen, for a person to look at. */
    keep(name: string) {
      mkdirSync(join(root, "test-results", "terminal"), { recursive: true });
      writeFileSync(join(root, "test-results", "terminal", `${name}.txt`), screen());
    },
  };
}
