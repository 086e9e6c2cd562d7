import { posix } from "node:path";

/** Programs that run, build or test code. Anything else, such as `cat` or `git`, is never read. */
const runners =
  /^(?:python[\d.]*|py|pypy3?|pytest|uv|poetry|node|nodejs|deno|bun|tsx|ts-node|npx|npm|pnpm|yarn|java|javac|mvnw?|gradlew?|gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?|cl|make|go|cargo|rustc|dart|ruby|php|dotnet|kotlinc?|swift|lua|rscript|runghc|ghc|julia|perl|bash|sh|zsh|valgrind)$/;

/** Commands that run a whole project, by the endings of the files that they concern. */
const projectCommands: readonly (readonly [command: RegExp, files: RegExp])[] = [
  [/^(?:(?:python[\d.]*|py) -m |(?:uv|poetry) run )?(?:pytest|unittest)\b/, /\.py$/],
  [
    /^(?:(?:npm|pnpm|yarn|bun) (?:run )?(?:test|t|start)|node --test|npx (?:jest|vitest|mocha))(?: |$)/,
    /\.[cm]?[jt]sx?$/,
  ],
  [/^go (?:run|test|build|vet)\b/, /\.go$/],
  [/^cargo (?:run|test|build|check)\b/, /\.rs$/],
  [/^(?:mvnw?|gradlew?) (?:-\S+ |clean )*(?:test|compile|run)\b/, /\.(?:java|kt)$/],
  [/^(?:make(?: (?:all|test|run|check))?|a\.out(?: .*)?|a)$/, /\.(?:c|cc|cpp)$/],
  [/^(?:dotnet|dart) (?:run|test|build)\b/, /\.(?:cs|dart)$/],
];

const changesFolder = /^(?:cd|pushd|set-location)$/;
const sourceFile = /\.(?:py|[cm]?[jt]sx?|java|c|cc|cpp|go|rs|dart|cs)(?:::.*)?$/;

function baseName(word: string): string {
  return word.split(/[\\/]/).at(-1)?.toLowerCase() ?? "";
}

function stem(name: string): string {
  return name.replace(/\.\w+$/, "");
}

/** The words of each simple command, and whether it only feeds a pipe. */
function commandsIn(line: string): { words: string[]; piped: boolean }[] {
  const commands = [{ words: [] as string[], piped: false }];
  for (const [token] of line.matchAll(/(?:"[^"]*"|'[^']*'|\\ |\d?>&\d|[^\s;&|])+|\|\||[;&|\n]/g)) {
    const current = commands.at(-1);
    if (current && !/^(?:\|\||[;&|\n])$/.test(token)) {
      current.words.push(token.replace(/["']|\\(?= )/g, ""));
    } else if (current) {
      current.piped = token === "|";
      commands.push({ words: [], piped: false });
    }
  }
  for (const { words } of commands) {
    // These only wrap the command that follows. Alone, `env` prints every secret there is.
    while (words.length > 1 && /^\w+=|^(?:time|(?:\/usr\/bin\/)?env)$/.test(words[0] ?? ""))
      words.shift();
  }
  return commands.filter(({ words }) => words.length > 0);
}

/** Absolute, with forward slashes, as in a URI. */
export interface Whereabouts {
  files: readonly string[];
  /** The workspace folder, or the folder of a file that is outside any. */
  root: string;
  cwd: string | undefined;
}

/** Undefined when the shell would have to expand something first. */
function resolve(cwd: string | undefined, word: string): string | undefined {
  const path = word.replaceAll("\\", "/").replace(/^(?=[a-z]:\/)/i, "/");
  if (/[$~%]/.test(path) || (!cwd && !path.startsWith("/"))) return undefined;
  return posix.resolve(cwd ?? "/", path).toLowerCase();
}

function isWithin(folder: string, path: string): boolean {
  return `${path}/`.toLowerCase().startsWith(`${folder.replace(/\/$/, "")}/`.toLowerCase());
}

/** Whether a command line runs the task's code and nothing else. */
export function concernsTask(
  typed: string,
  { files: paths, root, cwd: startsIn }: Whereabouts,
): boolean {
  // PowerShell's way of writing `&&`.
  const line = typed.slice(0, 4_001).replace(/if ?\(\$\?\) ?\{([^{}]*)\}/g, "$1");
  if (typed.length > 4_000 || /\$\(|`/.test(line)) return false;
  const names = paths.map(baseName);
  const stems = names.map(stem);
  // What `-o` names is the task's program too, later on the same line.
  const built = [...line.matchAll(/ -o +(\S+)/g)].map(([, output = ""]) => stem(baseName(output)));

  const runsTask = ([first = "", ...rest]: string[], cwd: string | undefined): boolean => {
    const inProject = cwd !== undefined && isWithin(root, cwd) && isWithin(cwd, paths[0] ?? "");
    // Every exercise may have a `main.py`.
    const isNamesake = (word: string): boolean => {
      const path = names.includes(baseName(word)) ? resolve(cwd, word) : undefined;
      return path !== undefined && !paths.some((own) => own.toLowerCase() === path);
    };
    if ([first, ...rest].some(isNamesake)) return false;
    const program = baseName(first).replace(/\.(?:exe|cmd|bat)$/, "");
    const words = rest.map(baseName);
    if (/[\\/]/.test(first) && (names.includes(program) || [...stems, ...built].includes(program)))
      return true;
    const command = [program, ...rest].join(" ");
    const project = projectCommands.some(
      ([pattern, files]) => pattern.test(command) && names.some((name) => files.test(name)),
    );
    const files = words.filter((word) => sourceFile.test(word));
    const isOwn = (word: string): boolean =>
      names.includes(word) ||
      stems.includes(stem(word.replace(/::.*/, "")).replace(/^test_|[_.]?(?:tests?|spec)$/, ""));
    if (project && inProject && files.length === 0) return true;
    if (
      !runners.test(program) ||
      rest.some((word) => /^(?:-c|-e|--eval)$/.test(word) && !/cc|\+\+|clang/.test(program))
    )
      return false;
    const byName = /^(?:java|python[\d.]*|py|node)$/.test(program) && !words.includes("pip");
    return (
      files.some(isOwn) ||
      words.some((word) => names.includes(word) || (byName && stems.includes(word)))
    );
  };

  let cwd = startsIn;
  const verdicts = commandsIn(line).flatMap(({ words, piped }) => {
    const program = words[0]?.toLowerCase() ?? "";
    if (changesFolder.test(program)) cwd = resolve(cwd, words[1] ?? "~");
    const printsNothing = changesFolder.test(program) || /^(?:clear|cls)$/.test(program);
    return printsNothing || (piped && /^(?:echo|printf)$/.test(program))
      ? []
      : [runsTask(words, cwd)];
  });
  return verdicts.length > 0 && verdicts.every(Boolean);
}
