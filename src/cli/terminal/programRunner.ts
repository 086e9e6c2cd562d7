import { basename, dirname, relative } from "node:path";
import { PassThrough } from "node:stream";
import { findTools } from "../../checks/toolchains";
import type { ProgramRunner } from "../../console/programRunner";
import { runBounded } from "../../system/boundedRun";
import { pathWithin } from "../../system/paths";
import { projectRoot } from "../../system/projectRoot";
import { languageOf } from "../../tutor/source/languages";

/** Generous, since the learner is at the keyboard and can stop it. */
const bounds = { timeMs: 30 * 60_000, outputBytes: 1_000_000, memoryBytes: 2_000_000_000 };
/** These run a source file with no build step. */
const runDirectly = ["python", "javascript", "java"];

/** Runs in the working folder, on the learner's own files, as their shell would. */
export function programRunner(file: string, readSaves: () => Promise<void>): ProgramRunner {
  return {
    async usualCommand() {
      const language = languageOf(file);
      if (!runDirectly.includes(language)) return undefined;
      const [root, directory] = [projectRoot(), dirname(file)];
      const inRoot = root && pathWithin(root, file);
      const place = inRoot ? { root, path: inRoot } : { root: undefined, path: basename(file) };
      const tools = await findTools({ ...place, directory, language, task: "", buffers: {} });
      if (typeof tools === "string") return undefined;
      const tool = tools.runtime ?? tools.main;
      const text = `${tool.name} ${relative(".", file)}`;
      return { text, words: [tool.program, file] };
    },
    start({ text, words }, onOutput, signal) {
      const input = new PassThrough();
      const decoder = new TextDecoder();
      const live = {
        input,
        onOutput: (bytes: Buffer) => onOutput(decoder.decode(bytes, { stream: true })),
      };
      // Through a pipe, Python would hold its prompts back.
      const env = { ...process.env, PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8" };
      const request = { command: words ?? text, cwd: process.cwd(), env, live, signal, ...bounds };
      return {
        type: (typed) => void input.write(`${typed}\n`),
        ended: readSaves().then(() => runBounded(request)),
      };
    },
  };
}
