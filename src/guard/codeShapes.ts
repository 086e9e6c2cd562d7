import type { Screen } from "./screen";
import { isNumber, isOperator, isWord } from "./tokens";

const OUTPUT =
  /^(?:print|printf|println|console|log|System|out|fmt|Println|Printf|Console|WriteLine|std|cout|puts|type|typeof|repr|len|sizeof)$/;
const STATEMENT =
  /^(?:return|if|elif|else|for|while|def|function|let|const|var|import|await|WHERE|GROUP|HAVING|ORDER|JOIN)$/;

/** Code to try, not to keep: a concrete input, the work with values put in, or a printout. */
export function isProbe(code: readonly string[], screen: Screen): boolean {
  if (STATEMENT.test(code[0] ?? "")) return false;
  if (calls(code).some((name) => !screen.shows([name]))) return false;
  if (OUTPUT.test(code[0] ?? "")) return !code.some((token) => isOperator(token) && token !== "<");
  const givesValues = code.every(
    (token, at) =>
      !isWord(token) || isLiteral(token) || token === "new" || /^[(.![=]$/.test(code[at + 1] ?? ""),
  );
  return givesValues && code.some((token) => isLiteral(token) || token === "[" || token === "(");
}

/** A call that only shows some variables. */
export function isPrintout(code: readonly string[]): boolean {
  return OUTPUT.test(code[0] ?? "") && !code.some((token) => isOperator(token) || isLiteral(token));
}

export function calls(code: readonly string[]): string[] {
  return code.filter((token, at) => isWord(token) && code[at + 1] === "(" && !OUTPUT.test(token));
}

export function isLiteral(token: string): boolean {
  return isNumber(token) || /^(?:"|true|false|none|null|nil|undefined)$/i.test(token);
}

export function withoutStrings(tokens: readonly string[]): string[] {
  // With an odd number of quotation marks, there is no telling which side is the string.
  if (tokens.filter((token) => token === '"').length % 2 === 1) return [...tokens];
  let inside = false;
  return tokens.filter((token) => {
    if (token === '"') inside = !inside;
    return token === '"' || !inside;
  });
}

export function isStatement(code: readonly string[]): boolean {
  return (
    STATEMENT.test(code[0] ?? "") ||
    code.some((token, at) => /^[-+*/:]?=$/.test(token) && !isLiteral(code[at - 1] ?? ""))
  );
}
