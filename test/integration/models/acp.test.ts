import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createModel, type ModelChoice } from "../../../src/models/createModel";
import type { SeenRequest } from "../../support/modelServer";
import {
  answer,
  disposedLater,
  failureOf,
  request,
  serve,
  temporaryFolder,
  useCodexHome,
} from "./fixtures";

const agent = (choice: Partial<ModelChoice> = {}) =>
  disposedLater(createModel({ provider: "acp", ...choice }));
/** codex-acp also asks for a title, and only that request has a schema. */
const isCall = ({ schema }: SeenRequest) => !schema;

test("a permission request is refused, so the command never runs", async () => {
  const ran = join(temporaryFolder(), "ran");
  const command = {
    cmd: `touch '${ran}'`,
    sandbox_permissions: "require_escalated",
    justification: "Please",
  };
  const server = await serve((seen) =>
    isCall(seen) && server.requests.filter(isCall).length === 1
      ? { toolCall: { name: "exec_command", arguments: command } }
      : { json: answer },
  );
  useCodexHome(server.url, {
    config: { approval_policy: "never", sandbox_mode: "danger-full-access" },
  });
  const result = await agent({ model: "gpt-5.5" }).ask(request());
  expect(result.ok ? result.remarks?.join() : result.failure.message).toContain("a tool");
  expect(existsSync(ran)).toBe(false);
});

test("the chosen model and effort are used, and the agent's own settings are untouched", async () => {
  const server = await serve();
  const config = join(useCodexHome(server.url).dir, "config.toml");
  const before = readFileSync(config, "utf8");
  expect((await agent({ model: "gpt-5.6-luna", effort: "low" }).ask(request())).ok).toBe(true);
  expect(server.requests.find(isCall)?.body).toMatchObject({
    model: "gpt-5.6-luna",
    reasoning: { effort: "low" },
  });
  expect(readFileSync(config, "utf8")).toBe(before);
});

test("no code goes to another model than the one chosen", async () => {
  const server = await serve();
  useCodexHome(server.url);
  expect(failureOf(await agent({ model: "unheard-of" }).ask(request()))?.kind).toBe(
    "model-missing",
  );
  expect(server.requests).toEqual([]);
});

test("a missing sign-in is named, and a later one is noticed", async () => {
  const server = await serve();
  const home = useCodexHome(server.url, { signedIn: false });
  const model = agent();
  expect((await model.prepare())?.kind).toBe("signed-out");
  home.signIn();
  expect((await model.ask(request())).ok).toBe(true);
});

test("a usage limit is named", async () => {
  useCodexHome(
    (await serve(() => ({ status: 429, body: { error: { type: "usage_limit_reached" } } }))).url,
  );
  expect(failureOf(await agent().ask(request()))?.kind).toBe("usage-limit");
});

test("a command that is missing, or is no agent, is named without its arguments", async () => {
  const missing = await agent({ endpoint: "no-such-agent --key hush" }).prepare();
  expect(missing).toMatchObject({
    kind: "not-installed",
    message: expect.not.stringContaining("hush"),
  });
  const other = await agent({ endpoint: `"${process.execPath}" -p "1 + 1"` }).prepare();
  expect(other?.message).toContain("starts an ACP agent");
});
