import { downloadEditor, hasDisplay } from "../editor/desktop.mjs";
import { python } from "./python.mjs";
import { tools } from "./tools.mjs";

const servedEditor = ["code-server", "chromium"];
const forOneLayer = ["ruff", "mypy", "code-server", "ollama"];
const forAnyTest = Object.keys(tools).filter((name) => !forOneLayer.includes(name));

const vitest = (name, options) => ({
  name,
  hasTests: true,
  listsSkippedTests: true,
  command: ({ countsFile, skipAll }) => [
    "vitest",
    "run",
    `--project=${name}`,
    "--reporter=default",
    "--reporter=json",
    `--outputFile.json=${countsFile}`,
    // Unit tests start no other programs, so they can have the core that Vitest would leave free.
    ...(name === "unit" ? ["--maxWorkers=100%"] : []),
    // No test has an empty name, so all are counted and none is run.
    ...(skipAll ? ["--testNamePattern=^$"] : []),
  ],
  ...options,
});

/**
 * The layers of `npm test`, in order. Nothing in a layer runs without the tools that it `needs`,
 * unless it finds a desktop editor to use instead. Single tests ask for those that it `mayUse`.
 */
export const layers = [
  { name: "format", command: () => ["prettier", "--check", "."] },
  { name: "lint", command: () => ["npm", "run", "--silent", "lint"] },
  { name: "types", command: () => ["npm", "run", "--silent", "types"] },
  { name: "python-lint", needs: ["ruff"], command: () => [python, "-m", "ruff", "check"] },
  {
    name: "python-types",
    needs: ["mypy"],
    command: () => [process.execPath, "scripts/testing/mypy.mjs"],
  },
  { name: "build", command: () => ["npm", "run", "--silent", "package"] },
  vitest("unit"),
  vitest("integration", { needsBuild: true, mayUse: forAnyTest }),
  {
    name: "host",
    hasTests: true,
    needsBuild: true,
    needs: servedEditor,
    findDesktop: async () => hasDisplay() && (await downloadEditor()),
    command: ({ countsFile, desktop }) => [
      process.execPath,
      "scripts/editor/hostSuite.mjs",
      `--counts=${countsFile}`,
      ...(desktop ? [`--desktop=${desktop.executable}`] : []),
    ],
  },
  vitest("editor", { needsBuild: true, needs: servedEditor, mayUse: forAnyTest }),
  vitest("local-model", { needsBuild: true, needs: ["ollama"] }),
];
