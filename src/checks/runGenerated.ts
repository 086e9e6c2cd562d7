import type { Sandbox } from "../system/sandbox";
import { outputMatches } from "./compareOutput";
import { locateTools } from "./confine";
import type { CaseSet } from "./generatedStore";
import { runHarness } from "./harness";
import type { Finding } from "./results";
import { runCases } from "./runCases";
import { Scratch, type RunContext } from "./scratch";
import { programFor, type Tools } from "./toolchains";

const relativeTolerance = 1e-6;

/**
 * Runs code on model-written cases, always in the sandbox. The learner's own code is built outside
 * it, where the compiler has its cache; the model's is built inside.
 */
export function runGenerated(
  context: RunContext,
  { kind, cases }: Pick<CaseSet, "kind" | "cases">,
  setting: { sandbox: Sandbox; tools: Tools; author: "learner" | "model" },
): Promise<Finding & { passed: string[] }> {
  return Scratch.check(context, {}, async (scratch) => {
    const { subject } = context;
    const { tools, readable } = await locateTools(subject.language, setting.tools, scratch);
    const confinement = { sandbox: setting.sandbox, readable };
    if (kind === "stdin") {
      const asCases = cases.map(({ id, input, expected }) => {
        return { id, input, output: expected, hidden: true, match: "ending" as const };
      });
      const confine = {
        run: { confinement },
        ...(setting.author === "model" && { build: { confinement } }),
      };
      return runCases(context, scratch, await programFor(subject, tools), asCases, confine);
    }
    const finding = await runHarness(context, scratch, tools.main, {
      items: cases,
      confinement,
      judge({ id, json = "", actual, printed = "" }) {
        const expected = cases.find((item) => item.id === id)?.expected ?? "";
        return kind === "prints"
          ? { passed: outputMatches(printed, expected, "words"), actual: printed }
          : { passed: sameJson(json, expected), actual };
      },
    });
    const unmet = cases.filter(({ id }) => !finding.passed.includes(id));
    const hidden = unmet.map(({ expected }) => expected.replace(/^"(.*)"$/s, "$1"));
    return { ...finding, hidden };
  });
}

function sameJson(first: string, second: string): boolean {
  try {
    return same(JSON.parse(first), JSON.parse(second));
  } catch {
    return false;
  }
}

function same(first: unknown, second: unknown): boolean {
  if (typeof first === "number" && typeof second === "number") {
    if (Number.isInteger(first) && Number.isInteger(second)) return first === second;
    return Math.abs(first - second) <= Math.max(1e-12, relativeTolerance * Math.abs(second));
  }
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) {
    return first === second;
  }
  const others = new Map(Object.entries(second));
  return (
    Array.isArray(first) === Array.isArray(second) &&
    Object.keys(first).length === others.size &&
    Object.entries(first).every(([key, value]) => same(value, others.get(key)))
  );
}
