import { taskKeyOf } from "../learning/model/digest";
import { historyOf, type SessionHistory } from "../learning/sessionHistory";
import type { Digests } from "./digests";
import type { JournalStore } from "./journalStore";

/** The learner's other sessions on the same lesson or task. A journal that cannot be read is left out. */
export async function earlierHistories(
  { id, lesson, task }: SessionHistory,
  digests: Digests,
  journals: JournalStore,
): Promise<SessionHistory[]> {
  const keys = [lesson?.id, task && taskKeyOf(task)];
  const histories: SessionHistory[] = [];
  for (const other of (await digests.read()).digests) {
    if (other.id === id || !keys.includes(other.task)) continue;
    const history = historyOf((await journals.read(other.id).catch(() => undefined))?.events ?? []);
    // A digest has only the start of a task, which several may share.
    const isSame = history.lesson
      ? history.lesson.id === lesson?.id
      : taskKeyOf(history.task ?? "", Infinity) === taskKeyOf(task ?? "", Infinity);
    if (isSame) histories.push(history);
  }
  return histories;
}
