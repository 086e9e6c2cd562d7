const ASSERTION = /^(?:console\.assert|assert(?:\.strict)?(?:\.(\w+))?)\s*\(/;
const EQUALITY = /^(?:equal|strictEqual|deepEqual|deepStrictEqual)$/;
const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|[\w$]+|[=!]==?|=>|&&|\|\||\S/y;
const REGEX = /\/(?![*/])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//y;

interface Token {
  text: string;
  start: number;
  end: number;
  /** How many brackets are open around it. */
  depth: number;
}

/** Rewrites JavaScript's assertions from `fromLine` on to report themselves. Lines keep their numbers. */
export function watchAssertions(source: string, fromLine: number): { text: string; total: number } {
  const tokens = tokenise(source);
  const from = source.split("\n", fromLine).join("\n").length;
  let text = "";
  let copied = 0;
  let total = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.start < Math.max(from, copied)) continue;
    const head = ASSERTION.exec(source.slice(token.start, token.start + 60));
    if (!head || !startsStatement(source, token, tokens[index - 1])) continue;
    const open = indexFrom(tokens, index, (next) => next.text === "(");
    const close = indexFrom(tokens, open + 1, (next) => next.depth <= token.depth);
    const after = tokens[close + 1]?.text ?? "";
    if (tokens[close]?.text !== ")" || /^[.,?:]|&&|\|\|/.test(after)) continue;

    const { tested, expected } = sides(tokens.slice(open + 1, close), token.depth + 1, head[1]);
    const [first, last] = [tested[0], tested.at(-1)];
    if (!first || !last) continue;
    const id = JSON.stringify(String(total));
    const input = source.slice(first.start, last.end);
    const site = {
      id: String(total++),
      input,
      expected: expected && source.slice(expected[0]?.start, expected.at(-1)?.end),
    };
    const end = tokens[after === ";" ? close + 1 : close]?.end ?? source.length;
    text +=
      `${source.slice(copied, token.start)}try { __check.start(${JSON.stringify(site)}); ` +
      `${source.slice(token.start, first.start)}__check.saw(${id}, ${input})${source.slice(last.end, end)}; ` +
      `__check.emit("pass", { id: ${id} }); } catch (error) { __check.fail(${id}, error); }`;
    copied = end;
  }
  return { text: text + source.slice(copied), total };
}

function startsStatement(source: string, token: Token, previous: Token | undefined): boolean {
  if (!previous || /^(?:[;{})]|else)$/.test(previous.text)) return true;
  const onNewLine = source.slice(previous.end, token.start).includes("\n");
  return onNewLine && !/^(?:[=(,.?:[]|=>|&&|\|\||await|return)$/.test(previous.text);
}

/** What an assertion tests and, if it is an equality, what it expects. */
function sides(
  inside: Token[],
  depth: number,
  method: string | undefined,
): { tested: Token[]; expected?: Token[] | undefined } {
  const [first = [], second] = split(inside, depth, /^,$/);
  const isCondition = method === undefined || method === "ok";
  // In `a === b && c`, the right of the equality is not all that follows it.
  const isSimple = isCondition && split(first, depth, /^(?:&&|\|\||\?|=>|!==?)$/).length === 1;
  const operands = isSimple ? split(first, depth, /^===?$/) : [];
  const [left, right] =
    operands.length === 2 ? operands : [first, EQUALITY.test(method ?? "") && second];
  if (!left || !right) return { tested: first };
  const calls = (side: Token[]): boolean => side.some((token) => token.text === "(");
  return calls(right) && !calls(left)
    ? { tested: right, expected: left }
    : { tested: left, expected: right };
}

function split(tokens: Token[], depth: number, separator: RegExp): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.depth === depth && separator.test(token.text)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

function indexFrom(tokens: Token[], start: number, test: (token: Token) => boolean): number {
  let index = start;
  for (let token = tokens[index]; token && !test(token); token = tokens[index]) index++;
  return index;
}

function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  const [anyToken, regex] = [new RegExp(TOKEN), new RegExp(REGEX)];
  let depth = 0;
  for (let start = 0; start < source.length;) {
    anyToken.lastIndex = regex.lastIndex = start;
    const mayBeRegex = /^(?:[(,=:[!?;{]|[=!]==?|=>|&&|\|\||return)$/.test(
      tokens.at(-1)?.text ?? ";",
    );
    const text = ((mayBeRegex ? regex.exec(source) : null) ?? anyToken.exec(source))?.[0];
    const end = start + (text?.length ?? 1);
    if (text !== undefined && !/^\/[/*]/.test(text)) {
      if (/^[)\]}]$/.test(text)) depth--;
      tokens.push({ text, start, end, depth });
      if (/^[([{]$/.test(text)) depth++;
    }
    start = end;
  }
  return tokens;
}
