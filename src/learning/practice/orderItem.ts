import type { Item } from "./item";
import { ordersOf, type AnswerKey, type Variant } from "./variant";

/** Layout alone rules most orders out, so a guess does better than one among all of them. */
const orderGuess = 0.35;

/** Every order that prints the output is right. Undefined when all of them do. */
export function orderItem(
  variant: Variant,
  [output = "", ...rightOrders]: AnswerKey,
): Item | undefined {
  const { lines, snippet } = variant;
  const isRight = (order: readonly number[]): boolean => rightOrders.includes(order.join(""));
  const start = variant.dice("options").pick(ordersOf(lines.length).filter((it) => !isRight(it)));
  if (!start) return undefined;

  return {
    question: {
      prompt: "Put the lines in order, so that the program prints this.",
      program: snippet.define,
      input: snippet.input || undefined,
      form: { kind: "order", lines: start.map((index) => lines[index] ?? ""), output },
    },
    guess: orderGuess,
    mark(reply) {
      const facts = [{ label: "An order that works", text: snippet.code, words: "" }];
      if (reply.kind === "unsure") return { right: false, facts };
      const order = reply.kind === "order" ? reply.lines.flatMap((at) => start[at] ?? []) : [];
      if (order.length !== lines.length || new Set(order).size !== lines.length) return undefined;
      return isRight(order)
        ? { right: true, facts: [] }
        : { right: false, facts, attempt: variant.inOrder(order) };
    },
  };
}
