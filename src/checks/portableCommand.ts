import { dirname, parse } from "node:path";
import { findIn } from "../system/findProgram";
import { thisPlatform } from "../system/platform";
import type { CheckSubject } from "./subject";
import { projectPython } from "./toolchains";

/** What a command line must fit. */
export interface Shell {
  isUnix: boolean;
  /** Those of `pythonWords` that start a program here, the best Python first. */
  programs: string[];
}

const pythonWords = ["python3", "python", "py", "pytest"];
const pythonCall = /^(python3?|py)(?:\.exe)?(?: +-3(?=\s|$))?(?=\s|$)/;

/** A line that was written on one system, as this one's shell needs it. One that fits stays as it is. */
export async function forThisSystem(line: string, subject: CheckSubject): Promise<string> {
  const { isUnix, pathFolders, pythonNames } = thisPlatform();
  const own = await projectPython(subject);
  const names = new Set([...pythonNames, ...pythonWords]);
  const found = [...names].map(async (name) => {
    // The project's own Python must win over one of another name further down PATH.
    const folders = own && name !== "pytest" ? [] : pathFolders;
    const program = await findIn(own ? [dirname(own.program), ...folders] : folders, name);
    return program ? { name, isAlias: /[\\/]WindowsApps[\\/]/i.test(program) } : [];
  });
  const all = (await Promise.all(found)).flat();
  // Windows has aliases by these names that may only open its Store.
  const real = all.filter(({ isAlias }) => !isAlias);
  const programs = (real.length > 0 ? real : all).map(({ name }) => name);
  return respell(line, {
    isUnix,
    programs: own ? [...programs, parse(own.program).base] : programs,
  });
}

export function respell(line: string, shell: Shell): string {
  return line.replace(/(?:"[^"]*"|'[^']*'|[^&|;\n])+/g, (command) => {
    const lead = /^\s*/.exec(command)?.[0] ?? "";
    return lead + withSeparators(withPython(command.slice(lead.length), shell), shell);
  });
}

function withPython(command: string, { programs }: Shell): string {
  const python = programs.find((name) => name !== "pytest");
  const typed = pythonCall.exec(command)?.[1] ?? /^pytest(?=\s|$)/.exec(command)?.[0];
  if (!python || !typed || programs.includes(typed)) return command;
  return typed === "pytest" ? `${python} -m ${command}` : command.replace(pythonCall, python);
}

function withSeparators(command: string, { isUnix }: Shell): string {
  return command.replace(/"[^"]*"|'[^']*'|[^\s"']+/g, (word, at: number) => {
    if (isUnix) {
      const isPath = /^[\w.-]+(?:\\[\w-][\w.-]*)+$/.test(word) && /^\.\\|\.\w+$/.test(word);
      return isPath ? word.replaceAll("\\", "/").replace(/(gradlew|mvnw)\.\w+$/, "$1") : word;
    }
    if (/^'[^"%]*'$/.test(word)) return `"${word.slice(1, -1)}"`;
    return at === 0 && word.startsWith(".") ? word.replaceAll("/", "\\") : word;
  });
}

const systemBound: readonly (readonly [RegExp, string])[] = [
  [/;/, "; does not join commands on Windows. Use &&"],
  [/\$[\w({]|`|(?:^|&&)\s*(?:export\s|\w+=)/, "Windows sets and reads variables in another way"],
  [/%\w+%|(?:^|&&)\s*(?:set|del|copy|fc|type)\s/i, "this is for Windows alone"],
  [
    /(?:^|&&|\|)\s*(?:(?:ba)?sh|source|rm|cp|cat|diff|grep|timeout|\S+\.sh)(?:\s|$)|\/dev\/null/,
    "Windows has no such program",
  ],
];

/** Why a line will not work on every system, even when it is respelled. */
export function whyNotPortable(line: string): string | undefined {
  const unquoted = line.replace(/"[^"]*"|'[^']*'/g, '""');
  return systemBound.find(([sign]) => sign.test(unquoted))?.[1];
}
