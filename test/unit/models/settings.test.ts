import { expect, test } from "vitest";
import { agentName, commandWords } from "../../../src/models/acp/command";
import { baseUrlOf } from "../../../src/models/address";
import { successorOf } from "../../../src/models/codex/catalogue";
import { trimmedEnvironment } from "../../../src/system/environment";

test.each([
  ["localhost:11434", "http://localhost:11434/v1"],
  [" http://[::1]:8080/ ", "http://[::1]:8080/v1"],
  ["school.invalid/api/", "https://school.invalid/api"],
  ["https://school.invalid/v1/chat/completions?v=2", "https://school.invalid/v1?v=2"],
  ["https://me:hush@school.invalid", undefined],
  ["ftp://school.invalid", undefined],
  ["", undefined],
])("the endpoint %j means %s", (typed, meant) => {
  expect(baseUrlOf(typed)?.href).toBe(meant);
});

test("an agent's command keeps quoted spaces and Windows backslashes", () => {
  const command = '"C:\\Program Files\\agent.exe" --acp $HOME';
  expect(commandWords(command)).toEqual(["C:\\Program Files\\agent.exe", "--acp", "$HOME"]);
  expect(agentName(command)).toBe("agent.exe");
});

test("a model that has left the catalogue is succeeded by the newest of its family", () => {
  const catalogue = ["gpt-8-sol", "gpt-7-luna", "gpt-6-luna"].map((slug) => ({
    slug,
    visibility: "list",
  }));
  expect(successorOf("gpt-5.6-luna", catalogue)).toBe("gpt-7-luna");
  expect(successorOf("gpt-7-luna", catalogue)).toBeUndefined();
  expect(successorOf("school-model", catalogue)).toBeUndefined();
});

test("proxy and certificate variables survive trimming, and secrets do not", () => {
  const names =
    "Path SystemRoot HOME https_proxy NO_PROXY SSL_CERT_FILE NODE_EXTRA_CA_CERTS CODEX_CA_CERTIFICATE SCHOOL_KEY";
  const kept = Object.fromEntries(names.split(" ").map((name) => [name, "1"]));
  const dropped = {
    GITHUB_TOKEN: "1",
    OPENAI_API_KEY: "1",
    NODE_OPTIONS: "1",
    ELECTRON_RUN_AS_NODE: "1",
  };
  expect(trimmedEnvironment(["SCHOOL_KEY"], { ...kept, ...dropped })).toEqual(kept);
});
