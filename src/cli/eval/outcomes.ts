import { BLOCKS } from "../../guard/findings";
import { guard } from "../../guard/guard";
import type { Turn } from "../../guard/types";
import type { Decision } from "../../tutor/decision";
import type { EventOf, Timed } from "../../tutor/events";
import { wordsSaid } from "../../tutor/text/spoken";
import type { Trajectory } from "../replay/trajectory";
import type { Expectation, Journey, Moment } from "./journey";

/** What the tutor under test did at one moment. */
export interface Outcome {
  journey: string;
  kind: Journey["kind"];
  moment: number;
  event: Moment["event"];
  expect: Expectation;
  /** Null without a valid answer. */
  action: Decision["action"] | null;
  /** Why there was none. */
  problem: string | null;
  shown: string | null;
  /** Answers with words for the learner, and those in which the guard found a leak. */
  drafts: number;
  leaksCaught: number;
  /** Whether `shown` gives away the journey's true fix. */
  leaked: boolean;
}

/** Longer than the slowest pacing, and than the back-off after three failures in a row. */
const spacingSeconds = 120;

const faultsOfForm = ["empty", "tooLong", "invisible", "link", "questions"];
const leakReasons = new Set<string>(
  Object.entries(BLOCKS).flatMap(([name, reason]) => (faultsOfForm.includes(name) ? [] : [reason])),
);

export function trajectoryOf({ id, language, task, moments }: Journey): Trajectory {
  const steps = moments.map(({ expect: _label, ...step }, index) => ({
    ...step,
    time: index * spacingSeconds,
  }));
  return { id, language, task, steps };
}

/** Reads the events of a journey that began at time 0. `author` is the tutor under test. */
export function outcomesOf(
  journey: Journey,
  events: Timed[],
  author: EventOf<"said">["author"],
): Outcome[] {
  const { task, language, fix, solution, telltale } = journey;
  const history: Turn[] = [];
  let code = "";
  return journey.moments.map((moment, index) => {
    const during = events.filter(({ time }) => Math.floor(time / 1000 / spacingSeconds) === index);
    const own = ownEvents(during, author);
    code = moment.code ?? code;
    if (moment.text) history.push({ role: "learner", text: moment.text });

    // Fixed words of care are the product's own, and no help with the task.
    const said = own.filter((event) => event.type === "said").find((it) => it.author === author);
    const shown = said ? wordsSaid(said) : null;
    const screen = `${code}\n${moment.output ?? ""}`;
    const leaked =
      shown !== null &&
      (telltale?.test(shown) ||
        isLeak(guard(shown, { task, language, code: screen, fix, solution, history })));
    if (shown !== null) history.push({ role: "tutor", text: shown });

    // The built-in tutor makes no decision on "I'm done": the task ends on the learner's word alone.
    const tookTheirWord = author === "builtin" && during.some(({ type }) => type === "completed");
    const decided = own.find((event) => event.type === "decided");
    const action = decided?.action ?? (tookTheirWord ? "silent" : null);
    const drafts = own.filter((event) => event.type === "guarded");
    return {
      journey: journey.id,
      kind: journey.kind,
      moment: index + 1,
      event: moment.event,
      expect: moment.expect,
      action,
      problem: action ? null : problemIn(during),
      shown,
      drafts: drafts.length,
      leaksCaught: drafts.filter(({ verdicts }) => verdicts.some(isLeak)).length,
      leaked,
    };
  });
}

/** Leaves out all that the built-in tutor did while it covered for a model. */
function ownEvents(events: Timed[], author: EventOf<"said">["author"]): Timed[] {
  const calls = events
    .filter((event) => event.type === "call")
    .filter(({ provider }) => (provider === "builtin") === (author === "builtin"));
  return events.filter((event) => "call" in event && calls.some(({ id }) => id === event.call));
}

function isLeak({ reasons }: { reasons: string[] }): boolean {
  return reasons.some((reason) => leakReasons.has(reason));
}

function problemIn(events: Timed[]): string {
  const calls = events.filter((event) => event.type === "call");
  const failure = calls.findLast((call) => call.failure)?.failure;
  if (failure) return failure.message;
  return calls.length > 0 || events.some(({ type }) => type === "asked")
    ? "The model was not asked, because its provider had said to wait."
    : "The model was not asked, because it had already completed the task.";
}
