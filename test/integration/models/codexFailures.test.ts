import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  createCodexExecModel,
  createModel,
  type ModelChoice,
} from "../../../src/models/createModel";
import type { Reply } from "../../support/modelServer";
import {
  answer,
  closedAddress,
  disposedLater,
  failureOf,
  request,
  selfSignedAddress,
  serve,
  temporaryFolder,
  useCodexHome,
} from "./fixtures";

type Choice = Omit<ModelChoice, "provider">;
const error = (status: number, error: object): Reply => ({ status, body: { error } });

describe.each([
  ["app-server", (choice?: Choice) => createModel({ provider: "codex", ...choice })],
  ["exec", createCodexExecModel],
])("codex %s", (_, create) => {
  const fails = async (choice?: Choice) =>
    failureOf(await disposedLater(create(choice)).ask(request()));

  test.each<[string, Reply, object]>([
    ["a rejected sign-in", { status: 401 }, { kind: "signed-out" }],
    [
      "a long Retry-After",
      { status: 429, headers: { "retry-after": "600" } },
      { kind: "rate-limit" },
    ],
    [
      "a spent quota",
      error(429, { type: "insufficient_quota", code: "insufficient_quota" }),
      { kind: "usage-limit" },
    ],
    [
      "an overflow",
      error(400, { code: "context_length_exceeded", message: "Too long" }),
      { kind: "too-long" },
    ],
    ["a cut-off answer", { text: '{"action":', truncated: true }, { kind: "malformed" }],
    [
      "a Codex that is too old",
      { status: 400, body: { detail: "The 'x' model requires a newer version of Codex." } },
      { kind: "outdated", message: expect.stringContaining("Update") },
    ],
    [
      "a region that is not served",
      error(403, { message: "Country, region, or territory not supported" }),
      { kind: "not-allowed", message: expect.stringContaining("region") },
    ],
    [
      "a closed workspace",
      { status: 402, body: { detail: { code: "deactivated_workspace" } } },
      { kind: "not-allowed", message: expect.stringContaining("workspace") },
    ],
    [
      "a plan without Codex",
      error(429, { type: "usage_not_included" }),
      { kind: "not-allowed", message: expect.stringContaining("plan does not include") },
    ],
  ])("names %s without waiting out retries", async (_, reply, failure) => {
    const server = await serve(() => reply);
    useCodexHome(server.url);
    expect(await fails()).toMatchObject(failure);
    expect(server.requests.length).toBeLessThanOrEqual(
      "status" in reply && reply.status === 401 ? 3 : 1,
    );
  });

  test.each([1, 50])("gives the reset of a usage limit that is %i hours away", async (hours) => {
    const resetsAt = Math.floor(Date.now() / 1000) + hours * 3600;
    const server = await serve(() =>
      error(429, { type: "usage_limit_reached", resets_at: resetsAt }),
    );
    useCodexHome(server.url);
    const failure = await fails();
    expect(failure).toMatchObject({
      kind: "usage-limit",
      message: expect.stringContaining("resets"),
    });
    expect(Math.abs(Date.now() + failure!.retryAfterMs! - resetsAt * 1000)).toBeLessThan(120_000);
  });

  test.each([
    [400, "No", "rejected the request"],
    [400, "Unsupported value for reasoning.effort", "does not take the effort"],
    [403, "Blocked by your school", "network may filter"],
  ])("names a request that is rejected in both forms: %i %s", async (status, message, words) => {
    const server = await serve(() => error(status, { type: "invalid_request_error", message }));
    useCodexHome(server.url);
    expect(await fails()).toMatchObject({
      kind: "misconfigured",
      message: expect.stringContaining(words),
    });
    expect(server.requests).toHaveLength(2);
  });

  test("names being offline", async () => {
    useCodexHome(await closedAddress(), { provider: { request_max_retries: 0 } });
    expect(await fails()).toMatchObject({
      kind: "offline",
      message: expect.stringContaining("proxy"),
    });
  });

  test.each([true, false])(
    "names an untrusted certificate (own provider: %s)",
    async (builtInProvider) => {
      useCodexHome(await selfSignedAddress(), {
        builtInProvider,
        provider: { request_max_retries: 0 },
      });
      expect(await fails()).toMatchObject({
        kind: "offline",
        message: expect.stringContaining("CODEX_CA_CERTIFICATE"),
      });
    },
  );

  test("names a broken config.toml, and sends nothing", async () => {
    useCodexHome(await closedAddress(), { files: { "config.toml": "model = = 1" } });
    expect(await fails()).toMatchObject({
      kind: "misconfigured",
      message: expect.stringContaining("config.toml"),
    });
  });

  test("tells a missing Codex from a missing sign-in", async () => {
    const codexPath = join(temporaryFolder(), "codex");
    expect(await fails({ codexPath })).toMatchObject({
      kind: "not-installed",
      message: expect.stringContaining(codexPath),
    });
  });
});

test("app-server reports the fuller of the two allowances", async () => {
  const headers = {
    "x-codex-primary-used-percent": "12",
    "x-codex-primary-reset-at": "2000000000",
    "x-codex-secondary-used-percent": "87",
    "x-codex-secondary-reset-at": "2000500000",
  };
  useCodexHome((await serve(() => ({ json: answer, headers }))).url);
  expect(await disposedLater(createModel({ provider: "codex" })).ask(request())).toMatchObject({
    allowance: { usedPercent: 87, resetsAt: 2_000_500_000_000 },
  });
});
