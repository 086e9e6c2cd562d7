import { isAlias, isMap, isScalar, isSeq, visit } from "yaml";
import type { Alias, Document, Node, Scalar, YAMLMap } from "yaml";
import { closestName, homesOf, nameAmong, type Shape } from "./shape";
import type { Path } from "./soundPart";

export interface YamlOptions {
  /** The file may be this key's list and nothing else. */
  listKey?: string;
  /** Every character of their text counts, so what YAML would join or decoding has lost is refused. */
  exactKeys?: readonly string[];
  /** No mistake may quote the file. */
  isSecret?: boolean;
  /** Whether the " #" in `after` was meant as part of unquoted text. Without it, "Puzzle #2" is. */
  isCutShort?: (key: string, text: string, after: string) => boolean;
  /** With these for the top level's required keys, a mistake costs only the value that it is in. */
  standIns?: object;
}

/** `path` and `text` are those of the value that was lost. Without them, all of the file is. */
export interface Fault {
  offset: number;
  message: string;
  path?: Path;
  text?: string;
}

/** Far more than a full course needs, and far less than aliases can multiply into. */
const mostValues = 30_000;

const flags: ReadonlyMap<string, boolean> = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

const quoting = 'Put it in quotes, or write "|" and indent it on the lines below';

const expected: Record<Shape["type"], string> = {
  object: "must hold keys, indented on the lines below, each with a colon and a space",
  array: 'must be a list, such as [one, two], or lines that start with "- "',
  string: `must be text. ${quoting}`,
  boolean: "must be true or false",
  number: "must be a number",
  integer: "must be a whole number",
};

export function labelOf(path: Path): string {
  const key = path.findLast((part) => typeof part === "string");
  if (key === undefined) return "The file";
  return typeof path.at(-1) === "number" ? `An entry of "${key}"` : `"${key}"`;
}

function quote(typed: string): string {
  const line = typed.replace(/\s+/g, " ");
  return `"${line.length > 40 ? `${line.slice(0, 40)}…` : line}"`;
}

/** Turns YAML in which every value is text into the values that a shape asks for. */
export class YamlReader {
  readonly mistakes: Fault[] = [];
  private readonly places = new Map<string, { offset: number; node: unknown }>();
  private readonly targets = new Map<Alias, Node | undefined>();
  private values = 0;

  constructor(
    private readonly source: string,
    private readonly document: Document,
    private readonly top: Shape,
    private readonly options: YamlOptions,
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
    const { contents } = this.document;
    const { listKey = "" } = this.options;
    const list = this.top.properties?.[listKey];
    const namesList =
      isMap(contents) && contents.items.some(({ key }) => nameAmong([listKey], String(key)));
    if (!list || namesList) return this.value(contents, this.top, [], 0);
    if (isSeq(contents)) return { [listKey]: this.value(contents, list, [listKey], 0) };
    return this.refuse(0, `The file has no list of ${listKey}. Start each of them with "- ".`);
  }

  /** A fault where a value stands, or else in the nearest thing that holds it. */
  faultAt(path: Path, message: string): Fault {
    const place = this.places.get(path.map(String).join("/"));
    if (place) return { offset: place.offset, message, path, text: this.textOf(place) };
    return path.length === 0 ? { offset: 0, message } : this.faultAt(path.slice(0, -1), message);
  }

  private textOf({ offset, node }: { offset: number; node: unknown }): string {
    const [, end = offset] = (node as Node | null)?.range ?? [];
    const [from, to] = (isAlias(node) && this.targets.get(node)?.range) || [0, 0];
    // An anchor or a tag stands before its node, and may be a key with a slip in it.
    const before = /[&!]\S*\s*$/.exec(this.source.slice(Math.max(0, offset - 60), offset)) ?? [""];
    return `${before[0]}${this.source.slice(offset, end)}\n${this.source.slice(from, to)}`;
  }

  private refuse(offset: number, message: string, path?: Path, node?: unknown): undefined {
    this.mistakes.push({ offset, message, path, text: this.textOf({ offset, node }) });
  }

  private value(given: unknown, shape: Shape, path: Path, offset: number): unknown {
    const refuse = (problem: string): undefined =>
      this.refuse(offset, `${labelOf(path)} ${problem}.`, path, given);
    if (!this.hasRoom(offset)) return undefined;
    this.places.set(path.map(String).join("/"), { offset, node: given });
    const node = isAlias(given) ? this.targets.get(given) : (given as Node | null);
    if (node === undefined) return refuse('starts with "*", so it needs quotes');
    if (node?.tag && !node.tag.startsWith("tag:yaml.org"))
      return refuse('starts with "!", so it needs quotes');

    const isExact = this.options.exactKeys?.includes(String(path.at(-1)));
    if (node === null || (isScalar(node) && node.type === "PLAIN" && !node.value)) {
      if (shape.type === "object") return this.fields(undefined, shape, path, offset);
      if (node?.comment === undefined && shape.default === "") return "";
      return refuse(
        isExact ? `has no value. ${quoting}` : "has no value. Give it one, or remove the line",
      );
    }
    if (shape.type === "object" && isMap(node)) return this.fields(node, shape, path, offset);
    const { items } = shape;
    if (items && isSeq(node)) {
      return node.items.map((item, index) =>
        this.value(item, items, [...path, index], startOf(item) ?? offset),
      );
    }
    if (!isScalar(node) || items || shape.type === "object") return refuse(expected[shape.type]);
    const loss = (isExact && this.changeIn(node)) || this.lossIn(node, path.at(-1));
    return loss ? refuse(loss) : scalarOf(String(node.value), shape, refuse, this.options);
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
        // What stands in place of a key may hold any others.
        const lost = typed === "" ? path : [...path, typed];
        this.refuse(at, this.unknownKey(typed, names), lost, typed === "" ? map : (value ?? key));
      } else if (name in found)
        this.refuse(
          at,
          `"${name}" appears twice. Keep one${typeof path.at(-1) === "number" ? ', or start a new entry with "- "' : ""}.`,
          [...path, name],
          value,
        );
      else found[name] = this.value(value, inner, [...path, name], at);
    }
    // A misspelt key is also a missing one, and the spelling is the better clue.
    for (const name of strays ? [] : required.filter((it) => !(it in found)))
      this.refuse(offset, `${labelOf(path)} needs "${name}:". Add it.`, [...path, name]);
    return found;
  }

  private unknownKey(typed: string, names: string[]): string {
    if (this.options.isSecret)
      return `This is not a known key. Use ${names.join(", ")}, each followed by a colon and a space.`;
    const homes = homesOf(typed, this.top).map((it) => (it ? `under "${it}"` : "at the top level"));
    if (homes.length > 0)
      return `${quote(typed)} belongs ${homes.join(" or ")}. Move it, or correct its indentation.`;
    const close = closestName(names, typed);
    const advice = close ? `Did you mean "${close}"?` : `Use one of: ${names.join(", ")}.`;
    return `${quote(typed)} is not a known key. ${advice}`;
  }

  private changeIn({ type, range, value }: Scalar): string | undefined {
    const [start = 0, end = 0] = range ?? [];
    const text = this.source.slice(start, end);
    if (text.includes("\uFFFD")) return "has letters that cannot be read. Save the file as UTF-8";
    const isJsonNull = value === "null" && /": ?$/.test(this.source.slice(start - 3, start));
    const isChanged = type === "PLAIN" && (text.includes("\n") || isJsonNull);
    return isChanged ? `would be changed by YAML. ${quoting}` : undefined;
  }

  /** What YAML would drop or join without a word. */
  private lossIn({ type, range }: Scalar, key: PropertyKey | undefined): string | undefined {
    if (type !== "PLAIN" || !range) return undefined;
    const [start, end] = range;
    const text = this.source.slice(start, end);
    const after = this.source.slice(end, end + 3);
    if (this.options.isCutShort?.(String(key), text, after) ?? /^ #\d/.test(after))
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

function scalarOf(
  text: string,
  shape: Shape,
  refuse: (problem: string) => undefined,
  { isSecret }: YamlOptions,
): unknown {
  const word = text.trim();
  if (shape.type === "boolean") return flags.get(word.toLowerCase()) ?? refuse(expected.boolean);
  if (shape.type === "number" || shape.type === "integer")
    return /^\d+(?:\.\d+)?(?:e-\d+)?$/i.test(word) ? Number(word) : refuse(expected[shape.type]);
  if (!shape.enum) return text;
  const close = closestName(shape.enum, word);
  const advice = close ? `, such as "${close}"` : `: ${shape.enum.join(", ")}`;
  return (
    nameAmong(shape.enum, word) ??
    refuse(`is ${isSecret ? "not known" : quote(word)}. Use one of the known names${advice}`)
  );
}
