import { posix } from "node:path";
import type { Machine, Platform } from "../platform";
import { procTable, psTable } from "../processTables";
import { espeak, say } from "../speechPrograms";

type Particular =
  "name" | "codexAppFolders" | "appData" | "readableShell" | "processTable" | "speech";
type Advice = "sandboxes" | "howToGetSandbox" | "howToGetGdb";

function unix(machine: Machine): Omit<Platform, Particular | Advice> {
  const personal = [".local", ".volta", ".bun", ".npm-global", ".cargo"];
  return {
    ...machine,
    paths: posix,
    pathFolders: (machine.env.PATH ?? "").split(":"),
    installFolders: [
      ...personal.map((folder) => posix.join(machine.home, folder, "bin")),
      "/opt/homebrew/bin",
      "/usr/local/bin",
    ],
    programEnding: "",
    appAliasAt: () => undefined,
    pythonNames: ["python3", "python"],
    pythonInEnvironment: ["bin/python"],
    isUnix: true,
    wrapperFile: (name) => name,
    // Downloads and zips often lose a script's permission to run, so a shell is given it.
    startWrapper: (path) => ["sh", path],
    quoteFolder: (name) =>
      /["$`\\]/.test(name) ? `'${name.replaceAll("'", "'\\''")}'` : `"${name}"`,
  };
}

export function macos(machine: Machine): Platform {
  return {
    ...unix(machine),
    name: "macos",
    appData: posix.join(machine.home, "Library", "Application Support"),
    codexAppFolders: ["/Applications", posix.join(machine.home, "Applications")].flatMap((folder) =>
      ["ChatGPT.app", "Codex.app"].map((app) => posix.join(folder, app, "Contents", "Resources")),
    ),
    readableShell: { shellPath: "/bin/zsh" },
    processTable: psTable,
    sandboxes: ["codex"],
    howToGetSandbox: "Install or update the Codex CLI, which provides one.",
    howToGetGdb:
      "macOS comes without it, and it does not work on Apple's own processors. Open the project in a Linux container, or on a Linux machine.",
    speech: say,
  };
}

/** Also stands for the rarer Unix systems. */
export function linux(machine: Machine): Platform {
  return {
    ...unix(machine),
    name: "linux",
    appData: machine.env.XDG_DATA_HOME || posix.join(machine.home, ".local", "share"),
    codexAppFolders: [],
    readableShell: { shellPath: "bash" },
    processTable: machine.os === "linux" ? procTable : psTable,
    sandboxes: ["bubblewrap", "codex"],
    howToGetSandbox: "Install bubblewrap, and allow it to create user namespaces.",
    howToGetGdb: "Install your system's full gdb package, for example with: sudo apt install gdb",
    speech: espeak,
  };
}
