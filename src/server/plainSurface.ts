import { writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import type { CourseView } from "../protocol/course";
import { checksTally } from "../protocol/light";
import type { Cue, Handlers, View } from "../protocol/methods";
import type { CheckReport } from "../tutor/checks";
import { failed } from "../tutor/model";
import { taskCommentAt } from "../tutor/text/taskComment";
import { handlersFor } from "./requests";
import type { TutorHost } from "./tutorHost";

// What the terminal and standard LSP share: they have plain text, and no extension beside them.

export function plainHandlers(host: TutorHost): Handlers {
  return handlersFor(host, () =>
    Promise.resolve(failed("misconfigured", "An editor's own models work only in VS Code.")),
  );
}

/** With no form to fill in, writing a task comment is one way to say what the task is. */
export function passOnEdit({ current }: TutorHost, uri: string, text: string): void {
  if (!current) return;
  current.edited(uri, text);
  const { record, parts } = current.session;
  if (!needsTask(record) || parts.files.oversized) return;
  const task = taskCommentAt(parts.files.textOf(parts.files.main.path));
  if (task) current.act({ kind: "set-task", text: task.text });
}

export function needsTask({ phase }: Pick<View, "phase">): boolean {
  return phase === "inferring" || phase === "confirming";
}

export function placeOf({ path, start, end }: Cue): string {
  return `${path}, ${start === end ? `line ${start}` : `lines ${start}-${end}`}`;
}

export const approvalTerms =
  "It runs after each revision, on a temporary copy of your project, with limits on time, output and memory.";

export function checksSummary(report: CheckReport): string {
  return `Checks: ${checksTally(report)}.${report.outcome === "not-run" ? ` ${report.output}` : ""}`;
}

export function outageText({ label, message, kind, until }: NonNullable<View["outage"]>): string {
  const time = new Date(until).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  const waits = kind === "usage-limit" || kind === "rate-limit";
  return `${label}. ${message} The built-in tutor is covering.${waits ? ` No call is made before ${time}.` : ""}`;
}

export function tutorText({ tutor, destination }: View): string {
  return `${destination ? "Model: " : ""}${tutor.name}. ${destinationText(destination)}`;
}

export function destinationText(destination: string | undefined): string {
  return destination ? `Your code goes to ${destination}.` : "Your code stays on this machine.";
}

/** What a learner must not miss about their course, beyond its rules. */
export function courseWarnings(course: CourseView): string[] {
  return [...course.problems, course.modelRefused, alertNews(course)].flatMap((text) => text ?? []);
}

export function alertNews({
  alertDelivered,
  alertAnswer,
  alertUnsent,
}: CourseView): string | undefined {
  if (alertDelivered) return `An alert has been sent to ${alertAnswer?.host ?? "your course"}.`;
  return alertUnsent === "unreached" || alertUnsent === "failed"
    ? "Your course could not be reached, so nobody has been alerted. Please tell someone yourself."
    : undefined;
}

/** Saves beside the task's file, never over another, and returns the path. */
export async function saveBeside(file: string, what: string, markdown: string): Promise<string> {
  const { dir, name } = parse(file);
  for (let copy = 1; ; copy++) {
    const path = join(dir, `${name}-${what}${copy > 1 ? `-${copy}` : ""}.md`);
    try {
      await writeFile(path, markdown, { flag: "wx" });
      return path;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EEXIST") continue;
      throw new Error(`Cannot write ${path} (${code}). Check the folder, then try again.`, {
        cause: error,
      });
    }
  }
}

/** For a command under approval, where dropping an unprintable character would hide part of it. */
export function spelledOut(command: string): string {
  return command.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`,
  );
}
