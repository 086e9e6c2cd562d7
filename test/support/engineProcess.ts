import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { URI } from "vscode-uri";

const bundle = join(import.meta.dirname, "..", "..", "dist", "server.cjs");

/** The built engine in a process of its own, spoken to as the extension speaks to it. */
export async function startEngine({
  root,
  env = {},
  settings = {},
  launcher = (node: string) => [node],
}) {
  const [program, ...args] = [...launcher(process.execPath), bundle, "--stdio"];
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const connection = createProtocolConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const place = (name) => ({
    uri: URI.file(join(root, name)).toString(),
    language: "python",
    root,
  });
  let version = 1;
  const engine = {
    pid: child.pid,
    place,
    view: undefined as any,
    request: (name: string, params = {}): Promise<any> =>
      connection.sendRequest(`socratic/${name}`, params),
    configure: (changes = {}) =>
      engine.request("configure", {
        model: { provider: "builtin" },
        preferences: { attention: "attentive" },
        journal: true,
        trusted: true,
        ...settings,
        ...changes,
      }),
    open: (name, text) =>
      connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri: place(name).uri, languageId: "python", version, text },
      }),
    change: (name, change) =>
      connection.sendNotification("textDocument/didChange", {
        textDocument: { uri: place(name).uri, version: ++version },
        contentChanges: [change],
      }),
    async start(name, text) {
      await engine.open(name, text);
      return engine.request("start", { place: place(name) });
    },
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await exited;
      connection.dispose();
    },
  };
  child.stdin.on("error", () => undefined);
  connection.onNotification("socratic/view", (view) => void (engine.view = view));
  connection.listen();
  await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
  await engine.configure();
  return engine;
}
