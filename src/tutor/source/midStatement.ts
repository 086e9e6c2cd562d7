import { sourceTokens } from "./tokens";

const awaitsMore =
  /^(?:[-+*/%<>=!&|^.,]|[-+*/%<>=!:]=|&&|\|\||and|or|not|in|if|elif|while|for|def|var|let|const|final|new|import)$/;

/** Whether the learner has visibly stopped partway through the statement on this line. */
export function isMidStatement(line: string, language: string): boolean {
  const tokens = sourceTokens(line, language).filter((token) => token.kind !== "comment");
  const last = tokens.at(-1);
  if (!last || last.text === "{") return false;
  const count = (...brackets: string[]): number =>
    tokens.filter(({ text }) => brackets.includes(text)).length;
  const unclosed = count("(", "[") > count(")", "]");
  return unclosed || !last.closed || awaitsMore.test(last.text);
}
