import { InvalidArgumentError, Option, type Command } from "commander";
import { keyNamesFor } from "../models/choice";
import { createModel } from "../models/createModel";
import type { ModelChoice } from "../protocol/messages";
import type { Model } from "../tutor/model/model";
import { InputError } from "./errors";

const providers = ["builtin", "codex", "openai", "acp"] as const;

export interface ProviderOptions {
  provider: (typeof providers)[number];
  endpoint?: string;
  model?: string;
  effort?: string;
  timeout?: number;
}

export function seconds(text: string): number {
  const value = Number(text);
  if (text.trim() === "" || !(value >= 0 && value <= 86_400)) {
    throw new InvalidArgumentError("Give a number of seconds, such as 30.");
  }
  return value;
}

export function withProviderOptions(command: Command, usual: ProviderOptions["provider"]): Command {
  return command
    .addOption(new Option("--provider <name>", "who answers").choices(providers).default(usual))
    .option("--endpoint <address>", "openai: the base URL; acp: the agent's command line")
    .option("--model <name>", "the model's name")
    .option(
      "--effort <level>",
      "reasoning effort (default: medium for codex, else the provider's own)",
    )
    .option("--timeout <seconds>", "how long one call may take", seconds);
}

/** Undefined for the built-in tutor. */
export function modelFrom(options: ProviderOptions): Model | undefined {
  const { provider, ...details } = choiceFrom(options);
  return provider === "builtin" ? undefined : createModel({ provider, ...details });
}

export function choiceFrom({
  provider,
  endpoint,
  model,
  effort,
  timeout,
}: ProviderOptions): ModelChoice {
  if (endpoint !== undefined && provider !== "openai" && provider !== "acp") {
    throw new InputError(
      "--endpoint goes with --provider openai or --provider acp. Add one of them.",
    );
  }
  if (provider === "openai" && !endpoint) {
    throw new InputError("--provider openai needs --endpoint, such as http://localhost:11434/v1.");
  }
  if (timeout === 0) throw new InputError("--timeout must be more than 0 seconds.");
  if (provider === "builtin") return { provider };
  const apiKey = keyNamesFor(endpoint)
    .map((name) => process.env[name])
    .find(Boolean);
  return { provider, endpoint, model, effort, apiKey, timeoutMs: timeout && timeout * 1000 };
}

/** Runs `work` with the model, which is ended afterwards, on Ctrl-C too. */
export async function usingModel<Result>(
  model: Model | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const interrupted = (): void =>
    void Promise.resolve(model?.dispose()).then(() => process.exit(1));
  process.once("SIGINT", interrupted).once("SIGTERM", interrupted);
  try {
    return await work();
  } finally {
    await model?.dispose();
    process.off("SIGINT", interrupted).off("SIGTERM", interrupted);
  }
}
