import type { Frame, HeapObject, State, Variable } from "../../protocol/stepper";

export interface Placed {
  ref: number;
  object: HeapObject;
  /** Each way to reach it in one arrow, as a programmer would write it: `row`, `grid[1]`. */
  owners: string[];
}

export interface MemoryLayout {
  frames: Frame[];
  hiddenFrames: number;
  /** What the calls that have just ended gave back, by the function's name. */
  results: Variable[];
  /** The objects that variables point to, then those that only other objects do. */
  columns: Placed[][];
}

const innerFrames = 3;

export function layOut(state: State, before: State | undefined): MemoryLayout {
  const { stack, hiddenFrames = 0, returned = [], objects } = state;
  const folds = stack.length > innerFrames + 2;
  const kept = folds ? [...stack.slice(0, 1), ...stack.slice(-innerFrames)] : stack;
  const frames = kept.filter(({ name, variables }) => name !== "" || variables.length > 0);
  const results = returned.flatMap(({ frame, value }) => {
    const name = before?.stack.find(({ id }) => id === frame)?.name;
    return name ? { name, value: value ?? { text: "nothing" } } : [];
  });

  const placed = new Map<number, Placed>();
  const reach = ({ name, value }: Variable): void => {
    const object = "ref" in value && objects[value.ref];
    if (!object) return;
    const { ref } = value;
    const found = placed.get(ref) ?? { ref, object, owners: [] };
    found.owners.push(name);
    placed.set(ref, found);
  };
  for (const frame of frames) {
    const place = frame === stack.at(-1) || frame.name === "" ? "" : ` in ${frame.name}`;
    for (const { name, value } of frame.variables) reach({ name: name + place, value });
  }
  for (const { value } of results) reach({ name: "the result", value });
  const named = placed.size;
  // A map's loop also visits what is added during it, so this goes outwards level by level.
  for (const { object, owners } of placed.values()) {
    const [owner = ""] = owners;
    for (const { name, value } of object.entries)
      reach({ name: pathTo(name, object, owner), value });
  }
  const all = [...placed.values()];
  const columns = [all.slice(0, named), all.slice(named)].filter((column) => column.length > 0);
  return { frames, hiddenFrames: hiddenFrames + stack.length - kept.length, results, columns };
}

function pathTo(name: string, { shape }: HeapObject, owner: string): string {
  if (shape === "set") return `an item of ${owner}`;
  const part = shape === "record" ? `.${name}` : `[${name}]`;
  return owner.replace(/(?= in \S+$|$)/, () => part);
}
