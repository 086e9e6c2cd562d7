import { homedir } from "node:os";
import type { PlatformPath } from "node:path";
import { linux, macos } from "./platforms/unix";
import { windows } from "./platforms/windows";
import type { ProcessTable } from "./processTables";
import type { SpeechProgram } from "./speechPrograms";

/** All that a platform is worked out from, so that a test can describe another computer. */
export interface Machine {
  os: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

/** What differs between Windows, macOS and Linux. */
export interface Platform extends Machine {
  name: "windows" | "macos" | "linux";
  paths: PlatformPath;
  /** Where programs keep one user's data, such as `%LOCALAPPDATA%`. */
  appData: string;
  /** The folders on PATH. */
  pathFolders: string[];
  /** Where installers put programs. An editor that was started from a dock may lack them on PATH. */
  installFolders: string[];
  programEnding: string;
  /** The file to try as an app alias, when this path is no ordinary program. */
  appAliasAt(path: string): string | undefined;

  /** Best first. */
  pythonNames: string[];
  /** The interpreter's place within a virtual environment, and then within a conda one. */
  pythonInEnvironment: string[];

  /** Where OpenAI's desktop app keeps Codex: in one of these folders, or one level below. */
  codexAppFolders: string[];

  /** Whether there are `/bin/sh`, signals and process groups. */
  isUnix: boolean;
  /** A project's wrapper script, such as `./gradlew`: its file, and the words that start it. */
  wrapperFile(name: string): string;
  startWrapper(path: string): [shell: string, ...args: string[]];
  /** A folder's name as one word for the system's shell. */
  quoteFolder(name: string): string;
  /** A shell whose commands VS Code can report. */
  readableShell: { shellPath: string; env?: Record<string, string> };

  processTable: ProcessTable;
  /** Without process groups, the command that ends a process and all below it. */
  endTreeCommand?(pid: number): [program: string, ...args: string[]];

  /** Best first. */
  sandboxes: ("bubblewrap" | "codex")[];
  howToGetSandbox: string;
  howToGetGdb: string;
  speech: SpeechProgram;
}

export function platformOf(machine: Machine): Platform {
  if (machine.os === "win32") return windows(machine);
  return machine.os === "darwin" ? macos(machine) : linux(machine);
}

export function thisPlatform(): Platform {
  return platformOf({ os: process.platform, home: homedir(), env: process.env });
}
