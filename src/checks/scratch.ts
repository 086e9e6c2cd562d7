import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, posix } from "node:path";
import { runBounded, type BoundedResult } from "../system/boundedRun";
import type { Sandbox } from "../system/sandbox";
import { onOurDeath } from "../system/watchdog";
import { plainOutput } from "../tutor/runOutput/cleanOutput";
import type { Limits } from "./limits";
import { copyProject } from "./projectCopy";
import { baseFolder, taskFolder, taskText } from "./projectFiles";
import type { CheckSubject } from "./subject";
import { OWN_FOLDER, sourceName, type Step } from "./toolchains";

export interface RunContext {
  subject: CheckSubject;
  limits: Limits;
  signal: AbortSignal;
}

export interface Confinement {
  sandbox: Sandbox;
  readable: readonly string[];
}

interface RunOptions {
  /** A compiler or test command, which gets the wider limits. */
  tool?: boolean;
  input?: string;
  timeMs?: number;
  env?: NodeJS.ProcessEnv;
  confinement?: Confinement | undefined;
}

/** The editor's own variables would change how programs start, and keys are no business of theirs. */
const WITHHELD =
  /^(?:ELECTRON_|VSCODE_|SOCRATIC_|CODEX_|NODE_OPTIONS$|NODE_TEST_CONTEXT$|FORCE_COLOR$)|(?:^|_)(?:KEY|TOKEN|SECRET|PASSWORD)$/i;

/** Said by a shell, sandbox or placeholder that stands where the real program should be. */
const NO_TOOL =
  /^(?:bwrap: |sh: .*exec: |pyenv: |error: rustup |xcode-select: |xcrun: error|Python was not found|.*Unable to locate a Java)/;

const SETTINGS = {
  CI: "1",
  NO_COLOR: "1",
  COLUMNS: "200",
  MPLBACKEND: "Agg",
  PYTHONUTF8: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  // The same code must give the same verdict, whatever order it walks a set in.
  PYTHONHASHSEED: "0",
  npm_config_update_notifier: "false",
};

/** A temporary copy of the project, and the running of programs in it. */
export class Scratch {
  readonly #context: RunContext;
  readonly #base: string;
  readonly #copy: string;
  readonly #cwd: string;
  #linked: string[] = [];

  private constructor(context: RunContext, base: string, folder: string) {
    this.#context = context;
    this.#base = base;
    this.#copy = join(base, "project");
    this.#cwd = join(this.#copy, folder);
  }

  /** Programs start in `folder`, by default the task's. `needed` files come even if ignored. */
  static async use<Result>(
    context: RunContext,
    { folder, needed = [] }: { folder?: string; needed?: readonly string[] },
    work: (scratch: Scratch) => Promise<Result>,
  ): Promise<Result> {
    const { subject, limits, signal } = context;
    const base = await realpath(await mkdtemp(join(tmpdir(), "socratic-checks-")));
    // The copy holds the learner's files, so it must go even if the editor quits in mid-run.
    const callOff = onOurDeath('sleep 1; rm -rf -- "$1"', [base]);
    try {
      const scratch = new Scratch(context, base, folder ?? taskFolder(subject));
      scratch.#linked = await copyProject(subject, scratch.#copy, needed, limits, signal);
      await mkdir(join(base, "tmp"));
      await mkdir(scratch.path(OWN_FOLDER), { recursive: true });
      if (baseFolder(subject) === undefined && !subject.notebook) {
        await scratch.write(sourceName(subject), taskText(subject));
      }
      return await work(scratch);
    } finally {
      await rm(base, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined);
      callOff();
    }
  }

  path(name: string): string {
    return join(this.#cwd, name);
  }

  async write(name: string, text: string): Promise<void> {
    await writeFile(this.path(name), text);
  }

  /** Throws when the run is aborted or the program cannot start, which says nothing of the code. */
  async run(step: Step | string, options: RunOptions = {}): Promise<BoundedResult> {
    const { limits, signal } = this.#context;
    const { tool, input, confinement } = options;
    const request = {
      cwd: this.#cwd,
      env: this.#environment(options),
      input,
      timeMs: options.timeMs ?? (tool ? limits.commandMs : limits.caseMs),
      outputBytes: limits.outputBytes,
      memoryBytes: tool ? limits.toolMemoryBytes : limits.memoryBytes,
      signal,
    };
    const result =
      confinement && typeof step !== "string"
        ? await confinement.sandbox.run({
            ...request,
            command: this.#words(step),
            folder: this.#base,
            readable: [...confinement.readable, ...this.#linked],
          })
        : await runBounded({
            ...request,
            command: typeof step === "string" ? step : this.#words(step),
          });
    signal.throwIfAborted();
    if (result.ending === "no-start" || (result.exitCode !== 0 && NO_TOOL.test(result.stderr))) {
      const [cause] = this.plain(result.stderr).slice(0, 300).split("\n");
      throw new Error(`The checks could not start: ${cause}\nCheck that the tool is installed.`);
    }
    return result;
  }

  /** Output as it would read had the program run on the learner's own files. */
  plain(output: string): string {
    const { subject } = this.#context;
    const text = plainOutput(plainOutput(output, this.#copy), baseFolder(subject));
    if (subject.notebook) return text;
    return text.replaceAll(sourceName(subject), () => posix.basename(subject.path));
  }

  #words({ program, args }: Step): string[] {
    return [program.startsWith(`${OWN_FOLDER}/`) ? this.path(program) : program, ...args];
  }

  #environment({ confinement, env }: RunOptions): NodeJS.ProcessEnv {
    const temporary = join(this.#base, "tmp");
    const inherited = confinement
      ? { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: temporary }
      : Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
    // The copy comes first, or a package installed for editing would import the saved files.
    const imports = [
      dirname(join(this.#copy, this.#context.subject.path)),
      join(this.#copy, "src"),
      this.#copy,
    ].filter((folder) => folder !== this.#cwd);
    const pythonPath = [env?.PYTHONPATH, ...imports, confinement ? "" : process.env.PYTHONPATH];
    return {
      ...inherited,
      ...SETTINGS,
      ...env,
      TMPDIR: temporary,
      TMP: temporary,
      TEMP: temporary,
      PYTHONPATH: pythonPath.filter(Boolean).join(delimiter),
    };
  }
}
