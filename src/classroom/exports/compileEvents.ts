import type { JournalEvent } from "../../learning/events";
import type { ErrorKind } from "../../tutor/runs/errorKinds";

const compiled = /^(?:c|cpp|csharp|java|kotlin|go|rust|swift|haskell|dart)$/;
const unparsable = new Set<ErrorKind>(["syntax", "indentation"]);
/** A compiler finds these before the program starts. An interpreter meets them on the way. */
const foundByCompiler = new Set<ErrorKind>([
  "unknown-name",
  "unknown-member",
  "type",
  "arguments",
  "missing-return",
  "import",
  "ownership",
  "unused",
]);

/** ProgSnap2's `Compile` row for a run or a check, and after it any `Compile.Error`. */
export function compileCells(
  event: JournalEvent,
  main: { path: string; language: string },
  nameOf: (path: string) => string,
): Record<string, string | undefined>[] {
  if (event.type !== "run" && event.type !== "checked") return [];
  const { error } = event;
  const isCompiled = compiled.test(main.language);
  const CodeStateSection = nameOf(error?.path ?? main.path);
  const compile = { EventType: "Compile", CodeStateSection: nameOf(main.path) };
  const isRefused = (): boolean =>
    error !== undefined &&
    !/Exception|panic|JSON/.test(error.message) &&
    (unparsable.has(error.kind) || (isCompiled && foundByCompiler.has(error.kind)));
  const outcome = event.type === "checked" ? event.report.outcome : undefined;
  if (outcome ? outcome !== "build-failed" : !isRefused()) {
    // The learner's own run may be of an older build.
    const wasBuilt = isCompiled && outcome !== undefined && outcome !== "not-run";
    return wasBuilt ? [{ ...compile, CompileResult: "Success" }] : [];
  }
  return [
    { ...compile, CompileResult: "Error" },
    {
      EventType: "Compile.Error",
      CodeStateSection,
      CompileMessageType: error?.kind ?? "other",
      CompileMessageData: error?.message,
      SourceLocation: error?.line === undefined ? undefined : `Text:${error.line}`,
    },
  ];
}
