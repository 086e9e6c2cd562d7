import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseHandIn, type HandIn } from "../../classroom/handIn";
import { isSameName } from "../../classroom/ownSessions";
import { addToHandInLog } from "../../journal/handInLog";
import { largestJournal, type JournalStore } from "../../journal/journalStore";
import { handInFileName } from "../../protocol/clientHelpers";
import type { Params, Result } from "../../protocol/methods";
import { replaceFile } from "../../report/atomically";
import { isIgnoredFile } from "../../system/ignoreRules";
import { readTextFile } from "../../system/textFile";

export async function saveHandIn(
  journals: JournalStore,
  { text, path, folder }: Params<"socratic/saveHandIn">,
): Promise<Result<"socratic/saveHandIn">> {
  const parsed = parseHandIn(text);
  if ("problem" in parsed) return parsed;
  const { learner } = parsed.handIn;
  const known = await journals.ids();
  const usual = path ?? (folder && join(folder, handInFileName(learner.name)));
  let target = usual;
  for (let copy = 2; target && !(await mayReplace(target, learner.name, known)); copy++) {
    if (!folder || path) {
      return {
        problem: `${target} holds something else, or work that is not on this computer. Save under another name.`,
      };
    }
    target = join(folder, handInFileName(`${learner.name} ${copy}`));
  }
  try {
    if (target) await replaceFile(target, text);
  } catch (error) {
    return { problem: `The hand-in was not saved. ${(error as Error).message}` };
  }
  // The hand-in is safe by now, and the log only helps to tick the right sessions next time.
  await addToHandInLog({ learner, sessions: sessionsIn(parsed.handIn) }).catch(() => undefined);
  if (!target || !usual) return { notes: [] };
  const notes = [
    target !== usual &&
      `${basename(usual)} was kept, since it holds something that could not be made again here.`,
    (await isIgnoredFile(dirname(target), basename(target))) &&
      `Git ignores this file. To commit it, use: git add -f "${basename(target)}"`,
  ];
  return { path: target, notes: notes.filter((note) => note !== false) };
}

/** Only the learner's own earlier hand-in, and only if all of it could be made again. */
async function mayReplace(path: string, name: string, known: string[]): Promise<boolean> {
  if (!existsSync(path)) return true;
  const earlier = parseHandIn(await readTextFile(path, largestJournal).catch(() => ""));
  return (
    "handIn" in earlier &&
    isSameName(earlier.handIn.learner.name, name) &&
    sessionsIn(earlier.handIn).every((session) => known.includes(session))
  );
}

function sessionsIn({ sessions }: HandIn): string[] {
  return sessions.flatMap(
    ({ events }) => events.find((event) => event.type === "started")?.session ?? [],
  );
}
