import SearchableMap from "minisearch/SearchableMap";
import { stemmer } from "stemmer";
import { fillerWords, synonymGroups } from "./vocabulary";

const longWord = /\b[a-z]{4,30}\b/g;

/** Mends typos: a word that no page uses, in any form, becomes a near one that pages ask with. */
export class Speller {
  private readonly targets = new SearchableMap<true>();
  private readonly stems: Set<string>;

  constructor(asks: string, prose: string) {
    const targets = [...longWordsIn(asks), ...fillerWords, ...synonymGroups.flat()];
    for (const word of targets) this.targets.set(word, true);
    this.stems = new Set(
      [...new Set([...targets, ...longWordsIn(prose)])].map((word) => stemmer(word)),
    );
  }

  correct(text: string): string {
    return text
      .toLowerCase()
      .replace(longWord, (word) => (this.stems.has(stemmer(word)) ? word : this.nearest(word)));
  }

  private nearest(word: string): string {
    // The commonest typo, which would otherwise count as two edits.
    const swapped = withLettersSwapped(word).find((other) => this.targets.has(other));
    if (swapped || word.length < 5) return swapped ?? word;
    const [best] = [...this.targets.fuzzyGet(word, word.length < 8 ? 1 : 2)]
      // One changed letter often makes another short word: "score" is no typo of "scope".
      .filter(([other]) => other[0] === word[0] && (word.length > 5 || other.length > 5))
      .toSorted(([, [, first]], [, [, second]]) => first - second);
    return best?.[0] ?? word;
  }
}

function longWordsIn(text: string): string[] {
  return text.toLowerCase().match(longWord) ?? [];
}

function withLettersSwapped(word: string): string[] {
  return word
    .slice(1)
    .split("")
    .map(
      (letter, place) => word.slice(0, place) + letter + word.charAt(place) + word.slice(place + 2),
    );
}
