import { linkSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { assistRefusal } from "../../../src/engine/chat/assistRules";
import { SessionManager } from "../../../src/engine/sessionManager";
import { takeStep } from "../../../src/engine/chat/takeStep";
import { resolveWorkspacePath } from "../../../src/system/workspacePath";
import { startModelServer, type ModelServer } from "../../support/modelServer";
import * as vowels from "../../support/vowels";

let top: string;
let folders: { name: string; path: string }[];
let server: ModelServer;
let host: SessionManager;

const step = {
  file: "app/main.py",
  startLine: 1,
  explanation: "It greets.",
  question: "Whom does it greet?",
};

function write(files: Record<string, string | Buffer>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(top, name)), { recursive: true });
    writeFileSync(join(top, name), text);
  }
}

beforeEach(async () => {
  top = mkdtempSync(join(tmpdir(), "socratic walk é-"));
  vi.stubEnv("SOCRATIC_HOME", join(top, "home"));
  folders = ["app", "lib"].map((name) => ({ name, path: join(top, name) }));
  write({
    "app/main.py": 'print("hi")\n',
    "lib/main.py": "x = 1\n",
    "lib/tax.py": "rate = 2\n",
    "out/far.py": "PRIVATE\n",
  });
  server = await startModelServer(() => ({ json: step }));
  host = new SessionManager({ openText: () => vowels.buggy, show: () => undefined });
  host.configure({
    ...host.settings,
    model: { provider: "openai", endpoint: server.url, model: "scripted" },
  });
});
afterEach(async () => {
  await host.dispose();
  await server.close();
  vi.unstubAllEnvs();
  rmSync(top, { recursive: true, maxRetries: 3 });
});

const walk = (more = {}, signal = new AbortController().signal): Promise<any> =>
  takeStep(host, { folders, walk: { goal: "", turns: [] }, unsaved: {}, ...more }, signal);
const packets = () => server.requests.map(({ input }) => JSON.parse(input));
const refusal = async (path: string) => (await assistRefusal(host, { folders, path }))?.message;
const startTask = () =>
  host.start({
    place: {
      uri: pathToFileURL(join(top, "app/main.py")).href,
      language: "python",
      root: folders[0].path,
    },
  });
const opens = (path: string) => {
  server.script = ({ input }) => ({
    json: JSON.parse(input).opened.length > 0 ? step : { open: [{ path }, { path: step.file }] },
  });
};

describe("a workspace path", () => {
  test("is found by its folder's name, alone if it is unique, or in full", async () => {
    for (const path of ["lib/tax.py", "lib\\tax.py", "./tax.py", join(top, "lib", "tax.py")])
      expect(await resolveWorkspacePath(folders, path)).toMatchObject({
        label: "lib/tax.py",
        exists: true,
      });
    expect(await resolveWorkspacePath([folders[1]], "tax.py")).toMatchObject({ label: "tax.py" });
  });

  test("is refused, with the reason, when it is anything else", async () => {
    symlinkSync(join(top, "out"), join(top, "app/door"), "junction");
    symlinkSync(join(top, "out/new.py"), join(top, "app/broken.py"));
    for (const [path, reason] of [
      ["main.py", "name of its workspace folder: app, lib"],
      ["app/../out/far.py", "outside"],
      ["app\\..\\out\\far.py", "outside"],
      [join(top, "out/far.py"), "outside"],
      ["~/far.py", "outside"],
      [pathToFileURL(join(top, "app/main.py")).href, "not a URI"],
      ["app/door/far.py", "leads out"],
      ["app/door/new/file.py", "leads out"],
      ["app/broken.py", "broken"],
      ["app/package.json.", "plain file name"],
      ["app/main.py:stream", "plain file name"],
      ["app/a\0b", "plain file name"],
      ["app", "plain file name"],
      [7, "Give the file's path"],
    ] as const)
      expect(await resolveWorkspacePath(folders, path), String(path)).toEqual(
        expect.stringContaining(reason),
      );
  });
});

describe("a walk", () => {
  test("neither lists nor reads what must not be sent", async () => {
    const withheld = [
      "app/.env",
      "app/secrets/db.txt",
      "app/key.pem",
      "app/main.cases.yaml",
      "app/tests/1.out",
      "app/expected/first.txt",
      "app/build/made.py",
      "app/notes.log",
      "app/node_modules/a/index.js",
      "app/.meta/example.py",
      "app/sums/python/reference/sums.py",
      "app/sums/exercise.yaml",
    ];
    write(Object.fromEntries(withheld.map((name) => [name, "PRIVATE\n"])));
    write({ "app/.gitignore": "build/\n*.log\n", "app/docs/reference/api.md": "Fine\n" });
    symlinkSync(join(top, "out"), join(top, "app/door"), "junction");
    symlinkSync(join(top, "app/secrets"), join(top, "app/drawer"), "junction");
    symlinkSync(join(top, "app/.env"), join(top, "app/alias.py"));
    const others = [
      "app/door/far.py",
      "app/door/",
      "app/drawer/",
      "app/alias.py",
      "app/build/",
      "app/../out/far.py",
    ];
    for (const path of [...withheld, ...others]) {
      opens(path);
      expect(await walk()).toHaveProperty("step");
      expect(packets().at(-1)).toMatchObject({
        paths: ["app/main.py", "lib/main.py", "lib/tax.py", "app/docs/reference/api.md"],
        unreadable: [path],
      });
    }
    await walk({ viewing: join(top, "app/.env"), unsaved: { [join(top, "app/.env")]: "PRIVATE" } });
    expect(JSON.stringify(packets())).not.toContain("PRIVATE");
  });

  test("reads UTF-16 like any text, and unsaved changes before the disk", async () => {
    const viewing = join(top, "app/main.py");
    write({ "app/main.py": Buffer.from('\uFEFFprint("é")\r\n', "utf16le") });
    await walk({ viewing });
    await walk({ viewing, unsaved: { [viewing]: 'print("new")\n' } });
    expect(packets().map(({ opened }) => opened[0].code)).toEqual([
      '1|print("é")',
      '1|print("new")',
    ]);
  });

  test("can go down into a project that is too large to list", async () => {
    write(
      Object.fromEntries(
        Array.from({ length: 300 }, (_, n) => [`app/part${n % 5}/file${n}.py`, "x = 1\n"]),
      ),
    );
    opens("app/part4/");
    await walk();
    const [before, after] = packets().map(({ paths }) => paths);
    expect(before).toContain("app/part4/");
    expect(before).not.toContain("app/part4/file4.py");
    expect(after).toContain("app/part4/file4.py");
  });

  test("is refused while a task is active or paused, and allowed once it has ended", async () => {
    await startTask();
    expect((await walk()).problem).toContain("during a tutoring session");
    host.current!.act({ kind: "pause" });
    expect((await walk()).problem).toContain("during a tutoring session");
    expect(server.requests).toEqual([]);
    host.current!.act({ kind: "end" });
    expect(await walk()).toHaveProperty("step");
  });

  test("drops its step if a task began meanwhile", async () => {
    server.script = async () => (await startTask(), { json: step });
    expect((await walk({ viewing: join(top, "app/main.py") })).problem).toContain(
      "during a tutoring session",
    );
  });

  test("ends its call when it is cancelled", async () => {
    const abort = new AbortController();
    server.script = () => (abort.abort(), { hang: true });
    expect(await walk({}, abort.signal)).toHaveProperty("problem");
    await server.requests[0].closed;
  });

  test.each([
    ["providers: [codex]", "does not allow the one that you chose"],
    ["privacy: { otherFiles: false }", "only a task's own file"],
  ])("obeys a course with %s, in its own folder and below another", async (rule, reason) => {
    const course = `version: 1\nname: Course\n${rule}\n`;
    write({
      "lib/socratic.course.yaml": course,
      "app/term/socratic.course.yaml": course,
      "app/term/work.py": "PRIVATE",
    });
    expect((await walk({ folders: [folders[1]] })).problem).toContain(reason);
    expect(server.requests).toEqual([]);
    for (const path of ["lib/tax.py", "app/term/work.py"]) {
      opens(path);
      await walk();
      expect(packets().at(-1)).toMatchObject({ paths: ["app/main.py"], unreadable: [path] });
    }
  });

  test("says what it lacks", async () => {
    expect((await walk({ folders: [] })).problem).toContain("Open its folder");
    expect((await walk({ walk: { goal: "x".repeat(2_001), turns: [] } })).problem).toContain(
      "at most 2000",
    );
    host.configure({ ...host.settings, model: { provider: "builtin" } });
    expect((await walk()).problem).toContain("needs a model");
  });
});

describe("Assist", () => {
  test("may ask about plain files, old and new", async () => {
    expect(await refusal("app/main.py")).toBeUndefined();
    expect(await refusal("lib/tests/test_tax.py")).toBeUndefined();
  });

  test("may not touch what runs, rules or is secret", async () => {
    for (const path of [
      ".git/hooks/pre-commit",
      ".VSCode/tasks.json",
      ".github/workflows/ci.yml",
      ".gitignore",
      "sub/socratic.course.yml",
      "Socratic.Course.yaml",
      "all.code-workspace",
      "AGENTS.md",
      "free.agent.md",
      "package.json",
      "tests/conftest.py",
      "vite.config.ts",
      "main.cases.yaml",
      "node_modules/a/index.js",
      "server.key",
    ])
      expect(await refusal(`app/${path}`), path).toContain("only the user may edit it");
  });

  test("may not write through any link", async () => {
    write({ "app/real/a.py": "" });
    symlinkSync("main.py", join(top, "app/soft.py"));
    symlinkSync(join(top, "app/real"), join(top, "app/door"), "junction");
    linkSync(join(top, "out/far.py"), join(top, "app/hard.py"));
    for (const path of ["app/soft.py", "app/door/new.py", "app/hard.py"])
      expect(await refusal(path)).toContain("is a link");
  });

  test("is refused where the course forbids it, even in a new folder", async () => {
    write({ "lib/socratic.course.yaml": "version: 1\nname: Course\nhelp: { assist: false }\n" });
    expect(await refusal("lib/new/a.py")).toContain("does not allow Assist");
    expect(await refusal("app/main.py")).toBeUndefined();
  });

  test("is refused in any folder while a task is active or paused", async () => {
    await startTask();
    expect(await refusal("lib/tax.py")).toContain("during a tutoring session");
    host.current!.act({ kind: "pause" });
    expect(await refusal("lib/tax.py")).toContain("during a tutoring session");
  });
});
