import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import stripAnsi from "strip-ansi";
import { learnerVariables, type Environment } from "./environment";

/** A real kernel, spoken to as a notebook's page speaks to it. */
export function startKernel(environment: Environment, { folder, home, env = {} }) {
  const driver = execa(environment.python, [join(import.meta.dirname, "driver.py")], {
    cwd: folder,
    env: { ...learnerVariables(home), ...env },
    extendEnv: false,
    buffer: false,
    reject: false,
    stderr: "ignore",
  });
  const messages: any[] = [];
  const waiting = new Map<string, () => void>();
  createInterface({ input: driver.stdout }).on("line", (line) => {
    const message = JSON.parse(line);
    messages.push(message);
    if (message.content.execution_state === "idle") waiting.get(message.parent)?.();
  });
  const send = async (type: string, content: object, metadata = {}) => {
    const id = randomUUID();
    driver.stdin.write(`${JSON.stringify({ id, type, content, metadata })}\n`);
    await new Promise<void>((resolve) => waiting.set(id, resolve));
    return messages.filter(({ parent }) => parent === id);
  };
  const toPage = (type: string) =>
    messages.map(({ content }) => content.data?.content).filter((it) => it?.type === type);
  const widgetId = () =>
    messages.findLast(({ content }) => content.data?.state?._esm).content.comm_id;

  return {
    pid: driver.pid!,
    messages,
    /** Resolves to the cell's output as text. A console gives no `cellId`. */
    async run(code: string, cellId?: string, metadata: object = { cellId }) {
      const request = { code, silent: false, store_history: true, stop_on_error: false };
      return textOf(await send("execute_request", request, metadata));
    },
    click: (content: object) =>
      send("comm_msg", { comm_id: widgetId(), data: { method: "custom", content } }),
    view: () => toPage("view").at(-1)?.view,
    page: () => toPage("notebook").at(-1),
    toPage,
    printed: () => textOf(messages),
    interrupt: () => driver.stdin.write('{"type":"interrupt"}\n'),
    async stop() {
      driver.stdin.end();
      await driver;
    },
  };
}

export type Kernel = ReturnType<typeof startKernel>;

function textOf(messages: any[]): string {
  const parts = messages.map(({ msg_type: type, content }) => {
    if (type === "error") return content.traceback.join("\n");
    return type === "execute_result" ? content.data["text/plain"] : (content.text ?? "");
  });
  return stripAnsi(parts.join(""));
}
