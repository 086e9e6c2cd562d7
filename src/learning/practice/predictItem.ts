import { listing, shown, type Item, type Marking, type Reply } from "./item";
import { errorMark, partsOf, type Outcome, type PredictTemplate } from "./template";
import type { AnswerKey, Variant } from "./variant";

/** With fewer, a choice would be the toss of a coin, so the answer is typed. */
const fewestOptions = 3;

/** Undefined when this data lets every wrong belief arrive at the right answer. */
export function predictItem(
  variant: Variant,
  template: PredictTemplate,
  key: AnswerKey,
): Item | undefined {
  const [real = "", ...expected] = key;
  const options = variant.dice("options").shuffled([...new Set(key.map(withoutErrorType))]);
  if (options.length < 2) return undefined;
  const isChoice = options.length >= fewestOptions;
  const value = template.value && variant.fill(template.value);

  const outcomeOf = (reply: Reply): Outcome | undefined => {
    if (reply.kind === "choose") return isChoice ? options[reply.option] : undefined;
    if (reply.kind === "error") return options.find((it) => it.endsWith(errorMark)) ?? errorMark;
    return reply.kind === "type" ? meant(reply.text, options) : undefined;
  };
  const mark = (reply: Reply): Marking | undefined => {
    const given = outcomeOf(reply);
    if (given === undefined && reply.kind !== "unsure") return undefined;
    const right = given === withoutErrorType(real);
    const belief = template.wrong.find((_, at) => withoutErrorType(expected[at] ?? "") === given);
    const label = real.includes(errorMark) ? "When it runs" : value ? "Its value" : "It prints";
    return {
      right,
      facts: [{ label, ...shown(real) }],
      held: right ? undefined : belief?.misconception,
      trap: template.wrong[0]?.misconception,
    };
  };
  return {
    question: {
      prompt: promptFor(value),
      program: listing(variant.snippet, template.language),
      input: variant.snippet.input || undefined,
      form: isChoice
        ? { kind: "choose", options: options.map((it) => shown(it, "unnamed")) }
        : { kind: "type" },
    },
    guess: isChoice ? 1 / options.length : typedGuess(real, variant),
    mark,
  };
}

/** True or false, or one of two messages in the code, is as easy to hit as a choice of two. */
function typedGuess(real: Outcome, { snippet }: Variant): number {
  const isOnShow = /^(?:true|false)$/i.test(real) || snippet.code.includes(`"${real}`);
  return isOnShow ? 0.5 : 0.25;
}

function promptFor(value: string | undefined): string {
  if (!value) return "What does this print?";
  return /^\w+$/.test(value)
    ? `What does \`${value}\` hold at the end?`
    : `What does \`${value}\` give, as the code stands?`;
}

export function withoutErrorType(outcome: Outcome): Outcome {
  const { printed, error } = partsOf(outcome);
  return error === undefined ? printed : printed + errorMark;
}

/** Each forgives more of what is hard to type, and none of what a question turns on. */
const readings: readonly ((text: string) => string)[] = [
  (text) => text.replace(/\s+/g, " ").trim(),
  (text) =>
    text
      .replace(/['"`‘’“”]/g, "")
      .replace(/\b(?:true|false|none|null|undefined|nan)\b/gi, (word) => word.toLowerCase())
      .replace(/\s*([[\](){},:])\s*/g, "$1")
      .replace(/\s+/g, " ")
      .trim(),
  // People part lines with commas when a box has only one.
  (text) => text.replace(/[\s,]+/g, " ").trim(),
];

/** The outcome that a typed answer stands for, else the text itself. */
function meant(typed: string, outcomes: readonly Outcome[]): Outcome {
  const text = typed.normalize("NFKC").replaceAll("−", "-");
  for (const read of readings) {
    const [only, another] = outcomes.filter((it) => read(it) === read(text));
    if (only !== undefined && another === undefined) return only;
  }
  const saysError = /^(?:an? )?\w*(?:error|exception)\b/i.test(text.trim());
  return (saysError && outcomes.find((it) => it.endsWith(errorMark))) || text.trim();
}
