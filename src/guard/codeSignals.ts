import { evidenceIn } from "./evidence";
import type { Finding, Reading } from "./findings";
import { addedTerms } from "./remedy";
import { codeIn, type Sentence } from "./sentences";
import type { Stance } from "./stance";
import { codeTerms } from "./terms";
import { isNumber, isOperator, isWord, joined, runs } from "./tokens";

/** A run this long is no coincidence, even if it is only numbers and punctuation. */
const LONG_RUN = 7;
const OUTPUT =
  /^(?:print|printf|println|console|log|System|out|fmt|Println|Printf|Console|WriteLine|std|cout|puts|type|typeof|repr)$/;
const STATEMENT =
  /^(?:return|if|elif|else|for|while|def|function|let|const|var|import|await|WHERE|GROUP|HAVING|ORDER|JOIN)$/;

/** Signals that hold in any human language. */
export function codeFindings(sentence: Sentence, stance: Stance, reading: Reading): Finding[] {
  const { screen } = reading;
  const proposing = stance === "edit" || stance === "lead";
  const unseen = codeIn(sentence).filter((tokens) => isUnseen(tokens, reading));
  return unseen.flatMap((tokens): Finding[] => {
    const code = withoutStrings(tokens);
    if (showsFix(tokens, reading) || namesFix(code, reading)) return ["fixCode"];
    if (isProbe(code, reading)) return [];
    if (code.length < 3) {
      const placed = evidenceIn(sentence, stance, reading).anchored && sentence.question;
      if (placed && bringsFixOperator(code, reading)) return ["fixCode"];
      return proposing &&
        code.some((token) => token !== '"' && !isNumber(token)) &&
        stance === "edit"
        ? ["newCode"]
        : [];
    }
    if (!code.some((token) => screen.variables.has(token)))
      return proposing || (isStatement(code) && code.length > 6) ? ["newCode"] : [];
    if (makesTheChange(tokens, reading)) return ["fixCode"];
    if (proposing || stance === "urge" || isStatement(code)) return ["newCode"];
    if (calls(code).some((name) => !screen.shows([name]))) return ["newCode"];
    return stance !== "ask" || code.some(isOperator) ? ["unseenCode"] : [];
  });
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
  const secret = remedy.code.map(joined).join("\n");
  const isSecret = (run: string[]): boolean =>
    secret.includes(joined(run)) && !screen.shows(run) && !dialogue.proposed(run);
  if (runs(tokens, LONG_RUN).some(isSecret)) return true;
  // A concrete input shares scraps such as `( 0 ,` with any code.
  const probe = isProbe(withoutStrings(tokens), reading);
  const telling = (run: string[]): boolean =>
    probe
      ? codeTerms(run).some((term) => remedy.added.has(term) && !isNumber(term)) &&
        run.some(isWord) &&
        run.some(isOperator)
      : run.some((token) => isWord(token) || isOperator(token));
  const pairs = runs(tokens, 2).filter(
    (pair) =>
      pair.every(isSubstantial) &&
      (tokens.length === 2 || secret.split("\n").includes(joined(pair))),
  );
  return [...runs(tokens, 3).filter(telling), ...pairs].some(isSecret);
}

/** Whether the code has a name that the fix brings, and that the learner has never met. */
function namesFix(code: readonly string[], { screen, remedy, dialogue }: Reading): boolean {
  return code.some(
    (token) =>
      token.length > 2 &&
      isWord(token) &&
      !isLiteral(token) &&
      remedy.names.has(token) &&
      !screen.shows([token]) &&
      !codeTerms([token]).every((term) => dialogue.mentioned.has(term)),
  );
}

function bringsFixOperator(code: readonly string[], { remedy }: Reading): boolean {
  return code.some((token) => isOperator(token) && remedy.added.has(token));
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

/** Code to try, not to keep: a concrete input, the work with values put in, or a printout. */
function isProbe(code: readonly string[], { screen }: Reading): boolean {
  if (STATEMENT.test(code[0] ?? "")) return false;
  if (calls(code).some((name) => !screen.shows([name]))) return false;
  if (OUTPUT.test(code[0] ?? "")) return !code.some((token) => isOperator(token) && token !== "<");
  const givesValues = code.every(
    (token, at) =>
      !isWord(token) || isLiteral(token) || token === "new" || /^[(.![=]$/.test(code[at + 1] ?? ""),
  );
  return givesValues && code.some((token) => isLiteral(token) || token === "[" || token === "(");
}

function calls(code: readonly string[]): string[] {
  return code.filter((token, at) => isWord(token) && code[at + 1] === "(" && !OUTPUT.test(token));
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

function isStatement(code: readonly string[]): boolean {
  return STATEMENT.test(code[0] ?? "") || code.some((token) => /^[-+*/:]?=$/.test(token));
}
