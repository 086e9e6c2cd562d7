import { tutorTurns, type SessionRecord } from "../state/record";

// Knowing what the code does is half the way. The learner also has to hold it against the task.

const opening = "Working it out by hand from the task, ";
const turnsBeforeRepeat = 4;

/** For after the tutor has shown what the program does, on a line or as a whole. */
export function comparingQuestion(record: SessionRecord, line?: number): string | undefined {
  const question = `${opening}${line ? `is that what line ${line} should do` : "do you get the same"}?`;
  const recent = tutorTurns(record).slice(-turnsBeforeRepeat);
  const isRepeat = recent.some((turn) => turn.question === question);
  return record.mode === "task" && !isRepeat ? question : undefined;
}

export function isComparing(question: string | undefined): boolean {
  return question?.startsWith(opening) === true;
}
