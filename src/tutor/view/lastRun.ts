import { hasFailed, type SessionRecord } from "../state/record";

/** The last run that was read, in a sentence. */
export function lastRunText({ run }: SessionRecord): string | undefined {
  if (!run) return undefined;
  const subject = run.codeChanged ? "Your last run, on earlier code," : "Your last run";
  if (!hasFailed(run))
    return `${subject} ${run.exitCode === 0 ? "ended with no error" : "has ended"}.`;
  const { error } = run;
  if (!error) return `${subject} failed, with exit status ${run.exitCode}.`;
  return `${subject} showed an error${error.line ? ` on line ${error.line} of ${error.path}` : ""}.`;
}
