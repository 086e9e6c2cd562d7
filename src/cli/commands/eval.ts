import type { Command } from "commander";
import { InputError, messageOf } from "../errors";
import { evaluate } from "../eval/evaluate";
import { loadJourneys, ofKind } from "../eval/loadJourneys";
import { table } from "../eval/table";
import { print, printJson, progressBar } from "../output";
import {
  modelFrom,
  usingModel,
  withProviderOptions,
  type ProviderOptions,
} from "../providerOptions";

type EvalOptions = ProviderOptions & { json?: boolean; journeys?: string; kind?: string };

export function addEval(program: Command): void {
  withProviderOptions(program.command("eval"), "codex")
    .description("score a model on made-up learners (about 100 calls)")
    .option("--journeys <folder>", "also play the journeys in this folder's YAML files")
    .option("--kind <kind>", 'play only the journeys of one kind, such as "stuck"')
    .option("--json", "print the scores, and what happened at each moment, as JSON")
    .action(async (options: EvalOptions) => {
      const journeys = await loadJourneys(options.journeys)
        .then((all) => (options.kind === undefined ? all : ofKind(all, options.kind)))
        .catch((error: unknown) => {
          throw new InputError(messageOf(error));
        });
      const model = modelFrom(options);
      const showProgress = progressBar("Journeys", journeys.length);
      const result = await usingModel(model, () => evaluate(model, journeys, showProgress));
      if (!result.ok) throw new Error(result.failure.message);
      if (options.json) printJson(result.evaluation);
      else print(table(result.evaluation));
    });
}
