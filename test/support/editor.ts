import { cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../scripts/editor/browser.mjs";
import { installExtensions, serveEditor } from "../../scripts/editor/codeServer.mjs";
import { createTestProfile, writeFile } from "../../scripts/editor/profile.mjs";
import { vsix } from "../../scripts/lib/project.mjs";
import { python } from "../../scripts/testing/python.mjs";
import { patience, until } from "./editor/until";
import { EditorWindow } from "./editor/window";

export { notebookFile } from "./editor/notebook";
export { EditorWindow, until };

/** Runs notebook cells in a real ipykernel. */
export const kernelExtension = join(import.meta.dirname, "editor", "kernelExtension");
/** Offers `vscode.lm` the model `loopback/scripted`, which posts to SOCRATIC_TEST_LM_URL. */
export const modelExtension = join(import.meta.dirname, "editor", "modelExtension");
export const codeRunnerExtension = join(import.meta.dirname, "editor", "codeRunnerExtension");

export interface EditorOptions {
  /** Workspace files, by relative path. */
  files?: Record<string, string | Uint8Array>;
  settings?: Record<string, unknown>;
  /** Added to the editor's environment. An undefined value unsets a variable. */
  env?: Record<string, string | undefined>;
  /** Folders of unpacked extensions, or VSIX files, to install beside the project's own. */
  extensions?: string[];
  /** `false` opens the workspace in Restricted Mode. */
  trust?: boolean;
}

export type Editor = Awaited<ReturnType<typeof launchEditor>>;

/** Typed keys arrive unchanged, nothing pops up over them, and the terminal's text is readable. */
const testSettings = {
  "editor.quickSuggestions": { other: "off", comments: "off", strings: "off" },
  "editor.suggestOnTriggerCharacters": false,
  "editor.parameterHints.enabled": false,
  "editor.autoIndent": "none",
  "editor.autoClosingBrackets": "never",
  "editor.autoClosingQuotes": "never",
  "editor.minimap.enabled": false,
  "editor.cursorBlinking": "solid",
  "files.autoSave": "off",
  "security.workspace.trust.startupPrompt": "never",
  "terminal.integrated.gpuAcceleration": "off",
  "terminal.integrated.defaultProfile.linux": "bash",
  "terminal.integrated.initialHint": false,
  "terminal.integrated.localEchoEnabled": "off",
  "workbench.editor.enablePreview": false,
  "workbench.editor.empty.hint": "hidden",
  // A view or terminal that finishes loading takes focus, which would close the palette.
  "workbench.quickOpen.closeOnFocusLost": false,
  "workbench.reduceMotion": "on",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
};

/**
 * Opens a real VS Code, with the packaged extension in a clean profile, and gives its first
 * window. HOME, CODEX_HOME and SOCRATIC_HOME are empty folders unless `env` says otherwise.
 */
export async function launchEditor(options: EditorOptions = {}) {
  const { files = {}, settings, env, extensions = [], trust = true } = options;
  if (!existsSync(vsix)) throw new Error(`${vsix} is missing. Run \`npm run package\` first.`);
  const profile = createTestProfile({ ...testSettings, ...settings });
  writeFile(profile.machineSettingsFile, JSON.stringify(settings ?? {}));
  Object.assign(profile.env, { SOCRATIC_TEST_KERNEL_PYTHON: python }, env);

  let server: Awaited<ReturnType<typeof serveEditor>> | undefined;
  let browser: Browser | undefined;
  const close = async () => {
    // The server goes first: a process orphaned by a closing window could no longer be found.
    try {
      await server?.stop();
    } finally {
      server = undefined;
      await browser?.close();
      profile.remove();
    }
  };

  try {
    const path = (name: string) => join(profile.workspace, name);
    for (const [name, content] of Object.entries(files)) writeFile(path(name), content);
    const packages = extensions.filter((source) => source.endsWith(".vsix"));
    for (const folder of extensions.filter((source) => !packages.includes(source))) {
      cpSync(folder, join(profile.extensions, basename(folder)), { recursive: true });
    }
    await installExtensions(profile, [vsix, ...packages]);
    server = await serveEditor(profile, { askForTrust: !trust });
    browser = await launchBrowser();
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.setDefaultTimeout(patience);
    // tsx, which runs the benchmarks, wraps the functions that it sends to the page in this.
    await context.addInitScript("globalThis.__name ??= (value) => value");

    const url = server.url();
    const openWindow = async () => {
      const window = new EditorWindow(await context.newPage(), profile);
      await window.load(url);
      return window;
    };
    return Object.assign(await openWindow(), {
      workspace: profile.workspace,
      socraticHome: profile.env.SOCRATIC_HOME,
      codexHome: profile.env.CODEX_HOME,
      /** The editor's server: everything that an extension starts descends from it. */
      pid: server.pid as number,
      readFile: (name: string) => readFileSync(path(name), "utf8"),
      storedSettings: () => readFileSync(profile.machineSettingsFile, "utf8"),
      writeFile: (name: string, content: string | Uint8Array) => writeFile(path(name), content),
      /** Another window on the same workspace and profile, with its own extension host. */
      openWindow,
      close,
    });
  } catch (error) {
    await close();
    throw error;
  }
}
