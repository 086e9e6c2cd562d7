import { isNode, LineCounter, parseDocument, visit, type ErrorCode } from "yaml";
import { exerciseSchema, type ExerciseMetadata } from "../../learning/exercise";
import { readTextFile } from "../../system/textFile";

export const METADATA_FILE = "exercise.yaml";
const MAX_BYTES = 20_000;
const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'text that holds ": " needs quotes',
  MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a space after the colon',
};

/** Throws an error that names the file, the line and the mistake. */
export async function readMetadata(path: string): Promise<ExerciseMetadata> {
  // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const source = (await readTextFile(path, MAX_BYTES)).replaceAll("\u00a0", " ");
  const lineCounter = new LineCounter();
  // Every value is read as text, so that a title such as 1.50 or "No" stays as it was typed.
  const document = parseDocument(source, { lineCounter, schema: "failsafe", prettyErrors: false });
  const mistake = (offset: number | undefined, message: string): Error => {
    const line = offset === undefined ? "" : `, line ${lineCounter.linePos(offset).line}`;
    return new Error(`${path}${line}: ${message}. Correct it and try again.`);
  };

  const [error] = document.errors;
  if (error) throw mistake(error.pos[0], PLAIN_WORDS[error.code] ?? error.message);
  visit(document, {
    Alias(_key, { range }) {
      throw mistake(range?.[0], 'text that starts with "*" needs quotes');
    },
    Scalar(key, { type, comment, range }, ancestors) {
      const isProse = /^(?:title|transfer|explain|apply|retain)$/.test(keyOf(ancestors.at(-1)));
      // In "Puzzle #2", YAML would drop the number as a comment.
      if (key === "value" && isProse && type === "PLAIN" && /^\S/.test(comment ?? "")) {
        throw mistake(range?.[0], 'text that holds " #" needs quotes');
      }
    },
  });

  const parsed = exerciseSchema.safeParse(withNumbers(document.toJS()));
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt key is also a missing one, and the spelling is the better clue.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const strays = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const place = [...(issue?.path ?? []), ...strays];
  if (place.length === 0) throw mistake(undefined, "expected keys such as title and concepts");
  const node = document.getIn(place, true);
  const name = place.filter((part) => typeof part === "string").join(".");
  if (!isNode(node)) throw mistake(undefined, `${name} is missing`);
  const problem = strays.length > 0 ? "is not a known key" : issue?.message;
  throw mistake(node.range?.[0], `${name} ${problem}`);
}

function keyOf(pair: unknown): string {
  return String((pair as { key?: unknown } | undefined)?.key);
}

function withNumbers(value: unknown): unknown {
  const difficulty = (value as { difficulty?: unknown } | null)?.difficulty;
  const isNumber = typeof difficulty === "string" && /^\d+(?:\.0+)?$/.test(difficulty.trim());
  return isNumber ? { ...(value as object), difficulty: Number(difficulty) } : value;
}
