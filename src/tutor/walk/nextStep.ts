import instructions from "../../../prompts/walk.md";
import { safetyMessage } from "../dialogue/care";
import { strictSchema, type Model } from "../model/model";
import { bounded } from "../model/packet";
import type { Preferences } from "../preferences";
import type { TeachingRules } from "../rules";
import { forPacket, Reading } from "./reading";
import { answerSchema, vetStep } from "./vetStep";
import type { Codebase, Walk, WalkOutcome } from "./walk";

export interface WalkPorts {
  model: Model;
  codebase: Codebase;
  preferences: Preferences;
  rules: TeachingRules;
  signal: AbortSignal;
}

const schema = strictSchema(answerSchema);
const mostOpenings = 3;
const filesPerOpening = 3;
const smallestScale = 0.25;
const turnsSent = 10;
const placesSent = 30;

/** Lets the model open files, then vets its step. A step that fails gets one rewrite. */
export async function nextStep(
  walk: Walk,
  viewing: string | undefined,
  { model, codebase, preferences, rules, signal }: WalkPorts,
): Promise<WalkOutcome> {
  const listing = await codebase.list();
  if (listing.length === 0)
    return { problem: "There is no file here that a walk may read. Open a project's folder." };
  const reading = new Reading(codebase, listing);
  const places = walk.turns.flatMap(({ at }) => at ?? []);
  const here = places.at(-1) ?? (viewing === undefined ? undefined : { path: viewing, start: 1 });
  if (here) await reading.open(here.path, here.start);

  const history = {
    experience: preferences.experience,
    notYetTaught: rules.notYetTaught,
    goal: bounded(walk.goal, 600),
    visited: places
      .slice(-placesSent)
      .map((it) => bounded(`${it.path}:${it.start}-${it.end}`, 200)),
    dialogue: walk.turns.slice(-turnsSent).map(({ role, text }, index, all) => ({
      role,
      text: bounded(text, index === all.length - 1 ? 2_000 : 600),
    })),
  };
  let openings = 0;
  let unreadable: string[] = [];
  let rejected: string[] | undefined;
  for (;;) {
    const { opened, paths } = reading;
    const mayOpen = openings < mostOpenings;
    const packet = {
      paths,
      opened: opened.map(forPacket),
      ...history,
      mayOpen,
      unreadable,
      rejected,
    };
    const result = await model.ask({ instructions, input: JSON.stringify(packet), schema, signal });
    if (!result.ok) {
      if (result.failure.kind !== "too-long" || reading.scale <= smallestScale)
        return { problem: result.failure.message };
      reading.scale /= 2;
      continue;
    }

    const answer = answerSchema.safeParse(result.value).data;
    const learnerSpoke = walk.goal !== "" || walk.turns.length > 0;
    if (answer?.safetyConcern && learnerSpoke) return { problem: safetyMessage(rules) };
    const isOpen = opened.some(({ path }) => path === answer?.file);
    if (answer && mayOpen && !(answer.question && isOpen)) {
      // A step about a file that was never read is a guess, so the file is read and it is asked again.
      const guessed = answer.file && !isOpen ? [{ path: answer.file, line: answer.startLine }] : [];
      const wanted = [...guessed, ...answer.open].slice(0, filesPerOpening);
      unreadable = [];
      for (const { path, line } of wanted)
        if (!(await reading.open(path, line ?? 1))) unreadable.push(bounded(path, 200));
      openings += 1;
      if (wanted.length > 0) continue;
    }

    const step = answer
      ? vetStep(answer, walk, opened, paths)
      : ["It is not in the form that was asked for."];
    if (!Array.isArray(step)) return { step };
    if (rejected) {
      const why = step.join(" ");
      return { problem: `The model's step was held back. ${why} Ask again, or in other words.` };
    }
    rejected = step;
  }
}
