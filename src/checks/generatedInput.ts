const maxCharacters = 120;
const maxLines = 12;
const numberPattern = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/y;
const stringPattern = /"(?:[^"\\\n]|\\[nt\\"'])*"|'(?:[^'\\\n]|\\[nt\\"'])*'/y;
const constant = /(?:True|False|None|true|false|null)\b/y;
const key = /[A-Za-z_]\w{0,15}(?=\s*:)/y;
const punctuation = /[[\]{}(),: ]/y;
const telling =
  /\b(?:answers?|expect\w*|solution|should|returns?|results?|outputs?|instead|hint|fix|def|import|function|lambda)\b/gi;

/** The name that a case calls, if the case is one call whose arguments are all literals. */
export function calledName(input: string, language: string): string | undefined {
  const [, name, list = ""] = /^([A-Za-z_]\w*)\((.*)\)$/.exec(input) ?? [];
  const tokens = [
    numberPattern,
    stringPattern,
    constant,
    punctuation,
    ...(language === "python" ? [] : [key]),
  ];
  let depth = 0;
  let previous = ",";
  for (let at = 0; at < list.length;) {
    const token = tokens.map((pattern) => matchAt(pattern, list, at)).find(Boolean);
    if (token === undefined) return undefined;
    at += token.length;
    if (token === " ") continue;
    // After a value, a bracket would index or call it, and another value would be an expression.
    if (!/^[\]}),:]$/.test(token) && !/^[[{(,:]$/.test(previous)) return undefined;
    if (/^[[{(]$/.test(token)) depth++;
    if (/^[\]})]$/.test(token) && --depth < 0) return undefined;
    previous = token;
  }
  return depth === 0 ? name : undefined;
}

/** A failing input is shown, so it must be short data that says nothing the learner cannot read. */
export function isPlainData(input: string, reference: string, known: string): boolean {
  if (input.length > maxCharacters || input.split("\n").length > maxLines) return false;
  if (/[^\P{C}\n\t]/u.test(input)) return false;
  const lowerKnown = known.toLowerCase();
  if (input.match(telling)?.some((word) => !lowerKnown.includes(word.toLowerCase()))) return false;
  const phrases = input.match(/\p{L}+(?:[ _,]+\p{L}+){6}/gu) ?? [];
  if (phrases.some((phrase) => !known.includes(phrase))) return false;
  const [secret, open] = [new Set(codeRuns(reference)), new Set(codeRuns(known))];
  return !codeRuns(input).some((run) => secret.has(run) && !open.has(run));
}

/** Runs of three tokens that hold both a name and an operator, as data rarely does. */
function codeRuns(text: string): string[] {
  const tokens = text.match(/\w+|\S/g) ?? [];
  return tokens
    .map((_, index) => tokens.slice(index, index + 3).join(" "))
    .filter((run) => /[a-z]/i.test(run) && /[+*/%<>=&|^.-]/.test(run));
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  const sticky = new RegExp(pattern);
  sticky.lastIndex = at;
  return sticky.exec(text)?.[0];
}
