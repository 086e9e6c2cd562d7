import { z } from "zod";
import type { Allowance } from "../../tutor/model/model";
import { answerLimit, calledTools, oversized } from "../answer";
import { FailureError, type Failed } from "../backend";
import type { Listener } from "./appServerConnection";
import { hopeless, isServiceReply, isUnexplained } from "./failures";
import { openingMs, silenceMs } from "./transport";
import { strayToolCallLimit, type CodexError, type TurnOutcome } from "./turn";

const errorSchema = z
  .object({
    message: z.string(),
    additionalDetails: z.string().nullish(),
    codexErrorInfo: z.unknown().optional(),
  })
  .transform(({ message, additionalDetails, codexErrorInfo }): CodexError => ({
    text: additionalDetails ? `${message} ${additionalDetails}` : message,
    code: typeof codexErrorInfo === "string" ? codexErrorInfo : undefined,
  }));

const windowSchema = z.object({ usedPercent: z.number(), resetsAt: z.number().nullish() });

/** The fields of every notification that matters here. */
const paramsSchema = z
  .object({
    threadId: z.string().nullable(),
    delta: z.string(),
    item: z.object({ type: z.string(), text: z.string().optional() }),
    error: errorSchema.nullable(),
    willRetry: z.boolean(),
    turn: z.object({ status: z.string(), error: errorSchema.nullish() }),
    rateLimits: z.object({ primary: windowSchema.nullish(), secondary: windowSchema.nullish() }),
    tokenUsage: z.object({
      total: z.object({
        inputTokens: z.number(),
        cachedInputTokens: z.number(),
        outputTokens: z.number(),
      }),
    }),
  })
  .partial();
type Params = z.infer<typeof paramsSchema>;

const toolItem = /commandExecution|fileChange|ToolCall|webSearch|image/i;

type Outcome = Omit<TurnOutcome, "sentAgentsFile">;

/** Follows the one turn of a thread to its outcome. */
export class TurnWatcher implements Listener {
  readonly outcome: Promise<Outcome>;
  /** False while Codex is still working, even if the outcome is already known. */
  completed = false;
  private readonly seen: Outcome = {};
  private resolve!: (outcome: Outcome) => void;
  private reject!: (error: FailureError) => void;
  private characters = 0;
  private retries = 0;
  private responses = 0;
  private patience: NodeJS.Timeout | undefined;

  constructor(
    private readonly threadId: string,
    private readonly overWebSocket: boolean,
  ) {
    this.outcome = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    this.giveWebSocket(openingMs);
  }

  closed(failure: Failed): void {
    this.reject(new FailureError(failure));
  }

  notified(method: string, raw: unknown): void {
    const params = paramsSchema.safeParse(raw).data;
    if (params?.rateLimits) this.seen.allowance = fullest(params.rateLimits);
    if (params?.threadId !== this.threadId) return;
    const { delta, item, error, willRetry, tokenUsage, turn } = params;
    // Codex echoes the input once its WebSocket is open. Any other item comes from the model.
    if (item) this.giveWebSocket(item.type === "userMessage" ? silenceMs : undefined);
    if (method === "item/agentMessage/delta") {
      this.characters += delta?.length ?? 0;
      if (this.characters > answerLimit) this.closed(oversized());
    } else if (item && toolItem.test(item.type)) {
      // Only a Codex that has found a way to offer a tool gets here.
      this.closed(calledTools());
    } else if (method === "item/completed" && item?.type === "agentMessage") {
      this.seen.text = item.text;
    } else if (tokenUsage) {
      const { inputTokens, cachedInputTokens, outputTokens } = tokenUsage.total;
      this.seen.usage = { inputTokens, cachedTokens: cachedInputTokens, outputTokens };
      if (++this.responses > strayToolCallLimit && !this.seen.text) this.closed(calledTools());
    } else if (error && willRetry) {
      if (this.overWebSocket && !isServiceReply(error)) this.resolve({ webSocketFailed: true });
      else if (hopeless(error, ++this.retries)) this.resolve({ ...this.seen, error });
    } else if (method === "turn/completed" && turn) {
      this.completed = true;
      const error = turn.status === "completed" ? undefined : (turn.error ?? { text: turn.status });
      const webSocketFailed = this.overWebSocket && !!error && isUnexplained(error);
      this.resolve({ ...this.seen, error, webSocketFailed });
    }
  }

  private giveWebSocket(ms: number | undefined): void {
    clearTimeout(this.patience);
    if (!this.overWebSocket || ms === undefined) return;
    this.patience = setTimeout(() => this.resolve({ webSocketFailed: true }), ms).unref();
  }
}

/** Of the short and the long limit, the one that the learner will meet first. */
function fullest({ primary, secondary }: NonNullable<Params["rateLimits"]>): Allowance | undefined {
  const window =
    (secondary?.usedPercent ?? -1) >= (primary?.usedPercent ?? -1) ? secondary : primary;
  if (!window) return undefined;
  const { usedPercent, resetsAt } = window;
  return resetsAt ? { usedPercent, resetsAt: resetsAt * 1000 } : { usedPercent };
}
