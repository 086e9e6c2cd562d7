import { existsSync } from "node:fs";
import { diffChars } from "diff";
import { printOf, type CodePrint, type SessionOutline } from "../journal/outline";
import { diskPathOf } from "../system/diskPath";
import type { Opening } from "../tutor/session";
import { findTaskComments, taskCommentAt } from "../tutor/source/taskComment";
import { shortenTask } from "../tutor/task/shorten";
import type { Task } from "../tutor/task/taskKeeper";

type Wanted = Omit<Opening, "id">;

/** What the learner's earlier sessions mean for the one that they are starting. */
export interface EarlierWork {
  /** The latest session on the same task. */
  session?: SessionOutline;
  /** Whether to carry on with it, and not begin another. */
  comesBack: boolean;
  /** The task that is given now is worded differently. */
  isReworded: boolean;
  /** A new session would build on help that was given in it. */
  wasHelped: boolean;
  /** The checks that were last approved for this file. */
  approval?: NonNullable<SessionOutline["checks"]>["approval"];
}

/** The share of a task's letters that a correction may change. */
const mostCorrected = 0.1;

/** `outlines` come oldest first. `isOpen` tells whether the editor still has a document. */
export function findEarlierWork(
  outlines: readonly SessionOutline[],
  wanted: Wanted,
  isOpen: (uri: string) => boolean,
): EarlierWork {
  const { uri } = wanted.file;
  const code = printOf(wanted.text);
  const task = wanted.explore ? undefined : taskOf(wanted);
  const ofKind = outlines.filter(({ mode, tasks }) =>
    wanted.explore ? mode === "explore" : tasks.length > 0,
  );
  const isHere = (earlier: SessionOutline): boolean => {
    if (earlier.uri !== uri) return false;
    // Untitled names are handed out again.
    if (!isSaved(uri) && (earlier.ending === "file-gone" || !isAlike(earlier.lastCode, code)))
      return false;
    if (!task) return earlier.lastCode.length === 0 || sharedLines(earlier.lastCode, code) > 0;
    return hasWording(earlier, task) || isCorrected(earlier, task, wanted.text);
  };
  const hasMovedHere = (earlier: SessionOutline): boolean => {
    const isSame = task
      ? hasWording(earlier, task) && isAlike(earlier.lastCode, code)
      : code.length > 0 && isIdentical(earlier.lastCode, code);
    return isSame && earlier.uri !== uri && hasLeft(earlier.uri, uri, isOpen);
  };
  const session = ofKind.findLast(isHere) ?? ofKind.findLast(hasMovedHere);
  const onFile = outlines.findLast((it) => it.checks && isSameFile(it.uri, uri));
  const { approval } = (onFile ?? session)?.checks ?? {};
  if (!session) return { comesBack: false, isReworded: false, wasHelped: false, approval };

  const { firstCode, lastCode, isComplete, ending } = session;
  const startsOver = isIdentical(firstCode, code) && !isIdentical(lastCode, code);
  // Work that was only undone is still the same attempt. A file that was deleted is not.
  const isOver = ending === "learner" || (startsOver && (isComplete || ending === "file-gone"));
  return {
    session,
    comesBack: !isOver,
    isReworded: task !== undefined && !hasWording(session, task),
    wasHelped: session.wasHelped && !(isComplete && startsOver),
    approval,
  };
}

function taskOf({ text, line, task }: Wanted): Task | undefined {
  const comment = taskCommentAt(text, line);
  if (comment) return { text: comment.text, source: "comment" };
  return task?.text.trim() ? task : undefined;
}

export function plainWording(task: string): string {
  return shortenTask(task.trim()).replace(/\s+/g, " ");
}

function hasWording({ tasks }: SessionOutline, { text }: Task): boolean {
  const wording = plainWording(text);
  return tasks.some((it) => plainWording(it.text) === wording);
}

/** The same task with a typo put right or a sentence added, as against a new one in the same file. */
function isCorrected({ tasks, isComplete }: SessionOutline, task: Task, code: string): boolean {
  const last = tasks.at(-1);
  if (isComplete || last?.source !== task.source || task.source === "selection") return false;
  const [before, now] = [plainWording(last.text), plainWording(task.text)];
  if (findTaskComments(code).some(({ text }) => plainWording(text) === before)) return false;
  if (now.startsWith(before.replace(/\.$/, ""))) return true;
  const maxEditLength = Math.ceil(before.length * mostCorrected);
  return diffChars(before, now, { maxEditLength }) !== undefined;
}

/** Whether the document at `from` may have become the one at `to`, by a rename or a move. */
function hasLeft(from: string, to: string, isOpen: (uri: string) => boolean): boolean {
  const path = diskPathOf(from);
  if (!isSaved(to) || path === undefined) return false;
  // A cell's address may change when its notebook is opened again.
  return isSameFile(from, to) ? !isOpen(from) : !existsSync(path);
}

function isSaved(uri: string): boolean {
  return !uri.startsWith("untitled:");
}

/** The cells of a notebook are one file. */
function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((uri) => diskPathOf(uri) ?? uri.replace(/#.*/, ""));
  return first === second && isSaved(one);
}

function sharedLines(before: CodePrint, now: CodePrint): number {
  const present = new Set(now);
  return before.filter((line) => present.has(line)).length;
}

function isAlike(before: CodePrint, now: CodePrint): boolean {
  return sharedLines(before, now) * 2 >= before.length;
}

function isIdentical(one: CodePrint, other: CodePrint): boolean {
  return one.join() === other.join();
}
