import { posix } from "node:path";
import { listFolder, peek, taskFolder } from "./projectFiles";
import type { CheckSubject } from "./subject";

export const sourceFile = /\.(?:py|[cm]?[jt]s|[ch](?:pp|c|xx)?|java|go|rs)$/i;
const maxNeighbours = 50;
const quoted = /"([^"\n]{1,200})"|'([^'\n]{1,200})'|`([^`\n]{1,200})`/g;
const pythonImport = /^[ \t]*(?:from|import)[ \t]+(\w+)/gm;

/** The text of the code that a run may reach: open files, `needed` ones, and neighbours that they name. */
export async function reachedCode(
  subject: CheckSubject,
  needed: readonly string[],
): Promise<string> {
  const open = Object.keys(subject.buffers);
  const read = async (paths: readonly string[]): Promise<string> => {
    const texts = await Promise.all(paths.map((path) => peek(subject, path)));
    return texts.join("\n");
  };
  const { prelude, below } = subject.notebook ?? {};
  const paths = [subject.path, ...[...open, ...needed].filter((path) => sourceFile.test(path))];
  const own = [prelude, below, await read([...new Set(paths)])].join("\n");
  const words = new Set(own.split(/[^\p{L}\d_]+/u));
  const neighbours = (await listFolder(subject, taskFolder(subject))).filter(
    (path) => sourceFile.test(path) && !paths.includes(path) && words.has(posix.parse(path).name),
  );
  return `${own}\n${await read(neighbours.slice(0, maxNeighbours))}`;
}

/** What may be the name of a file or folder, in the code's strings and imports or in its input. */
export function namesIn(code: string, inputs: readonly string[] = []): Set<string> {
  const strings = [...code.matchAll(quoted)].map((match) => match.slice(1).join(""));
  const imports = [...code.matchAll(pythonImport)].map(([, name = ""]) => name);
  const typed = inputs.flatMap((input) => [...input.split("\n"), ...input.split(/\s+/)]);
  const names = [...strings, ...imports, ...typed].flatMap((text) => text.split(/[\\/]+/));
  return new Set(names.map((name) => name.normalize()));
}

/** Code may add the ending itself, as in `name + ".txt"`. */
export function isNamed(names: ReadonlySet<string>, path: string): boolean {
  const { base, name } = posix.parse(path.normalize());
  return names.has(base) || names.has(name);
}
