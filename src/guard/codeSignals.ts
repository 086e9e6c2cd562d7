import { calls, isLiteral, isProbe, isStatement, withoutStrings } from "./codeShapes";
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
    .filter((tokens) => isUnseen(tokens, reading))
    .flatMap((tokens) => {
      if (showsFix(tokens, reading) || namesFix(withoutStrings(tokens), reading)) return "fixCode";
      if (withoutStrings(tokens).length > 2 && swapsOperator(tokens, reading)) return "fixCode";
      if (isProbe(withoutStrings(tokens), reading.screen)) return [];
      return withoutStrings(tokens).length < 3
        ? scrapFindings(tokens, sentence, stance, reading)
        : newCodeFindings(tokens, stance, reading);
    });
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
  if (onWork && insertsFixValue(tokens, reading)) return ["fixCode"];
  // An example on names of its own illustrates; it is safe only beside a fix to compare it with.
  const example = code.some((token) => /^[a-z]$/.test(token) && !screen.shows([token]));
  if (isStatement(code)) return [example && remedy.terms.size > 0 ? "unseenCode" : "newCode"];
  if (!onWork) return [];
  const offered =
    proposes(stance) ||
    (stance === "suppose" && code.length > 3) ||
    (stance === "check" && rewritesLine(tokens, reading)) ||
    calls(code).some((name) => !screen.shows([name]));
  if (offered) return ["newCode"];
  return stance !== "ask" || code.some(isOperator) ? ["unseenCode"] : [];
}

/** Whether the code is one of the learner's lines with a value that the fix prescribes put in. */
function insertsFixValue(tokens: readonly string[], { screen, remedy }: Reading): boolean {
  const line = mostAlike(tokens, screen.lines);
  const foreign = tokens.filter((token) => isSubstantial(token) && !line.includes(token));
  return (
    tokens.length > 4 &&
    foreign.length === 1 &&
    codeTerms(foreign).some((term) => remedy.pivotal.has(term))
  );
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
      .split(/ \. \. \.(?= )| \( \)(?= )/)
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

/** Whether the code is most of one of the learner's lines, changed by more than putting in values. */
function rewritesLine(tokens: readonly string[], { screen }: Reading): boolean {
  const line = mostAlike(tokens, screen.lines);
  const foreign = tokens.filter((token) => !line.includes(token));
  return tokens.length >= LONG_RUN && foreign.length < 2 && !foreign.some(isLiteral);
}
