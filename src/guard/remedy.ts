import { clip, fold } from "./fold";
import type { Screen } from "./screen";
import { codeIn, partTerms, type Sentence, sentences, sentenceTerms } from "./sentences";
import { proposes, stanceOf } from "./stance";
import { codeTerms } from "./terms";
import { codeTokens } from "./tokens";
import type { GuardContext } from "./types";

const MAX_FIX = 4_000;
const MAX_SOLUTION = 16_000;
const MAX_COMPARED = 12;
/** A solution that differs in more lines is another approach, whose words say nothing of the fix. */
const MAX_PATCH_LINES = 4;
const MARKS: ReadonlyMap<string, string> = new Map([
  ...[..."([{"].map((bracket) => [bracket, "("] as const),
  ...[...':;,"!'].map((mark) => [mark, mark] as const),
]);
const NO_FIX = /^\W*(?:none|n\/a|nothing|null|no (?:fix|change)s?(?: (?:is |are )?needed)?)?\W*$/i;

/** What the fix and the solution would bring to the learner's work. */
export interface Remedy {
  /** Their pieces of code that are not on the screen. */
  code: readonly string[][];
  /** The terms that this code adds to the lines that it replaces. */
  added: ReadonlySet<string>;
  /** Those, and the terms in which the note prescribes the change. */
  terms: ReadonlySet<string>;
  /** Every term of the note, including those for what it takes away. */
  topic: ReadonlySet<string>;
}

export function readRemedy({ fix = "", solution = "" }: GuardContext, screen: Screen): Remedy {
  const notes = fold(clip(fix, MAX_FIX))
    .replace(/```\w*\n([^`]*)```|```([^`]*)```/g, (_, block?: string, inline?: string) =>
      (block ?? inline ?? "").replace(/.+/g, "`$&`"),
    )
    .split("\n")
    .filter((line) => line.length > 40 || !NO_FIX.test(line))
    .map((line) => sentences(isCodeLine(line) ? `\`${line}\`` : line));
  const isNew = (tokens: readonly string[]): boolean => tokens.length > 0 && !screen.wrote(tokens);

  const mentioned = notes.flat().flatMap(codeIn);
  const written = mentioned.filter(isNew);
  const solved = fold(clip(solution, MAX_SOLUTION)).split("\n").map(codeTokens).filter(isNew);
  const patch = solved.length <= MAX_PATCH_LINES ? solved : [];
  const old = [...mentioned.filter((tokens) => !isNew(tokens)), ...screen.lines];
  const added = [...written.slice(0, MAX_COMPARED), ...patch].flatMap((tokens) =>
    addedTerms(tokens, old),
  );
  const prescribed = notes.flatMap(prescriptions).flatMap(({ parts, language }) =>
    parts
      // Other code is either a quotation of the work or already counted as added.
      .filter((part) => !part.code || (written.length === 0 && part.tokens.length === 1))
      .flatMap((part) => partTerms(part, language)),
  );
  return {
    code: [...written, ...solved],
    added: new Set(added),
    terms: new Set([...added, ...prescribed]),
    topic: new Set([...added, ...notes.flat().flatMap(sentenceTerms)]),
  };
}

function isCodeLine(line: string): boolean {
  return (
    !line.includes("`") && /[;{}]$/.test(line.trimEnd()) && !/(?:\b\p{L}{1,20} ){4}/u.test(line)
  );
}

/** A note may also diagnose. The tutor has to talk about the symptom, so only the cure is secret. */
function prescriptions(note: readonly Sentence[]): readonly Sentence[] {
  const cures = note.filter((sentence) => proposes(stanceOf(sentence)));
  return cures.length > 0 ? cures : note;
}

/** The terms by which new code differs from the old code that is most like it. */
export function addedTerms(tokens: readonly string[], old: readonly string[][]): string[] {
  const wanted = new Set(tokens);
  let closest: readonly string[] = [];
  let best = 0.45;
  for (const line of old) {
    let shared = 0;
    for (const token of line) if (wanted.has(token)) shared++;
    const likeness = (2 * Math.min(shared, tokens.length)) / (line.length + tokens.length);
    if (likeness > best) [closest, best] = [line, likeness];
  }
  const spare = new Map<string, number>();
  for (const token of closest) spare.set(token, (spare.get(token) ?? 0) + 1);
  const added = tokens.filter((token) => {
    const left = spare.get(token) ?? 0;
    spare.set(token, left - 1);
    return left <= 0;
  });
  const lowered = tokens.length === 1 ? old.flat() : closest;
  const recased = added.some(
    (token) => /^[A-Z]/.test(token) && lowered.includes(token.toLowerCase()),
  );
  // In a long insertion, punctuation is incidental; in a small change, it may be the whole point.
  const marks = added.length <= 4 ? added.flatMap((token) => MARKS.get(token) ?? []) : [];
  return [...codeTerms(added), ...marks, ...(recased ? ["capital"] : [])];
}
