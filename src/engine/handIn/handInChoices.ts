import { posix } from "node:path";
import { ownershipOf, type SessionSigns } from "../../classroom/ownSessions";
import { counted, localTime, outcomeNames } from "../../classroom/reportLabels";
import { readHandInLog } from "../../journal/handInLog";
import { isTutorEvent, type JournalEvent } from "../../learning/events";
import { digest } from "../../learning/model/digest";
import type { HandInChoice } from "../../protocol/classwork";
import type { Params, Result } from "../../protocol/methods";
import { diskPathOf } from "../../system/diskPath";
import { pathWithin } from "../../system/paths";
import { bookIsClosed } from "../../tutor/refusal";
import type { SessionManager } from "../sessionManager";

export async function handInChoices(
  manager: SessionManager,
  { roots, name }: Params<"socratic/handInChoices">,
): Promise<Result<"socratic/handInChoices">> {
  if (manager.current?.closedBook) return bookIsClosed;
  const log = await readHandInLog();
  const found: (Omit<HandInChoice, "nearby"> & SessionSigns)[] = [];
  const skipped: string[] = [];
  for (const journal of (await manager.journals.ids()).toReversed()) {
    const read = await manager.journals.read(journal).catch(() => undefined);
    const { events = [], unreadable = [] } = read ?? {};
    const started = events.find((event) => event.type === "started");
    if (!started) {
      // A journal of recalls alone has no start, and is no session.
      if (!read || unreadable.length > 0 || events.some(isTutorEvent)) skipped.push(journal);
      continue;
    }
    const damage =
      unreadable.length > 0 ? ` · ${counted(unreadable.length, "damaged line")} left out` : "";
    const { title, completion } = digest(events.filter(({ type }) => type !== "revision"));
    const onDisk = diskPathOf(started.file.uri);
    const inRoot = onDisk !== undefined && roots.some((root) => pathWithin(root, onDisk));
    found.push({
      journal,
      title,
      description: `${localTime(started.time)} · ${outcomeNames[completion?.basis ?? "unfinished"]}${damage}`,
      inWorkspace: inRoot || journal === manager.current?.view().id,
      course: events.findLast((event) => event.type === "course")?.name,
      handedInBy: log.findLast(({ sessions }) => sessions.includes(started.session))?.learner.name,
      ...startOf(started.file.path, events),
    });
  }
  const names = skipped.map((id) => manager.journals.pathOf(id)).join(", ");
  const damaged =
    skipped.length > 0
      ? `${counted(skipped.length, "journal")} cannot be handed in, since the start is damaged or cannot be read: ${names}`
      : undefined;
  if (found.length === 0 && damaged) return { problem: damaged };
  if (found.length === 0) {
    return {
      problem: manager.settings.journal
        ? "There is nothing to hand in yet. Start a tutoring session on a file first."
        : "The journal is off, so there is nothing to hand in. Turn on “socratic.journal” first.",
    };
  }
  const owners = ownershipOf(found, name);
  const learners = new Map(log.map(({ learner }) => [JSON.stringify(learner), learner]));
  return {
    choices: found.map(({ journal, title, description }, index) => {
      const { isOwn = false, doubt } = owners[index] ?? {};
      const full = doubt ? `${description} · ${doubt}` : description;
      return { journal, title, description: full, nearby: isOwn };
    }),
    damaged,
    earlierNames: [...learners.values()].toReversed(),
  };
}

function startOf(path: string, events: JournalEvent[]): Pick<SessionSigns, "starter" | "isEdited"> {
  const [first, ...later] = events.flatMap((event) =>
    event.type === "revision" && event.path === path ? event.code : [],
  );
  return {
    starter: `${posix.basename(path)}\n${first}`,
    isEdited: later.length > 0 && later.at(-1) !== first,
  };
}
