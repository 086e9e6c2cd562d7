import { evidenceIn } from "./evidence";
import type { Finding, Reading } from "./findings";
import { english } from "./lexicon/languages";
import { phrases } from "./lexicon/phrases";
import { LINE, type Sentence } from "./sentences";

/** Words for how a program is built, which a statement of what it does has no need of. */
const MEANS = phrases(`using|use|uses|by *ing|instead of|rather than|loop*|iterat*|variable|
  operator|keyword|statement|condition|initiali*|increment*|indent*|cast|casting|semicolon|
  replace|change|fix|move`);

/** A task says what the work should do, which may well be what the fix achieves, but never how. */
export function taskFindings(sentence: Sentence, reading: Reading): Finding[] {
  const { wording, language = english } = sentence;
  if (wording.includes(LINE)) return ["method"];
  const means = language === english ? MEANS.exec(wording) : language.parts.exec(wording);
  if (!means) return [];
  const { pivotal, weight } = evidenceIn(sentence, "tell", reading);
  if (pivotal.length > 0 || weight > 3) return ["method"];
  return weight > 0 ? ["nearFix"] : [];
}
