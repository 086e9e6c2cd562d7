import type { FailedCheck, Failure, Symptom } from "./failure";
import { commonest, groupsOf } from "./tally";

/** One learner's failure on an exercise. */
export interface Failing<Who> {
  who: Who;
  failure: Failure;
  /** They went on to finish. */
  isMended: boolean;
}

/** The checks that a learner fails for what looks like one reason. */
export interface Member<Who> extends Failing<Who> {
  checks: FailedCheck[];
  symptom: Symptom;
  /** Nothing else is wrong with their program. */
  isPure: boolean;
}

/** Learners who fail in the same way. */
export interface Mistake<Who> {
  /** `checks`: they fail the same few checks. `symptom`: most checks go wrong for them, and alike. */
  by: "checks" | "symptom";
  /** The best to show comes first. */
  members: [Member<Who>, ...Member<Who>[]];
  /** The smallest input on which that first one fails in this way. */
  smallest?: FailedCheck;
  /** They share only the type of the error, or the input on which their different values are wrong. */
  isLoose: boolean;
}

export function nameOf({ test, input }: FailedCheck): string {
  return test ?? input;
}

/**
 * A program that passes most checks has overlooked a kind of input, however that shows. One that
 * fails most of them is known better by what it does. A learner may make two mistakes. Largest first.
 */
export function mistakesIn<Who>(failing: readonly Failing<Who>[]): Mistake<Who>[] {
  const narrow: Member<Who>[] = [];
  const broad: Member<Who>[] = [];
  for (const one of failing) {
    const { checks, counts, symptom } = one.failure;
    if (symptom) broad.push({ ...one, checks, symptom, isPure: true });
    const [[, most] = []] = groupsOf(checks, (check) => keyOf(check.symptom));
    if (!most) continue;
    const { kind } = most[0].symptom;
    const isStopped = checks[0]?.symptom.kind === "limit";
    const passesMost = counts !== undefined && counts.passed * 2 >= counts.total;
    const isNarrow = kind === "unknown" || (passesMost && kind !== "format");
    const main = isStopped ? checks.slice(0, 1) : isNarrow ? [] : most;
    const rest = checks.filter((check) => !main.includes(check));
    if (main.length > 0) broad.push(memberOf(one, main));
    if (rest.length > 0 && (main.length === 0 || rest.length < main.length))
      narrow.push(memberOf(one, rest));
  }
  return [...byChecks(narrow), ...bySymptom(broad)].toSorted((a, b) => weightOf(b) - weightOf(a));
}

/** A loose group holds several mistakes, so it comes after every shared one. */
function weightOf({ members, isLoose }: Mistake<unknown>): number {
  return isLoose ? 2 - 1 / members.length : members.length;
}

function keyOf({ kind, text }: Symptom): string {
  return `${kind} ${text}`;
}

function memberOf<Who>(one: Failing<Who>, checks: FailedCheck[]): Member<Who> {
  const symptom = smallestOf(checks)?.symptom ?? { kind: "unknown", text: "" };
  return { ...one, checks, symptom, isPure: checks.length === one.failure.checks.length };
}

function smallestOf(checks: readonly FailedCheck[]): FailedCheck | undefined {
  return checks.toSorted((a, b) => a.input.length - b.input.length)[0];
}

/** Past this many, what is left is nobody's lesson, and each round reads everyone again. */
const mostRounds = 30;

/** Takes the commonest set of failing checks from everyone who fails all of it, again and again. */
function byChecks<Who>(all: Member<Who>[]): Mistake<Who>[] {
  const signature = ({ checks }: Member<Who>): string =>
    JSON.stringify([...new Set(checks.map(nameOf))].toSorted());
  const mistakes: Mistake<Who>[] = [];
  let left = all;
  while (left.length > 0 && mistakes.length < mostRounds) {
    const [model, ...alike] = groupsOf(left, signature)[0]?.[1] ?? [];
    if (!model) break;
    const names = new Set(model.checks.map(nameOf));
    const members: Mistake<Who>["members"] = [model, ...alike];
    const exact = new Set(members);
    left = left.flatMap((member) => {
      if (exact.has(member)) return [];
      const inside = member.checks.filter((check) => names.has(nameOf(check)));
      if (new Set(inside.map(nameOf)).size < names.size) return member;
      members.push(memberOf(member, inside));
      return memberOf(
        member,
        member.checks.filter((check) => !inside.includes(check)),
      );
    });
    mistakes.push(mistakeOf("checks", members, false));
  }
  return mistakes;
}

function bySymptom<Who>(all: Member<Who>[]): Mistake<Who>[] {
  const exactly = ({ symptom, checks }: Member<Who>): string =>
    symptom.kind === "value"
      ? JSON.stringify(checks.map(({ input, actual }) => [input, actual]))
      : keyOf(symptom);
  const loosely = ({ symptom: { kind, text }, checks }: Member<Who>): string =>
    `${kind} ${kind === "value" ? smallestOf(checks)?.input : text.split(":")[0]}`;
  const groups = groupsOf(all, exactly).map(([, members]) => members);
  const alone = groups.filter(({ length }) => length === 1).flat();
  return [
    ...groups.filter(({ length }) => length > 1).map((it) => mistakeOf("symptom", it, false)),
    ...groupsOf(alone, loosely).map(([, it]) => mistakeOf("symptom", it, it.length > 1)),
  ];
}

function mistakeOf<Who>(
  by: Mistake<Who>["by"],
  members: Mistake<Who>["members"],
  isLoose: boolean,
): Mistake<Who> {
  const usual = commonest(members.map(({ symptom }) => keyOf(symptom)));
  // In order of weight: it has code, can be stepped through, has only this wrong, and is typical.
  const merit = (member: Member<Who>): number =>
    Number(member.failure.size > 0) * 8 +
    Number(recordedCheck(member) !== undefined) * 4 +
    Number(member.isPure) * 2 +
    Number(keyOf(member.symptom) === usual);
  members.sort((a, b) => merit(b) - merit(a) || a.failure.size - b.failure.size);
  return { by, members, smallest: smallestOf(members[0].checks), isLoose };
}

/** The check of this mistake on which the learner's run was recorded. */
export function recordedCheck({ checks, failure }: Member<unknown>): FailedCheck | undefined {
  return checks.find(({ input }) => input === failure.recordedOn);
}

/** Each check that anyone fails, with one entry for each such learner. Most failed first. */
export function failedChecksIn(
  failing: readonly Failing<unknown>[],
): [FailedCheck, ...FailedCheck[]][] {
  const once = failing.flatMap(({ failure }) =>
    groupsOf(failure.checks, nameOf).map(([, [first]]) => first),
  );
  return groupsOf(once, nameOf).map(([, checks]) => checks);
}
