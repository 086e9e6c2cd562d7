import { mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import {
  describeDestination,
  discoverModels,
  listEndpointModels,
} from "../../../src/models/discover";
import { findProgram } from "../../../src/system/findProgram";
import {
  closedAddress,
  serve,
  stubEnv,
  temporaryFolder,
  useCodexHome,
  windows,
  writeProgram,
} from "./fixtures";

test("lists Codex's models, servers that answer and installed agents, and sends no request", async () => {
  const server = await serve();
  useCodexHome(server.url, { builtInProvider: true });
  const found = await discoverModels({ localEndpoints: [await closedAddress(), server.url] });
  const here = `a server on this machine (${new URL(server.url).host})`;
  expect(found[0]).toEqual({
    provider: "codex",
    model: "gpt-5.6-luna",
    label: "gpt-5.6-luna (Codex)",
    destination: `${here}, as set in your Codex settings`,
  });
  expect(found.map(({ model }) => model)).toContain("gpt-6-luna");
  expect(found.map(({ model }) => model)).not.toContain("codex-auto-review");
  expect(found.filter(({ provider }) => provider === "openai")).toMatchObject([
    { model: "scripted", endpoint: server.url, destination: here },
  ]);
  expect(found.map(({ endpoint }) => endpoint)).toContain("codex-acp");
  expect(server.requests).toEqual([]);
});

test.skipIf(windows)("starts Gemini CLI with its present flag", async () => {
  const PATH = temporaryFolder();
  writeProgram(join(PATH, "gemini"), "");
  stubEnv({ PATH });
  const found = await discoverModels({ codexPath: join(PATH, "gone"), localEndpoints: [] });
  expect(found.map(({ endpoint }) => endpoint)).toContain("gemini --acp");
});

test("offers a configured provider's own model, and says what stands in the way", async () => {
  useCodexHome(await closedAddress(), { signedIn: false, config: { model: "school-model" } });
  const codex = async (codexPath?: string) =>
    (await discoverModels({ codexPath, localEndpoints: [] })).filter(
      ({ provider }) => provider === "codex",
    );
  expect(await codex()).toMatchObject([
    { model: "school-model", problem: expect.stringContaining("codex login") },
  ]);
  expect(await codex(join(temporaryFolder(), "gone"))).toMatchObject([
    { problem: expect.stringContaining("no Codex program") },
  ]);
});

test("lists an endpoint's models, or says why not", async () => {
  expect(await listEndpointModels((await serve()).url)).toEqual({ ok: true, models: ["scripted"] });
  expect(await listEndpointModels(await closedAddress())).toMatchObject({
    failure: { kind: "offline" },
  });
  expect(await listEndpointModels("not an address")).toMatchObject({
    failure: { kind: "misconfigured" },
  });
});

test("says where code would go, without the secrets in an address", () => {
  useCodexHome("", { files: { "config.toml": "" } });
  expect(describeDestination({ provider: "codex" })).toContain("OpenAI");
  useCodexHome("", {
    files: { "config.toml": '\uFEFFopenai_base_url = "https://school.invalid/hush"\r\n' },
  });
  expect(describeDestination({ provider: "codex" })).toBe(
    "the server at school.invalid, as set in your Codex settings",
  );
  const openai = (endpoint: string, model?: string) =>
    describeDestination({ provider: "openai", endpoint, model });
  expect(openai("http://localhost.school.invalid/v1?key=hush")).toBe(
    "the server at localhost.school.invalid, unencrypted",
  );
  expect(openai("localhost:11434", "big:120b-cloud")).toContain("cloud");
});

test.skipIf(windows)(
  "finds a program that nvm installed, but none through a relative PATH",
  async () => {
    const HOME = temporaryFolder();
    const [, newest] = ["v9.1.0", "v22.1.0"].map((version) => {
      const bin = join(HOME, ".nvm/versions/node", version, "bin");
      mkdirSync(bin, { recursive: true });
      return writeProgram(join(bin, "some-agent"), "");
    });
    const planted = temporaryFolder();
    writeProgram(join(planted, "some-agent"), "");
    stubEnv({ HOME, PATH: relative(".", planted) });
    expect(await findProgram("some-agent")).toBe(newest);
  },
);
