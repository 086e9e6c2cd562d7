import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { isInside } from "../system/paths";
import type { Scratch } from "./scratch";
import type { Tool, Tools } from "./toolchains";

/** How a tool tells where it really is, for `which` may find only a version manager's shim. */
const whereabouts: Record<string, { args: string[]; below?: string }> = {
  python: { args: ["-I", "-c", "import sys; print(sys.executable); print(sys.base_prefix)"] },
  javascript: { args: ["-p", "process.execPath"] },
  go: { args: ["env", "GOROOT"], below: "bin/go" },
  rust: { args: ["--print", "sysroot"], below: "bin/rustc" },
};

/** The real programs behind a language's tools, and the folders that a sandbox must let them read. */
export async function locateTools(
  language: string,
  tools: Tools,
  scratch: Scratch,
): Promise<{ tools: Tools; readable: string[] }> {
  const question = whereabouts[language];
  const answer =
    question && (await scratch.run({ ...tools.main, args: question.args }, { tool: true }));
  const [place = "", ...folders] = answer?.stdout.trim().split("\n") ?? [];
  const resolved = async (tool: Tool): Promise<Tool> => ({
    ...tool,
    program: await realpath(tool.program),
  });
  const main = isAbsolute(place)
    ? { ...tools.main, program: join(place, question?.below ?? "") }
    : await resolved(tools.main);
  const runtime = tools.runtime && (await resolved(tools.runtime));
  const programs = [main.program, await realpath(main.program), runtime?.program ?? main.program];
  const readable = [...programs.map(installation), ...folders.filter((path) => isAbsolute(path))];
  return { tools: { main, runtime }, readable: [...new Set(readable)] };
}

/** The folder above a program's `bin`, unless that would lay the whole home folder open. */
export function installation(program: string): string {
  const above = dirname(dirname(program));
  return isInside(above, homedir()) ? program : above;
}
