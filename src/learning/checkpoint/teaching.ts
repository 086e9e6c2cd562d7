import { mentionsUntaught } from "../../tutor/dialogue/objections";
import type { PageName } from "../../tutor/handbook/pagesOnOffer";
import { programmingConcepts } from "../../tutor/model/conceptIds";
import { allowsRung } from "../../tutor/rules";
import { clip } from "../../tutor/text/clip";
import { conceptById } from "../concepts";
import type { LearningEventOf } from "../events";
import { bugBetween, firstChange, type Bug } from "../model/bug";
import type { SessionHistory } from "../sessionHistory";
import { generalClaims, type Plan } from "./plan";
import type { CheckpointPorts } from "./ports";
import { isShown, standing, type Attempt, type CheckpointState } from "./state";

type Sources = Pick<CheckpointPorts, "handbook" | "rules" | "history">;

const longestExplanation = 800;
const nearestPages = 8;
/** For this long, saying an explanation back shows only that it was read. */
const freshForMs = 3_600_000;

/** The idea behind a stage that went wrong. `soundAnswer` is the model's, where there is one. */
export function teachingFor(
  state: CheckpointState & { plan: Plan },
  soundAnswer: string | undefined,
  sources: Sources,
): LearningEventOf<"checkpoint-taught"> {
  const { plan, stage } = state;
  const unshown = plan.concepts.find((id) => !isShown(state, stage, id));
  const concept = unshown ?? plan.concepts[0] ?? "";
  const held = standing(state, concept).misconception ?? plan.misconception;
  const own = sources.history.lesson?.ownConcepts;
  const known = [
    ...plan.concepts.flatMap((id) => conceptById(id, own)?.misconceptions ?? []),
    ...Object.values(generalClaims),
  ].find(({ id, belief }) => id === held.id || belief === held.belief);
  const written = clip(soundAnswer?.trim() ?? "", longestExplanation);
  const modelSaid = mentionsUntaught(written, seenIn(sources.history), sources.rules())
    ? ""
    : written;
  const fallback = `This does not hold: “${held.belief}” ${conceptById(concept, own)?.summary ?? ""}`;
  return {
    type: "checkpoint-taught",
    stage,
    // Without a model, all that we can answer is the classmate's claim.
    prompt: plan.prompts[modelSaid ? stage : "explain"],
    text: [modelSaid, known?.correction].filter(Boolean).join("\n") || fallback.trim(),
    page: pageOn(concept, held.belief, sources),
  };
}

/** The handbook's page on a concept that is nearest to a belief, if the course allows it. */
export function pageOn(id: string, belief: string, sources: Sources): PageName | undefined {
  const [handbook, rules] = [sources.handbook(), sources.rules()];
  const concept = programmingConcepts.find((it) => it === id);
  if (!concept || !allowsRung(rules, "explain")) return undefined;
  const page = [...handbook.nearest(belief, nearestPages), handbook.forConcept(concept)].find(
    (it) =>
      it?.concept === concept &&
      it.kind === "concept" &&
      !mentionsUntaught(`${it.title}\n${it.body}`, seenIn(sources.history), rules),
  );
  return page && { id: page.id, title: page.title };
}

function seenIn({ task = "", code }: SessionHistory): string[] {
  return [task, ...code.values()];
}

/** Where the idea came up in their own work. */
export function ownFix({ exchanges, code, checkpoint }: SessionHistory): Bug | undefined {
  const asked = exchanges.filter(({ question, afterTask }) => question && !afterTask);
  const concepts = checkpoint?.plan?.concepts ?? [];
  const about = asked.find(
    ({ concept }) => concepts.length === 0 || concepts.includes(concept ?? ""),
  );
  if (!about) return undefined;
  const fixed = code.get(about.path) ?? "";
  return (
    (about.lines && bugBetween(about.lines, about.code, fixed)) ?? firstChange(about.code, fixed)
  );
}

/** Using the idea on a case that has not been explained is the learner's own work, however soon. */
export function isJustExplained(
  { stage, time }: Attempt,
  prompt: string,
  histories: SessionHistory[],
): boolean {
  return histories
    .flatMap(({ checkpoint }) => checkpoint?.everTaught ?? [])
    .some((it) => time - it.time < freshForMs && (stage !== "transfer" || it.prompt === prompt));
}
