import type { ProgrammingConcept } from "../model/conceptIds";
import { intentOf, type Intent } from "./intent";
import type { HandbookPage } from "./page";
import { PageSearch, type Match } from "./search";

/** How well a page must fit. The less a message asks, the likelier that it shares words by chance. */
const leastFit: Record<Intent, number> = {
  question: 0.42,
  statement: 0.55,
  personal: Infinity,
};

/** The pages for one language, and the ways to find one. */
export class Handbook {
  readonly pages: readonly HandbookPage[];
  private search: PageSearch | undefined;
  /** Longest first. This and the next are kept because every view asks for them. */
  private readonly fragments: { page: HandbookPage; text: string }[];
  private readonly byConcept = new Map<string, HandbookPage | undefined>();

  /** Where two pages fit an error or a concept equally well, the earlier one is chosen. */
  constructor(pages: readonly HandbookPage[]) {
    this.pages = pages;
    this.fragments = pages
      .flatMap((page) => page.errors.map((fragment) => ({ page, fragment })))
      .toSorted((a, b) => b.fragment.length - a.fragment.length)
      .map(({ page, fragment }) => ({ page, text: comparable(fragment) }));
  }

  page(id: string): HandbookPage | undefined {
    return this.pages.find((page) => page.id === id);
  }

  /** The page that answers a learner's message, or undefined when none fits. */
  find(question: string): HandbookPage | undefined {
    const explained = this.forError(question);
    if (explained) return explained;
    const [best] = this.matches(question);
    if (best && best.fit >= leastFit[intentOf(question)]) return best.page;
    // The search drops small words, which are the whole topic of "what does not in mean".
    const words = ` ${comparable(question).replace(/[?.!,]+(?= |$)/g, "")} `;
    const isAsked = (ask: string): boolean =>
      /^what does /i.test(ask) && words.includes(` ${comparable(ask)} `);
    return this.pages.find(({ asks }) => asks.some(isAsked));
  }

  /** Best first, however poor the fit. A page that shares no word with the question is left out. */
  nearest(question: string, count: number): HandbookPage[] {
    const pages = [this.forError(question), ...this.ranked(question)];
    return [...new Set(pages)].filter((page) => page !== undefined).slice(0, count);
  }

  /** The page with the longest fragment that the message contains. */
  forError(message: string): HandbookPage | undefined {
    const text = comparable(message);
    return this.fragments.find((fragment) => text.includes(fragment.text))?.page;
  }

  /** The page that introduces a concept: the one named after it, or else the nearest to its name. */
  forConcept(concept: ProgrammingConcept): HandbookPage | undefined {
    if (this.byConcept.has(concept)) return this.byConcept.get(concept);
    const candidates = [this.page(concept), ...this.ranked(concept), ...this.pages];
    const about = candidates.filter((page) => page?.concept === concept);
    const found = about.find((page) => page?.kind === "concept") ?? about[0];
    this.byConcept.set(concept, found);
    return found;
  }

  private ranked(question: string): HandbookPage[] {
    return this.matches(question).map(({ page }) => page);
  }

  private matches(question: string): Match[] {
    this.search ??= new PageSearch(this.pages);
    return this.search.matches(question);
  }
}

/** Compilers choose their quotes by locale, and people who retype a message leave them out. */
function comparable(text: string): string {
  return text
    .toLowerCase()
    .replace(/['"`‘’“”]/g, "")
    .replace(/\s+/g, " ");
}
