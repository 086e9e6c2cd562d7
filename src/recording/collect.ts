import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { crashMessage, errorIn, interruption, isUnparsable } from "../checks/results";
import type { Scratch } from "../checks/scratch";
import type { CheckSubject } from "../checks/subject";
import type { BoundedResult, Ending } from "../system/boundedRun";
import { recordingLimits, type Recording, type State } from "../tutor/steps/format";
import { clip } from "../tutor/text/clip";
import { eventSchema, eventsFile, WrongUse, type RecorderEvent } from "./recorder";

const limitNames: Partial<Record<Ending, string>> = {
  timeout: "TimeLimit",
  "output-limit": "OutputLimit",
  "disk-limit": "OutputLimit",
  "memory-limit": "MemoryLimit",
};
/** The innermost line of a Python error is the recorder's, so the learner's code is not at fault. */
const recorderFailed = /\.checks.record\.py", line \d+.*\n(?: {4}.*\n)*\w+Error/;
/** Room for the steps and then the last event, whose value may take six bytes a character. */
const largestEventsFile = recordingLimits.bytes + 8 * recordingLimits.valueLength;

/** Joins what a recorder wrote with how its process ended. */
export async function collect(
  result: BoundedResult,
  scratch: Scratch,
  subject: CheckSubject,
): Promise<Recording> {
  const events = await readEvents(scratch.path(eventsFile));
  const wrongUse = events.find((event) => event.event === "wrong-use");
  if (wrongUse) throw new WrongUse(wrongUse.problem);
  const end = events.findLast((event) => event.event === "end");
  const inCharacters = characterCounter(result.stdout);
  const written = events.filter((event) => event.event === "step");
  const steps = written
    .slice(0, recordingLimits.steps)
    .map(({ event: _event, ...step }) => inCharacters(step));
  const stepsCut = written.length > steps.length || events.some(({ event }) => event === "cut");
  const ending = events.some(({ event }) => event === "out-of-time") ? "timeout" : result.ending;
  const { outcome, value, error, errorLine } = conclusion(
    { ...result, ending },
    end,
    scratch,
    subject,
  );
  return {
    outcome,
    value: value === undefined ? null : clip(value, recordingLimits.valueLength),
    error: error === undefined ? null : clip(scratch.plain(error), recordingLimits.errorLength),
    ...(errorLine !== undefined && { errorLine }),
    output: result.stdout,
    steps,
    ...(stepsCut && { stepsCut }),
    ...(end?.state && { end: inCharacters(end.state) }),
  };
}

interface Conclusion {
  outcome: Recording["outcome"];
  value?: string | undefined;
  error?: string | undefined;
  errorLine?: number | undefined;
}

function conclusion(
  result: BoundedResult,
  end: Conclusion | undefined,
  scratch: Scratch,
  subject: CheckSubject,
): Conclusion {
  const limit = limitNames[result.ending];
  if (limit) return { outcome: "limit", error: `${limit}: ${interruption(result)?.output}` };
  if (end) return end;
  // The process ended where the recorder could not see it.
  const crash = crashMessage(result);
  if (crash) return { outcome: "raised", error: crash };
  if (result.exitCode !== 0 && recorderFailed.test(result.stderr)) {
    const cause = scratch.plain(result.stderr).split("\n").at(-1);
    throw new Error(`The recorder could not run: ${cause}\nIt needs Python 3.8 or newer.`);
  }
  const error = result.exitCode === 0 ? undefined : errorIn(scratch.plain(result.stderr), subject);
  if (!error) return { outcome: "finished" };
  return { outcome: isUnparsable(error) ? "build-failed" : "raised", error: error.message };
}

async function readEvents(path: string): Promise<RecorderEvent[]> {
  const lines = await text(createReadStream(path, { end: largestEventsFile })).catch(() => "");
  return lines.split("\n").flatMap((line) => {
    try {
      return eventSchema.parse(JSON.parse(line));
    } catch {
      // A kill may cut the last event short.
      return [];
    }
  });
}

/** Turns each state's `printed` from bytes into characters. States must come in order. */
function characterCounter(output: string): <Kind extends State>(state: Kind) => Kind {
  const bytes = Buffer.from(output);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let position = 0;
  let printed = 0;
  return (state) => {
    if (state.printed > position) {
      printed += decoder.decode(bytes.subarray(position, state.printed), { stream: true }).length;
      position = state.printed;
    }
    return { ...state, printed };
  };
}
