import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";

export interface Example {
  language: string;
  code: string;
  input?: string;
  output?: string;
  error?: string;
}

/** `message` is what the compiler and the runtime said, warnings included. */
export interface Run {
  output: string;
  message: string;
  failed: boolean;
}

const notRun = ["sh", "text"];

/** Throws at a block that would otherwise go unchecked. */
export function examplesIn(body: string): Example[] {
  const examples: Example[] = [];
  for (const [, label, text] of body.matchAll(/^```(.*)\n([^]*?)^```$/gm)) {
    const last = examples.at(-1);
    if (label in runners) examples.push({ language: label, code: text });
    else if (["input", "output", "error"].includes(label) && last && !(label in last)) {
      last[label] = text;
    } else if (!notRun.includes(label)) throw new Error(`A stray block, marked "${label}"`);
  }
  return examples;
}

async function run(cwd: string, [program, ...args]: string[], input = ""): Promise<Run> {
  const result = await execa(program, args, {
    cwd,
    input,
    reject: false,
    stripFinalNewline: false,
    timeout: 120_000,
    env: { LC_ALL: "C.UTF-8", NO_COLOR: "1", FORCE_COLOR: undefined },
  });
  // A crash is reported by the shell, not by the program.
  const crash = result.signal ? `${crashes[result.signal] ?? result.signal} (core dumped)` : "";
  const output = result.stdout.replaceAll("\r\n", "\n");
  return { output, message: result.stderr + crash, failed: result.failed };
}

const crashes = {
  SIGSEGV: "Segmentation fault",
  SIGFPE: "Floating point exception",
  SIGABRT: "Aborted",
};

const python = process.platform === "win32" ? "python" : "python3";

export const runners = {
  python: { file: "main.py", start: [python, "main.py"] },
  javascript: { file: "main.js", start: [process.execPath, "main.js"] },
  java: {
    file: "Main.java",
    start: ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", ".", "Main"],
  },
  c: { file: "main.c", start: ["./main"] },
};

/** Saves each example in a folder of its own, and gives a function that runs one. */
export function prepare(root: string, examples: Example[]) {
  const folderOf = (example: Example) => join(root, String(examples.indexOf(example)));
  for (const example of examples) {
    mkdirSync(folderOf(example));
    writeFileSync(join(folderOf(example), runners[example.language].file), example.code);
  }
  const java = examples.filter(({ language }) => language === "java").map(folderOf);
  let javac: Promise<Run[]> | undefined;

  return async (example: Example): Promise<Run> => {
    const folder = folderOf(example);
    if (example.language === "java") javac ??= compileJava(root, java);
    const build =
      example.language === "c"
        ? await run(folder, ["gcc", "-Wall", "main.c", "-o", "main", "-lm"])
        : (await javac)?.[java.indexOf(folder)];
    if (build?.failed) return build;
    const result = await run(folder, runners[example.language].start, example.input);
    return { ...result, message: (build?.message ?? "") + result.message };
  };
}

/** One virtual machine compiles them all, since starting javac takes most of its time. */
async function compileJava(root: string, folders: string[]): Promise<Run[]> {
  const compiler = join(import.meta.dirname, "CompileEach.java");
  const batch = await run(root, ["java", "-XX:TieredStopAtLevel=1", compiler, ...folders]);
  if (batch.failed) throw new Error(batch.message);
  return batch.output
    .split("\0")
    .map((report) => ({ output: "", message: report.slice(1), failed: report[0] !== "0" }));
}
