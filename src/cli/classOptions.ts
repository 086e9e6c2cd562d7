import { relative } from "node:path";
import { setFlagsFromString } from "node:v8";
import { InvalidArgumentError, type Command } from "commander";
import { parseBound, type Period } from "../classroom/period";
import { counted } from "../classroom/reportLabels";
import { parseJournal } from "../journal/format";
import { NoClassError } from "../report/classFolder";
import type { ClassFiles, ReadOptions } from "../report/readClass";
import { readRoster } from "../report/readRoster";
import { InputError } from "./errors";
import { progressBar, warn } from "./output";

export interface ClassOptions extends Period {
  roster?: string;
}

/** Writing over the roster, or one export over another, would lose it. */
export function refuseToReplace(out: string, inputs: (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && relative(input, out) === ""))
    throw new InputError(`${out} is named twice, and would be written over. Choose another name.`);
}

function bound(end: keyof Period): (text: string) => number {
  return (text) => {
    const time = parseBound(text, end, Date.now());
    if (time !== undefined) return time;
    throw new InvalidArgumentError(
      "Write a date (2026-03-09), a date and time (2026-03-09T14:00), today or yesterday.",
    );
  };
}

export function withClassOptions(command: Command): Command {
  return command
    .argument("<folder>", "hand-ins and journals, at any depth: a folder or a zip")
    .option(
      "--roster <file.csv>",
      "the class list: Canvas's gradebook export, or a name on each line",
    )
    .option("--since <when>", "only sessions with work on or after it", bound("since"))
    .option(
      "--until <when>",
      "leave out what came after it; a date includes its day",
      bound("until"),
    )
    .addHelpText(
      "after",
      "\n<when> is 2026-03-09, 2026-03-09T14:00, today or yesterday, in this machine's time\nzone. A time may name its own zone, as in 2026-03-09T14:00Z or ...T14:00+01:00.",
    );
}

/** Runs `work` on the class, tells of its files' problems, and returns what was found, in words. */
export async function readingClass(
  { since, until, roster: rosterPath }: ClassOptions,
  work: (options: ReadOptions) => Promise<ClassFiles<unknown>>,
): Promise<string> {
  if (since !== undefined && until !== undefined && since > until) {
    throw new InputError("--since is later than --until. Swap them.");
  }
  const roster =
    rosterPath === undefined
      ? undefined
      : await readRoster(rosterPath).catch((error: Error) => {
          throw new InputError(error.message);
        });
  // Left alone, V8 lets a large class's heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=60");
  const { learners, notes, toCheck } = await work({
    period: { since, until },
    parseJournal,
    roster,
    progress: (total) => progressBar("Reading", total),
  }).catch((error: unknown) => {
    throw error instanceof NoClassError ? new InputError(error.message) : error;
  });
  for (const { file, note } of notes) warn(`${file}: ${note}`);
  // Without a roster, the notes above have named each wrong file.
  for (const { kind, what, who } of toCheck)
    if (roster || kind !== "wrong-file")
      warn(`${what}: ${who.join(kind === "flagged" ? `\n${what}: ` : "; ")}`);
  if (learners.length === 0) warn("Nobody worked in this period.");
  const sessions = learners.flatMap((learner) => learner.sessions).length;
  return `${counted(learners.length, "learner")}, ${counted(sessions, "session")}`;
}
