import type { ModelFailure, ModelRequest, ModelResult } from "../../tutor/model/model";
import { successionText, type Succession } from "../../tutor/model/succession";
import { readAnswer, refused } from "../answer";
import { FailureError, type Backend, type Failed } from "../backend";
import { defaultCodexModel } from "../choice";
import { modelsToTry, successorOf } from "./catalogue";
import { explainOffline } from "./explainOffline";
import { rejectsRequest, turnFailure } from "./failures";
import { Launcher, type CodexChoice, type Mode, type Route, type Running } from "./launcher";
import { Transport } from "./transport";
import { escapeDollars, type Turn, type TurnOutcome } from "./turn";

/** Asks through Codex, and finds another way when the usual one is turned down. */
export class CodexBackend implements Backend {
  succession: Succession | undefined;
  private readonly launcher: Launcher;
  private readonly transport = new Transport();
  private route: Route;
  private needsStockInstructions = false;

  constructor(
    private readonly choice: CodexChoice,
    private readonly mode: Mode,
  ) {
    this.launcher = new Launcher(choice);
    this.route = { mode, secondModel: false };
  }

  async prepare(signal: AbortSignal): Promise<ModelFailure | undefined> {
    const result = await this.along(this.route, signal, async (running) => {
      this.succession = this.successionOn(running);
      return { ok: true, value: undefined };
    });
    return result.ok ? undefined : result.failure;
  }

  async ask(request: ModelRequest): Promise<ModelResult> {
    let others: Route[] = [];
    const result = await this.along(this.route, request.signal, (running) => {
      this.succession = this.successionOn(running);
      others = this.routesBeside(running);
      return this.askOn(running, request);
    });
    if (result.ok || result.failure.kind !== "model-missing") return result;
    for (const route of others) {
      const second = await this.along(route, request.signal, async (running) => {
        const answer = await this.askOn(running, request);
        if (answer.ok) [this.route, this.succession] = [route, this.successionOn(running)];
        return answer;
      });
      if (second.ok) return second;
    }
    return result;
  }

  dispose(): Promise<void> {
    return this.launcher.dispose();
  }

  private async along(
    route: Route,
    signal: AbortSignal,
    work: (running: Running) => Promise<ModelResult>,
  ): Promise<ModelResult> {
    signal.throwIfAborted();
    const result = await this.launcher.use(route, work).catch((error: unknown): Failed => {
      if (error instanceof FailureError) return { ok: false, failure: error.failure };
      throw error;
    });
    return !result.ok && result.failure.kind === "offline"
      ? explainOffline(result, signal)
      : result;
  }

  /** What is left to try when the service says that it does not have the model. */
  private routesBeside({ route, mode, catalogue }: Running): Route[] {
    // It has been known to say that to any client but Codex's own, which `exec` is.
    const asCodex: Route[] = mode === "exec" ? [] : [{ ...route, mode: "exec" }];
    const hasAnother = modelsToTry(this.choice.model, catalogue).length > 1;
    return hasAnother ? [...asCodex, { ...route, secondModel: !route.secondModel }] : asCodex;
  }

  private successionOn({ entry, catalogue }: Running): Succession | undefined {
    const from = this.choice.model ?? defaultCodexModel;
    if (entry.slug !== from) return { from, to: entry.slug, moved: true };
    const to = successorOf(from, catalogue);
    return to ? { from, to, moved: false } : undefined;
  }

  private async askOn(running: Running, request: ModelRequest): Promise<ModelResult> {
    const { entry, catalogue } = running;
    const stock = entry.base_instructions ?? catalogue[0]?.base_instructions;
    const run = (base: string | null | undefined): Promise<TurnOutcome> =>
      this.runTurn(running, {
        baseInstructions: base || request.instructions,
        developerInstructions: base ? request.instructions : "",
        input: escapeDollars(request.input),
        schema: request.schema,
        signal: request.signal,
      });

    let outcome = await run(this.needsStockInstructions ? stock : undefined);
    let failure = failureOf(outcome, running);
    const rejected = outcome.error && rejectsRequest(outcome.error);
    if (rejected && failure?.failure.kind === "misconfigured" && !this.needsStockInstructions) {
      outcome = await run(stock);
      failure = failureOf(outcome, running);
      this.needsStockInstructions = !failure;
    }
    // A running Codex does not notice a new sign-in, and one in the keyring changes no file.
    if (failure?.failure.kind === "signed-out") running.homeVersion = "";
    // Nor does it become the newer Codex that the learner installs.
    if (failure?.failure.kind === "outdated") running.homeVersion = "";
    if (failure) return failure;
    if (!outcome.text) return refused();
    const answer = readAnswer(outcome.text);
    if (!answer.ok) return answer;
    const { usage, allowance } = outcome;
    return { ...answer, usage, allowance, remarks: this.remarksOn(outcome, running) };
  }

  private async runTurn(running: Running, turn: Omit<Turn, "httpsOnly">): Promise<TurnOutcome> {
    const { httpsOnly } = this.transport;
    const outcome = await running.runner.run({ ...turn, httpsOnly });
    if (outcome.webSocketFailed) {
      this.transport.webSocketFailed();
      return this.runTurn(running, turn);
    }
    if (httpsOnly) this.transport.httpsEnded(!outcome.error);
    return outcome;
  }

  private remarksOn({ sentAgentsFile }: TurnOutcome, running: Running): string[] {
    const succession = this.successionOn(running);
    return [
      sentAgentsFile && "Codex also sent the AGENTS.md from your Codex home.",
      this.needsStockInstructions &&
        "The service refused the short request, so Codex's stock instructions were sent too.",
      running.mode !== this.mode && "Codex's app-server is unusable here, so `codex exec` ran.",
      this.transport.httpsOnly && "A WebSocket did not get through, so HTTPS is used for a day.",
      succession?.moved && successionText(succession),
    ].filter((remark) => typeof remark === "string");
  }
}

function failureOf(
  { error, allowance }: TurnOutcome,
  { entry: { slug: model }, catalogue }: Running,
): Failed | undefined {
  return (
    error && turnFailure(error, { model, allowance, successor: successorOf(model, catalogue) })
  );
}
