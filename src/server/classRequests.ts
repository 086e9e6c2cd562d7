import { formatHandIn, handInFormat, handInVersion, type HandIn } from "../classroom/handIn";
import { previewOf } from "../classroom/sharing/preview";
import { shareable } from "../classroom/sharing/shareable";
import { localTime, outcomeNames } from "../classroom/wording";
import { parseJournal } from "../journal/format";
import { isClaimed } from "../journal/lock";
import { digest } from "../learning/model/digest";
import type { classRequests, HandInChoice } from "../protocol/classwork";
import type { Handlers, Params, Result } from "../protocol/methods";
import { writeReport } from "../report/classReport";
import { pathWithin } from "../system/paths";
import { diskPathOf } from "./project";
import type { TutorHost } from "./tutorHost";

const bookIsClosed = { problem: "The book is closed until this stage of the checkpoint is over." };

export function classHandlers(host: TutorHost): Handlers<keyof typeof classRequests> {
  return {
    "socratic/handInChoices": ({ roots }) => choices(host, roots),
    "socratic/handIn": (params) => handIn(host, params),
    "socratic/classReport": ({ folder, out }, signal) =>
      writeReport(folder, out, { period: {}, parseJournal, signal }).then(
        ({ notes }) => ({ problems: notes.length }),
        (error: Error) => ({ problem: error.message }),
      ),
  };
}

async function choices(
  host: TutorHost,
  roots: string[],
): Promise<Result<"socratic/handInChoices">> {
  if (host.current?.closedBook) return bookIsClosed;
  const found: (HandInChoice & { course?: string })[] = [];
  for (const journal of (await host.journals.ids()).toReversed()) {
    const events = (await host.journals.read(journal).catch(() => undefined))?.events ?? [];
    const started = events.find((event) => event.type === "started");
    if (!started) continue;
    const { title, completion } = digest(events.filter(({ type }) => type !== "revision"));
    const onDisk = diskPathOf(started.file.uri);
    const inWorkspace = onDisk !== undefined && roots.some((root) => pathWithin(root, onDisk));
    found.push({
      journal,
      title,
      description: `${localTime(started.time)} · ${outcomeNames[completion?.basis ?? "unfinished"]}`,
      nearby: inWorkspace || journal === host.current?.view().id,
      course: events.findLast((event) => event.type === "course")?.name,
    });
  }
  if (found.length === 0) {
    return {
      problem: host.settings.journal
        ? "There is nothing to hand in yet. Run “Start Socratic session” on a file first."
        : "The journal is off, so there is nothing to hand in. Turn on “socratic.journal” first.",
    };
  }
  const courses = new Set(found.flatMap(({ nearby, course }) => (nearby && course) || []));
  return {
    choices: found.map(({ course = "", ...choice }) => ({
      ...choice,
      nearby: choice.nearby || courses.has(course),
    })),
  };
}

async function handIn(
  host: TutorHost,
  { journals, learner, withCode }: Params<"socratic/handIn">,
): Promise<Result<"socratic/handIn">> {
  const sessions: HandIn["sessions"] = [];
  for (const journal of journals.toSorted()) {
    const read = await host.journals.read(journal).catch((error: Error) => error.message);
    if (typeof read === "string") return { problem: read };
    const { events } = read;
    const open = isClaimed(host.journals.pathOf(journal)) && !digest(events).completion;
    sessions.push({ events: shareable(events, { withCode, open }) });
  }
  // Only now, since the book may have closed while the journals were read.
  const { current } = host;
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
  return { text: formatHandIn(made), preview: previewOf(made) };
}
