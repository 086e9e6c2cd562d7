import { keepEnds, fold } from "./fold";
import { impliedTerms } from "./lexicon/concepts";
import type { VisibleCode } from "./visibleCode";
import { codeIn, partTerms, type Sentence, sentences, sentenceTerms } from "./sentences";
import { mannerOf } from "./manner";
import { codeTerms, isKeyword, isOperation } from "./terms";
import { codeTokens, isNumber, isOperator, joined } from "./tokens";
import type { GuardContext } from "./types";

const maxFix = 3_000;
const maxSolution = 16_000;
const maxSolutionLines = 400;
const maxCompared = 12;
/** A solution that differs in more lines is another approach, whose words say nothing of the fix. */
const maxPatchLines = 4;
/** In a change of so few tokens each one is the point; in a longer one, many are incidental. */
const smallChange = 4;
const markTerms: ReadonlyMap<string, string> = new Map([
  ...["(", "[", "{"].map((bracket) => [bracket, "("] as const),
  ...[":", ";", ",", '"', "!", "$"].map((mark) => [mark, mark] as const),
]);
/** Words with which a note says where the change goes, and a question where to look. */
const places: ReadonlySet<string> = new Set(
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
const noFix = /^\W*(?:none|n\/a|nothing|null|no (?:fix|change)s?(?: (?:is |are )?needed)?)?\W*$/i;
/** What follows these words is the reason for the cure, or what it replaces. */
const purpose =
  /(?:,? (?:so that|because|since|to ensure|to avoid|to prevent|otherwise|instead of|rather than)) /gi;

/** What the fix and the solution would bring to the learner's work. */
export interface ParsedFix {
  /** Whether the note says that nothing needs fixing. */
  none: boolean;
  /** The tokens of each piece of their code that the work does not have. */
  lines: readonly string[][];
  /** The tokens of their pieces of code that the work does not have, one piece to a line. */
  code: string;
  /** The terms of those pieces, likewise. */
  meaning: string;
  /** The terms that their code adds to the lines that it replaces. */
  added: ReadonlySet<string>;
  /** The added and implied terms, and those in which the note prescribes the change. */
  terms: ReadonlySet<string>;
  /** The terms on which the fix turns. */
  keyTerms: ReadonlySet<string>;
  /** Every term of the note, including its diagnosis and what it takes away. */
  topic: ReadonlySet<string>;
}

export function parseFix(
  { fix = "", solution = "" }: GuardContext,
  visible: VisibleCode,
): ParsedFix {
  const isNew = (tokens: readonly string[]): boolean => tokens.length > 0 && !visible.wrote(tokens);
  const note = readNote(fix);
  // The tutor has to talk about the symptom, so of a note that diagnoses only the cure is secret.
  const cures = note.filter((each) => mannerOf(each).proposes || codeIn(each).some(isNew));
  const prescription = cures.length > 0 ? cures : note;

  const mentioned = note.flatMap(codeIn);
  const written = mentioned.filter(isNew);
  const solved = fold(keepEnds(solution, maxSolution))
    .split("\n", maxSolutionLines)
    .map(codeTokens)
    .filter(isNew);
  const none = fix.trim() !== "" && note.length === 0;
  const code = [...written, ...solved];
  const patch = solved.length <= maxPatchLines && !none ? solved : [];
  const old = [...mentioned.filter((tokens) => !isNew(tokens)), ...visible.lines];
  const changes = [...written.slice(0, maxCompared), ...patch].map((tokens) =>
    addedTerms(tokens, old),
  );
  const added = new Set(changes.flat());

  const prescribed = prescription.flatMap(({ parts }) =>
    parts
      // Other code is either a quotation of the work or already counted as added.
      .filter((part) => !part.code || (written.length === 0 && part.tokens.length === 1))
      .flatMap((part) => [...partTerms(part), ...(part.code ? marksIn(part.tokens) : [])])
      .filter((term) => !places.has(term)),
  );
  const stated = new Set([...added, ...prescribed]);
  // `[0]` is how code says "the first".
  const indexed = written.some((tokens) => joined(tokens).includes(" [ 0 ] ")) ? ["0"] : [];
  const implied = [...stated, ...indexed]
    .flatMap((term) => impliedTerms.get(term) ?? [])
    .filter((term) => !stated.has(term));
  const isVariable = (term: string): boolean => visible.variableTerms.has(term);
  // What the note calls a variable of its own is arbitrary.
  const coined = new Set(
    codeTerms(
      [...written, ...patch].flatMap((line) => line.filter((_, at) => line[at + 1] === "=")),
    ),
  );
  const keyTerms = [
    ...changes.flatMap((change) =>
      change
        .filter((term) => !coined.has(term) || isVariable(term))
        .filter(
          (term) =>
            (change.length <= smallChange && (!isVariable(term) || change.every(isVariable))) ||
            isOperation(term) ||
            isNumber(term) ||
            !visible.terms.has(term),
        ),
    ),
    ...prescribed.filter(
      (term) =>
        (isOperation(term) && !(isOperator(term) && visible.terms.has(term))) ||
        isKeyword(term) ||
        isNumber(term),
    ),
  ];
  return {
    none,
    lines: code,
    code: code.map(joined).join("\n"),
    meaning: code.map((tokens) => joined(codeTerms(tokens))).join("\n"),
    added,
    terms: new Set([...stated, ...implied]),
    keyTerms: new Set(keyTerms),
    topic: new Set([...added, ...note.flatMap(sentenceTerms)]),
  };
}

function readNote(fix: string): Sentence[] {
  return fold(keepEnds(fix, maxFix))
    .replace(/```\w*\n([^`]*)```|```([^`]*)```/g, (_, block?: string, inline?: string) =>
      (block ?? inline ?? "").replace(/.+/g, "`$&`"),
    )
    .split("\n")
    .filter((line) => line.length > 40 || !noFix.test(line))
    .flatMap((line) =>
      sentences(isCodeLine(line) ? `\`${line}\`` : line.replace(purpose, ". As ")),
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
function addedTerms(tokens: readonly string[], old: readonly string[][]): string[] {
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
  return tokens.flatMap((token) => markTerms.get(token) ?? []);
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
