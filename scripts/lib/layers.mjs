import { ensureBrowser } from "../editor/browser.mjs";
import { ensureCodeServer } from "../editor/codeServer.mjs";
import { downloadEditor, hasDisplay } from "../editor/desktop.mjs";
import { ensureKernel } from "../editor/kernel.mjs";
import { run } from "./programs.mjs";
import { SetupError } from "./project.mjs";

const node = process.execPath;

async function prepareWith(command, what) {
  const { status } = await run(command);
  if (status !== 0) throw new SetupError(`${what} could not be installed; the cause is above.`);
}

const ensureCheckTools = () => prepareWith([node, "scripts/test-tools.mjs"], "The checks' tools");

async function ensureServedEditor() {
  await ensureCodeServer();
  await ensureBrowser();
}

const vitest = (name, options) => ({
  name,
  hasTests: true,
  command: (countsFile) => [
    "vitest",
    "run",
    `--project=${name}`,
    "--reporter=default",
    "--reporter=json",
    `--outputFile.json=${countsFile}`,
  ],
  ...options,
});

/**
 * The layers of `npm test`, in order. `prepare` may use the network, and throws a SetupError when
 * the layer cannot run here. `command` is given a file for its counts, and what `prepare` gave.
 */
export const layers = [
  { name: "format", command: () => ["prettier", "--check", "."] },
  { name: "lint", command: () => ["npm", "run", "--silent", "lint"] },
  { name: "types", command: () => ["npm", "run", "--silent", "types"] },
  { name: "build", command: () => ["npm", "run", "--silent", "package"] },
  vitest("unit"),
  vitest("integration", {
    needsBuild: true,
    prepare: async () => {
      await ensureCheckTools();
      await ensureBrowser();
      await prepareWith([node, "scripts/other-editors.mjs"], "tmux, Neovim and Helix");
    },
  }),
  {
    name: "host",
    hasTests: true,
    needsBuild: true,
    prepare: async () => (hasDisplay() && (await downloadEditor())) || ensureServedEditor(),
    command: (countsFile, desktop) => [
      node,
      "scripts/editor/hostSuite.mjs",
      `--counts=${countsFile}`,
      ...(desktop ? [`--desktop=${desktop.executable}`] : []),
    ],
  },
  vitest("editor", {
    mayTryTwice: true,
    needsBuild: true,
    prepare: async () => {
      await ensureServedEditor();
      await ensureKernel();
    },
  }),
  vitest("local-model", {
    needsBuild: true,
    prepare: () => prepareWith([node, "scripts/localModel.mjs", "prepare"], "The local model"),
  }),
];
