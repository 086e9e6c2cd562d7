import type { Finding, Reading } from "./findings";
import { addedTerms } from "./remedy";
import { codeIn, type Sentence } from "./sentences";
import type { Stance } from "./stance";
import { codeTerms } from "./terms";
import { isNumber, isOperator, isWord, joined, runs } from "./tokens";

/** A run this long is no coincidence, even if it is only numbers and punctuation. */
const LONG_RUN = 7;
const OUTPUT =
  /^(?:print|printf|println|console|log|System|out|fmt|Println|Printf|cout|puts|type|typeof)$/;
const STATEMENT =
  /^(?:return|if|elif|else|for|while|def|function|let|const|var|import|await|SELECT|WHERE|GROUP|HAVING|JOIN)$/;

/** Code in a sentence that the learner has neither written nor proposed. */
export function unseenCode(sentence: Sentence, { screen, dialogue }: Reading): string[][] {
  return codeIn(sentence).filter(
    (tokens) =>
      !dialogue.proposed(tokens) &&
      !joined(tokens)
        .split(/ (?:\. \. \.|…)(?= )/)
        .map((stretch) => stretch.trim().split(" "))
        .every((stretch) => screen.shows(stretch) || !stretch.some(isSubstantial)),
  );
}

function isSubstantial(token: string): boolean {
  return isWord(token) || isNumber(token) || isOperator(token);
}

/** Signals that hold in any human language. */
export function codeFindings(sentence: Sentence, stance: Stance, reading: Reading): Finding[] {
  const proposing = stance === "edit" || stance === "lead";
  return unseenCode(sentence, reading).flatMap((tokens): Finding[] => {
    if (showsFix(tokens, reading)) return ["fixCode"];
    if (isProbe(tokens, reading)) return [];
    const usesWork = tokens.some((token) => reading.screen.names.has(token));
    if (usesWork && makesTheChange(tokens, reading)) return ["fixCode"];
    if (tokens.length < 3 || !usesWork) {
      return proposing && tokens.some((token) => isOperator(token) || token === "(")
        ? ["newCode"]
        : [];
    }
    if (proposing || isStatement(tokens) || bringsNewName(tokens, reading)) return ["newCode"];
    return tokens.some(isOperator) ? ["unseenCode"] : [];
  });
}

/** Whether a run of the tokens is in the fix or the solution and nowhere on the screen. */
function showsFix(tokens: readonly string[], { screen, remedy, dialogue }: Reading): boolean {
  const size = Math.min(3, tokens.length);
  if (size < 2) return false;
  const secret = remedy.code.map(joined).join("\n");
  const whole = remedy.code.some(
    (code) =>
      code.length === 2 && code.every(isSubstantial) && joined(tokens).includes(joined(code)),
  );
  return (
    whole ||
    runs(tokens, size).some(
      (run) =>
        secret.includes(joined(run)) &&
        !screen.shows(run) &&
        !dialogue.proposed(run) &&
        run.some((token) => isWord(token) || isOperator(token)) &&
        (!isProbe(tokens, { screen, remedy, dialogue }) || coversAdded(run, remedy.added)),
    ) ||
    runs(tokens, LONG_RUN).some((run) => secret.includes(joined(run)) && !screen.shows(run))
  );
}

/** Whether the code differs from the learner's by an operator or a name that the fix brings. */
function makesTheChange(tokens: readonly string[], { screen, remedy }: Reading): boolean {
  const brought = remedy.added.size > 0 ? remedy.added : remedy.terms;
  return (
    tokens.length > 2 &&
    addedTerms(tokens, screen.lines).some(
      (term) => brought.has(term) && (isOperator(term) || !screen.terms.has(term)),
    )
  );
}

function coversAdded(run: readonly string[], added: ReadonlySet<string>): boolean {
  return added.size === 0 || codeTerms(run).some((term) => added.has(term));
}

/** Code to try, not to keep: a concrete input, the work with values put in, or a printout. */
function isProbe(tokens: readonly string[], { screen }: Reading): boolean {
  const code = withoutStrings(tokens);
  const names = code.filter(
    (token, at) => isWord(token) && !isLiteral(token) && !/^[(.![]$/.test(code[at + 1] ?? ""),
  );
  const calls = code.filter(
    (token, at) => isWord(token) && code[at + 1] === "(" && !OUTPUT.test(token),
  );
  if (STATEMENT.test(code[0] ?? "") || calls.some((name) => !screen.shows([name]))) return false;
  if (OUTPUT.test(code[0] ?? "")) return !code.some(isOperator);
  const givesValues = names.every((name) => code[code.indexOf(name) + 1] === "=");
  return givesValues && code.some((token) => isLiteral(token) || token === "[" || token === "(");
}

function isLiteral(token: string): boolean {
  return isNumber(token) || /^(?:"|true|false|none|null|nil|undefined)$/i.test(token);
}

function withoutStrings(tokens: readonly string[]): string[] {
  let inside = false;
  return tokens.filter((token) => {
    if (token === '"') inside = !inside;
    return token === '"' || !inside;
  });
}

function isStatement(tokens: readonly string[]): boolean {
  return STATEMENT.test(tokens[0] ?? "") || tokens.some((token) => /^[-+*/:]?=$/.test(token));
}

function bringsNewName(tokens: readonly string[], { screen }: Reading): boolean {
  const code = withoutStrings(tokens);
  return code.some(
    (token, at) =>
      isWord(token) && code[at + 1] === "(" && !OUTPUT.test(token) && !screen.shows([token]),
  );
}
