import type { View } from "../protocol/methods";
import type { BoundedResult } from "../system/boundedRun";
import { exactLines, line, type Block } from "./blocks";
import { dialog, type Context, type Outcome } from "./dialog";
import type { ProgramRun } from "./programRunner";

const longestTranscript = 16_000;
const endings: Record<Exclude<BoundedResult["ending"], "exit">, string> = {
  aborted: "You stopped the program.",
  timeout: "The program ran for too long, and was stopped.",
  "output-limit": "The program printed too much, and was stopped.",
  "memory-limit": "The program used too much memory, and was stopped.",
  "disk-limit": "The program wrote too much, and was stopped.",
  "no-start": "The program could not be started.",
};

/** Typing the command is the learner's consent to the run, and to the tutor reading it. */
export async function runProgram(context: Context, typed: string): Promise<Outcome> {
  const { runner, runs } = context;
  if (!runner) return { refused: "Run your code as you always do here." };
  const command = typed ? { text: typed } : (runs.last()?.command ?? (await runner.usualCommand()));
  if (!command)
    return dialog(
      [line("Type the command that runs your program, such as: gcc a.c && ./a.out")],
      (text) => (text ? runProgram(context, text) : null),
    );

  const run: ProgramRun = { command, transcript: "", turn: lastTurn(context.view) };
  const add = (text: string): void => {
    run.transcript = (run.transcript + text).slice(-longestTranscript);
    runs.show(run, text);
  };
  const program = runner.start(command, add, runs.signal());
  run.type = (text) => {
    add(`${text}\n`);
    program.type(text);
  };
  runs.show(run, `$ ${command.text}\n`);
  const { ending, exitCode, signal: diedOf, output } = await program.ended;
  run.type = undefined;
  const how =
    ending === "exit"
      ? `The program ended with ${diedOf ?? `status ${exitCode}`}.`
      : endings[ending];
  const unread = ending === "no-start" ? output : whyUnread(context.view);
  add(
    `${/[^\n]$/.test(run.transcript) ? "\n" : ""}${how} ${unread ?? "The tutor has read this run."}\n`,
  );
  if (unread === undefined)
    await context.request("socratic/ran", {
      source: "terminal",
      exitCode,
      output: bothEnds(output),
    });
  return null;
}

/** Compilers put the first error at the top, and interpreters at the bottom. */
function bothEnds(output: string): string {
  const rest = output.slice(longestTranscript);
  return output.slice(0, longestTranscript) + rest.slice(-longestTranscript);
}

function whyUnread({ mayReadRuns, phase }: View): string | undefined {
  if (!mayReadRuns) return "Your course does not let the tutor read runs.";
  return phase === "active" ? undefined : "The tutor is not watching, so it has not read this run.";
}

function lastTurn({ dialogue }: View): number {
  return dialogue.findLast((turn) => turn.role === "tutor")?.id ?? 0;
}

/** It goes above the tutor's words about it, and is put away once the talk has moved on. */
export function withProgramRun(body: Block[], view: View, run: ProgramRun | undefined): Block[] {
  const turnsSince = lastTurn(view) - (run?.turn ?? 0);
  if (!run || (!run.type && turnsSince > 1)) return body;
  const lines = [line(`$ ${run.command.text}`, "strong"), ...exactLines(run.transcript)];
  const block: Block = { id: "program", piped: "never", lines };
  if (run.type || turnsSince <= 0) return [...body, { ...block, showsEnd: true }];
  return body.toSpliced(
    body.findLastIndex(({ spoken }) => spoken),
    0,
    block,
  );
}
