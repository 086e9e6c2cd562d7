/** Words and numbers, less line numbers, which change as the learner types. */
function wordsOf(text: string): Set<string> {
  const bare = text.toLowerCase().replace(/\blines? \d+/g, "line");
  return new Set(bare.match(/\p{Script=Han}|[\p{L}\p{N}_]+/gu));
}

function particulars(text: string): string {
  return (text.replace(/\blines? \d+/gi, "").match(/`[^`]*`|"[^"]*"|\d+/g) ?? []).toSorted().join();
}

function shared(one: Set<string>, other: Set<string>): number {
  return [...one].filter((word) => other.has(word)).length;
}

/** The same question in nearly the same words. Another input or expression makes it a new one. */
export function isSameQuestion(one: string, other: string): boolean {
  if (particulars(one) !== particulars(other)) return false;
  const [first, second] = [wordsOf(one), wordsOf(other)];
  const common = shared(first, second);
  return common >= 0.8 * (first.size + second.size - common);
}

/** Whether the learner's words only hand back something that the tutor said. */
export function isEcho(words: string, tutorSaid: string): boolean {
  const own = wordsOf(words);
  return own.size >= 5 && shared(own, wordsOf(tutorSaid)) >= 0.9 * own.size;
}
