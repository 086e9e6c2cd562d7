import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { silenceMs } from "../../../src/models/codex/transport";
import { createCodexExecModel, createModel } from "../../../src/models/createModel";
import {
  madeUpChatGptSignIn,
  startChatGptService,
  type WebSockets,
} from "../../support/chatGptService";
import { needs } from "../../support/needs";
import {
  answer,
  disposedLater,
  failureOf,
  patiently,
  request,
  serve,
  stubEnv,
  temporaryFolder,
  useCodexHome,
} from "./fixtures";

needs("openssl");

const appServer = () => disposedLater(createModel({ provider: "codex" }));
const exec = () => disposedLater(createCodexExecModel());
const answered = { ok: true, value: answer };
const hour = 3_600_000;

async function signedIn(webSockets: WebSockets = "working", config = (_url: string) => ({})) {
  const server = await serve();
  const service = await startChatGptService(server, temporaryFolder());
  onTestFinished(() => service.stop());
  service.webSockets = webSockets;
  const home = useCodexHome(server.url, {
    builtInProvider: true,
    signedIn: false,
    config: { ...service.config, ...config(service.config.openai_base_url) },
    files: { "auth.json": madeUpChatGptSignIn() },
  });
  stubEnv({ CODEX_CA_CERTIFICATE: service.authorityFile });
  return { server, service, home, ways: () => service.calls.map(({ by }) => by) };
}

function moveClock(ms: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

/** Returns the way to fire the product's next timer of this length at once. */
function watchTimers() {
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  return async (ms: number) => {
    const set = () => timers.mock.calls.findLast(([, delay]) => delay === ms);
    await vi.waitFor(() => expect(set()).toBeDefined(), patiently);
    set()![0]();
  };
}

describe.each([
  ["app-server", appServer],
  ["exec", exec],
])("a ChatGPT sign-in through %s", (_, create) => {
  test("uses a WebSocket that works, with no tools", async () => {
    const { server, ways } = await signedIn();
    expect(await create().ask(request())).toMatchObject({ ...answered, remarks: [] });
    expect(ways()).toEqual(["websocket"]);
    expect(server.requests).toMatchObject([{ tools: [], input: request().input }]);
  });

  test("falls back once from a refused one, and remembers that for a day", async () => {
    const { server, service, ways } = await signedIn({ refusedWith: 403 });
    const model = create();
    expect(await model.ask(request())).toMatchObject(answered);
    const { handshakes } = service;
    // Left to itself, Codex makes seven.
    expect(handshakes).toBeLessThan(7);
    expect(await model.ask(request())).toMatchObject(answered);
    expect(await create().ask(request())).toMatchObject({
      remarks: [expect.stringContaining("HTTPS")],
    });
    expect([service.handshakes, ways()]).toEqual([handshakes, ["https", "https", "https"]]);
    expect(server.requests.flatMap(({ tools }) => tools)).toEqual([]);

    service.webSockets = "working";
    moveClock(25 * hour);
    await create().ask(request());
    expect(ways().at(-1)).toBe("websocket");
    const [{ headers: overHttps }, { headers: usual }] = [service.calls[0], service.calls[3]];
    for (const name of ["version", "authorization", "chatgpt-account-id", "originator"])
      expect([name, overHttps[name]]).toEqual([name, usual[name] ?? "a value"]);
  });
});

test.each<WebSockets>(["hanging", "mute", "reset", { refusedWith: 400 }, { refusedWith: 502 }])(
  "the first call is answered, and no later one tries a WebSocket: %j",
  async (webSockets) => {
    const { service, ways } = await signedIn(webSockets);
    expect(await appServer().ask(request())).toMatchObject(answered);
    const { handshakes } = service;
    expect(await appServer().ask(request())).toMatchObject(answered);
    expect([service.handshakes, ways()]).toEqual([handshakes, ["https", "https"]]);
  },
);

test("exec gives up on a WebSocket that hangs", async () => {
  const { service, ways } = await signedIn("hanging");
  const fire = watchTimers();
  const asking = exec().ask(request());
  await vi.waitFor(() => expect(service.handshakes).toBe(1), patiently);
  await fire(silenceMs);
  expect([await asking, ways()]).toMatchObject([answered, ["https"]]);
});

test("a provider of the learner's own falls back to its own address", async () => {
  const { service } = await signedIn({ refusedWith: 403 }, (base_url) => ({
    model_provider: "school",
    model_providers: {
      school: { name: "School", base_url, supports_websockets: true, http_headers: { room: "12" } },
    },
  }));
  expect(await appServer().ask(request())).toMatchObject(answered);
  expect(service.handshakes).toBeLessThan(7);
  expect(service.calls).toMatchObject([{ by: "https", headers: { room: "12" } }]);
});

test("a refusal by the service is named, and not blamed on the WebSocket", async () => {
  const { server, ways } = await signedIn();
  const message = "Country, region, or territory not supported";
  server.script = () => ({ status: 403, body: { error: { message } } });
  expect(failureOf(await appServer().ask(request()))?.kind).toBe("not-allowed");
  expect(ways()).toEqual(["websocket", "websocket"]);
});

describe("the spare thread", () => {
  async function withSpare() {
    const world = await signedIn();
    const model = disposedLater(createModel({ provider: "codex", timeoutMs: 170_000 }));
    await model.ask(request());
    await vi.waitFor(() => expect(world.service.warmUps).toBe(2), patiently);
    return { ...world, model };
  }

  test("hangs up after a minute", async () => {
    const fire = watchTimers();
    const { service } = await withSpare();
    await fire(60_000);
    await vi.waitFor(() => expect(service.openWebSockets()).toBe(0), patiently);
  });

  test("is not used after the computer has slept", async () => {
    const { service, model, ways } = await withSpare();
    service.silenceOpenWebSockets();
    moveClock(hour);
    expect(await model.ask(request())).toMatchObject(answered);
    expect(ways()).toEqual(["websocket", "websocket"]);
  });

  test("does not cost the call when it dies young", async () => {
    const { service, model, ways } = await withSpare();
    service.silenceOpenWebSockets();
    const fire = watchTimers();
    const asking = model.ask(request());
    await fire(silenceMs);
    expect([await asking, ways()]).toMatchObject([answered, ["websocket", "https"]]);
  });
});

test("starting offline says so, and the usual way is back with the network", async () => {
  const { service, ways } = await signedIn();
  await service.stop();
  const model = appServer();
  expect((await model.prepare())?.kind).toBe("offline");
  expect(failureOf(await model.ask(request()))?.kind).toBe("offline");
  await service.resume();
  expect(await model.ask(request())).toMatchObject({ ...answered, remarks: [] });
  expect(ways()).toEqual(["websocket"]);
});

test("losing the network later is not remembered as a block on WebSockets", async () => {
  const { service, ways } = await signedIn();
  const model = appServer();
  await model.prepare();
  await service.stop();
  expect(failureOf(await model.ask(request()))?.kind).toBe("offline");
  await service.resume();
  expect(await model.ask(request())).toMatchObject({ ...answered, remarks: [] });
  expect(ways()).toEqual(["websocket"]);
});

test("an account check that fails is told apart from being offline", async () => {
  const { service } = await signedIn();
  service.accountStatus = 503;
  expect((await appServer().prepare())?.message).toContain("did not confirm your account");
  stubEnv({ CODEX_CA_CERTIFICATE: undefined });
  expect((await appServer().prepare())?.message).toContain("CODEX_CA_CERTIFICATE");
});

test("a renewed sign-in does not cancel the call that is under way", async () => {
  const { server, home } = await signedIn();
  const model = appServer();
  let second;
  server.script = async () => {
    server.script = () => ({ json: answer });
    const file = join(home.dir, "auth.json");
    writeFileSync(file, `${readFileSync(file, "utf8")}\n`);
    second = await model.ask(request());
    return { json: answer };
  };
  expect([await model.ask(request()), second]).toMatchObject([answered, answered]);
});
