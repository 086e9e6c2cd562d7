import { ENGLISH } from "./english";
import { OTHER_LANGUAGES } from "./otherLanguages";
import { anyOf, phrases } from "./phrases";

/** How one human language asks and proposes. Each field is a list of phrases. */
export interface Wording {
  /** Words that carry no content. They also tell which language a sentence is in. */
  common: string;
  /** Words that open a question which yes or no cannot answer. */
  open: string;
  /** Marks of a question that carries its own answer. */
  leading: string;
  /** Ways to say that something has to be so. */
  obliging: string;
  contrast: string;
  supposing: string;
  /** Marks of a question about how things stand after a change. `$` is the end of the sentence. */
  afterwards: string;
  /** Verbs for changing the work. */
  editing: string;
  /** Verbs for finding out what the work does. */
  inquiring: string;
  line: string;
  /** Names for parts of the work, as opposed to its data. */
  parts: string;
  /** Ways to call a value the right one. */
  expecting: string;
  /** Words that introduce a result. */
  result: string;
  /** Words that introduce an input. */
  input: string;
}

export type Language = Readonly<Record<keyof Wording, RegExp>>;

function compile(wording: Wording): Language {
  return {
    common: new RegExp(`^${anyOf(wording.common)}$`),
    line: new RegExp(`^${anyOf(wording.line)}$`),
    open: phrases(wording.open),
    leading: phrases(wording.leading),
    obliging: phrases(wording.obliging),
    contrast: phrases(wording.contrast),
    supposing: phrases(wording.supposing),
    afterwards: new RegExp(` ${anyOf(wording.afterwards)}(?: |$)`),
    editing: phrases(wording.editing),
    inquiring: phrases(wording.inquiring),
    parts: phrases(wording.parts),
    expecting: phrases(wording.expecting),
    result: phrases(wording.result),
    input: new RegExp(` ${anyOf(wording.input)} $`),
  };
}

export const english: Language = compile(ENGLISH);
const others: readonly Language[] = OTHER_LANGUAGES.map(compile);

/** How many of a language's common words and cues the words hold. */
function familiarity(language: Language, words: readonly string[]): number {
  const text = ` ${words.join(" ")} `;
  const cues = [
    language.open,
    language.leading,
    language.obliging,
    language.editing,
    language.inquiring,
  ];
  const common = words.filter((word) => language.common.test(word)).length;
  return common + cues.filter((cue) => cue.test(text)).length;
}

/** The language that some words are most like, if they are much like any. */
export function languageOf(words: readonly string[]): Language | undefined {
  // Most sentences are plainly English, which spares trying every cue of every language.
  const common = words.filter((word) => english.common.test(word)).length;
  if (common >= 3 && common * 5 >= words.length * 2) return english;
  let best = english;
  let most = familiarity(english, words);
  if (most * 2 > words.length) return english;
  for (const language of others) {
    const count = familiarity(language, words);
    if (count > most) [best, most] = [language, count];
  }
  return most === 0 || most * 6 < words.length ? undefined : best;
}
