import { clip, fold } from "./fold";
import { codeTerms } from "./terms";
import { codeTokens, isOperator, isWord, joined } from "./tokens";
import type { GuardContext } from "./types";

const MAX_CODE = 32_000;
const MAX_TASK = 8_000;

/** What the learner can already see. */
export interface Screen {
  /** The tokens of each line of their work. */
  lines: readonly string[][];
  /** The names in their work. */
  names: ReadonlySet<string>;
  /** The terms of their work and of the task. */
  terms: ReadonlySet<string>;
  /** Whether these tokens stand in this order in the work or the task. */
  shows(tokens: readonly string[]): boolean;
  /** Whether they stand in this order in the work itself. */
  wrote(tokens: readonly string[]): boolean;
}

export function readScreen({ code, task, language = "" }: GuardContext): Screen {
  const lines = withoutComments(fold(clip(code, MAX_CODE)), language.toLowerCase())
    .split("\n")
    .map(codeTokens);
  const work = lines.flat();
  const statement = codeTokens(fold(clip(task, MAX_TASK)));
  const vocabulary = new Set(work);
  const caseless = (text: string): string => (/sql/i.test(language) ? text.toLowerCase() : text);
  const workText = caseless(joined(work));
  const taskText = caseless(joined(statement));
  const wrote = (tokens: readonly string[]): boolean => workText.includes(caseless(joined(tokens)));
  return {
    lines,
    names: new Set([...vocabulary].filter(isWord)),
    // A sign in a task, as in "10% off", is seldom the operator.
    terms: new Set(codeTerms([...vocabulary, ...statement.filter((token) => !isOperator(token))])),
    shows: (tokens) => wrote(tokens) || taskText.includes(caseless(joined(tokens))),
    wrote,
  };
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
