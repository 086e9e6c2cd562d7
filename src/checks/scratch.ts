import { mkdir, mkdtemp, realpath, rename, rm, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, posix } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { runBounded, type BoundedResult } from "../system/boundedRun";
import { thisPlatform } from "../system/platform";
import type { Sandbox } from "../system/sandbox";
import { onOurDeath } from "../system/watchdog";
import { plainOutput } from "../tutor/runs/cleanOutput";
import { folderState } from "./folderState";
import type { Limits } from "./limits";
import { namesIn, reachedCode } from "./namedFiles";
import { obstacleIn } from "./obstacles";
import pythonStartup from "./programs/startup.py?raw";
import { copyProject, type CopyRequest, type LeftOut } from "./projectCopy";
import { baseFolder, taskFolder, taskText } from "./projectFiles";
import type { Finding } from "./results";
import { reachFoldersAbove } from "./startingFolder";
import type { CheckSubject } from "./subject";
import { forOlderCompiler, ownFolder, sourceName, type Step } from "./toolchains";

export interface RunContext {
  subject: CheckSubject;
  limits: Limits;
  signal: AbortSignal;
}

export interface Confinement {
  sandbox: Sandbox;
  readable: readonly string[];
}

interface CopyOptions {
  /** Where programs start, by default the task's folder. */
  folder?: string;
  /** Files that come even if ignored. */
  needed?: readonly string[];
  /** Files that hold expected outputs. */
  withheld?: readonly string[];
  /** What programs will be given, which may name a data file. */
  inputs?: readonly string[];
}

export interface RunOptions {
  /** A compiler or test command, which gets the wider limits. */
  tool?: boolean;
  input?: string;
  timeMs?: number;
  env?: NodeJS.ProcessEnv;
  confinement?: Confinement | undefined;
}

/** The editor's own variables would change how programs start, keys are no business of theirs, and with no display they open no window. */
const withheldVariable =
  /^(?:ELECTRON_|VSCODE_|SOCRATIC_|CODEX_|NODE_OPTIONS$|NODE_TEST_CONTEXT$|FORCE_COLOR$|(?:WAYLAND_)?DISPLAY$)|(?:^|_)(?:KEY|TOKEN|SECRET|PASSWORD)$/i;

/** Said by a shell, sandbox or placeholder that stands where the real program should be. */
const noTool =
  /^(?:bwrap: |sh: .*exec: |pyenv: |error: rustup |xcode-select: |xcrun: error|Python was not found|.*Unable to locate a Java)/;

const diskPollMs = 200;

const settings = {
  CI: "1",
  NO_COLOR: "1",
  COLUMNS: "200",
  MPLBACKEND: "Agg",
  SDL_VIDEODRIVER: "dummy",
  SDL_AUDIODRIVER: "dummy",
  PYGAME_HIDE_SUPPORT_PROMPT: "1",
  QT_QPA_PLATFORM: "offscreen",
  PYTHONIOENCODING: "utf-8",
  // On Windows this would change how data files are read, from how a terminal's Python reads them.
  ...(thisPlatform().isUnix && { PYTHONUTF8: "1" }),
  PYTHONDONTWRITEBYTECODE: "1",
  // The same code must give the same verdict, whatever order it walks a set in.
  PYTHONHASHSEED: "0",
  npm_config_update_notifier: "false",
};

/** A temporary copy of the project, and the running of programs in it. */
export class Scratch {
  private readonly copy: string;
  private readonly cwd: string;
  private linked: string[] = [];
  private leftOut: LeftOut[] = [];
  private cleanStamp: string | undefined;
  private obstacle: string | undefined;

  private constructor(
    private readonly context: RunContext,
    private readonly base: string,
    private readonly request: CopyRequest & { folder: string | undefined; code: string },
  ) {
    this.copy = join(base, "project");
    this.cwd = join(this.copy, request.folder ?? taskFolder(context.subject));
  }

  static async use<Result>(
    context: RunContext,
    { folder, needed = [], withheld = [], inputs }: CopyOptions,
    work: (scratch: Scratch) => Promise<Result>,
  ): Promise<Result> {
    const code = await reachedCode(context.subject, needed);
    const request = { folder, needed, withheld, code, names: namesIn(code, inputs) };
    const base = await realpath(await mkdtemp(join(tmpdir(), "socratic-checks-")));
    // The copy holds the learner's files, so it must go even if the editor quits in mid-run.
    const callOff = onOurDeath('sleep 1; rm -rf -- "$1"', [base]);
    try {
      const scratch = new Scratch(context, base, request);
      await mkdir(join(base, "python"));
      await writeFile(join(base, "python", "sitecustomize.py"), pythonStartup);
      await scratch.fill();
      await mkdir(scratch.path(ownFolder), { recursive: true });
      return await work(scratch);
    } finally {
      await remove(base).catch(() => undefined);
      callOff();
    }
  }

  /** As `use`, but throws the cause in place of a failure that may be the copy's doing. */
  static check<Result extends Finding>(
    context: RunContext,
    options: CopyOptions,
    work: (scratch: Scratch) => Promise<Result>,
  ): Promise<Result> {
    return Scratch.use(context, options, async (scratch) => {
      const finding = await work(scratch);
      const isCompilers =
        finding.outcome === "build-failed" && !/No such file/.test(finding.output);
      if (finding.outcome !== "passed" && !isCompilers) scratch.throwObstacle();
      return finding;
    });
  }

  /** For after a failure: throws if a run, or this `error` of one, points to our set-up. */
  throwObstacle(error = ""): void {
    this.noteObstacle(error, false);
    if (this.obstacle) throw new Error(this.obstacle);
  }

  /** Remembers the files as they are, for `clean`. */
  async markClean(): Promise<void> {
    this.cleanStamp = await this.stamp();
  }

  /** Copies the project afresh if a run has changed it, and says whether. Our own folder is kept. */
  async clean(): Promise<boolean> {
    if ((await this.stamp()) === this.cleanStamp) return false;
    const kept = join(await mkdtemp(join(this.base, "kept-")), ownFolder);
    // Through a link that a sandboxed program has left, we would move what it could not.
    const isInPlace = (await realpath(this.cwd).catch(() => undefined)) === this.cwd;
    if (isInPlace) await rename(this.path(ownFolder), kept).catch(() => undefined);
    await Promise.all([remove(this.copy), remove(join(this.base, "tmp"))]);
    await this.fill();
    await rename(kept, this.path(ownFolder)).catch(() => undefined);
    return true;
  }

  path(name: string): string {
    return join(this.cwd, name);
  }

  async write(name: string, text: string): Promise<void> {
    await writeFile(this.path(name), text);
  }

  /** Throws when the run is aborted or the program cannot start, which says nothing of the code. */
  async run(step: Step | string, options: RunOptions = {}): Promise<BoundedResult> {
    const { limits, signal } = this.context;
    const { tool, input, confinement } = options;
    const ended = new AbortController();
    const full = await this.watchDisk(tool ? limits.toolDiskBytes : limits.diskBytes, ended.signal);
    const request = {
      cwd: this.cwd,
      env: this.environment(options),
      input,
      timeMs: options.timeMs ?? (tool ? limits.commandMs : limits.caseMs),
      outputBytes: limits.outputBytes,
      memoryBytes: tool ? limits.toolMemoryBytes : limits.memoryBytes,
      signal: AbortSignal.any([signal, full]),
    };
    const running =
      confinement && typeof step !== "string"
        ? confinement.sandbox.run({
            ...request,
            command: this.words(step),
            folder: this.base,
            readable: [...confinement.readable, ...this.linked],
          })
        : runBounded({
            ...request,
            command: typeof step === "string" ? step : this.words(step),
          });
    const result = await running.finally(() => ended.abort());
    signal.throwIfAborted();
    if (result.ending === "aborted") return { ...result, ending: "disk-limit" };
    const again =
      typeof step !== "string" && result.exitCode !== 0 && forOlderCompiler(step, result.stderr);
    if (again) return this.run(again, options);
    this.noteObstacle(result.output, result.ending === "timeout");
    if (result.ending === "no-start" || (result.exitCode !== 0 && noTool.test(result.stderr))) {
      const [cause] = this.plain(result.stderr).slice(0, 300).split("\n");
      throw new Error(`The checks could not start: ${cause}\nCheck that the tool is installed.`);
    }
    return result;
  }

  /** Output as it would read had the program run on the learner's own files. */
  plain(output: string): string {
    const { subject } = this.context;
    const text = plainOutput(plainOutput(output, this.copy), baseFolder(subject));
    if (subject.notebook) return text;
    return text.replaceAll(sourceName(subject), () => posix.basename(subject.path));
  }

  private async fill(): Promise<void> {
    const { subject, limits, signal } = this.context;
    const copied = await copyProject(subject, this.copy, this.request, limits, signal);
    this.linked = copied.linked;
    this.leftOut = copied.leftOut;
    // Make would otherwise take a program that was built earlier, and copied later, for up to date.
    const afterCopying = new Date(Date.now() + 10);
    for (const path of Object.keys(subject.buffers))
      await utimes(join(this.copy, path), afterCopying, afterCopying).catch(() => undefined);
    await mkdir(join(this.base, "tmp"));
    await mkdir(this.cwd, { recursive: true });
    if (baseFolder(subject) === undefined && !subject.notebook) {
      await this.write(sourceName(subject), taskText(subject));
    }
    if (this.request.folder === undefined) {
      await reachFoldersAbove(subject, this.copy, this.request.names);
    }
  }

  private async stamp(): Promise<string> {
    return (await folderState(this.base)).stamp;
  }

  private noteObstacle(output: string, timedOut: boolean): void {
    this.obstacle ??= obstacleIn({ ...this.request, leftOut: this.leftOut, output, timedOut });
  }

  /** The signal is aborted when the copy has grown by more than `allowed` bytes. */
  private async watchDisk(allowed: number, ended: AbortSignal): Promise<AbortSignal> {
    const full = new AbortController();
    const most = (await folderState(this.base)).bytes + allowed;
    const watch = async (): Promise<void> => {
      do await delay(diskPollMs, undefined, { signal: ended });
      while ((await folderState(this.base)).bytes <= most);
      full.abort();
    };
    watch().catch(() => undefined);
    return full.signal;
  }

  private words({ program, settings = [], args }: Step): string[] {
    const path = program.startsWith(`${ownFolder}/`) ? this.path(program) : program;
    return [path, ...settings, ...args];
  }

  private environment({ confinement, env }: RunOptions): NodeJS.ProcessEnv {
    const temporary = join(this.base, "tmp");
    const inherited = confinement
      ? { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: temporary }
      : Object.fromEntries(
          Object.entries(process.env).filter(([name]) => !withheldVariable.test(name)),
        );
    // The copy comes first, or a package installed for editing would import the saved files.
    const imports = [
      dirname(join(this.copy, this.context.subject.path)),
      join(this.copy, "src"),
      this.copy,
    ].filter((folder) => folder !== this.cwd);
    const pythonPath = [
      env?.PYTHONPATH,
      join(this.base, "python"),
      ...imports,
      confinement ? "" : process.env.PYTHONPATH,
    ];
    return {
      ...inherited,
      ...settings,
      ...env,
      CHECKED_ABOVE: this.request.folder === undefined ? imports.join(delimiter) : "",
      TMPDIR: temporary,
      TMP: temporary,
      TEMP: temporary,
      PYTHONPATH: pythonPath.filter(Boolean).join(delimiter),
    };
  }
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
