import { findCodex } from "../../system/findCodex";
import type { ModelRequest, ModelResult } from "../../tutor/model";
import { readAnswer, refused } from "../answer";
import { FailureError, type Backend, type Failed } from "../backend";
import { defaultCodexEffort, type ModelChoice } from "../choice";
import { startAppServer } from "./appServerRunner";
import { readCatalogue, successorOf, type CatalogueEntry } from "./catalogue";
import { startExec } from "./execRunner";
import { codexCertificateFailure, notInstalled, rejectsRequest, turnFailure } from "./failures";
import { homeVersion, readCodexHome } from "./home";
import { escapeDollars, type Launch, type Runner, type TurnOutcome } from "./turn";

type Options = Omit<ModelChoice, "provider"> & { model: string };
type Mode = "app-server" | "exec";

interface Running extends Launch {
  runner: Runner;
  mode: Mode;
  catalogue: CatalogueEntry[];
  homeVersion: string;
}

export class CodexBackend implements Backend {
  readonly #options: Options;
  readonly #mode: Mode;
  readonly #lifetime = new AbortController();
  #running: Running | undefined;
  #starting: Promise<Running> | undefined;
  #needsStockInstructions = false;

  constructor(options: Options, mode: Mode) {
    this.#options = options;
    this.#mode = mode;
  }

  async prepare(): Promise<undefined> {
    await this.#ready();
    return undefined;
  }

  async ask(request: ModelRequest): Promise<ModelResult> {
    const running = await this.#ready();
    const { runner, entry, catalogue } = running;
    const stock = entry.base_instructions ?? catalogue[0]?.base_instructions;
    const run = (base: string | null | undefined): Promise<TurnOutcome> =>
      runner.run({
        baseInstructions: base || request.instructions,
        developerInstructions: base ? request.instructions : "",
        input: escapeDollars(request.input),
        schema: request.schema,
        signal: request.signal,
      });

    let outcome = await run(this.#needsStockInstructions ? stock : undefined);
    let failure = this.#failureOf(outcome, catalogue);
    const rejected = outcome.error && rejectsRequest(outcome.error);
    if (rejected && failure?.failure.kind === "misconfigured" && !this.#needsStockInstructions) {
      outcome = await run(stock);
      failure = this.#failureOf(outcome, catalogue);
      this.#needsStockInstructions = !failure;
    }
    if (failure) return this.#afterFailure(failure, running, request.signal);
    if (!outcome.text) return refused();
    const answer = readAnswer(outcome.text);
    if (!answer.ok) return answer;
    const remarks = [
      outcome.sentAgentsFile && "Codex also sent the AGENTS.md from your Codex home.",
      this.#needsStockInstructions &&
        "The service refused the short request, so Codex's stock instructions were sent too.",
      running.mode !== this.#mode && "Codex's app-server is unusable here, so `codex exec` ran.",
    ].filter((remark) => typeof remark === "string");
    return { ...answer, usage: outcome.usage, allowance: outcome.allowance, remarks };
  }

  async dispose(): Promise<void> {
    this.#lifetime.abort();
    await this.#starting?.catch(() => undefined);
    await this.#running?.runner.stop();
  }

  #failureOf({ error, allowance }: TurnOutcome, catalogue: CatalogueEntry[]): Failed | undefined {
    const { model } = this.#options;
    return (
      error && turnFailure(error, { model, allowance, successor: successorOf(model, catalogue) })
    );
  }

  async #afterFailure(result: Failed, running: Running, signal: AbortSignal): Promise<Failed> {
    const { kind } = result.failure;
    // A running Codex does not notice a new sign-in, and one in the keyring changes no file.
    if (kind === "signed-out") running.homeVersion = "";
    const { baseUrl } = running.home;
    if (kind === "offline" && baseUrl?.startsWith("https:")) {
      // Over HTTPS, Codex does not say why a connection failed.
      const { hasUntrustedCertificate } = await import("../network");
      if (await hasUntrustedCertificate(baseUrl, signal)) return codexCertificateFailure();
    }
    return result;
  }

  async #ready(): Promise<Running> {
    const running = this.#running;
    if (!this.#starting && running?.runner.alive && running.homeVersion === homeVersion()) {
      return running;
    }
    this.#starting ??= this.#start().finally(() => (this.#starting = undefined));
    return this.#starting;
  }

  async #start(): Promise<Running> {
    await this.#running?.runner.stop();
    this.#running = undefined;
    const { model, effort, codexPath } = this.#options;
    const { signal } = this.#lifetime;
    const binary = await findCodex(this.#options);
    if (!binary) throw new FailureError(notInstalled(codexPath));
    const version = homeVersion();
    const home = readCodexHome();
    const catalogue = await readCatalogue(binary, home.env);
    const entry = catalogue.find(({ slug }) => slug === model) ?? { slug: model };
    const launch = { binary, home, entry, effort: effort?.trim() || defaultCodexEffort };
    const warm = this.#mode === "app-server" ? await startAppServer(launch, signal) : undefined;
    if (!warm) signal.throwIfAborted();
    const runner = warm ?? (await startExec(launch));
    const mode = warm ? "app-server" : "exec";
    this.#running = { ...launch, runner, mode, catalogue, homeVersion: version };
    return this.#running;
  }
}
