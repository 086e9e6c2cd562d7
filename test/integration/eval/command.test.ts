import { expect, onTestFinished, test } from "vitest";
import { scriptedCodex, socratic } from "../../support/cli";
import { silent } from "../../support/decisions";
import { startModelServer } from "../../support/modelServer";

async function serve(script) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  const run = (...more) =>
    socratic(["eval", "--provider=openai", "--endpoint", server.url, ...more]);
  return { server, run };
}

test("it prints a table, with its progress on standard error", async () => {
  const { server, run } = await serve(() => ({ json: silent() }));
  const { exitCode, stdout, stderr } = await run();
  const calls = server.requests.length;
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(new RegExp(`Valid answers +${calls} of ${calls} moments`));
  expect(stdout).toMatch(/Missed struggles +(\d+) of \1 /);
  expect(stdout).toContain(`${20 * calls} out, over ${calls} calls`);
  expect(stderr).toMatch(/Journeys \[#+\] (\d+)\/\1$/);
});

test("a model that answers in prose is scored, in JSON too", async () => {
  const { server, run } = await serve(() => ({ text: "Happy to help!" }));
  const { exitCode, stdout } = await run("--json");
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout).validAnswers).toEqual({ count: 0, of: server.requests.length });
});

test("after a rate limit it waits as long as it was told, and counts the lost moment", async () => {
  const times: number[] = [];
  const { run } = await serve(() =>
    times.push(performance.now()) === 2
      ? { status: 429, headers: { "retry-after": "1" } }
      : { json: silent() },
  );
  const { validAnswers } = JSON.parse((await run("--json")).stdout);
  expect(validAnswers.of - validAnswers.count).toBe(1);
  expect(times[2] - times[1]).toBeGreaterThan(900);
});

test("a server that is not running gives its message and no score", async () => {
  const { server, run } = await serve(() => ({ json: silent() }));
  await server.close();
  const { exitCode, stdout, stderr } = await run();
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
  expect(stderr).toMatch(/^socratic: .*127\.0\.0\.1/);
});

test("a rejected key costs one call", async () => {
  const { server, run } = await serve(() => ({ status: 401 }));
  const { exitCode, stdout, stderr } = await run();
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
  expect(stderr).toMatch(/socratic: .*key/);
  expect(server.requests).toHaveLength(1);
});

test("with no options it scores Codex", async () => {
  const { server, env } = await scriptedCodex(() => silent());
  const [result] = (await socratic(["eval", "--json"], { env })).rows();
  const calls = server.requests.length;
  expect(result).toMatchObject({ provider: "codex", validAnswers: { count: calls, of: calls } });
});
