import { z } from "zod";
import { bounded } from "../../tutor/packet";
import { compactDiff } from "../../tutor/text/compactDiff";
import { maskSecrets } from "../../tutor/text/secrets";
import { conceptById, concepts as graph } from "../concepts";
import type { LearningEventOf, Lesson } from "../events";
import type { Story } from "../story";

export type Plan = Omit<LearningEventOf<"checkpoint-began">, "type" | "level">;

const mostConcepts = 2;
const mostObstacles = 4;

const usualBars = {
  explain: "Say in your own words why a believable mistake is wrong.",
  apply: "Say why a mistake is wrong, then carry the idea to a changed problem.",
  retain: "Explain it, apply it, then restate it with the tutor's words out of sight.",
};

export function barsFor({ lesson }: Story): NonNullable<Lesson["bars"]> {
  return lesson?.bars ?? usualBars;
}

export function titleOf(concept: string): string {
  return conceptById(concept)?.title ?? concept;
}

/** The concepts that this learner struggled with come before those that the task is meant to teach. */
function conceptsMet({ exchanges, lesson }: Story): string[] {
  const met = exchanges.flatMap(({ concept }) => concept ?? []);
  // The tutor's tags are all programming concepts, which say nothing about another subject.
  const otherSubject = lesson?.concepts.some(
    (id) => (conceptById(id)?.subject ?? "programming") !== "programming",
  );
  return [...new Set([...(otherSubject ? [] : met), ...(lesson?.concepts ?? [])])];
}

export function candidateConcepts(story: Story): string[] {
  const met = conceptsMet(story);
  return met.length > 0 ? met : graph.map(({ id }) => id);
}

export function misconceptionsOf(
  concepts: readonly string[],
  { lesson }: Story,
): { id: string; belief: string }[] {
  const own = lesson?.misconception;
  const known = concepts.flatMap((id) => conceptById(id)?.misconceptions ?? []);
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

export function planInput(story: Story, scale: number): object {
  const finalCode = (path: string): string => story.code.get(path) ?? "";
  const obstacles = [...new Set(story.exchanges.map(({ obstacle }) => obstacle))].slice(
    0,
    mostObstacles,
  );
  const candidates = candidateConcepts(story);
  return {
    task: bounded(story.task ?? "", 2_000 * scale),
    language: story.language,
    firstAttempt: bounded(story.firstAttempt ?? story.firstRevision ?? "", 3_000 * scale),
    finalCode: bounded(finalCode(story.mainPath), 4_000 * scale),
    obstacles: obstacles.map((number) => {
      const exchanges = story.exchanges.filter(({ obstacle }) => obstacle === number);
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
    concepts: candidates,
    misconceptions: misconceptionsOf(conceptsMet(story).slice(0, 4), story),
    suggestedTransfer: story.lesson?.transfer && bounded(story.lesson.transfer, 1_200),
  };
}

/** Undefined when the model names no concept that it was offered. */
export function planFromModel(value: unknown, story: Story): Plan | undefined {
  const { data } = planSchema.safeParse(value);
  const candidates = candidateConcepts(story);
  const concepts = [...new Set(data?.concepts)]
    .filter((id) => candidates.includes(id))
    .slice(0, mostConcepts);
  if (!data || concepts.length === 0) return undefined;
  const known = misconceptionsOf(candidates, story).find(({ id }) => id === data.misconceptionId);
  return {
    judged: true,
    concepts,
    misconception: known ?? { belief: data.claim },
    gap: data.gap ?? undefined,
    prompts: prompts(data.claim, data.transfer, concepts),
    bars: barsFor(story),
  };
}

/** The same three prompts, from what the host knows by itself. */
export function selfCheckPlan(story: Story): Plan {
  const { lesson } = story;
  const concepts = lesson?.concepts.slice(0, 1) ?? [];
  // With no model to read the bug, the claim can still be about the learner's own work.
  const ownClaim = story.exchanges.some(({ path, code }) => code !== story.code.get(path))
    ? "Your earlier version was fine as it was. The changes that you made since did not matter."
    : "It gave the right result for one example, so it must be right for all of them.";
  const misconception = lesson?.misconception ?? { belief: ownClaim };
  const transfer =
    lesson?.transfer ??
    "Change one thing about the task, such as what goes in or what must come out. Which part of your work would have to change, which would stay, and why?";
  return {
    judged: false,
    concepts,
    misconception,
    prompts: prompts(misconception.belief, transfer, concepts),
    bars: barsFor(story),
  };
}

function prompts(claim: string, transfer: string, concepts: string[]): Plan["prompts"] {
  const topic = concepts.map((id) => titleOf(id).toLowerCase()).join(" and ");
  return {
    explain: `A classmate is sure of this: “${claim}” Teach them why it is wrong.`,
    transfer,
    "closed-book": `From memory: what is the idea${topic && ` about ${topic}`} that this task turned on, and why does it hold?`,
  };
}
