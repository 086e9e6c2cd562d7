import { extname } from "node:path";
import { beforeEach, TestRunner, type TestContext } from "vitest";
import { tools } from "../../scripts/testing/tools.mjs";

export type Tool = keyof typeof tools;

const readiness = new Map<Tool, boolean>();

function isReady(name: Tool) {
  if (!Object.hasOwn(tools, name)) throw new Error(`Add ${name} to scripts/testing/tools.mjs.`);
  if (!readiness.has(name)) readiness.set(name, tools[name].isReady());
  return readiness.get(name);
}

/**
 * Skips a test when one of these tools is missing, and tells the summary which. Call it in a test
 * or its helper, or for all the tests of a `describe` or a file, whose `beforeAll` still runs.
 */
export function needs(...names: Tool[]) {
  const missingTools = names.filter((name) => !isReady(name));
  if (missingTools.length === 0) return;
  const skip = (context: TestContext) => {
    Object.assign(context.task.meta, { missingTools });
    context.skip(`needs ${missingTools.join(" and ")}`);
  };
  const test = TestRunner.getCurrentTest();
  if (test) skip(test.context);
  else beforeEach((context) => skip(context));
}

const toolByExtension: Record<string, Tool> = {
  ".py": "python3",
  ".ipynb": "python3",
  ".c": "gcc",
  ".cpp": "g++",
  ".java": "javac",
  ".go": "go",
  ".rs": "cargo",
};

/** Needs the interpreter or compiler for a file of this name. */
export function needsToRun(path: string) {
  const tool = toolByExtension[extname(path)];
  if (tool) needs(tool);
}
