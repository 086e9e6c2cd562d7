import type { Prediction } from "./prediction";

type Asked = Pick<Prediction, "kind" | "question" | "answer">;

const longestAttempt = 400;
const longestRemark = 40;
const numberWords =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
const passWords: Record<string, string> = { never: "0", none: "0", no: "0", once: "1", twice: "2" };

const hedge =
  /^(?:(?:i (?:think|guess|believe|expect|predict|reckon|suppose)(?: that)?|i(?:'d| would| will|'ll) (?:say|guess|expect)|my (?:guess|answer|prediction)(?: is)?|(?:the )?answer(?: is)?|maybe|perhaps|probably|surely|h+m+|u+[mh]+|oh|ok(?:ay)?|well|so|then|is it|would it be|(?:i'm )?not sure,? but)\b[\s,.:]*)/i;
const subject =
  /^(?:it|that|this|the (?:loop|body|call|function|program|value|result|output|next line|list))\b\s*/i;
const verb =
  /^(?:(?:'s|'ll|'d|is|will|would|should|must|be|still|now|just|only|exactly|holds?|has|contains?|equals?|equal to|becomes?|stays?|prints?|outputs?|shows?|returns?|gives?(?: back)?|runs?|loops?|raises?|throws?|(?:goes|go|jumps?)(?: back)?(?: to)?|back to)\b:?|==?|:)\s*/i;
/** As in "there is no third item, so it gives an error". */
const reasonFirst =
  /^[^?]{1,200}\b(?:so|and|then) (?=it (?:will |would )?(?:gives?|raises?|throws?|crash|fail))/is;
/** As in "the first one, (4, 7)". */
const wordsFirst = /^(?![^,]*(?:\bno|n't|\bor\b))[\p{L} ]{3,40}[,:] (?=[[({'"][^?]*$)/iu;
/** As in "0 times, the list is empty". */
const remarkAfter =
  /[,.] (?!(?:or|no|not|but|maybe|wait)\b)(?=[^[\](){}'"?]*\b(?:is|you|it|so|i) [^[\](){}?]*$).*$/is;
const afterthought =
  /(?:[\s,]+(?:i (?:think|guess|believe)|maybe|probably|right|again|(?:runs |is )?next|times?|pass(?:es)?|iterations?)|\s*[.!?]+)$/i;
const reason = /,?\s+(?:because|since)\s.*$/is;
const nothing = /^(?:nothing|none|null|nullptr|undefined|no value|void)$/i;
const empty = /^(?:an? )?empty(?: \w+)?$/i;
const garbage =
  /^(?:some |a )?(?:garbage|junk|random|unknown|anything|unset|uninitiali[sz]ed|not (?:set|initiali[sz]ed))(?: value)?$/i;
const notOneAnswer = /\b(?:not|no|never|or|either|between|except|but|than|unless)\b|n't\b|!=/i;
const talk =
  /\b(?:i|me|my|you|we|what|why|how|where|which|who|help|hint|idk|dunno|unsure|idea|clue|know|sure|really|yet|show|skip|stop|thanks?|please|yes|ok|okay|sorry|huh|h+m+|explain|stuck|lost|confused|wait|is|it|the|this|that)\b/i;
const errorName = /^(?:\w+(?:Error|Exception)|SIG[A-Z]+)$/;
const failure =
  /^(?:crash(?:es)?|fails?|segfaults?|segmentation fault|(?:(?:crashes|fails|stops) with )?(?:an? )?(\w*?) ?(error|exception)(?::.*)?)$/i;
const lexeme = /'[^']*'|"[^"]*"|-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[\p{L}_][\p{L}\p{N}_]*|\S/giu;
const number = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

/** Undefined when the text is no single attempt at an answer, and so is for the tutor to read. */
export function mark(prediction: Asked, text: string): "right" | "wrong" | undefined {
  if (text.length > longestAttempt) return undefined;
  const readings = readingsOf(text, prediction);
  if (readings.some((reading) => isRight(reading, prediction))) return "right";
  if (isAttempt(readings.at(-1) ?? "", prediction)) return "wrong";
  const core = text.replace(wordsFirst, "").replace(remarkAfter, "");
  // More than a short remark may hold a question or a second thought, which must not be passed over.
  const isRemark =
    core !== text &&
    text.length - core.length <= longestRemark &&
    !/\b(?:wh(?:y|at|ich)|how|mean|actually|sorry)\b|\b(?:it is|its|it.s) -?\d/i.test(text);
  return isRemark ? mark(prediction, core) : undefined;
}

/** The text with ever less around it, for the answer itself may look like a lead-in. */
function readingsOf(text: string, { question, kind }: Asked): string[] {
  let rest = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replaceAll("−", "-");
  rest = rest.replaceAll("`", "").trim();
  // What is asked about is the last code that the question quotes.
  const name = kind === "value" ? /`([^`]+)`[^`]*$/.exec(question)?.[1] : undefined;
  const withoutName = (words: string): string => {
    const after = name && words.startsWith(name) ? words.slice(name.length).trimStart() : "";
    return verb.test(after) ? after : words;
  };
  const readings = [rest];
  const take = (shorter: string): void => {
    if (shorter.trim() === "" || shorter === rest) return;
    rest = shorter.trim();
    readings.push(rest);
  };
  for (let count = 0; count !== readings.length;) {
    count = readings.length;
    take(withoutName(rest));
    for (const part of [hedge, subject, /^its\s/i, verb]) take(rest.replace(part, ""));
    if (count !== readings.length) continue;
    for (const part of [reason, reasonFirst, afterthought]) take(rest.replace(part, ""));
  }
  return readings;
}

function isRight(said: string, { kind, answer }: Asked): boolean {
  if (kind === "passes" || kind === "next-line") return countIn(said, kind) === answer;
  if (errorName.test(answer) && kind === "result") {
    const [words, name, ending] = failure.exec(said) ?? [];
    const named = name ? `${name}${ending}` : words ? answer : said;
    return named.toLowerCase() === answer.toLowerCase();
  }
  if (answer === "no value" && garbage.test(said)) return true;
  if (nothing.test(answer)) return nothing.test(said);
  if (empty.test(said) || /^nothing$/i.test(said)) return /^(?:\[]|\(\)|{}|''|"")$/.test(answer);
  if (isQuoted(answer)) return spaced(unquoted(said)) === spaced(unquoted(answer));
  const [, top, bottom] = /^(-?[\d.]+) ?\/ ?([\d.]+)$/.exec(said) ?? [];
  // A fraction stands for a long decimal, but not for a result that may have been rounded down.
  if (top && /^-?\d+\.\d{4}/.test(answer))
    return Math.abs(Number(top) / Number(bottom) - Number(answer)) < 1e-5;
  const [given, real] = [partsOf(inDigits(unquoted(said))), partsOf(answer)];
  if (isSameParts(given, real) || isSameParts(partsOf(said), real)) return true;
  const isCollection = /^[[({]/.test(answer);
  if (isCollection) return isSameCollection(given, real);
  // Of a printed sentence with one number in it, that number is what was worked out.
  const numbers = real.filter((part) => number.test(part));
  return kind === "result" && numbers.length === 1 && isSameParts(given, numbers);
}

function isAttempt(said: string, { kind, answer }: Asked): boolean {
  if (kind === "passes" || kind === "next-line") {
    return countIn(said, kind) !== undefined || /^(?:forever|infinite(?:ly)?)$/i.test(said);
  }
  if (isQuoted(said) || nothing.test(said)) return true;
  // The right items with no brackets at all may be meant in the right groups, or in the wrong ones.
  const items = partsOf(answer).filter((part) => !/^[[\](){}]$/.test(part));
  if (/^[[({]/.test(answer) && isSameParts(partsOf(said), items)) return false;
  const outsideQuotes = said.replace(/'[^']*'|"[^"]*"/g, "0");
  // A program may well print "No" or "Not prime".
  const mayBePrinted = kind === "result" && /\p{L}/u.test(answer) && !nothing.test(answer);
  if (notOneAnswer.test(mayBePrinted ? outsideQuotes.replace(/^not?\b/i, "") : outsideQuotes)) {
    return false;
  }
  const words = inDigits(outsideQuotes).match(/\p{L}+/gu) ?? [];
  if (words.every((word) => /^(?:true|false|none|null|undefined|nan|e)$/i.test(word))) {
    return /[\p{L}\p{N}[({*#]/u.test(outsideQuotes);
  }
  if (empty.test(said) || failure.test(said)) return true;
  // A letter is a fair guess at a `char` that was never set.
  if (nothing.test(answer) && /^(?![ikny])\p{L}$/iu.test(said)) return true;
  if (errorName.test(answer)) return /^(?:works|finishes|fine)\b/i.test(said);
  // Words are a value only where the real one has words, and then talk is told by its own words.
  const realWords = new Set(answer.toLowerCase().match(/\p{L}+/gu));
  const others = words.filter((word) => !realWords.has(word.toLowerCase()));
  const isText = isQuoted(answer) || (realWords.size > 0 && !/^(?:true|false)$/i.test(answer));
  return isText && !nothing.test(answer) && others.length <= 3 && !talk.test(others.join(" "));
}

function countIn(said: string, kind: "passes" | "next-line"): string | undefined {
  const bare = said.toLowerCase().replace(kind === "passes" ? / runs?$/ : /^line\s*/, "");
  const digits =
    kind === "passes" && Object.hasOwn(passWords, bare) ? passWords[bare] : inDigits(bare);
  return /^\d+$/.test(digits ?? "") ? String(Number(digits)) : undefined;
}

function inDigits(said: string): string {
  const [, minus, word = ""] = /^(minus |negative )?(\w+)$/i.exec(said) ?? [];
  const value = number.test(word) ? word : numberWords.indexOf(word.toLowerCase());
  return value === -1 ? said : `${minus ? "-" : ""}${value}`;
}

function partsOf(text: string): string[] {
  return (text.match(lexeme) ?? []).filter((part) => part !== ",");
}

/** The outer brackets may be of any kind, or left out when there are no inner ones. */
function isSameCollection(given: string[], real: string[]): boolean {
  const square = (parts: string[]): string[] =>
    parts.map((part) => part.replace(/^[({]$/, "[").replace(/^[)}]$/, "]"));
  const [mine, theirs] = [square(given), square(real).slice(1, -1)];
  const hasBrackets = mine[0] === "[" && mine.at(-1) === "]";
  const inner = hasBrackets ? mine.slice(1, -1) : mine;
  if (!hasBrackets && (theirs.length === 0 || theirs.includes("["))) return false;
  const isSet = real[0] === "{" && !theirs.includes(":") && !theirs.includes("[");
  const sorted = (parts: string[]): string[] => parts.map(unquoted).toSorted();
  return isSet ? isSameParts(sorted(inner), sorted(theirs)) : isSameParts(inner, theirs);
}

function isSameParts(given: string[], real: string[]): boolean {
  return (
    given.length === real.length && real.every((part, at) => isSamePart(given[at] ?? "", part))
  );
}

function isSamePart(given: string, real: string): boolean {
  if (number.test(given) && number.test(real)) return isSameNumber(given, real);
  if (/^(?:true|false)$/i.test(real)) return given.toLowerCase() === real.toLowerCase();
  return nothing.test(real) ? nothing.test(given) : unquoted(given) === unquoted(real);
}

/** A long fraction may be rounded, to two places or more. */
function isSameNumber(given: string, real: string): boolean {
  if (/^-?\d{16,}$/.test(real)) return given === real;
  if (Number(given) === Number(real)) return true;
  const places = (text: string): number => /\.(\d*?)0*$/.exec(text)?.[1]?.length ?? 0;
  const typed = /\.(\d+)$/.exec(given)?.[1]?.length ?? 0;
  if (places(real) < 4 || Number(given) === 0) return false;
  return Math.abs(Number(given) - Number(real)) <= 0.5 * 10 ** -Math.max(2, typed);
}

function isQuoted(text: string): boolean {
  return /^(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")$/s.test(text);
}

function unquoted(text: string): string {
  return isQuoted(text) ? text.slice(1, -1) : text;
}

function spaced(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}
