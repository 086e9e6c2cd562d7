import type { ErrorKind, RunError } from "../errorKinds";
import { classifyMessage } from "./classifyMessage";
import { compilerError, linkerError } from "./compilerErrors";
import { pytestError, pythonError } from "./pythonErrors";
import {
  goPanic,
  javaError,
  nativeCrash,
  nodeError,
  oneLineError,
  rustPanic,
  sanitizerError,
} from "./runtimeErrors";
import { sessionFrame } from "./sessionFrame";

export { classifyMessage };

/** Cutting each line bounds the work of every pattern, which keeps the whole linear. */
const LINE_CHARACTERS = 400;
const MESSAGE_CHARACTERS = 200;

const READERS = [
  pytestError,
  pythonError,
  compilerError,
  sanitizerError,
  goPanic,
  rustPanic,
  javaError,
  nodeError,
  linkerError,
  nativeCrash,
  oneLineError,
];

/** In these, quoted text is data that varies from run to run. Elsewhere it is a name. */
const QUOTES_DATA: ReadonlySet<ErrorKind> = new Set(["key", "value", "index", "other"]);

/** The error in a run's cleaned output, cut or uncut, tied to a line of `paths` if it names one. */
export function recogniseError(output: string, paths: readonly string[]): RunError | undefined {
  const lines = output.split(/\r?\n/).map((line) => line.slice(0, LINE_CHARACTERS));
  const errors = READERS.flatMap((read) => read(lines) ?? []).map((sighting) => ({
    sighting,
    place: sessionFrame(sighting.frames, paths),
  }));
  const best = errors.find(({ place }) => place) ?? errors[0];
  if (!best) return undefined;
  const message = best.sighting.message.trim().slice(0, MESSAGE_CHARACTERS);
  const kind = classifyMessage(`${message} ${best.sighting.detail ?? ""}`);
  const signature = [kind, best.place?.path ?? "", withoutValues(message, kind)].join("|");
  return { kind, message, ...best.place, signature };
}

function withoutValues(message: string, kind: ErrorKind): string {
  if (kind === "assertion") return "";
  const general = message
    .replace(/[.;]? \(?did you mean.*/i, "")
    .replace(/-?\b(?:0x[\da-f]+|\d+(?:\.\d+)?)\b/gi, "#");
  if (kind === "key") return general.replace(/:.*/, "");
  return QUOTES_DATA.has(kind) ? general.replace(/'[^']*'|"[^"]*"/g, "#") : general;
}
