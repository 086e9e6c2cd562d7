import { plainOutput } from "../runs/cleanOutput";
import { clip } from "../text/clip";
import type { Frame, Recording, RunTable, State, Step, Value } from "./format";

export const printing = /\b(?:f?print(?:f|ln)?|puts|putchar|cout|console|write)\b/;
const codeWidth = 48;
const valueWidth = 60;
const keptRows = 80;
const keptText = 200;
const deepestShown = 3;
const brackets = { sequence: "[]", set: "{}", mapping: "{}", record: "()" };

/** A row for each step, with what changed and what was printed before the next, then how it ended. */
export function stepTable(recording: Recording, source: string, { hasEnded = true } = {}): string {
  return tableText({ ...tableOf(recording, source), ...(!hasEnded && { ending: "" }) }, source);
}

/** The start of a run, cut to the size that a journal keeps. */
export function keptTable(recording: Recording, source: string): RunTable {
  const table = tableOf(recording, source, keptRows);
  return {
    ...table,
    start: clip(table.start, keptText),
    rows: table.rows.map((row) => ({ ...row, changed: clip(row.changed, keptText) })),
    ending: clip(table.ending, 2 * keptText),
  };
}

function tableOf(recording: Recording, source: string, mostRows = Infinity): RunTable {
  const { steps, output, end, stepsCut } = recording;
  const lines = source.split("\n");
  const seen = new Map<string, string>();
  // A call's arguments, and what the file had set, were there before any line ran.
  const given = steps[0] ? changes(undefined, steps[0], seen) : [];
  const rows = steps.slice(0, mostRows).map((step, index) => {
    const after = steps[index + 1] ?? (stepsCut ? undefined : end);
    const printed = output.slice(step.printed, after?.printed ?? (stepsCut ? 0 : undefined));
    return {
      line: step.line,
      changed: after ? oneLine(changes(step, after, seen).join(", ")) : "",
      printed:
        clip(oneLine(printed.replace(/\n$/, "").slice(0, 10 * valueWidth)), valueWidth) +
        (printed && printersOf(step, after, lines)),
    };
  });
  const cut = stepsCut || steps.length > mostRows || undefined;
  return { start: oneLine(given.join(", ")), rows, cut, ending: plainOutput(ending(recording)) };
}

/** `print(square(3))` has no step after its call, so its output falls in the row of the call's last line. */
function printersOf({ stack }: Step, after: State | undefined, lines: string[]): string {
  const prints = ({ line }: Frame): boolean => printing.test(lines[line - 1] ?? "");
  const callers = stack.filter((_, at) =>
    after?.returned?.some(({ frame }) => frame === stack[at + 1]?.id),
  );
  if (!callers.some(prints)) return "";
  const printers = [...stack.slice(-1), ...callers.toReversed()].filter(prints);
  return ` (from ${[...new Set(printers.map(({ line }) => `line ${line}`))].join(" and ")})`;
}

export function tableText(table: RunTable, source: string): string {
  const lines = source.split("\n");
  const rows = table.rows.map(({ line, changed, printed }, index) => [
    String(index + 1),
    String(line),
    clip(oneLine(lines[line - 1] ?? "").trim(), codeWidth),
    changed,
    printed,
  ]);
  const parts = [
    table.start && `At the start: ${table.start}`,
    rows.length > 0 && aligned([["Step", "Line", "Code", "What changed", "Printed"], ...rows]),
    table.cut && `Only the first ${rows.length} steps were kept. The program ran on.`,
    table.ending,
  ];
  return parts.filter(Boolean).join("\n\n");
}

/** A value with all that it holds, on one short line. */
export function describeValue(value: Value, state: State, within: number[] = []): string {
  if ("text" in value) return value.text;
  const object = state.objects[value.ref];
  if (!object || within.includes(value.ref) || within.length >= deepestShown) return "…";
  const { type, shape, entries, more } = object;
  const parts = entries.map((entry) => {
    const text = describeValue(entry.value, state, [...within, value.ref]);
    if (shape === "mapping") return `${entry.name}: ${text}`;
    return shape === "record" ? `${entry.name}=${text}` : text;
  });
  const inner = [...parts, ...(more ? [`… ${more} more`] : [])].join(", ");
  if (type === "tuple") return `(${inner}${parts.length === 1 ? "," : ""})`;
  if (type === "Object") return `{${inner}}`;
  if (type === "set" && inner === "") return "set()";
  const [open, close] = brackets[shape];
  const isNamed = shape === "record" || (shape === "set" && inner === "");
  return `${isNamed ? type : ""}${open}${inner}${close}`;
}

/** `seen` holds each variable's last value, for a frame may be out of sight for some steps. */
function changes(before: State | undefined, after: State, seen: Map<string, string>): string[] {
  const short = (value: Value): string => clip(describeValue(value, after), valueWidth);
  const results = (after.returned ?? []).flatMap(({ frame, value }) => {
    const name = before?.stack.find(({ id }) => id === frame)?.name;
    return name === undefined ? [] : `${name} gave back ${value ? short(value) : "nothing"}`;
  });
  const assignments = (frame: Frame): string[] =>
    frame.variables.flatMap(({ name, value }) => {
      const [key, text] = [`${frame.id} ${name}`, describeValue(value, after)];
      if (seen.get(key) === text) return [];
      seen.set(key, text);
      return `${name} = ${clip(text, valueWidth)}`;
    });
  return [...results, ...after.stack.flatMap(assignments)];
}

export function ending({ outcome, value, error, errorLine }: Recording): string {
  const place = errorLine === undefined ? "" : ` at line ${errorLine}`;
  switch (outcome) {
    case "finished":
      return value === null ? "The program finished." : `The call gave back ${clip(value, 2000)}`;
    case "build-failed":
      return `The program could not start, because of an error${place}.\n${error}`;
    case "raised":
      return `The program stopped with an error${place}.\n${error}`;
    default:
      return `The program was stopped at a limit.\n${error}`;
  }
}

function oneLine(text: string): string {
  return plainOutput(text.replaceAll("\n", "⏎").replaceAll("\t", " "));
}

function aligned(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(valueWidth, Math.max(...rows.map((row) => row[column]?.length ?? 0))),
  );
  const pad = (cell: string, column: number): string =>
    column < 2 ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
