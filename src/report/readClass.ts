import { setImmediate as yieldToOthers } from "node:timers/promises";
import { within, type Period } from "../classroom/period";
import { RosterIndex, type Roster } from "../classroom/roster";
import { SessionsByLearner, type FileNote, type Learner } from "../classroom/sessionsByLearner";
import { withoutSafetyConcerns } from "../classroom/sharing/safety";
import { ExerciseList } from "../classroom/statistics/exerciseList";
import type { SessionResult } from "../classroom/statistics/sessionResult";
import { thingsToCheck, type ToCheck } from "../classroom/toCheck";
import type { ClassFile } from "../classroom/uploadNames";
import { joinedDespiteNumbers, uploadsOf } from "../classroom/uploads";
import { wrongUploadsIn, type WrongUpload } from "../classroom/wrongUploads";
import type { JournalEvent } from "../learning/events";
import { decodeText } from "../system/textFile";
import { ClassFolder, NoClassError } from "./classFolder";
import { contentsOf, type ParseJournal } from "./fileContents";

export interface ReadOptions {
  period: Period;
  parseJournal: ParseJournal;
  roster?: Roster;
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
  wrongUploads: WrongUpload[];
  toCheck: ToCheck[];
}

const lostLettersNote =
  "Some letters in it show as \uFFFD. If it was saved again in another encoding, ask for the original.";

/** Reading a folder is synchronous, so it stops for breath. */
const filesPerTurn = 25;
const latestTime = Date.UTC(9999, 0);

/** `source` is a folder or a zip. `keep` says what stays in memory of each session. */
export async function readClass<Session extends SessionResult>(
  source: string,
  options: ReadOptions,
  keep: (events: JournalEvent[], withCode: boolean) => Session,
): Promise<ClassFiles<Session>> {
  const folder = new ClassFolder(source);
  const { notes } = folder;
  const sorted = new SessionsByLearner<Session>();
  const exercises = new ExerciseList();
  const outside = new Set<string>();
  const files: ClassFile[] = [];

  const use = (path: string[], bytes?: Buffer): void => {
    if (!bytes) return void files.push({ path });
    const say = (note: string): number => notes.push({ file: path.join("/"), note });
    const text = decodeText(bytes);
    const contents = contentsOf(text, path.at(-1) ?? "", options.parseJournal);
    const { sessions, learner, withCode = true, note } = contents;
    if (note) say(note);
    if (sessions.length > 0 && text.includes("\uFFFD")) say(lostLettersNote);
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
      sorted.add(copy, () => exercises.add(keep(events, withCode)));
    }
    files.push({ path, learner, holdsWork: sessions.length > 0 });
  };
  await folder.forEach(use, (total) => {
    const showProgress = total > 0 ? options.progress?.(total) : undefined;
    return async (done) => {
      options.signal?.throwIfAborted();
      if (done % filesPerTurn !== 1 && done !== total) return;
      showProgress?.(done);
      await yieldToOthers();
    };
  });

  const uploads = uploadsOf(files, folder.repositories);
  const byPath = new Map(files.map(({ path }, index) => [path, uploads[index]]));
  const uploadOf = (path: string[]): (typeof uploads)[number] => byPath.get(path);
  const roster = options.roster && new RosterIndex(options.roster);
  const wrongUploads = wrongUploadsIn(files, uploadOf, roster);
  const noted = new Set(notes.map(({ file }) => file));
  notes.push(...wrongUploads.filter((it) => !it.files.some((file) => noted.has(file))).map(noteOn));
  for (const { path, student } of joinedDespiteNumbers(uploads)) {
    const note = `It is taken for more work by the same ${student}, though its number differs. Keep each assignment in a folder of its own to tell namesakes apart.`;
    notes.push({ file: path, note });
  }
  const withWork = files.filter(({ holdsWork }) => holdsWork).length;
  if (withWork === 0) throw new NoClassError(nothingIn(source, notes));

  exercises.settle();
  const { learners, duplicates } = sorted.learners({ rootFolder: folder.name, uploadOf, roster });
  return {
    learners,
    files: withWork,
    duplicates,
    outsidePeriod: [...outside].filter((id) => !sorted.has(id)).length,
    notes: [...new Map(notes.map((it) => [`${it.file}\n${it.note}`, it])).values()],
    wrongUploads,
    toCheck: thingsToCheck(learners, wrongUploads, options.roster, (ids) =>
      sorted.cameApart(ids, { uploadOf }),
    ),
  };
}

function noteOn({ name, path, files }: WrongUpload): FileNote {
  const what = files.includes(path) ? "It is not a hand-in." : "It holds no hand-in.";
  return { file: path, note: `${what} Ask ${name ?? "its author"} to run “Hand in my work”.` };
}

const mostNotesInError = 10;

function nothingIn(source: string, notes: FileNote[]): string {
  return [
    `${source} holds no journal or hand-in that can be read. Name the folder or the zip that has the class's files.`,
    ...notes.slice(0, mostNotesInError).map(({ file, note }) => `${file}: ${note}`),
  ].join("\n");
}
