import { isAlias, isMap, isScalar, isSeq, visit } from "yaml";
import type { Alias, Document, Node, Scalar, YAMLMap } from "yaml";
import { closestName, homesOf, nameAmong, type Shape } from "./shape";

type Path = readonly PropertyKey[];

/** Far more than a full course needs, and far less than aliases can multiply into. */
const mostValues = 30_000;

const flags: ReadonlyMap<string, boolean> = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

/** Their text is in sentences, where a # is as likely to be meant as a comment is. */
const proseKeys: ReadonlySet<PropertyKey | undefined> = new Set(
  "contact task objective misconception transfer explain apply retain".split(" "),
);

const expected: Record<Shape["type"], string> = {
  object: "must hold keys, indented on the lines below, each with a colon and a space",
  array: "must be a list, such as [one, two]",
  string: "must be text. Put it in quotes",
  boolean: "must be true or false",
  number: "must be a number",
};

export function labelOf(path: Path): string {
  const key = path.findLast((part) => typeof part === "string");
  if (key === undefined) return "The file";
  return typeof path.at(-1) === "number" ? `An entry of "${key}"` : `"${key}"`;
}

export function quote(typed: string): string {
  const line = typed.replace(/\s+/g, " ");
  return `"${line.length > 40 ? `${line.slice(0, 40)}…` : line}"`;
}

/** Turns YAML in which every value is text into the values that a shape asks for. */
export class YamlReader {
  readonly mistakes: { offset: number; message: string }[] = [];
  private readonly offsets = new Map<string, number>();
  private readonly targets = new Map<Alias, Node | undefined>();
  private values = 0;

  constructor(
    private readonly source: string,
    private readonly document: Document,
    private readonly top: Shape,
  ) {
    const anchors = new Map<string, Node>();
    visit(document, {
      Node: (_key, node) => {
        if (isAlias(node)) this.targets.set(node, anchors.get(node.source));
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
  }

  read(): unknown {
    return this.value(this.document.contents, this.top, [], 0);
  }

  /** Where a value stands, or else the nearest thing that holds it. */
  offsetOf(path: Path): number {
    if (path.length === 0) return 0;
    return this.offsets.get(path.map(String).join("/")) ?? this.offsetOf(path.slice(0, -1));
  }

  private refuse(offset: number, message: string): undefined {
    this.mistakes.push({ offset, message });
  }

  private value(given: unknown, shape: Shape, path: Path, offset: number): unknown {
    const refuse = (problem: string): undefined =>
      this.refuse(offset, `${labelOf(path)} ${problem}.`);
    if (!this.hasRoom(offset)) return undefined;
    this.offsets.set(path.map(String).join("/"), offset);
    const node = isAlias(given) ? this.targets.get(given) : (given as Node | null);
    if (node === undefined) return refuse('starts with "*", so it needs quotes');
    if (node?.tag && !node.tag.startsWith("tag:yaml.org"))
      return refuse('starts with "!", so it needs quotes');

    if (node === null || (isScalar(node) && node.type === "PLAIN" && !node.value)) {
      if (shape.type !== "object") return refuse("has no value. Give it one, or remove the line");
      return this.fields(undefined, shape, path, offset);
    }
    if (shape.type === "object" && isMap(node)) return this.fields(node, shape, path, offset);
    const { items } = shape;
    if (items && isSeq(node)) {
      return node.items.map((item, index) =>
        this.value(item, items, [...path, index], startOf(item) ?? offset),
      );
    }
    if (!isScalar(node) || items || shape.type === "object") return refuse(expected[shape.type]);
    const loss = this.lossIn(node, path.at(-1));
    return loss ? refuse(loss) : scalarOf(String(node.value), shape, refuse);
  }

  private hasRoom(offset: number): boolean {
    if (++this.values === mostValues)
      this.refuse(offset, `The file repeats or holds over ${mostValues} values. Remove some.`);
    return this.values < mostValues;
  }

  private fields(map: YAMLMap | undefined, shape: Shape, path: Path, offset: number): object {
    const { properties = {}, required = [] } = shape;
    const names = Object.keys(properties);
    const found: Record<string, unknown> = {};
    let strays = false;
    for (const { key, value } of map?.items ?? []) {
      const at = startOf(key) ?? offset;
      if (!this.hasRoom(at)) return found;
      const typed = isScalar(key) ? String(key.value) : "";
      const name = nameAmong(names, typed);
      const inner = name === undefined ? undefined : properties[name];
      if (name === undefined || !inner) {
        strays = true;
        this.refuse(at, this.unknownKey(typed, names));
      } else if (name in found) this.refuse(at, `"${name}" appears twice. Keep one.`);
      else found[name] = this.value(value, inner, [...path, name], at);
    }
    // A misspelt key is also a missing one, and the spelling is the better clue.
    for (const name of strays ? [] : required.filter((it) => !(it in found)))
      this.refuse(offset, `${labelOf(path)} needs "${name}:". Add it.`);
    return found;
  }

  private unknownKey(typed: string, names: string[]): string {
    const homes = homesOf(typed, this.top).map((it) => (it ? `under "${it}"` : "at the top level"));
    if (homes.length > 0)
      return `${quote(typed)} belongs ${homes.join(" or ")}. Move it, or correct its indentation.`;
    const close = closestName(names, typed);
    const advice = close ? `Did you mean "${close}"?` : `Use one of: ${names.join(", ")}.`;
    return `${quote(typed)} is not a known key. ${advice}`;
  }

  /** What YAML would drop or join without a word. */
  private lossIn({ type, range }: Scalar, key: PropertyKey | undefined): string | undefined {
    if (type !== "PLAIN" || !range) return undefined;
    const [start, end] = range;
    const text = this.source.slice(start, end);
    const after = this.source.slice(end, end + 3);
    const isMidSentence = proseKeys.has(key) && !/[.!?。]$/.test(text);
    if (isMidSentence ? after.startsWith(" #") : /^ #\d/.test(after))
      return 'holds " #", which starts a comment. Put the text in quotes';
    const [, ...further] = text.split("\n");
    if (typeof key === "number" && further.length > 0)
      return "runs over two lines. Line up the dashes, or add a comma";
    const swallowed = further
      .flatMap((line) => /^\s*([\w -]{1,40}):/.exec(line)?.[1] ?? [])
      .find((name) => homesOf(name, this.top).length > 0);
    return (
      swallowed &&
      `takes in the line with ${quote(swallowed)}. Correct its indentation, and put a space after its colon`
    );
  }
}

function startOf(node: unknown): number | undefined {
  return (node as Node | null)?.range?.[0];
}

function scalarOf(text: string, shape: Shape, refuse: (problem: string) => undefined): unknown {
  const word = text.trim();
  if (shape.type === "boolean") return flags.get(word.toLowerCase()) ?? refuse(expected.boolean);
  if (shape.type === "number")
    return /^\d+(?:\.\d+)?$/.test(word) ? Number(word) : refuse(expected.number);
  if (!shape.enum) return text;
  const close = closestName(shape.enum, word);
  const advice = close ? `, such as "${close}"` : `: ${shape.enum.join(", ")}`;
  return (
    nameAmong(shape.enum, word) ?? refuse(`is ${quote(word)}. Use one of the known names${advice}`)
  );
}
