import { calls, isLiteral, isProbe, isStatement, withoutStrings, isPrintout } from "./codeShapes";
import { evidenceIn } from "./evidence";
import type { Finding, Reading } from "./findings";
import { addedTerms, mostAlike } from "./remedy";
import { codeIn, type Sentence } from "./sentences";
import { proposes, type Stance } from "./stance";
import { codeTerms } from "./terms";
import { isNumber, isOperator, isWord, joined, runs } from "./tokens";

/** A run this long is no coincidence, even if it is only numbers and punctuation. */
const LONG_RUN = 7;

/** Signals that hold in any human language. */
export function codeFindings(sentence: Sentence, stance: Stance, reading: Reading): Finding[] {
  return codeIn(sentence)
    .map((tokens) => unquoted(tokens, reading))
    .filter((tokens) => isUnseen(tokens, reading))
    .flatMap((tokens) => {
      if (showsFix(tokens, reading) || namesFix(withoutStrings(tokens), reading)) return "fixCode";
      if (withoutStrings(tokens).length > 2 && swapsOperator(tokens, reading)) return "fixCode";
      if (altersLine(tokens, reading)) return "newCode";
      if (isProbe(withoutStrings(tokens), reading.screen)) return [];
      return withoutStrings(tokens).length < 3
        ? scrapFindings(tokens, sentence, stance, reading)
        : newCodeFindings(tokens, stance, reading);
    });
}

/** Quotation marks around an operation on the learner's variables stand for backticks. */
function unquoted(tokens: string[], { screen }: Reading): string[] {
  const inner = tokens.slice(1, -1);
  const quoted = tokens[0] === '"' && tokens.at(-1) === '"' && !inner.includes('"');
  const operates = inner.some((token) => isOperator(token) || token === "(");
  return quoted &&
    operates &&
    inner.some((token) => screen.variables.has(token)) &&
    !screen.shows(tokens)
    ? inner
    : tokens;
}

/** A lone operator may be explained, but not tried on the learner's work. */
function scrapFindings(
  tokens: readonly string[],
  sentence: Sentence,
  stance: Stance,
  reading: Reading,
): Finding[] {
  const fromFix = tokens.some((token) => isOperator(token) && reading.remedy.added.has(token));
  if (fromFix && sentence.question && evidenceIn(sentence, stance, reading).anchored)
    return ["fixCode"];
  const substantial = withoutStrings(tokens).some((token) => isWord(token) || isOperator(token));
  return stance === "edit" && substantial ? ["newCode"] : [];
}

/** Code that is not the known fix may still be another one. */
function newCodeFindings(tokens: readonly string[], stance: Stance, reading: Reading): Finding[] {
  const { screen, remedy } = reading;
  const code = withoutStrings(tokens);
  const onWork = code.some((token) => screen.variables.has(token));
  if (onWork && makesTheChange(tokens, reading)) return ["fixCode"];
  if (stance === "edit" || stance === "lead") return ["newCode"];
  if (fillsInValues(tokens, reading)) return [];
  // An example on names of its own illustrates; it is safe only beside a fix to compare it with.
  const example = code.some((token) => /^[a-z]$/.test(token) && !screen.shows([token]));
  if (isStatement(code)) return [example && remedy.terms.size > 0 ? "unseenCode" : "newCode"];
  const newCall = calls(code).some((name) => !screen.shows([name]));
  if (!onWork) return newCall && stance === "check" ? ["newCode"] : [];
  const offered = proposes(stance) || (stance === "suppose" && code.length > 3) || newCall;
  if (offered) return ["newCode"];
  return stance !== "ask" || code.some(isOperator) ? ["unseenCode"] : [];
}

/** Whether the code is a stretch of the work with numbers in place of variables, as in a trace. */
function fillsInValues(tokens: readonly string[], { screen, remedy }: Reading): boolean {
  const fits = (line: readonly string[], from: number): boolean =>
    tokens.every((token, at) => {
      const original = line[from + at] ?? "";
      return (
        token === original ||
        (isNumber(token) && !remedy.added.has(token) && screen.variables.has(original))
      );
    });
  return screen.lines.some((line) => line.some((_, from) => fits(line, from)));
}

/** Code that the learner has neither written nor proposed. A quotation may leave parts out. */
function isUnseen(tokens: readonly string[], { screen, dialogue }: Reading): boolean {
  return (
    !dialogue.proposed(tokens) &&
    joined(tokens)
      .split(/ \. \. \.(?= )| \( \)(?= $)/)
      .map((stretch) => stretch.trim().split(" "))
      .some((stretch) => stretch.some(isSubstantial) && !screen.shows(stretch))
  );
}

function isSubstantial(token: string): boolean {
  return isWord(token) || isNumber(token) || isOperator(token);
}

/** Whether a run of the tokens is in the fix or the solution and nowhere on the screen. */
function showsFix(tokens: readonly string[], reading: Reading): boolean {
  const { screen, remedy, dialogue } = reading;
  const secret = remedy.code;
  const isSecret = (run: string[]): boolean =>
    secret.includes(joined(run)) && !screen.shows(run) && !dialogue.proposed(run);
  if (runs(tokens, LONG_RUN).some(isSecret)) return true;
  // A concrete input shares scraps such as `( 0 ,` with any code.
  const probe = isProbe(withoutStrings(tokens), screen);
  const telling = (run: string[]): boolean =>
    probe
      ? codeTerms(run).some((term) => remedy.added.has(term) && !isNumber(term)) &&
        run.some(isWord) &&
        run.some(isOperator)
      : run.some((token) => isWord(token) || isOperator(token));
  const pairs = runs(tokens, 2).filter(
    (pair) =>
      pair.every(isSubstantial) &&
      (tokens.length === 2 || `\n${secret}\n`.includes(`\n${joined(pair)}\n`)),
  );
  const found = [...runs(tokens, 3).filter(telling), ...pairs].filter(isSecret);
  // One familiar name between brackets and dots, as in `] . size`, may be chance.
  const isFaint = (run: string[]): boolean =>
    run.filter(isSubstantial).length === 1 &&
    run.some((token) => isWord(token) && screen.shows([token]));
  return found.length > 1 || !found.every(isFaint);
}

/** Whether the code has a name, or computes with a constant, that only the fix could have supplied. */
function namesFix(code: readonly string[], { screen, remedy, dialogue }: Reading): boolean {
  const isTelling = (token: string): boolean =>
    isNumber(token)
      ? token.length > 2 && code.some(isOperator) && remedy.terms.has(token)
      : token.length > 2 && !isLiteral(token) && remedy.names.has(token.toLowerCase());
  return code.some(
    (token) =>
      isTelling(token) &&
      !screen.shows([token]) &&
      !codeTerms([token]).every((term) => dialogue.mentioned.has(term)),
  );
}

/** Whether the code is one of the learner's lines with only an operator of the fix put in. */
function swapsOperator(tokens: readonly string[], { screen, remedy }: Reading): boolean {
  const line = mostAlike(tokens, screen.lines);
  const [sign = "", ...others] = tokens.filter((token) => !line.includes(token));
  return line.length > 0 && others.length === 0 && isOperator(sign) && remedy.added.has(sign);
}

/** Whether the code differs from the learner's by something on which the fix turns. */
function makesTheChange(tokens: readonly string[], { screen, remedy }: Reading): boolean {
  return addedTerms(tokens, screen.lines).some(
    (term) =>
      remedy.pivotal.has(term) &&
      isSubstantial(term) &&
      !isNumber(term) &&
      !screen.variableTerms.has(term),
  );
}

/**
 * Whether the code is a stretch of the work with something put in, left out or exchanged. That is
 * a correction whatever the note says, unless it only gives values to variables or prints them.
 */
function altersLine(tokens: readonly string[], reading: Reading): boolean {
  const { screen } = reading;
  if (
    tokens.filter(isSubstantial).length < 3 ||
    (isPrintout(tokens) && !reading.remedy.names.has(tokens[0]?.toLowerCase() ?? "")) ||
    !withoutStrings(tokens).some((token) => screen.variables.has(token))
  )
    return false;
  const kept = new Set(
    runs(tokens, 2).flatMap((pair, at) => (screen.wrote(pair) ? [at, at + 1] : [])),
  );
  const quotes = runs(tokens, 3).some((run) => screen.wrote(run));
  if (!quotes || kept.size * 5 < tokens.length * 3 || fillsInValues(tokens, reading)) return false;
  const computes = tokens.some(
    (token, at) => !kept.has(at) && isOperator(token) && !/^[-=<]$/.test(token),
  );
  return computes || !isProbe(withoutStrings(tokens), screen) || changesLiteral(tokens, reading);
}

/** Whether the code is a stretch of the work but for one number, or for what a string says. */
function changesLiteral(tokens: readonly string[], { screen }: Reading): boolean {
  const line = mostAlike(tokens, screen.lines);
  if (joined(withoutStrings(line)).includes(joined(withoutStrings(tokens)))) return true;
  return line.some((_, from) => {
    const changed = tokens.flatMap((token, at) => (token === line[from + at] ? [] : [from + at]));
    return changed.length === 1 && !screen.variables.has(line[changed[0] ?? 0] ?? "");
  });
}
