import { basename, join, posix } from "node:path";
import type { OpenTab } from "../../protocol/messages";
import { diskPathOf } from "../../system/diskPath";
import { needsConverting, readDocument } from "../../system/readDocument";
import { docstringTask, openingComment } from "../../tutor/task/docstrings";
import type { FoundTasks, TaskOffer } from "../../tutor/task/foundTasks";
import { relevantPart, type Part, type WorkFile } from "../../tutor/task/relevantPart";
import { shortenTask } from "../../tutor/task/shorten";
import { asksForWork } from "../../tutor/task/taskWords";
import { clip, normaliseText } from "../../tutor/text/clip";
import type { SessionCourse } from "../course/sessionCourse";
import { baseOf, type Project } from "../project";
import { nearbyDocuments, type NearbyDocument } from "./nearbyDocuments";

export interface TaskSurroundings {
  project: Project;
  course: SessionCourse;
  tabs?: OpenTab[];
}

const mostDocuments = 12;
const mostConverted = 3;
const mostOffers = 5;
const ifUnreadable = "If your task is in it, type or paste the part that you are working on.";

/** Why a text is offered, the best reason first. */
const reasons = ["names-file", "instructions", "docstring", "readme", "comment", "nearby"] as const;
type Candidate = TaskOffer & { reason: (typeof reasons)[number] };

/** The texts in and around a file that may be its task. Never rejects. */
export async function findTasks(file: WorkFile, around: TaskSurroundings): Promise<FoundTasks> {
  const { project, course } = around;
  const tabs = course.allows.otherFiles ? (around.tabs ?? []) : [];
  const onDisk = project.directory && join(project.directory, posix.basename(file.path));
  const saved = tabs.flatMap(({ uri }) => diskPathOf(uri) ?? []);
  const nearby = course.allows.otherFiles
    ? await nearbyDocuments(onDisk, baseOf(project), saved, course).catch(() => [])
    : [];
  const skipped = nearby.filter(({ path }) => needsConverting.test(path)).slice(mostConverted);
  const documents = nearby.filter((it) => !skipped.includes(it)).slice(0, mostDocuments);
  const texts = await Promise.all(
    documents.map(({ path, label }) => readDocument(path, label).catch((error: Error) => error)),
  );

  const problems: string[] = [];
  const candidates = inOwnFile(file);
  for (const [index, document] of documents.entries()) {
    const text = texts[index] ?? "";
    if (typeof text === "string") candidates.push(...inDocument(text, document, file));
    else if (document.named !== "other") problems.push(`${text.message} ${ifUnreadable}`);
  }
  for (const { uri, text } of tabs) {
    if (text === undefined || diskPathOf(uri)) continue;
    const label = `the tab ${basename(uri.replace(/^\w+:/, ""))}`;
    const tab = { label, named: "nothing", isClose: false, isOpen: true } as const;
    candidates.push(...inDocument(normaliseText(text), tab, file));
  }

  const best = candidates
    .toSorted((one, other) => reasons.indexOf(one.reason) - reasons.indexOf(other.reason))
    .filter(({ text }, index, all) => all.findIndex((it) => it.text === text) === index)
    .slice(0, mostOffers);
  const offered = ({ text, origin }: Candidate): TaskOffer => ({ text: shortenTask(text), origin });
  return {
    likely: best.filter(({ reason }) => reason !== "nearby").map(offered),
    unlikely: best.filter(({ reason }) => reason === "nearby").map(offered),
    problems,
  };
}

function inOwnFile({ text, language, line }: WorkFile): Candidate[] {
  const candidates: Candidate[] = [];
  const docstring = docstringTask(text, language, line);
  if (docstring) {
    const origin = `the docstring of ${clip(docstring.names.join(", "), 60)}`;
    candidates.push({ text: docstring.text, origin, reason: "docstring" });
  }
  const opening = openingComment(text);
  if (opening && !docstring?.text.includes(opening)) {
    const reason = asksForWork(opening) ? "comment" : "nearby";
    candidates.push({ text: opening, origin: "the top of your file", reason });
  }
  return candidates;
}

function inDocument(
  text: string,
  document: Omit<NearbyDocument, "path">,
  file: WorkFile,
): Candidate[] {
  const part = relevantPart(text, file);
  // A title alone, as in a new repository's README, sets no work.
  if (part.text.replace(/^#.*/gm, "").trim().length < 15 && !asksForWork(part.text)) return [];
  const reason = reasonFor(document, part);
  const under = part.heading ? `, under “${clip(part.heading, 50)}”` : "";
  return reason ? [{ text: part.text, origin: document.label + under, reason }] : [];
}

function reasonFor(
  { label, named, isClose, isOpen }: Omit<NearbyDocument, "path">,
  { text, about }: Part,
): Candidate["reason"] | undefined {
  const asks = asksForWork(text);
  // words.txt may be the data of words.py, and game.html its page.
  const mayBeData = /\.(?:te?xt|html?)$/i.test(label) && !asks;
  if (named === "other") return isOpen ? "nearby" : undefined;
  if (mayBeData && (named === "this" || named === "nothing")) return isOpen ? "nearby" : undefined;
  if (named === "this") return "names-file";
  if (about === "this") return named !== "nothing" || asks ? "names-file" : "nearby";
  if (about === "other") return "nearby";
  if (named === "task" && (isClose || isOpen)) return "instructions";
  if (named === "readme" && (isClose || isOpen)) return "readme";
  if (named !== "nothing") return "nearby";
  if (asks && (isOpen || (isClose && /\.pdf$/i.test(label)))) return "readme";
  return asks || isOpen ? "nearby" : undefined;
}
