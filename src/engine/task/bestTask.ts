import { taskCommentAt } from "../../tutor/source/taskComment";
import type { WorkFile } from "../../tutor/task/relevantPart";
import { shortenTask } from "../../tutor/task/shorten";
import type { SessionSetup } from "../sessionController";
import { presetTask } from "../sessionSetup";
import { findTasks } from "./findTasks";

export interface BestTask {
  /** Absent when nothing is likely to be the task. */
  task?: string;
  /** Why a document that might hold it could not be read. */
  taskProblems?: string[];
}

/** The task that a session on the file would take, or offer first. It asks no model. */
export async function bestTask(
  file: WorkFile,
  setup: Omit<SessionSetup, "journal">,
): Promise<BestTask> {
  const given = taskCommentAt(file.text)?.text ?? (await presetTask(setup, file));
  if (given) return { task: shortenTask(given) };
  const { likely, problems } = await findTasks(file, setup);
  const all = [...setup.course.taskProblems, ...problems];
  return { task: likely[0]?.text, taskProblems: all.length > 0 ? all : undefined };
}
