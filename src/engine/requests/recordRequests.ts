import { isClaimed } from "../../journal/lock";
import type { SessionDigest } from "../../learning/model/digest";
import { isMidTask } from "../../protocol/clientHelpers";
import { reasoningRecord } from "../../learning/reasoningRecord";
import { recordAsMarkdown } from "../../learning/recordMarkdown";
import { historyOf, type SessionHistory } from "../../learning/sessionHistory";
import type { RecordPage } from "../../protocol/progress";
import { bookIsClosed } from "../../tutor/refusal";
import type { SessionManager } from "../sessionManager";

const gone = "The journal of that session cannot be read, or has been deleted.";
const stillOpen = "You are working on this task again, so its record is put away until you finish.";

/** Those whose task is being worked on. A journal that another window holds, with no completion in it, is one. */
export function openSessions(manager: SessionManager, digests: SessionDigest[]): Set<string> {
  const open = digests
    .filter(({ id, completion }) => !completion && isClaimed(manager.journals.pathOf(id)))
    .map(({ id }) => id);
  const record = manager.current?.session.record;
  return new Set(record && isMidTask(record.phase) ? [...open, record.id] : open);
}

/** The reasoning record of any session. */
export async function recordPage(manager: SessionManager, session: string): Promise<RecordPage> {
  const { digests } = await manager.digests.read();
  const journal = await manager.journals
    .read(manager.digests.journalOf(session))
    .catch(() => undefined);
  const { current } = manager;
  if (current?.closedBook) return { problem: bookIsClosed.message };
  const open = openSessions(manager, digests);
  const task = digests.find(({ id }) => id === session)?.task;
  if (open.has(session) || digests.some((it) => it.task === task && open.has(it.id)))
    return { problem: stillOpen };
  // With the journal off, the present session is in memory alone.
  if (current?.history.id === session) return pageOf(current.history);
  return journal?.events.length ? pageOf(historyOf(journal.events)) : { problem: gone };
}

function pageOf(history: SessionHistory): RecordPage {
  const record = reasoningRecord(history);
  return { record, markdown: recordAsMarkdown(record), startedAt: history.startedAt };
}
