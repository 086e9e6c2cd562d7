import type { Command } from "commander";
import { evaluate } from "../eval/evaluate";
import { journeys } from "../eval/journeys";
import { table } from "../eval/table";
import { print, printJson, progressBar } from "../output";
import {
  modelFrom,
  usingModel,
  withProviderOptions,
  type ProviderOptions,
} from "../providerOptions";

export function addEval(program: Command): void {
  const moments = journeys.flatMap((journey) => journey.moments).length;
  withProviderOptions(program.command("eval"), "codex")
    .description(`score a model on made-up learners (about ${moments} calls)`)
    .option("--json", "print the scores, and what happened at each moment, as JSON")
    .action(async (options: ProviderOptions & { json?: boolean }) => {
      const model = modelFrom(options);
      const showProgress = progressBar("Journeys", journeys.length);
      const result = await usingModel(model, () => evaluate(model, journeys, showProgress));
      if (!result.ok) throw new Error(result.failure.message);
      if (options.json) printJson(result.evaluation);
      else print(table(result.evaluation));
    });
}
