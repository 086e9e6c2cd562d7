import type { Rung } from "../../tutor/model/decision";
import type { Assignment } from "./assignment";
import type { Mistake } from "./parseCourse";
import { describeProviders } from "./providers";
import { usualRules, type Rule } from "./rulesAtStake";
import type { Course } from "./schema";

const rungs: Record<Rung, string | undefined> = {
  orient: "Help stops at general questions about the task.",
  locate: "Help stops at questions that show where to look.",
  trace: "Help stops at questions that trace an example. Concepts are not explained.",
  explain: undefined,
};

/** The rules that apply to one file, a sentence each. */
export function rulesInWords(course: Course, assignment: Assignment): string[] {
  const { help = {}, privacy = {}, providers, contact } = course;
  const { task, command, lesson, notYetTaught } = assignment;
  return [
    task && "The course gives a task for this file.",
    lesson && `Objective: ${lesson.title}`,
    command && "The course gives checks for this file. They run only once you approve them.",
    help.highestRung && rungs[help.highestRung],
    help.reference === false && "No reference approach is shown.",
    help.assist === false && "The Assist agent profile is not allowed.",
    notYetTaught.length > 0 && `Not taught yet, so left out: ${notYetTaught.join(", ")}.`,
    providers && `Only ${describeProviders(providers)} may be used.`,
    privacy.runs === false && "Your own runs are not read.",
    privacy.otherFiles === false && "No file but the task's own is read.",
    privacy.generatedCases === false && "The model writes no test cases.",
    privacy.journal === false && "No journal is kept.",
    contact && `If you need someone to talk to: ${contact}`,
    JSON.stringify(course).includes("\uFFFD") &&
      "Some letters in the course file could not be read. Ask your teacher to save it as UTF-8.",
  ].filter((sentence) => typeof sentence === "string");
}

export function mistakeInWords(fileName: string, { line, message }: Mistake): string {
  return line === undefined ? message : `${fileName}, line ${line}: ${message}`;
}

const costs: Record<Rule, string> = {
  highestRung: "help stops at general questions",
  notYetTaught: "help stops at general questions",
  reference: "no reference approach is shown",
  assist: "the Assist profile is not allowed",
  providers: "no model is used",
  runs: "runs are not read",
  otherFiles: "other files are not read",
  generatedCases: "the model writes no test cases",
  journal: "the journal waits",
  checks: "no checks can verify this task",
};

/** What mistakes mean for a learner, beyond the loss of the lines that they are on. */
export function costOf(mistakes: Mistake[]): string {
  const hidden = mistakes.flatMap(({ files, hides = [] }) =>
    hides.filter((rule) => files || rule !== "checks"),
  );
  if (hidden.length === 0) return "The rest of the course file applies as usual.";
  const cost = usualRules.every((rule) => hidden.includes(rule))
    ? "the strictest rules apply"
    : new Intl.ListFormat("en-GB").format(new Set(hidden.map((rule) => costs[rule])));
  return `Until the course file is corrected, ${cost}.`;
}

export function alertOfferText(host: string): string {
  return [
    `If a message that you write to the tutor suggests that someone may be hurt, your course asks to be alerted at ${host}.`,
    "An alert holds three things: the name that you give, the time, and the word “safety”. It never holds your code or your words. Like any website, that server also sees your network address.",
    "The model can be wrong either way, and the built-in tutor detects nothing. Tutoring is the same if you decline, and you can change your answer.",
  ].join("\n");
}
