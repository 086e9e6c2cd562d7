import { findOffers } from "../checks/offers";
import { runChecks } from "../checks/runChecks";
import type { CheckSubject } from "../checks/subject";
import { verifies } from "../checks/verifies";
import { commandFromRoot } from "../library/exercises/findExercise";
import type { Place } from "../protocol/messages";
import type { CheckReport } from "../tutor/completion/checkReport";
import { findSetup } from "./sessionSetup";
import { bestTask, type BestTask } from "./task/bestTask";

/** Runs the checks that a session would offer first, or `typed`. No model is asked for cases. */
export async function checkOnce(
  place: Place,
  text: string,
  typed: string | undefined,
  signal: AbortSignal,
  otherTexts: Record<string, string> = {},
): Promise<CheckReport & BestTask & { command?: string }> {
  const setup = await findSetup(place);
  const { project, file, course, exercise } = setup;
  const { path, language } = file;
  const best = await bestTask({ ...file, text }, setup);
  const subject: CheckSubject = {
    root: project.root,
    directory: project.directory,
    path,
    language,
    task: best.task ?? "",
    buffers: { ...otherTexts, [path]: text },
  };
  const given = course.assignment.command ?? commandFromRoot(exercise, path);
  const command = typed ?? given;
  const sources = command ? (["command"] as const) : (["command", "cases", "asserts"] as const);
  const found = await Promise.all(sources.map((only) => findOffers(subject, { command, only })));
  const offers = found.flat();
  const offer = offers.find(({ plan }) => plan) ?? offers[0];
  if (!offer) {
    const output = `No checks were found for ${path}. Add tests or a case file, or give a command.`;
    return {
      source: "command",
      outcome: "not-run",
      failures: [],
      output,
      conclusive: false,
      ...best,
    };
  }
  const { report } = await runChecks(offer, subject, { signal });
  const conclusive = verifies(report, { command, given, path });
  return { ...report, conclusive, ...best, command: command ? offer.command : offer.title };
}
