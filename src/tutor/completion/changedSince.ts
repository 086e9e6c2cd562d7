import { revisionKey } from "../source/revisionKey";
import type { SessionState } from "../state/sessionContext";

/** Whether the code differs, by more than layout, from the code that completed the task. */
export function hasChangedSinceCompletion(state: SessionState): boolean {
  const { completion, completedCode, files } = state.record;
  if (!completion || completion === "gave-up") return false;
  if (state.oversized) return true;
  return [...completedCode].some(([path, then]) => {
    const language = files.find((file) => file.path === path)?.language;
    if (language === undefined) return true;
    const now = state.textOf(path);
    return now !== then && revisionKey(now, language) !== revisionKey(then, language);
  });
}
