import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isAtLeast } from "../lib/nodeVersion.mjs";
import { findPrograms, must, run } from "../lib/programs.mjs";
import { cache, manifest, say, vsix } from "../lib/project.mjs";
import { outsideAnyEditor } from "./profile.mjs";

export function hasDisplay() {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  return process.platform === "linux" ? Boolean(DISPLAY || WAYLAND_DISPLAY) : !SSH_CONNECTION;
}

function usualPlaces() {
  const macApp = "Applications/Visual Studio Code.app/Contents/Resources/app/bin/code";
  const { LOCALAPPDATA = homedir(), ProgramFiles = homedir() } = process.env;
  const places = {
    darwin: ["/", homedir()].map((folder) => join(folder, macApp)),
    win32: [join(LOCALAPPDATA, "Programs"), ProgramFiles].map((folder) =>
      join(folder, "Microsoft VS Code", "bin", "code.cmd"),
    ),
  };
  return places[process.platform] ?? ["/usr/share/code/bin/code", "/snap/bin/code"];
}

/** Over SSH, in containers and in WSL, `code` only relays to a window elsewhere, in its profile. */
function isRemoteShim(program) {
  const path = realpathSync(program);
  const windowsFromWsl = process.env.WSL_DISTRO_NAME && path.startsWith("/mnt/");
  return windowsFromWsl || /[\\/]remote-cli[\\/]/.test(path);
}

const launcherEnv = { ...outsideAnyEditor, DONT_PROMPT_WSL_INSTALL: "1" };
// Electron refuses to run as root with its sandbox on.
const rootArgs = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** The launcher of an installed VS Code that is new enough for the extension. */
export async function findInstalledEditor(profile) {
  for (const program of findPrograms("code", ...usualPlaces(), "code-insiders", "codium")) {
    if (isRemoteShim(program)) continue;
    const command = [program, ...profile.args, ...rootArgs, "--version"];
    const { status, output } = await run(command, { quiet: true, env: launcherEnv });
    const version = /^\d+\.\d+\.\d+/m.exec(output)?.[0];
    if (status !== 0 || !version) continue;
    if (isAtLeast(version, manifest.engines.vscode)) return program;
    say(`${program} is version ${version}; the extension needs ${manifest.engines.vscode}.`);
  }
  return undefined;
}

/** Downloads VS Code once. Resolves to undefined, saying why, when that is impossible. */
export async function downloadEditor() {
  const electron = await import("@vscode/test-electron");
  try {
    const executable = await electron.downloadAndUnzipVSCode({ cachePath: join(cache, "vscode") });
    return { executable, launcher: electron.resolveCliPathFromVSCodeExecutablePath(executable) };
  } catch (error) {
    say(`Could not download VS Code (${error.message ?? error}).`);
    return undefined;
  }
}

export async function openOnDesktop(launcher, profile, file) {
  const command = [launcher, ...profile.args, ...rootArgs];
  const advice = "VS Code did not open. `npm start -- --browser` serves an editor instead.";
  await must([...command, "--install-extension", vsix, "--force"], advice, { env: launcherEnv });
  const window = ["--new-window", "--disable-workspace-trust", profile.workspace, file];
  // No pipes: the window would inherit them and keep this script waiting.
  await must([...command, ...window], advice, { env: launcherEnv, stdio: "ignore" });
}
