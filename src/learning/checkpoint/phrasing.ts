import { sentencesIn, wordingOf } from "../../tutor/text/words";

const unspacedRun =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]+/gu;
/** Japanese particles and endings, which any two sentences share. */
const particle = /^\p{Script=Hiragana}{1,2}$/u;

let segmenter: Intl.Segmenter | undefined;

/** Puts spaces between the words of scripts that are written without, and drops particles. */
export function spaced(text: string): string {
  return text.replace(unspacedRun, (run) => {
    segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
    const words = [...segmenter.segment(run)].map(({ segment }) => segment);
    return ` ${words.filter((word) => !particle.test(word)).join(" ")} `;
  });
}

export function wordingsOf(sentences: readonly string[]): string[][] {
  return sentences.map((sentence) => wordingOf(spaced(sentence)));
}

const questionMark = /[?？؟]/;

/** A question may come with a statement. With no question mark, there is no telling which is which. */
export function partsOfQuestion(text: string): { tells: string[]; asks: string[] } {
  const sentences = sentencesIn(text);
  const isAsking = (sentence: string): boolean =>
    questionMark.test(sentence) || !questionMark.test(text);
  return { tells: sentences.filter((it) => !isAsking(it)), asks: sentences.filter(isAsking) };
}
