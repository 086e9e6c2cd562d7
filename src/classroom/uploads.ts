/** How Moodle, Blackboard and Canvas put a student's name, and number, on what they unpack. */
const platformNames = [
  /^(.+?)_(\d+)_assignsubmission_/,
  /_([^_]+)_attempt_\d{4}-/,
  /^([a-z][\w-]*?)_(?:LATE_)?(\d{3,})_\d{3,}_/,
];

export interface Upload {
  /** The platform's name for the student, with its number if another has that name. */
  student: string;
  /** The file or folder that the platform named. */
  path: string;
}

interface Label {
  name: string;
  number?: string;
  parent: string;
  path: string;
}

/** The upload that each path, given as a list of parts, came in. */
export function uploadsOf(paths: readonly string[][]): (Upload | undefined)[] {
  const labels = paths.map(labelOf);
  const shared = namesakesIn(labels.filter((label) => label !== undefined));
  return labels.map((label) => {
    if (!label) return undefined;
    const { name, number, path } = label;
    return { student: number && shared.has(name) ? `${name} (${number})` : name, path };
  });
}

function labelOf(parts: string[]): Label | undefined {
  for (const [index, part] of parts.entries()) {
    const [, name, number] = platformNames.map((it) => it.exec(part)).find(Boolean) ?? [];
    if (name === undefined) continue;
    const parent = parts.slice(0, index).join("/");
    return { name, number, parent, path: `${parent}/${part}` };
  }
  return undefined;
}

/** A number may change from one assignment to the next, so it tells people apart only within one. */
function namesakesIn(labels: Label[]): Set<string> {
  const folders = new Map<string, Map<string, Set<string | undefined>>>();
  for (const { name, number, parent } of labels) {
    const numbers = folders.get(parent) ?? new Map<string, Set<string | undefined>>();
    folders.set(parent, numbers.set(name, (numbers.get(name) ?? new Set()).add(number)));
  }
  return new Set(
    [...folders.values()].flatMap((numbers) => {
      const repeated = [...numbers].flatMap(([name, { size }]) => (size > 1 ? name : []));
      // Namesakes are rare. So many mean that several assignments were unpacked into one folder.
      return repeated.length > Math.max(1, numbers.size / 4) ? [] : repeated;
    }),
  );
}
