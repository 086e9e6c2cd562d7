import { win32 } from "node:path";
import type { Machine, Platform } from "../platform";
import { powerShellTable } from "../processTables";
import { windowsSpeech } from "../speechPrograms";

export function windows(machine: Machine): Platform {
  const { home, env } = machine;
  const appData = env.LOCALAPPDATA ?? win32.join(home, "AppData", "Local");
  const system = win32.join(env.SystemRoot ?? "C:\\Windows", "System32");
  const powerShell = win32.join(system, "WindowsPowerShell", "v1.0", "powershell.exe");
  const personal = [".local", ".volta", ".bun", ".npm-global", ".cargo"];
  return {
    ...machine,
    name: "windows",
    paths: win32,
    appData,
    pathFolders: (env.PATH ?? "").split(";").map((folder) => folder.replaceAll('"', "")),
    installFolders: [
      win32.join(env.APPDATA ?? win32.join(home, "AppData", "Roaming"), "npm"),
      ...personal.map((folder) => win32.join(home, folder, "bin")),
      win32.join(appData, "Programs", "Python", "Launcher"),
      win32.join(appData, "Microsoft", "WindowsApps"),
    ],
    programEnding: ".exe",
    appAliasAt: (path) =>
      /[\\/]WindowsApps[\\/]/i.test(path) ? path.replace(/(?:\.exe)?$/i, ".exe") : undefined,
    pythonNames: ["py", "python"],
    pythonInEnvironment: ["Scripts/python.exe", "python.exe"],
    codexAppFolders: [win32.join(appData, "OpenAI", "Codex", "bin")],
    isUnix: false,
    wrapperFile: (name) => `${name}.bat`,
    startWrapper: (path) => ["cmd", "/c", path.replaceAll("/", "\\")],
    quoteFolder: (name) => `"${name}"`,
    // Out of the box PowerShell runs no scripts, VS Code's included. This holds for one terminal.
    readableShell: { shellPath: powerShell, env: { PSExecutionPolicyPreference: "RemoteSigned" } },
    processTable: powerShellTable(powerShell),
    endTreeCommand: (pid) => [win32.join(system, "taskkill.exe"), "/PID", String(pid), "/T", "/F"],
    sandboxes: [],
    howToGetSandbox: "No sandbox is supported on Windows. Open the project in WSL.",
    howToGetGdb:
      "Install it in MSYS2 (pacman -S mingw-w64-ucrt-x86_64-gdb), or open the project in WSL.",
    speech: windowsSpeech(powerShell),
  };
}
