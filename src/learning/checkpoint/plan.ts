import { z } from "zod";
import { bounded } from "../../tutor/model/packet";
import { compactDiff } from "../../tutor/source/compactDiff";
import { maskSecrets } from "../../tutor/source/secrets";
import { conceptById, concepts as graph, type Concept } from "../concepts";
import type { LearningEventOf, Lesson } from "../events";
import type { SessionHistory } from "../sessionHistory";
import { repeatsAnswer } from "./ownWords";

export type Plan = Omit<LearningEventOf<"checkpoint-began">, "type" | "level">;

const mostConcepts = 2;
const mostObstacles = 4;
const mostAsked = 12;

const usualBars = {
  explain: "Say in your own words why a believable mistake is wrong.",
  apply: "Say why a mistake is wrong, then carry the idea to a changed problem.",
  retain: "Explain it, apply it, then restate it with the tutor's words out of sight.",
};

/** For a self-check on a task that names no misconception. */
export const generalClaims = {
  changed: {
    id: "changes-did-not-matter",
    belief:
      "Your earlier version was fine as it was. The changes that you made since did not matter.",
    correction:
      "A change matters if even one input gives different results before and after it. Find such an input, and follow both versions to the first line where they part.",
  },
  unchanged: {
    id: "one-example-is-enough",
    belief: "It gave the right result for one example, so it must be right for all of them.",
    correction:
      "One example takes one path through the work. An empty, a smallest or a repeated value may take another, so each needs a try of its own.",
  },
};

export function barsFor({ lesson }: SessionHistory): NonNullable<Lesson["bars"]> {
  return lesson?.bars ?? usualBars;
}

export function titleOf(concept: string, own?: readonly Concept[]): string {
  return conceptById(concept, own)?.title ?? concept;
}

/** The concepts that this learner struggled with come before those that the task is meant to teach. */
function conceptsMet({ exchanges, lesson }: SessionHistory): string[] {
  const met = exchanges.flatMap(({ concept }) => concept ?? []);
  // The tutor's tags are all programming concepts, which say nothing about another subject.
  const otherSubject = lesson?.concepts.some(
    (id) => (conceptById(id, lesson.ownConcepts)?.subject ?? "programming") !== "programming",
  );
  return [...new Set([...(otherSubject ? [] : met), ...(lesson?.concepts ?? [])])];
}

export function candidateConcepts(history: SessionHistory): string[] {
  const met = conceptsMet(history);
  return met.length > 0 ? met : graph.map(({ id }) => id);
}

export function misconceptionsOf(
  concepts: readonly string[],
  { lesson }: SessionHistory,
): { id: string; belief: string }[] {
  const own = lesson?.misconception;
  const known = concepts.flatMap(
    (id) => conceptById(id, lesson?.ownConcepts)?.misconceptions ?? [],
  );
  const all = [...(own ? [{ id: own.id ?? lesson.id, belief: own.belief }] : []), ...known];
  return all
    .filter(({ id }, index) => all.findIndex((it) => it.id === id) === index)
    .map(({ id, belief }) => ({ id, belief }));
}

export const planSchema = z.object({
  gap: z.string().max(600).nullable().default(null),
  concepts: z.array(z.string()).min(1),
  misconceptionId: z.string().nullable().default(null),
  claim: z.string().min(1).max(600),
  transfer: z.string().min(1).max(1_200),
});

export function planInput(history: SessionHistory, scale: number): object {
  const finalCode = (path: string): string => history.code.get(path) ?? "";
  const obstacles = [...new Set(history.exchanges.map(({ obstacle }) => obstacle))].slice(
    0,
    mostObstacles,
  );
  const { plan, everSaid = [] } = history.checkpoint ?? {};
  const suggested = history.lesson?.transfer;
  const again = plan && {
    concepts: plan.concepts,
    suggestedTransfer: undefined,
    alreadyAsked: everSaid.slice(-mostAsked).map((text) => bounded(text, 400 * scale)),
  };
  return {
    task: bounded(history.task ?? "", 2_000 * scale),
    language: history.language,
    firstAttempt: bounded(history.firstAttempt ?? history.firstRevision ?? "", 3_000 * scale),
    finalCode: bounded(finalCode(history.mainPath), 4_000 * scale),
    obstacles: obstacles.map((number) => {
      const exchanges = history.exchanges.filter(({ obstacle }) => obstacle === number);
      const { code = "", path = "" } = exchanges[0] ?? {};
      return {
        asked: bounded(exchanges.map(({ question }) => question ?? "").join(" "), 500 * scale),
        learnerSaid: bounded(exchanges.flatMap(({ answers }) => answers).join(" "), 500 * scale),
        changedSince: bounded(
          compactDiff(maskSecrets(code), maskSecrets(finalCode(path))).text,
          600 * scale,
        ),
      };
    }),
    concepts: candidateConcepts(history),
    misconceptions: misconceptionsOf(conceptsMet(history).slice(0, 4), history),
    suggestedTransfer: suggested && bounded(suggested, 1_200),
    ...again,
  };
}

/** Undefined when the model names no concept that it was offered. */
export function planFromModel(value: unknown, history: SessionHistory): Plan | undefined {
  const { data } = planSchema.safeParse(value);
  const candidates = candidateConcepts(history);
  const concepts = [...new Set(data?.concepts)]
    .filter((id) => candidates.includes(id))
    .slice(0, mostConcepts);
  if (!data || concepts.length === 0) return undefined;
  const known = misconceptionsOf(candidates, history).find(({ id }) => id === data.misconceptionId);
  return {
    judged: true,
    concepts,
    misconception: known ?? { belief: data.claim },
    gap: data.gap ?? undefined,
    prompts: prompts(data.claim, data.transfer, concepts, history.lesson),
    bars: barsFor(history),
  };
}

/** Undefined when the model asks the same again. */
export function newTransfer(value: unknown, { checkpoint }: SessionHistory): string | undefined {
  const transfer = planSchema.safeParse(value).data?.transfer;
  const isOld = checkpoint?.everSaid.some((said) => repeatsAnswer(transfer ?? "", said));
  return isOld ? undefined : transfer;
}

/** The same three prompts, from what the host knows by itself. */
export function selfCheckPlan(history: SessionHistory): Plan {
  const { lesson } = history;
  const concepts = lesson?.concepts.slice(0, 1) ?? [];
  // With no model to read the bug, the claim can still be about the learner's own work.
  const ownClaim = history.exchanges.some(({ path, code }) => code !== history.code.get(path))
    ? generalClaims.changed
    : generalClaims.unchanged;
  const misconception = lesson?.misconception ?? { belief: ownClaim.belief };
  const transfer =
    lesson?.transfer ??
    "Change one thing about the task, such as what goes in or what must come out. Which part of your work would have to change, which would stay, and why?";
  return {
    judged: false,
    concepts,
    misconception,
    prompts: prompts(misconception.belief, transfer, concepts, lesson),
    bars: barsFor(history),
  };
}

function prompts(
  claim: string,
  transfer: string,
  concepts: string[],
  lesson?: Lesson,
): Plan["prompts"] {
  const topic = concepts.map((id) => titleOf(id, lesson?.ownConcepts).toLowerCase()).join(" and ");
  return {
    explain: `A classmate is sure of this: “${claim}” Teach them why it is wrong.`,
    transfer,
    "closed-book": `From memory: what is the idea${topic && ` about ${topic}`} that this task turned on, and why does it hold?`,
  };
}
