import type { PracticeAnswer, SessionDigest } from "../model/digest";
import type { Learner } from "../model/learner";
import { needsOf } from "../model/needs";
import { missedAndDue } from "../model/recall";
import { Dice } from "./holes";
import {
  practiceLanguageOf,
  practiceLanguages,
  type PracticeLanguage,
  type Template,
} from "./template";

export interface Situation {
  learner: Learner;
  /** Oldest first. */
  answers: readonly PracticeAnswer[];
  now: number;
}

/** After so many on one concept, another gets a turn. */
const mostInARow = 3;

/**
 * First a missed question that is due again, then an unseen one on the most pressing concept. Once
 * all have been seen, the one seen longest ago. `again` is true for the first of these.
 */
export function nextTemplate(
  offered: readonly Template[],
  { learner, answers, now }: Situation,
): { template: Template; again: boolean } | undefined {
  const templates = offered.filter(({ spoils }) => !spoils || learner.spent.has(spoils));
  const [due] = missedAndDue(answers, now).flatMap(
    (id) => templates.find((it) => it.id === id) ?? [],
  );
  if (due) return { template: due, again: true };

  const lastSeen = new Map(answers.map(({ template, time }) => [template, time]));
  const seenAt = ({ id }: Template): number => lastSeen.get(id) ?? 0;
  const byAge = new Dice(String(answers.length))
    .shuffled(templates)
    .toSorted((a, b) => seenAt(a) - seenAt(b));
  const unseen = byAge.filter(({ id }) => !lastSeen.has(id));

  const previous = templates.find(({ id }) => id === answers.at(-1)?.template);
  const latest = answers.slice(-mostInARow);
  const isWorn = (concept: string): boolean =>
    latest.filter((it) => it.concept === concept).length === mostInARow;
  for (const { concept, cause } of needsOf(learner).filter((it) => !isWorn(it.concept))) {
    const on = unseen.filter((it) => it.concept === concept);
    const template = answers.some((it) => it.concept === concept)
      ? follower(on, previous, cause?.misconception?.id)
      : opener(on, learner);
    if (template) return { template, again: false };
  }
  return byAge[0] && { template: byAge[0], again: false };
}

/** The shortest that is about one of its concept's main misconceptions. */
function opener(templates: readonly Template[], { graph }: Learner): Template | undefined {
  const size = ({ snippet }: Template): number => snippet.define.length + snippet.code.length;
  const bySize = templates.toSorted((a, b) => size(a) - size(b));
  const isMain = (it: Template): boolean =>
    graph.get(it.concept)?.misconceptions.some(({ id }) => aimsAt(it, id)) ?? false;
  return bySize.find(isMain) ?? bySize[0];
}

/** One on the belief that they showed, else one of another kind, and if possible on other code. */
function follower(
  templates: readonly Template[],
  previous: Template | undefined,
  belief: string | undefined,
): Template | undefined {
  const others = templates.filter(({ topic }) => topic !== previous?.topic);
  return (
    others.find((it) => aimsAt(it, belief)) ??
    others.find(({ kind }) => kind !== previous?.kind) ??
    others[0] ??
    templates[0]
  );
}

/** All of them: first that of a missed question that is due, then the most recently used. */
export function likelyLanguages(
  digests: readonly SessionDigest[],
  { answers, now }: Situation,
): PracticeLanguage[] {
  const due = missedAndDue(answers, now).flatMap(
    (id) => answers.find((it) => it.template === id) ?? [],
  );
  const sessions = digests.map(({ startedAt: time, language }) => ({ time, language }));
  const used = [...sessions, ...answers].toSorted((a, b) => b.time - a.time);
  const known = [...due, ...used].flatMap(({ language }) => practiceLanguageOf(language) ?? []);
  return [...new Set([...known, ...practiceLanguages])];
}

function aimsAt(template: Template, belief: string | undefined): boolean {
  if (template.kind === "bug") return template.misconception.id === belief;
  return template.kind === "predict" && template.wrong.some((it) => it.misconception.id === belief);
}
