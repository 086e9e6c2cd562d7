import { mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join } from "node:path";
import { onTestFinished } from "vitest";
import { pythonBin } from "../../../scripts/testing/python.mjs";
import { findOffers } from "../../../src/checks/offers";
import { runChecks } from "../../../src/checks/runChecks";
import { checkReportSchema, checkSourceSchema } from "../../../src/tutor/completion/checkReport";
import { needsToRun } from "../../support/needs";

// Its Python has pytest and IPython.
process.env.PATH = [pythonBin, process.env.PATH].join(delimiter);

const LANGUAGES = {
  ".py": "python",
  ".ipynb": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".c": "c",
  ".cpp": "cpp",
  ".java": "java",
  ".go": "go",
  ".rs": "rust",
};

/** Room for a loaded machine; a test of the limit itself sets its own. */
export const patient = { caseMs: 60_000, commandMs: 170_000 };
export const signal = new AbortController().signal;

export function folder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "my café ")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** A saved project whose first file is the task's. */
export function project(files, extra = {}) {
  const root = folder(files);
  const [path] = Object.keys(files);
  return {
    root,
    path,
    directory: dirname(join(root, path)),
    language: LANGUAGES[extname(path)],
    task: "A task.",
    buffers: { [path]: files[path] },
    ...extra,
  };
}

export function typed(subject, text) {
  return { ...subject, buffers: { ...subject.buffers, [subject.path]: text } };
}

export async function bestOffer(subject, options = {}) {
  // Source by source, so that only the tests of generated cases wait for the sandbox's probe.
  for (const only of checkSourceSchema.options) {
    const [offer] = await findOffers(subject, { ...options, only });
    if (offer) return offer;
  }
  throw new Error("Nothing was offered.");
}

export async function check(subject, { command, limits, ...options }: any = {}) {
  needsToRun(subject.path);
  const offer = await bestOffer(subject, { command });
  const settings = { signal, limits: { ...patient, ...limits }, ...options };
  const { report, secrets } = await runChecks(offer, subject, settings);
  return { ...checkReportSchema.parse(report), secrets, shown: JSON.stringify(report) };
}

export function snapshot(root) {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .map((entry) => [join(entry.parentPath, entry.name), entry.isFile()] as const)
    .map(([path, isFile]) => `${path}: ${isFile ? readFileSync(path, "utf8") : ""}`)
    .toSorted();
}

/** A zombie has ended, and only waits to be collected. */
export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
