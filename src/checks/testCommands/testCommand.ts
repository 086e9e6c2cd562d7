import { findTool, type Step, type Tool } from "../toolchains";

export interface TestCommand {
  title: string;
  /** Where it starts, relative to the project. */
  folder: string;
  /** All but the last build the tests. A step with an empty `program` is not installed. */
  steps: Step[];
  /** Files that the copy must hold, ignored or not. */
  needed: string[];
  /** Why it must not be run, and the next step. */
  unavailable?: string | undefined;
}

export function command(
  title: string,
  { folder, needed }: Pick<TestCommand, "folder" | "needed">,
  runner: Tool,
  ...args: string[]
): TestCommand {
  return { title, folder, needed, steps: [{ ...runner, args }] };
}

export async function tool(...names: string[]): Promise<Tool> {
  return (await findTool(...names)) ?? { name: names[0] ?? "", program: "" };
}

/** A script that only prints results would pass whatever they are. */
export function judgesItself(script: string): boolean {
  return (
    /^(?!\s*(?:#|\/\/)).*\bassert\b|AssertionError|\bexitCode\b/m.test(script) ||
    /\b(?:exit|SystemExit)\((?!0?\))/.test(script) ||
    /["'`][^"'`\n]{0,80}(?:\bFAIL|\b[Ff]ailed\b|[✗✘✖❌])/.test(script)
  );
}

export function words(text: string): string[] {
  return text.split(/[^\p{L}\d_]+/u);
}
