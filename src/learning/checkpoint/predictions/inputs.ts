import type { RunInput } from "../../../tutor/steps/format";
import { asTyped } from "../../../tutor/steps/inputs";
import type { RecordedRun } from "../../../tutor/steps/run";
import type { SessionHistory } from "../../sessionHistory";

type IsLiteralCall = (call: string) => boolean;

const longestInput = 80;
const mostKnown = 6;
const mostRead = 20_000;
const reading = /\b(?:input|prompt|read[lL]ine|next(?:Int|Double|Line)?|f?gets|getline)\s*\(/g;
const definition =
  /^(?:def|(?:export )?function|(?![ \t]*(?:if|elif|else|for|while|with|def|return)\b)[ \t]*(?:[\w<>[\]*&]+ )+?)\s*(\w+)\s*\(([^()]+)\)[^;\n]*[:{]\s*$|^(?:export )?(?:const|let) (\w+) = \(([^()]+)\).*=>/gm;

/** The last two numbers end a loop that reads until 0 or -1. */
const typedGuesses = [
  ["3", "4", "7", "2", "0", "-1"],
  ["banana", "apple", "tea", "done", "quit", ""],
  ["4 7", "2 5"],
  ["3", "4 7 2"],
];

const samples = {
  number: ["4", "7", "2"],
  text: ['"banana"', '"a"', '"tea"'],
  list: ["[3, 8, 5]", "[2, 6]", "[4]"],
};

/** Inputs that have come up: in a failing check, a watched run, their code, the task or its tests. */
export function knownInputs(
  history: SessionHistory,
  tests: string[],
  isLiteralCall: IsLiteralCall,
): RunInput[] {
  const text = [history.code.get(history.mainPath) ?? "", history.task ?? "", ...tests]
    .map((it) => it.slice(0, mostRead))
    .join("\n");
  const written = [...text.matchAll(/\b\w+\((?!\))/g)].flatMap(({ index }) => {
    const rest = text.slice(index, index + longestInput);
    const ends = [...rest.matchAll(/\)/g)].map((end) => rest.slice(0, end.index + 1));
    return ends.filter(isLiteralCall).map((call): RunInput => ({ call }));
  });
  const size = ({ call = "", stdin = "" }: RunInput): number => call.length + stdin.length;
  const usable = (input: RunInput): boolean =>
    size(input) > 0 && size(input) <= longestInput && (!input.call || isLiteralCall(input.call));
  const all = [...history.inputs, ...written].filter(usable);
  return [...new Map(all.map((it) => [JSON.stringify(it), it])).values()].slice(0, mostKnown);
}

/** Lines to type to a program that reads some. A run shows how many of them it takes. */
export function guessedLines(code: string): string[][] {
  return readsOn(code) > 0 ? typedGuesses : [];
}

/** Undefined when the run wanted more than there were. */
export function linesTaken(
  lines: string[],
  { code, recording }: RecordedRun,
): RunInput | undefined {
  const source = code.split("\n");
  const reads = recording.steps.reduce((sum, { line }) => sum + readsOn(source[line - 1] ?? ""), 0);
  return reads > 0 && reads <= lines.length
    ? asTyped(`${lines.slice(0, reads).join("\n")}\n`)
    : undefined;
}

export function readsOn(code: string): number {
  const count = (text: string | undefined, pattern: RegExp): number =>
    text?.match(pattern)?.length ?? 0;
  const scanned = count(/\bscanf\s*\("[^"]*"/.exec(code)?.[0], /%/g);
  return count(code, reading) + scanned + count(/\bcin\b.*/.exec(code)?.[0], />>/g);
}

/** Calls of their functions on small values, those that the task names first. Only a run shows which fit. */
export function guessedCalls(code: string, task: string, isLiteralCall: IsLiteralCall): RunInput[] {
  const functions = [...code.matchAll(definition)]
    .map(([, name, list, arrowName = "", arrowList = ""]) => ({
      name: name ?? arrowName,
      parameters: (list ?? arrowList).split(",").filter((it) => !it.includes("=")),
    }))
    .filter(({ name }) => !/^(?:main|if|for|while|switch|catch)$/.test(name))
    .toReversed()
    .toSorted((a, b) => Number(task.includes(b.name)) - Number(task.includes(a.name)));
  const calls = functions.slice(0, 2).flatMap(({ name, parameters }) =>
    [undefined, ...Object.values(samples)].map((first) => {
      const values = parameters.map((it, at) => ((at === 0 && first) || samplesFor(it))[at % 3]);
      return `${name}(${values.join(", ")})`;
    }),
  );
  return [...new Set(calls)].filter(isLiteralCall).map((call) => ({ call }));
}

function samplesFor(parameter: string): string[] {
  if (/\[|list|array|\barr\b|\bl?st\b/i.test(parameter)) return samples.list;
  if (/\b(?:int|long|float|double|number)\b/.test(parameter)) return samples.number;
  if (/\w\ws\s*$/.test(parameter)) return samples.list;
  return /str|text|word|name|sentence|phrase|letter|char|message|\bs\b/i.test(parameter)
    ? samples.text
    : samples.number;
}
