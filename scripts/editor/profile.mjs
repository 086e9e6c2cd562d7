import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { projectPath } from "../lib/project.mjs";

const quietSettings = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.tips.enabled": false,
  "extensions.ignoreRecommendations": true,
  "remote.autoForwardPorts": false,
  "telemetry.telemetryLevel": "off",
  "git.openRepositoryInParentFolders": "never",
};

/** Without these, a script run from an editor's terminal would talk to that editor. */
export const outsideAnyEditor = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(VSCODE_|CODE_SERVER_|ELECTRON_RUN_AS_NODE$)/.test(name))
    .map((name) => [name, undefined]),
);

export function writeFile(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** An editor profile and workspace under `folder`. Settings that exist already are kept. */
export function createProfile(folder, settings = {}) {
  const [userData, extensions, workspace] = ["data", "extensions", "workspace"].map((name) => {
    mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });
    return join(folder, name);
  });
  const settingsFile = join(userData, "User", "settings.json");
  if (!existsSync(settingsFile)) {
    writeFile(settingsFile, JSON.stringify({ ...quietSettings, ...settings }, null, 2));
  }
  // A served editor counts as remote, and reads settings of `machine` scope from here alone.
  const machineSettingsFile = join(userData, "Machine", "settings.json");
  const args = [`--user-data-dir=${userData}`, `--extensions-dir=${extensions}`];
  // Marked as started from a terminal, the editor keeps our PATH over that of a login shell.
  const env = { ...outsideAnyEditor, VSCODE_CLI: "1" };
  return { folder, userData, extensions, workspace, machineSettingsFile, args, env };
}

/** A throwaway profile whose homes are empty folders, out of reach of real sign-ins and journals. */
export function createTestProfile(settings) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "socratic-")));
  const profile = createProfile(folder, settings);
  const [home, socraticHome, codexHome] = ["home", "socratic", "codex"].map((name) => {
    mkdirSync(join(folder, name));
    return join(folder, name);
  });
  const env = {
    ...profile.env,
    PATH: projectPath,
    HOME: home,
    USERPROFILE: home,
    XDG_CONFIG_HOME: join(home, ".config"),
    XDG_DATA_HOME: join(home, ".local", "share"),
    SOCRATIC_HOME: socraticHome,
    CODEX_HOME: codexHome,
    CODEX_API_KEY: undefined,
    OPENAI_API_KEY: undefined,
  };
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return { ...profile, env, remove };
}
