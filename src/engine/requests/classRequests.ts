import { relative } from "node:path";
import { formatHandIn, handInFormat, handInVersion, type HandIn } from "../../classroom/handIn";
import { localTime } from "../../classroom/reportLabels";
import { previewOf } from "../../classroom/sharing/preview";
import { shareable } from "../../classroom/sharing/shareable";
import { unreadMessages, withoutMessages } from "../../classroom/sharing/unread";
import { parseJournal } from "../../journal/format";
import { isClaimed } from "../../journal/lock";
import { digest } from "../../learning/model/digest";
import type { classRequests, UnreadChoice } from "../../protocol/classwork";
import type { Handlers, Params, Result } from "../../protocol/methods";
import { writeReport } from "../../report/classReport";
import { exportClass } from "../../report/exportClass";
import { readRoster } from "../../report/readRoster";
import { bookIsClosed } from "../../tutor/refusal";
import { courseForMarks } from "../course/courseForMarks";
import { handInChoices } from "../handIn/handInChoices";
import { saveHandIn } from "../handIn/saveHandIn";
import type { SessionManager } from "../sessionManager";

export function classHandlers(manager: SessionManager): Handlers<keyof typeof classRequests> {
  return {
    "socratic/handInChoices": (params) => handInChoices(manager, params),
    "socratic/saveHandIn": (params) => saveHandIn(manager.journals, params),
    "socratic/handIn": (params, signal) => handIn(manager, params, signal),
    "socratic/classReport": (params, signal) => classReport(params, signal).catch(asProblem),
    "socratic/canvasMarks": (params, signal) => canvasMarks(params, signal).catch(asProblem),
  };
}

function asProblem({ message }: Error): { problem: string } {
  return { problem: message };
}

async function classReport(
  { folder, out, roster }: Params<"socratic/classReport">,
  signal: AbortSignal,
): Promise<Result<"socratic/classReport">> {
  const list = roster === undefined ? undefined : await readRoster(roster);
  const options = { period: {}, parseJournal, signal, roster: list };
  return { problems: (await writeReport(folder, out, options)).notes.length };
}

async function canvasMarks(
  { folder, out, roster, roots }: Params<"socratic/canvasMarks">,
  signal: AbortSignal,
): Promise<Result<"socratic/canvasMarks">> {
  if (relative(roster, out) === "")
    return {
      problem: "That is the roster, which would be lost. Save the marks under another name.",
    };
  const course = await courseForMarks(undefined, roots);
  const options = { period: {}, parseJournal, signal, roster: await readRoster(roster), course };
  return { remarks: (await exportClass(folder, { canvas: out }, options)).remarks };
}

async function handIn(
  manager: SessionManager,
  { journals, learner, withCode, include = [] }: Params<"socratic/handIn">,
  signal: AbortSignal,
): Promise<Result<"socratic/handIn">> {
  if (withCode && manager.current && journals.includes(manager.current.view().id))
    await manager.current.session.recordFailingCheck(signal);
  const sessions: HandIn["sessions"] = [];
  const unread: UnreadChoice[] = [];
  for (const journal of journals.toSorted()) {
    const read = await manager.journals.read(journal).catch((error: Error) => error.message);
    if (typeof read === "string") return { problem: read };
    const withheld = unreadMessages(read.events).filter((message) => {
      const id = `${journal} ${read.events.indexOf(message)}`;
      unread.push({ id, text: message.text ?? "", description: localTime(message.time) });
      return !include.includes(id);
    });
    const events = withoutMessages(read.events, withheld);
    const open = isClaimed(manager.journals.pathOf(journal)) && !digest(events).completion;
    sessions.push({ events: shareable(events, { withCode, open }) });
  }
  // Only now, since the book may have closed while the journals were read.
  const { current } = manager;
  if (current?.closedBook) return bookIsClosed;
  if (current && journals.includes(current.view().id)) current.noteSurface("a hand-in");
  const made: HandIn = {
    format: handInFormat,
    version: handInVersion,
    created: Date.now(),
    learner,
    withCode,
    sessions,
  };
  return { text: formatHandIn(made), preview: previewOf(made), unread };
}
