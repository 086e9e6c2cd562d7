export interface Misconception {
  /** Unique in the whole graph. Journals store it, so it is never changed. */
  id: string;
  /** In the first person, as a confident classmate would say it. */
  belief: string;
  correction: string;
}

export interface Concept {
  id: string;
  title: string;
  subject: "programming" | "calculus" | "chemistry";
  summary: string;
  prerequisites: readonly string[];
  misconceptions: readonly Misconception[];
}
