import MiniSearch from "minisearch";
import { tellsOfTrouble } from "./intent";
import type { HandbookPage } from "./page";
import { Speller } from "./spelling";
import { meaningOf, topicTerms, wordPairs } from "./terms";

export interface Match {
  page: HandbookPage;
  /** From 0 to about 1. Unlike a search's score, it means the same for every question. */
  fit: number;
}

const maxQuestionLength = 1000;
const shortlist = 12;

/** Ranks pages by the words that they share with a question, and says how well each fits. */
export class PageSearch {
  private readonly entries: { page: HandbookPage; asks: Set<string>[] }[];
  /** For each feature, the number of pages that ask with it. */
  private readonly pagesAsking = new Map<string, number>();
  private readonly speller: Speller;
  private readonly index = new MiniSearch({
    fields: ["asks", "pairs", "prose"],
    tokenize: (text, field) =>
      text.split("\n").flatMap((line) => (field === "pairs" ? wordPairs(line) : termsIn(line))),
    searchOptions: {
      tokenize: (term) => [term],
      boost: { pairs: 0.5, prose: 0.4 },
      // A word also scores through its meaning, so the exact word only adds a little.
      boostTerm: (term) => (meaningOf(term) === term ? 1 : 0.4),
      bm25: { k: 0.9, b: 0.4, d: 0.3 },
    },
  });

  constructor(pages: readonly HandbookPage[]) {
    this.speller = new Speller(
      pages.flatMap(phrasesOf).join(" "),
      pages.map(({ body }) => body).join(" "),
    );
    this.entries = pages.map((page) => ({
      page,
      asks: phrasesOf(page).map(featuresOf),
    }));
    for (const [id, { page, asks }] of this.entries.entries()) {
      for (const feature of new Set(asks.flatMap((ask) => [...ask]))) {
        this.pagesAsking.set(feature, (this.pagesAsking.get(feature) ?? 0) + 1);
      }
      const phrases = phrasesOf(page).join("\n");
      const prose = page.body.replace(/^```[^]*?^```/gm, "");
      this.index.add({ id, asks: phrases, pairs: phrases, prose });
    }
  }

  /** Best first. */
  matches(question: string): Match[] {
    const text = this.speller.correct(question.slice(0, maxQuestionLength));
    const terms = topicTerms(text);
    const meanings = new Set(terms.map(meaningOf));
    const features = featuresOf(text);
    const errorPageWeight = tellsOfTrouble(text) ? 1 : 0.65;
    // A long message tells a story that no page has. In a short one, every word is the topic.
    const allowance = Math.min(1.35, 0.8 + 0.07 * meanings.size);

    const results = this.index.search({ queries: [...new Set([...terms, ...features])] });
    const matches = results.slice(0, shortlist).map(({ id, score, queryTerms, match }) => {
      const { page, asks } = this.entries[id as number]!;
      const fieldsWith = new Map(Object.entries(match));
      const coverage = this.share(meanings, (meaning) => creditFor(fieldsWith.get(meaning)));
      const likeness = Math.max(...asks.map((ask) => this.likeness(features, ask)));
      // MiniSearch multiplies by the number of terms that matched, which favours wordy pages.
      const relevance = (score / queryTerms.length) * (page.kind === "error" ? errorPageWeight : 1);
      const rank = relevance * coverage * (0.2 + likeness);
      return { page, rank, fit: (0.35 * coverage + 0.65 * likeness) * allowance };
    });
    return matches.filter(({ rank }) => rank > 0).toSorted((a, b) => b.rank - a.rank);
  }

  /** Containing an ask matters more than saying nothing else, as learners add talk of their own. */
  private likeness(question: Set<string>, ask: Set<string>): number {
    const ofAsk = this.share(ask, (feature) => Number(question.has(feature)));
    const ofQuestion = this.share(question, (feature) => Number(ask.has(feature)));
    return ofAsk ** 0.7 * ofQuestion ** 0.3;
  }

  /** The mean credit, in which a rare word counts for more. */
  private share(features: Set<string>, credit: (feature: string) => number): number {
    let earned = 0;
    let total = 0;
    for (const feature of features) {
      const rarity = Math.log(1 + this.entries.length / (this.pagesAsking.get(feature) ?? 1));
      const isPair = feature.includes(" ");
      const weight = isPair ? rarity * 0.2 : rarity;
      earned += weight * credit(feature);
      total += weight;
    }
    return total === 0 ? 0 : earned / total;
  }
}

function phrasesOf({ id, title, asks, errors }: HandbookPage): string[] {
  return [id, title, ...asks, ...errors];
}

function termsIn(text: string): string[] {
  return topicTerms(text).flatMap((term) => [...new Set([term, meaningOf(term)])]);
}

/** What two texts are compared by: the meanings of their terms, and their pairs of words. */
function featuresOf(text: string): Set<string> {
  return new Set([...topicTerms(text).map(meaningOf), ...wordPairs(text)]);
}

/** A word that only the prose has may be there in passing. */
function creditFor(fields: string[] | undefined): number {
  if (!fields) return 0;
  return fields.includes("asks") ? 1 : 0.5;
}
