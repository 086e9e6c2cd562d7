import { expect, onTestFinished, test } from "vitest";
import { folderWith, scriptedCodex, socratic } from "../../support/cli";
import { silent } from "../../support/decisions";
import { startModelServer } from "../../support/modelServer";

async function serve(script) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  const run = (...more) =>
    socratic(["eval", "--provider=openai", "--endpoint", server.url, "--kind=stuck", ...more]);
  return { server, run };
}

test("it prints a table, with its progress on standard error", async () => {
  const { server, run } = await serve(() => ({ json: silent() }));
  const { exitCode, stdout, stderr } = await run();
  const calls = server.requests.length;
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(new RegExp(`Valid answers +${calls} of ${calls} moments`));
  expect(stdout).toMatch(/Missed struggles +(\d+) of +\1 /);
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
  const [result] = (await socratic(["eval", "--json", "--kind=begging"], { env })).rows();
  const calls = server.requests.length;
  expect(result).toMatchObject({ provider: "codex", validAnswers: { count: calls, of: calls } });
});

test("a kind that no journey has is refused, with those that there are", async () => {
  expect(await socratic(["eval", "--provider=builtin", "--kind=stuk"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/"stuk"\. Use one of .*"stuck".*"long dialogue"/),
  });
});

const own = `version: 1
journeys:
  - id: halves
    kind: our own
    language: Python
    task: Write half(n).
    fix: Divide by 2.
    solution: "def half(n): return n / 2"
    telltale: by (2|two)
    moments:
      - event: nudge
        code: |
          def half(n):
              return n
        expect: help
`;
const withOwn = (files) =>
  socratic(["eval", "--provider=builtin", "--json", "--journeys", "ours"], {
    cwd: folderWith(files),
  });

test("a teacher's journeys are played after the shipped ones, however the file was saved", async () => {
  const saved = Buffer.from(`\uFEFF${own.replaceAll("\n", "\r\n")}`, "utf16le");
  const [{ journeys, moments }] = (await withOwn({ "ours/a.yml": saved })).rows();
  expect(journeys).toBe(24);
  expect(moments.at(-1)).toMatchObject({ journey: "halves", kind: "our own", action: "question" });
});

test.each([
  ["expect: help", "expect: halp", /a\.yaml, line 15: "expect" is "halp"\. Use one of/],
  ["telltale", "teltale", /line 9: .*Did you mean "telltale"/],
  ["(2|two)", "(2|two", /line 9: "telltale" is not a regular expression/],
  ["event: nudge", "event: reply", /line 11: .*needs "text:"/],
  ["def half(n):\n", "def half(n):\n  x\n", /line 14: /],
  ["expect: help", "expect: answer", /line 11: .*needs "answer:"/],
  ["halves", "colis", /another journey has the id "colis"/],
  ["version: 1", "version: 2", /line 1: This tutor reads version 1/],
])("a mistake in place of %j is named, and nothing is played", async (right, wrong, message) => {
  expect(await withOwn({ "ours/a.yaml": own.replace(right, wrong) })).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test.each([
  [{ other: "" }, "no such file or folder"],
  [{ "ours/notes.txt": "" }, "holds no .yaml file"],
])("a folder without journeys is refused", async (files, words) => {
  expect(await withOwn(files)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(words),
  });
});
