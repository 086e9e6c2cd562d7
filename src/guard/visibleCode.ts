import { keepEnds, fold } from "./fold";
import { codeTerms } from "./terms";
import { codeLines, codeTokens, isOperator, isWord, joined } from "./tokens";
import type { GuardContext } from "./types";

const maxCode = 32_000;
const maxTask = 8_000;
const afterVariable: ReadonlySet<string> = new Set(
  "= := <- += -= *= == != === !== <= >= && || + - / % , ) ] [ ; in".split(" "),
);
const reserved =
  /^(?:true|false|none|null|nil|int|str|string|float|double|long|char|bool|boolean|void|return|break|if|elif|else|for|while|in|is|not|and|or|new|let|const|var|def|await|static)$/i;

/** What the learner can already see. */
export interface VisibleCode {
  /** The tokens of each line of their work. */
  lines: readonly string[][];
  /** The names of their own variables, as opposed to keywords, types and library names. */
  variables: ReadonlySet<string>;
  variableTerms: ReadonlySet<string>;
  /** The terms of their work and of the task. */
  terms: ReadonlySet<string>;
  taskTerms: ReadonlySet<string>;
  /** Whether these tokens stand in this order in the work or the task. */
  shows(tokens: readonly string[]): boolean;
  /** Whether they stand in this order in the work itself. */
  wrote(tokens: readonly string[]): boolean;
  /** Whether these terms stand in this order in a line of the work or in the task. */
  says(terms: readonly string[]): boolean;
}

export function readVisibleCode({ code, task, language = "" }: GuardContext): VisibleCode {
  const text = withoutComments(fold(keepEnds(code, maxCode)), language.toLowerCase());
  const lines = codeLines(text);
  const statement = codeTokens(fold(keepEnds(task, maxTask)));
  const vocabulary = new Set<string>();
  for (const line of lines) for (const token of line) vocabulary.add(token);
  let meaning: string | undefined;
  const variables = variablesIn(lines);
  const ignoresCase = /sql/i.test(language);
  const caseless = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const workText = caseless(joined(lines.map((line) => line.join(" "))));
  const taskText = caseless(joined(statement));
  const wrote = (tokens: readonly string[]): boolean => workText.includes(caseless(joined(tokens)));
  // A sign in a task, as in "10% off", is seldom the operator.
  const taskTerms = new Set(codeTerms(statement.filter((token) => !isOperator(token))));
  const seenTerms = new Set(codeTerms([...vocabulary]).concat([...taskTerms]));
  return {
    lines,
    variables,
    variableTerms: new Set(codeTerms([...variables])),
    terms: seenTerms,
    taskTerms,
    shows: (tokens) => wrote(tokens) || taskText.includes(caseless(joined(tokens))),
    wrote,
    says(terms) {
      if (terms.some((term) => isWord(term) && !seenTerms.has(term))) return false;
      meaning ??= [...lines, statement].map((line) => joined(codeTerms(line))).join("\n");
      return meaning.includes(joined(terms));
    },
  };
}

/** Whether a word belongs to some programming language, and so is nobody's variable. */
export function isReserved(word: string): boolean {
  return reserved.test(word);
}

/** A variable is somewhere given a value, compared, indexed, or listed as a parameter. */
function variablesIn(lines: readonly string[][]): Set<string> {
  const candidates = new Set<string>();
  for (const line of lines) {
    let quoted = false;
    line.forEach((token, at) => {
      if (token === '"') quoted = !quoted;
      const marked = afterVariable.has(line[at + 1] ?? "") && line[at - 1] !== ".";
      if (marked && !quoted) candidates.add(token);
    });
  }
  return new Set([...candidates].filter((token) => isWord(token) && !isReserved(token)));
}

/** A guess or an order in a comment is not the learner's work, and so is not theirs to be quoted. */
function withoutComments(code: string, language: string): string {
  if (/^(?:markdown|latex|plaintext|text)$/.test(language)) return code;
  if (/^(?:python|ruby|r|perl|julia|elixir|shellscript|bash)$/.test(language)) {
    return code.replace(/(?<=^|\s)#.*/gm, "");
  }
  if (/sql|^(?:haskell|lua)$/.test(language)) return code.replace(/--.*/g, "");
  if (language === "") return code.replace(/^[ \t]*(?:#|\/\/) .*/gm, "");
  return code.replace(/(?<!:)\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))/g, "");
}
