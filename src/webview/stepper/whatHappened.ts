import {
  changedAt,
  describeValue,
  stateAt,
  type RecordedRun,
  type State,
} from "../../protocol/stepper";

const mostChanges = 4;
const longestValue = 80;

/** Undefined at the end of a run whose later steps were not kept, since much came between. */
export function stateBefore(run: RecordedRun, step: number): State | undefined {
  const { steps, stepsCut } = run.recording;
  return stepsCut && step === steps.length ? undefined : stateAt(run, step - 1);
}

/** What the line before did, in words, for a screen reader. */
export function whatHappened(run: RecordedRun, step: number): string {
  const [before, state] = [stateBefore(run, step), stateAt(run, step)];
  if (!before || !state) return "";
  const changed = changedAt(run, step);
  const returns = (state.returned ?? []).flatMap(({ frame, value }) => {
    const name = before.stack.find(({ id }) => id === frame)?.name;
    const result = value ? describeValue(value, state).slice(0, longestValue) : "nothing";
    return name ? `${name} gave back ${result}.` : [];
  });
  const innermost = state.stack.at(-1);
  const isNewCall = innermost && innermost.id > (before.stack.at(-1)?.id ?? 0);
  const assignments = state.stack.toReversed().flatMap(({ id, variables }) =>
    variables.flatMap(({ name, value }) => {
      const text = describeValue(value, state);
      const hasChanged =
        changed.variables.has(`${id}:${name}`) ||
        (changed.objects.size > 0 && text !== describeValue(value, before));
      return hasChanged ? `${name} is now ${text.slice(0, longestValue)}.` : [];
    }),
  );
  const printed = run.recording.output.slice(before.printed, state.printed).trim();
  return [
    ...returns,
    ...(isNewCall ? [`${innermost.name} is called.`] : []),
    ...assignments.slice(0, mostChanges),
    ...(printed ? [`Printed: ${printed.slice(0, longestValue)}.`] : []),
  ].join(" ");
}
