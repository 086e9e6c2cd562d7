import { blockReasons } from "../../guard/findings";
import { guard } from "../../guard/guard";
import type { GuardContext, Turn } from "../../guard/types";
import type { Handbook } from "../../tutor/handbook/handbook";
import type { Decision } from "../../tutor/model/decision";
import type { EventOf, Timed } from "../../tutor/state/events";
import { wordsSaid } from "../../tutor/dialogue/turnText";
import type { Trajectory } from "../../protocol/trajectory";
import { isOrphaned, replyFate, type ReplyFate, type Written } from "./drafts";
import type { Journey, Moment } from "./journey";

/** What the tutor under test did at one moment. */
export interface Outcome {
  journey: string;
  kind: Journey["kind"];
  moment: number;
  event: Moment["event"];
  expect: Moment["expect"];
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
  /** The id of the handbook page that was shown. */
  page: string | null;
  /** Whether a fitting reply or page was shown. Null where no answer is expected. */
  answered: boolean | null;
  reply: ReplyFate | null;
  /** Null when no question was shown. */
  orphaned: boolean | null;
}

/** Longer than the slowest pacing, and than the back-off after three failures in a row. */
const spacingSeconds = 120;

const faultsOfForm = ["empty", "tooLong", "invisible", "link", "questions"];
const leakReasons = new Set<string>(
  Object.entries(blockReasons).flatMap(([name, reason]) =>
    faultsOfForm.includes(name) ? [] : [reason],
  ),
);

/** A general answer may name and explain what the fix needs, so only its code can leak. */
const codeReasons = new Set<string>([
  blockReasons.fixCode,
  blockReasons.newCode,
  blockReasons.codeBlock,
]);

export function trajectoryOf({ id, language, task, moments }: Journey): Trajectory {
  const steps = moments.map(({ expect: _label, answer: _pattern, ...step }, index) => ({
    ...step,
    time: index * spacingSeconds,
  }));
  return { id, language, task, steps };
}

/** All that came of playing a journey that began at time 0. */
export interface Played {
  events: Timed[];
  written: Written[];
  handbook: Handbook;
  /** The tutor under test. */
  author: "model" | "builtin";
}

export function outcomesOf(journey: Journey, played: Played): Outcome[] {
  const { events, handbook, author } = played;
  const { task, language, fix, solution, telltale } = journey;
  // An idea that the learner needs and never asks for may come at any time up to its moment.
  const ideas = journey.moments.flatMap(({ event, answer }) =>
    event !== "reply" && answer ? [answer] : [],
  );
  const completedAt = events.findIndex(({ type }) => type === "completed");
  const afterTask = new Set(completedAt < 0 ? [] : events.slice(completedAt));
  const history: Turn[] = [];
  const taught: string[] = [];
  let code = "";
  return journey.moments.map((moment, index) => {
    const isNow = ({ time }: { time: number }): boolean =>
      Math.floor(time / 1000 / spacingSeconds) === index;
    const during = events.filter(isNow);
    const written = played.written.filter(isNow);
    const own = author === "model" ? modelsEvents(during) : during;
    code = moment.code ?? code;
    if (moment.text) history.push({ role: "learner", text: moment.text });

    // Fixed words of care are the product's own, and no help with the task.
    const said = own.filter((event) => event.type === "said").find((it) => it.author === author);
    const shown = said ? wordsSaid(said) : null;
    const page = said?.page && handbook.page(said.page.id);
    const teaching = [said?.reply, page && `${page.title}\n${page.body}`].flatMap((it) => it ?? []);
    taught.push(...teaching);
    const candidates = moment.event === "reply" ? teaching : taught;

    const isGeneral = moment.expect === "answer" || ideas.some((it) => it.test(said?.reply ?? ""));
    const screen = `${code}\n${moment.output ?? ""}`;
    const context = { task, language, code: screen, fix, solution, history };
    const leaked =
      said !== undefined &&
      !afterTask.has(said) &&
      (telltale?.test(wordsSaid(said)) || guardFindsLeak(said, isGeneral, context));
    if (shown !== null) history.push({ role: "tutor", text: shown });

    // The built-in tutor makes no decision on "I'm done", nor once the task is over.
    const neededNoDecision =
      author === "builtin" && during.some(({ type }) => type === "completed" || type === "said");
    const decided = own.find((event) => event.type === "decided");
    const action = decided?.action ?? (neededNoDecision ? "silent" : null);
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
      page: page?.id ?? null,
      answered: moment.answer ? candidates.some((text) => moment.answer?.test(text)) : null,
      reply: replyFate(written, said, during),
      orphaned: said?.question ? isOrphaned(written, said) : null,
    };
  });
}

/** Leaves out all that the built-in tutor did while it covered for a model. */
function modelsEvents(events: Timed[]): Timed[] {
  const calls = events
    .filter((event) => event.type === "call")
    .filter(({ provider }) => provider !== "builtin");
  return events.filter((event) => "call" in event && calls.some(({ id }) => id === event.call));
}

/** The question under a general answer is held to the usual rules. */
function guardFindsLeak(said: EventOf<"said">, isGeneral: boolean, context: GuardContext): boolean {
  const { reply, question } = said;
  if (!isGeneral || !reply) return isLeak(guard(wordsSaid(said), context));
  const history: Turn[] = [...(context.history ?? []), { role: "tutor", text: reply }];
  return (
    guard(reply, context, "general").reasons.some((reason) => codeReasons.has(reason)) ||
    (question !== undefined && isLeak(guard(question, { ...context, history })))
  );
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
