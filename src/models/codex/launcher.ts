import { codexVersion, findCodex } from "../../system/findCodex";
import { FailureError } from "../backend";
import { defaultCodexEffort, type ModelChoice } from "../choice";
import { startAppServer } from "./appServerRunner";
import { modelsToTry, readCatalogue, type CatalogueEntry } from "./catalogue";
import { startExec } from "./execRunner";
import { notInstalled } from "./failures";
import { homeVersion, readCodexHome } from "./home";
import type { Launch, Runner } from "./turn";

export type CodexChoice = Omit<ModelChoice, "provider">;
export type Mode = "app-server" | "exec";

/** One way to ask. `secondModel` takes the second of `modelsToTry`. */
export interface Route {
  mode: Mode;
  secondModel: boolean;
}

export interface Running extends Launch {
  runner: Runner;
  route: Route;
  /** Not the route's, when this Codex has no app-server that the tutor can use. */
  mode: Mode;
  catalogue: CatalogueEntry[];
  homeVersion: string;
  calls: number;
}

/** Keeps a Codex running, and starts another when the route or the learner's Codex home changes. */
export class Launcher {
  private readonly lifetime = new AbortController();
  /** The current one, and those that are finishing their calls. */
  private started: Running[] = [];
  private current: Running | undefined;
  private starting: Promise<unknown> = Promise.resolve();

  constructor(private readonly choice: CodexChoice) {}

  /** A Codex that is replaced meanwhile, as when it renews its own sign-in, lasts until `work` ends. */
  async use<Result>(route: Route, work: (running: Running) => Promise<Result>): Promise<Result> {
    const claiming = this.starting.then(() => this.claim(route));
    this.starting = claiming.catch(() => undefined);
    const running = await claiming;
    try {
      return await work(running);
    } finally {
      running.calls -= 1;
      void this.stopReplaced();
    }
  }

  async dispose(): Promise<void> {
    this.lifetime.abort();
    await this.starting;
    await Promise.all(this.started.map(({ runner }) => runner.stop()));
  }

  private async claim(route: Route): Promise<Running> {
    let running = this.current;
    if (
      !running?.runner.alive ||
      running.route !== route ||
      running.homeVersion !== homeVersion()
    ) {
      this.current = undefined;
      await this.stopReplaced();
      running = this.current = await this.start(route);
      this.started.push(running);
    }
    running.calls += 1;
    return running;
  }

  private async stopReplaced(): Promise<void> {
    const idle = this.started.filter((each) => each !== this.current && each.calls === 0);
    await Promise.all(idle.map(({ runner }) => runner.stop()));
    this.started = this.started.filter((each) => !idle.includes(each));
  }

  private async start(route: Route): Promise<Running> {
    const { model, effort, codexPath } = this.choice;
    const { signal } = this.lifetime;
    signal.throwIfAborted();
    const binary = await findCodex(this.choice);
    if (!binary) throw new FailureError(notInstalled(codexPath));
    const stamp = homeVersion();
    const home = readCodexHome();
    const [catalogue, version] = await Promise.all([
      readCatalogue(binary, home.env),
      codexVersion(binary),
    ]);
    const [first, second = first] = modelsToTry(model, catalogue);
    const slug = route.secondModel ? second : first;
    const entry = catalogue.find((each) => each.slug === slug) ?? { slug };
    const launch = { binary, version, home, entry, effort: effort?.trim() || defaultCodexEffort };
    const warm = route.mode === "app-server" ? await startAppServer(launch, signal) : undefined;
    if (!warm) signal.throwIfAborted();
    const runner = warm ?? (await startExec(launch));
    const mode = warm ? "app-server" : "exec";
    return { ...launch, runner, route, mode, catalogue, homeVersion: stamp, calls: 0 };
  }
}
