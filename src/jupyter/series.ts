import type { CellRun } from "./messages";
import type { Reading } from "./notebook";

export type Run = Reading & { run: CellRun; slot: string };

/**
 * Of cells that ran straight after each other, as in Run All, at most one is assessed: the last that
 * failed, or else the last of the work that the learner is on.
 */
export function runToAssess(
  series: readonly Run[],
  currentKey: string | undefined,
): Run | undefined {
  const latest = [...new Map(series.map((run) => [run.work.key, run])).values()];

  const failed = series.findLast(({ run }) => run.error);
  // Unless its cell has been rewritten since.
  if (
    failed &&
    latest.some(({ work }) => work.key === failed.work.key && work.text === failed.work.text)
  )
    return failed;
  if (latest.length === 1) return latest[0];
  return (
    latest.find(({ work }) => work.key === currentKey) ??
    latest.findLast(({ isAskedFor }) => isAskedFor)
  );
}
