import type { CheckFailure, CheckReport } from "../tutor/completion/checkReport";
import { isLimit } from "../tutor/model/outage";
import { successionText } from "../tutor/model/succession";
import { allDifferences, formatSentence } from "../tutor/runs/formatDifferences";
import type { CourseInvitation, CourseView } from "./course";
import type { Cue, View } from "./methods";

// Sentences that more than one front end shows. Nothing here may load zod, which slows activation.

export const approvalTerms =
  "It runs after each revision, on a temporary copy of your project, with limits on time, output and memory. When a check fails, your program may be run once more on its input, to record its steps.";

export const givingUp =
  "This shows a whole solution and ends the task, which is then recorded as assisted.";

/** What confirming a task that was found in a file leads to. */
export function taskTerms({ tutor, destination }: View): string {
  return tutor.provider === "builtin"
    ? "The built-in tutor sends it nowhere. If you choose a model later, it will be sent with your code."
    : `Once you confirm it, it will be sent with your code to ${destination ?? "the model on this machine"}.`;
}

export function speakerOf(turn: View["dialogue"][number]): string {
  if (turn.role === "learner") return "You";
  return turn.author === "builtin" ? "Built-in tutor" : "Tutor";
}

export function planProgress(plan: View["plan"]): string {
  return `${plan.filter(({ done }) => done).length} of ${plan.length} done`;
}

export function linesText({ start, end }: Cue): string {
  return start === end ? `line ${start}` : `lines ${start}-${end}`;
}

export function cueText(cue: Cue): string {
  return `${cue.path}, ${linesText(cue)}`;
}

const outcomes: Record<CheckReport["outcome"], string> = {
  passed: "all pass",
  failed: "not passing yet",
  "build-failed": "the code does not build",
  timeout: "ran out of time",
  "waiting-for-input": "left waiting for input",
  "output-limit": "too much output",
  "memory-limit": "ran out of memory",
  "not-run": "could not run",
};

export function checksTally({ outcome, counts }: CheckReport): string {
  return outcome === "failed" && counts
    ? `${counts.passed} of ${counts.total} pass`
    : outcomes[outcome];
}

export function checksSummary(report: CheckReport): string {
  return `Checks: ${checksTally(report)}.${report.outcome === "not-run" ? ` ${report.output}` : ""}`;
}

/** Undefined unless each of these failures is one of form alone. */
export function formatNote(failures: readonly CheckFailure[]): string | undefined {
  const differences = allDifferences(failures);
  return differences && formatSentence(differences);
}

export function failureText(failure: CheckFailure): string {
  const { input, actual, expected } = failure;
  const note = formatNote([failure]);
  const gave = actual === undefined ? "" : ` gave ${actual || "nothing"}`;
  const not = expected === undefined ? "" : `, not ${expected}`;
  // A full stop of ours would pass for part of the output.
  const text = `${input || "no input"}${gave}${not}${note ? ` (${note})` : ""}`;
  return text.replaceAll("\n", " ⏎ ");
}

export function timeOfDay(time: number, withSeconds = false): string {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, {
    ...(!today && { month: "short", day: "numeric" }),
    hour: "numeric",
    minute: "2-digit",
    ...(withSeconds && { second: "2-digit" }),
  });
}

type Outage = NonNullable<View["outage"]>;

/** What happens while the model cannot be reached. */
export function coverText(outage: Outage): string {
  if (outage.retrying) return "Trying again…";
  const wait = isLimit(outage) ? ` No call is made before ${timeOfDay(outage.until)}.` : "";
  return `The built-in tutor is covering.${wait}`;
}

export function outageText(outage: Outage): string {
  return `${outage.label}. ${outage.message} ${coverText(outage)}`;
}

type LowAllowance = NonNullable<View["lowAllowance"]>;

export function allowanceDetail({ detail, resetsAt }: LowAllowance): string {
  return resetsAt ? `${detail} Next reset: ${timeOfDay(resetsAt)}.` : detail;
}

export function allowanceText(low: LowAllowance): string {
  return `${low.label}. ${allowanceDetail(low)}`;
}

/** `howToSwitch` is a front end's own way to choose the model of that name. */
export function successionNote(
  { succession }: View,
  howToSwitch: (model: string) => string,
): string | undefined {
  if (!succession) return undefined;
  return `${successionText(succession)}${succession.moved ? "" : ` ${howToSwitch(succession.to)}`}`;
}

export function tutorText({ tutor, destination }: View): string {
  return `${destination ? "Model: " : ""}${tutor.name}. ${destinationText(destination)}`;
}

export function destinationText(destination: string | undefined): string {
  return destination ? `Your code goes to ${destination}.` : "Your code stays on this machine.";
}

/** The card's words. Its command, if it has one, follows the last sentence. */
export function invitationWords(
  { course, destination }: View,
  { model, command, key }: CourseInvitation,
): { title: string; sentences: string[] } {
  if (key) {
    const need = key.wasRefused
      ? `${key.host} did not accept your key. Check it, or ask your teacher for a new one.`
      : `${key.host} needs your own key.`;
    return { title: "Enter your key", sentences: [need, key.help ?? "Your teacher gives it out."] };
  }
  const runs = command ? ["This will run on your computer, to check your work:"] : [];
  if (!model)
    return {
      title: "Run your course's checks?",
      sentences: [destinationText(destination), ...runs],
    };
  const name = model.name ? `, for the model “${model.name}”` : "";
  const sentences = [
    `Your task, code and messages will go to ${model.destination}${name}. Nothing is sent to any model until you answer.`,
    ...(model.hasKey ? ["The key that is already set up for it will be used."] : []),
  ];
  return { title: `Join ${course?.name}?`, sentences: [...sentences, ...runs] };
}

/** What a learner must not miss about their course, beyond its rules. */
export function courseWarnings(course: CourseView): string[] {
  return [...course.problems, course.modelRefused, alertNews(course)].flatMap((text) => text ?? []);
}

export function alertNews(course: CourseView): string | undefined {
  const { alertDelivered, alertAnswer, alertUnsent } = course;
  if (alertDelivered) return `An alert has been sent to ${alertAnswer?.host ?? "your course"}.`;
  return alertUnsent === "unreached" || alertUnsent === "failed"
    ? "Your course could not be reached, so nobody has been alerted. Please tell someone yourself."
    : undefined;
}
