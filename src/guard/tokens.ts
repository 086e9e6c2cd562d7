const signs = String.raw`\d+(?:\.\d+)?|[=!]==?|[-+*/%<>:]=|\+\+|--|&&|\|\||\*\*|//|~/|->|=>|<-|<>|\?[?.](?=[\w ]|$)|\S`;
const tokenPattern = new RegExp(String.raw`[\p{L}_][\p{L}\p{N}_]*|${signs}`, "gu");
/** The same tokens, found several times faster. */
const asciiToken = new RegExp(String.raw`[A-Za-z_]\w*|${signs}`, "g");
const operatorPattern = /^(?:[-+*/%<>=&|^$~]+|!==?|:=|\?\?)$/;

export function splitTokens(text: string): string[] {
  return text.match(/[^\0-~]/.test(text) ? tokenPattern : asciiToken) ?? [];
}

/** The kind of quotation mark makes no difference, but a quoted blank is not an empty string. */
function withPlainQuotes(code: string): string {
  return code
    .replaceAll("'", '"')
    .replaceAll("`", " ")
    .replace(/" "(?<![\w"]" ")(?![\w"])/g, '"_"');
}

/** Tokens for comparing code. */
export function codeTokens(text: string): string[] {
  return splitTokens(withPlainQuotes(text));
}

/** The code tokens of each line that has any. */
export function codeLines(text: string): string[][] {
  const pattern = /[^\0-~]/.test(text) ? tokenPattern : asciiToken;
  return withPlainQuotes(text)
    .split("\n")
    .map((line): string[] => line.match(pattern) ?? [])
    .filter((line) => line.length > 0);
}

export function isOperator(token: string): boolean {
  return operatorPattern.test(token);
}

export function isWord(token: string): boolean {
  return (token >= "a" && token < "{") || /^[\p{L}_]/u.test(token);
}

export function isNumber(token: string): boolean {
  return /^\d/.test(token);
}

/** A name, a number or an operator, as opposed to punctuation. */
export function isSubstantial(token: string): boolean {
  return isWord(token) || isNumber(token) || isOperator(token);
}

/** Tokens as a string in which any run of them can be found by a substring search. */
export function joined(tokens: readonly string[]): string {
  return ` ${tokens.join(" ")} `;
}

/** Every run of `size` neighbouring tokens. */
export function runs(tokens: readonly string[], size: number): string[][] {
  return tokens.slice(size - 1).map((_, start) => tokens.slice(start, start + size));
}

/** A stretch of a text that is either prose or code. */
export interface Piece {
  text: string;
  code: boolean;
}

/** Backticks do not turn a sentence into code. */
const plainWords = /^(?:[A-Za-z][a-z]*,? ){5,}\w+[.?]?$/;

/** Separates code from prose, whether or not it stands in backticks. */
export function pieces(text: string): Piece[] {
  return text
    .split(/`([^`]*)`/)
    .flatMap((part, index) =>
      index % 2 === 1 && !plainWords.test(part) ? [{ text: part, code: true }] : barePieces(part),
    )
    .filter((piece) => piece.text.trim() !== "");
}

/** Outside backticks, code is what operators, brackets and member access hold together. */
function barePieces(text: string): Piece[] {
  const chunks = text.split(/[^\S\n]+|(?<=\n)|(?=\n)/).filter((chunk) => chunk !== "");
  const found: Piece[] = [];
  const add = (part: string, code: boolean, attach: boolean): void => {
    const last = found.at(-1);
    if (last?.code === code && (attach || !code)) last.text += ` ${part}`;
    else found.push({ text: part, code });
  };
  let depth = 0;
  chunks.forEach((chunk, index) => {
    const attach = depth > 0 || (index > 0 && binds(chunks, index - 1));
    if (chunk === "\n" || !(attach || looksLikeCode(chunk) || binds(chunks, index))) {
      depth = 0;
      add(chunk, false, true);
      return;
    }
    depth = Math.max(0, depth + chunk.split(/[([]/).length - chunk.split(/[)\]]/).length);
    const end = /[.?!]$/.test(chunk) || (depth === 0 && /[,:]$/.test(chunk)) ? -1 : chunk.length;
    add(chunk.slice(0, end), true, attach);
    if (end < 0) {
      depth = 0;
      add(chunk.slice(end), false, true);
    }
  });
  return found;
}

function looksLikeCode(chunk: string): boolean {
  if (/^\p{L}+\/\p{L}{2,}\W?$|\(s\)\W?$/u.test(chunk)) return false;
  return /[\w\])][([]|^[[{]|^;$|\?[?.]\w|[=<>+*/%^|&]|\$[a-z{]|[\w\])]{2}\.[a-z_]\w|^\.[a-z]|\b[a-z]\.[a-z]{2}|::/i.test(
    chunk,
  );
}

/** An operator binds its operands, but not the ordinary words in "put a + in front". */
function binds(chunks: readonly string[], at: number): boolean {
  const [left = "", right = ""] = [chunks[at], chunks[at + 1]];
  if (keyword.test(left) && keyword.test(right.replace(/\W$/, ""))) return true;
  if (bindingKeyword.test(left)) return looksLikeCode(right) && !isOperator(right);
  const operator = isOperator(left) ? at : at + 1;
  const [first = "", sign = "", second = ""] = chunks.slice(
    Math.max(0, operator - 1),
    operator + 2,
  );
  return isOperator(sign) && isOperand(first) && isOperand(second) && !/[.,:?!]$/.test(first);
}

/** Capitals mark SQL's keywords even in prose. */
const keyword = /^[A-Z]{2,}$/;
const bindingKeyword = /^(?:await|yield|\((?:double|float|int|long|char)\))$/;
const neverOperand =
  /^(?:the|an|to|of|on|in|at|by|is|be|as|it|and|or|for|with|than|from|into|use[ds]?|using|mean|means|does|do|instead|rather|operator|sign|symbol|without|before|after|that|your|not|there|here|add|try|put|change|replace|gives?|\n)[.,?!:]?$/i;

function isOperand(chunk: string): boolean {
  return chunk !== "" && !neverOperand.test(chunk) && chunk.charAt(0) <= "~";
}
