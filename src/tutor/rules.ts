import { rungSchema, type Rung } from "./model/decision";

/** What a course may ask of the tutoring itself. */
export interface TeachingRules {
  highestRung?: Rung;
  /** Whether a reference approach may be shown. */
  reference: boolean;
  notYetTaught: string[];
  /** False when the learner's own runs may not go to a model. */
  readsRuns?: boolean;
  /** Whom the course names for a learner who may not be safe. */
  contact?: string;
}

export const openRules: TeachingRules = { reference: true, notYetTaught: [] };

export function allowsRung({ highestRung }: TeachingRules, rung: Rung | null): boolean {
  const ladder = rungSchema.options;
  return !highestRung || !rung || ladder.indexOf(rung) <= ladder.indexOf(highestRung);
}
