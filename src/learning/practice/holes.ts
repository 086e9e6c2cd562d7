import { hash } from "../../tutor/source/hash";

const pools: Record<string, string[]> = {
  word: "amber brick cloud delta flute grape honey lemon mango olive plum quilt river stone tulip wheat cactus magnet pencil walnut fern kite moth rope".split(
    " ",
  ),
  name: "Ada Bo Chen Dev Elif Femi Gus Hana Ines Jun Kofi Lena Mei Noor Omar Pia".split(" "),
};

/** Holes that need no entry in a template's `data`. Those with one rule get different values. */
const usualHoles: Record<string, string> = {
  a: "2..9",
  b: "2..9",
  c: "2..9",
  d: "2..9",
  m: "11..39",
  n: "11..39",
  word: "word",
  word2: "word",
  word3: "word",
  name: "name",
  name2: "name",
  name3: "name",
};

const hole = /\$([a-z][a-z\d]*)/g;

/** A seeded source of chance, which gives the same draws on every machine. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  pick<Item>(items: readonly Item[]): Item | undefined {
    return this.shuffled(items)[0];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, place: hash(hash(`${this.throws++} ${this.seed}`)) }))
      .toSorted((a, b) => (a.place < b.place ? -1 : 1))
      .map(({ item }) => item);
  }
}

/**
 * Draws a value for each hole, and gives the function that fills a text with them. A rule is a range
 * (`2..9`, or `a+1..a+3` after `a`), a choice (`red | blue`), or `word` or `name`.
 */
export function drawHoles(data: Record<string, string>, dice: Dice): (text: string) => string {
  const values = new Map<string, string>();
  const taken = new Set<string>();
  const usual = Object.entries(usualHoles).filter(([name]) => !(name in data));
  for (const [name, rule] of [...usual, ...Object.entries(data)]) {
    const all = valuesOf(rule, values);
    const value = dice.pick(all.filter((it) => !taken.has(`${rule} ${it}`))) ?? dice.pick(all);
    if (value === undefined) throw new Error(`The rule "${rule}" for $${name} allows no value.`);
    values.set(name, value);
    taken.add(`${rule} ${value}`);
  }
  return (text) =>
    text.replace(hole, (_, name: string) => {
      const value = values.get(name);
      if (value === undefined) throw new Error(`There is no rule for $${name}. Add it to "data".`);
      return value;
    });
}

function valuesOf(rule: string, earlier: ReadonlyMap<string, string>): string[] {
  if (!/^[\w+-]+\.\.[\w+-]+$/.test(rule)) return pools[rule] ?? rule.split(" | ");
  const [low = 0, high = 0] = rule.split("..").map((bound) => {
    const [, name, offset = ""] = /^([a-z]\w*)?(.*)$/.exec(bound) ?? [];
    return Number(offset) + (name === undefined ? 0 : Number(earlier.get(name)));
  });
  return Array.from({ length: high - low + 1 }, (_, step) => String(low + step));
}
