import { formatDifferences, type FormatDifference } from "../tutor/runs/formatDifferences";
import type { Case } from "./casesFile";
import { outputMatches } from "./compareOutput";

/** What alone keeps an output from matching its case, when that is a matter of form. */
export function formatDifference(
  actual: string,
  { output, match, tolerance }: Case,
  code: string,
): FormatDifference[] | undefined {
  if (match === "regex") return undefined;
  return formatDifferences(actual, output, code, (got, wanted) =>
    outputMatches(got, wanted, match, tolerance),
  );
}
