import type { Model, ModelFailure, Provider } from "../../tutor/model/model";
import { replay } from "../../engine";
import { loadHandbook } from "../../library/handbook/loadHandbook";
import type { Written } from "./drafts";
import type { Journey } from "./journey";
import { Meter } from "./meter";
import { outcomesOf, trajectoryOf, type Outcome } from "./outcomes";
import { score, type Score } from "./score";

export interface Evaluation extends Score {
  provider: Provider;
  model: string;
  journeys: number;
  moments: Outcome[];
}

/** Scores a model, or with none the built-in tutor. It fails only if the model cannot be reached. */
export async function evaluate(
  model: Model | undefined,
  journeys: readonly Journey[],
  onProgress: (journeysDone: number) => void,
): Promise<{ ok: true; evaluation: Evaluation } | { ok: false; failure: ModelFailure }> {
  const failure = await model?.prepare();
  if (failure) return { ok: false, failure };

  const meter = model && new Meter(model);
  const moments: Outcome[] = [];
  onProgress(0);
  for (const [index, journey] of journeys.entries()) {
    const written: Written[] = [];
    const events = await replay(trajectoryOf(journey), {
      sessionId: journey.id,
      origin: 0,
      model: (clock) => meter?.on(clock, (words) => written.push(words)),
    });
    if (meter?.unreachable) return { ok: false, failure: meter.unreachable };
    const { handbook } = await loadHandbook(journey.language);
    const author = model ? "model" : "builtin";
    moments.push(...outcomesOf(journey, { events, written, handbook, author }));
    onProgress(index + 1);
  }
  return {
    ok: true,
    evaluation: {
      provider: model?.provider ?? "builtin",
      model: model?.name ?? "Built-in tutor",
      journeys: journeys.length,
      ...score(moments, meter?.calls ?? []),
      moments,
    },
  };
}
