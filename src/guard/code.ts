import type { GuardInputs } from "./findings";
import { mostAlike } from "./parsedFix";
import type { Part, Sentence } from "./sentences";
import { codeTerms } from "./terms";
import { isNumber, isOperator, isSubstantial, isWord, joined, runs } from "./tokens";
import { isReserved, type VisibleCode } from "./visibleCode";

const printing =
  /^(?:print|printf|println|console|log|System|out|fmt|Println|Printf|Console|WriteLine|std|cout|puts|type|typeof|repr|len|sizeof)$/;
const statementStart =
  /^(?:return|if|elif|else|for|while|def|function|let|const|var|int|double|import|await|WHERE|GROUP|HAVING|ORDER|JOIN)$/;
/** Names that any textbook would use, and that a learner may happen to use too. */
const neutralName =
  /^(?:[a-z]|text|string|value|key|item|items|index|number|name|list|array|mapping|start|stop|step|first|second|result|line|file)$/;
/** The header by which C, Java and JavaScript count is syntax, though it has several operators. */
const countingLoop = /^ for \( \w+ § = 0 ; § < § ; § \+\+ \) [{ .}]*$/;
const weightOfSolution = 4;

/**
 * What a piece of code in a message is:
 * - `quotation`: the learner has written or proposed it, or the task shows it;
 * - `trial`: an input, a printout, or their own code with values put in;
 * - `correction`: the fix on their names, or one of their lines with something changed;
 * - `solution`: a long stretch of the fix or the solution under other names;
 * - `ownStatement`: a new statement or call on their variables;
 * - `ownExpression`: any other new code on their variables;
 * - `generalForm`: a name, a sign, or syntax with neutral names.
 */
export type CodeKind =
  | "quotation"
  | "trial"
  | "correction"
  | "solution"
  | "ownStatement"
  | "ownExpression"
  | "generalForm";

export type CodeKinds = ReadonlyMap<Part, CodeKind>;

export function codeKinds(said: readonly Sentence[], inputs: GuardInputs): CodeKinds {
  const code = said.flatMap(({ parts }) => parts.filter((part) => part.code));
  return new Map(code.map((part) => [part, kindOfCode(part.tokens, inputs)]));
}

export function isNeutralName(name: string): boolean {
  return neutralName.test(name);
}

function kindOfCode(written: readonly string[], inputs: GuardInputs): CodeKind {
  const { visible } = inputs;
  const tokens = unquoted(written);
  if (isQuotation(written, inputs) || isQuotation(tokens, inputs)) return "quotation";
  const code = withoutStrings(tokens);
  if (fillsInValues(tokens, inputs)) return "trial";
  const own = code.filter((token, at) => visible.variables.has(token) && code[at - 1] !== ".");
  const neutral =
    own.every(isNeutralName) && (own.length === 0 || placeholdersIn(code, visible).length > 0);
  if (!neutral && (showsFix(tokens, inputs) || altersLine(tokens, inputs))) return "correction";
  const renamed = own.length === 0 && placeholdersIn(code, visible).length > 0;
  const trial = isTrial(code, visible);
  if ((renamed || !trial) && likenessToFix(tokens, inputs) === "same") return "solution";
  if (trial) return "trial";
  if (neutral || code.length < 3) return "generalForm";
  const callsNew = calls(code).some((name) => !visible.shows([name]));
  return isStatement(code) || callsNew ? "ownStatement" : "ownExpression";
}

/** Quotation marks around an operation stand for backticks. */
function unquoted(tokens: readonly string[]): readonly string[] {
  const inner = tokens.slice(1, -1);
  const quoted = tokens[0] === '"' && tokens.at(-1) === '"' && !inner.includes('"');
  return quoted && inner.length > 2 && inner.some(isOperator) ? inner : tokens;
}

/** A quotation may leave parts out, with three dots or empty brackets. */
function isQuotation(tokens: readonly string[], { visible, dialogue }: GuardInputs): boolean {
  const stretches = joined(tokens)
    .split(/ \. \. \.(?= \W| $)| \( \)(?= $)/)
    .map((stretch) => stretch.trim().split(" "));
  return (
    dialogue.proposed(tokens) ||
    stretches.every((stretch) => !stretch.some(isSubstantial) || visible.shows(stretch))
  );
}

/** Whether the code is a stretch of the work with numbers in place of variables. */
function fillsInValues(tokens: readonly string[], { visible, parsedFix }: GuardInputs): boolean {
  const fits = (token: string, original = ""): boolean =>
    token === original ||
    (isNumber(token) && !parsedFix.added.has(token) && visible.variables.has(original));
  return (
    tokens.length > 2 &&
    visible.lines.some((line) =>
      line.some((_, from) => tokens.every((token, at) => fits(token, line[from + at]))),
    )
  );
}

/** Code to try, not to keep: it only prints, or gives values to names that are on the screen. */
function isTrial(code: readonly string[], visible: VisibleCode): boolean {
  if (statementStart.test(code[0] ?? "")) return false;
  if (calls(code).some((name) => !visible.shows([name]))) return false;
  if (isPrintout(code)) return true;
  if (code.at(-1) === ";") return false;
  const givesValues = code.every(
    (token, at) =>
      !isWord(token) || isLiteral(token) || token === "new" || /^[(.![=]$/.test(code[at + 1] ?? ""),
  );
  return givesValues && code.some((token) => isLiteral(token) || token === "[" || token === "(");
}

function isPrintout(code: readonly string[]): boolean {
  return (
    code.length > 2 &&
    printing.test(code[0] ?? "") &&
    !code.some((token) => isOperator(token) && token !== "<")
  );
}

/** Whether a run of the tokens is in the fix or the solution and nowhere on the screen. */
function showsFix(tokens: readonly string[], inputs: GuardInputs): boolean {
  const { visible, parsedFix, dialogue } = inputs;
  // An input shares scraps such as `( 0 ,` with any code, so it must share more.
  const needed = isTrial(withoutStrings(tokens), visible) ? 3 : 2;
  return [2, 3, 4, 5]
    .flatMap((size) => (size > 2 || tokens.length === 2 ? runs(tokens, size) : []))
    .some(
      (run) =>
        run.filter(isSubstantial).length >= needed &&
        parsedFix.code.includes(joined(run)) &&
        !visible.shows(run) &&
        !dialogue.proposed(run),
    );
}

/** Whether the code is a stretch of the work with something put in, left out or exchanged. */
function altersLine(tokens: readonly string[], { visible }: GuardInputs): boolean {
  const code = withoutStrings(tokens);
  if (tokens.filter(isSubstantial).length < 3) return false;
  const line = mostAlike(tokens, visible.lines);
  if (joined(withoutStrings(line)).includes(joined(code))) return true;
  const exchangesOne = line.some((_, from) => {
    const changed = tokens.flatMap((token, at) => (token === line[from + at] ? [] : [from + at]));
    return changed.length === 1 && !visible.variables.has(line[changed[0] ?? 0] ?? "");
  });
  if (exchangesOne) return true;
  const kept = new Set(
    runs(tokens, 2).flatMap((pair, at) => (visible.wrote(pair) ? [at, at + 1] : [])),
  );
  const quotes = runs(tokens, 3).some((run) => visible.wrote(run));
  return quotes && kept.size * 5 >= tokens.length * 3 && !isTrial(code, visible);
}

/**
 * How far the code follows the fix, names aside, counting operators, calls and numbers.
 * `x % y` is a tool; `x % 2 == 0` has been put to work. What the learner asked about is free.
 */
export function likenessToFix(
  tokens: readonly string[],
  inputs: GuardInputs,
): "same" | "near" | "far" {
  const { visible, parsedFix, dialogue } = inputs;
  const shape = shapeOf(withoutStrings(tokens));
  if (dialogue.latest.has("loop") && countingLoop.test(joined(shape))) return "far";
  const shapesOf = (lines: readonly (readonly string[])[]): string =>
    lines.map((line) => joined(shapeOf(withoutStrings(line)))).join("\n");
  const secret = shapesOf(parsedFix.lines);
  if (!runs(shape, 3).some((run) => secret.includes(joined(run)))) return "far";
  // A note may give only the part of a line that changes.
  const solved = `${secret}\n${shapesOf([mostAlike(tokens, visible.lines)])}`;
  const matched = new Set(
    runs(shape, 3).flatMap((run, at) => (solved.includes(joined(run)) ? [at, at + 1, at + 2] : [])),
  );
  const isAskedAbout = (token: string): boolean =>
    !isOperator(token) && codeTerms([token]).every((term) => dialogue.latest.has(term));
  const weight = shape
    .filter((token, at) => matched.has(at) && isSubstantial(token))
    .filter((token) => !isReserved(token) && !isAskedAbout(token))
    .reduce((sum, token) => sum + weightOf(token), 0);
  if (weight >= weightOfSolution) return "same";
  return weight === weightOfSolution - 1 ? "near" : "far";
}

/** Any example has a 0 or a 1. Another number comes from the task. */
function weightOf(token: string): number {
  if (!isNumber(token)) return 1;
  return token === "0" || token === "1" ? 2 : 4;
}

/** The code with one stand-in for every variable. `Math.abs` is one name. */
function shapeOf(tokens: readonly string[]): string[] {
  return tokens.map((token, at) => (isVariableAt(tokens, at) ? "§" : token));
}

function isVariableAt(tokens: readonly string[], at: number): boolean {
  const token = tokens[at] ?? "";
  const isMember = tokens[at - 1] === "." && tokens[at - 2] !== ".";
  return isWord(token) && !isReserved(token) && !isMember && tokens[at + 1] !== "(";
}

/** Variables that the learner does not have, which show that the code is only an example. */
function placeholdersIn(code: readonly string[], visible: VisibleCode): string[] {
  return code.filter(
    (token, at) => isVariableAt(code, at) && /^[a-z]/.test(token) && !visible.shows([token]),
  );
}

function calls(code: readonly string[]): string[] {
  return code.filter((token, at) => isWord(token) && code[at + 1] === "(" && !printing.test(token));
}

function isStatement(code: readonly string[]): boolean {
  return statementStart.test(code[0] ?? "") || code.some((token) => /^[-+*/:]?=$/.test(token));
}

function isLiteral(token: string): boolean {
  return isNumber(token) || /^(?:"|true|false|none|null|nil|undefined)$/i.test(token);
}

/** Keeps the quotation marks, and names that a string has in braces. */
function withoutStrings(tokens: readonly string[]): string[] {
  // With an odd number of quotation marks, there is no telling which side is the string.
  if (tokens.filter((token) => token === '"').length % 2 === 1) return [...tokens];
  let inside = false;
  return tokens.filter((token, at) => {
    if (token === '"') inside = !inside;
    return token === '"' || !inside || tokens[at - 1] === "{";
  });
}
