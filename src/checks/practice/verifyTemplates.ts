import { isDeepStrictEqual } from "node:util";
import { faultOf, type Worked } from "../../learning/practice/soundness";
import type { PracticeLanguage, Template } from "../../learning/practice/template";
import { storedSeeds, Variant } from "../../learning/practice/variant";
import { loadStoredKeys, loadTemplates } from "../../library/practice/loadPractice";
import { workOut } from "./runSnippets";

export const verifiedSeeds = 24;

/** Runs the first seeds of every template of a language. */
export async function workOutAll(
  language: PracticeLanguage,
  seeds: number,
  signal: AbortSignal,
): Promise<Map<Template, Worked[]>> {
  const templates = await loadTemplates(language);
  const variants = templates.flatMap((template) =>
    Array.from({ length: seeds }, (_, seed) => new Variant(template, seed)),
  );
  const worked = await workOut(language, variants, signal);
  return new Map(
    templates.map((template, at) => [template, worked.slice(at * seeds, (at + 1) * seeds)]),
  );
}

/** For each template, what is wrong with it or with its stored answers, if anything is. */
export async function verifyTemplates(
  language: PracticeLanguage,
  signal: AbortSignal,
): Promise<Map<Template, string | undefined>> {
  const [all, stored] = await Promise.all([
    workOutAll(language, verifiedSeeds, signal),
    loadStoredKeys(language),
  ]);
  return new Map(
    [...all].map(([template, worked]) => {
      const real = worked.slice(0, storedSeeds).map(({ key }) => key);
      const stale = isDeepStrictEqual(stored[template.id], real)
        ? undefined
        : "Its stored answers differ from real runs.";
      return [template, faultOf(template, worked) ?? stale];
    }),
  );
}
