import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { handInFormat, parseHandIn } from "../classroom/handIn";
import { within, type Period } from "../classroom/period";
import { Roster, type FileNote, type Learner } from "../classroom/roster";
import { withoutSafetyConcerns } from "../classroom/sharing/safety";
import { counted } from "../classroom/wording";
import type { JournalEvent } from "../learning/events";
import { decodeText, formatSize } from "../system/textFile";
import { kindOfFile, kindOfText } from "./fileKinds";

/** The folder cannot be read, or holds nothing to report on. */
export class NoClassError extends Error {}

export interface ReadOptions {
  period: Period;
  parseJournal: (text: string) => { events: JournalEvent[]; unreadable: number[] };
  /** Called with the number of files. What it returns is told how many are done. */
  progress?: (total: number) => (done: number) => void;
  signal?: AbortSignal;
}

export interface ClassFiles<Session> {
  learners: Learner<Session>[];
  files: number;
  duplicates: number;
  outsidePeriod: number;
  notes: FileNote[];
}

interface Contents {
  sessions: JournalEvent[][];
  learner?: string;
  withCode?: boolean;
  note?: string;
}

const largestFile = 64_000_000;
/** Reading is synchronous, which is far quicker for many small files, so it stops for breath. */
const filesPerTurn = 25;
const latestTime = Date.UTC(9999, 0);

/** One file is in memory at a time: `keep` says what stays of each session. */
export async function readClass<Session>(
  folder: string,
  options: ReadOptions,
  keep: (events: JournalEvent[], withCode: boolean) => Session,
): Promise<ClassFiles<Session>> {
  const notes: FileNote[] = [];
  const paths = findFiles(folder, [], notes);
  const showProgress = paths.length > 0 ? options.progress?.(paths.length) : undefined;
  const roster = new Roster<Session>();
  const outside = new Set<string>();
  let files = 0;
  for (const [index, path] of paths.entries()) {
    if (index % filesPerTurn === 0) await yieldToOthers();
    options.signal?.throwIfAborted();
    const say = (note: string): number => notes.push({ file: path.join("/"), note });
    try {
      const { sessions, learner, withCode = true, note } = read(join(folder, ...path), options);
      if (note) say(note);
      if (sessions.length > 0) files++;
      for (const all of sessions) {
        const started = all.find((event) => event.type === "started");
        const id = started?.session || `${all[0]?.time} ${all[0]?.type}`;
        const timed = all.filter(({ time }) => time >= 0 && time < latestTime);
        if (timed.length < all.length) say("Events with impossible times were left out.");
        const events = within(withoutSafetyConcerns(timed), options.period);
        const [first, last] = [events[0], events.at(-1)];
        if (!first || !last) {
          outside.add(id);
          continue;
        }
        const size = { startedAt: first.time, lastAt: last.time, events: events.length };
        const copy = { id, path, learner: learner ?? started?.learner, withCode, ...size };
        roster.add(copy, () => keep(events, withCode));
      }
    } catch (error) {
      say(describe(error));
    }
    if (index % filesPerTurn === 0 || index + 1 === paths.length) showProgress?.(index + 1);
  }
  if (files === 0) throw new NoClassError(nothingIn(folder, notes));
  const { learners, notes: shared } = roster.learners(basename(resolve(folder)));
  const distinct = new Map([...notes, ...shared].map((it) => [`${it.file}\n${it.note}`, it]));
  const outsidePeriod = [...outside].filter((id) => !roster.has(id)).length;
  const { duplicates } = roster;
  return { learners, files, duplicates, outsidePeriod, notes: [...distinct.values()] };
}

const mostNotesInError = 10;

function nothingIn(folder: string, notes: FileNote[]): string {
  return [
    `${folder} holds no journal or hand-in that can be read. Unpack the class's files into it, or name another folder.`,
    ...notes.slice(0, mostNotesInError).map(({ file, note }) => `${file}: ${note}`),
  ].join("\n");
}

const skipped = /^(?:\._.*|__MACOSX|node_modules|\.git)$/;
/** With what a browser or a mail program may add. */
const jsonName = /\.json(l?)(?: ?\(\d+\))?(?:\.txt)?$/i;

function findFiles(root: string, parents: string[], notes: FileNote[]): string[][] {
  try {
    const entries = readdirSync(join(root, ...parents), { withFileTypes: true });
    return entries
      .filter(({ name }) => !skipped.test(name))
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = [...parents, entry.name];
        if (entry.isDirectory()) return findFiles(root, path, notes);
        if (entry.isFile() && jsonName.test(entry.name)) return [path];
        const file = path.join("/");
        if (entry.isSymbolicLink()) {
          notes.push({ file, note: "It is a link, and links are not followed. Copy it in." });
        } else if (/\.(?:zip|7z|rar|tar|t?gz)$/i.test(entry.name)) {
          notes.push({ file, note: "It is an archive. Unpack it to have it read." });
        } else if (kindOfFile(join(root, ...path))) return [path];
        return [];
      });
  } catch (error) {
    if (parents.length === 0) throw new NoClassError(`Cannot read ${root}. ${describe(error)}`);
    notes.push({ file: parents.join("/"), note: describe(error) });
    return [];
  }
}

function describe(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return "It does not exist. Check the path.";
  if (code === "ENOTDIR") return "It is a file. Name the folder that holds it.";
  if (code === "EACCES" || code === "EPERM") return "Permission to read it was denied.";
  return `It could not be read: ${message}.`;
}

function read(path: string, { parseJournal }: ReadOptions): Contents {
  if (statSync(path).size > largestFile) {
    return { sessions: [], note: `It is larger than the limit of ${formatSize(largestFile)}.` };
  }
  const text = decodeText(readFileSync(path));
  if (!/\S/.test(text)) return { sessions: [], note: "It is empty." };
  const kind = kindOfText(text) ?? (jsonName.exec(path)?.[1] ? "journal" : undefined);
  if (kind === "preview") {
    return { sessions: [], note: "It is the preview of a hand-in. Ask for the .json file." };
  }
  if (kind !== "journal") {
    // A project has other JSON files, which are nobody's mistake.
    const meant = text.includes(`"${handInFormat}"`) || /socratic|hand-?in/i.test(basename(path));
    return meant ? fromHandIn(text) : { sessions: [] };
  }
  const { events, unreadable } = parseJournal(text);
  // A journal of spaced recall is no tutoring session.
  const sessions = events.every(({ type }) => type === "recalled") ? [] : [events];
  if (unreadable.length === 0) return { sessions };
  return { sessions, note: aboutLines(text, unreadable, events.length > 0) };
}

function fromHandIn(text: string): Contents {
  const parsed = parseHandIn(text);
  if ("problem" in parsed) return { sessions: [], note: parsed.problem };
  const { learner, withCode, sessions: all } = parsed.handIn;
  const sessions = all.map(({ events }) => events).filter((events) => events.length > 0);
  const lost = `${counted(parsed.lost, "event")} could not be read. The rest was used.`;
  const note = parsed.lost > 0 ? lost : sessions.length === 0 ? "It holds no work." : undefined;
  return { sessions, learner: learner.name, withCode, note };
}

const mostLinesNamed = 5;

function aboutLines(text: string, unreadable: number[], usedTheRest: boolean): string {
  const rest = usedTheRest ? " The rest was used." : "";
  if (/^\s{0,9}\{\s?"v":\s?(?:[2-9]|\d\d)/m.test(text)) {
    return `A newer release wrote ${usedTheRest ? "part of it" : "it"}. Update Socratic Tutor to read it.${rest}`;
  }
  if (!usedTheRest) return "No line of it could be read. It may not be a journal.";
  const more = unreadable.length - mostLinesNamed;
  const lines = `${unreadable.slice(0, mostLinesNamed).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
  return `${unreadable.length === 1 ? "Line" : "Lines"} ${lines} could not be read.${rest}`;
}
