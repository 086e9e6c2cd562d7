import { access, constants, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { runBounded } from "./boundedRun";
import { documentLimits, type Converted } from "./documentLimits";
import { fileProblem } from "./fileProblem";
import { shippedFolder } from "./shippedFolder";
import { formatSize, readTextFile } from "./textFile";

export const documentEnding = /\.(?:md|markdown|txt|text|rst|html?|pdf)$/i;
export const needsConverting = /\.(?:html?|pdf)$/i;

const failures = {
  scanned: "has no text to read: it looks like a scan or a photo.",
  locked: "is locked with a password.",
  broken: "is damaged, or is not what its name says. Download it again.",
  "too-long": `has more than ${documentLimits.pages} pages.`,
  "too-large": `is larger than ${formatSize(documentLimits.convertedBytes)}.`,
  "too-slow": `could not be read within ${documentLimits.timeMs / 1000} seconds and ${formatSize(documentLimits.memoryBytes)} of memory.`,
  "too-much-text": `has more than ${formatSize(documentLimits.textBytes)} of text.`,
};

/** A document's text, with a PDF or a web page as Markdown. An error calls the file `label`. */
export async function readDocument(path: string, label: string): Promise<string> {
  const info = await access(path, constants.R_OK)
    .then(() => stat(path))
    .catch((error: unknown) => {
      throw new Error(fileProblem(`read ${label}`, error), { cause: error });
    });
  // Opening a pipe would wait for ever.
  if (!info.isFile()) throw new Error(`${label} is not a file.`);
  if (!needsConverting.test(path)) {
    return readTextFile(path, documentLimits.textBytes).catch((error: Error) => {
      throw new Error(error.message.replace(path, label), { cause: error });
    });
  }
  const result =
    info.size > documentLimits.convertedBytes
      ? ({ failure: "too-large" } as const)
      : await convert(path);
  if ("text" in result) return result.text;
  throw new Error(`${label} ${failures[result.failure]}`);
}

async function convert(path: string): Promise<Converted | { failure: keyof typeof failures }> {
  const program = join(shippedFolder("dist"), "documentText.cjs");
  const { ending, exitCode, stdout } = await runBounded({
    command: [process.execPath, program, path],
    cwd: dirname(program),
    // Inside VS Code, the program that runs us is the editor itself.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
    timeMs: documentLimits.timeMs,
    outputBytes: documentLimits.textBytes,
    memoryBytes: documentLimits.memoryBytes,
    signal: new AbortController().signal,
  });
  if (ending === "output-limit") return { failure: "too-much-text" };
  if (ending === "timeout" || ending === "memory-limit") return { failure: "too-slow" };
  if (exitCode !== 0) return { failure: "broken" };
  // The libraries may print warnings before it.
  const last = stdout.trimEnd().split("\n").at(-1) ?? "";
  return last.startsWith("{") ? (JSON.parse(last) as Converted) : { failure: "broken" };
}
