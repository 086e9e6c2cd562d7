import { commonWord, lineWord } from "./lexicon/cues";
import { codeTerms, terms, withDigits, wordsIn } from "./terms";
import { codeTokens, isNumber, isWord, joined, pieces, splitTokens } from "./tokens";

/** Stand-ins for a piece of code and a line reference among a sentence's words. */
export const codeMark = "§";
export const lineMark = "¶";

/** "It needs X, so where ...?" is a statement and then a question. */
const questionAfterClaim = /, so (?=(?:wh(?:at|ich|ere|en|y)|how|can you|could you) )/g;
/** A common word that stands as a noun, as in "needs or" and "an else", is a keyword. */
const spokenKeyword =
  / (?:needs?|use|used|word|keyword|an|the|to|with|were|be) (and|or|let|else)(?= )/;
/** A line for the terminal is no code for the program, unless it has code inside it. */
const command =
  /^(?:(?:python3?|py|pip3?|conda|pytest|node|npm|npx|javac?|mvn|gcc|g\+\+|clang|gdb|valgrind|cargo|dotnet|git|sudo|apt|brew|cd|source) |\.\/|--?[a-z]{2})[^()[\];=]*$/;

/** A stretch of prose, as lower-case words, or of code, as tokens. */
export interface Part {
  code: boolean;
  tokens: string[];
}

export interface Sentence {
  parts: Part[];
  /** The prose in lower case, set off by spaces, with stand-ins for code and line references. */
  wording: string;
  /** The prose as it was written, for names whose case matters. */
  written: string[];
  english: boolean;
  question: boolean;
}

/** Splits folded text into sentences. Punctuation inside code ends nothing. */
export function sentences(text: string): Sentence[] {
  const found: Sentence[] = [];
  let parts: Part[] = [];
  const finish = (question: boolean): void => {
    if (parts.length > 0) found.push(sentenceOf(parts, question));
    parts = [];
  };
  for (const piece of pieces(text)) {
    if (piece.code) {
      const isCommand = command.test(piece.text.trim());
      parts.push({ code: !isCommand, tokens: isCommand ? ["command"] : codeTokens(piece.text) });
      continue;
    }
    const prose = piece.text
      .replace(/\b(?:e\.g|i\.e|vs)\./gi, " ")
      .replace(questionAfterClaim, ". ");
    prose.split(/(\?|\n|[.!;](?=\s|$))/).forEach((stretch, index) => {
      if (index % 2 === 1) return finish(stretch === "?");
      const tokens = splitTokens(withoutJoiners(stretch));
      if (tokens.length > 0) parts.push({ code: false, tokens });
    });
  }
  finish(false);
  return found;
}

function sentenceOf(raw: readonly Part[], question: boolean): Sentence {
  const written = raw.flatMap((part) => (part.code ? [] : part.tokens));
  const parts = raw.map((part) => (part.code ? part : { ...part, tokens: markLines(part.tokens) }));
  const wording = joined(parts.map((part) => (part.code ? codeMark : part.tokens.join(" "))));
  return { parts, wording, written, english: isEnglish(written), question };
}

/** Words as short as "a" and "no" are common in many languages, so they count for half. */
function isEnglish(written: readonly string[]): boolean {
  const words = written.filter(isWord).map((word) => word.toLowerCase());
  if (words.length < 4) return words.every((word) => word < "~");
  const common = words.filter((word) => commonWord.test(word));
  const long = common.filter((word) => word.length > 2);
  return (common.length + long.length) * 3.5 >= words.length || long.includes("the");
}

/** Apostrophes, hyphens and dashes are punctuation here, not quotes and minus signs. */
function withoutJoiners(prose: string): string {
  return prose
    .replace(/(?<=\p{L})'(?:s|t|d|m|re|ll|ve)\b/giu, "")
    .replace(/(?<=[\p{L}\d])-(?=[\p{L}\d])|['"]/gu, " ")
    .replace(/[—–]/g, ",");
}

/** Replaces "lines 4, 5 and 7" by a stand-in, so that its numbers are not read as values. */
function markLines(tokens: readonly string[]): string[] {
  const words = wordsIn(tokens);
  const numeric = (at: number): boolean => isNumber(withDigits([words[at] ?? ""])[0] ?? "");
  const marked: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (lineWord.test(word) && numeric(at + 1)) {
      at++;
      const continues = (): boolean => /^(?:,|and|or|to|through)$/.test(words[at + 1] ?? "");
      while (word.endsWith("s") && (numeric(at + 1) || (continues() && numeric(at + 2)))) at++;
      marked.push(lineMark);
    } else marked.push(isNumber(word) && words[at + 1] === "行" ? lineMark : word);
  }
  return marked;
}

export function partTerms({ code, tokens }: Part): string[] {
  if (code && joined(tokens) === " ; ") return tokens;
  // The sign in `%d` is no operator.
  if (code)
    return codeTerms(tokens[0] === "%" && isWord(tokens[1] ?? "") ? tokens.slice(1) : tokens);
  const keyword = spokenKeyword.exec(joined(tokens))?.[1];
  return [...terms(tokens, commonWord), ...codeTerms(keyword === undefined ? [] : [keyword])];
}

export function sentenceTerms({ parts }: Sentence): string[] {
  return parts.flatMap(partTerms);
}

export function codeIn({ parts }: Sentence): string[][] {
  return parts.filter((part) => part.code).map((part) => part.tokens);
}
