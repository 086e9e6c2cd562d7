import { LineCounter, parseDocument, type YAMLError } from "yaml";
import { COURSE_VERSION, courseSchema, type Course } from "./schema";
import { closestName, courseShape } from "./shape";
import { labelOf, YamlReader } from "./yamlReader";

export const MAX_COURSE_BYTES = 200_000;
const mostMistakes = 10;

export interface Mistake {
  /** Counted from 1. Absent when the file as a whole cannot be read. */
  line?: number;
  message: string;
}

/** With any mistake, `course` holds the strictest rules. */
export interface Reading {
  course: Course;
  mistakes: Mistake[];
}

/** What typing and pasting leave behind, and YAML's own message would not name. */
const strays: readonly (readonly [RegExp, string])[] = [
  [/^ *\t/, "Tabs cannot indent YAML. Indent with spaces."],
  [/^```/, "This is a Markdown fence. Remove it, and the one at the end."],
  [/^(?:<{7}|={7}|>{7})/, "This is left from a merge conflict. Resolve it."],
  [/^\s*\/\//, "// does not start a comment here. Use # or remove the line."],
  [/(?:^ *|^ *-|^[^:"']*:)\u00A0/, "This line has a non-breaking space. Type an ordinary one."],
];

/**
 * Any rule might be the one that a mistake hides, so each stands at its strictest. Work that is not
 * journalled cannot be got back, so the journal stops only if the text may be switching it off.
 */
export function strictestReading(mistakes: Mistake[], source?: string, salvage?: unknown): Reading {
  const journal = source !== undefined && !mayStopJournal(source);
  const { name, contact } = (salvage ?? {}) as Record<string, unknown>;
  return {
    mistakes,
    course: {
      version: COURSE_VERSION,
      name: courseSchema.shape.name.safeParse(name).data ?? "Your course",
      contact: courseSchema.shape.contact.safeParse(contact).data,
      help: { highestRung: "orient", reference: false, assist: false },
      providers: [],
      privacy: { runs: false, otherFiles: false, generatedCases: false, journal },
    },
  };
}

/** Goes by the text alone, since it may not be YAML, and allows for misspellings. */
function mayStopJournal(source: string): boolean {
  const settings = source
    .replace(/(?:^|\s)#.*/g, "")
    .matchAll(/(?:^|[{,:])[ \t"'-]{0,40}(\p{L}{1,30})(?=["' \t:=]{0,9}(\p{L}{0,9}))/gmu);
  return [...settings].some(([, key = "", value = ""]) => {
    const name = closestName(["journal", "privacy"], key);
    if (name === "privacy") return value !== "";
    return name === "journal" && !/^(?:true|yes|on)$/i.test(value);
  });
}

export function parseCourse(source: string): Reading {
  if (source.length > MAX_COURSE_BYTES) {
    const message = `The file is over the limit of ${MAX_COURSE_BYTES / 1000} kB. Shorten it.`;
    return strictestReading([{ message }]);
  }
  const lineCounter = new LineCounter();
  // Every value is read as text, so that a course called 101 or "No" stays as it was typed.
  const document = parseDocument(source, {
    lineCounter,
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
  });
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const lines = source.split("\n");
  const strayAt = (line: number): string | undefined =>
    strays.find(([sign]) => sign.test(lines[line - 1] ?? ""))?.[1];

  const [error] = document.errors;
  if (error) {
    const line = lineAt(error.pos[0]);
    return strictestReading([{ line, message: strayAt(line) ?? explain(error) }], source);
  }

  const reader = new YamlReader(source, document, courseShape());
  const value = reader.read();
  const { version = COURSE_VERSION } = (value ?? {}) as { version?: number };
  if (version !== COURSE_VERSION) {
    const message = `This tutor reads version ${COURSE_VERSION} of the format, not ${version}. Update Socratic Tutor, or correct "version".`;
    return strictestReading(
      [{ line: lineAt(reader.offsetOf(["version"])), message }],
      source,
      value,
    );
  }

  const parsed = reader.mistakes.length === 0 ? courseSchema.safeParse(value) : undefined;
  if (parsed?.success) return { course: parsed.data, mistakes: [] };
  const found =
    parsed?.error.issues.map(({ path, message }) => ({
      offset: reader.offsetOf(path),
      message: `${labelOf(path)} ${message}.`,
    })) ?? reader.mistakes;
  const mistakes = found
    .slice(0, mostMistakes)
    .map(({ offset, message }) => ({ line: lineAt(offset), message }))
    .map(({ line, message }) => ({ line, message: strayAt(line) ?? message }))
    .toSorted((first, second) => first.line - second.line);
  return strictestReading(mistakes, source, value);
}

function explain({ code }: YAMLError): string {
  if (code === "MULTIPLE_DOCS") return 'A second document starts here. Remove the "---".';
  if (code === "BAD_DQ_ESCAPE") return "A backslash needs single quotes around it, not double.";
  if (code === "BLOCK_AS_IMPLICIT_KEY")
    return 'Text that holds ": " needs quotes. If it holds none, check the indentation of the next line.';
  return "This is not valid YAML. Check the indentation, colons, brackets and quotes here and just above.";
}
