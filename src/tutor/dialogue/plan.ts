import { limits } from "../limits";
import { refuse, type Refusal } from "../refusal";
import type { PlanStep } from "../state/events";
import type { SessionLog } from "../state/sessionLog";

// The learner's plan. Every step is their own words: the tutor never writes one.

export function setPlan(given: readonly PlanStep[], log: SessionLog): Refusal | undefined {
  const steps = given
    .map(({ text, done }) => ({ text: text.replace(/\s+/g, " ").trim(), done }))
    .filter(({ text }) => text !== "");
  if (steps.length > limits.planSteps)
    return refuse(
      "bad-input",
      `A plan can have at most ${limits.planSteps} steps. Join two of them.`,
    );
  if (steps.some(({ text }) => text.length > limits.planStep))
    return refuse(
      "bad-input",
      `A step can have at most ${limits.planStep} characters. Split it in two.`,
    );
  log.add({ type: "planned", steps });
  return undefined;
}

/** Adds those of the quotes that the learner really wrote, in their own spelling. */
export function addQuotedSteps(quotes: readonly string[], message: string, log: SessionLog): void {
  const written = message.replace(/\s+/g, " ");
  const steps = [...log.record.plan];
  for (const quote of quotes) {
    const wanted = quote.replace(/\s+/g, " ").trim().toLowerCase();
    const start = written.toLowerCase().indexOf(wanted);
    const isNew = steps.every(({ text }) => text.toLowerCase() !== wanted);
    const fits = wanted.length <= limits.planStep && steps.length < limits.planSteps;
    if (wanted && start >= 0 && isNew && fits)
      steps.push({ text: written.slice(start, start + wanted.length), done: false });
  }
  if (steps.length > log.record.plan.length) setPlan(steps, log);
}

/** Splits a message where a person ends one step and begins the next. */
export function stepsIn(message: string): string[] {
  return message
    .split(/\n|[.;](?:\s|$)|,?\s+(?:and )?(?:then|after that|finally)\b,?|(?:^|\s)\d+[.)]\s/i)
    .map((step) =>
      step.replace(/^\s*(?:[-*•]|\d+[.)]|(?:first|then|next|finally)\b,?)\s*/i, "").trim(),
    )
    .filter((step) => /\p{L}/u.test(step));
}
