import type { PracticeLanguage, Snippet } from "../../learning/practice/template";
import { thisPlatform } from "../../system/platform";
import cRunner from "../programs/practice/run_snippets.c?raw";
import pythonRunner from "../programs/practice/run_snippets.py?raw";
import javaRunner from "../programs/practice/RunSnippets.java?raw";
import nodeRunner from "../programs/practice/runSnippets.cjs?raw";
import type { Tools } from "../toolchains";

/** Many snippets as one program, since starting a compiler costs far more than any of them. */
export interface Batch {
  files: Record<string, string>;
  /** The last one prints the outcomes. */
  commands: string[][];
}

type Batcher = (snippets: readonly Snippet[], tools: Tools) => Batch;

export const batchers: Record<PracticeLanguage, Batcher> = {
  python: (snippets, { main }) => ({
    files: { "run.py": pythonRunner, "snippets.json": asJson(snippets) },
    commands: [[main.program, "-I", "-W", "ignore", "run.py"]],
  }),
  javascript: (snippets, { main }) => ({
    files: { "run.cjs": nodeRunner, "snippets.json": asJson(snippets) },
    commands: [[main.program, "run.cjs"]],
  }),
  java: (snippets, { main, runtime = main }) => ({
    files: {
      "RunSnippets.java": javaRunner,
      "Snippets.java": [
        "import java.io.*;",
        "import java.util.*;",
        ...snippets.map(javaClass),
      ].join("\n"),
    },
    commands: [
      [main.program, "-J-XX:TieredStopAtLevel=1", "-nowarn", "RunSnippets.java", "Snippets.java"],
      [runtime.program, "-cp", ".", "RunSnippets", String(snippets.length)],
    ],
  }),
  c(snippets, { main }) {
    const program = `./run${thisPlatform().programEnding}`;
    const table = snippets.map((it, index) => `{snippet${index}, ${typed(it)}}`).join(",\n");
    const header = [
      ...snippets.map(cFunction),
      `static const struct snippet snippets[] = {${table}};\n`,
    ];
    return {
      files: { "run.c": cRunner, "snippets.h": header.join("\n") },
      commands: [[main.program, "-w", "-o", program, "run.c", "-lm"], [program]],
    };
  },
};

function asJson(snippets: readonly Snippet[]): string {
  return JSON.stringify(
    snippets.map(({ define, code, input }) => ({ source: `${define}\n${code}\n`, input })),
  );
}

function typed({ input }: Snippet): string {
  return JSON.stringify(input && `${input}\n`);
}

function javaClass(snippet: Snippet, index: number): string {
  return [
    `class Snippet${index} {`,
    `static String TYPED = ${typed(snippet)};`,
    // Nested, so that two snippets may use one name.
    snippet.define.replace(/^class /gm, "static class "),
    `static void run() throws Exception {\n${snippet.code}\n}}`,
  ].join("\n");
}

const cWords =
  /^(?:char|const|double|enum|float|int|long|static|struct|typedef|unsigned|void|bool|size_t)$/;

/** C has one space of names, so those that a snippet declares at its top level get its number. */
function cFunction({ define, code }: Snippet, index: number): string {
  const topLevel = define
    .match(/^\S.*/gm)
    ?.join(" ")
    .match(/\b[a-z_]\w*/gi);
  const names = [...new Set(topLevel)].filter((name) => !cWords.test(name));
  return [
    ...names.map((name) => `#define ${name} ${name}_${index}`),
    define,
    `static void snippet${index}(void) {\n${code}\n}`,
    ...names.map((name) => `#undef ${name}`),
  ].join("\n");
}
