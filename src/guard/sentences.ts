import { english, type Language, languageOf } from "./lexicon/languages";
import { codeTerms, terms, withDigits, wordsIn } from "./terms";
import { codeTokens, isNumber, isWord, joined, pieces, tokenise } from "./tokens";

/** Stand-ins for a piece of code and a line reference among a sentence's words. */
export const CODE = "§";
export const LINE = "¶";

/** A common word that is spoken of, as in "needs or" and "the keyword this", is a keyword. */
const NAMED_WORD =
  / (?:needs?|use|used|using|call|mean|word|keyword|an|no|the|to|with|were|became|be) (and|or|(?<!(?:no|the|to|with|use|be|were|used|using|mean|needs?) )(?:not|is|in|this|make|while|new)|let|else)(?= (?:[,¶]|on |in |and |instead |rather |there |here |branch |$))/;

/** "It needs X, so where ...?" is a statement and then a question. */
const QUESTION_AFTER_CLAIM = /, so (?=(?:wh(?:at|ich|ere|en|y)|how|can you|could you) )/g;

/** A stretch of prose, as lower-case words, or of code, as tokens. */
export interface Part {
  code: boolean;
  tokens: string[];
}

export interface Sentence {
  parts: Part[];
  /** The prose, set off by spaces, with stand-ins for code and line references. */
  wording: string;
  /** The prose as it was written, for names whose case matters. */
  written: string[];
  /** Absent for a language that the lexicon does not cover. */
  language: Language | undefined;
  question: boolean;
}

/** Splits folded text into sentences. Punctuation inside code ends nothing. */
export function sentences(text: string): Sentence[] {
  const found: { parts: Part[]; question: boolean }[] = [];
  let parts: Part[] = [];
  const finish = (question: boolean): void => {
    if (parts.length > 0) found.push({ parts, question });
    parts = [];
  };
  for (const piece of pieces(text)) {
    if (piece.code) {
      parts.push({ code: true, tokens: codeTokens(piece.text) });
      continue;
    }
    const prose = piece.text
      .replace(/\b(?:e\.g|i\.e|vs)\./gi, " ")
      .replace(QUESTION_AFTER_CLAIM, ". ");
    prose.split(/(\?|\n|[.!;](?=\s|$))/).forEach((stretch, index) => {
      if (index % 2 === 1) return finish(stretch === "?");
      const tokens = tokenise(withoutJoiners(stretch));
      if (tokens.length > 0) parts.push({ code: false, tokens });
    });
  }
  finish(false);
  const read = found.map((each) => {
    const written = ([] as string[]).concat(
      ...each.parts.map((part) => (part.code ? [] : part.tokens)),
    );
    const words = written.filter(isWord).map((word) => word.toLowerCase());
    return { ...each, written, short: words.length < 4, language: languageOf(words) };
  });
  // A short sentence with no telling word is in the language of the rest, or else in English.
  const usual = read.findLast(({ language }) => language !== undefined)?.language ?? english;
  return read.map(
    ({ parts: raw, written, question, short, language = short ? usual : undefined }) => {
      const marked = raw.map((part) =>
        part.code ? part : { code: false, tokens: markLines(part.tokens, language ?? english) },
      );
      const wording = joined(marked.map((part) => (part.code ? CODE : part.tokens.join(" "))));
      return { parts: marked, wording, written, language, question };
    },
  );
}

/** Apostrophes, hyphens and dashes are punctuation here, not quotes and minus signs. */
function withoutJoiners(prose: string): string {
  return prose
    .replace(/(?<=\p{L})'(?:s|t|d|m|re|ll|ve)\b/giu, "")
    .replace(/(?<=[\p{L}\d])-(?=[\p{L}\d])|['"]/gu, " ")
    .replace(/[—–]/g, ",");
}

/** Replaces "lines 4, 5 and 7" by a stand-in, so that its numbers are not read as values. */
function markLines(tokens: readonly string[], language: Language): string[] {
  const words = wordsIn(tokens);
  const numeric = (at: number): boolean => isNumber(withDigits([words[at] ?? ""])[0] ?? "");
  const marked: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (language.line.test(word) && numeric(at + 1)) {
      at++;
      while (word.endsWith("s") && numeric(at + 1)) at++;
      while (word.endsWith("s") && /^(?:,|and|or|to|through|y|e|et)$/.test(words[at + 1] ?? "")) {
        const step = words[at + 2] === "and" ? 3 : 2;
        if (!numeric(at + step)) break;
        at += step;
      }
      marked.push(LINE);
    } else marked.push(isNumber(word) && words[at + 1] === "行" ? LINE : word);
  }
  return marked;
}

export function partTerms({ code, tokens }: Part, language: Language | undefined): string[] {
  if (code) return tokens.length === 1 && tokens[0] === ";" ? tokens : codeTerms(tokens);
  const found = terms(tokens, language ?? english);
  const named = NAMED_WORD.exec(joined(tokens))?.[1];
  return named === undefined ? found : [...found, ...codeTerms([named])];
}

export function sentenceTerms({ parts, language }: Sentence): string[] {
  return parts.flatMap((part) => partTerms(part, language));
}

export function codeIn({ parts }: Sentence): string[][] {
  return parts.filter((part) => part.code).map((part) => part.tokens);
}
