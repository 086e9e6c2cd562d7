import { stemmer } from "stemmer";
import { fillerPhrases, fillerWords, synonymGroups } from "./vocabulary";

const operators = [
  String.raw`[=!]==|[-+*/%<>=!]=|\*\*|\/[/*]|\+\+|--|&&|\|\||[=-]>|>>>|<<|>>|\[\]|\{\}|\$\{`,
  String.raw`%[.\d]*l?[dfsc]\b|\\[nt0]|[%=<>&*+/#;^]`,
  // These are punctuation too, so they count only when they stand alone.
  String.raw`(?<=^|\s)(?:\.\.\.|\?[?.]|[?!:])(?=\s+\S)`,
];
const token = new RegExp([...operators, String.raw`[\p{L}\p{N}]+`].join("|"), "gu");

/** Everyday words that are also keywords, where a sentence speaks of the word itself. */
const keyword = "(and|or|not|in|is|if|for|do|this|let|with|as)";
const mentions = [
  String.raw`["'\x60]${keyword}["'\x60]`,
  String.raw`\b${keyword}(?= (?:keyword|operator|statement|loop|block|condition|else)s?\b)`,
  String.raw`(?<=\b(?:an|a|the word|keyword|between|vs|versus) )${keyword}\b`,
  String.raw`\b(for)[ .]+(?:of|in)\b`,
  String.raw`(?<=\b(?:say|write|use|put) )(and|or|not)\b`,
  String.raw`\b(this)\.(?:[a-z]| mean)`,
  String.raw`(?<=\b(?:what|how) does )(and|or|not|in|is|if|for|let|with|as)(?= (?:do|mean|work)\b)`,
].map((pattern) => new RegExp(pattern, "g"));

/** Pieces of code whose shape tells the topic, whatever names they hold. */
const shapes = Object.entries({
  slice: /\w\[[-\w]*:[-\w:]*\]/,
  index: /\w\[-?\w+\]/,
  comprehension: /\[.+ for .+ in .+\]/,
  interpolation: /\bf[ -]?string|\bf["']|\$\{/,
  ternary: /\s\?\s.*:/,
  cast: /\((?:int|float|double|char)\)/,
  underscore: /__[a-z]+__/,
  two: /\b2 [a-z]{3,}s\b/,
  three: /\b3 (?:dots|parts|equal)/,
  position: /\b\d+(?:st|nd|rd|th)\b/,
});

const filler = new Set(fillerWords);
const groupOfStem = new Map(
  synonymGroups.flatMap((group) => group.map((word) => [stemmer(word), `~${group[0]}`] as const)),
);

function wordsOf(text: string): string[] {
  return text.toLowerCase().replace(/['’]/g, "").replace(fillerPhrases, " ").match(token) ?? [];
}

/** What tells a text's topic: the stems of its words, its operators and the keywords that it names. */
export function topicTerms(text: string): string[] {
  const named = mentions.flatMap((mention) =>
    [...text.toLowerCase().matchAll(mention)].map(([, word]) => `"${word}"`),
  );
  const words = wordsOf(text).filter(
    (word) => !filler.has(word) && !/^(?:\d+(?:st|nd|rd|th)?|[a-z])$/.test(word),
  );
  const shaped = shapes.filter(([, shape]) => shape.test(text)).map(([word]) => word);
  return [...[...words, ...shaped].map((word) => stemmer(word)), ...named];
}

/** The term that stands for all of a term's synonyms. Without any, that is the term itself. */
export function meaningOf(term: string): string {
  return groupOfStem.get(term) ?? term;
}

/** Neighbouring words, which tell "string to number" from "number to string". */
export function wordPairs(text: string): string[] {
  const words = wordsOf(text).filter((word) => !/^(?:an?|the|my|i)$/.test(word));
  const meanings = words.map((word) => (/^\d+$/.test(word) ? "0" : meaningOf(stemmer(word))));
  return words.slice(1).flatMap((word, place) => {
    const isFiller = filler.has(word) && filler.has(words[place] ?? "");
    return isFiller ? [] : `${meanings[place]} ${meanings[place + 1]}`;
  });
}
