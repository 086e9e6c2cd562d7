import { posix } from "node:path";
import { commandsIn, type SimpleCommand } from "./commandLine";

/** Programs that run, build or test code. Anything else, such as `cat` or `git`, is never read. */
const runners =
  /^(?:python|pypy3?|pytest|uv|poetry|node|nodejs|deno|bun|tsx|ts-node|tsc|npx|npm|pnpm|yarn|java|javac|mvnw?|gradlew?|(?:gcc|g\+\+|clang(?:\+\+)?)(?:-\d+)?|cc|c\+\+|cl|make|go|cargo|rustc|dart|ruby|php|dotnet|mcs|csc|mono|kotlinc?|swift|lua|rscript|runghc|ghc|julia|perl|bash|sh|zsh)$/;
const cCompiler = /^(?:gcc|g\+\+|cc|c\+\+|clang|cl$)/;
/** These name what they run without its file's ending. */
const runsByName = /^(?:java|python|node|make|mono)$/;

/** Commands that run a whole project, by the endings of the files that they concern. */
const projectCommands: readonly (readonly [command: RegExp, files: RegExp])[] = [
  [/^(?:python (?:-[\w.-]+ )*-m )?(?:pytest|unittest)\b|^python ok\b|^check50 /, /\.py$/],
  [
    /^(?:(?:npm|pnpm|yarn|bun) (?:run )?(?:test|t|start)|node --test|npx (?:jest|vitest|mocha))(?: |$)/,
    /\.[cm]?[jt]sx?$/,
  ],
  [/^go (?:run|test|build|vet)\b/, /\.go$/],
  [/^cargo (?:run|test|build|check)\b/, /\.rs$/],
  [/^(?:mvnw?|gradlew?) (?:-\S+ |clean )*(?:test|compile|run|build)\b/, /\.(?:java|kt)$/],
  [
    /^(?:make(?: (?:all|clean|test|run|check|-[jsB]\d*))*|a(?:\.out)?(?: .*)?|check50 .*)$/,
    /\.(?:c|cc|cpp)$/,
  ],
  [/^(?:dotnet|dart) (?:run|test|build)\b/, /\.(?:cs|dart)$/],
];

const changesFolder = /^(?:cd|pushd|set-location)$/i;
/** What a Run button or a learner puts first. `c:` changes the drive. */
const prepares = /^(?:clear|cls|[a-z]:|chcp \d+|mkdir .+|\$\{?env:\w+\}? ?=.*|conda activate .+)$/i;
const activationScript = /[\\/](?:bin|scripts)[\\/]activate(?:\.ps1)?$/i;
const feedsInput = /^(?:echo|printf|cat|type|get-content)$/i;
const sourceFile = /\.(?:py|[cm]?[jt]sx?|java|c|cc|cpp|go|rs|dart|cs)(?:::.*)?$/;
const longestLine = 4_000;

/** Absolute, with forward slashes, as in a URI. A shared folder begins with its server. */
export interface Whereabouts {
  files: readonly string[];
  /** The workspace folder, or the folder of a file that is outside any. */
  root: string;
  cwd: string | undefined;
}

/** Whether a command line runs the task's code and nothing else. */
export function concernsTask(typed: string, where: Whereabouts): boolean {
  if (typed.length > longestLine || /\$\(|`/.test(typed)) return false;
  let { cwd } = where;
  const earlier: string[][] = [];
  for (const command of commandsOf(typed)) {
    const { words } = command;
    const [first = ""] = words;
    if (changesFolder.test(first)) {
      cwd = resolve(cwd, words.slice(1).find((word) => !/^-\w|^\/d$/i.test(word)) ?? "~");
    } else if (!showsNothing(command)) {
      const here = { ...where, cwd };
      if (!runsWhatWasBuilt(words, earlier, here) && !runsTask(words, here)) return false;
      earlier.push(words);
    }
  }
  return earlier.length > 0;
}

/** `program` is what a debugger starts: a source file, a built program, a class or a module. */
export function debugsTask(program: string, where: Whereabouts): boolean {
  const commands = [[program], ["node", program], ["java", program], ["python", "-m", program]];
  return commands.some((words) => runsTask(words, where));
}

/** Whether the learner would take this line for a run, and so may wonder why it was not read. */
export function looksLikeRun(typed: string): boolean {
  return commandsOf(typed.slice(0, longestLine)).some(
    ({ words: [first = "", ...rest] }) =>
      (runners.test(programOf(first)) && !rest.includes("install")) || /^\.[\\/]/.test(first),
  );
}

function commandsOf(typed: string): SimpleCommand[] {
  // PowerShell's way of writing `&&`.
  return commandsIn(typed.replace(/if ?\(\$\?\) ?\{([^{}]*)\}/g, "$1"));
}

function showsNothing({ words, piped }: SimpleCommand): boolean {
  const [first = "", second = ""] = words;
  const script = first === "source" || first === "." ? second : first;
  return (
    prepares.test(words.join(" ")) ||
    activationScript.test(script) ||
    (piped && feedsInput.test(first))
  );
}

function runsTask([first = "", ...rest]: string[], where: Whereabouts): boolean {
  const { files: paths, root, cwd } = where;
  const names = paths.map(baseName);
  const stems = names.map(stem);
  // Every exercise may have a `main.py`.
  const isNamesake = (word: string): boolean => {
    const path = names.includes(baseName(word)) ? resolve(cwd, word) : undefined;
    return path !== undefined && !paths.some((own) => comparable(own) === path);
  };
  if ([first, ...rest].some(isNamesake)) return false;
  const program = programOf(first);
  if (/[\\/]/.test(first) && (names.includes(program) || stems.includes(program))) return true;

  const words = rest.map(baseName);
  const files = words.filter((word) => sourceFile.test(word));
  const inProject = cwd !== undefined && isWithin(root, cwd) && isWithin(cwd, paths[0] ?? "");
  const command = [program, ...rest].join(" ");
  const isProjectCommand = projectCommands.some(
    ([pattern, endings]) => pattern.test(command) && names.some((name) => endings.test(name)),
  );
  if (isProjectCommand && inProject && files.length === 0) return true;

  const runsTypedCode =
    !cCompiler.test(program) && rest.some((it) => /^(?:-c|-e|--eval)$/.test(it));
  if (!runners.test(program) || runsTypedCode) return false;
  const isOwnTest = (word: string): boolean =>
    stems.includes(stem(word.replace(/::.*/, "")).replace(/^test_|[_.]?(?:tests?|spec)$/, ""));
  // A class or a module may have its package before it. Only Java's need not match the folders.
  const namesOwn = (word: string): boolean => {
    const parts = word.replace(/\.exe$/, "").split(".");
    const ending = `/${(program === "java" ? parts.slice(-1) : parts).join("/")}`;
    return paths.some((path) => stem(path.toLowerCase()).endsWith(ending));
  };
  const byName = runsByName.test(program) && !words.includes("pip");
  return (
    words.some((word) => names.includes(word)) ||
    files.some(isOwnTest) ||
    rest.some((word) => isPatternFor(word, where)) ||
    (byName && words.some(namesOwn))
  );
}

/** The task's code was built earlier on the line, and this starts the program that it went into. */
function runsWhatWasBuilt(
  [first = "", ...rest]: string[],
  earlier: string[][],
  { root, cwd }: Whereabouts,
): boolean {
  return earlier.some(([tool = "", ...options]) => {
    if (programOf(tool) === "javac")
      return (
        programOf(first) === "java" && !rest.some((it) => it === "-jar" || sourceFile.test(it))
      );
    if (!/[\\/]/.test(first)) return false;
    const output = options.includes("-o") ? options[options.indexOf("-o") + 1] : undefined;
    if (output) return stem(baseName(output)) === stem(baseName(first));
    const path = resolve(cwd, first);
    const isBinary = /^[^.]*(?:\.exe|\.out)?$/.test(baseName(first));
    return programOf(tool) === "make" && isBinary && path !== undefined && isWithin(root, path);
  });
}

/** Whether a word such as `src/*.java` takes in one of the task's files. */
function isPatternFor(word: string, { files, cwd }: Whereabouts): boolean {
  const [, folder, deep, ending] = /^([^*]*)(\*\*?[\\/])?\*(\.\w+)$/.exec(word) ?? [];
  const base = folder === undefined ? undefined : resolve(cwd, folder);
  if (base === undefined || ending === undefined) return false;
  return files
    .map(comparable)
    .filter((path) => path.endsWith(ending.toLowerCase()))
    .some((path) => (deep ? isWithin(base, path) : posix.dirname(path) === base));
}

function programOf(word: string): string {
  return baseName(word)
    .replace(/\.(?:exe|cmd|bat)$/, "")
    .replace(/^(?:py|python[\d.]*)$/, "python")
    .replace(/^(?:mingw32-|g)make$/, "make");
}

function baseName(word: string): string {
  return word.split(/[\\/]/).at(-1)?.toLowerCase() ?? "";
}

function stem(name: string): string {
  return name.replace(/\.\w+$/, "");
}

/** Undefined when the shell would have to expand something first. */
function resolve(cwd: string | undefined, word: string): string | undefined {
  const path = word
    .replace(/.*FileSystem::/, "")
    .replaceAll("\\", "/")
    .replace(/^(?=[a-z]:\/)/i, "/");
  if (/[$~%]/.test(path) || (!cwd && !path.startsWith("/"))) return undefined;
  return comparable(posix.resolve(cwd ?? "/", path));
}

/** One spelling for a path. Git Bash writes `C:` as `/c`, and WSL as `/mnt/c`. */
function comparable(path: string): string {
  return posix
    .normalize(path.toLowerCase())
    .replace(/^\/(?:mnt\/|cygdrive\/)?([a-z])(?=\/|$)/, "/$1:");
}

function isWithin(folder: string, path: string): boolean {
  return `${comparable(path)}/`.startsWith(`${comparable(folder).replace(/\/$/, "")}/`);
}
