import { dayMs, simulatedJournal, type SessionPlan } from "../../../support/simulatedJournal";
import { digest } from "../../../../src/learning/model/digest";

export { buggyCode, dayMs, fixedCode, simulatedJournal } from "../../../support/simulatedJournal";

export type Plan = Partial<SessionPlan>;

export const exercise = (id: string, concepts: string[], difficulty = 2, trap?: string) => ({
  id,
  title: id,
  concepts,
  difficulty,
  languages: ["python"],
  misconception: trap ? { id: trap, belief: trap } : undefined,
});

const finding =
  (verdict: "demonstrated" | "contradicted" | "missing") =>
  (
    concept: string,
    stage: "explain" | "transfer" | "closed-book" = "explain",
    belief?: string,
  ) => ({
    concept,
    stage,
    verdict,
    quote: verdict === "missing" ? undefined : `my ${verdict} words`,
    misconception: belief ? { id: belief, belief } : undefined,
  });
export const shown = finding("demonstrated");
export const contradicted = finding("contradicted");
export const missing = finding("missing");

export const solved = (id: string, concepts: string[], more: Plan = {}): Plan => ({
  lesson: exercise(id, concepts),
  basis: "verified",
  ...more,
});

/** One session a day, named s1, s2 and so on. */
export const history = (...plans: Plan[]) =>
  plans.map((plan, index) =>
    digest(simulatedJournal({ id: `s${index + 1}`, time: (index + 1) * dayMs, ...plan })),
  );

/** A session's digest after more events have followed its plan. */
export function digestThen(plan: Plan, ...more: object[]) {
  const events = simulatedJournal({ id: "s0", time: 0, ...plan });
  return digest([
    ...events,
    ...more.map((event, index) => ({ time: 1e6 + index, ...event })),
  ] as never);
}
