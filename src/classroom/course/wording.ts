import type { Rung } from "../../tutor/decision";
import type { Assignment } from "./assignment";
import type { Mistake } from "./parseCourse";
import { describeProviders } from "./providers";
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
  ].filter((sentence) => typeof sentence === "string");
}

export function mistakeInWords(fileName: string, { line, message }: Mistake): string {
  return line === undefined ? message : `${fileName}, line ${line}: ${message}`;
}

export const strictestApply =
  "Until the course file is corrected, the strictest rules apply. Tell your teacher.";

export function alertOfferText(host: string): string {
  return [
    `If a message that you write to the tutor suggests that someone may be hurt, your course asks to be alerted at ${host}.`,
    "An alert holds three things: the name that you give, the time, and the word “safety”. It never holds your code or your words. Like any website, that server also sees your network address.",
    "The model can be wrong either way, and the built-in tutor detects nothing. Tutoring is the same if you decline, and you can change your answer.",
  ].join("\n");
}
