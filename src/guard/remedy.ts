import { clip, fold } from "./fold";
import { IMPLIED } from "./lexicon/concepts";
import type { Screen } from "./screen";
import { codeIn, partTerms, type Sentence, sentences, sentenceTerms } from "./sentences";
import { proposes, stanceOf } from "./stance";
import { codeTerms, isKeyword, isOperation } from "./terms";
import { codeTokens, isNumber, isOperator, isWord, joined } from "./tokens";
import type { GuardContext } from "./types";

const MAX_FIX = 3_000;
const MAX_SOLUTION = 16_000;
const MAX_SOLUTION_LINES = 400;
const MAX_COMPARED = 12;
/** A solution that differs in more lines is another approach, whose words say nothing of the fix. */
const MAX_PATCH_LINES = 4;
/** In a change of so few tokens each one is the point; in a longer one, many are incidental. */
const SMALL_CHANGE = 4;
const MARKS: ReadonlyMap<string, string> = new Map([
  ...["(", "[", "{"].map((bracket) => [bracket, "("] as const),
  ...[":", ";", ",", '"', "!", "$"].map((mark) => [mark, mark] as const),
]);
/** Words with which a note says where the change goes, and a question where to look. */
const PLACES: ReadonlySet<string> = new Set(
  codeTerms([
    "condition",
    "statement",
    "operator",
    "expression",
    "argument",
    "variable",
    "comparison",
  ]),
);
const NO_FIX = /^\W*(?:none|n\/a|nothing|null|no (?:fix|change)s?(?: (?:is |are )?needed)?)?\W*$/i;
/** What follows these words is the reason for the cure, or what it replaces. */
const PURPOSE =
  /(?:,? (?:so that|because|since|to ensure|to avoid|to prevent|otherwise|instead of|rather than)) /gi;

/** What the fix and the solution would bring to the learner's work. */
export interface Remedy {
  /** The tokens of their pieces of code that the work does not have, one piece to a line. */
  code: string;
  /** The terms of those pieces, likewise. */
  meaning: string;
  /** The words, in lower case, of the note and in the lines that the solution changes. */
  names: ReadonlySet<string>;
  /** The terms that their code adds to the lines that it replaces. */
  added: ReadonlySet<string>;
  /** Terms for the same change that the note does not use itself. */
  implied: ReadonlySet<string>;
  /** The added and implied terms, and those in which the note prescribes the change. */
  terms: ReadonlySet<string>;
  /** The terms on which the fix turns. */
  pivotal: ReadonlySet<string>;
  /** Every term of the note, including its diagnosis and what it takes away. */
  topic: ReadonlySet<string>;
}

export function readRemedy({ fix = "", solution = "" }: GuardContext, screen: Screen): Remedy {
  const isNew = (tokens: readonly string[]): boolean => tokens.length > 0 && !screen.wrote(tokens);
  const note = readNote(fix);
  // The tutor has to talk about the symptom, so of a note that diagnoses only the cure is secret.
  const cures = note.filter((each) => proposes(stanceOf(each)) || codeIn(each).some(isNew));
  const prescription = cures.length > 0 ? cures : note;

  const mentioned = note.flatMap(codeIn);
  const written = mentioned.filter(isNew);
  const solved = fold(clip(solution, MAX_SOLUTION))
    .split("\n", MAX_SOLUTION_LINES)
    .map(codeTokens)
    .filter(isNew);
  const code = [...written, ...solved];
  const patch = solved.length <= MAX_PATCH_LINES ? solved : [];
  const old = [...mentioned.filter((tokens) => !isNew(tokens)), ...screen.lines];
  const changes = [...written.slice(0, MAX_COMPARED), ...patch].map((tokens) =>
    addedTerms(tokens, old),
  );
  const added = new Set(changes.flat());

  const prescribed = prescription.flatMap(({ parts, language }) =>
    parts
      // Other code is either a quotation of the work or already counted as added.
      .filter((part) => !part.code || (written.length === 0 && part.tokens.length === 1))
      .flatMap((part) => [...partTerms(part, language), ...(part.code ? marksIn(part.tokens) : [])])
      .filter((term) => !PLACES.has(term)),
  );
  const stated = new Set([...added, ...prescribed]);
  // `[0]` is how code says "the first".
  const indexed = written.some((tokens) => joined(tokens).includes(" [ 0 ] ")) ? ["0"] : [];
  const implied = [...stated, ...indexed]
    .flatMap((term) => IMPLIED.get(term) ?? [])
    .filter((term) => !stated.has(term));
  const isVariable = (term: string): boolean => screen.variableTerms.has(term);
  // What the note calls a variable of its own is arbitrary.
  const coined = new Set(
    codeTerms(
      [...written, ...patch].flatMap((line) => line.filter((_, at) => line[at + 1] === "=")),
    ),
  );
  const pivotal = [
    ...changes.flatMap((change) =>
      change
        .filter((term) => !coined.has(term) || isVariable(term))
        .filter(
          (term) =>
            (change.length <= SMALL_CHANGE && (!isVariable(term) || change.every(isVariable))) ||
            isOperation(term) ||
            isNumber(term) ||
            !screen.terms.has(term),
        ),
    ),
    ...prescribed.filter(
      (term) =>
        (isOperation(term) && !(isOperator(term) && screen.terms.has(term))) ||
        isKeyword(term) ||
        isNumber(term),
    ),
  ];
  return {
    code: code.map(joined).join("\n"),
    meaning: code.map((tokens) => joined(codeTerms(tokens))).join("\n"),
    names: new Set(
      [...written.flat(), ...patch.flat(), ...prescription.flatMap((each) => each.written)]
        .filter(isWord)
        .map((name) => name.toLowerCase()),
    ),
    added,
    implied: new Set(implied),
    terms: new Set([...stated, ...implied]),
    pivotal: new Set(pivotal),
    topic: new Set([...added, ...note.flatMap(sentenceTerms)]),
  };
}

function readNote(fix: string): Sentence[] {
  return fold(clip(fix, MAX_FIX))
    .replace(/```\w*\n([^`]*)```|```([^`]*)```/g, (_, block?: string, inline?: string) =>
      (block ?? inline ?? "").replace(/.+/g, "`$&`"),
    )
    .split("\n")
    .filter((line) => line.length > 40 || !NO_FIX.test(line))
    .flatMap((line) =>
      sentences(isCodeLine(line) ? `\`${line}\`` : line.replace(PURPOSE, ". As ")),
    );
}

function isCodeLine(line: string): boolean {
  return (
    !line.includes("`") &&
    /[;{}]$/.test(line.trimEnd()) &&
    !/(?:\b[a-z]{1,20} ){3}|\w: \w/i.test(line)
  );
}

/** The terms by which new code differs from the old code that is most like it. */
export function addedTerms(tokens: readonly string[], old: readonly string[][]): string[] {
  const closest = mostAlike(tokens, old);
  const spare = new Map<string, number>();
  for (const token of closest) spare.set(token, (spare.get(token) ?? 0) + 1);
  const added = tokens.filter((token) => {
    const left = spare.get(token) ?? 0;
    spare.set(token, left - 1);
    return left <= 0;
  });
  if (added.length === 0) return closest.length === tokens.length ? ["swap"] : [];
  const before = tokens.length === 1 ? old : [closest];
  const recased = added.some(
    (token) => /^[A-Z]/.test(token) && before.some((line) => line.includes(token.toLowerCase())),
  );
  const words = codeTerms(added);
  const marks = words.length === 0 ? marksIn(added) : [];
  return [...words, ...marks, ...(recased ? ["capital"] : [])];
}

function marksIn(tokens: readonly string[]): string[] {
  return tokens.flatMap((token) => MARKS.get(token) ?? []);
}

/** The line that shares most tokens, or none if no line shares about half. */
export function mostAlike(
  tokens: readonly string[],
  lines: readonly string[][],
): readonly string[] {
  const wanted = new Set(tokens);
  let closest: readonly string[] = [];
  let best = 0.4;
  for (const line of lines) {
    let shared = 0;
    for (const token of line) if (wanted.has(token)) shared++;
    const likeness = (2 * Math.min(shared, tokens.length)) / (line.length + tokens.length);
    if (likeness > best) [closest, best] = [line, likeness];
  }
  return closest;
}
