import { LineCounter, parseDocument, type Document, type YAMLError } from "yaml";
import type { z } from "zod";
import { shapeOf } from "./shape";
import { soundPart } from "./soundPart";
import { labelOf, YamlReader, type Fault, type YamlOptions } from "./yamlReader";

const mostMistakes = 10;

/** Lines are counted from 1. */
export type YamlMistake = Omit<Fault, "offset"> & { line: number };

export interface YamlReading<Value> {
  /** Absent when there is a mistake. With `standIns`, only when the file as a whole is faulty. */
  value?: Value;
  /** What could be read, mistakes or not. */
  unchecked?: unknown;
  /** In the order of the file. */
  mistakes: YamlMistake[];
}

/** What typing and pasting leave behind, and YAML's own message would not name. */
const strays: readonly (readonly [RegExp, string])[] = [
  [/^ *\t(?!\s*["{}\]])/, "Tabs cannot indent YAML. Indent with spaces."],
  [/^```/, "This is a Markdown fence. Remove it, and the one at the end."],
  [/^(?:<{7}|={7}|>{7})/, "This is left from a merge conflict. Resolve it."],
  [/^\s*\/\//, "// does not start a comment here. Use # or remove the line."],
  [/(?:^ *|^ *-|^[^:"']*:)\u00A0/, "This line has a non-breaking space. Type an ordinary one."],
];

/** Reads YAML or JSON that a person typed. The schema's messages follow a key: "must be text". */
export function readYaml<Value>(
  source: string,
  schema: z.ZodType<Value>,
  options: YamlOptions = {},
): YamlReading<Value> {
  const { document, located } = parse(source);
  const [error] = document.errors;
  if (error) return { mistakes: [located({ offset: error.pos[0], message: explain(error) })] };

  const shape = shapeOf(schema);
  const reader = new YamlReader(source, document, shape, options);
  const unchecked = reader.read();
  // A later version's keys are no mistakes of its author's.
  const known = shape.properties?.version?.const;
  const { version = known } = (unchecked ?? {}) as { version?: number };
  if (version !== known) {
    const message = `This tutor reads version ${known} of the format, not ${version}. Update Socratic Tutor, or correct "version".`;
    return { unchecked, mistakes: [located(reader.faultAt(["version"], message))] };
  }

  const inOrder = (refused: { path: readonly PropertyKey[]; message: string }[]): YamlMistake[] =>
    refused
      .map(({ path, message }) => reader.faultAt(path, `${labelOf(path)} ${message}.`))
      .concat(reader.mistakes)
      .map(located)
      .toSorted((first, second) => first.line - second.line);
  const overall = reader.mistakes.find(({ path }) => !path?.length);
  if (options.standIns && overall) return { unchecked, mistakes: [located(overall)] };
  if (options.standIns) {
    const { value, refused } = soundPart(unchecked, schema, options.standIns);
    return { value, unchecked, mistakes: inOrder(refused) };
  }
  const parsed = reader.mistakes.length === 0 ? schema.safeParse(unchecked) : undefined;
  const mistakes = inOrder(parsed?.error?.issues ?? []).slice(0, mostMistakes);
  return { value: parsed?.data, unchecked, mistakes };
}

/** The first thing that keeps a text from being YAML at all. */
export function syntaxMistake(source: string): YamlMistake | undefined {
  const { document, located } = parse(source);
  const [error] = document.errors;
  return error && located({ offset: error.pos[0], message: explain(error) });
}

function parse(source: string): { document: Document; located: (fault: Fault) => YamlMistake } {
  const lineCounter = new LineCounter();
  // Every value is read as text, so that 007, 1.50 and "No" stay as they were typed.
  const document = parseDocument(source, {
    lineCounter,
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
  });
  const lines = source.split("\n");
  const located = ({ offset, message, ...lost }: Fault): YamlMistake => {
    const line = Math.max(1, lineCounter.linePos(offset).line);
    const stray = strays.find(([sign]) => sign.test(lines[line - 1] ?? ""));
    return { line, message: stray?.[1] ?? message, ...lost };
  };
  return { document, located };
}

/** Throws an error that names the file, and the line of each mistake. */
export function readYamlOrThrow<Value>(
  name: string,
  source: string,
  schema: z.ZodType<Value>,
  options?: YamlOptions,
): Value {
  const { value, mistakes } = readYaml(source, schema, options);
  if (value !== undefined) return value;
  throw new Error(mistakes.map((it) => `${name}, line ${it.line}: ${it.message}`).join("\n"));
}

function explain({ code }: YAMLError): string {
  if (code === "MULTIPLE_DOCS") return 'A second document starts here. Remove the "---".';
  if (code === "BAD_DQ_ESCAPE") return "A backslash needs single quotes around it, not double.";
  if (code === "BLOCK_AS_IMPLICIT_KEY")
    return 'Text that holds ": " needs quotes. If it holds none, check the indentation of the next line.';
  return "This is not valid YAML. Check the indentation, colons, brackets and quotes here and just above.";
}
