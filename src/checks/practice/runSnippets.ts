import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Worked } from "../../learning/practice/soundness";
import {
  errorMark,
  type Outcome,
  type PracticeLanguage,
  type Snippet,
} from "../../learning/practice/template";
import type { Variant } from "../../learning/practice/variant";
import { runBounded } from "../../system/boundedRun";
import { firstLines } from "../results";
import { findTools } from "../toolchains";
import { batchers } from "./batches";

const endMark = "\u001e";
const limits = { outputBytes: 50e6, memoryBytes: 2e9 };
const startMs = 20_000;
const eachMs = 200;

/** Runs the variants, all of one language. Throws why it cannot, such as a missing compiler. */
export async function workOut(
  language: PracticeLanguage,
  variants: readonly Variant[],
  signal: AbortSignal,
): Promise<Worked[]> {
  const programs = variants.map((variant) => variant.programs());
  const outcomes = await runSnippets(language, programs.flat(), signal);
  let taken = 0;
  return variants.map((variant, index) => {
    const own = outcomes.slice(taken, (taken += programs[index]?.length ?? 0));
    return { variant, key: variant.keyFrom(own) };
  });
}

/** Only for the product's own snippets: they run unconfined, in an empty temporary folder. */
export async function runSnippets(
  language: PracticeLanguage,
  snippets: readonly Snippet[],
  signal: AbortSignal,
): Promise<Outcome[]> {
  const noProject = { root: undefined, directory: undefined, path: "", task: "", buffers: {} };
  const tools = await findTools({ ...noProject, language });
  if (typeof tools === "string") throw new Error(tools);
  const { files, commands } = batchers[language](snippets, tools);
  const cwd = await mkdtemp(join(tmpdir(), "socratic-snippets-"));
  try {
    for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
    const timeMs = startMs + eachMs * snippets.length;
    let printed = "";
    for (const [program = "", ...args] of commands) {
      const command = [program.startsWith("./") ? join(cwd, program) : program, ...args];
      const run = await runBounded({ command, cwd, env: process.env, timeMs, ...limits, signal });
      if (run.ending !== "exit" || run.exitCode !== 0)
        throw new Error(`${program} failed (${run.ending}).\n${firstLines(run.stderr)}`);
      printed = run.stdout;
    }
    const outcomes = printed.split(endMark).slice(0, -1);
    if (outcomes.length !== snippets.length) throw new Error("A program ended the whole run.");
    return outcomes.map((it) => it.split(errorMark).map(asSeen).join(errorMark));
  } finally {
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Without the spaces and line breaks that nobody can see. */
function asSeen(printed: string): string {
  return printed.replace(/[ \r]+$/gm, "").trimEnd();
}
