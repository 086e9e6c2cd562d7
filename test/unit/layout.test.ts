import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const root = join(import.meta.dirname, "..", "..");

const pure = ["guard", "tutor", "learning", "classroom", "protocol"];
const adapters = ["models", "journal", "library", "checks", "report"];
const mayImport: Record<string, string[]> = {
  ...Object.fromEntries(pure.map((folder, index) => [folder, pure.slice(0, index)])),
  system: [],
  ...Object.fromEntries(adapters.map((folder) => [folder, [...pure, "system"]])),
  checks: [...pure, "system", "library"],
  recording: [...pure, "system", "checks"],
  engine: [...pure, "system", ...adapters, "recording"],
  lsp: [...pure, "system", "engine"],
  cli: [...pure, "system", ...adapters, "recording", "engine", "lsp", "console"],
  console: [...pure, "system", "engine"],
  jupyter: [...pure, "system", "models", "journal", "engine", "console"],
  extension: ["protocol", "system"],
  webview: ["protocol"],
};
const folders = Object.keys(mayImport);

/** Lints these files of `parent` with the project's own rules, and gives the ones that `rule` rejects. */
function rejected(files: Record<string, string>, rule: RegExp, parent = "src") {
  const project = mkdtempSync(join(tmpdir(), "layout-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  copyFileSync(join(root, ".oxlintrc.json"), join(project, ".oxlintrc.json"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, parent, name)), { recursive: true });
    writeFileSync(join(project, parent, name), text);
  }
  const oxlint = join(root, "node_modules", "oxlint", "bin", "oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json", parent], {
    cwd: project,
    encoding: "utf8",
  });
  return JSON.parse(stdout)
    .diagnostics.filter(({ code, severity }) => rule.test(code) && severity === "error")
    .map(({ filename }) => filename.replaceAll("\\", "/").replace("src/", ""))
    .toSorted();
}

const importing = (source: string) => `export { value } from "${source}";\n`;
const restricted = /no-restricted-imports|no-nodejs-modules/;

test("every folder in src has a row in the import table", () => {
  const entries = readdirSync(join(root, "src"), { withFileTypes: true });
  const present = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(folders).toEqual(expect.arrayContaining(present));
});

test.each([
  ["", "../"],
  ["nested/", "../../"],
])("lint rejects exactly the imports that the table forbids, from src/*/%s", (inner, up) => {
  const pairs = folders.flatMap((from) =>
    folders.map((to) => ({ from, to, file: `${from}/${inner}${to}.ts` })),
  );
  const files = Object.fromEntries(
    pairs.map(({ file, to }) => [file, importing(`${up}${to}${to === "engine" ? "" : "/x"}`)]),
  );
  const forbidden = pairs.filter(({ from, to }) => from !== to && !mayImport[from].includes(to));
  expect(rejected(files, restricted)).toEqual(forbidden.map(({ file }) => file).toSorted());
});

test.each([
  ["vscode", folders.filter((folder) => folder !== "extension")],
  ["node:fs", [...pure, "webview"]],
  ["child_process", [...pure, "webview"]],
  ["execa", [...pure, "webview"]],
  ["../engine/sessionManager", folders.filter((folder) => folder !== "engine")],
  ["../../prompts/tutor.md", []],
])("lint keeps %s where it belongs", (source, barred) => {
  const files = Object.fromEntries(folders.map((folder) => [`${folder}/a.ts`, importing(source)]));
  expect(rejected(files, restricted)).toEqual(barred.map((folder) => `${folder}/a.ts`).toSorted());
});

test("imports go one way: from bench to test to scripts", () => {
  const outer = ["bench", "test", "scripts"];
  const files = outer.flatMap((from) =>
    outer.map((to) => [`${from}/${to}.ts`, importing(`../${to}/x`)]),
  );
  expect(rejected(Object.fromEntries(files), restricted, ".")).toEqual([
    "scripts/bench.ts",
    "scripts/test.ts",
    "test/bench.ts",
  ]);
});

test("lint keeps the front ends away from a session", () => {
  const files = Object.fromEntries(
    ["cli", "lsp", "engine"].map((folder) => [`${folder}/a.ts`, importing("../tutor/session")]),
  );
  expect(rejected(files, restricted)).toEqual(["cli/a.ts", "lsp/a.ts"]);
});

test("lint rejects a cycle", () => {
  const files = {
    "tutor/a.ts": 'import { b } from "./b";\nexport const a = [b];\n',
    "tutor/b.ts": 'import { a } from "./a";\nexport const b = [a];\n',
    "tutor/bystander.ts": 'export { a } from "./a";\n',
  };
  expect(rejected(files, /no-cycle/)).toEqual(["tutor/a.ts", "tutor/b.ts"]);
});
