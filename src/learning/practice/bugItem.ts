import { listing, shown, type Item } from "./item";
import { partsOf, type BugTemplate, type Outcome } from "./template";
import type { AnswerKey, Variant } from "./variant";

const fewestOptions = 3;
const mostOptions = 4;

/** Offers one call that shows the bug among others that hide it. Undefined without enough of each. */
export function bugItem(variant: Variant, template: BugTemplate, key: AnswerKey): Item | undefined {
  const dice = variant.dice("options");
  const calls = variant.calls
    .map((call, index) => ({ call, got: key[2 * index] ?? "", due: key[2 * index + 1] ?? "" }))
    .filter(({ call }, index) => variant.calls.indexOf(call) === index);
  const showing = dice.pick(calls.filter(({ got, due }) => got !== due));
  const hiding = dice.shuffled(calls.filter(({ got, due }) => got === due));
  const options = showing && dice.shuffled([showing, ...hiding.slice(0, mostOptions - 1)]);
  if (!showing || !options || options.length < fewestOptions) return undefined;

  return {
    question: {
      prompt: "This code has a bug, yet it is often right. Which call shows the bug?",
      task: variant.fill(template.task),
      program: listing(variant.snippet, template.language),
      form: { kind: "choose", options: options.map(({ call }) => ({ text: call, words: "" })) },
    },
    guess: 1 / options.length,
    mark(reply) {
      const chosen = reply.kind === "choose" ? options[reply.option] : undefined;
      if (!chosen && reply.kind !== "unsure") return undefined;
      const right = chosen === showing;
      const harmless = chosen && !right ? [chosen] : [];
      return {
        right,
        facts: [
          ...harmless.map(({ call, got }) => ({
            label: "Your choice comes out right",
            ...result(call, got),
          })),
          { label: "This call shows the bug", ...result(showing.call, showing.got) },
          { label: "It should give", ...shown(showing.due) },
        ],
        trap: template.misconception,
      };
    },
  };
}

function result(call: string, outcome: Outcome): { text: string; words: string } {
  const { printed, error } = partsOf(outcome);
  return error === undefined
    ? { text: `${call} → ${printed}`, words: "" }
    : { text: call, words: shown(outcome).words };
}
