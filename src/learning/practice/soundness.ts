import { itemOf } from "./itemOf";
import { withoutErrorType } from "./predictItem";
import { partsOf, type PredictTemplate, type Template } from "./template";
import type { AnswerKey, Variant } from "./variant";

export interface Worked {
  variant: Variant;
  key: AnswerKey;
}

/** More would be tiring to work out, and to type. */
const longestOutput = 80;
const fewestVariants = 4;

/** What is wrong with a template, going by real runs of its variants. Undefined when nothing is. */
export function faultOf(template: Template, worked: readonly Worked[]): string | undefined {
  for (const one of worked) {
    const fault = faultOfVariant(one);
    if (fault) return `With seed ${one.variant.seed}, ${fault}.`;
  }
  const texts = worked.map(({ variant }) =>
    JSON.stringify([variant.snippet, variant.calls, valueIn(variant)]),
  );
  if (new Set(texts).size < fewestVariants) return "Its data hardly varies. Give it a hole.";
  return template.kind === "predict" ? idleBelief(template, worked) : undefined;
}

function valueIn({ template, fill }: Variant): string {
  return template.kind === "predict" ? fill(template.value ?? "") : "";
}

export function faultOfVariant({ variant, key }: Worked): string | undefined {
  const { template } = variant;
  const real = template.kind === "bug" ? key.filter((_, index) => index % 2) : key.slice(0, 1);
  const shouldFail = template.kind === "predict" && template.fails;
  for (const { printed, error } of real.map(partsOf)) {
    if (error !== undefined && !shouldFail) return `it stops with an error (${error})`;
    if (error === undefined && shouldFail) return "it does not stop with an error";
    if (error === undefined && printed === "") return "it prints nothing";
    if (printed.length > longestOutput) return "it prints too much";
  }
  if (template.kind === "predict") {
    const broken = template.wrong.find(
      ({ expects }, at) =>
        typeof expects !== "string" && partsOf(key[at + 1] ?? "").error !== undefined,
    );
    if (broken) return `the program for ${broken.misconception.id} stops with an error`;
  }
  if (itemOf(variant, key)) return undefined;
  return {
    predict: "no wrong belief gives a wrong answer",
    bug: "it lacks a call that shows the bug, or two that hide it",
    order: "every order is right",
  }[template.kind];
}

/** Now and then two beliefs may agree by chance, but each must mostly have an answer of its own. */
function idleBelief({ wrong }: PredictTemplate, worked: readonly Worked[]): string | undefined {
  const idle = wrong.find((_, at) => {
    const apart = worked.filter(({ key }) => {
      const outcomes = key.map(withoutErrorType);
      return outcomes.indexOf(outcomes[at + 1] ?? "") === at + 1;
    });
    return apart.length < worked.length / 2;
  });
  return idle && `${idle.misconception.id} seldom gives an answer of its own.`;
}
