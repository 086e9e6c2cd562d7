import { Dice, drawHoles } from "./holes";
import type { Outcome, PracticeLanguage, Snippet, Template } from "./template";

/** Answers to the first seeds of every template ship, for machines that lack the language. */
export const storedSeeds = 8;

/**
 * All that running has to say about a variant. To predict: the outcome, then what each wrong belief
 * expects. To find a bug: for each call, its outcome with the bug and without. To order: the
 * output, then every right order, as its lines' numbers.
 */
export type AnswerKey = string[];

/** A template with its holes filled from a seed. */
export class Variant {
  readonly fill: (text: string) => string;
  readonly snippet: Snippet;

  constructor(
    readonly template: Template,
    readonly seed: number,
  ) {
    this.fill = drawHoles(template.data, this.dice("data"));
    this.snippet = this.filled(template.snippet);
  }

  /** Each purpose has its own, so that a change to one leaves the stored answers as they are. */
  dice(purpose: string): Dice {
    return new Dice(`${this.template.id} ${this.seed} ${purpose}`);
  }

  get lines(): string[] {
    return this.snippet.code.split("\n");
  }

  get calls(): string[] {
    const { template } = this;
    return template.kind === "bug" ? template.calls.map(this.fill) : [];
  }

  /** What must be run for `keyFrom`. */
  programs(): Snippet[] {
    const { template, snippet } = this;
    if (template.kind === "order") return ordersOf(this.lines.length).map((it) => this.inOrder(it));
    if (template.kind === "bug") {
      return this.calls.flatMap((call) =>
        [snippet.define, this.fill(template.fixed)].map((define) =>
          showing({ ...snippet, define }, call, template.language),
        ),
      );
    }
    const believed = template.wrong.flatMap(({ expects }) =>
      typeof expects === "string" ? [] : expects,
    );
    return [template.snippet, ...believed].map((it) =>
      this.filled(showing(it, template.value, template.language)),
    );
  }

  keyFrom(outcomes: readonly Outcome[]): AnswerKey {
    const { template } = this;
    const [real = "", ...others] = outcomes;
    if (template.kind === "bug") return [...outcomes];
    if (template.kind === "order") {
      const right = ordersOf(this.lines.length).filter((_, index) => outcomes[index] === real);
      return [real, ...right.map((order) => order.join(""))];
    }
    const expected = template.wrong.map(({ expects }) =>
      typeof expects === "string" ? this.fill(expects) : (others.shift() ?? ""),
    );
    return [real, ...expected];
  }

  inOrder(order: readonly number[]): Snippet {
    const { lines } = this;
    return { ...this.snippet, code: order.map((index) => lines[index]).join("\n") };
  }

  private filled({ define, code, input }: Snippet): Snippet {
    return { define: this.fill(define), code: this.fill(code), input: this.fill(input) };
  }
}

/** In C, only a whole number can be shown. */
const printers: Record<PracticeLanguage, (value: string) => string> = {
  python: (value) => `print(repr(${value}))`,
  javascript: (value) => `console.log("%O", ${value});`,
  java: (value) => `System.out.println(${value});`,
  c: (value) => `printf("%d\\n", ${value});`,
};

function showing(snippet: Snippet, value: string | undefined, language: PracticeLanguage): Snippet {
  if (value === undefined) return snippet;
  return { ...snippet, code: `${snippet.code}\n${printers[language](value)}` };
}

/** Every order of so many lines, the written one first. */
export function ordersOf(count: number): number[][] {
  if (count === 0) return [[]];
  return ordersOf(count - 1).flatMap((order) =>
    Array.from({ length: count }, (_, fromEnd) =>
      order.toSpliced(order.length - fromEnd, 0, count - 1),
    ),
  );
}
