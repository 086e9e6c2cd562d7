import { describe, expect, test, vi } from "vitest";
import { createCodexExecModel, createModel } from "../../../src/models/createModel";
import type { EditorRelay } from "../../../src/protocol/methods";
import { failed, type Model } from "../../../src/tutor/model/model";
import { startModelServer, type Reply, type Script } from "../../support/modelServer";
import {
  answer,
  descendants,
  disposedLater,
  failureOf,
  patiently,
  request,
  serve,
  survivors,
  useCodexHome,
  windows,
} from "./fixtures";

/** Stands where the extension does: it streams text, and names only the refusals that it knows. */
function relayTo(url: string): EditorRelay {
  return async ({ prompt }, signal) => {
    const body = JSON.stringify({ stream: true, messages: [{ role: "user", content: prompt }] });
    const response = await fetch(`${url}/chat/completions`, { method: "POST", body, signal });
    if (response.status === 429) return failed("rate-limit", "The editor's model is busy.");
    const { delta } = JSON.parse(/^data: (.*)/.exec(await response.text())![1]).choices[0];
    return { text: delta.content ?? delta.refusal };
  };
}

const providers: {
  name: string;
  hasProcess: boolean;
  create(url: string, timeoutMs?: number): Model;
}[] = [
  {
    name: "codex app-server",
    hasProcess: true,
    create: (_, timeoutMs) => createModel({ provider: "codex", timeoutMs }),
  },
  {
    name: "codex exec",
    hasProcess: true,
    create: (_, timeoutMs) => createCodexExecModel({ timeoutMs }),
  },
  {
    name: "acp",
    hasProcess: true,
    create: (_, timeoutMs) => createModel({ provider: "acp", timeoutMs }),
  },
  {
    name: "openai",
    hasProcess: false,
    create: (endpoint, timeoutMs) => createModel({ provider: "openai", endpoint, timeoutMs }),
  },
  {
    name: "editor",
    hasProcess: false,
    create: (url, timeoutMs) => createModel({ provider: "editor", timeoutMs }, relayTo(url)),
  },
];

const secret = "return_the_sum";
const faults: [string, Reply, string][] = [
  ["a malformed answer", { text: `Just write ${secret}` }, "malformed"],
  ["an oversized answer", { json: { text: secret.repeat(10_000) } }, "oversized"],
  ["a refusal", { refusal: `Sorry, I can't help with ${secret}.` }, "refused"],
  ["a rate limit", { status: 429, body: { error: { message: secret } } }, "rate-limit"],
  ["a cut stream", { cut: true }, "unavailable"],
];

describe.each(providers)("$name", ({ create, hasProcess }) => {
  async function setUp(timeoutMs?: number) {
    const calls: Parameters<Script>[0][] = [];
    const next = { reply: { json: answer } as Reply };
    const script: Script = (seen) => {
      // codex-acp also asks its model for a title for each session.
      if (JSON.stringify(seen.schema ?? "").includes('"title"')) return { json: { title: "A" } };
      calls.push(seen);
      return next.reply;
    };
    const server = await serve(script);
    useCodexHome(server.url);
    const model = disposedLater(create(server.url, timeoutMs));
    const called = (count: number) => vi.waitFor(() => expect(calls.length).toBe(count), patiently);
    const recovers = async () => {
      next.reply = { json: answer };
      expect(await model.ask(request())).toMatchObject({ ok: true, value: answer });
    };
    return { server, script, model, calls, next, called, recovers };
  }

  test("starts nothing until prepared, answers without history, and leaves nothing", async () => {
    const { model, calls, recovers } = await setUp();
    if (!windows) expect(descendants()).toEqual([]);
    expect(await model.prepare()).toBeUndefined();
    expect(calls).toEqual([]);

    await recovers();
    const sent = JSON.stringify(calls[0].body);
    for (const part of ["a patient tutor", "packet_marker", "additionalProperties"]) {
      expect(sent).toContain(part);
    }
    await model.ask(request({ input: "{}" }));
    expect(JSON.stringify(calls[1].body)).not.toContain("packet_marker");

    const started = windows ? [] : descendants();
    await Promise.all([model.dispose(), model.dispose()]);
    if (!windows) await vi.waitFor(() => expect(survivors(started)).toEqual([]), patiently);
    expect(failureOf(await model.ask(request()))?.kind).toBe("cancelled");
  });

  test.each(faults)("names %s without quoting it, and recovers", async (_, reply, kind) => {
    const { model, next, recovers } = await setUp();
    next.reply = reply;
    const failure = failureOf(await model.ask(request()));
    expect(failure?.kind).toBe(kind);
    expect(failure?.message).not.toContain(secret);
    await recovers();
  });

  test("gives up on a hang at its deadline, hangs up, and recovers", async () => {
    const deadline = 3_600_000;
    const { model, next, calls, called, recovers } = await setUp(deadline);
    // The deadline is fired by hand, so that a busy machine cannot miss it by accident.
    const timers = vi.spyOn(globalThis, "setTimeout");
    next.reply = { hang: true };
    const asking = model.ask(request());
    const [expire] = timers.mock.calls.find(([, delay]) => delay === deadline)!;
    timers.mockRestore();
    await called(1);
    expire();
    expect(failureOf(await asking)?.kind).toBe("timeout");
    await calls[0].closed;
    await recovers();
  });

  test("stops when cancelled, sends nothing once cancelled, and recovers", async () => {
    const { model, next, calls, called, recovers } = await setUp();
    const controller = new AbortController();
    next.reply = { hang: true };
    const asking = model.ask(request({ signal: controller.signal }));
    await called(1);
    controller.abort();
    expect(failureOf(await asking)?.kind).toBe("cancelled");
    await calls[0].closed;
    const again = await model.ask(request({ signal: controller.signal }));
    expect(failureOf(again)?.kind).toBe("cancelled");
    await recovers();
    expect(calls).toHaveLength(2);
  });

  test("ends a call in flight when disposed", async () => {
    const { model, next, calls, called } = await setUp();
    next.reply = { hang: true };
    const asking = model.ask(request());
    await called(1);
    await model.dispose();
    expect(failureOf(await asking)?.kind).toBe("cancelled");
    await calls[0].closed;
  });

  test.skipIf(windows && hasProcess)("survives the death of its process or server", async () => {
    const { server, script, model, next, called, recovers } = await setUp();
    next.reply = { hang: true };
    const asking = model.ask(request());
    await called(1);
    const started = hasProcess ? descendants() : [];
    if (hasProcess) {
      process.kill(started.find(({ command }) => !command.includes("watchdog"))!.pid, "SIGKILL");
    } else {
      await server.close();
    }
    expect(["unavailable", "offline"]).toContain(failureOf(await asking)?.kind);
    if (hasProcess) await vi.waitFor(() => expect(survivors(started)).toEqual([]), patiently);

    const port = Number(new URL(server.url).port);
    const restarted = hasProcess ? undefined : await startModelServer(script, port);
    await recovers().finally(() => restarted?.close());
  });
});
