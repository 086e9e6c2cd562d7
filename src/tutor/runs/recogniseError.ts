import type { ErrorKind, RunError } from "./errorKinds";
import { classifyMessage } from "./classifyMessage";
import { compilerError, linkerError } from "./compilerErrors";
import { dotnetError, oneLineError, rError, valgrindError } from "./otherRuntimes";
import { doctestError, pytestError, pythonError } from "./pythonErrors";
import {
  goPanic,
  javaError,
  nativeCrash,
  nodeError,
  rustPanic,
  sanitizerError,
} from "./runtimeErrors";
import { sessionFrame } from "./sessionFrame";
import type { Sighting } from "./sighting";

export { classifyMessage };

/** Cutting each line bounds the work of every pattern, which keeps the whole linear. */
const lineCharacters = 400;
const messageCharacters = 200;
/** SIGSEGV as a shell passes it on, and Windows's access violation, unsigned and signed. */
const badAddressCodes = new Set([139, 0xc0000005, -1073741819]);

type Reader = (lines: readonly string[], paths: readonly string[]) => Sighting | undefined;

const readers: readonly Reader[] = [
  pytestError,
  doctestError,
  pythonError,
  compilerError,
  sanitizerError,
  valgrindError,
  goPanic,
  rustPanic,
  javaError,
  dotnetError,
  rError,
  nodeError,
  linkerError,
  nativeCrash,
  oneLineError,
];

/** In these, quoted text is data that varies from run to run. Elsewhere it is a name. */
const quotesData: ReadonlySet<ErrorKind> = new Set(["key", "value", "index", "other"]);

/** These tools report a fault and still let the program end with status 0. */
const readersOfSuccess: readonly Reader[] = [doctestError, sanitizerError, valgrindError];

/** What each tool's reader makes of the output. A program that succeeds may print anything. */
export function sightingsIn(
  output: string,
  paths: readonly string[],
  exitCode?: number,
): Sighting[] {
  const lines = output.split(/\r?\n/).map((line) => line.slice(0, lineCharacters));
  // The shell's words for this crash may be translated, and Windows prints none.
  if (exitCode !== undefined && badAddressCodes.has(exitCode)) lines.push("Segmentation fault");
  return (exitCode === 0 ? readersOfSuccess : readers).flatMap((read) => read(lines, paths) ?? []);
}

/** The error in a run's cleaned output, cut or uncut, tied to a line of `paths` if it names one. */
export function recogniseError(
  output: string,
  paths: readonly string[],
  exitCode?: number,
): RunError | undefined {
  const errors = sightingsIn(output, paths, exitCode).map((sighting) => ({
    sighting,
    place: sessionFrame(sighting.frames, paths),
  }));
  const best = errors.find(({ place }) => place) ?? errors[0];
  if (!best) return undefined;
  const message = best.sighting.message.trim().slice(0, messageCharacters);
  const kind = best.sighting.kind ?? classifyMessage(`${message} ${best.sighting.detail ?? ""}`);
  const signature = [kind, best.place?.path ?? "", withoutValues(message, kind)].join("|");
  return { kind, message, ...best.place, signature };
}

function withoutValues(message: string, kind: ErrorKind): string {
  if (kind === "assertion") return "";
  const general = message
    .replace(/[.;]? \(?did you mean.*/i, "")
    .replace(/-?\b(?:0x[\da-f]+|\d+(?:\.\d+)?)\b/gi, "#");
  if (kind === "key") return general.replace(/:.*/, "");
  return quotesData.has(kind) ? general.replace(/'[^']*'|"[^"]*"/g, "#") : general;
}

/** A line past the end of its file belongs to another file of that name, or to other code. */
export function errorInFiles(
  output: string,
  files: readonly { path: string; text: string }[],
  exitCode?: number,
): RunError | undefined {
  const error = recogniseError(
    output,
    files.map(({ path }) => path),
    exitCode,
  );
  const text = files.find(({ path }) => path === error?.path)?.text;
  if (!error?.line || text === undefined || error.line <= text.split("\n").length) return error;
  return { kind: error.kind, message: error.message, signature: error.signature };
}
