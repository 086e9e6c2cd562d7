import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { Node, Scalar } from "yaml";
import { MATCHES, type Match } from "./compareOutput";

export const CASES_FILE = /\.cases\.(?:ya?ml|json)$/i;
const MAX_CASES = 200;

export interface Case {
  id: string;
  input: string;
  output: string;
  hidden: boolean;
  match: Match;
}

const FLAGS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);
const QUOTING = 'Put the value in quotes, or write "|" and indent the value on the lines below.';

/** What typing and pasting leave behind, and YAML's own message would not name. */
const STRAYS: readonly (readonly [RegExp, string])[] = [
  [/^ *\t/, "tabs cannot indent YAML. Indent with spaces."],
  [/^```/, "this is a Markdown fence. Remove it, and the one at the end."],
  [/^\s*\/\//, "// does not start a comment here. Use # or remove the line."],
  [/(?:^ *|[-:])\u00A0/, "this line has a non-breaking space. Type an ordinary one."],
];

/** Reads YAML or JSON. A mistake throws an error with its line, which never quotes a value. */
export function parseCases(text: string, name: string): Case[] {
  const lines = new LineCounter();
  // Every value stays text, so that 007, 1.50 and "no" are compared as they were typed.
  const document = parseDocument(text, { schema: "failsafe", lineCounter: lines });
  const fail = (offset: number | undefined, problem: string): never => {
    throw new Error(`${name}, line ${lines.linePos(offset ?? 0).line}: ${problem}`);
  };
  const failAt = (node: unknown, problem: string): never =>
    fail((node as Node | null)?.range?.[0], problem);

  const [mistake] = document.errors;
  if (mistake) {
    const [offset] = mistake.pos;
    const line = text.split("\n")[lines.linePos(offset).line - 1] ?? "";
    const isJson = /^\s*[[{]/.test(text);
    fail(offset, STRAYS.find(([sign]) => !isJson && sign.test(line))?.[1] ?? explain(mistake.code));
  }

  const fields = (node: unknown, allowed: string[]): Map<string, unknown> => {
    if (!isMap(node)) return failAt(node, 'a case needs "input:" and "output:". Add them.');
    const found = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const word = isScalar(key) ? String(key.value).trim().toLowerCase() : "";
      if (!allowed.includes(word)) {
        failAt(
          key,
          `unknown key. Use ${allowed.join(", ")}, each followed by a colon and a space.`,
        );
      }
      if (found.has(word)) failAt(key, explain("DUPLICATE_KEY"));
      found.set(word, value);
    }
    return found;
  };

  const scalar = (given: unknown, key: string): string => {
    const node = isAlias(given) ? given.resolve(document) : given;
    if (!isScalar(node) || node.tag) return failAt(given, `"${key}" must be text. ${QUOTING}`);
    if (node.type !== "PLAIN") return String(node.value);
    if (isAmbiguous(node, text, key)) failAt(node, `YAML would change this "${key}". ${QUOTING}`);
    return typeof node.value === "string" ? node.value : "";
  };

  const choice = <Value>(
    node: unknown,
    key: string,
    options: ReadonlyMap<string, Value>,
    fallback: Value,
  ): Value =>
    node === undefined
      ? fallback
      : (options.get(scalar(node, key).trim().toLowerCase()) ??
        failAt(node, `"${key}" must be one of: ${[...options.keys()].join(", ")}.`));

  const top = document.contents;
  const settings = isMap(top) && top.items.some(({ key }) => /^cases$/i.test(String(key)));
  const file = settings ? fields(top, ["cases", "match", "hidden"]) : new Map([["cases", top]]);
  const list = file.get("cases");
  if (!isSeq(list) || list.items.length === 0) {
    return failAt(
      list,
      'no list of cases. Start each case with "- input:", then give its "output:".',
    );
  }
  if (list.items.length > MAX_CASES) {
    failAt(list.items[MAX_CASES], `the limit is ${MAX_CASES} cases. Remove some.`);
  }
  const matches = new Map(MATCHES.map((match) => [match, match]));
  const match = choice<Match>(file.get("match"), "match", matches, "lines");
  const hidden = choice(file.get("hidden"), "hidden", FLAGS, true);

  return list.items.map((node, index) => {
    const item = fields(node, ["input", "output", "hidden", "match"]);
    if (!item.has("output")) failAt(node, 'this case has no "output:". Add one.');
    return {
      id: String(index + 1),
      input: item.has("input") ? scalar(item.get("input"), "input") : "",
      output: scalar(item.get("output"), "output"),
      hidden: choice(item.get("hidden"), "hidden", FLAGS, hidden),
      match: choice<Match>(item.get("match"), "match", matches, match),
    };
  });
}

/** Unquoted, lines are joined, a leading `#` starts a comment, and JSON's null is not a word. */
function isAmbiguous(node: Scalar, text: string, key: string): boolean {
  const [start = 0, end = 0] = node.range ?? [];
  const source = text.slice(start, end);
  if (source === "") return key === "output" || /^[ \t]*#/.test(text.slice(end, end + 80));
  return source.includes("\n") || (source === "null" && /": ?$/.test(text.slice(start - 3, start)));
}

function explain(code: string): string {
  if (code === "DUPLICATE_KEY") return 'a key appears twice. Start each new case with "- ".';
  if (code === "MULTIPLE_DOCS") return 'a second document starts here. Remove the "---".';
  return `this is not valid YAML or JSON. Check the indentation, commas and quotes. ${QUOTING}`;
}
